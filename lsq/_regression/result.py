"""The result of a regression, y = Xβ + ε."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lsq._arithmetic.decimals import wide_arithmetic
from lsq._core.columns import Column, Floats
from lsq._core.inputs import read_column
from lsq._core.printing import misfit, number, share
from lsq._core.results import Summary
from lsq._drawing.description import Drawing, Points, Residuals
from lsq._drawing.drawable import Diagnosable
from lsq._drawing.marks import fitted_curve, observed_against_fitted
from lsq._inference.distributions import f_tail
from lsq._inference.estimates import Predictor
from lsq._inference.table import cells, f_test
from lsq._regression.model import LinearModel
from lsq._regression.units import Units


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Regression(Predictor, Diagnosable):
    """A fitted linear model, y = Xβ + ε. A statistic that is undefined is NaN.

    Attributes
    ----------
    names : tuple of str
        The name of each term, taken from the columns of a data frame.
    response : str
        The name of y.
    coefficients : ndarray, shape (p,)
        β, constant first.
    stderr : ndarray, shape (p,)
        The standard errors, with σ estimated from the residuals.
    stderr_known_sigma : ndarray, shape (p,)
        The standard errors if each weight is exactly 1 / var(ε). NaN without weights.
    stderr_kind : str
        How ``stderr`` was found, such as ``"classical"`` or ``"HC3"``.
    covariance : ndarray, shape (p, p)
        The covariance of the coefficients, with the squares of ``stderr`` on its diagonal.
    residuals : ndarray, shape (n,)
        y − Xβ, unweighted.
    sum_squares : float
        Σ w (y − Xβ)². Beyond the range of floats it is infinite or zero.
    residual_std : float
        The root of ``sum_squares / dof``, which stays in range.
    dof : int
        The residual degrees of freedom: the rows of positive weight, less p.
    r_squared : float
        The share of y's weighted sum of squares that the model explains: about y's mean if the
        model has an intercept or columns that add up to one, otherwise about zero.
    adjusted_r_squared : float
        R² with each sum of squares divided by its degrees of freedom, so that a useless term does
        not raise it on average.

    Examples
    --------
    >>> import lsq
    >>> lsq.fit_linear([1, 3, 4, 5, 7], [4, 2, 6, 8, 5])
    Regression of y
               estimate  std error     t      p
    intercept       3.2    2.30579  1.39  0.259
    x              0.45    0.51559  0.87  0.447
    n = 5, sum of squares = 15.95, R^2 = 0.2025
    Standard errors: classical.
    """

    names: tuple[str, ...]
    response: str
    coefficients: Floats
    stderr: Floats
    stderr_known_sigma: Floats
    stderr_kind: str
    covariance: Floats
    residuals: Floats
    sum_squares: float
    residual_std: float
    dof: int
    r_squared: float
    adjusted_r_squared: float
    _units: Units
    _model: LinearModel
    _used: NDArray[np.bool_]
    _fitted_left_out: Floats
    _x: Floats | None  # a copy of the variable, if there is only one

    _tone = "ols"
    _method = "least squares"

    def _on_every_row(self, values: Floats, left_out: Floats | float = 0) -> Floats:
        result = np.empty(len(self._used))
        result[self._used], result[~self._used] = values, left_out
        result.setflags(write=False)
        return result

    @cached_property
    @wide_arithmetic
    def fitted(self) -> Floats:
        """Xβ, one value a row."""
        heights = self._units.heights(self._model, self._model.X)
        return self._on_every_row(heights, self._fitted_left_out)

    @cached_property
    def leverage(self) -> Floats:
        """How strongly each y pulls its own fitted value: the diagonal of the hat matrix."""
        return self._on_every_row(self._model.leverage)

    @cached_property
    def cooks_distance(self) -> Floats:
        """How far leaving out each row moves the fit. NaN at leverage 1 or for an exact fit."""
        model = self._model
        pull = model.leverage / model.room / len(self.names)
        return self._on_every_row(model.standardised_residuals() ** 2 * pull)

    @cached_property
    def standardised_residuals(self) -> Floats:
        """Each residual over its classical standard error. NaN at leverage 1 or weight 0."""
        return self._on_every_row(self._model.standardised_residuals(), math.nan)

    @cached_property
    def studentised_residuals(self) -> Floats:
        """Each residual standardised with σ from the other rows, so it follows t with dof − 1."""
        r = self.standardised_residuals[self._used]
        others = np.maximum(self.dof - r * r, 0) / (self.dof - 1 if self.dof > 1 else math.nan)
        with np.errstate(divide="ignore"):
            return self._on_every_row(r / np.sqrt(others), math.nan)

    @cached_property
    def f_value(self) -> float:
        """F for the hypothesis that every coefficient but the constant is 0. Wald's under HC3."""
        model = self._model
        if math.isnan(self.r_squared) or not model.unbiased:
            return math.nan
        constant = model.root[:, None][:, : model.centred]
        return model.f_value(constant, model.null_residuals(), robust=model.robust)

    @property
    def f_p_value(self) -> float:
        """The chance of so large an ``f_value`` if that hypothesis is true."""
        return f_tail(self.f_value, *self._f_dof())

    @property
    def log_likelihood(self) -> float:
        """The greatest log-likelihood, for independent normal errors of variance σ² / weight."""
        model, n = self._model, len(self._model.y)
        if not (model.unbiased and model.misfit):
            return math.inf if model.unbiased else math.nan
        log_sigma = math.log(model.misfit / n**0.5) + self._units.response.exponent * math.log(2)
        return float(np.log(model.root).sum()) - n * (log_sigma + math.log(math.tau * math.e) / 2)

    @property
    def aic(self) -> float:
        """Akaike's criterion, 2 p − 2 ``log_likelihood``. For the same y, less is better."""
        return 2 * len(self.names) - 2 * self.log_likelihood

    def predict(self, X: ArrayLike) -> Any:
        """Return the fitted value for each row of ``X``, given without the constant or powers.

        If the fit has one variable, a number gives a float.

        Examples
        --------
        >>> import lsq
        >>> lsq.fit_polynomial([0, 1, 2, 3], [0, 1, 4, 9], 2).predict([4, 5])
        array([16., 25.])
        """
        return self._predict(X, "X")

    def _f_dof(self) -> tuple[int, int]:
        return len(self.names) - self._model.centred, self.dof

    def _rows(self) -> NDArray[np.intp]:
        """The position in the caller's data of each row of ``residuals``."""
        return np.asarray(getattr(self, "rows", range(len(self._used))), dtype=np.intp)

    def _observed(self) -> Floats:
        """y, in the rows of positive weight."""
        return self._units.distances(self._model.y.copy()) + self._units.response.origin

    def _root_weights(self) -> Floats:
        return self._model.root * 2.0**self._units.root_exponent

    def _variables(self) -> Sequence[str]:
        return [frame.name for frame in self._units.design.frames]

    def _is_weighted(self) -> bool:
        return self._model.weights is not None

    @wide_arithmetic
    def _heights(self, columns: Sequence[Column]) -> Floats:
        return self._units.heights(self._model, self._units.new_matrix(columns))

    def _height_errors(self, columns: Sequence[Column], weights: Floats | None) -> Floats:
        units = self._units
        root = None if weights is None else units.root_weights(weights)
        return units.distances(self._model.height_errors(units.new_matrix(columns), root))

    def _summary(self) -> Summary:
        weighted, centred = self._is_weighted(), self._model.centred
        kind = "weighted " * weighted + ("R²" if centred else "uncentred R² (about zero)")
        figures: dict[str, float | str] = {
            "n": len(self._model.y),
            **misfit(self.sum_squares, "residual standard deviation", self.residual_std),
            kind: share(self.r_squared),
        }
        title = f"{'Weighted regression' if weighted else 'Regression'} of {self.response}"
        table = cells(self.to_dict(), self._headings())
        return Summary(title, **table, figures=figures, note=self._note())

    def _note(self) -> str:
        note = "" if np.isnan(self.stderr).all() else f"Standard errors: {self.stderr_kind}."
        if self._model.robust and self.dof and np.isnan(self.stderr).any():
            rows = self._rows()[self._used][np.isnan(self._model.room)]
            places = ", ".join(map(str, rows[:8])) + " and more" * (len(rows) > 8)
            note += f" HC3 gives no error for what rests on a row of leverage 1 (at {places})."
        return note.strip()

    def _more_figures(self) -> list[str]:
        if not self.dof:
            return []
        lines = [
            f"adjusted R² = {share(self.adjusted_r_squared)}, AIC = {number(self.aic)}",
            f"residual standard deviation = {number(self.residual_std)}, dof = {self.dof}",
        ]
        if self._f_dof()[0]:
            test = f_test(self.f_value, self._f_dof(), self.f_p_value)
            lines.append(f"{'Wald ' * self._model.robust}{test}")
        return lines

    def _drawing(self) -> Drawing:
        y = self.fitted + self.residuals
        if self._x is None:
            return observed_against_fitted(self.response, self.fitted[self._used], y[self._used])

        def heights(x: Floats) -> Floats:
            return self._heights([read_column(x, "x")])

        def band(x: Floats) -> Floats:
            return self._interval(
                heights(x), self._height_errors([read_column(x, "x")], None), 0.95
            )

        (x,), weightless = self._variables(), None if self._used.all() else ~self._used
        marks = (
            Points(self._x, y, outliers=weightless, outlier_label="weight 0"),
            fitted_curve(self._x, heights, band, self._tone, self._method),
        )
        alt = f"{len(y)} points of {self.response} against {x}, and their {self._method} fit."
        return Drawing(x, self.response, marks, alt=alt)

    def _diagnosis(self) -> Residuals:
        return Residuals(
            self.response,
            self.fitted,
            self.residuals,
            weights=self._on_every_row(self._root_weights() ** 2) if self._is_weighted() else None,
            studentised=self.studentised_residuals,
            leverage=self.leverage,
            cooks_distance=self.cooks_distance,
            rows=self._rows().tolist(),
        )
