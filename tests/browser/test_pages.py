"""What holds for every page. The pages are found in the built site."""

import re
from urllib.parse import urlsplit

import pytest

from tests.browser.site import CHAPTERS, PAGES, ROOT, SITE, TEXT, figure_count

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
VIOLATIONS = """async runOnly => {
  const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(n => [id, n.html.slice(0, 150), n.failureSummary]));
}"""
PICTURES = """() => [...document.querySelectorAll(".lsq-figure")].map(root => ({
  name: root.id,
  height: root.querySelector(".lsq-plot > svg").getBoundingClientRect().height,
  paths: root.querySelectorAll(".lsq-plot path").length,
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


def violations(page):
    page.evaluate(HOLLOW)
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
        assert page.locator(part).count() > 0, part
    assert page.locator(".lsq-run", has_text="import sympy").count() > 0
    assert page.locator(".lsq-check .lsq-understood").count() > 0
    assert page.locator(".exercise").count() >= 8
    assert page.locator(".exercise:not(:has(details.solution:not([open])))").count() == 0
    assert page.locator(".exercise:has(.lsq-check)").count() >= 3
    levels = page.locator(".exercise-level").all_inner_texts()
    assert levels == sorted(levels, key=["quick", "medium", "hard"].index)
    assert (levels[0], levels[-1]) == ("quick", "hard")


@pytest.mark.parametrize("path", PAGES)
@pytest.mark.parametrize(
    ("width", "theme", "scheme"), [(360, "dark", "file"), (1280, "light", "http")]
)
def test_a_page_is_accessible_and_never_scrolls_sideways(browse, path, width, theme, scheme):
    page = browse(path, width, scheme, color_scheme=theme)
    if path in CHAPTERS:
        assert page.evaluate(OPENING_PICTURE_TOP) <= 740 - 200, "the first screen has no picture"
    page.evaluate(UNFOLD)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator(".lsq-figure").count() == page.locator("[data-tool=reset]").count()
    assert page.locator("main img:not([alt]), main img[alt=''], main img[alt$='.png']").count() == 0
    assert violations(page) == []


@pytest.mark.parametrize("path", PAGES)
def test_without_scripts_a_page_shows_its_figures_and_no_raw_markup_or_python_objects(browse, path):
    page = browse(path, 360, java_script_enabled=False)
    assert_figures_are_pictures(page, path)
    text = page.evaluate(PROSE)
    assert re.findall(r"\$|\\[(\[a-z]|np\.float|object at 0x|\{\w+\}|:::|<Figure", text) == []


@pytest.mark.parametrize("path", [p for p in PAGES if p in CHAPTERS or "lsq-figure" in TEXT[p]])
def test_a_chapter_follows_the_pattern_and_every_figure_prints_as_a_picture(browse, path):
    page = browse(path)
    if path in CHAPTERS:
        assert_follows_the_pattern(page)
    page.emulate_media(media="print")
    try:
        assert_figures_are_pictures(page, path)
    finally:
        page.emulate_media(media="null")


@pytest.mark.parametrize("path", PAGES)
def test_every_link_inside_the_book_leads_somewhere(path):
    links = re.findall(r'<a [^>]*?href="([^":]*)"', TEXT[path])
    assert links
    for _, _, file, _, anchor in map(urlsplit, set(links)):
        target = ((SITE / path).parent / file).resolve() if file else SITE / path
        assert target.exists(), file
        if anchor and "=" not in anchor:
            assert f'id="{anchor}"' in TEXT[target.relative_to(SITE).as_posix()], anchor
