"""The result of fitting a curve, y = f(x, β) + ε."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from lsq._arithmetic.blocked_qr import length
from lsq._core.columns import Column, Floats
from lsq._core.errors import FitError
from lsq._core.printing import misfit, number
from lsq._core.results import Summary
from lsq._core.text import plain_text
from lsq._curves.common import formula
from lsq._curves.differences import along, difference
from lsq._curves.model import Function, Model, Observations, arrange, not_rowwise
from lsq._drawing.description import Curve, Drawing, Points, Residuals
from lsq._drawing.drawable import Diagnosable
from lsq._drawing.marks import fitted_curve, observed_against_fitted
from lsq._inference.distributions import chi_squared_tail
from lsq._inference.estimates import Predictor


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CurveFit(Predictor, Diagnosable):
    """A fitted curve. Its standard errors and intervals treat the model as linear near the fit.

    Attributes
    ----------
    model : callable
        The function that was fitted, so that ``model(x, *coefficients)`` is the curve.
    names : tuple of str
        The name of each coefficient, from the model's signature.
    response : str
        The name of y.
    start : ndarray, shape (p,)
        The starting values, whether given or found.
    steps : int
        How many steps led to the minimum.
    coefficients : ndarray, shape (p,)
        β, in the model's order.
    stderr : ndarray, shape (p,)
        The standard errors, scaled by the residuals, so that only the ratios of the error bars
        matter. For counts they are scaled only upwards.
    stderr_known_sigma : ndarray, shape (p,)
        The standard errors if the error bars are exact. NaN without ``sy``.
    stderr_kind : str
        How ``stderr`` was found.
    covariance : ndarray, shape (p, p)
        The covariance of the coefficients, with the squares of ``stderr`` on its diagonal.
    fitted : ndarray, shape (n,)
        The curve's height for each row: at its x, or with ``sx`` at its nearest point.
    residuals : ndarray, shape (n,)
        y − fitted, unweighted. With ``sx``, the distance to the nearest point in units of the
        error bars, positive above the curve.
    sum_squares : float
        The sum that was made least, weighted by any error bars.
    residual_std : float
        The root of ``sum_squares / dof``, which stays in range.
    dof : int
        The number of rows, less p.

    Examples
    --------
    >>> import lsq
    >>> lsq.fit_curve(lsq.curves.saturation, [1, 2, 4, 8, 16], [3.4, 4.9, 6.8, 7.9, 8.9])
    Curve: y = maximum x / (half_point + x)
                estimate  standard error
    maximum      9.96478        0.148002
    half_point   1.97525       0.0993824
    n = 5, sum of squares = 0.0414622
    Standard errors: linearised, and scaled by the residuals.
    """

    model: Function
    names: tuple[str, ...]
    response: str
    start: Floats
    steps: int
    coefficients: Floats
    stderr: Floats
    stderr_known_sigma: Floats
    stderr_kind: str
    covariance: Floats
    fitted: Floats
    residuals: Floats
    sum_squares: float
    residual_std: float
    dof: int
    _predictors: tuple[str, ...]
    _data: Observations
    _nearest_x: Floats
    _rowwise: bool
    _sigma: float  # the standard deviation that the intervals give to a y of weight 1
    _root: Floats  # its product with its transpose is the covariance
    _lengths: Floats  # of the steps that differentiate the model

    @property
    def formula(self) -> str:
        """The equation that was fitted, in the coefficients' names."""
        name = getattr(self.model, "__name__", "")
        call = f"{name if name.isidentifier() else 'f'}({', '.join(self._predictors + self.names)})"
        return plain_text(f"{self.response} = {formula(self.model, self._predictors[0]) or call}")

    @cached_property
    def nearest(self) -> Floats:
        """The point of the curve that each row was measured to, as rows of (x, y) or (x1, …, y)."""
        points = np.column_stack([self._nearest_x, self.fitted])
        points.setflags(write=False)
        return points

    @property
    def chi2(self) -> float:
        """χ², which is ``sum_squares`` if ``sy`` was given, and otherwise NaN."""
        return math.nan if self._data.sy is None else self.sum_squares

    @property
    def mswd(self) -> float:
        """χ² per degree of freedom, which is near 1 if the model and the error bars are right."""
        return self.chi2 / self.dof if self.dof else math.nan

    @property
    def p_value(self) -> float:
        """The chance of so large a χ², if the model and the error bars are right."""
        return math.nan if math.isnan(self.mswd) else chi_squared_tail(self.chi2, self.dof)

    def predict(self, X: ArrayLike) -> Any:
        """Return the curve's height at each row of ``X``, or a float for one number.

        Examples
        --------
        >>> import lsq
        >>> round(lsq.fit_curve(lsq.curves.power, [1, 2, 3], [2, 8, 18]).predict(10), 6)
        200.0
        """
        return self._predict(X, "X")

    def _variables(self) -> Sequence[str]:
        return self._predictors

    def _is_weighted(self) -> bool:
        return self._data.sy is not None

    @np.errstate(all="ignore")
    def _at(self, columns: Sequence[Column], beta: Floats) -> Floats:
        if not self._rowwise:
            raise not_rowwise("be evaluated at new x")
        return Model(self.model, self.names)(arrange(columns, self._data.x.ndim), beta).copy()

    def _heights(self, columns: Sequence[Column]) -> Floats:
        return self._at(columns, self.coefficients)

    @np.errstate(all="ignore")
    def _height_errors(self, columns: Sequence[Column], weights: Floats | None) -> Floats:
        if weights is not None and self._data.sx is not None:
            raise FitError(
                "With errors in x, the scatter of a new y depends on the error of its x; use "
                "confidence_interval for the curve itself.",
                "bad-argument",
            )
        beta, heights = self.coefficients, partial(self._at, columns)
        changes = [
            difference(along(heights, beta, j), beta[j], h)[0] for j, h in enumerate(self._lengths)
        ]
        errors = length((self._root / (2 * self._lengths[:, None])).T @ np.array(changes))
        return errors if weights is None else np.hypot(errors, self._sigma / np.sqrt(weights))

    def _summary(self) -> Summary:
        sy, sx = self._data.sy, self._data.sx
        figures = misfit(self.sum_squares, "residual standard deviation", self.residual_std)
        if sy is not None:
            figures = {"χ²": self.chi2, "χ² per degree of freedom": self.mswd}
        kind = "Curve" if sy is None else "Weighted curve"
        title = f"{kind if sx is None else 'Orthogonal curve'}: {self.formula}"
        terms = zip(
            self.names, map(number, self.coefficients, self.stderr), self.stderr, strict=True
        )
        return self._table(title, terms, {"n": len(self.fitted), **figures})

    def _drawing(self) -> Drawing:
        data = self._data
        if len(self._predictors) > 1:
            return observed_against_fitted(self.response, self.fitted, data.y)
        x, sx = data.x.ravel(), None if data.sx is None else data.sx.ravel()
        tone = "curve" if sx is None else "orthogonal"
        if self._rowwise:
            ends = np.concatenate([x, self._nearest_x.ravel()])
            curve = fitted_curve(ends, self.predict, self.confidence_interval, tone, "")
        else:
            curve = Curve(np.sort(x), self.fitted[x.argsort()], tone)
        points = Points(
            x, data.y, x_error=sx, y_error=1.0 if data.sy is None and sx is not None else data.sy
        )
        alt = f"{len(x)} points and the fitted curve {self.formula}."
        return Drawing(self._predictors[0], self.response, [points, curve], alt=alt)

    def _diagnosis(self) -> Residuals:
        sy, sx = self._data.sy, self._data.sx
        if sy is None and sx is None:
            return Residuals(self.response, self.fitted, self.residuals)
        weighted = self.residuals / sy if sy is not None and sx is None else self.residuals
        return Residuals(self.response, self.fitted, weighted, weights=1)
