"""The result of fitting a straight line in the plane, and its rounding from Decimals to floats."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from lsq._arithmetic.decimals import difference, narrow, root
from lsq._core.columns import Column, Floats, Frame
from lsq._core.errors import FitError
from lsq._core.inputs import as_array, read_new_rows, read_number
from lsq._core.labels import as_frame
from lsq._core.printing import line_equation, misfit, number
from lsq._core.results import Summary
from lsq._core.text import plain_text
from lsq._drawing.description import Drawing, Line, Points
from lsq._drawing.drawable import Drawable
from lsq._drawing.marks import fitted_curve
from lsq._inference.estimates import Predictor
from lsq._lines.bias import Bias


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class LineFit(Predictor, Drawable):
    """A fitted line, y = a x + b, whichever method chose it.

    Attributes
    ----------
    method : str
        The method's name.
    names : tuple of str
        The names of x and y, taken from the series if they have names.
    slope : float
        The slope a, always of y against x. It is infinite for a vertical line.
    intercept : float
        The intercept b, which is the line's height at x = 0. It is NaN for a vertical line.
    point : ndarray, shape (2,)
        A point on the line: for the least squares methods, the centroid.
    direction : ndarray, shape (2,)
        A unit vector along the line. It points to the right, or straight up.
    residuals : ndarray, shape (n,)
        Observed minus fitted, in the method's own distance.
    sum_squares : float
        The sum of the squared residuals. Beyond the range of floats it is infinite or zero.
    rms : float
        The root of the mean squared residual, which stays in range.
    slope_stderr : float
        The standard error of the slope. The standard errors and intervals are NaN where they are
        undefined, as with two points or a vertical line.
    intercept_stderr : float
        The standard error of the intercept.
    stderr_kind : str
        How the standard errors were found, such as ``"classical"`` or ``"jackknife"``.

    Examples
    --------
    >>> import lsq
    >>> lsq.fit_ols([1, 3, 4, 5, 7], [4, 2, 6, 8, 5])
    Least squares line: y = 0.45 x + 3.2
               estimate  standard error
    slope          0.45         0.51559
    intercept       3.2         2.30579
    n = 5, sum of squares = 15.95
    Standard errors: classical.
    """

    method: str
    names: tuple[str, str]
    slope: float
    intercept: float
    point: Floats
    direction: Floats
    residuals: Floats
    sum_squares: float
    rms: float
    slope_stderr: float
    intercept_stderr: float
    stderr_kind: str = ""
    _x: Floats  # a copy of the points, since the caller may go on to change theirs
    _y: Floats | None  # None if the residuals are vertical and a copy would take too long
    _tone: str = "ols"  # the method's colour and dash
    _pivot: float  # see `LineErrors`
    _pivot_stderr: float
    _y_range: float
    _least_squares: bool = False
    _steep: bool = False  # in standard units; such a line changes sign by way of the vertical

    @property
    def stderr(self) -> Floats:
        """The standard errors of the intercept and the slope, in that order."""
        return np.array([self.intercept_stderr, self.slope_stderr])

    @property
    def coefficients(self) -> Floats:
        """The intercept and the slope: constant first, as in a `Regression`."""
        return np.array([self.intercept, self.slope])

    @property
    def covariance(self) -> Floats:
        """The 2 × 2 covariance of ``coefficients``, with ``stderr`` squared on its diagonal."""
        b, a = self.intercept_stderr, self.slope_stderr
        between = 0.0 - self._pivot * a * a
        return np.array([[b * b, between], [between, a * a]])

    @property
    def dof(self) -> int:
        """The residual degrees of freedom, n − 2."""
        return len(self.residuals) - 2

    @property
    def residual_std(self) -> float:
        """The root of ``sum_squares / dof``, which stays in range. NaN with two points."""
        return self.rms * math.sqrt(len(self.residuals) / self.dof) if self.dof else math.nan

    @property
    def conjugate_slope(self) -> float:
        """The slope a′ of this same line written as x = a′ y + b′; infinite if horizontal."""
        return 1 / self.slope if self.slope else math.inf

    @property
    def conjugate_intercept(self) -> float:
        """The intercept b′ of this same line written as x = a′ y + b′; NaN if horizontal."""
        if math.isinf(self.slope):
            return float(self.point[0])
        return -self.intercept / self.slope + 0.0 if self.slope else math.nan

    @property
    def angle(self) -> float:
        """The angle from the x axis to the line, in degrees from −90 to 90."""
        return math.degrees(math.atan(self.slope))

    @property
    def equation(self) -> str:
        """The line's equation as plain text, to six digits, or more if its terms cancel."""
        return plain_text(self._equation())

    def _written(self) -> tuple[str, str]:
        """The slope and the intercept, each down to the least change that a reader cares about."""
        run = abs(float(self.point[0]))
        tilt = np.fmin(self.slope_stderr, self._y_range / run if run else math.nan)
        lift = np.fmin(self.intercept_stderr, self._y_range)
        return number(self.slope, float(tilt)), number(self.intercept, float(lift))

    def _equation(self) -> str:
        if math.isinf(self.slope):
            return f"{self.names[0]} = {number(self.point[0], self._y_range)}"
        return line_equation(self.names, *self._written(), gap=" ")

    def predict(self, x: ArrayLike) -> Any:
        """Return the line's height at ``x``: a float for a number, an array for a column.

        From a data frame it takes the column that has the name of the fit's x. A grid of x gives
        a grid of heights.

        Raises
        ------
        FitError
            If the line is vertical, or a series or frame lacks the name of the fit's x.

        Examples
        --------
        >>> import lsq
        >>> lsq.fit_ols([0, 1, 2], [1, 3, 5]).predict(10)
        21.0
        """
        if as_frame(x, "x") is None and (grid := as_array(x, "x")).shape[1:] not in ((), (1,)):
            return self._predict(grid.reshape(-1), "x").reshape(grid.shape)
        return self._predict(x, "x")

    def bias_at(self, levels: ArrayLike, level: float = 0.95) -> Bias:
        """Return the bias y − x that the line gives at some values of x, with its intervals.

        When x and y are two methods' readings of one quantity, ``levels`` are the values at
        which a decision is taken. The intervals are those of `confidence_interval`, less x.

        Raises
        ------
        FitError
            As `predict` does.

        Examples
        --------
        >>> import lsq
        >>> found = lsq.fit_deming([1, 3, 4, 6, 9], [1.2, 3.2, 4.5, 6.5, 9.9]).bias_at([2, 8])
        >>> found.bias.round(2), found.low.round(2)
        (array([0.23, 0.77]), array([-0.02,  0.46]))
        """
        level = read_number(level, "level", 0, 1)
        (column,) = read_new_rows(levels, "levels", self._variables())
        at = column.floats()
        low, high = self.confidence_interval(levels, level).T - at
        return Bias(
            names=self.names,
            levels=at,
            bias=self._heights([column]) - at,
            low=low,
            high=high,
            level=level,
            extrapolated=(at < self._x.min()) | (at > self._x.max()),
        )

    def _points(self) -> Points:
        y = self.predict(self._x) + self.residuals if self._y is None else self._y
        return Points(self._x, y)

    def _drawing(self) -> Drawing:
        label = self.method.removesuffix(" line").removesuffix(" deviations")  # to fit a phone
        line = (
            Line(self.point, self.direction, self._tone, label)
            if math.isinf(self.slope)
            else fitted_curve(self._x, self.predict, self.confidence_interval, self._tone, label)
        )
        alt = f"{len(self._x)} points. {self.method}: {self._equation()}."
        return Drawing(*self.names, [self._points(), line], alt=alt, note=self._equation())

    def _variables(self) -> Sequence[str]:
        return self.names[:1]

    @np.errstate(over="ignore", invalid="ignore")
    def _heights(self, columns: Sequence[Column]) -> Floats:
        if math.isinf(self.slope):
            raise FitError("A vertical line predicts no y; use fit_ols to predict.", "vertical")
        # Walk along the line from whichever known point is nearer: the intercept, or `point`.
        at, run = columns[0].floats(), _measured_from(self.point[0], columns[0])
        return np.where(
            abs(at) < abs(run), self.intercept + self.slope * at, self.point[1] + self.slope * run
        )

    @np.errstate(over="ignore", invalid="ignore")
    def _height_errors(self, columns: Sequence[Column], weights: Floats | None) -> Floats:
        if weights is not None and not self._least_squares:
            raise FitError(
                f"{self.method}: its residuals do not say how a new y scatters; use fit_ols for "
                "a prediction interval.",
                "bad-argument",
            )
        swing = self.slope_stderr * _measured_from(self._pivot, columns[0])
        scatter = 0 if weights is None else self.residual_std / np.sqrt(weights)
        errors: Floats = np.hypot(np.hypot(self._pivot_stderr, swing), scatter)
        return errors

    def _figures(self) -> Mapping[str, float | str]:
        return misfit(self.sum_squares, "rms residual", self.rms)

    def _summary(self) -> Summary:
        terms = zip(("slope", "intercept"), self._written(), self.stderr[::-1], strict=True)
        figures = {"n": len(self.residuals), **self._figures()}
        return self._table(f"{self.method}: {self._equation()}", terms, figures)


def _measured_from(origin: float, x: Column) -> Floats:
    return Frame("x", origin, 0, 0).place(x)


def _copy(column: Column) -> Floats:
    """Return ``column.floats()``, in one pass if it can."""
    return column.floats() if column.base else column.values.astype(np.float64)


class LineErrors(NamedTuple):
    """A line's uncertainty. At x = ``pivot`` its height is surest, and unrelated to its slope."""

    pivot: Decimal
    height_variance: Decimal
    slope_variance: Decimal


UNKNOWN = LineErrors(*[Decimal("NaN")] * 3)


def line_fields(
    x: Column,
    y: Column,
    point: tuple[Decimal, Decimal],
    direction: tuple[Decimal, Decimal],
    residuals: Floats,
    sum_squares: Decimal,
    errors: LineErrors = UNKNOWN,
    *,
    keep_y: bool = True,
) -> dict[str, Any]:
    """Round a line in the caller's units to the fields of a `LineFit`. It must not point left."""
    slope, intercept, unit = math.inf, math.nan, [0.0, 1.0]
    if direction[0]:
        a = direction[1] / direction[0]
        slope = narrow(a, "The slope")
        intercept = narrow(difference(point[1], a * point[0]), "The intercept")
        size = math.hypot(1, slope)
        unit = [1 / size, slope / size]
    pivot, height_variance, slope_variance = errors
    return {
        "names": (x.name, y.name),
        "slope": slope,
        "intercept": intercept,
        "point": np.array([float(point[0]), float(point[1])]),
        "direction": np.array(unit),
        "residuals": residuals,
        "sum_squares": float(sum_squares),
        "rms": root(sum_squares / len(residuals)),
        "slope_stderr": root(slope_variance),
        "intercept_stderr": root(height_variance + pivot * pivot * slope_variance),
        "_x": _copy(x),
        "_y": _copy(y) if keep_y else None,
        "_pivot": float(pivot),
        "_pivot_stderr": root(height_variance),
        "_y_range": y.high - y.low,
    }
