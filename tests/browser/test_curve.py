"""Each Try it of "Fitting a curve", done with a pointer, against Python."""

import numpy as np
import pytest

import lsq
from lsq import datasets
from lsq.widgets._topics.enzyme import treated
from lsq.widgets.race import rules
from tests.browser.driver import numbers, on_each_screen

CHAPTER = "book/beyond/curve.html"
X, Y = treated().T


@on_each_screen
def test_on_reciprocals_the_lowest_point_moves_the_line_more_than_the_curve(figure, screen):
    driver = figure(CHAPTER, "straighten", **screen)
    assert driver.slide_until("bend", 0.6, lambda: driver.value("bend") == "logarithms", stride=3)
    driver.slide_until("bend", 1, stride=20)
    before = [numbers(driver.reading(key))[1] for key in ("scaled", "direct")]
    driver.drag_until(driver.handles().nth(1), 0, -40, stride=10)
    rates = np.array(driver.state()["rates"])
    slope, intercept = np.polyfit(1 / X, 1 / rates, 1)
    scaled, direct = (numbers(driver.reading(key)) for key in ("scaled", "direct"))
    assert scaled == pytest.approx([1 / intercept, slope / intercept], rel=2e-3)
    fit = lsq.fit_curve(lsq.curves.saturation, X, rates)
    assert direct == pytest.approx(fit.coefficients, rel=2e-3)
    assert before[0] - scaled[1] > 2 * (before[1] - direct[1]) > 0


def jump(driver, times):
    for _ in range(times):
        driver.press("Jump to the parabola’s bottom")
    return numbers(driver.reading("now"))


def test_jumps_settle_at_the_minimum_but_one_from_far_away_goes_uphill(figure):
    driver = figure(CHAPTER, "tangent")
    best = lsq.fit_curve(lambda x, K: 213 * x / (K + x), X, Y, [0.1])
    assert jump(driver, 4) == pytest.approx([*best.coefficients, best.sum_squares], rel=2e-3)
    driver.drag(driver.handles("start"), driver.pixels("x", 0.12), 0)
    assert jump(driver, 0)[1] < jump(driver, 1)[1]


def test_the_wave_finds_a_year_only_from_a_start_near_it(figure):
    driver = figure(CHAPTER, "valleys")
    assert jump(driver, 8)[0] == pytest.approx(17.65, abs=0.1)
    driver.drag(driver.handles("start"), driver.pixels("x", -4.5), 0)
    assert jump(driver, 4)[0] == pytest.approx(12, abs=0.02)


@on_each_screen
def test_the_race_is_pythons_and_each_search_can_be_defeated(figure, screen):
    driver = figure(CHAPTER, "race", **screen)
    driver.slide_until("step", 1, stride=20)

    def winners():
        return [driver.reading(method).startswith("arrived") for method in rules.METHODS]

    start = driver.state()["start"]
    for method in rules.METHODS:
        steps = len(rules.run(method, start)[0]) - 1
        assert driver.reading(method) == f"arrived in {steps} steps"
    for across, up, expected in [(-280, 0.05, [True, False, True]), (0, -0.34, [False] * 3)]:
        move = driver.pixels("x", across), driver.pixels("y", up)
        driver.drag_until(driver.handles("start"), *move, stride=50)
        assert winners() == expected
    driver.tap_buttons("Reset", "raw units")
    driver.slide("step", 25)
    assert winners() == [False, True, True]


def test_lowering_the_leftmost_point_flattens_one_curve_and_steepens_the_other(figure):
    driver = figure(CHAPTER, "touching")
    keys = {"vertical": {}, "orthogonal": {"sx": 1, "sy": 1}}
    before = [numbers(driver.reading(key))[1] for key in keys]
    driver.drag(driver.handles().first, 0, driver.pixels("y", -2))
    x, y = np.transpose(driver.state()["points"])
    after = []
    for k, (key, errors) in enumerate(keys.items()):
        fit = lsq.fit_curve(lambda x, A, k: A * np.exp(-k * x), x, y, [10, 0.4], **errors)
        assert numbers(driver.reading(key)) == pytest.approx(fit.coefficients, rel=3e-3)
        assert numbers(driver.detail(key))[k] == pytest.approx(fit.sum_squares, abs=0.006)
        after.append(fit.coefficients[1])
    assert np.sign(np.subtract(after, before)).tolist() == [-1, 1]


def test_ceres_is_hidden_until_the_end_and_then_a_guess_is_scored(figure):
    driver = figure(CHAPTER, "ceres")
    driver.drag(driver.handles("guess"), driver.pixels("x", 101), driver.pixels("y", -17))
    assert "predicted" not in driver.root.locator(".lsq-body").text_content()
    driver.slide_until("day", 0.97, stride=20)  # A finger often stops just short of the end.
    for nights, forecast in datasets.study("ceres")["forecasts"].items():
        driver.press(nights)
        guess, *fitted = numbers(driver.note("errors"))
        assert guess == pytest.approx(10, abs=1)
        expected = [np.hypot(*forecast["error"]), forecast["stderr"][0]]
        assert fitted == pytest.approx(expected, abs=0.0051)
