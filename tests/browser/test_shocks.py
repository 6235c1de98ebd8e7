"""The numbers on show in the figures of difference equations, against lsq, and their goals."""

import numpy as np
import pytest

import lsq
from lsq.dynamics import DifferenceEquation, fit_difference
from lsq.widgets.hunt import HuntFigure
from lsq.widgets.remedies import remedies
from lsq.widgets.shocks import military_share
from tests.browser.driver import PHONE, numbers, on_each_screen

CHAPTER = "book/economies/shocks.html"


def rule(driver):
    return numbers(driver.reading("rule").split("=")[1])


@on_each_screen
def test_the_cobweb_shows_each_fate(figure, screen):
    driver = figure(CHAPTER, "cobweb", **screen)
    for towards, a, words in [
        (0, "−0.90", "zigzags towards"),
        (1, "1.00", "No equilibrium: y rises by 1.50 a year."),
        (0, "−1.00", "for ever"),
        (1, "1.30", "Unstable: it runs away"),
    ]:
        [share] = (np.array(numbers(a)) + 1.3) / 2.6
        driver.slide_until("a", share + (0.12 if towards == 0 else -0.12), stride=60)
        assert driver.slide_until("a", towards, lambda a=a: driver.value("a") == a, stride=3)
        assert words in driver.note("fate")
    assert numbers(driver.note("fate")) == [round(DifferenceEquation(1.3, 1.5).equilibrium, 2)]

    def balanced():
        return driver.note("fate").startswith("Unstable: it stays only because")

    assert driver.drag_until(driver.handles("start"), -30, 30, balanced)


def assert_shows(driver, **choice):
    fit = fit_difference(*military_share(), **choice)
    scores = [fit.rule.equilibrium, fit.one_step_rms, fit.free_run_rms]
    assert rule(driver) == pytest.approx([fit.rule.a, fit.rule.b], abs=5.1e-4)
    assert numbers(driver.reading("scores")) == pytest.approx(scores, abs=5.1e-4)
    assert numbers(driver.note("status"))[2] == len(fit.line.residuals)


@on_each_screen
def test_dragging_the_window_and_switching_years_off_refits_the_rule(figure, screen):
    driver = figure(CHAPTER, "korea", **screen)
    assert_shows(driver)
    years = driver.handles("year")
    year = driver.centre(years.nth(1))[0] - driver.centre(years.first)[0]
    for first in range(1949, 1954):
        driver.drag_until(driver.handles("window").first, year, 0, stride=15)
        assert_shows(driver, window=(first, 1968))
    driver.tap_buttons("Reset")
    driver.tap(years.nth(3))
    assert_shows(driver, omit=[1951])
    driver.handles("window").last.press("ArrowLeft")
    years.nth(12).press("Enter")
    assert_shows(driver, window=(1948, 1967), omit=[1951, 1960])


def test_every_year_can_be_switched_off_by_a_finger_that_slips(figure):
    driver = figure(CHAPTER, "korea", **PHONE)
    for year in driver.handles("year").all():
        driver.tap(year)
    assert driver.state()["off"] == list(range(1948, 1969))


def test_a_window_with_too_few_pairs_says_so(figure):
    driver = figure(CHAPTER, "korea")
    driver.drag(driver.handles("window").last, -600, 0)
    driver.handles("year").nth(1).press("Enter")
    assert driver.reading("rule") == "No rule"
    assert driver.note("status") == "1948 to 1950: 0 pairs of years. A rule needs two."


@on_each_screen
def test_each_remedy_shows_its_rule_and_forecast(figure, screen):
    driver = figure(CHAPTER, "remedies", **screen)
    driver.tap(driver.parts("[data-control=future]"))
    for name, fit in remedies().items():
        driver.tap_buttons(name)
        assert rule(driver) == [round(fit.rule.a, 3), round(fit.rule.b, 3)]
        forecast = fit.rule.path(fit.values[-1], 19)[-1]
        assert numbers(driver.note("remedy"))[-3:] == [1987, round(forecast, 2), 0.27]


def test_the_best_window_is_the_best_of_all(figure):
    driver = figure(CHAPTER, "hunt")
    for y in np.array(HuntFigure().series[4:7]):
        driver.press("Best window")
        score, i, j = max(
            (lsq.correlation(y[i : j - 1], y[i + 1 : j]) ** 2, i, j)
            for i in range(14)
            for j in range(i + 8, 22)
        )
        a = fit_difference(range(i, j), y[i:j]).rule.a
        assert numbers(driver.note("finding")) == [i + 1, j, round(a, 2)]
        assert numbers(driver.reading("score")) == [round(score, 2)]
        driver.press("New noise")


@on_each_screen
def test_the_best_window_can_be_reached_by_dragging(figure, screen):
    driver = figure(CHAPTER, "hunt", **screen)
    driver.tap_buttons("Best window")
    best = driver.note("finding")
    driver.tap_buttons("Reset")
    ends = driver.handles("window")
    year = (driver.centre(ends.last)[0] - driver.centre(ends.first)[0]) / 20
    first, last, _ = numbers(best)
    driver.drag_until(ends.first, (first - 1) * year, 0, stride=30)
    driver.drag_until(ends.last, (last - 21) * year, 0, stride=30)
    assert driver.note("finding") == best


@on_each_screen
def test_the_fitted_slopes_fall_short_of_the_true_one_until_it_is_near_one(figure, screen):
    driver = figure(CHAPTER, "bias", **screen)

    def shown():
        return numbers(driver.note("slopes"))

    assert shown()[0] == pytest.approx(0.636, abs=0.015)
    assert driver.slide_until("a", 1, lambda: abs(shown()[2] - 50) <= 2, stride=4)
    assert 0.9 < float(driver.value("a")) <= 1
    driver.tap_buttons("200")
    driver.slide_until("a", 0.5, stride=60)
    a = float(driver.value("a"))
    assert shown()[0] == pytest.approx(a - (1 + 3 * a) / 199, abs=0.012)
