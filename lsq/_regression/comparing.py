"""The F test of a regression against a larger one that holds it."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from lsq._core.columns import EPS, Floats
from lsq._core.errors import FitError
from lsq._core.printing import listed
from lsq._core.results import Result, Summary
from lsq._inference.distributions import f_tail
from lsq._inference.table import Table, f_test
from lsq._regression.result import Regression

_NESTED = 1e-7  # how far a unit column may lie from a model that holds it, given rounded data


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Comparison(Result):
    """A test of whether the extra terms of the larger of two models could all be 0.

    Attributes
    ----------
    f_value : float
        The fall in the sum of squares for each extra term, over the larger model's residual
        variance. With HC3 errors, it is Wald's statistic over the number of extra terms.
    p_value : float
        The chance of so large an F if the smaller model is true.
    dof : tuple of int
        The number of extra terms, and the larger model's residual degrees of freedom.
    sum_squares : tuple of float
        The residual sums of squares of the smaller and the larger model.
    errors : str
        ``"classical"`` or ``"HC3"``.
    smaller : Regression
        The model with fewer terms.
    larger : Regression
        The model with the extra terms.

    Examples
    --------
    >>> import lsq
    >>> x, y = [1, 2, 3, 4, 5, 6], [1, 3, 8, 17, 24, 37]
    >>> compare_models(lsq.fit_polynomial(x, y, 1), lsq.fit_polynomial(x, y, 2)).dof
    (1, 3)
    """

    f_value: float
    p_value: float
    dof: tuple[int, int]
    sum_squares: tuple[float, float]
    errors: str
    smaller: Regression
    larger: Regression

    def _summary(self) -> Summary:
        fits = {"smaller": self.smaller, "larger": self.larger}
        rows = [(name, (len(fit.names), fit.dof, fit.sum_squares)) for name, fit in fits.items()]
        lines = [f_test(self.f_value, self.dof, self.p_value)]
        extra = [name for name in self.larger.names if name not in self.smaller.names]
        if len(extra) == self.dof[0] <= 12:
            lines.append(f"The larger model adds {listed(extra)}.")
        if self.errors == "HC3":
            lines.append("F is Wald's, from HC3 errors and not from the sums of squares.")
        title = f"Nested models of {self.larger.response}"
        return Table(title, ["terms", "dof", "sum of squares"], rows, {}, lines=lines)


def compare_models(smaller: Regression, larger: Regression) -> Comparison:
    """Test whether a larger regression fits better than chance would make it.

    If either was fitted with ``errors="HC3"``, the test is Wald's, with the larger model's HC3
    covariance. Like any test, it holds for models that were chosen before the data was seen.

    Parameters
    ----------
    smaller, larger : Regression
        In either order. They must be fitted to the same rows, y and weights, and each term of
        one must be a linear combination of the terms of the other, whatever their names.

    Returns
    -------
    Comparison

    Raises
    ------
    FitError
        If the models are not nested in that way, or are the same model (``"not-nested"``).

    Examples
    --------
    >>> import lsq
    >>> x, y = [1, 2, 3, 4, 5, 6], [1, 3, 8, 17, 24, 37]
    >>> test = compare_models(lsq.fit_polynomial(x, y, 1), lsq.fit_polynomial(x, y, 2))
    >>> round(test.f_value, 1), round(test.p_value, 3)
    (39.9, 0.008)
    """
    smaller, larger = sorted(map(_read_model, (smaller, larger)), key=lambda fit: len(fit.names))
    _check_same_data(smaller, larger)
    columns = np.vstack([Q for _, Q in smaller._model.basis()])
    _check_nested(smaller, larger, columns)
    units = smaller._units.response.exponent - larger._units.response.exponent
    robust = smaller._model.robust or larger._model.robust
    f = larger._model.f_value(columns, np.ldexp(smaller._model.residuals, units), robust=robust)
    dof = smaller.dof - larger.dof, larger.dof
    return Comparison(
        f_value=f,
        p_value=f_tail(f, *dof),
        dof=dof,
        sum_squares=(smaller.sum_squares, larger.sum_squares),
        errors="HC3" if robust else "classical",
        smaller=smaller,
        larger=larger,
    )


def _read_model(fit: Any) -> Regression:
    if not (isinstance(fit, Regression) and fit._model.unbiased):
        raise FitError(
            f"The F test compares results of fit_linear, fit_polynomial or fit_formula, not a "
            f"{type(fit).__name__}; for a straight line use fit_linear(x, y), and compare other "
            "fits by cross_validate.",
            "bad-argument",
        )
    return fit


def _agree(a: Floats, b: Floats) -> bool:
    return a.shape == b.shape and bool((abs(a / 2 - b / 2) <= 4 * EPS * abs(a)).all())


def _check_same_data(a: Regression, b: Regression) -> None:
    rows = [set(np.asarray(getattr(fit, "dropped", ())).tolist()) for fit in (a, b)]
    sizes = len(a._model.y), len(b._model.y)
    if _agree(a._observed(), b._observed()):
        if _agree(a._root_weights(), b._root_weights()):
            return
        fault = "have different weights; give both the same"
    elif (odd := sorted(rows[0] ^ rows[1])) and a.response == b.response:
        places = ", ".join(map(str, odd[:8])) + " and more" * (len(odd) > 8)
        fault = (
            f"use different rows ({sizes[0]} and {sizes[1]}), since missing values dropped some "
            f"from only one (positions {places}); drop the incomplete rows before fitting either"
        )
    elif sizes[0] != sizes[1]:
        fault = f"use different rows ({sizes[0]} and {sizes[1]}); fit both to the same"
    else:
        fault = (
            f"explain different values ({a.response} and {b.response}); fit both to the same "
            "response, with the rows in the same order"
        )
    raise FitError(f"The models are not nested: they {fault}.", "not-nested")


def _check_nested(smaller: Regression, larger: Regression, columns: Floats) -> None:
    """``columns`` is the smaller model's Q, whose first j columns span its first j terms."""
    outside = np.flatnonzero(larger._model.distances(columns) > _NESTED)
    if len(outside):
        raise FitError(
            f"The models are not nested: the term {smaller.names[outside[0]]} of one is not a "
            "combination of the terms of the other; add it there, or compare them by "
            "cross_validate.",
            "not-nested",
        )
    if len(smaller.names) == len(larger.names):
        raise FitError(
            "The two models are the same, so there is nothing to test; add a term to one.",
            "not-nested",
        )
