"""Each Try it of "How sure are we?", by real gestures, against NumPy and the package."""

import numpy as np
import pytest

import lsq
from lsq.widgets._topics.engel import households
from lsq.widgets.coverage import CoverageFigure
from lsq.widgets.fanning import FanningFigure
from lsq.widgets.resampling import ResamplingFigure
from tests.browser.driver import PHONE, numbers, on_each_screen
from tests.browser.site import TEXT

PAGE = "book/least-squares/how-sure.html"


def misses(fits, reach):
    return sum(abs(fit.coefficients[1] - 0.5) > reach * fit.stderr[1] for fit in fits)


@on_each_screen
def test_step_draws_one_sample_and_the_piles_have_the_displayed_spreads(figure, screen):
    driver = figure(PAGE, "samples", **screen)
    driver.tap_buttons("Draw one", "Step", "Draw 100")
    ten = numbers(driver.reading("slopes"))[1]
    driver.slide_until("count", 1, stride=60)
    driver.tap(driver.root.get_by_label("Show end to end"))
    x = np.linspace(0, 10, 40)
    ys = 2 + 0.5 * x + 2 * np.random.RandomState(1823).standard_normal((114, 40)).round(2)
    piles = {"slopes": np.polyfit(x, ys.T, 1)[0], "rival": (ys[:, -1] - ys[:, 0]) / 10}
    assert driver.state()["drawn"] == 114
    for key, pile in piles.items():
        assert numbers(driver.reading(key)) == pytest.approx([pile.mean(), pile.std()], abs=0.0051)
    assert numbers(driver.detail("slopes")) == pytest.approx(
        [2 / (40 * x.var()) ** 0.5], abs=0.0051
    )
    assert piles["slopes"].std() == pytest.approx(ten / 2, rel=0.25)


@on_each_screen
def test_a_die_loaded_by_hand_has_nearly_normal_sums(figure, screen):
    driver = figure(PAGE, "die", **screen)
    driver.drag_until(driver.handles("face").nth(2), 0, -200, stride=40)
    driver.slide_until("throws", 1, stride=60)
    loads, faces = driver.state()["loads"], np.arange(1, 7)
    moments = np.average(faces, weights=loads), np.cov(faces, aweights=loads, ddof=0)
    assert loads[2] == 1
    assert numbers(driver.reading("moments")) == pytest.approx(30 * np.array(moments), abs=0.051)
    assert numbers(driver.reading("within")) == pytest.approx([95.4], abs=1)


@on_each_screen
def test_two_standard_errors_are_too_few_for_five_points(figure, screen):
    driver = figure(PAGE, "intervals", **screen)
    driver.tap_buttons("Draw 100", "Draw 100")
    errors = np.random.RandomState(CoverageFigure().seed).standard_normal((210, 30))
    x = np.linspace(0, 10, 5)
    fits = [lsq.fit_ols(x, 2 + 0.5 * x + 2 * e[:5]) for e in errors]
    assert numbers(driver.reading("missed"))[:2] == [misses(fits, 2), 210]
    assert misses(fits, 2) > 0.1 * 210
    assert driver.slide_until("reach", 1, lambda: driver.value("reach") == "3.2", stride=4)
    assert numbers(driver.reading("missed"))[0] == misses(fits, 3.2) < 0.08 * 210
    thick = driver.root.locator('[data-mark="missed"]').get_attribute("d")
    assert thick.count("M") == misses(fits[-50:], 3.2)


def test_the_bands_on_show_are_the_packages(figure):
    driver = figure(PAGE, "bands", **PHONE)
    assert driver.drag_until(
        driver.handles("income"), -90, 0, lambda: "850" in driver.shown().split(), stride=3
    )
    for count in (10, 235):
        driver.tap_buttons(str(count))
        fit = lsq.fit_ols(*households()[:count].T)
        for kind in ("confidence", "prediction"):
            low, high = np.ravel(getattr(fit, f"{kind}_interval")([850]))
            expected = [(low + high) / 2, (high - low) / 2]
            assert numbers(driver.reading(kind)) == pytest.approx(expected, abs=0.51)


def test_an_open_fan_spoils_the_usual_intervals_and_both_remedies_mend_them(figure):
    driver, fanning = figure(PAGE, "fan", **PHONE), FanningFigure()
    assert numbers(driver.reading("missed"))[2] < 8
    driver.slide_until("fan", 1, stride=60)
    x = np.array(fanning.incomes, dtype=float)
    errors = np.random.RandomState(fanning.seed).standard_normal((100, len(x)))
    methods = {"Usual": {}, "Weighted": {"weights": x**-2}, "Robust": {"errors": "HC3"}}
    for name, options in methods.items():
        driver.tap_buttons(name)
        fits = [lsq.fit_linear(x, y, **options) for y in 150 + 0.5 * x + 0.09 * x * errors]
        margin = np.mean([np.ptp(fit.coefficient_intervals()[1]) / 2 for fit in fits])
        count = numbers(driver.reading("missed"))[0]
        assert count == misses(fits, fanning.reach)
        assert 40 < count < 50 if name == "Usual" else count < 10
        assert numbers(driver.reading("margin")) == pytest.approx([margin], abs=0.00051)


def test_the_bootstraps_pile_narrows_without_the_richest_household(figure):
    driver, resampling = figure(PAGE, "bootstrap", **PHONE), ResamplingFigure()
    driver.tap_buttons("Draw one", "Draw 100")
    chances, spreads = np.random.RandomState(resampling.seed).random_sample((102, 235)), []
    for n in (235, 234):
        resamples = np.array(resampling.points)[(n * chances[:, :n]).astype(int)]
        slopes = [np.polyfit(*rows.T, 1)[0] for rows in resamples]
        spreads.append(np.std(slopes))
        expected = [slopes[-1], spreads[-1]]
        assert numbers(driver.reading("slopes")) == pytest.approx(expected, abs=0.00051)
        driver.tap(driver.root.get_by_label("Leave out the richest household"))
    assert spreads[1] < 0.75 * spreads[0]


def test_consistency_has_its_condition():
    assert "grows without limit" in TEXT[PAGE]
