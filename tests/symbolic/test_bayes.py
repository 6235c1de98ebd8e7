"""The Bayesian derivations, against numerical answers."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from lsq import iotables
from lsq.symbolic import DerivationError, bayes
from tests.symbolic.book import made


def test_the_mode_is_where_the_product_of_two_bell_curves_peaks():
    a = np.linspace(0, 1, 10_001)
    peak = a[np.argmax(stats.norm.pdf(a, 0.2, 0.02) * stats.norm.pdf(a, 0.3, 0.04))]
    mode = made(bayes.one_cell).evaluate("ahat", m_P=0.2, m_L=0.3, w_P=2500, w_L=625)
    assert mode == pytest.approx(peak)


def test_the_sum_of_squares_is_twice_the_fall_in_log_density():
    z, m, sd = np.array([[0.1, 0.4, 0.3], [0.2, 0.3, 0.35], [0.1, 0.05, 0.2]])
    fall = np.sum(stats.norm.logpdf(m, m, sd) - stats.norm.logpdf(z, m, sd))
    assert made(bayes.posterior_mode).evaluate("E", z=z, m=m, w=sd**-2) == pytest.approx(2 * fall)


def test_the_exact_solution_is_the_numerical_one():
    margins = [100, 200, 50], [40, 60, 25], [0.4, 0.3, 0.5]
    exact, system = bayes.solve_margins(*margins), iotables.constraint_system(*margins)
    assert exact.matrix * exact.particular == exact.target
    assert_allclose(np.array(exact.matrix, float), system.matrix)
    assert_allclose(np.array(exact.basis, float), system.basis)
    start, xi = np.array(exact.particular, float).ravel(), [0.1, 0.2, -0.3, 0.05]
    z = made(bayes.every_solution).evaluate("z", z_0=start, M=system.basis, xi=xi)
    assert_allclose(system.matrix @ z, system.target)


def test_totals_that_disagree_are_refused():
    with pytest.raises(DerivationError, match="add up to 2, but purchases to 1"):
        bayes.solve_margins([1, 1], [1, 1], [0.5, 0.5])
