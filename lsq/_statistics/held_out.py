"""Predict some rows from a fit to others."""

import inspect
from collections.abc import Callable
from typing import Any

import numpy as np

from lsq._core.columns import Floats
from lsq._core.errors import FitError
from lsq._core.inputs import read_column
from lsq._formulas.fits import fit_formula
from lsq._formulas.result import FormulaFit
from lsq._lines.result import LineFit
from lsq._regression.fits import fit_linear, fit_polynomial
from lsq._regression.result import Regression
from lsq._regression.ridge import fit_ridge
from lsq._statistics.arguments import Arguments, Rows, take


class HeldOut:
    """A fit and its data. ``y``, ``weights`` and ``residuals`` belong to the ``usable`` rows.

    Those are all the rows but any of weight zero, or that a formula dropped as incomplete.
    """

    def __init__(
        self, fit: Callable[..., Any], data: tuple[Any, ...], options: dict[str, Any]
    ) -> None:
        self._fit, self.whole = fit, fit(*data, **options)
        given = inspect.signature(fit).bind(*data, **options)  # in the order of its parameters
        self.arguments = Arguments(fit, given.args, given.kwargs)
        tables, self._formula = (
            list(self.arguments.tables.values()),
            isinstance(self.whole, FormulaFit),
        )
        if not hasattr(self.whole, "predict") or len(tables) < 2 - self._formula:
            raise FitError(
                "Cross-validation needs a fit that takes x and then y, or a formula and its data, "
                "and whose result can predict y; pass such a fit, followed by its arguments.",
                "bad-argument",
            )
        self._x = tables[0]
        self.usable, self.weights = np.arange(self.arguments.n), np.ones(self.arguments.n)
        if isinstance(self.whole, Regression):
            self.usable = self.whole._rows()[self.whole._used]
            self.weights = self.whole._model.root**2
        if self._formula:
            self.y = self.whole._observed()
        else:
            self.y = read_column(tables[1], "y").floats()[self.usable]
        self._check_response(self.whole, np.arange(len(self.y)))
        self.residuals = self.y - self._predict(self.whole, self.usable)

    def _predict(self, result: Any, rows: Rows) -> Floats:
        return np.reshape(result.predict(take(self._x, rows)), len(rows))

    def _check_response(self, result: Any, rows: Rows) -> None:
        """Refuse a fit that predicts something other than y, such as its logarithm."""
        if isinstance(result, Regression):
            fitted_to = result._observed()
        elif isinstance(result, LineFit) and result is self.whole:
            fitted_to = np.asarray(result._points().y)[: len(self.y)]
        else:
            return
        y = self.y[rows]
        if y.shape == fitted_to.shape and abs(fitted_to - y).max() > 1e-9 * abs(y).max():
            raise FitError(
                "The fit changes y before it fits it, so its predictions cannot be compared with "
                "y; transform y first, and pass the result.",
                "bad-argument",
            )

    def refit(self, training: Rows, held: Rows) -> Floats:
        """Return the residuals of some usable rows from a fit to others."""
        result = self.arguments.fit(self.usable[training])
        self._check_response(result, training)
        residuals: Floats = self.y[held] - self._predict(result, self.usable[held])
        return residuals

    def without_refitting(self) -> Floats:
        """Return the residual of each row if it alone is left out, or NaN where it takes a refit.

        For least squares on fixed columns it is e / (1 − leverage), unless that loses digits.
        """
        fixed = self._fit in (fit_linear, fit_polynomial, fit_ridge)
        fixed |= self._fit is fit_formula and self.whole._recipe.is_fixed
        if not fixed or getattr(self.whole, "standardised", False):
            return np.full(len(self.y), np.nan)
        room = 1 - self.whole._model.leverage
        residuals = self.whole.residuals[self.whole._used]
        return np.asarray(residuals / np.where(room > 1e-3, room, np.nan), dtype=float)
