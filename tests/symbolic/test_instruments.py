"""The results on two instruments, against numerical answers."""

import numpy as np
import pytest
from scipy.linalg import hadamard

import lsq
from lsq.symbolic import instruments
from tests.symbolic.book import made


def test_the_touching_ellipses_add_up_to_yorks_chi_squared():
    x, y = np.arange(10.0, 60, 10), np.array([21.2, 39.1, 61.9, 79.3, 101.4])
    fit, d = lsq.fit_york(x, y, 1, 2, 0.95), made(instruments.touching_ellipse)
    steps = -(y - fit.predict(x)) / (2 * np.sqrt(1 - 0.95**2))
    sizes = [
        d.evaluate("z", a=fit.slope, sigma_x=1, sigma_y=2, rho=0.95, u_1=0, u_2=u) for u in steps
    ]
    assert np.sum(np.square(sizes)) == pytest.approx(fit.chi2)


def test_the_correlation_is_that_of_real_ratios_with_small_errors():
    f, q, c = hadamard(4)[1:] * [[1e-4], [1e-4], [3e-4]]
    rho = made(instruments.shared_denominator).evaluate("rho", f=f, q=q, c=c)
    assert rho == pytest.approx(np.corrcoef((1 + f) / (1 + c), (1 + q) / (1 + c))[0, 1], rel=1e-3)
