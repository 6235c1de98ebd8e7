"""Each Try it of "Groups, logarithms and confounding", against NumPy and against lsq."""

import numpy as np
import pytest

import lsq
from tests.browser.driver import numbers, on_each_screen

CHAPTER = "book/beyond/groups.html"
BIRDS = lsq.datasets.load("penguins")
KNOWN = ~np.isnan(BIRDS["bill_length_mm"])
X, Y, SPECIES = (BIRDS[name][KNOWN] for name in ("bill_length_mm", "bill_depth_mm", "species"))


def column(driver, key, index=0):
    """The numbers in one column of a table, without its headings."""
    cells = driver.root.locator(f'[data-readout="{key}"] tr + tr td:nth-of-type({index + 1})')
    return [value for text in cells.all_inner_texts() for value in numbers(text)]


def test_only_species_makes_every_line_rise(figure):
    driver = figure(CHAPTER, "bills")
    for by in ("year", "island", "species"):
        driver.tap_buttons(by)
        labels = BIRDS[by][KNOWN]
        own = [np.polyfit(X[labels == k], Y[labels == k], 1)[0] for k in np.unique(labels)]
        pooled = np.polyfit(X, Y, 1)[0]
        assert column(driver, "slopes") == pytest.approx([pooled, *own], abs=0.00051)
        assert (min(own) > 0) == (by == "species")


@on_each_screen
def test_dragging_one_species_reverses_the_pooled_slope_alone(figure, screen):
    driver = figure(CHAPTER, "reversal", **screen)
    within, _, before = column(driver, "slopes")
    driver.drag_until(driver.handles("centroid").nth(2), 0, driver.pixels("y", -4), stride=20)
    points = np.column_stack([X, Y])
    for name, place in zip(np.unique(SPECIES), driver.state()["centroids"], strict=True):
        points[name == SPECIES] += place - points[name == SPECIES].mean(axis=0)
    still, _, after = column(driver, "slopes")
    assert after == pytest.approx(np.polyfit(*points.T, 1)[0], abs=0.00051)
    assert (still, after < 0 < before) == (within, True)
    assert "Reversed" in driver.note("verdict")


def test_a_stacked_species_pulled_straight_up_leaves_the_pooled_slope_alone(figure):
    driver = figure(CHAPTER, "reversal")
    driver.tap_buttons("Stack them")
    driver.drag_until(driver.handles("centroid").last, 2, driver.pixels("y", 2), stride=25)
    within, pooled = column(driver, "slopes")
    assert pooled == within
    assert driver.state()["centroids"][2][1] > 19


def test_the_gap_depends_on_the_place_only_with_an_interaction(figure):
    driver = figure(CHAPTER, "group-lines")
    driver.tap_buttons("body mass")
    for label, sign in [("parallel lines", "+"), ("separate lines", "*")]:
        driver.tap_buttons(label)
        driver.drag_until(driver.handles("gap"), 60, 0, stride=20)
        gap, x = numbers(driver.reading("gap"))
        fit = lsq.fit_formula(f"body_mass_g ~ bill_depth_mm {sign} species", BIRDS)
        adelie, gentoo = fit.predict({"bill_depth_mm": x, "species": ["Adelie", "Gentoo"]})
        assert x > 16
        assert gap == pytest.approx(gentoo - adelie, abs=0.51)
        assert numbers(driver.reading("sum"))[0] == pytest.approx(fit.sum_squares / 1e6, abs=0.051)


@on_each_screen
def test_doubling_any_income_multiplies_food_by_one_factor(figure, screen):
    driver = figure(CHAPTER, "ratios", **screen)
    line = np.polyfit(*np.log(lsq.datasets.load("engel").points("income", "food_expenditure")).T, 1)
    width = driver.root.locator(".lsq-plot").first.bounding_box()["width"]
    for shift, end in [(-0.3, 400), (0.75, 2400)]:
        driver.drag_until(driver.handles("income"), shift * width, 0, stride=25)
        low, high = np.exp(np.polyval(line, np.log([end, 2 * end])))
        assert column(driver, "step") == [end, 2 * end, end, 2]
        food = column(driver, "step", 1)
        assert food[:2] == pytest.approx([low, high], abs=0.51)
        assert food[3] == pytest.approx(2 ** line[0], abs=0.0051)
        driver.slide_until("bend", 1, stride=25)
        assert driver.value("bend") == "logarithmic"


@on_each_screen
def test_the_experiment_follows_the_adjusted_slope_only_past_a_confounder(figure, screen):
    driver = figure(CHAPTER, "greenhouses", **screen)
    for house, effect in [("B", 1), ("C", 1), ("A", -0.5)]:
        driver.tap_buttons(house)
        assert "as recorded" in driver.note("result")
        driver.drag_until(driver.handles("feed"), driver.pixels("x", 3), 0, stride=20)
        assert column(driver, "slopes") == [1, -0.5, effect]


def test_lotteries_part_feed_from_size_and_find_the_effect(figure):
    driver = figure(CHAPTER, "lottery")
    assert column(driver, "slopes") == [0.5, 1]
    driver.tap_buttons("Draw lots", "Draw 20 times", "Draw 20 times")
    assert numbers(driver.note("pile")) == pytest.approx([41, -0.5], abs=0.08)
    assert abs(column(driver, "slopes")[0]) < 0.2


def test_on_a_phone_a_coefficients_name_wraps_at_its_bracket_and_the_table_fits(visit):
    page = visit(CHAPTER, 360, has_touch=True, is_mobile=True)
    name = page.get_by_role("rowheader", name="Chinstrap]")
    lines, spare = name.evaluate("""cell => {
        const level = new Range(), box = cell.closest(".table-box");
        level.selectNode(cell.lastChild);
        return [[`${level}`, level.getClientRects().length], box.clientWidth - box.scrollWidth];
    }""")
    assert (lines, spare) == (["[T.Chinstrap]", 1], 0)
