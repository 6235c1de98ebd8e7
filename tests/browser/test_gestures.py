"""How the kit reads a hand: taps that slip, swipes over a crowd, and goals between two pixels."""

import numpy as np
import pytest

from tests.browser.driver import PHONE, on_each_screen
from tests.browser.parts import BOX

WELCOME = "book/using.html", "welcome"
SLAG = "book/orthogonal/least-circles.html", "slag"
RULES = "book/least-squares/history.html", "rules"


@on_each_screen
def test_a_tap_that_slips_moves_nothing_and_two_remove_the_point(figure, screen):
    driver = figure(*WELCOME, **screen)
    before = driver.plotted()
    driver.tap(driver.handles().nth(3))
    assert driver.plotted() == pytest.approx(before)
    driver.tap(driver.handles().nth(3), times=2)
    assert driver.plotted() == pytest.approx(np.delete(before, 3, axis=0))


@pytest.mark.parametrize(
    ("path", "name", "part"),
    [
        ("book/economies/bayesian-table.html", "walk", "[data-control=stop] input"),
        ("book/economies/state-space.html", "planes", ".lsq-space > svg"),
    ],
)
def test_the_tap_after_a_sideways_flick_is_not_lost(figure, path, name, part):
    """A locator would add its own touch listener to the page, and so hide the fault."""
    driver = figure(path, name, **PHONE)
    start, (x, y, width) = driver.shown(), driver.ask(BOX, part)
    driver.drag_until((x - width / 2 + 8, y), 200, 0, stride=40)
    assert driver.shown() != start
    driver.tap_buttons("Reset")
    driver.settle()
    assert driver.shown() == start


def crowded(driver):
    """The handle with most neighbours, in the middle of the screen."""
    points = driver.plotted()
    neighbours = (np.linalg.norm(points[:, None] - points, axis=2) < 4).sum(axis=1)
    handle = driver.handles().nth(int(neighbours.argmax()))
    handle.evaluate("e => e.scrollIntoView({block: 'center'})")
    driver.settle()
    return handle


def test_a_swipe_over_a_crowd_scrolls_the_page_every_time(figure):
    driver = figure(*SLAG, **PHONE)
    before = driver.shown()
    for dx, dy in [(0, -90), (25, 90), (0, -90)]:
        assert driver.swipe(crowded(driver), dx, dy) * -np.sign(dy) > 30
    assert driver.shown() == before


@pytest.mark.parametrize(("dx", "dy", "hold"), [(0, -60, 0.5), (60, -20, 0)])
def test_a_point_in_a_crowd_is_dragged_after_a_hold_or_sideways_and_then_any_way(
    figure, dx, dy, hold
):
    driver = figure(*SLAG, **PHONE)
    handle = crowded(driver)
    x, y = driver.centre(handle)
    assert driver.swipe((x, y), dx, dy, hold) == 0
    assert driver.centre(handle) == pytest.approx((x + dx, y + dy), abs=1.5)
    assert driver.swipe((x + dx, y + dy), 0, 50) == 0
    assert driver.centre(handle) == pytest.approx((x + dx, y + dy + 50), abs=1.5)


def is_best(driver, rule):
    return lambda: "the best" in driver.note(rule)


@on_each_screen
def test_a_slider_and_a_handle_stop_at_goals_that_lie_between_two_pixels(figure, screen):
    driver = figure(*RULES, **screen)
    for end, rule, slope in [(1, "sizes", "692"), (0, "squares", "723")]:
        assert driver.slide_until("slope", end, is_best(driver, rule))
        assert driver.value("slope") == slope
        driver.slide_until("slope", 0.65, stride=10)
    for rule, slope in [("squares", "723"), ("sizes", "692")]:
        assert driver.drag_until(driver.handles("line"), 0, 60, is_best(driver, rule))
        assert driver.value("slope") == slope


def test_arrow_keys_stop_at_each_goal_and_then_go_on(figure):
    driver = figure(*RULES)
    driver.slide("slope", 650)
    seen = []
    for _ in range(6):
        driver.handles("line").press("Shift+ArrowUp")
        seen.append(int(driver.value("slope")))
    assert seen[:3] == [692, 723, pytest.approx(770, abs=5)]


def test_the_numbers_catch_up_with_a_quick_drag_before_it_lets_go(figure):
    driver = figure(*WELCOME)
    before = driver.reading("ols")
    (x, y), pointer = driver.centre(driver.handles().first), driver.pointer()
    pointer.down(x, y)
    for step in range(1, 5):
        pointer.move(x, y - 10 * step)
    driver.page.evaluate("new Promise(caughtUp => setTimeout(caughtUp, 150))")
    held = driver.reading("ols")
    pointer.up()
    driver.settle()
    assert before != held == driver.reading("ols")
