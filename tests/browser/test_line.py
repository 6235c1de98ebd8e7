"""The numbers on show in The least squares line, against NumPy."""

import numpy as np
import pytest

from lsq import datasets
from tests.browser.driver import coefficients, numbers, on_each_screen

CHAPTER = "book/least-squares/line.html"
X, Y = datasets.load("nievergelt").points("x", "y").T


def partials(driver):
    marks = (driver.root.locator(f"[data-mark=partial-{letter}]") for letter in "ab")
    return [numbers(mark.text_content())[0] for mark in marks]


def test_the_line_and_its_dot_move_together_and_are_scored(figure):
    driver = figure(CHAPTER, "by-eye")
    x, y = datasets.load("engel").points("income", "food_expenditure").T
    seen = {driver.reading("own")}
    for name, index, dx, dy in [("line", 0, 0, 25), ("line", 1, 0, -40), ("dot", 0, 30, 30)]:
        driver.drag(driver.handles(name).nth(index), dx, dy)
        seen.add(driver.reading("own"))
        a, b = coefficients(driver.reading("own"))
        ends = driver.plotted("line")
        assert ends[:, 1] == pytest.approx(a * ends[:, 0] + b, abs=2)
        millions = np.sum((y - a * x - b) ** 2) / 1e6
        assert numbers(driver.detail("own")) == pytest.approx([millions], abs=0.006)
    assert len(seen) == 4
    driver.root.get_by_label("Show y on x").check()
    assert coefficients(driver.reading("ols")) == pytest.approx(np.polyfit(x, y, 1), rel=5e-4)


def test_the_slices_show_the_partial_derivatives(figure):
    driver = figure(CHAPTER, "slices")
    driver.drag(driver.handles("dot"), -150, 40)
    state = driver.state()
    e = Y - state["slope"] * X - state["intercept"]
    assert partials(driver) == pytest.approx([-2 * X @ e, -2 * e.sum()], abs=0.051)
    assert numbers(driver.note("verdict"))[2] == pytest.approx(e @ e, abs=0.006)


def test_each_round_of_the_zigzag_leaves_four_fifths_of_the_distance(figure):
    driver = figure(CHAPTER, "slices")
    for rounds in (1, 2):
        driver.press("Best b for this a")
        assert partials(driver)[1] == 0
        driver.press("Best a for this b")
        assert partials(driver)[0] == 0
        assert driver.state()["slope"] == pytest.approx(0.45 + 0.55 * 0.8**rounds)


def test_from_the_mean_two_presses_reach_the_bottom(figure):
    driver = figure(CHAPTER, "centre")
    before = driver.detail("own")
    driver.slide("origin", 4)
    assert (driver.reading("own"), driver.detail("own")) == ("y = (x − 4) + 8", before)
    driver.press("Best a for this b")
    driver.press("Best b for this a")
    assert driver.reading("own") == "y = 0.45(x − 4) + 5"
    assert driver.note("verdict") == "You are at the very bottom."


def test_the_normal_equations_fill_with_the_readers_points(figure):
    driver = figure(CHAPTER, "normal-equations")
    driver.drag(driver.handles().first, 40, -110)
    driver.press("Add a point")
    x, y = driver.plotted().round().T
    assert len(x) == 6
    assert y[0] > Y[0]
    assert numbers(driver.reading("normal-sums"))[-4:] == [x.sum(), y.sum(), x @ x, x @ y]
    assert numbers(driver.reading("first")) == [x.sum(), 6, y.sum()]
    assert numbers(driver.reading("second")) == [x @ x, x.sum(), x @ y]
    assert coefficients(driver.reading("ols")) == pytest.approx(np.polyfit(x, y, 1), abs=6e-4)


def test_a_column_of_points_has_equations_but_no_line(figure):
    driver = figure(CHAPTER, "normal-equations")
    for _ in range(3):
        driver.press("Remove a point")
    for _ in range(2):
        driver.handles().first.press("ArrowRight")
    assert (driver.reading("first"), driver.reading("second")) == ("6a + 2b = 6", "18a + 6b = 18")
    assert driver.reading("ols") == "No line: every x is the same"


@on_each_screen
def test_the_best_line_can_be_found_by_eye_in_either_picture(figure, screen):
    driver = figure(CHAPTER, "by-eye", **screen)
    a, b = np.polyfit(*datasets.load("engel").points("income", "food_expenditure").T, 1)
    for end, (x, y) in enumerate(driver.plotted("line")):
        near = driver.pixels("y", a * x + b - y) + 2
        driver.drag_until(driver.handles("line").nth(end), 0, near, stride=5)
    assert driver.note("verdict") == "You are within 0.1% of the least E."
    driver.drag_until(driver.handles("dot"), -40, -30, stride=10)
    assert driver.drag_until(
        driver.handles("dot"), 60, 45, lambda: "very" in driver.note("verdict")
    )
    assert coefficients(driver.reading("own")) == pytest.approx((a, b), rel=5e-4)


@on_each_screen
def test_either_tangent_can_be_levelled_alone_by_dragging(figure, screen):
    driver = figure(CHAPTER, "slices", **screen)
    dot = driver.handles("dot")
    for axis, (dx, dy) in [(1, (0, 170)), (0, (-100, 0))]:
        assert driver.drag_until(dot, dx, dy, lambda k=axis: partials(driver)[k] == 0, stride=4)
        state = driver.state()
        e = Y - state["slope"] * X - state["intercept"]
        assert [abs(total) < 1e-9 for total in (X @ e, e.sum())] == [axis == 0, axis == 1]


def test_arrow_keys_stop_where_a_tangent_is_level_and_can_leave_again(figure):
    driver = figure(CHAPTER, "slices")
    rates = []
    for _ in range(9):
        driver.handles("dot").press("Shift+ArrowLeft")
        rates.append(partials(driver)[0])
    assert rates.count(0) == 1
    assert rates == sorted(set(rates), reverse=True)
    assert rates[-1] < 0


@on_each_screen
def test_two_taps_reach_the_bottom_from_a_dragged_line_once_x_is_centred(figure, screen):
    driver = figure(CHAPTER, "centre", **screen)
    driver.drag_until(driver.handles("dot"), -150, -40, stride=30)
    driver.slide_until("origin", 4 / 6, stride=30)
    for label in ("Best b for this a", "Best a for this b"):
        driver.tap(driver.button(label))
    assert driver.reading("own") == "y = 0.45(x − 4) + 5"


@on_each_screen
def test_points_can_be_raised_added_removed_and_put_in_a_column_by_hand(figure, screen):
    driver = figure(CHAPTER, "normal-equations", **screen)
    across, up = driver.pixels("x", 1), driver.pixels("y", 1)
    driver.drag_until(driver.handles().first, 3, 5 * up, stride=10)
    assert (driver.reading("first"), driver.reading("second")) == (
        "20a + 5b = 30",
        "100a + 20b = 114",
    )
    x, y = driver.centre(driver.handles().last)
    driver.tap((x + 2 * across, y - 4 * up))
    driver.tap(driver.handles().nth(3), times=2)
    points = [[1, 9], [3, 2], [4, 6], [7, 5], [9, 1]]
    assert driver.plotted().round().tolist() == points
    for index, (column, _) in enumerate(points):
        driver.drag_until(driver.handles().nth(index), (5 - column) * across, 0, stride=20)
    assert driver.reading("ols") == "No line: every x is the same"
