"""The derivations on overfitting, against fits to numbers."""

import numpy as np
import pytest

import lsq
from lsq.symbolic import overfitting
from tests.symbolic.book import made


def test_the_supposition_behind_the_shortcut_holds_for_real_fits():
    x, y = np.random.default_rng(0).normal(size=(2, 9))
    fit = lsq.fit_polynomial(x, y, 3)
    for k in range(9):
        without = np.polyval(np.polyfit(np.delete(x, k), np.delete(y, k), 3), x[k])
        assert without == pytest.approx(fit.fitted[k] - fit.leverage[k] * (y[k] - without))


def test_the_mean_squared_error_of_a_ridge_slope_is_that_of_its_weights():
    x, beta, sigma, penalty = np.array([1.0, 2, 4, 7]), 0.7, 1.5, 3
    weights = np.array([lsq.fit_ridge(x, y, penalty).coefficients[1] for y in np.eye(4)])
    expected = (weights @ (beta * x) - beta) ** 2 + sigma**2 * weights @ weights
    values = {"x": x, "beta": beta, "sigma": sigma, "alpha": penalty}
    assert made(overfitting.shrinkage).evaluate("M", **values) == pytest.approx(expected)
