"""The numbers on show in "Who invented least squares?", against NumPy and published values."""

from itertools import combinations

import numpy as np
import pytest

from lsq import datasets
from lsq.widgets.timeline import EVENTS
from tests.browser.driver import PHONE, numbers, on_each_screen

CHAPTER = "book/least-squares/history.html"
X, Y = datasets.load("boscovich_arcs").points("sin2_latitude", "degree_length_toises").T


@pytest.mark.parametrize(
    ("stop", "pair", "shape"), [(3, [0, 4], "flattened"), (4, [1, 2], "stretched")]
)
def test_a_pair_of_places_gives_its_own_earth(figure, stop, pair, shape):
    driver = figure(CHAPTER, "pairs")
    driver.slide("pair", stop)
    a, b = np.polyfit(X[pair], Y[pair], 1)
    assert numbers(driver.reading("slope")) == [round(a)]
    assert shape in driver.note("shape")
    assert numbers(driver.note("shape")) == [1, round(abs(3 * (b / a + 0.5)))]


def test_the_two_rules_score_one_line_and_prefer_different_slopes(figure):
    driver = figure(CHAPTER, "rules")
    driver.drag(driver.handles("line"), 0, -40)
    slope = driver.state()["slope"]
    misses = Y - Y.mean() - slope * (X - X.mean())
    assert slope > 400
    assert numbers(driver.reading("sizes")) == [round(abs(misses).sum())]
    assert numbers(driver.reading("squares")) == [round(misses @ misses)]
    driver.slide("slope", 692)
    assert "best" in driver.note("sizes")
    assert "steeper" in driver.note("squares")
    driver.slide("slope", 723)
    assert "flatter" in driver.note("sizes")
    assert "best" in driver.note("squares")


@on_each_screen
def test_each_deal_changes_the_answer_and_mayers_groups_give_his(figure, screen):
    driver = figure(CHAPTER, "mayer", **screen)
    for plan in ("Any three", "Random groups"):
        driver.tap(driver.button(plan))
        first = driver.note("answer")
        driver.tap(driver.button("Deal again"))
        assert driver.note("answer") != first
    driver.tap(driver.button("Mayer's"))
    assert numbers(driver.note("answer"))[0] == round(1.4958, 2)


def test_the_timeline_steps_and_answers_to_a_click(figure):
    driver = figure(CHAPTER, "timeline")
    assert driver.note("title").startswith("1809: Gauss")
    driver.press("Earlier")
    assert driver.note("title").startswith("1808: Adrain")
    plot = driver.root.locator(".lsq-plot")
    box = plot.bounding_box()
    plot.click(position={"x": box["width"] - 18, "y": 0.75 * box["height"]})
    assert driver.note("story") == max(EVENTS, key=lambda event: event.year).story
    assert driver.root.locator("[data-mark=look-back]").count() == 1


def test_least_squares_does_not_give_gausss_numbers(figure):
    driver = figure(CHAPTER, "meridian")
    assert numbers(driver.reading("results")) == [1, 94, 1, 187, 2_567_540, 2_565_006]
    driver.press("Corrected")
    assert numbers(driver.reading("results")) == [1, 158, 1, 187, 2_564_801, 2_565_006]
    driver.slide("error", -92)
    _, inverse, _, _, quadrant, _ = numbers(driver.reading("results"))
    assert inverse == 187
    assert numbers(driver.note("verdict")) == [2_565_006 - quadrant]


@on_each_screen
def test_the_flattest_earth_and_the_stretched_one_can_be_found(figure, screen):
    driver = figure(CHAPTER, "pairs", **screen)
    steepest = max(np.polyfit(X[[i, j]], Y[[i, j]], 1)[0] for i, j in combinations(range(5), 2))
    assert driver.slide_until("pair", 1, lambda: "stretched" in driver.note("shape"), stride=6)
    assert driver.slide_until(
        "pair", 1, lambda: numbers(driver.reading("slope")) == [round(steepest)], stride=6
    )


@on_each_screen
def test_each_of_gausss_numbers_can_be_matched_and_the_arc_put_right(figure, screen):
    driver = figure(CHAPTER, "meridian", **screen)
    for start, end, words, column, value in [
        (0.1, 1, "Gauss's ellipticity", 1, 187),
        (0.46, 0, "Gauss's quadrant", 4, 2_565_006),
        (0.25, 1, "The arcs are right", 1, 158),
    ]:
        driver.slide_until("error", start, stride=20)
        assert driver.slide_until("error", end, lambda w=words: w in driver.note("verdict"))
        assert abs(numbers(driver.reading("results"))[column] - value) <= (column == 4)


def test_the_story_runs_in_order_of_time_and_includes_ceres_and_laplace(figure):
    driver = figure(CHAPTER, "timeline", **PHONE)
    driver.tap(driver.button("Start"))
    titles = []
    for _ in EVENTS:
        titles.append(driver.note("title"))
        driver.tap(driver.button("Later"))
    assert [int(title[:4]) for title in titles] == sorted(event.year for event in EVENTS)
    assert {"1801: Ceres", "1810: Laplace"} < {" ".join(title.split()[:2]) for title in titles}
