"""The displayed numbers of Many variables, against NumPy."""

import numpy as np
import pytest

from lsq.widgets.fence import FenceFigure
from lsq.widgets.weight_plane import WeightPlaneFigure
from tests.browser.driver import numbers, on_each_screen

PAGE = "book/least-squares/many-variables.html"


def test_the_planes_sum_of_squares_and_its_least(figure):
    driver = figure(PAGE, "plane")
    people = np.array(WeightPlaneFigure().people, dtype=float)
    people -= people.mean(axis=0)
    X, y = people[:, :2], people[:, 2]
    driver.slide("gap", 12.5)
    driver.slide("per_cm", 0.3)
    assert numbers(driver.reading("sum")) == [round(np.sum((y - X @ [0.3, 12.5]) ** 2))]
    driver.press("Best plane")
    assert numbers(driver.reading("sum")) == [round(np.linalg.lstsq(X, y)[1][0])]


def test_the_residual_is_perpendicular_only_at_the_best_line(figure):
    driver = figure(PAGE, "projection")
    X, y = np.array([[1, 0], [1, 1], [1, 2]]), np.array([2, 0, 4])
    corner = driver.root.locator('[data-mark="right-angle"]')
    driver.slide("intercept", 0.4)
    driver.slide("slope", 0.6)
    e = y - X @ [0.4, 0.6]
    angle = np.degrees(np.arccos(np.linalg.norm(X @ np.linalg.pinv(X) @ e) / np.linalg.norm(e)))
    assert numbers(driver.reading("residuals")) == pytest.approx(e)
    assert numbers(driver.detail("residuals"))[-1] == pytest.approx(e @ e)
    assert numbers(driver.note("angle")) == [round(angle)]
    assert corner.count() == 0
    for key, best in zip(["intercept", "slope"], np.linalg.lstsq(X, y)[0], strict=True):
        driver.slide(key, round(best))
    assert "right angle" in driver.note("angle")
    assert corner.count() > 0


def test_the_slopes_on_the_fence_and_their_absence_at_correlation_one(figure):
    driver, fence = figure(PAGE, "fence"), FenceFigure()
    driver.slide("correlation", 8)
    driver.press("Step")
    x = (fence.grid * np.sqrt([0.995, 0.005])) @ [[1, 1], [1, -1]]
    assert np.corrcoef(x.T)[0, 1] == pytest.approx(driver.state()["correlation"])
    X = np.column_stack([np.ones(len(x)), x])
    _, b1, b2 = np.linalg.lstsq(X, x.sum(axis=1) / 2 + fence.errors[1])[0]
    assert numbers(driver.reading("slopes")) == pytest.approx(
        [b1, b2, round(b1, 2) + round(b2, 2)], abs=0.0051
    )
    driver.slide("correlation", 9)
    assert "many planes" in driver.note("cause")


@on_each_screen
def test_the_best_allowance_for_a_man_shrinks_as_height_comes_in(figure, screen):
    driver = figure(PAGE, "plane", **screen)
    driver.tap(driver.root.get_by_role("button", name="Best plane"))
    least = numbers(driver.reading("sum"))[0]
    driver.slide_until("per_cm", 0, stride=60)
    driver.slide_until("gap", 0, stride=60)
    driver.slide_until("gap", 0.6, stride=60)
    assert driver.slide_until("gap", 1, lambda: driver.value("gap") == "19.0 kg", stride=2)
    driver.slide_until("per_cm", 0.4, stride=60)
    assert driver.slide_until("per_cm", 1, lambda: driver.value("per_cm") == "0.81 kg")
    assert numbers(driver.reading("sum"))[0] > 1.1 * least
    assert driver.slide_until(
        "gap", 0, lambda: numbers(driver.reading("sum"))[0] < 1.0005 * least, stride=3
    )


@on_each_screen
def test_the_sliders_reach_the_right_angle_after_the_scene_is_turned(figure, screen):
    driver = figure(PAGE, "projection", **screen)
    driver.drag_until(driver.root.locator(".lsq-plot").first, 60, 0, stride=20)
    for key in ("intercept", "slope"):
        driver.slide_until(key, 0, stride=60)
        assert driver.slide_until(key, 1, lambda key=key: driver.value(key) == "1", stride=5)
    driver.tap(driver.root.get_by_role("button", name="Edge-on"))
    assert "right angle" in driver.note("angle")


@on_each_screen
def test_on_the_fence_the_slopes_swing_and_their_sum_does_not(figure, screen):
    driver, spreads = figure(PAGE, "fence", **screen), []
    for stop, towards in (("0", 0), ("0.99", 8 / 9)):
        driver.slide_until("correlation", towards, stride=60)
        assert driver.value("correlation") == stop
        seen = []
        for _ in range(6):
            driver.tap(driver.root.get_by_role("button", name="Step"))
            seen.append(numbers(driver.reading("slopes")))
        spreads.append(np.std(seen, axis=0))
    assert spreads[1][0] > 3 * max(spreads[0][0], spreads[1][2])


def test_exercise_five_is_no_twin_of_chapter_threes(visit):
    page = visit(PAGE)
    fifth = page.locator(".exercise").nth(4)
    assert "residual" not in fifth.locator(".lsq-check").inner_text()
