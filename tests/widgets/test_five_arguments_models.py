"""The sums behind the figures of the five arguments, against the package and NumPy."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import lsq

DIMENSIONS, EYE_TEST, OBLIQUE, ROUND_TRIP, SWAP = (
    f"lsq/widgets/{kind}/model.ts"
    for kind in ("dimensions", "eye_test", "oblique", "round_trip", "swap")
)
UPRIGHT = [(2, 0), (2, 1), (2, 5)]
SQUARE = [(0, 0), (1, 0), (1, 1), (0, 1)]


@pytest.fixture(params=range(4))
def rng(request):
    return np.random.default_rng(request.param)


@pytest.fixture
def points(rng):
    return rng.normal(size=(9, 2)) @ rng.normal(size=(2, 2)) + rng.normal(size=2)


def heading(degrees):
    return np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])


def assert_on(line, points):
    across = np.array(line["direction"]) @ [[0, 1], [-1, 0]]
    assert np.linalg.norm(across) == pytest.approx(1)
    assert_allclose((np.array(points) - line["point"]) @ across, 0, atol=1e-9)


def two_points(fit):
    return np.array([fit.point, np.add(fit.point, fit.direction)])


@pytest.mark.parametrize("lift", [0, 35])
def test_the_closest_point_line_and_plane_are_pythons(js, rng, lift):
    cloud = rng.normal(size=(12, 3)) @ rng.normal(size=(3, 3)) + 5
    code = "(m, p, lift) => [0, 1, 2].map((dim) => m.closestFlat(m.lifted(p, lift), dim))"
    lowered = cloud * (1, 1, lift / 100)
    for dim, flat in enumerate(js(DIMENSIONS, code, cloud, lift)):
        fit = lsq.fit_flat(lowered, dim)
        assert_allclose(flat["residuals"], np.stack([lowered, fit.project(lowered)], 1), atol=1e-9)
        assert_allclose(flat["sums"], fit.singular_values**2, atol=1e-9)
        assert flat["sumSquares"] == pytest.approx(fit.sum_squares, abs=1e-9)


def test_a_line_drawn_by_eye_is_judged_by_its_acute_angle_to_each_fit(js, rng, points):
    angles = rng.uniform(-180, 180, 20)
    gaps = js(EYE_TEST, "(m, p, angles) => angles.map((a) => m.gaps(p, a))", points, angles)
    directions = [fit(*points.T).direction for fit in (lsq.fit_ols, lsq.fit_orthogonal)]
    ols, orthogonal = np.degrees(np.arccos(np.abs(directions @ heading(angles))))
    assert_allclose(gaps, np.column_stack([ols, orthogonal]), atol=1e-8)
    assert js(EYE_TEST, "(m, gaps) => m.orthogonalWins(gaps)", gaps) == sum(orthogonal < ols)


def test_there_is_no_gap_to_a_line_that_does_not_exist(js):
    assert js(EYE_TEST, "(m, p) => m.gaps(p, 60)", UPRIGHT) == [None, pytest.approx(30)]


def on_paper(js, points, turn, between):
    code = """(m, points, ...angles) =>
        [m.olsOn, m.orthogonalOn, m.naiveOn].map((fit) => fit(m.paperOf(...angles), points))"""
    return js(OBLIQUE, code, points, turn, between)


def test_only_the_orthogonal_line_is_the_same_on_any_graph_paper(js, rng, points):
    turn, between = rng.uniform(-90, 90), rng.uniform(45, 135)
    axes = np.array([heading(turn), heading(turn + between)])
    u, v = (points @ np.linalg.inv(axes)).T
    ols, orthogonal, naive = on_paper(js, points, turn, between)
    for found, fit, to_page in [
        (ols, lsq.fit_ols(u, v), axes),
        (orthogonal, lsq.fit_orthogonal(*points.T), np.eye(2)),
        (naive, lsq.fit_orthogonal(u, v), axes),
    ]:
        assert_on(found["line"], two_points(fit) @ to_page)
        assert found["sum"] == pytest.approx(fit.sum_squares)
    feet = points - np.outer(lsq.fit_ols(u, v).residuals, axes[1])
    assert_allclose(ols["residuals"], np.stack([points, feet], 1), atol=1e-9)
    sides = np.ptp(ols["squares"] @ np.linalg.inv(axes), axis=1)
    assert_allclose(sides.prod(axis=1), lsq.fit_ols(u, v).residuals ** 2, atol=1e-9)


def test_graph_paper_gives_no_line_where_python_has_none(js):
    assert [fit is None for fit in on_paper(js, UPRIGHT, 0, 90)] == [True, False, False]
    assert [fit is None for fit in on_paper(js, SQUARE, 0, 90)] == [False, True, True]


def test_the_principal_turns_are_the_long_and_short_axes(js, points):
    turns = np.array(js(OBLIQUE, "(m, points) => m.principalTurns(points)", points))
    axes = np.linalg.svd(points - points.mean(axis=0))[2]
    assert_allclose(np.abs(axes @ heading(turns)), np.eye(2), atol=1e-9)
    assert np.abs(turns).max() <= 90


def test_each_round_trip_shrinks_by_r_squared_unless_it_keeps_to_one_line(js, points):
    def stops(*methods):
        fits = [method(*points.T) for method in methods]
        lines = [{"point": fit.point, "direction": fit.direction} for fit in fits]
        path = np.array(js(ROUND_TRIP, "(m, lines) => m.journey([7, 0], lines, 5)", lines))
        assert_on(lines[0], path[1::2])
        return path[::2, 0]

    mean, r = points[:, 0].mean(), np.corrcoef(points.T)[0, 1]
    shrunk = mean + (7 - mean) * r ** (2 * np.arange(6))
    assert_allclose(stops(lsq.fit_ols, lsq.fit_conjugate), shrunk)
    assert_allclose(stops(lsq.fit_orthogonal, lsq.fit_orthogonal), [7] * 6)


def test_swapping_turns_y_on_x_into_x_on_y_and_leaves_the_orthogonal_line(js, points):
    lines = js(SWAP, "(m, p) => [...m.fitted(p), ...m.fittedSwapped(p)]", points)
    methods = [lsq.fit_ols, lsq.fit_orthogonal, lsq.fit_conjugate, lsq.fit_orthogonal]
    for line, method in zip(lines, methods, strict=True):
        assert_on(line, two_points(method(*points.T)))


def test_upright_points_have_a_least_squares_line_only_after_the_swap(js):
    before, after = js(SWAP, "(m, p) => [m.fitted(p)[0], m.fittedSwapped(p)[0]]", UPRIGHT)
    assert before is None
    assert_on(after, UPRIGHT)


@pytest.mark.parametrize("flip", [0, 30, 50, 100])
def test_a_turning_page_is_seen_as_a_half_turn_about_its_diagonal(js, flip):
    ends = np.random.default_rng(flip).uniform(0, 10, (2, 2))
    line = {"point": ends[0], "direction": (ends[1] - ends[0]) / np.linalg.norm(ends[1] - ends[0])}
    code = "(m, ends, line, k) => [ends.map((p) => m.flipped(p, k)), m.flippedLine(line, k)]"
    seen, turned = js(SWAP, code, ends, line, flip)
    axes = np.array([heading(45), heading(135)])
    assert_allclose(seen, ends @ axes.T * (1, np.cos(np.pi * flip / 100)) @ axes)
    assert_on(turned, seen)


def test_the_blades_are_the_two_least_squares_lines_with_the_orthogonal_one_between(js, points):
    sums = js("lsq/widgets/_web/math/fit.ts", "(m, points) => m.moments(points)", points)
    for hinge, *tips in np.array(js(SWAP, "(m, sums) => m.blades(sums)", sums)):
        edges = tips - hinge
        assert_allclose(hinge, points.mean(axis=0))
        slopes = [fit(*points.T).slope for fit in (lsq.fit_ols, lsq.fit_conjugate)]
        assert_allclose(edges[:, 1] / edges[:, 0], slopes)
        assert np.linalg.solve(edges.T, lsq.fit_orthogonal(*points.T).direction).prod() > 0
