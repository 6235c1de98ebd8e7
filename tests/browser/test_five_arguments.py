"""The numbers on show in Five arguments for total least squares, against NumPy and lsq."""

import numpy as np
import pytest

import lsq
from lsq.widgets.dimensions import DimensionsFigure
from lsq.widgets.eye_test import EyeTestFigure
from lsq.widgets.oblique import ObliqueFigure
from tests.browser.driver import coefficients, numbers

CHAPTER = "book/orthogonal/five-arguments.html"


def test_the_eye_is_compared_with_both_lines(figure):
    driver = figure(CHAPTER, "eye")
    driver.drag(driver.handles("line"), -70, -220)
    driver.press("Show the fitted lines")
    mine = driver.state()["angles"][0]
    x, y = np.transpose(EyeTestFigure().clouds[0])
    angles = np.degrees(np.arctan([lsq.fit_ols(x, y).slope, lsq.fit_orthogonal(x, y).slope]))
    gaps = abs((angles - mine + 90) % 180 - 90)
    assert numbers(driver.reading("gaps"))[1:3] == pytest.approx(gaps, abs=0.051)
    assert numbers(driver.note("tally")) == [gaps[1] < gaps[0], 1]
    for _ in range(3):
        driver.press("Next cloud")
        driver.press("Show the fitted lines")
    assert "?" not in driver.reading("gaps")


@pytest.mark.parametrize(
    ("name", "key", "value", "directions"),
    [("turn-axes", "turn", -50, (-50, 40)), ("tilt-axes", "between", 125, (0, 125))],
)
def test_only_the_orthogonal_line_ignores_the_axes(figure, name, key, value, directions):
    driver = figure(CHAPTER, name)
    driver.slide(key, value)
    points = np.transpose(ObliqueFigure().points)
    axes = np.array([np.cos(np.radians(directions)), np.sin(np.radians(directions))])
    coordinates = np.linalg.solve(axes, points)
    fits = {"ols": (lsq.fit_ols(*coordinates), axes)}
    fits["orthogonal"] = (lsq.fit_orthogonal(*points), np.eye(2))
    if key == "between":
        driver.root.get_by_role("checkbox").check()
        fits["naive"] = (lsq.fit_orthogonal(*coordinates), axes)
    for method, (fit, basis) in fits.items():
        run, rise = basis @ fit.direction
        angle = np.degrees(np.arctan(rise / run))
        assert numbers(driver.reading(method)) == pytest.approx([angle], abs=0.051)
        assert numbers(driver.detail(method)) == pytest.approx([fit.sum_squares], abs=0.006)


def test_the_swap_gives_the_published_lines(figure):
    driver = figure(CHAPTER, "swap")
    driver.slide("flip", 100)
    driver.press("Fit again")
    cells = driver.root.locator("[data-readout=lines] td").all_inner_texts()[1:]
    assert cells == ["y = 0.45x + 3.2", "y = x + 1", "x = 0.45y + 1.75", "x = y − 1"]


def test_the_orthogonal_line_stays_in_the_scissors_of_a_falling_cloud(figure):
    driver = figure(CHAPTER, "scissors")
    driver.drag(driver.handles().first, 0, -190)
    driver.drag(driver.handles().last, 60, 150)
    x, y = np.transpose(driver.state()["points"])
    methods = ("conjugate", "orthogonal", "ols")
    slopes = [numbers(driver.detail(method))[0] for method in methods]
    assert slopes == pytest.approx(
        [getattr(lsq, f"fit_{m}")(x, y).slope for m in methods], abs=6e-3
    )
    assert slopes[0] < slopes[1] < slopes[2] < 0
    assert coefficients(driver.reading("conjugate")) == pytest.approx(np.polyfit(y, x, 1), 2e-3)


def test_each_round_trip_keeps_r_squared_of_the_distance_from_the_mean(figure):
    driver = figure(CHAPTER, "round-trip")
    driver.drag(driver.handles("height"), -220, 0)
    driver.slide("trips", 3)
    start = driver.state()["height"]
    points = lsq.datasets.load("davis_height_weight").points("height_cm", "weight_kg")
    x, y = np.delete(points, 11, axis=0).T
    out = [start, np.polyval(np.polyfit(x, y, 1), start)]
    assert numbers(driver.reading("out")) == pytest.approx(out, abs=0.051)
    end = x.mean() + (start - x.mean()) * np.corrcoef(x, y)[0, 1] ** 6
    assert numbers(driver.reading("home"))[1] == pytest.approx(end, abs=0.051)
    driver.press("Orthogonal")
    assert numbers(driver.reading("home"))[1] == start


@pytest.mark.parametrize("lift", [60, 0])
def test_a_flats_sum_is_the_spread_along_the_axes_it_leaves_out(figure, lift):
    driver = figure(CHAPTER, "dimensions")
    driver.slide("lift", lift)
    points = np.array(DimensionsFigure().points) * [1, 1, lift / 100]
    spreads = np.linalg.svd(points - points.mean(axis=0), compute_uv=False) ** 2
    assert numbers(driver.reading("spreads"))[3:] == pytest.approx(spreads, abs=0.006)
    for dim, name in enumerate(["Point", "Line", "Plane"]):
        driver.press(name)
        assert numbers(driver.reading("sum")) == pytest.approx([spreads[dim:].sum()], abs=0.006)
