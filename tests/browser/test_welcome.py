"""The home page's story, its cards, the gallery, and what a link's preview shows."""

import re
import struct
from urllib.parse import urljoin

import numpy as np
import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.browser.driver import OUTLINE, PHONE, PLACE, FigureDriver, numbers, on_each_screen
from tests.browser.site import CHAPTERS, FIGURES, SITE, TEXT

HOME, GALLERY = "book/welcome.html", "book/gallery.html"
STEPS = ["Points", "Line", "Squares", "Circles", "Shrink", "Swing"]
# What each step draws: its lines, and the line and direction that give its circles their radii.
DRAWN = {
    "Points": ([], None),
    "Line": (["ols"], None),
    "Squares": (["ols"], None),
    "Circles": (["ols"], ("ols", "vertical")),
    "Shrink": (["ols"], ("ols", "perpendicular")),
    "Swing": (["ols", "orthogonal"], ("orthogonal", "perpendicular")),
}
MARKS = f"""root => Object.fromEntries([...root.querySelectorAll("[data-mark]")]
  .map(e => [e.dataset.mark, ({OUTLINE})(e)]))"""
POINTS = f"root => [...root.querySelectorAll('[data-handle]')].map({PLACE})"


def radio(driver, step):
    return driver.root.get_by_role("radio", name=step)


def scroll_to(driver, step):
    driver.page.locator(".story-step").nth(STEPS.index(step)).evaluate("e => e.scrollIntoView()")
    expect(radio(driver, step)).to_be_checked()


def pixels(driver):
    return np.array(driver.ask(POINTS))


def assert_draws_the_best(driver, step):
    """The picture has equal scales, so its own pixels can be fitted."""
    points, marks, (lines, circles) = pixels(driver), driver.ask(MARKS), DRAWN[step]
    centre = points.mean(axis=0)
    ways = {
        "ols": np.array([1, np.polyfit(*points.T, 1)[0]]),
        "orthogonal": np.linalg.svd(points - centre)[2][0],
    }

    def distances(places, line):
        return abs((places - centre) @ [-ways[line][1], ways[line][0]]) / np.hypot(*ways[line])

    assert [name for name in ways if name in marks] == lines
    for line in lines:
        assert distances(np.reshape(numbers(marks[line]), (2, 2)), line).max() < 0.6
    assert ("squares" in marks, "circles" in marks) == (step == "Squares", bool(circles))
    if circles:
        stretch = np.hypot(*ways["ols"]) if circles[1] == "vertical" else 1
        radii = [float(r) for r in re.findall(r"M[^a]*a([\d.]+)", marks["circles"])]
        assert radii == pytest.approx(stretch * distances(points, circles[0]), abs=0.5)


@on_each_screen
def test_scrolling_tells_the_story_and_each_step_is_true_after_a_drag(figure, screen):
    driver = figure(HOME, "story", **screen)
    for index, step in enumerate(STEPS):
        scroll_to(driver, step)
        before, height = pixels(driver), driver.page.evaluate("scrollY")
        driver.drag_until(driver.handles().nth(index), 18, -24, stride=12)
        assert np.flatnonzero((pixels(driver) != before).any(axis=1)).tolist() == [index]
        assert driver.page.evaluate("scrollY") == height
        assert_draws_the_best(driver, step)
        expect(driver.root.locator(".lsq-plot")).to_be_in_viewport(ratio=0.99)
        expect(driver.page.locator("[data-current] p")).to_be_in_viewport(ratio=0.99)
    driver.page.locator(".cards").first.evaluate("e => e.scrollIntoView()")
    expect(driver.root).not_to_be_in_viewport()


@on_each_screen
def test_the_title_and_the_whole_picture_are_on_the_first_screen(browse, screen):
    page = browse(HOME, **screen)
    for part in ("h1", ".lsq-plot", ".lsq-stepper"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_keys_step_the_story_and_move_a_point_and_a_link_returns_to_both(figure):
    driver = figure(HOME, "story")
    radio(driver, "Squares").check()
    driver.page.keyboard.press("ArrowRight")
    expect(driver.page.get_by_role("heading", name="Why not circles?")).to_be_in_viewport()
    start = pixels(driver)
    driver.handles().first.press("Shift+ArrowUp")
    assert pixels(driver)[0, 1] < start[0, 1]
    assert_draws_the_best(driver, "Circles")

    opened = figure(driver.link(), "story")
    expect(opened.page.locator("[data-current] h2")).to_be_in_viewport()
    assert opened.shown() == driver.shown()
    driver.press("Reset")
    assert (pixels(driver) == start).all()
    expect(radio(driver, "Circles")).to_be_checked()


def test_a_swipe_on_empty_plot_scrolls_by_its_own_length(figure):
    driver = figure(HOME, "story", **PHONE)
    scroll_to(driver, "Line")
    assert 60 < driver.swipe((320, 300), 0, -90) <= 90


def test_the_line_is_seen_to_swing_for_a_reader_who_allows_motion(visit):
    page = visit(f"{HOME}?alone")
    driver = FigureDriver(page, "story")
    radio(driver, "Shrink").check()
    page.emulate_media(reduced_motion="no-preference")
    page.clock.install(time=0)
    page.clock.pause_at(600)
    radio(driver, "Swing").dispatch_event("click")
    seen = set()
    for _ in range(4):
        page.clock.run_for(400)
        seen.add(driver.ask(MARKS)["orthogonal"])
    assert len(seen) == 4
    assert_draws_the_best(driver, "Swing")


@pytest.mark.parametrize("medium", ["no scripts", "print"])
def test_without_scripts_and_in_print_each_step_has_its_own_picture(visit, medium):
    page = visit(HOME, java_script_enabled=medium == "print")
    page.emulate_media(media="print" if medium == "print" else "screen")
    stills = page.locator(".story-still > svg:visible").all()
    assert len({still.inner_html() for still in stills}) == len(STEPS)


def test_the_old_anchors_lead_on(visit):
    page = visit(f"{HOME}#what-is-in-it")
    expect(page.get_by_role("heading", name="The chapters")).to_be_in_viewport()
    page.evaluate("location.hash = 'prerequisites'")
    expect(page.get_by_role("heading", name="What you need")).to_be_in_viewport()


def links(path, selector):
    found = BeautifulSoup(TEXT[path], "html.parser").select(selector)
    return [urljoin(path, element.select_one("a")["href"]) for element in found]


def test_every_chapter_has_a_card_and_every_figure_a_place_in_the_gallery():
    assert sorted(links(HOME, ".cards > li:has(path)")) == CHAPTERS
    expected = [f"{page}#figure-{name}" for page, name in FIGURES]
    assert sorted(links(GALLERY, ".tiles > li:has(path)")) == sorted(expected)


def test_every_page_and_deck_has_a_share_image():
    index = {"index.html": (SITE / "index.html").read_text(encoding="utf-8")}
    for path, text in (TEXT | index).items():
        address = re.search(r'property="og:image" content="[^"]*?(share/[^"]*)"', text)[1]
        head = (SITE / address).read_bytes()[:24]
        assert (head[1:4], *struct.unpack(">II", head[16:])) == (b"PNG", 1200, 630), path
