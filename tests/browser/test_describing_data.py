"""The numbers on show in "Describing data", against NumPy."""

import numpy as np
import pytest

from lsq import datasets
from tests.browser.driver import numbers, on_each_screen

CHAPTER = "book/least-squares/describing-data.html"
DAVIS = datasets.load("davis_height_weight")


def shown(*values):
    return pytest.approx(values, abs=0.051)


def test_a_dragged_weight_moves_the_mean_and_leaves_the_median(figure):
    driver = figure(CHAPTER, "centre")
    driver.drag(driver.handles().first, driver.pixels("x", 15), 0)
    driver.drag(driver.handles("guess"), driver.pixels("x", -10), 0)
    state = driver.state()
    values, guess = np.array(state["values"]), state["guess"]
    assert values[0] > 85 > guess
    assert numbers(driver.reading("centres")) == shown(values.mean(), 68)
    assert numbers(driver.reading("own")) == shown(guess, ((values - guess) ** 2).sum())
    driver.press("Absolute values")
    assert numbers(driver.reading("own")) == shown(guess, abs(values - guess).sum())


def test_an_even_count_has_a_flat_bottom(figure):
    driver = figure(CHAPTER, "centre")
    driver.press("Absolute values")
    driver.toggle("six")
    driver.drag(driver.handles("guess"), driver.pixels("x", -21), 0)
    assert driver.note("advice") == "Every number from 59 to 68 ties for best."
    assert numbers(driver.reading("centres"))[1] == np.median(DAVIS["weight_kg"][:6])


def test_the_spread_follows_a_drag_and_ignores_a_shift(figure):
    driver = figure(CHAPTER, "spread")
    driver.drag(driver.handles().first, 60, 0)
    values = np.array(driver.state()["values"])
    driver.press("All +5 kg")
    assert values[0] > 77
    assert numbers(driver.reading("mean")) == shown(values.mean() + 5)
    assert numbers(driver.reading("variance").removesuffix("²")) == shown(values.var())
    assert numbers(driver.reading("deviation")) == shown(values.std())


@pytest.mark.parametrize(
    ("sample", "values", "edges"),
    [
        ("Heights", np.delete(DAVIS["height_cm"], 11), np.arange(140, 201, 3)),
        ("Incomes", datasets.load("engel")["income"], np.arange(0, 5101, 150)),
    ],
)
def test_the_bars_are_numpys_histogram(figure, sample, values, edges):
    driver = figure(CHAPTER, "histogram")
    driver.press(sample)
    driver.slide("width", 2)
    path = driver.root.locator("[data-mark=bars]").get_attribute("d")
    bars = np.ptp(np.reshape(numbers(path), (-1, 4, 2))[:, :, 1], axis=1)
    counts = np.histogram(values, edges)[0]
    assert bars / bars.max() * counts.max() == pytest.approx(counts, abs=0.1)
    expected = shown(len(values), values.mean(), np.median(values), values.std())
    assert numbers(driver.reading("summaries")) == expected


def test_one_person_can_turn_the_covariance_negative(figure):
    driver = figure(CHAPTER, "rectangles")
    driver.drag(driver.handles().first, driver.pixels("x", 5), driver.pixels("y", -30))
    points = driver.plotted().round()
    areas = (points - points.mean(axis=0)).prod(axis=1)
    assert numbers(driver.reading("covariance")) == shown(np.cov(points.T, ddof=0)[0, 1])
    assert numbers(driver.reading("positive")) == shown(areas[areas > 0].sum())
    assert numbers(driver.reading("negative")) == shown(-areas[areas < 0].sum())
    assert "lighter" in driver.note("verdict")


@on_each_screen
def test_the_bottom_can_be_reached_by_either_rule_wherever_the_top_person_is(figure, screen):
    driver = figure(CHAPTER, "centre", **screen)
    weights = DAVIS["weight_kg"][:7].copy()

    def find(best):
        gap = driver.pixels("x", best - numbers(driver.reading("own"))[0])
        driver.drag_until(driver.handles("guess"), gap - 12, 0, stride=20)
        assert driver.drag_until(
            driver.handles("guess"), 24, 0, lambda: "at the bottom" in driver.note("advice")
        )
        assert numbers(driver.reading("own"))[:1] == shown(best)

    find(weights.mean())
    driver.drag_until(driver.handles().first, driver.pixels("x", 30), 0, stride=10)
    weights[0] += 30
    find(weights.mean())
    driver.tap(driver.button("Absolute values"))
    find(np.median(weights))


@on_each_screen
def test_a_shift_that_would_leave_the_plot_says_what_to_do(figure, screen):
    driver = figure(CHAPTER, "spread", **screen)
    driver.drag_until(driver.handles().first, driver.pixels("x", 11), 0, stride=10)
    assert "inwards" in driver.note("limit")
    driver.drag_until(driver.handles().first, driver.pixels("x", -10), 0, stride=10)
    variance, [mean] = driver.reading("variance"), numbers(driver.reading("mean"))
    driver.tap(driver.button("All +5 kg"))
    assert (driver.reading("variance"), driver.note("limit")) == (variance, "")
    assert numbers(driver.reading("mean")) == shown(mean + 5)


@on_each_screen
def test_one_person_can_make_the_areas_cancel_and_then_the_negative_win(figure, screen):
    driver = figure(CHAPTER, "rectangles", **screen)
    down = driver.pixels("y", -31)
    for words in ("cancel", "lighter"):
        assert driver.drag_until(
            driver.handles().first, 0, down, lambda w=words: w in driver.note("verdict"), stride=4
        )
    assert np.cov(driver.plotted().T)[0, 1] < 0


@on_each_screen
def test_the_narrowest_and_widest_bins_can_be_had_for_both_samples(figure, screen):
    driver = figure(CHAPTER, "histogram", **screen)
    for sample, narrowest in [("Incomes", 50), ("Heights", 1)]:
        driver.tap(driver.button(sample))
        for end, width in [(0, narrowest), (1, 20 * narrowest)]:
            driver.slide_until("width", end, stride=40)
            assert numbers(driver.value("width")) == [width]
