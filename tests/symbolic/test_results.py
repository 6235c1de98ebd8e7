"""Each derivation's final formula, evaluated on data, against a numerical answer."""

import numpy as np
import pytest
import sympy as sp
from scipy import optimize, stats

import lsq
from lsq.symbolic import (
    correlation,
    deming,
    describing,
    history,
    influence,
    invariance,
    line,
    matrix,
    orthogonal,
    space,
)
from tests.symbolic.book import made

approx = pytest.approx
RNG = np.random.default_rng(1805)
x = RNG.normal(3, 2, 9).round(2)
y = (1 + 0.8 * x + RNG.normal(0, 1, 9)).round(2)
w = RNG.uniform(1, 3, 9).round(2)
X = np.column_stack([np.ones(9), x, w])
XY = {"x": x, "y": y}
OLS = stats.linregress(x, y)
ORTHOGONAL = lsq.fit_orthogonal(x, y)
ANGLE = np.arctan(ORTHOGONAL.slope)
POINTS = np.column_stack([x, y, w])
CENTRED = POINTS - POINTS.mean(axis=0)
SPREADS = np.linalg.svd(CENTRED[:, :2], compute_uv=False) ** 2
RESIDUALS = y - OLS.slope * x - OLS.intercept
BETA, (SUM_SQUARES,), *_ = np.linalg.lstsq(X, y)
FOURTH = {**XY, "x_k": x[3], "y_k": y[3]}
LEVERAGES = (np.linalg.qr(X[:, :2]).Q ** 2).sum(axis=1)

RESULTS = [
    (describing.deviations_sum_to_zero, "xbar", XY, x.mean()),
    (describing.mean_minimises_squares, "m", XY, x.mean()),
    (describing.weighted_mean, "m", {"x": x, "w": w}, np.average(x, weights=w)),
    (describing.huygens, "s^2", XY, x.var()),
    (describing.covariance_shortcut, "s_xy", XY, np.cov(x, y, ddof=0)[0, 1]),
    (line.partial_derivatives, "partial(E, a)", {**XY, "a": 1, "b": 2}, -2 * x @ (y - x - 2)),
    (line.normal_equations, "E", {**XY, "a": OLS.slope, "b": OLS.intercept}, RESIDUALS @ RESIDUALS),
    (line.slope_and_intercept, "a", XY, lsq.fit_ols(x, y).slope),
    (line.slope_and_intercept, "b", XY, OLS.intercept),
    (line.slope_formulas, "a", XY, OLS.slope),
    (line.centred_coordinates, "a", XY, OLS.slope),
    (line.hessian, "D", XY, np.linalg.det(2 * X[:, :2].T @ X[:, :2])),
    (correlation.conjugate_line, "a'", XY, stats.linregress(y, x).slope),
    (correlation.conjugate_line, "b'", XY, stats.linregress(y, x).intercept),
    (correlation.product_of_slopes, "a a'", XY, OLS.rvalue**2),
    (correlation.minimum_sum, "E_min", XY, lsq.fit_ols(x, y).sum_squares),
    (correlation.cauchy_schwarz, "r", XY, OLS.rvalue),
    (correlation.cosine, "c", XY, OLS.rvalue),
    (correlation.standard_units, "A", XY, np.polyfit(stats.zscore(x), stats.zscore(y), 1)[0]),
    (matrix.expansion, "E", {"X": X, "y": y, "beta": BETA}, SUM_SQUARES),
    (matrix.gradient, "grad(E, beta)", {"X": X, "y": y, "beta": BETA}, np.zeros(3)),
    (matrix.normal_equations, "beta", {"X": X, "y": y}, BETA),
    (matrix.normal_equations, "beta", {"X": X, "y": y}, lsq.fit_linear(X[:, 1:], y).coefficients),
    (matrix.positive_definite_hessian, "M", {"X": X}, 2 * X.T @ X),
    (matrix.projection, "yhat", {"X": X, "y": y}, X @ BETA),
    (matrix.projection, "I - H", {"X": X}, np.eye(9) - X @ np.linalg.pinv(X)),
    (matrix.unbiasedness, "expect(betahat)", {"X": X, "beta": BETA}, BETA),
    (
        matrix.covariance,
        "cov(betahat)",
        {"X": X, "sigma": np.sqrt(SUM_SQUARES / 6)},
        lsq.fit_linear(X[:, 1:], y).covariance,
    ),
    (matrix.residual_variance, "expect(e^T e)", {"X": X, "sigma": 2}, 6 * 4),
    (influence.slope_weights, "sum(c_i y_i)", XY, OLS.slope),
    (influence.leverage, "h_k", FOURTH, LEVERAGES[3]),
    (
        influence.leaving_out,
        "(x_k - xbar) e_k/(S_xx (1 - h_k))",
        FOURTH,
        OLS.slope - np.polyfit(np.delete(x, 3), np.delete(y, 3), 1)[0],
    ),
    (influence.total_leverage, "h_i", {"x": x, "x_i": x[0]}, LEVERAGES[0]),
    (history.legendre_rule, "a", XY, OLS.slope),
    (
        history.gauss_likelihood,
        "log(L)",
        {**XY, "a": 1, "b": 2, "sigma": 1.5},
        stats.norm.logpdf(y, x + 2, 1.5).sum(),
    ),
    (orthogonal.distance_to_line, "y_i", {"t_i": 2, "d_i": 3, "theta": np.arctan(3 / 4)}, 3.6),
    (orthogonal.centroid, "F", {**XY, "theta": ANGLE}, SPREADS[1]),
    (orthogonal.sum_by_angle, "F", {**XY, "theta": ANGLE}, ORTHOGONAL.sum_squares),
    (orthogonal.best_angle, "S_xy/K", XY, np.tan(2 * ANGLE)),
    (orthogonal.best_angle, "F", {**XY, "theta": ANGLE}, SPREADS[1]),
    (orthogonal.two_roots, "a_1", XY, ORTHOGONAL.slope),
    (orthogonal.two_roots, "a_1", {"x": x, "y": -y}, -ORTHOGONAL.slope),
    (orthogonal.two_roots, "F(a_2)", XY, SPREADS[0]),
    (orthogonal.best_and_worst, "M - sqrt(K^2 + S_xy^2)", XY, SPREADS[1]),
    (orthogonal.best_and_worst, "F", {**XY, "theta": ANGLE + np.pi / 2}, SPREADS[0]),
    (
        orthogonal.eigenvectors,
        "S_xx v_1 + S_xy v_2",
        {**XY, "phi": ANGLE},
        SPREADS[0] * np.cos(ANGLE),
    ),
    (
        orthogonal.eigenvectors,
        "S_yy v_1 - S_xy v_2",
        {**XY, "phi": ANGLE},
        SPREADS[1] * np.cos(ANGLE),
    ),
    (invariance.rotation, "d'_i", {"x_i": 0, "y_i": 2, "theta": 0, "psi": 1}, 2),
    (invariance.oblique_metric, "D(pi/3)", {"g": 1, "h": -1}, 1),
    (invariance.swap, "a'", XY, lsq.fit_orthogonal(y, x).slope),
    (invariance.between_the_scissors, "F", {**XY, "a": ORTHOGONAL.slope}, SPREADS[1]),
    (invariance.between_the_scissors, "a S_xx - S_xy - a F", {**XY, "a": ORTHOGONAL.slope}, 0),
    (invariance.least_squares_units, "A", {**XY, "c": 100}, np.polyfit(x, 100 * y, 1)[0]),
    (deming.slope, "a_1", {**XY, "delta": 4}, lsq.fit_deming(x, y, variance_ratio=4).slope),
    (deming.slope, "a_1", {**XY, "delta": 4}, 2 * lsq.fit_orthogonal(x, y / 2).slope),
    (deming.limits, "a", {**XY, "delta": 4}, lsq.fit_deming(x, y, variance_ratio=4).slope),
    (deming.limits, "limit(a, delta, oo)", XY, OLS.slope),
    (deming.limits, "limit(a, delta, 0)", XY, lsq.fit_conjugate(x, y).slope),
    (space.distance_to_line, "D(t_0)", {"q": [1, 2, 3], "v": [0.6, 0, 0.8]}, 5),
    (space.distance_to_plane, "f", {"q": [1, 2, 3], "u": [0, 1, 0]}, [1, 0, 3]),
]


@pytest.mark.parametrize(("derive", "formula", "values", "expected"), RESULTS)
def test_a_final_formula_agrees_with_the_numerical_answer(derive, formula, values, expected):
    assert made(derive).evaluate(formula, **values) == approx(expected, rel=1e-9, abs=1e-9)


def test_results_are_sympy_expressions():
    assert str(made(line.slope_and_intercept)["a"]) == "S_xy/S_xx"
    assert isinstance(made(matrix.normal_equations)["beta"], sp.MatrixExpr)


def test_a_weighted_fit_varies_more_than_least_squares_by_the_derived_excess():
    rival = np.linalg.pinv(X * w[:, None]) * w
    excess = rival @ rival.T - np.linalg.inv(X.T @ X)
    assert made(matrix.gauss_markov).evaluate("G", X=X, C=rival, sigma=1) == approx(excess)
    assert np.linalg.eigvalsh(excess).min() > 0


def test_eigenvalues_give_the_sums_of_squared_distances_in_space():
    sums, axes = np.linalg.eigh(CENTRED.T @ CENTRED)
    unit = np.array([2, 1, 2]) / 3
    values = {f"lambda_{3 - k}": value for k, value in enumerate(sums)}
    values |= {f"{v}_{3 - k}": part for v in "uv" for k, part in enumerate(unit @ axes)}
    assert made(space.best_line).evaluate("F", **values) == approx(
        (np.cross(CENTRED, unit) ** 2).sum()
    )
    assert made(space.best_plane).evaluate("W", **values) == approx(((CENTRED @ unit) ** 2).sum())


def test_turning_and_squeezing_the_cloud_gives_numpys_singular_vectors():
    U, sigma, Vt = np.linalg.svd(CENTRED, full_matrices=False)
    found = made(orthogonal.singular_values).evaluate("U", Q=CENTRED, V=Vt.T, D=np.diag(sigma))
    assert found == approx(U)


def test_the_sum_in_new_units_is_that_of_the_rescaled_fit():
    fit = lsq.fit_orthogonal(x, 5 * y)
    values = {**XY, "c": 5, "a": fit.slope / 5, "b": fit.intercept / 5}
    assert made(invariance.orthogonal_units).evaluate("G", **values) == approx(fit.sum_squares)
    assert fit.slope / 5 != approx(ORTHOGONAL.slope, rel=0.01)


def test_demings_cost_is_the_least_over_the_line():
    least = optimize.minimize_scalar(lambda t: (t - 2) ** 2 + (1.5 * t - 1 - 7) ** 2 / 4).fun
    cost = made(deming.criterion).evaluate("D_i(g_i)", x_i=2, y_i=7, a=1.5, b=-1, delta=4)
    assert cost == approx(least)


@pytest.mark.parametrize("delta", [1, 4, 9])
def test_demings_line_is_too_steep_or_too_flat_unless_its_ratio_is_the_true_one(delta):
    t, eta, epsilon = np.array([[-2, -2, 2, 2], [1, -1, 1, -1], [2, -2, -2, 2]])
    at_truth = made(deming.right_ratio).evaluate(
        "Q(beta_1)", t=t, eta=eta, epsilon=epsilon, beta_1=3, delta=delta
    )
    fitted = lsq.fit_deming(t + eta, 3 * t + 1 + epsilon, variance_ratio=delta).slope
    assert np.sign(at_truth) == np.sign(round(3 - fitted, 9)) == np.sign(delta - 4)


def test_unrelated_errors_shrink_the_fitted_slope_by_the_derived_factor():
    t, eta, epsilon = np.array([[-2, -2, 2, 2], [1, -1, 1, -1], [1, -1, -1, 1]])
    shrunk = made(deming.attenuation).evaluate(
        "S_tt/(S_tt + S_etaeta) beta_1", t=t, eta=eta, beta_1=3
    )
    assert shrunk == approx(np.polyfit(t + eta, 3 * t + 1 + epsilon, 1)[0])
