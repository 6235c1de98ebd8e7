"""Curves fitted to counts, whose errors are known."""

import numpy as np
import pytest

import lsq


def level(x, height):
    return height + 0 * x


@pytest.mark.parametrize("counts", [[99, 100, 101, 100], [0, 3, 1, 0, 2], [60, 140, 75, 125]])
def test_a_constant_rate_is_the_mean_and_its_error_is_never_below_poissons(counts):
    n, mean = len(counts), np.mean(counts)
    variance = max(mean, np.var(counts, ddof=1))
    fit = lsq.fit_curve(level, range(n), counts, [1], counts=True)
    assert [*fit.coefficients, *fit.stderr] == pytest.approx([mean, np.sqrt(variance / n)])
    assert fit.mswd == pytest.approx(np.var(counts, ddof=1) / mean)
    band, new = fit.confidence_interval([0]), fit.prediction_interval([0], weights=[1 / mean])
    assert np.ptp(new) / np.ptp(band) == pytest.approx(np.sqrt(n + 1))


@pytest.mark.parametrize(
    ("y", "options", "cause"),
    [
        ([3, -1, 2], {}, "negative"),
        ([0, 0, 0], {}, "negative"),
        ([3, 1, 2], {"sy": 1}, "bad-argument"),
        ([3, 1, 2], {"sx": 1}, "bad-argument"),
    ],
)
def test_what_cannot_be_counts_is_refused(y, options, cause):
    with pytest.raises(lsq.FitError) as error:
        lsq.fit_curve(level, [1, 2, 3], y, [1], counts=True, **options)
    assert error.value.cause == cause
