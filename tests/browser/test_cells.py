"""The cells of the text, run in the page. The tests that need Python share one start of it."""

import json
import posixpath
import re

import pytest
from playwright.sync_api import expect

from tests.browser.editing import code_in, expect_code, field, finished, run, write
from tests.browser.excerpts import elements, excerpt
from tests.browser.site import PAGES, TEXT
from tests.browser.tabs import new_tab

WITH_CELLS = [page for page in PAGES if " data-cell=" in TEXT[page]]
HOME = "book/orthogonal/least-circles.html"

# What an output says: its text, the structure of its formulas, and the kinds of its figures.
READ = r"""box => {
  const copy = box.cloneNode(true);
  for (const e of copy.querySelectorAll(".lsq-figure")) e.replaceChildren(e.dataset.kind);
  for (const e of copy.querySelectorAll("math"))
    e.replaceChildren(e.innerHTML.replace(/<\/?(mrow|mstyle)[^>]*>| [^<>]*="[^"]*"/g, ""));
  for (const e of copy.querySelectorAll("button")) e.remove();
  return copy.textContent;
}"""
AS_BUILT = f"""cell => {{
  const built = cell.querySelector(".cell_output");
  const output = built ? ({READ})(built) : "It ran, and had nothing to show.";
  return [cell.dataset.needs, !!cell.querySelector(".tag_rounding"), output];
}}"""


def cells_of(path):
    return [cell for cell in elements(path, "lsq-run") if " data-cell=" in cell.split(">")[0]]


@pytest.fixture(scope="module")
def shared_page(browser, served):
    page, problems = new_tab(browser)
    page.goto(served + excerpt(HOME, []))
    yield page, problems
    page.context.close()


@pytest.fixture
def lay_out(shared_page):
    """Puts cells in place of the text of the shared page, and returns them."""
    page, problems = shared_page

    def place(markup):
        page.evaluate("localStorage.clear()")
        page.locator("main").evaluate("(main, html) => main.innerHTML = html", "".join(markup))
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        return page.locator(".lsq-run").all()

    problems.clear()
    yield place
    assert problems == []


def gist(output, shows_rounding):
    """An output less its white space, and less its numbers if it is there to show rounding."""
    if shows_rounding:
        output = re.sub(r"[-−]?\d[\d.]*(e[-+]?\d+)?", "0", output)
    return "".join(output.split())


def differences(cell):
    """Yield what is wrong with a cell's run."""
    needs, rounding, expected = cell.evaluate(AS_BUILT)
    if needs:
        expect(cell.locator(".lsq-run-buttons")).to_contain_text(f"This needs {needs}")
        cell.locator("[data-action=edit]").click()
    found = run(cell).evaluate(READ)
    if needs and f"That needs {needs}" in found:
        expect(cell.locator(".cell_output").filter(visible=False)).to_have_count(0)
    elif needs or gist(found, rounding) != gist(expected, rounding):
        yield f"{code_in(cell)}\n--- gave\n{found}\n--- and not\n{needs or expected}\n"


@pytest.mark.long
@pytest.mark.parametrize("path", WITH_CELLS)
def test_every_cell_gives_the_built_output_or_needs_what_it_says(lay_out, path):
    folder = posixpath.relpath(posixpath.dirname(path), posixpath.dirname(HOME))
    cells = lay_out(c.replace('data-cells="', f'data-cells="{folder}/') for c in cells_of(path))
    assert len(cells) == len(re.findall(r'class="cell_input[ "]', TEXT[path]))
    faults = [fault for cell in cells for fault in differences(cell)]
    assert not faults, "\n".join(faults)


def test_an_edit_carries_to_later_cells_and_old_output_says_so(lay_out, shared_page):
    sources = ["import matplotlib\nk = 10", "n = 2", "print(k * n)"]
    shared_page[0].route("**/made.json", lambda route: route.fulfill(body=json.dumps(sources)))
    first, second = lay_out(
        f'<div class="lsq-run" data-cell="{n}" data-cells="made.json" data-draft="made:{n}" '
        f'data-uses="1"><div><div class="highlight"><pre>{sources[n]}</pre></div>'
        '<div class="lsq-run-buttons"><button data-action="run">Run</button></div>'
        '<div class="cell_output">built</div></div></div>'
        for n in (1, 2)
    )
    write(first, "n = 3")
    expect(second).to_contain_text("from before your edit")
    field(second).press("Shift+Enter")
    expect(finished(second)).to_have_text("30")
    expect(second).to_contain_text("used your edit")
    expect(second.locator(".cell_output")).to_be_hidden()
    write(first, "n = (")
    expect(second).to_contain_text("Run it again")
    expect(run(second)).to_contain_text("an earlier cell")
    expect(run(second, "k")).to_have_text("10")
    for cell in (first, second):
        cell.get_by_role("button", name="Reset").click()
    expect_code(second, sources[2])
    expect(second.locator(".cell_output")).to_be_visible()
    expect(second.locator(".lsq-run-remark")).to_have_count(0)
    expect(run(second)).to_have_text("20")


def test_a_fit_sketches_itself_in_the_layout_that_suits_the_room(lay_out):
    (cell,) = lay_out(cells_of(HOME)[:1])
    output = run(cell, "import lsq; lsq.fit_ols([1, 3, 4, 5, 7], [4, 2, 6, 8, 5]).sketch()")
    shown = output.locator("svg").filter(visible=True)
    for width, layout in ((360, 320), (1280, 640)):
        cell.page.set_viewport_size({"width": width, "height": 800})
        expect(shown).to_have_attribute("viewBox", re.compile(f"^0 0 {layout} "))
        expect(shown).to_contain_text("95% confidence band")
        assert shown.bounding_box()["width"] > 0.85 * layout


def test_an_edit_outlasts_a_reload_a_second_tab_and_reset_and_is_not_progress(visit):
    page = visit(excerpt(HOME, cells_of(HOME)[:1]))
    other = page.context.new_page()
    other.goto(page.url)
    cell, twin = page.locator(".lsq-run"), other.locator(".lsq-run")
    starter = code_in(cell)
    write(cell, "mine = 1")
    expect_code(twin, "mine = 1")
    page.reload()
    expect_code(cell, "mine = 1")
    twin.get_by_role("button", name="Reset").click()
    expect_code(cell, starter)
    cell.get_by_text("Other versions of your code (1)").click()
    cell.get_by_text("Use this version").click()
    expect_code(twin, "mine = 1")
    assert [key.split(":")[0] for key in page.evaluate("Object.keys(localStorage)")] == ["lsq-cell"]


def test_a_phone_has_keys_for_python_and_neither_zooms_nor_corrects(visit):
    page = visit(excerpt(HOME, cells_of(HOME)[:1]), 360, has_touch=True, is_mobile=True)
    cell = page.locator(".lsq-run")
    write(cell, "f")
    for name in ("(", ")", "Indent"):
        cell.get_by_role("button", name=name, exact=True).tap()
    expect_code(cell, "    f()")
    editor = cell.get_by_role("textbox")
    expect(editor).to_be_focused()
    expect(editor).to_have_css("font-size", "16px")
    expect(editor).to_have_attribute("autocorrect", "off")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
