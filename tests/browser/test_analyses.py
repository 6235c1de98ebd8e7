"""The playground's analyses in the page. tests/widgets/test_analyses.py checks their details."""

import csv
import io
import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from playwright.sync_api import expect

from tests.browser.driver import PHONE, FigureDriver
from tests.browser.test_figures import SMALL_TARGETS
from tests.browser.test_playground import STORED, shows
from tests.widgets.files import (
    PENGUINS,
    SAMPLES,
    SHIPPED,
    likeliest_decay,
    run,
    surveyed_arc,
    table_text,
)

PAGE = "book/playground.html"
KEPT = json.loads((Path(__file__).parent / "kept-tables.json").read_text(encoding="utf-8"))
STORE = """async ({ source, entry }) => {
  for (const [name, value] of [["lsq-tables", source], ["lsq-table-settings", entry]]) {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
    await new Promise(resolve => opening.onsuccess = resolve);
    const writing = opening.result.transaction("kept", "readwrite");
    writing.objectStore("kept").put(value, "only");
    await new Promise(resolve => writing.oncomplete = resolve);
  }
}"""
# Changes a menu, and tells whether any report is on show at that very moment.
CHANGE = """(select, value) => {
  select.value = value;
  select.dispatchEvent(new Event("change"));
  return document.querySelector(".lsq-report") !== null;
}"""


class Playground(FigureDriver):
    def __init__(self, page):
        super().__init__(page, "playground")
        self.status, self.report = map(self.root.locator, ["[data-status]", ".lsq-report"])

    def choose(self, kind, file=None):
        self.root.locator(f"[data-analysis={kind}]").click()
        if file:
            self.root.locator("input[type=file]").set_input_files(file)
            expect(self.root.locator("[data-note=intake]")).to_contain_text(file.name)
            assert self.report.count() == 0

    def field(self, key):
        return self.root.locator(f'.lsq-analysis [data-control="{key}"] :is(select, input)')

    def start(self):
        self.press("Run the analysis")
        expect(self.status).to_have_attribute("data-status", "done", timeout=180_000)

    def saved(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path().read_text(encoding="utf-8-sig")

    def estimates(self, *names):
        rows = {
            name: row for name, *row in csv.reader(io.StringIO(self.saved("Save the estimates")))
        }
        return np.array([[float(cell or "nan") for cell in rows[name]] for name in names])

    def code(self):
        self.press("Copy the Python")
        return self.root.locator(".lsq-analysis pre").text_content()


def penguin_regression(play, tmp_path):
    play.choose("regression", PENGUINS)
    play.field("add").select_option(label="species")
    play.field("reference 0").select_option("Gentoo")
    play.press("Run the analysis")
    play.press("Stop")
    expect(play.status).to_have_text("Stopped.")
    play.start()
    fit = smf.ols("bill_depth_mm ~ species + bill_length_mm", pd.read_csv(PENGUINS)).fit()
    expected = [
        fit.params.iloc[-1],
        fit.bse.iloc[-1],
        *fit.conf_int().iloc[-1],
        fit.pvalues.iloc[-1],
    ]
    assert play.estimates("bill_length_mm")[0] == pytest.approx(expected, rel=1e-9, abs=0)
    assert run(play.code(), SHIPPED)["fit"].coefficients[-1] == pytest.approx(expected[0])
    expect(play.report).to_contain_text("Left out (no number in “bill_depth_mm”): rows 5, 273.")
    assert play.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert play.root.locator(".lsq-chooser").evaluate(SMALL_TARGETS) == []

    # A result is never on show beside other settings, and the last change is the one that counts.
    assert not any(play.field("y").evaluate(CHANGE, column) for column in "4547")
    play.field("y").select_option("5")
    expect(play.report).to_contain_text("Regression of body_mass_g")
    play.press("Reset")
    expect(play.report).to_contain_text("of −0.085 (95% interval")


def assay_comparison(play, tmp_path):
    play.choose("instruments", SHIPPED / "arsenate.csv")
    play.start()
    play.field("level").press_sequentially("10")
    expect(play.report).to_contain_text("Where “aas” reads 10,")
    slopes = play.estimates("Passing-Bablok slope", "Deming slope")[:, 0]
    assert slopes == pytest.approx([735 / 871, 0.87594814212])
    play.field("line").select_option("weighted_deming")
    expect(play.status).to_contain_text("It needs every reading to be above 0.")
    assert play.report.count() == 0


def isochron(play, tmp_path):
    name, file = "<img src=x onerror=alert(1)>é", tmp_path / "rocks.csv"
    points = zip(range(10, 60, 10), ["21,2", "39,1", "61,9", "79,3", "101,4"], strict=True)
    rows = [["Müller's rocks"], [], [name, "2σ", "=y", "±", "rho"]]
    rows += [[x, 2, y, 2, "0,95"] for x, y in points]
    file.write_bytes(table_text(rows, delimiter=";").encode("utf-16"))
    play.choose("york", file)
    play.field("decay").fill("1e-10")
    play.start()
    found = play.estimates("slope", "MSWD", "age (million years)")[:, 0]
    assert found == pytest.approx([2.0077697, 5.473852, 1e4 * np.log(3.0077697)])
    assert run(play.code(), tmp_path)["fit"].slope == pytest.approx(2.0077697)

    (tmp_path / "report.html").write_text(play.saved("Save the report"), encoding="utf-8")
    page = play.page.context.new_page()
    page.goto((tmp_path / "report.html").as_uri())
    assert page.title() == f"Isochron of =y against {name}"
    assert page.locator("[data-note=conclusion]").inner_text() == play.note("conclusion")
    assert (page.locator("img, script, link").count(), page.locator("figure").count()) == (0, 2)
    page.close()


def decay_curve(play, tmp_path):
    play.choose("curve", SAMPLES / "simulated_decay.csv")
    play.field("counts").check()
    play.start()
    t, n = pd.read_csv(SAMPLES / "simulated_decay.csv").to_numpy(float).T
    (_, rate, _), (_, error, _) = likeliest_decay(t, n)
    expected = np.log(2) / -rate * np.array([1, error / -rate])
    assert play.estimates("half-life")[0, :2] == pytest.approx(expected, rel=1e-4)
    assert play.field("start exponential rate").get_attribute("placeholder").startswith("−0.004")


def arc(play, tmp_path):
    table, best, errors = surveyed_arc()
    table.to_excel(tmp_path / "kerb.xlsx", index=False)
    play.choose("circle", tmp_path / "kerb.xlsx")
    play.start()
    found = play.estimates("centre Easting", "centre Northing", "radius")
    assert found[:, 0] == pytest.approx(best, abs=1e-5, rel=0)
    assert found[:, 1] == pytest.approx(errors, rel=1e-4)
    assert run(play.code(), tmp_path)["fit"].radius == pytest.approx(best[2])


@pytest.mark.long
def test_five_analyses_go_from_a_file_to_a_conclusion(visit, tmp_path):
    """They share a page, so that Python starts once."""
    play = Playground(visit(PAGE, **PHONE))
    for analysis in (penguin_regression, assay_comparison, isochron, decay_curve, arc):
        analysis(play, tmp_path)


def test_from_a_file_each_example_offers_its_code_and_ones_own_table_stays(visit, tmp_path):
    play = Playground(visit(PAGE, scheme="file"))
    assert play.page.locator("script[src*=playground]").count() == 1
    play.root.locator("textarea").fill("u,v\n1,3\n2,6\n4,12")
    play.press("Read what I typed")
    for kind in ("regression", "instruments", "york", "curve", "circle"):
        play.choose(kind)
        buttons = play.root.get_by_role("button", name="Example:")
        expect(buttons.first).to_be_visible()
        for button in buttons.all():
            before = play.note("intake")
            button.click()
            expect(play.root.locator("[data-note=intake]")).not_to_have_text(before)
            expect(play.status).to_contain_text("cannot start in a page opened from a file")
            name = play.note("intake").split(":")[0]
            (tmp_path / name).write_text(play.saved("Save the example's file"), encoding="utf-8")
            assert run(play.code(), tmp_path)["fit"].dof > 0
    play.press("Go back to “The typed table”")
    play.choose("lines")
    shows(play, 3)


def restored(visit, name):
    page = visit(PAGE)
    page.evaluate(STORE, KEPT[name])
    page.reload()
    play = Playground(page)
    expect(play.root.locator("[data-note=intake]")).to_contain_text(KEPT[name]["source"]["name"])
    return play


def test_a_table_kept_before_there_were_analyses_opens_whole(visit):
    play = restored(visit, "lines")
    state = play.state()
    assert state.items() >= KEPT["lines"]["entry"]["view"].items()
    assert (state["columns"], state["groups"]) == ([[4, 5, 7], [6, 8, 5]], ["wet"] * 3)


def test_kept_analyses_open_whole_and_a_link_still_opens_the_lines(visit):
    play = restored(visit, "analyses")
    for kind, answers in KEPT["analyses"]["entry"]["settings"]["answers"].items():
        play.choose(kind)
        play.button("Run the analysis").wait_for()
        shown = play.ask(
            """room => Object.fromEntries([...room.querySelectorAll("[data-control] :is(select, input)")].map(
                 e => [e.closest("[data-control]").dataset.control, `${e.type === "checkbox" ? e.checked : e.value}`]))""",
            ".lsq-analysis",
        )
        assert {key: shown.get(key, "") for key in answers} == answers
    play.choose("lines")
    link = play.link()
    play.choose("curve")
    play.field("family").select_option("logistic")
    play.page.evaluate(STORED)  # It reads the stores, and so waits for what is being written.
    play.page.reload()
    expect(play.field("family")).to_have_value("logistic")
    play.page.goto("about:blank")
    play.page.goto(link)
    play.button("Forget my table").wait_for()
    expect(play.root.locator("[data-slope]")).to_be_visible()
