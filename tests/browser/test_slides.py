"""What holds for every deck."""

import re
from urllib.parse import urljoin

import pytest

from tests.browser.excerpts import elements
from tests.browser.site import CHAPTERS, DECKS, TEXT

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
SPILLS = """async slide => {
  await document.fonts.ready;
  await new Promise(done => setTimeout(() => requestAnimationFrame(done)));
  const spills = e => e.scrollHeight > e.clientHeight + 2 || e.scrollWidth > e.clientWidth + 2;
  const wide = e => e.scrollWidth > e.clientWidth + 2;
  const tiny = e => parseFloat(getComputedStyle(e).fontSize) < 14;
  return [
    ...[slide, ...slide.querySelectorAll(".lsq-card")].filter(spills),
    ...[...slide.querySelectorAll(".lsq-card")].filter(tiny),
    ...[...slide.querySelectorAll(".slide-words, .lsq-step-math, div.math, pre, .table-box")].filter(wide),
  ].map(e => `${slide.querySelector("h1, h2").innerText}: ${e.className}`);
}"""


def uses(slide, mouse):
    """Work a slide's figure as a lecturer might, and pause before and after each step."""

    def click(element, across=0.5, down=0.5):
        """Click where the element is now, with no scrolling to bring it into view."""
        if box := element.bounding_box():
            mouse.click(box["x"] + across * box["width"], box["y"] + down * box["height"])

    yield
    if not slide.evaluate("e => !!e.querySelector('select, input, .lsq-figure')"):
        return
    for menu in slide.query_selector_all("select:visible"):
        yield menu.select_option(index=menu.evaluate("e => e.length") - 1)
    for switch in slide.query_selector_all(".lsq-body :is(button, [type=checkbox])"):
        yield click(switch)
    for plot in slide.query_selector_all(".lsq-plot")[:1]:
        for k in range(4):
            yield click(plot, 0.25 + 0.18 * k, 0.2 + 0.1 * k)
    for slider in slide.query_selector_all("[type=range]"):
        for end in (0.01, 0.99):
            yield click(slider, end)
    for tool in slide.query_selector_all("[data-tool=link]"):
        click(tool)
        yield slide.wait_for_selector(".lsq-notice button")


@pytest.mark.parametrize("path", CHAPTERS)
def test_a_chapter_links_to_a_deck_with_votes_steps_and_notes(browse, path):
    assert not re.search(r'class="([^"]* )?(slide|notes)[ "]', TEXT[path])
    (link,) = re.findall(r'<a href="([^"]+)">Slides</a>', *elements(path, "editions"))
    page = browse(urljoin(path, link), scheme="file")
    page.locator(".reveal.ready").wait_for()
    assert page.locator("section.vote").count() >= 2
    assert page.locator(".vote + .slide .lsq-fill").count() == page.locator("section.vote").count()
    assert page.locator(".lsq-step.fragment").count() >= 2
    assert page.locator("section.slide:not(.opening):not(:has(.notes))").count() == 0


@pytest.mark.parametrize("path", DECKS)
def test_no_slide_overflows_even_once_its_figure_is_used(browse, path):
    page = browse(f"{path}?fragments=false", **PROJECTOR, permissions=["clipboard-write"])
    page.locator(".reveal.ready").wait_for()
    spilled = set()
    for slide in page.locator("section.slide").element_handles():
        assert slide.evaluate("slide => slide.matches('.present')")
        for _ in uses(slide, page.mouse):
            spilled |= set(slide.evaluate(SPILLS))
        page.keyboard.press("PageDown")
    assert spilled == set()
