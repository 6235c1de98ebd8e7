"""Counts, whose variance is their expected value."""

from dataclasses import replace

import numpy as np

from lsq._arithmetic.minimum import Minimum
from lsq._core.errors import FitError
from lsq._curves.model import Observations
from lsq._curves.search import search
from lsq._curves.vertical import Vertical

_MOST_REFITS = 50
_SETTLED = 1e-6  # the relative change in every error bar


def as_counts(data: Observations) -> Observations:
    """Return the data with rough error bars to start from, which are positive at a count of 0."""
    if data.sy is not None or data.sx is not None:
        raise FitError(
            "With counts=True the errors come from the fitted curve; leave out sy and sx.",
            "bad-argument",
        )
    if (least := data.y.min(initial=0)) < 0:
        raise FitError(
            f"y holds {least:g}, but a count cannot be negative; pass the counts before any "
            "background was subtracted.",
            "negative",
        )
    return replace(data, sy=np.sqrt(data.y + 1))


def reweighted(problem: Vertical, found: Minimum) -> tuple[Vertical, Minimum]:
    """Refit until each error bar is the root of its fitted value: Poisson's maximum likelihood.

    Error bars taken from the counts themselves would lower the curve by about one count.
    """
    for _ in range(_MOST_REFITS):
        if not found.converged:
            return problem, found
        model, data, beta = problem.model, problem.data, found.point.beta
        expected = model(data.x, beta)
        if not expected.min() > 0:
            raise FitError(
                f"The curve falls to {expected.min():.3g}, but an expected count is positive; "
                "add up the counts over longer periods, or use a model that stays above 0.",
                "negative",
            )
        if np.abs(np.sqrt(expected) / data.sy - 1).max() < _SETTLED:
            return problem, found
        problem, found = search(model, replace(data, sy=np.sqrt(expected)), beta)
    raise FitError(
        f"The errors of the counts had not settled after {_MOST_REFITS} refits; add up the counts "
        "over longer periods.",
        "no-convergence",
    )
