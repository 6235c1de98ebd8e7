"""Planes of economies, against the paper's Table 3, NumPy's eigenvectors and exact laws."""

import itertools

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose

import lsq
from lsq import datasets, statespace
from lsq.symbolic import statespace as derive

V4 = statespace.v4()
ORDER = ("SK", "PL", "CZ", "HU")
PRINTED = {
    "SK": ((0.6704, 0.7195, -0.1811), (13.8714, 4.5571, 9.1429), 4.2633),
    "PL": ((-0.4083, -0.9059, 0.1123), (13.1143, 5.5571, 17.8143), 4.3106),
    "CZ": ((0.7632, 0.4525, 0.4612), (5.7714, 1.8429, 7.6143), 4.6111),
    "HU": ((0.7362, 0.6745, -0.0545), (8.3714, 3.6143, 16.0714), 3.7431),
}


def normal(states):
    return np.linalg.eigh(np.cov(states.T)).eigenvectors[:, 0]


def degrees(u, v):
    return np.degrees(np.arccos(min(1, abs(u @ v) / np.linalg.norm(u) / np.linalg.norm(v))))


def row(states):
    plane = lsq.fit_plane(states)
    return np.round([*plane.normal, *plane.centroid, plane.sum_distances], 4).tolist()


@pytest.mark.parametrize("code", ORDER)
def test_table_3_follows_once_hungarys_1996_inflation_is_lowered_by_ten(code):
    n, centroid, error = PRINTED[code]
    printed, states = [*np.sign(n[0]) * np.array(n), *centroid, error], V4[code].copy()
    if code == "HU":
        assert row(states) == [0.3044, 0.9415, 0.1446, 8.3714, 3.6143, 17.5, 3.7298]
        states[2, 2] = 13.6
    assert row(states) == printed


def test_the_angles_between_the_v4_planes():
    angles = statespace.angles([lsq.fit_plane(V4[code]) for code in ORDER])
    expected = [18.93, 41.08, 31.21, 47.95, 16.06, 43.53]
    assert angles[np.triu_indices(4, 1)].round(2).tolist() == expected
    assert_allclose(angles, angles.T)


@pytest.mark.parametrize("code", ORDER)
def test_a_slope_is_a_step_that_stays_in_the_plane(code):
    plane = lsq.fit_plane(V4[code])
    slopes, axes = statespace.slopes(plane), np.eye(3)
    for i, j in zip(*np.nonzero(1 - axes), strict=True):
        assert plane.distance(plane.centroid + axes[j] + slopes[i, j] * axes[i]) < 1e-13
    assert_allclose(statespace.tilts(plane), [degrees(normal(V4[code]), axis) for axis in axes])


def test_a_plane_along_an_axis_gives_that_variable_no_slope():
    wall = lsq.fit_plane([[0.1, 0.3, 0], [0.2, 0.6, 0.7], [0.7, 2.1, 0.1], [0.4, 1.2, 0.9]])
    assert_allclose(statespace.slopes(wall), [[1, 1 / 3, 0], [3, 1, 0], [np.nan, np.nan, 1]])


@pytest.mark.parametrize(("code", "worst"), list(zip(ORDER, (23, 16, 18, 63), strict=True)))
def test_leaving_out_one_year_turns_the_plane(code, worst):
    states = V4[code]
    turns = [lsq.angle_between(lsq.fit_plane(states), p) for p in statespace.leave_one_out(states)]
    expected = [degrees(normal(states), normal(np.delete(states, i, 0))) for i in range(7)]
    assert_allclose(turns, expected, atol=1e-7)
    assert round(max(turns)) == worst


@pytest.mark.parametrize("code", ORDER)
def test_the_standardised_plane_comes_from_the_correlations_and_ignores_units(code):
    states, units = V4[code], np.array([100, 1, 0.01])
    expected = np.linalg.eigh(np.corrcoef(states.T)).eigenvectors[:, 0] / states.std(axis=0)
    assert degrees(statespace.standardised_normal(states), expected) < 1e-5
    assert degrees(statespace.standardised_normal(states * units) * units, expected) < 1e-5
    assert statespace.standardised_turn(states) == pytest.approx(degrees(expected, normal(states)))


def test_walks_take_the_real_steps_in_independent_orders():
    walks = statespace.random_walks(V4["PL"], 20_000)
    real, steps = np.diff(V4["PL"], axis=0), np.diff(walks, axis=1)
    assert (walks[:, 0] == V4["PL"][0]).all()
    assert abs(np.sort(steps, axis=1) - np.sort(real, axis=0)).max() < 1e-12
    assert_allclose(np.corrcoef(steps.reshape(-1, 3).T), np.eye(3), atol=0.01)


def test_walks_without_drift_take_normal_steps_of_the_real_size():
    steps = np.diff(statespace.random_walks(V4["PL"], 20_000, drift=False), axis=1).reshape(-1, 3)
    assert_allclose(steps.std(axis=0), np.diff(V4["PL"], axis=0).std(axis=0, ddof=1), rtol=0.01)
    assert_allclose(steps.mean(axis=0), 0, atol=0.04)


def test_a_walks_flatness_is_that_of_its_fitted_plane():
    expected = [lsq.fit_plane(walk).explained for walk in statespace.random_walks(V4["CZ"], 20)]
    assert_allclose(statespace.walk_flatness(V4["CZ"], 20), expected, rtol=1e-12)


@pytest.mark.parametrize(
    ("code", "flatness", "chance"),
    [("SK", 0.973, 0.42), ("PL", 0.994, 0.09), ("CZ", 0.977, 0.62), ("HU", 0.992, 0.78)],
)
def test_walks_without_drift_are_often_as_flat(code, flatness, chance):
    assert round(lsq.fit_plane(V4[code]).explained, 3) == flatness
    assert statespace.chance_as_flat(V4[code], drift=False) == pytest.approx(chance, abs=0.015)


def test_the_chance_is_the_share_of_all_orders_of_the_steps():
    path = V4["CZ"][:5]
    orders = [list(itertools.permutations(steps)) for steps in np.diff(path, axis=0).T]
    walks = np.pad(list(itertools.product(*orders)), ((0, 0), (0, 0), (1, 0))).cumsum(axis=2)
    spreads = np.linalg.eigvalsh([np.cov(walk) for walk in walks])
    left_out = spreads[:, 0] / spreads.sum(axis=1)
    exact = np.mean(left_out <= left_out[0] * (1 + 1e-9))
    assert statespace.chance_as_flat(path, 40_000) == pytest.approx(exact, abs=0.007)


@pytest.mark.parametrize(
    ("n", "drift", "scale"), [(20, 0.5, 1), (20, 0, 1), (7, [2, 0, -1], [1e-4, 1, 1e5])]
)
def test_one_in_twenty_independent_walks_looks_flat_whatever_their_drift(n, drift, scale):
    rng = np.random.default_rng(0)
    paths = (scale * rng.normal(drift, 1, (500, n, 3))).cumsum(axis=1)
    chances = np.array([statespace.chance_as_flat(path, 199, rng=rng) for path in paths])
    assert np.mean(chances < 0.05) == pytest.approx(0.05, abs=0.025)
    assert np.mean(chances < 0.5) == pytest.approx(0.5, abs=0.06)


def test_a_plane_is_found_in_700_trending_years():
    rng = np.random.default_rng(0)
    u, v = rng.normal(0.5, 1, (2, 700)).cumsum(axis=1)
    assert statespace.chance_as_flat(np.column_stack([u, v, u - v + rng.normal(size=700)])) == 0


def test_a_real_plane_is_told_from_chance():
    rng = np.random.default_rng(1)
    u, v = rng.normal(size=(2, 20)).cumsum(axis=1)
    states = np.column_stack([u, v, u - v + rng.normal(0, 0.1, 20)])
    assert statespace.chance_as_flat(states, 1000) == 0


def test_sliding_planes_take_years_in_any_order_and_never_span_a_gap():
    us = datasets.load("us_macro")
    years, states = us["year"], us.points(*statespace.VARIABLES)
    rows = np.random.default_rng(0).permutation(np.flatnonzero(years != 1970))
    planes = statespace.sliding_planes(years[rows], states[rows], 7)
    assert list(planes) == [*range(1960, 1964), *range(1971, 2003)]
    for first, plane in planes.items():
        assert degrees(plane.normal, normal(states[first - 1960 :][:7])) < 1e-5


STILL = np.column_stack([V4["SK"][:, :2], np.ones(7)])
STEADY = np.column_stack([V4["SK"][:, :2], 0.1 * np.arange(7)])
FRAME = pd.DataFrame(V4["SK"])
BENT = [[0, 0, 0], [1, 1, 1], [2, 2, 2], [5, 0, 1]]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: statespace.slopes(lsq.fit_line(V4["SK"])), "fit_plane"),
        (lambda: statespace.tilts(V4["SK"]), "fit_plane"),
        (lambda: statespace.leave_one_out(V4["SK"][:3]), "at least 4"),
        (lambda: statespace.leave_one_out(BENT), "Without row 3.*collinear"),
        (lambda: statespace.leave_one_out(np.zeros((1001, 3))), "at most 1000 rows"),
        (lambda: statespace.standardised_normal(STILL), "no standard unit"),
        (lambda: statespace.chance_as_flat(STEADY), "same amount every year"),
        (lambda: statespace.random_walks(V4["SK"], 10**9), "count"),
        (lambda: statespace.random_walks(V4["SK"] * np.nan, 1), "NaN"),
        (lambda: statespace.sliding_planes(range(0, 14, 2), V4["SK"], 3), "consecutive"),
        (lambda: statespace.sliding_planes(FRAME[0].rank()[::-1], FRAME, 3), "different indexes"),
        (lambda: statespace.sliding_planes(range(6), V4["SK"], 3), "length"),
        (lambda: statespace.sliding_planes(range(7), V4["SK"], 2), "width"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, words):
    with pytest.raises(lsq.FitError, match=words):
        call()


@pytest.mark.parametrize("library", [pd, pl])
def test_refitted_planes_keep_their_names_and_match_reordered_columns(library):
    frame = library.DataFrame(dict(zip(statespace.VARIABLES, V4["HU"].T, strict=True)))
    reordered = frame[list(statespace.VARIABLES[::-1])]
    without_1994 = statespace.leave_one_out(frame)[0]
    for plane in (without_1994, statespace.sliding_planes(range(7), frame, 6)[1]):
        assert plane.names == statespace.VARIABLES
        assert_allclose(plane.distance(reordered)[1:], lsq.fit_plane(V4["HU"][1:]).distances)
        assert round(lsq.angle_between(lsq.fit_plane(reordered), plane)) == 63


def test_the_derivations_agree_with_the_numbers():
    plane = lsq.fit_plane(V4["SK"])
    parts = dict(zip(("u_x", "u_y", "u_z"), plane.normal, strict=True))
    assert derive.trade_off().evaluate("a", **parts) == pytest.approx(
        statespace.slopes(plane)[1, 0]
    )
    spreads = {f"lambda_{k + 1}": value**2 for k, value in enumerate(plane.singular_values)}
    assert derive.least_flatness().evaluate("f", **spreads) == pytest.approx(plane.explained)
    changed = {"z": V4["HU"][:, 2], "Delta": -10}
    assert derive.wrong_entry().evaluate("m", **changed) == pytest.approx(16.0714, abs=5e-5)
