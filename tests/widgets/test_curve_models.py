"""The sums behind the figures of "Fitting a curve", against SciPy and the package."""

import numpy as np
import pytest
from scipy.optimize import least_squares
from scipy.special import boxcox

import lsq
from lsq.curves import saturation
from lsq.widgets._topics.enzyme import treated
from lsq.widgets.race import RaceFigure, rules
from lsq.widgets.tangent import TangentFigure
from lsq.widgets.touching import POINTS

X, Y = treated().T


@pytest.mark.parametrize("power", [1, 0.5, 0, -0.4, -1])
def test_the_fit_on_bent_axes_is_scipys(js, power):
    def residuals(beta, y):
        return boxcox(y / 100, power) - boxcox(saturation(X, *beta) / 100, power)

    for y in np.random.default_rng(0).normal(Y, 15, (5, 12)).clip(40, 235):
        found = js("lsq/widgets/straighten/model.ts", "(m, ...a) => m.fitBent(...a)", X, y, power)
        best = least_squares(residuals, [200, 0.05], x_scale="jac", ftol=1e-14, args=(y,)).x
        assert found == pytest.approx(best, rel=1e-5)


@pytest.mark.parametrize("subject", ["enzyme", "wave"])
def test_the_parabolas_bottom_is_the_regression_of_the_residuals_on_the_derivative(js, subject):
    figure = TangentFigure(subject)
    x, y = np.transpose(figure.points)

    def f(b):
        return 3 * np.sin(2 * np.pi * x / b) if subject == "wave" else 213 * x / (b + x)

    for b in np.linspace(*figure.limits, 7):
        (step,), (E,), *_ = np.linalg.lstsq(f(b + 1e-20j).imag[:, None] / 1e-20, y - f(b))
        call = "(m, ...a) => m.parabolaAt(...a).bottom"
        found = js("lsq/widgets/tangent/model.ts", call, subject, figure.points, b)
        assert found == pytest.approx([b + step, E])


@pytest.mark.parametrize("units", ["map", "raw"])
@pytest.mark.parametrize("method", rules.METHODS)
def test_each_search_takes_pythons_steps(js, method, units):
    state = RaceFigure(units=units).snapshot()["state"]
    for start in np.random.default_rng(1).uniform([5, 0], [395, 0.495], (12, 2)):
        call = "(m, ...a) => m.run(...a)"
        found = js("lsq/widgets/race/model.ts", call, method, state | {"start": start})
        path, arrived = rules.run(method, start, rules.SIDES if units == "map" else (1, 1))
        # A lost search is chaotic, so only its first steps can be compared.
        compared = slice(None if arrived else 3)
        np.testing.assert_allclose(found["path"][compared], path[compared], rtol=1e-3, atol=1e-5)
        assert (found["fate"] == "arrived") == arrived


@pytest.mark.parametrize("level", [2000, 30000, 140000])
def test_a_contour_keeps_to_its_level(js, level):
    call = "(m, ...a) => m.contours(...a).flat()"
    V, K = np.transpose(js("lsq/widgets/race/model.ts", call, treated(), level, [-0.3, 0.7]))
    E = np.sum((Y[:, None] - saturation(X[:, None], V, K)) ** 2, axis=0)
    assert E[(K > -0.299) & (K < 0.699)] == pytest.approx(level, rel=1e-3)


def decay(x, log_size, k):
    return np.exp(log_size - k * x)


def test_dragged_points_give_pythons_two_curves(js):
    for moves in np.random.default_rng(2).normal(0, 0.6, (8, 7, 2)):
        points = (POINTS + moves).clip(0.1, 10)
        found = js("lsq/widgets/touching/model.ts", "(m, points) => m.fits(points)", points)
        for beta, errors in zip(found, [{}, {"sx": 1, "sy": 1}], strict=True):
            fit = lsq.fit_curve(decay, *points.T, [2.3, 0.4], **errors)
            assert beta == pytest.approx(fit.coefficients, abs=2e-4)


def test_the_vertical_fit_of_scattered_points_is_in_the_lowest_valley(js):
    x, y = np.transpose([*POINTS[2:], (7.5, 2.1), (9.5, 9)])
    rising = lsq.fit_curve(decay, x, y, [-20, -2.4])
    assert rising.sum_squares < lsq.fit_curve(decay, x, y, [1, 0]).sum_squares - 1
    found, _ = js("lsq/widgets/touching/model.ts", "(m, p) => m.fits(p)", np.c_[x, y])
    assert found == pytest.approx(rising.coefficients, rel=1e-3)


@pytest.mark.parametrize(("i", "place"), [(3, (4, 7.9)), (5, (5.9, 9)), (3, (7.6, 9))])
def test_the_orthogonal_fit_stands_upright_when_that_is_nearest(js, i, place):
    points = np.array(POINTS)
    points[i] = place
    x, y = points.T
    # The steepest curve comes down the line x = c, and runs off along the x axis.
    c = np.linspace(0, 10, 10_001)[:, None]
    least = np.sum(np.minimum(x - c, y) ** 2, axis=1).min()
    call = "(m, p, b = m.fits(p)[1]) => [m.isUpright(b), m.sumOf(p, b, m.nearest)]"
    found = js("lsq/widgets/touching/model.ts", call, points)
    assert found == [True, pytest.approx(least, abs=1e-3)]


def test_no_place_on_a_steep_or_level_curve_is_nearer_than_the_nearest(js):
    points = np.random.default_rng(3).uniform(0.1, 10, (40, 2))
    t = np.linspace(-10, 20, 30_001)
    for log_a, k in [(2.3, 0.4), (12, 3), (-6, -1.5), (1, 0)]:
        call = "(m, points, beta) => points.map((p) => m.nearest(p, beta))"
        feet = np.array(js("lsq/widgets/touching/model.ts", call, points, [log_a, k]))
        least = [np.hypot(t - x, np.exp(log_a - k * t) - y).min() for x, y in points]
        assert feet[:, 1] == pytest.approx(np.exp(log_a - k * feet[:, 0]))
        assert np.all(np.hypot(*(feet - points).T) <= np.add(least, 1e-9))


def test_a_column_of_points_has_no_curve(js):
    points = [(3, y) for y in range(1, 8)]
    assert js("lsq/widgets/touching/model.ts", "(m, p) => m.fits(p)", points) == [None, None]
