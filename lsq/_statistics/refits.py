"""Work out a statistic of a fit again on some of its rows, so that the values can be compared."""

import math
import warnings
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lsq._arithmetic.blocked_qr import length
from lsq._core.columns import Floats
from lsq._core.errors import FitError
from lsq._core.labels import labels_of
from lsq._core.refusals import check_count
from lsq._core.results import Result
from lsq._curves.fits import anchored_like
from lsq._curves.result import CurveFit
from lsq._flats.fits import oriented_like
from lsq._flats.result import FlatFit
from lsq._inference.estimates import Estimates
from lsq._lines.result import LineFit
from lsq._regression.result import Regression
from lsq._statistics.arguments import Arguments

_JACKKNIFE = 200  # with more rows than this, they are left out in as many groups

Statistic = str | Callable[[Any], Any]


class Refits:
    """A statistic of a fit, which can be worked out again on any choice of the n rows."""

    def __init__(
        self,
        fit: Callable[..., Any],
        data: tuple[Any, ...],
        options: dict[str, Any],
        statistic: Statistic | None,
    ) -> None:
        self.original = fit(*data, **options)
        self.statistic = statistic or _default_statistic(self.original)
        self.estimate = _measure(self.original, self.original, self.statistic)
        self.arguments = Arguments(fit, data, options)
        self.n = self.arguments.n
        check_count(self.n, 3, "a bootstrap")

    def _value(self, rows: NDArray[np.intp]) -> Floats:
        try:
            refit = self.arguments.fit(rows)
            if isinstance(refit, Regression) and refit.names != self.original.names:
                return np.full_like(self.estimate, math.nan)  # a category is absent
            value = _measure(_turned(refit, self.original), self.original, self.statistic)
        except FitError:
            return np.full_like(self.estimate, math.nan)
        if value.shape != self.estimate.shape:
            raise FitError("The statistic changes its shape with the rows; fix its size.", "shape")
        return value

    def values(self, choices: Iterable[NDArray[np.intp]]) -> Floats:
        """Return the statistic for each choice of rows that has one."""
        each = [self._value(rows) for rows in choices]
        found = np.reshape(each, (len(each), *self.estimate.shape))
        return found[~np.isnan(found).any(axis=tuple(range(1, found.ndim)))]

    def jackknife(self) -> Floats:
        """Return the statistic with each row left out, unless it needs exactly n rows."""
        groups = np.arange(self.n) % _JACKKNIFE
        try:
            return self.values(np.flatnonzero(groups != k) for k in range(groups.max() + 1))
        except (ValueError, TypeError, IndexError):  # as when residuals are added to a fixed line
            return self.values([])

    def spreads(self) -> NDArray[np.bool_]:
        """Tell which parts of the statistic are positive, but zero if all the rows are alike."""
        with warnings.catch_warnings(), np.errstate(all="ignore"):
            warnings.simplefilter("ignore")
            try:
                alike = np.maximum(*(abs(self._value(np.full(self.n, k))) for k in (0, 1)))
            except (ValueError, TypeError, IndexError, ArithmeticError):
                alike = np.array(math.nan)
            return np.asarray(alike < 1e-9 * self.estimate)

    def names(self) -> tuple[str, ...]:
        result, statistic, size = self.original, self.statistic, self.estimate.size
        if statistic in ("coefficients", "stderr") and isinstance(result, Estimates):
            return tuple(result._terms())
        named = statistic in ("coefficients", "stderr", "direction", "normal", "centroid")
        if named and len(getattr(result, "names", ())) == size:
            return tuple(result.names)
        if callable(statistic):
            labels = labels_of(statistic(result), "The statistic")
            for found in (labels.rows, labels.columns):
                if found is not None and len(found) == size:
                    return tuple(map(str, found))
        label = statistic if isinstance(statistic, str) else "value"
        return (label,) if size == 1 else tuple(f"{label} {k + 1}" for k in range(size))


def _default_statistic(result: Any) -> Statistic:
    for name in ("coefficients", "direction", "normal"):
        if hasattr(result, name):
            return name
    if isinstance(result, Result):
        raise FitError(
            "This result has no coefficients, direction or normal; name a statistic.",
            "bad-argument",
        )
    return lambda value: value


def is_unit_vector(value: Any) -> bool:
    """Tell whether a value has the form of a direction or a normal."""
    vector = isinstance(value, np.ndarray) and value.ndim == 1 and value.dtype == np.float64
    return vector and len(value) > 1 and abs(float(length(value)) - 1) < 1e-14


def _turned(refit: Any, original: Any) -> Any:
    """Return a result with its directions and normals pointing the way of the original's.

    A curve is given the original's origin of x, so that their coefficients mean the same.
    """
    if isinstance(refit, CurveFit):
        return anchored_like(refit, original)
    if isinstance(refit, FlatFit):
        return oriented_like(refit, original)
    if isinstance(refit, LineFit):
        return replace(refit, direction=_turned(refit.direction, original.direction))
    if type(refit) is tuple and len(refit) == len(original):
        return tuple(map(_turned, refit, original))
    if is_unit_vector(original) and is_unit_vector(refit) and refit @ original < 0:
        return -refit
    return refit


def _measure(result: Any, original: Any, statistic: Statistic) -> Floats:
    if not (callable(statistic) or hasattr(result, str(statistic))):
        raise FitError(f"The result has no statistic called {statistic!r:.40}.", "bad-argument")
    value = statistic(result) if callable(statistic) else getattr(result, statistic)
    named = isinstance(result, LineFit) and isinstance(statistic, str)
    if named and result is not original and _tipped_over(result, original):
        slope = math.copysign(math.inf, original.slope)
        intercept = -slope * math.copysign(1, result.point[0])
        angle = result.angle + math.copysign(180, slope) * (result.slope * slope < 0)
        beyond = {"slope": slope, "intercept": intercept, "angle": angle}
        value = {**beyond, "coefficients": [intercept, slope]}.get(str(statistic), value)
    try:
        return np.array(value, dtype=np.float64)
    except (TypeError, ValueError):
        raise FitError(
            f"The statistic must be a number or an array, not a {type(value).__name__}; name an "
            "attribute of the result, or pass a function of it.",
            "bad-argument",
        ) from None


def _tipped_over(line: LineFit, original: LineFit) -> bool:
    """Whether a line has turned from the original up to the vertical, or through it."""
    return math.isinf(line.slope) or (line._steep and (line.slope < 0) != (original.slope < 0))
