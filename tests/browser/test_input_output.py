"""The numbers on show in the input-output figures, against NumPy and SciPy."""

import numpy as np
import pytest
from scipy.optimize import minimize_scalar
from scipy.special import kl_div

from tests.browser.driver import numbers, on_each_screen

CHAPTER = "book/economies/input-output.html"


def marks(driver, name):
    return numbers(" ".join(driver.root.locator(f"[data-mark={name}]").all_text_contents()))


def test_an_edited_recipe_changes_the_rounds_and_their_sum(figure):
    driver = figure(CHAPTER, "ripple")
    cells = driver.root.locator("input[type=number]")
    cells.nth(1).fill("45.5")
    driver.press("Services")
    a = np.reshape([float(cell.input_value()) for cell in cells.all()], (3, 3)) / 100
    assert a[0, 1] == 0.455
    x = np.linalg.solve(np.eye(3) - a, [0, 0, 100])
    assert [numbers(driver.reading(f"output-{i}"))[0] for i in range(3)] == x.round().tolist()
    rounds = [100 * np.linalg.matrix_power(a, k)[:, 2].sum() for k in range(8)]
    assert marks(driver, "round") == pytest.approx(rounds, rel=0.05, abs=0.05)


def test_a_greedy_recipe_is_explained_and_a_bad_number_refused(figure):
    driver = figure(CHAPTER, "ripple")
    middle = driver.root.locator("input[type=number]").nth(4)
    middle.fill("100")
    assert "not productive" in driver.note("verdict")
    for typed in ("-1", "101", ""):
        middle.fill(typed)
        assert "from 0 to 100" in driver.note("verdict")
        middle.blur()
        assert middle.input_value() == "100"
    driver.press("Reset")
    assert middle.input_value() == "37.9"


def test_each_press_scales_the_rows_or_the_columns(figure):
    driver = figure(CHAPTER, "ras")
    z = np.reshape(marks(driver, "cell"), (3, 3))
    targets = np.array(marks(driver, "target"))
    for side, axis, target in [("rows", 1, targets[:3]), ("columns", 0, targets[3:])] * 2:
        z = z * np.expand_dims(target / z.sum(axis), axis)
        driver.press(f"Scale the {side}")
        sums = np.concatenate([z.sum(1), z.sum(0)])
        assert marks(driver, "cell") == pytest.approx(z.ravel(), abs=0.501)
        assert marks(driver, "sum") == pytest.approx(sums, abs=0.501)
        unmet = sums.round() != targets
        assert marks(driver, "factor") == pytest.approx((targets / sums)[unmet], abs=6e-4)
        worst = 100 * abs(sums / targets - 1).max()
        assert numbers(driver.note("miss")) == pytest.approx([worst], rel=0.05)
    driver.slide("step", 20)
    assert marks(driver, "sum") == targets.tolist()


@on_each_screen
def test_a_hopeless_problem_never_looks_solved(figure, screen):
    driver = figure(CHAPTER, "stuck", **screen)
    for problem, worst in [("First", 100 / 7), ("Second", 50), ("Third", 100 / 22)]:
        driver.tap(driver.root.get_by_role("button", name=problem))
        driver.slide_until("step", 1, stride=40)
        assert numbers(driver.note("miss")) == pytest.approx([worst], rel=0.05)


def test_each_distance_scores_the_table_and_has_its_own_minimum(figure):
    old, x = np.array([[10, 40], [30, 20]]), np.array([100, 400])
    costs = {
        "Plain squares": lambda z: (z - old) ** 2,
        "Weighted squares": lambda z: (z - old) ** 2 / old,
        "Entropy of flows": lambda z: kl_div(z, old),
        "Entropy of coefficients": lambda z: kl_div(z / x, old / x),
    }
    driver = figure(CHAPTER, "nearest")
    driver.drag(driver.handles("corner"), -40, 0)
    corner = driver.state()["corner"]
    assert corner < 41
    for label, cost in costs.items():

        def score(t, cost=cost):
            return cost(np.array([[t, 90 - t], [70 - t, t - 20]])).sum()

        best = minimize_scalar(score, bounds=(20, 70))
        driver.press(label)
        assert marks(driver, "best") == pytest.approx([best.x], abs=0.051)
        assert numbers(driver.note("score")) == pytest.approx([score(corner), best.fun], rel=5e-3)


def type_into(driver, cell, text):
    driver.tap(cell, slip=(0, 0))
    driver.page.keyboard.press("ControlOrMeta+a")
    driver.page.keyboard.type(text)


@on_each_screen
def test_wasteful_goods_call_for_ever_more_output(figure, screen):
    driver = figure(CHAPTER, "ripple", **screen)
    totals = {}
    for sector in ("Raw", "Services", "Goods"):
        driver.tap(driver.root.get_by_role("button", name=sector))
        totals[sector] = numbers(driver.note("verdict"))[0]
    assert max(totals, key=totals.get) == "Goods"
    cells = driver.root.locator("input")
    for cents in (60, 80):
        type_into(driver, cells.nth(4), str(cents))
        a = np.reshape([float(cell.input_value()) for cell in cells.all()], (3, 3)) / 100
        assert a[1, 1] == cents / 100
        output = np.linalg.solve(np.eye(3) - a, [0, 100, 0]).sum()
        assert numbers(driver.note("verdict")) == [round(output)]
    type_into(driver, cells.nth(4), "100")
    assert "not productive" in driver.note("verdict")


@pytest.mark.parametrize("typed", ["150", "100.5", "5e3"])
def test_a_refused_entry_leaves_none_of_its_digits_behind(figure, typed):
    driver = figure(CHAPTER, "ripple")
    middle, rounds = driver.root.locator("input").nth(4), marks(driver, "round")
    type_into(driver, middle, typed)
    assert marks(driver, "round") == rounds
    driver.page.keyboard.press("Tab")
    assert middle.input_value() == "37.9"
    assert "stays at 37.9" in driver.note("verdict")


@on_each_screen
def test_scaling_ticks_every_sum_and_never_offers_a_factor_of_one(figure, screen):
    driver = figure(CHAPTER, "ras", **screen)
    for _ in range(20):
        driver.tap(driver.parts(".lsq-panel > button"))
        assert 1 not in marks(driver, "factor")
    assert driver.root.locator("[data-mark=factor]").all_text_contents() == ["✓"] * 6


@on_each_screen
def test_the_diamond_finds_the_nearest_table_by_each_distance(figure, screen):
    driver = figure(CHAPTER, "nearest", **screen)
    handle = driver.handles("corner")

    def found():
        """And if it is not found, the two scores on show differ."""
        scores = numbers(driver.note("score"))
        assert len(set(scores)) == len(scores)
        return "You have found" in driver.note("score")

    for label in (
        "Plain squares",
        "Entropy of flows",
        "Weighted squares",
        "Entropy of coefficients",
    ):
        driver.tap(driver.root.get_by_role("button", name=label))
        assert not found()
        assert driver.drag_until(handle, driver.pixels("x", -15), 0, found, stride=5)
        corner = numbers(handle.evaluate("e => e.ariaLabel"))
        assert corner == marks(driver, "best")
    driver.drag_until(handle, 7, 0, stride=7)
    assert not found()
