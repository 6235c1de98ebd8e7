"""What holds for every page. The pages are found in the built site."""

import re
from urllib.parse import urlsplit

import pytest

from tests.browser.excerpts import excerpt
from tests.browser.site import CHAPTERS, PAGES, ROOT, SITE, TEXT, figure_count
from tests.browser.tabs import PAINT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
UNFOLD = """async () => {
  for (const details of document.querySelectorAll("details")) details.open = true;
  await document.fonts.ready;
  await new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)));
}"""

# Mathematics is thousands of elements in the text's own colour, to which no other rule applies.
# Each formula keeps its box and its text. Telling axe to exclude them would cost more than it saved.
HOLLOW = """() => [...document.querySelectorAll("math")]
  .map(e => [e, e.getBoundingClientRect()])
  .forEach(([e, { width, height }]) => {
    e.replaceChildren(e.textContent);
    e.style.cssText += `;width: ${width}px; height: ${height}px; vertical-align: middle; overflow: clip`;
  })"""
# Text has the same contrast wherever it, and each box around it, is styled alike. So axe measures
# the first three of each kind, and all the text in figures, where it may lie on something else.
# It can give no verdict on words in an SVG. Their colours are judged in test_palette.py.
# The other words of a listing lose their spans, which are a quarter of a chapter's elements.
MARK_REPEATS = """() => {
  const traits = "color background-color background-image opacity font-size font-weight position";
  const [kinds, counts, repeats] = [new Map(), {}, []];
  const isWords = n => n.nodeType === Node.TEXT_NODE && /\\w/.test(n.data);
  (function mark(e, around) {
    const style = getComputedStyle(e);
    const look = [around, e.tagName, e.className, ...traits.split(" ").map(t => style.getPropertyValue(t))].join();
    const kind = kinds.get(look) ?? kinds.set(look, kinds.size).size - 1;
    if ([...e.childNodes].some(isWords)) counts[kind] = (counts[kind] ?? 0) + 1;
    if (counts[kind] > 3) repeats.push(e);
    for (const child of e.children) if (!child.matches("svg, .lsq-figure") && child.checkVisibility()) mark(child, kind);
  })(document.body, "");
  for (const e of repeats) e.dataset.repeat = "";
  for (const pre of document.querySelectorAll(".highlight > pre:has(> span[class])")) {
    const hadWords = [...pre.childNodes].some(isWords);
    for (const e of pre.querySelectorAll(":scope > span:not([id], :has(*))"))
      if ("repeat" in e.dataset || !/\\w/.test(e.textContent)) e.replaceWith(e.textContent);
    pre.normalize();
    if (!hadWords) pre.dataset.repeat = "";
  }
}"""
VIOLATIONS = """async runOnly => {
  axe.configure({ rules: [
    { id: "color-contrast", selector: ":not([data-repeat], svg *)" },
    { id: "avoid-inline-spacing", selector: "[style*=important i]" },  // It faults nothing else.
  ] });
  const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(n => [id, n.html.slice(0, 150), n.failureSummary]));
}"""
PICTURES = """() => [...document.querySelectorAll(".lsq-figure")].map(root => ({
  name: root.id,
  height: root.querySelector(".lsq-plot > svg").getBoundingClientRect().height,
  paths: root.querySelectorAll(".lsq-plot :is(path, polyline)").length,
  controls: [...root.querySelectorAll("button, input")].filter(e => e.checkVisibility({ visibilityProperty: true })).length,
  caption: root.querySelector("figcaption").innerText,
  description: root.querySelector(".lsq-description").textContent,
}))"""
OPENING_PICTURE_TOP = """async () => {
  await document.fonts.ready;
  return document.querySelector("main :is(.lsq-plot, .lsq-picture)").getBoundingClientRect().top;
}"""
PROSE = """() => {
  const main = document.querySelector("main").cloneNode(true);
  for (const e of main.querySelectorAll("math, code, pre, .cell_input, .sig, dl.py")) e.remove();
  return main.textContent;
}"""


def count(page, selector):
    return page.evaluate("selector => document.querySelectorAll(selector).length", selector)


def violations(page):
    page.evaluate(PAINT)
    page.evaluate(HOLLOW)
    page.evaluate(MARK_REPEATS)
    page.evaluate(AXE)
    return page.evaluate(VIOLATIONS, WCAG)


def assert_figures_are_pictures(page, path):
    pictures = page.evaluate(PICTURES)
    assert len(pictures) >= figure_count(path)
    for picture in pictures:
        assert picture["height"] > 60, picture
        assert picture["paths"] > 1, picture
        assert picture["controls"] == 0, picture
        assert picture["caption"], picture
        assert picture["description"], picture


def assert_follows_the_pattern(page):
    for part in (".try", ".lsq-figure", ".lsq-derivation", ".summary", ".lsq-another"):
        assert count(page, part) > 0, part
    assert page.locator(".lsq-run", has_text="import sympy").count() > 0
    assert count(page, ".lsq-check .lsq-understood") > 0
    assert count(page, ".exercise") >= 8
    assert count(page, ".exercise:not(:has(details.solution:not([open])))") == 0
    assert count(page, ".exercise:has(.lsq-check)") >= 3
    levels = page.locator(".exercise-level").all_inner_texts()
    assert levels == sorted(levels, key=["quick", "medium", "hard"].index)
    assert (levels[0], levels[-1]) == ("quick", "hard")


def assert_accessible_and_never_scrolls_sideways(page, path):
    if path in CHAPTERS:
        assert page.evaluate(OPENING_PICTURE_TOP) <= 740 - 200, "the first screen has no picture"
    page.evaluate(UNFOLD)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert count(page, ".lsq-figure") == count(page, "[data-tool=reset]")
    assert count(page, "main img:not([alt]), main img[alt=''], main img[alt$='.png']") == 0
    assert violations(page) == []


@pytest.mark.parametrize("path", PAGES)
def test_a_page_is_accessible_from_a_file_on_a_phone_in_the_dark(browse, path):
    page = browse(path, 360, "file", color_scheme="dark")
    assert_accessible_and_never_scrolls_sideways(page, path)


@pytest.mark.parametrize("path", PAGES)
def test_a_page_follows_the_pattern_is_accessible_and_prints_its_figures(browse, path):
    """Opening a chapter costs as much as most of these checks, so they share a page."""
    page = browse(path)
    if path in CHAPTERS:
        assert_follows_the_pattern(page)
    assert_accessible_and_never_scrolls_sideways(page, path)
    if "lsq-figure" in TEXT[path]:
        page.emulate_media(media="print")
        try:
            assert_figures_are_pictures(page, path)
        finally:
            page.emulate_media(media="null")


@pytest.mark.parametrize(
    "fault", ["e.style.color = '#ccc'", "e.parentElement.style.background = '#444'"]
)
def test_faint_text_is_found_even_after_much_that_is_clear(browse, fault):
    page = browse(excerpt(CHAPTERS[0], ["<div><p>Some words.</p></div>"] * 9))
    page.locator("main p").last.evaluate(f"e => {{ {fault} }}")
    assert [rule for rule, *_ in violations(page)] == ["color-contrast"]


@pytest.mark.parametrize("path", PAGES)
def test_without_scripts_a_page_shows_its_figures_and_no_raw_markup_or_python_objects(browse, path):
    page = browse(path, 360, java_script_enabled=False)
    assert_figures_are_pictures(page, path)
    text = page.evaluate(PROSE)
    assert re.findall(r"\$|\\[(\[a-z]|np\.float|object at 0x|\{\w+\}|:::|<Figure", text) == []


@pytest.mark.parametrize("path", PAGES)
def test_every_link_inside_the_book_leads_somewhere(path):
    links = re.findall(r'<a [^>]*?href="([^":]*)"', TEXT[path])
    assert links
    for _, _, file, _, anchor in map(urlsplit, set(links)):
        target = ((SITE / path).parent / file).resolve() if file else SITE / path
        assert target.exists(), file
        if anchor and "=" not in anchor:
            assert f'id="{anchor}"' in TEXT[target.relative_to(SITE).as_posix()], anchor
