"""The clicker, the speaker's window and full screen, as a lecturer uses them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import FigureDriver
from tests.browser.site import TEXT

TABLES, BAYES = (
    f"book/economies/{name}-slides.html" for name in ("input-output", "bayesian-table")
)
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
SLOW = {"timeout": 30_000}


def slide_with(deck, name):
    """The number in the address of the first slide that shows a figure."""
    slides = re.split(r'<section class="slide', TEXT[deck])[1:]
    return next(k for k, slide in enumerate(slides) if f'id="figure-{name}-' in slide)


def shown_figure(page):
    name = page.locator("section.present .lsq-figure").get_attribute("id")
    return FigureDriver(page, name.removeprefix("figure-"))


@pytest.fixture
def lecture(visit):
    """`lecture(deck, name)` opens a deck at a figure, and returns a driver for that figure."""

    def open_at(deck, name, **options):
        page = visit(f"{deck}?fragments=false#/{slide_with(deck, name)}", **PROJECTOR, **options)
        page.locator(".reveal.ready").wait_for()
        return shown_figure(page)

    return open_at


def expect_slide(page, index):
    expect(page.locator(".slide-number-a")).to_have_text(str(index + 1), **SLOW)


def open_notes(page):
    """Returns the speaker's window, and its preview of the current slide."""
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    notes = opened.value
    expect(notes.locator(".speaker-controls-notes .value")).not_to_be_empty(**SLOW)
    return notes, notes.frame_locator("#current-slide iframe")


def open_and_close(menu):
    menu.click()
    menu.page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("deck", "name", "selector", "use"),
    [
        (TABLES, "ripple", "input", lambda cell: (cell.click(), cell.page.keyboard.type("12"))),
        (TABLES, "ras", "input", lambda slider: slider.click()),
        (TABLES, "ras", ".lsq-button", lambda button: button.click()),
        (TABLES, "nearest", "[data-handle]", lambda handle: handle.click()),
        (BAYES, "lost", "select", open_and_close),
        (BAYES, "lost", "[type=checkbox]", lambda box: box.click()),
    ],
    ids=["cell", "slider", "button", "handle", "menu", "switch"],
)
def test_the_clicker_turns_the_slide_from_any_control(lecture, deck, name, selector, use):
    driver, here = lecture(deck, name), slide_with(deck, name)
    page, control = driver.page, driver.root.locator(selector).first
    for reach, key in [(use, "PageDown"), (use, "ArrowRight"), (lambda c: c.focus(), "PageDown")]:
        reach(control)
        driver.settle()
        before = driver.root.locator(".lsq-body").text_content()
        page.keyboard.press(key)
        expect_slide(page, here + 1)
        page.keyboard.press("PageUp")
        expect_slide(page, here)
        assert driver.root.locator(".lsq-body").text_content() == before


def test_a_cell_on_a_slide_can_be_typed_into_and_corrected(lecture):
    driver = lecture(TABLES, "ripple")
    middle = driver.root.locator("input").nth(4)
    middle.click()
    driver.settle()
    for key in ("1", "0", "ArrowLeft", "0", "ArrowRight", "Enter"):
        driver.page.keyboard.press(key)
    assert middle.input_value() == "100"
    assert "not productive" in driver.note("verdict")
    expect_slide(driver.page, slide_with(TABLES, "ripple"))


def test_a_slider_reached_by_tab_keeps_its_arrows(lecture):
    driver = lecture(TABLES, "ras")
    driver.root.get_by_role("button", name="Scale the rows").focus()
    for key in ("Tab", "ArrowRight", "ArrowRight"):
        driver.page.keyboard.press(key)
    expect(driver.root.locator("[data-control=step] input")).to_have_value("2")
    expect_slide(driver.page, slide_with(TABLES, "ras"))


@pytest.mark.parametrize("leave", [["PageDown"], ["Escape", "PageDown"]], ids=" ".join)
def test_the_next_figure_answers_to_the_mouse_after_full_screen(lecture, leave):
    driver = lecture(BAYES, "lost")
    page = driver.page
    driver.press("Full screen")
    page.wait_for_function("document.fullscreenElement")
    for key in leave:
        page.keyboard.press(key)
    page.wait_for_function("!document.fullscreenElement", timeout=10_000)
    expect_slide(page, slide_with(BAYES, "linked"))
    linked = shown_figure(page)
    bounded = linked.root.get_by_role("button", name="at most 1")
    page.mouse.click(*linked.centre(bounded))
    expect(bounded).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("scheme", ["http", "file"])
def test_the_clicker_works_wherever_the_speakers_window_has_its_focus(lecture, scheme):
    driver, here = lecture(TABLES, "ripple", scheme=scheme), slide_with(TABLES, "ripple")
    driver.root.locator("input").first.click()
    notes, current = open_notes(driver.page)
    driver.root.locator("input").last.click()
    upcoming = notes.frame_locator("#upcoming-slide iframe")
    places = [
        notes.locator(".speaker-controls-notes").click,
        current.locator("section.present h2").click,
        upcoming.locator("section.present h2").click,
        notes.locator(".speaker-layout-dropdown").focus,
    ]
    for turned, take_focus in enumerate(places, 1):
        take_focus()
        notes.keyboard.press("PageDown")
        expect_slide(driver.page, here + turned)
        expect_slide(current, here + turned)
    expect(notes.locator("body")).to_have_attribute("data-speaker-layout", "default")
    for _ in places:
        notes.keyboard.press("PageUp")
    expect_slide(driver.page, here)


@pytest.mark.parametrize("scheme", ["http", "file"])
def test_the_speakers_figure_is_drawn_like_the_projected_one_and_follows_it(lecture, scheme):
    driver = lecture(TABLES, "ras", scheme=scheme)
    driver.press("Scale the rows")
    notes, current = open_notes(driver.page)
    notes.set_viewport_size({"width": 800, "height": 700})
    step = "section.present [data-control=step] input"
    expect(current.locator(step)).to_have_value("1", **SLOW)
    driver.press("Scale the columns")
    expect(current.locator(step)).to_have_value("2")
    sheet = "section.present .lsq-sheet > svg"
    size = driver.page.locator(sheet).get_attribute("viewBox")
    expect(current.locator(sheet)).to_have_attribute("viewBox", size)

    current.locator("section.present").get_by_role("button", name="Scale the rows").click()
    expect(driver.page.locator(step)).to_have_value("3")
    driver.page.reload()
    expect(current.locator(step)).to_have_value("0", **SLOW)
