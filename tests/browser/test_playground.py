import csv
import datetime
import functools
import io

import numpy as np
import openpyxl
import pytest
from PIL import Image
from playwright.sync_api import expect
from scipy.stats import linregress, theilslopes

from tests.browser.driver import FigureDriver, numbers, on_each_screen
from tests.browser.test_figures import SMALL_TARGETS
from tests.widgets.files import table_text

NAMES = ["=1+1<img src=x>", 'é "quoted"; print(9)']
POINTS = [[1, 4], [3, 2], [4, 6], [5, 8], [7, 5]]
SITES = "site,soil,x,y\na,dry,1,4\nb,dry,3,2\nc,wet,4,6\nd,wet,5,8\ne,wet,7,5\nΣύνολο,,20,25"
STORED = """async () => {
  const done = request => new Promise(resolve => request.onsuccess = () => resolve(request.result));
  let count = 0;
  for (const { name } of await indexedDB.databases())
    count += await done((await done(indexedDB.open(name))).transaction("kept").objectStore("kept").count());
  return count;
}"""


@pytest.fixture
def driver(figure):
    permissions = ["clipboard-read", "clipboard-write"]
    return figure("book/playground.html", "playground", permissions=permissions)


@pytest.fixture
def give(tmp_path_factory):
    def choose(driver, contents, name="table.csv"):
        file = tmp_path_factory.mktemp("table") / name
        file.write_bytes(contents)
        driver.root.locator("input[type=file]").set_input_files(file)
        return driver.root.locator(".lsq-intake")

    return choose


@pytest.fixture
def open_file(driver, give):
    return functools.partial(give, driver)


def row(driver, name):
    return numbers(driver.root.locator(".lsq-panel tr:visible", has_text=name).first.inner_text())


def saved(driver, button):
    with driver.page.expect_download() as download:
        driver.press(button)
    return download.value.path().read_bytes()


def run_copied_code(driver, capsys):
    driver.press("Copy the Python")
    exec(driver.page.evaluate("navigator.clipboard.readText()"), {})
    return capsys.readouterr().out


def test_pasted_cells_are_fitted_and_their_names_stay_text(driver, visit, capsys):
    cells = table_text([NAMES, *POINTS, [9, ""]], delimiter="\t")
    driver.page.evaluate("text => navigator.clipboard.writeText(text)", cells)
    driver.root.locator("textarea").press("ControlOrMeta+v")
    expect(driver.root).to_contain_text("Rows used: 5. Left out for lack of a number: 1.")
    fit = linregress(*np.transpose(POINTS))
    expected = [fit.slope, fit.stderr, fit.intercept, fit.intercept_stderr]
    assert row(driver, "y on x") == pytest.approx(expected, abs=6e-4)

    again = FigureDriver(visit(driver.link()), "playground")
    assert again.root.locator(".lsq-axis-label").all_text_contents()[:2] == NAMES
    assert again.root.locator("img").count() == 0
    assert f"= 0.45 {NAMES[0]} + 3.2" in run_copied_code(driver, capsys).splitlines()[0]
    header, *rows = csv.reader(io.StringIO(saved(driver, "Save the data").decode("utf-8-sig")))
    assert header == [f"'{NAMES[0]}", NAMES[1], "residual (y on x)"]
    assert np.array(rows, float)[:, 2] == pytest.approx([0.35, -2.55, 1, 2.55, -1.35])
    picture = Image.open(io.BytesIO(saved(driver, "Save the picture"))).convert("RGB")
    assert (np.array(picture) == (11, 98, 184)).all(axis=2).sum() > 1000  # the y-on-x line


def slope(driver):
    return float(driver.root.locator("[data-slope]").get_attribute("data-slope"))


def shows(driver, expected):
    driver.page.wait_for_function(
        "a => Math.abs(document.querySelector('[data-slope]')?.dataset.slope - a) < 1e-9",
        arg=expected,
    )


def type_in(driver, text):
    driver.root.locator("textarea").fill(text)
    driver.press("Read what I typed")
    expect(driver.root.locator(".lsq-intake")).to_contain_text(
        "Forget my table", use_inner_text=True
    )


def fitted(points):
    return np.polyfit(*np.transpose(points), 1)[0]


def test_a_bad_file_leaves_the_data(driver, open_file):
    before = driver.shown()
    expect(open_file(b"PK\x03\x04\x00\xff")).to_contain_text("not a text file")
    expect(open_file(b"a,b\n1,2", "fake.xlsx")).to_contain_text("not an .xlsx workbook")
    expect(open_file(b"1,2\n" * 8_000_000)).to_contain_text("larger than 30 MB")
    assert driver.shown() == before


def test_no_number_is_shown_until_a_question_is_answered(driver, open_file):
    expect(open_file(b"a;b\n1,000;1\n2,000;3\n3,000;5").locator("[data-ask]")).to_be_visible()
    assert (
        driver.root.locator("[data-slope], .lsq-plot:visible, .lsq-panel td:visible").count() == 0
    )
    expect(driver.root.locator("[data-tool=link]")).to_be_hidden()
    driver.press("A comma, so 1,000 is 1")
    assert row(driver, "y on x") == [2, 0, -1, 0]
    driver.root.get_by_label("Decimal mark in “a”").select_option("point")
    assert slope(driver) == pytest.approx(0.002)


@pytest.mark.parametrize("scheme", ["http", "file"])
def test_windows_text_and_workbooks_are_read_by_code_fetched_on_demand(figure, give, scheme):
    driver = figure("book/playground.html", "playground", scheme=scheme)
    scripts = driver.page.locator("script[src*=playground]")
    assert scripts.count() == 1
    text = "Größe;Preis\n" + "".join(f"{x};{y}\u00a0000,50 €\n" for x, y in POINTS)
    for k, encoding in enumerate(["cp1252", "utf-8", "utf-16"]):
        expect(give(driver, text.encode(encoding), f"{k}.CSV")).to_contain_text(f"{k}.CSV: 5 of 5")
        assert slope(driver) == pytest.approx(450)
        labels = driver.root.locator(".lsq-axis-label").all_text_contents()
        assert labels[:2] == ["Größe", "Preis (€)"]

    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Read me"])
    for name, sign in [("Spring", 1), ("Autumn", -1)]:
        sheet = book.create_sheet(name)
        for cells in [["Rain"], [], ["day", "mm"]]:
            sheet.append(cells)
        for x, y in POINTS:
            sheet.append([datetime.date(2024, 3, x), sign * y * 1.001])
    book.save(file)
    expect(give(driver, file.getvalue(), "rain.xlsx")).to_contain_text("More than one sheet")
    driver.press("Autumn")
    assert slope(driver) == pytest.approx(-0.45 * 1.001)
    expect(driver.root.locator(".lsq-intake")).to_contain_text("each slope is a change per day")
    assert scripts.count() == 3


@on_each_screen
def test_rows_and_points_find_each_other_and_can_be_left_out(figure, screen):
    driver = figure("book/playground.html", "playground", **screen)
    type_in(driver, SITES)
    sheet = driver.root.locator(".lsq-as-read")
    expect(sheet).to_contain_text("Left out: the sum of the other rows")
    assert slope(driver) == pytest.approx(0.45)
    sheet.get_by_label("Ring the point of row 5").click()
    spot = driver.centre(driver.parts("[data-mark=picked]").first)
    driver.tap((spot[0] - 60, spot[1]))
    expect(driver.root.locator("[data-mark=picked]")).to_have_count(0)
    driver.tap(spot)
    assert driver.note("row") == "Row 5: “d, wet, 5, 8”"
    driver.press("Leave it out")
    assert slope(driver) == pytest.approx(fitted([*POINTS[:3], POINTS[4]]))
    for number in (5, 7):
        sheet.get_by_label(f"Use row {number}").click()
    assert slope(driver) == pytest.approx(fitted([*POINTS, [20, 25]]))
    assert driver.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert sheet.evaluate(SMALL_TARGETS) == []


def test_text_is_categories_and_stays_out_of_a_link_unless_it_is_shown(driver, visit):
    type_in(driver, SITES)
    assert "wet" not in str(driver.state())
    driver.select("group", "1")
    expect(driver.root.locator(".lsq-key")).to_have_text("drywet")
    assert FigureDriver(visit(driver.link()), "playground").shown().count("wet") == 2
    driver.select("only", "=wet")
    assert slope(driver) == pytest.approx(fitted(POINTS[2:]))
    driver.root.get_by_label("Type in “x”").select_option("category")
    expect(driver.root).to_contain_text("A line needs two columns")
    assert driver.root.locator("[data-slope]").count() == 0


def test_the_table_outlives_back_reload_reset_and_other_tabs_until_it_is_forgotten(driver):
    page, sample, changed = driver.page, slope(driver), fitted(POINTS[1:])
    type_in(driver, SITES)
    driver.root.get_by_label("Use row 2").click()
    page.locator("a[rel=next]").click()
    page.go_back()
    shows(driver, changed)
    driver.press("Reset")
    assert slope(driver) == pytest.approx(changed)

    other = page.context.new_page()
    other.goto(page.url)
    second = FigureDriver(other, "playground")
    shows(second, changed)
    type_in(second, "u,v\n1,3\n2,6\n4,12")
    second.press("Go back to “The typed table”")
    assert slope(second) == pytest.approx(changed)
    second.press("Go back to “The typed table”")
    page.reload()
    shows(driver, changed)
    other.reload()
    shows(second, 3)

    driver.press("Forget my table")
    assert slope(driver) == sample
    expect(driver.root.locator("[data-note=intake]")).to_have_text("")
    assert page.evaluate(STORED) == 0


def test_a_link_is_of_the_table_on_show_and_leaves_ones_own_table(driver, visit):
    type_in(driver, SITES)
    link = driver.link()
    expect(driver.root.locator(".lsq-notice button")).to_be_visible()
    type_in(driver, "u,v\n1,3\n2,6\n4,12")
    expect(driver.root.locator(".lsq-notice")).to_be_empty()
    driver.page.reload()
    shows(driver, 3)
    driver.page.goto("about:blank")
    driver.page.goto(link)
    expect(driver.root.get_by_role("button", name="Go back to")).to_be_visible()
    assert slope(driver) == pytest.approx(0.45)
    driver.press("Go back to “The typed table”")
    assert slope(driver) == pytest.approx(3)


def test_a_browser_that_keeps_nothing_says_so(driver):
    driver.page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('blocked') }")
    driver.page.reload()
    type_in(driver, SITES)
    expect(driver.root).to_contain_text("cannot keep the table")


def test_a_robust_line_of_many_rows_has_its_residuals(driver, open_file):
    x, noise = np.random.default_rng(0).normal(size=(2, 2001))
    points = np.column_stack([x, x + noise])
    expect(open_file(table_text(points[:300]).encode())).to_contain_text("300 rows are used")
    driver.select("method", "theil_sen")
    _, *rows = csv.reader(io.StringIO(saved(driver, "Save the data").decode("utf-8-sig")))
    a, b, *_ = theilslopes(points[:300, 1], x[:300], method="joint")
    assert np.array(rows, float)[:, 2] == pytest.approx(points[:300, 1] - a * x[:300] - b)
    expect(open_file(table_text(points).encode())).to_contain_text("2001 rows are used")
    expect(driver.root.locator("option[value=huber]")).to_be_disabled()
    assert "The residuals are of y on x" in driver.note("lines")


def test_long_names_differ_and_full_screen_can_save(driver):
    long = "Gross domestic product per head in {} at constant prices of 2015, in {}"
    for pair in [[("Peru", "dollars"), ("Peru", "euros")], [("Peru", "euros"), ("Chad", "euros")]]:
        type_in(driver, table_text([[long.format(*words) for words in pair], *POINTS]))
        assert len(set(driver.root.locator(".lsq-axis-label").all_text_contents()[:2])) == 2
    driver.press("Full screen")
    expect(driver.root.get_by_role("button", name="Save the picture")).to_be_in_viewport()


def test_a_plane_is_fitted_when_one_column_is_far_wider(driver):
    points = np.random.default_rng(0).normal(size=(30, 3)) * [1e7, 1, 0.3]
    type_in(driver, table_text([["a", "b", "c"], *points]))
    driver.select("z", "2")
    normal = np.linalg.svd(points - points.mean(0))[2][2]
    assert np.abs(numbers(driver.reading("flats"))[1:6:2]) == pytest.approx(abs(normal), abs=6e-5)


def test_a_hundred_thousand_rows_in_two_and_three_dimensions(
    driver, open_file, tmp_path, monkeypatch, capsys
):
    points = (np.random.default_rng(0).normal(size=(100_000, 3)) @ np.triu(np.ones(3))).round(4)
    contents = table_text([["a", "b", "c"], *points.tolist()]).encode("utf-16")
    expect(open_file(contents)).to_contain_text("100000 rows are used", timeout=60_000)
    assert row(driver, "y on x")[0] == pytest.approx(np.polyfit(*points.T[:2], 1)[0], abs=6e-4)
    driver.press("Copy link")
    expect(driver.root.locator(".lsq-notice")).to_contain_text("too much data")

    driver.select("z", "2")
    axes = np.linalg.svd(points - points.mean(0), full_matrices=False)[2]
    shown = np.reshape(numbers(driver.reading("flats"))[:6], (3, 2)).T
    np.testing.assert_allclose(shown, axes[::2] * np.sign(axes[::2, :1]), atol=6e-5)
    (tmp_path / "table.csv").write_bytes(contents)
    monkeypatch.chdir(tmp_path)
    printed = np.round(numbers(run_copied_code(driver, capsys)), 4)
    assert all(abs(printed - value).min() < 1.1e-4 for value in shown.flat)
