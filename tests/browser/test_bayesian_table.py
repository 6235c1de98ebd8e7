"""The numbers on show in "A Bayesian table" and its appendix, against NumPy and the stored studies."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy import stats

from lsq import datasets, iotables
from lsq.widgets import gibbs
from tests.browser.driver import numbers, on_each_screen
from tests.browser.site import TEXT

CHAPTER = "book/economies/bayesian-table.html"
APPENDIX = "book/appendix/table-experiments.html"
approx = pytest.approx


def test_the_posterior_is_the_product_of_the_two_curves(figure):
    driver = figure(CHAPTER, "belief")
    driver.drag(driver.handles("prior"), -50, 0)
    driver.slide("firms", 4)
    a, prior = np.linspace(0, 1, 2001), driver.state()["prior"]
    assert prior < 0.25
    weights = stats.norm.pdf(a, prior, 0.1) * stats.norm.pdf(0.45, a, 0.08) ** 16
    mean = np.average(a, weights=weights)
    sd = np.average((a - mean) ** 2, weights=weights) ** 0.5
    assert numbers(driver.reading("posterior")) == approx([mean, sd], abs=6e-4)


@on_each_screen
def test_the_posterior_reads_narrower_than_both_curves_even_at_the_extremes(figure, screen):
    driver = figure(CHAPTER, "belief", **screen)
    driver.drag_until(driver.handles("survey"), -40, 0, stride=10)
    for firms, doubt in [(1, 1), (0, 0)]:
        driver.slide_until("firms", firms, stride=30)
        driver.slide_until("doubt", doubt, stride=30)
        sds = [numbers(driver.reading(key))[1] for key in ("prior", "survey", "posterior")]
        assert min(sds[:2]) == 0.01
        assert sds[2] < 0.01


@on_each_screen
def test_a_dragged_table_keeps_its_sums_and_names_its_negative_cell(figure, screen):
    driver = figure(CHAPTER, "feasible", **screen)
    reach = driver.pixels("x", 0.15)
    driver.drag_until(driver.handles("table"), reach, -reach, stride=15)
    p, q = driver.state()["first"], driver.state()["second"]
    rows = [p, q, 0.7 - p - q, 0.7, 0.6 - p, 0.5 - q, p + q - 0.3, 0.8, 0.6, 0.5, 0.4]
    assert numbers(driver.reading("table")) == approx(rows)
    assert "a₁₃ would be negative" in driver.note("verdict")


def test_the_walks_mean_is_that_of_the_steps_so_far(figure):
    driver = figure(CHAPTER, "walk")
    for prior, label, stop in [("flat", "flat", 7), ("normal", "normal", 60)]:
        driver.press(label)
        driver.slide("stop", stop)
        path = gibbs.walk(prior, gibbs.STOPS[stop], rng=np.random.default_rng(1))
        assert numbers(driver.reading("mean")) == approx([path[:, 0].mean()], abs=1e-3)


@on_each_screen
def test_the_walk_can_be_taken_a_step_at_a_time_even_after_it_has_run(figure, screen):
    driver = figure(CHAPTER, "walk", **screen)
    driver.slide_until("stop", 1, stride=40)
    assert driver.value("stop") == "2000"
    assert numbers(driver.reading("mean")) == approx(numbers(driver.detail("mean")), abs=0.01)
    for steps, label in enumerate(["Start again", "Redraw ξ₁", "Redraw ξ₂"]):
        driver.tap_buttons(label)
        assert driver.value("stop") == str(steps)


@on_each_screen
def test_the_win_rates_are_those_of_the_chosen_contest(figure, screen):
    driver = figure(APPENDIX, "contest", **screen)
    driver.tap_buttons("random walk")
    driver.tap_buttons("cross-entropy")
    win = datasets.study("io_monte_carlo")["random_walk"]["wins"][4]
    assert (win["rival"], win["measure"]) == ("cross_entropy", "rmse")
    assert numbers(driver.reading("wins"))[:3] == approx([win["percent"], 1, 62], abs=0.051)
    assert [driver.scale(axis)[1].min() for axis in "xy"] == [0, 0]


@on_each_screen
def test_a_clicked_cell_opens_its_posterior_and_the_tight_prior_moves_it(figure, screen):
    driver = figure(CHAPTER, "lost", **screen)
    plot = driver.root.locator(".lsq-plot").first
    x, _ = driver.centre(plot.locator(".lsq-tick-x").nth(1))
    _, y = driver.centre(plot.locator(".lsq-tick-y").nth(4))
    driver.tap((x, y))
    assert driver.note("cell") == "Manufacturing to utilities"
    data, study = datasets.load("us_use_table_15"), datasets.study("io_us_margins_known")
    truth = data["Utilities"][4] / data["gross_output"][2]
    for prior in ("flat", "tight"):
        mean, low, high = (study[prior][key][4][2] for key in ("mean", "low", "high"))
        assert numbers(driver.reading("cell")) == approx([truth, mean, 90, low, high], abs=6e-4)
        driver.tap(driver.root.get_by_label("Survey cell"))


@on_each_screen
def test_known_column_sums_strengthen_the_links(figure, screen):
    driver = figure(CHAPTER, "linked", **screen)
    driver.tap_buttons("at most 1")
    (weak,) = numbers(driver.note("strongest"))
    driver.tap_buttons("known")
    row, column, r = datasets.study("io_us_margins_known")["flat"]["correlations"]["partners"][4][
        4
    ][0]
    assert (row, column) == (10, 4)
    assert r / 100 < weak < 0
    assert numbers(driver.note("strongest")) == approx([r / 100])
    assert "professional to manufacturing" in driver.note("strongest")


def test_the_histogram_starts_with_every_pair_and_says_how_many_it_counts(figure):
    driver = figure(CHAPTER, "linked")
    title = driver.root.locator(".lsq-panel .lsq-axis-label").last
    assert numbers(title.text_content()) == [225 * 224 / 2]
    driver.tap_buttons("in a row")
    assert numbers(title.text_content()) == [15 * 15 * 14 / 2, 225 * 224 / 2]


@on_each_screen
def test_the_multiplier_leaves_its_band_in_2009(figure, screen):
    driver = figure(APPENDIX, "bands", **screen)
    assert driver.slide_until("ahead", 1, lambda: driver.value("ahead") == "3", stride=20)
    last = driver.reading("bands").strip().splitlines()[-1]
    year = datasets.study("io_russia_forecast")["years"][2]
    low, *_, high = year["multiplier"]
    assert numbers(last) == approx([2009, low, high, year["true_multiplier"]])
    assert last.endswith("outside")


def test_a_truth_that_cannot_be_drawn_is_reported_as_covered_or_missed(figure):
    driver = figure(APPENDIX, "bands")
    driver.slide("ahead", 4)
    driver.select("subject", "8")
    covered = datasets.study("io_russia_forecast")["bands"][7]["covered_90"]
    assert set(covered) == {True, False}
    verdicts = driver.root.locator("[data-mark=verdict]").all_text_contents()
    assert verdicts == ["covered" if hit else "missed" for hit in covered]
    assert "inside" not in driver.reading("bands")
    assert "cannot draw" in driver.note("truth")


def test_only_a_balancing_distance_is_called_a_prior():
    for page in (CHAPTER, CHAPTER.replace(".html", "-slides.html")):
        words = " ".join(re.sub("<.*?>", "", TEXT[page]).split())
        assert "prior in disguise" not in words
        assert re.search("In balancing, the distance .{,20}prior.{,60}likelihood", words)
        assert "able to reach every" in words


def test_the_exercise_on_moves_agrees_with_the_packages_own_moves(visit):
    moves = iotables.constraint_system([100, 200, 300, 400], [250] * 4, [1] * 4).basis
    move = moves[:, 0].reshape(4, 4) / moves[0, 0]
    reach = 0.1 + min(-0.03 / move[0, 3], -0.2 / move[3, 0])
    page = visit(CHAPTER)
    for part, answer in [("", moves.shape[1]), ("-2", 0.02 * move[3, 3]), ("-3", reach)]:
        question = page.locator(f'[data-question="bayes-free-cells{part}"]')
        question.locator("input").fill(f"{answer:.3f}", timeout=5000)
        question.locator("input").press("Enter")
        expect(question.locator(".lsq-feedback")).to_contain_text("Right.")
