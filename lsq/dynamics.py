"""The difference equation y(t+1) = a y(t) + b: its solution, and its fit to a time series."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lsq._arithmetic.blocked_qr import length
from lsq._core.columns import EPS, Floats
from lsq._core.errors import FitError
from lsq._core.inputs import read_column, read_number
from lsq._core.labels import Label
from lsq._core.printing import misfit
from lsq._core.refusals import check_paired
from lsq._core.results import Result, Summary
from lsq._core.years import Years, among, inside, read_step, read_years
from lsq._lines.classical import fit_ols
from lsq._lines.result import LineFit
from lsq._series.equation import DifferenceEquation
from lsq._series.lag_bias import MAX_PAIRS, Trials

__all__ = ["DifferenceEquation", "DifferenceFit", "fit_difference", "lag_pairs"]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class DifferenceFit(Result):
    """A difference equation fitted to a time series.

    Attributes
    ----------
    name : str
        The name that the values came with, or "y".
    rule : DifferenceEquation
        The fitted a and b, with their equilibrium and stability. In a short series this a is
        biased, usually downwards; see `corrected_a` and `interval`.
    step : int
        The years in one step of the rule: 5 for five-yearly data.
    line : LineFit
        The line through the lag plot, without the pairs that end in a shock. Its standard
        errors ignore that each y is both a response and a predictor, so use `interval`.
    shocks : dict
        The size of the shock in each year that was given a dummy variable.
    years : ndarray, shape (n,)
        The years of the observations used, in order.
    values : ndarray, shape (n,)
        The observation in each of those years.
    one_step : ndarray, shape (n,)
        Each year predicted from the observed year before, with any shock added. NaN where the
        year before is missing.
    one_step_rms : float
        The root mean square residual of ``one_step``, over the years with no shock.
    """

    name: str
    rule: DifferenceEquation
    step: int
    line: LineFit
    shocks: Mapping[int, float]
    years: Years
    values: Floats
    one_step: Floats
    one_step_rms: float
    _least_squares: bool

    @cached_property
    def _trials(self) -> Trials | None:
        ends = np.flatnonzero(np.isfinite(self.one_step) & ~np.isin(self.years, list(self.shocks)))
        if not (self._least_squares and 3 <= len(ends) <= MAX_PAIRS):
            return None
        steps = self.years[ends] // self.step
        skips = np.diff(steps, prepend=steps[0] - 1) - 1
        return Trials(self.values[ends - 1], self.values[ends], skips)

    def _crossing(self, share: float, side: int) -> float:
        if not self._trials:
            return math.nan
        if self.one_step_rms <= EPS * abs(self.values).max():  # there are no errors to shuffle
            return self.rule.a
        return self._trials.crossing(share, side)

    @property
    def corrected_a(self) -> float:
        """An estimate of a that is too high about as often as too low. NaN where `interval` is.

        It is the least a for which the least squares slope is the median of the rebuilt slopes.
        """
        estimate = self._crossing(0.5, -1)
        return estimate if math.isfinite(estimate) else math.nan

    def interval(self, level: float = 0.95) -> tuple[float, float]:
        """Return a confidence interval for a that allows for the bias of least squares.

        For each trial value of a, the errors that it implies are shuffled 999 times, and the
        series is rebuilt and fitted again. The interval spans the values for which the real
        slope is not extreme among those slopes. The errors must be independent and alike, but
        need not be normal, and the rule need not be stable. The shuffles are always the same.

        Parameters
        ----------
        level : float, default 0.95
            Above 0 and below 0.998.

        Returns
        -------
        low, high : float
            An end is infinite if the pairs are too few to set it. Both are NaN for a method
            other than `lsq.fit_ols`, and with fewer than 3 pairs or more than 5000.

        Examples
        --------
        >>> fit = fit_difference(range(12), [9, 8, 8, 6, 7, 5, 5, 3, 4, 4, 2, 3])
        >>> np.round([fit.rule.a, fit.corrected_a, *fit.interval()], 1)
        array([0.7, 0.9, 0.5, 1.4])
        """
        tail = (1 - read_number(level, "level", 0, 0.998)) / 2
        return self._crossing(1 - tail, -1), self._crossing(tail, 1)

    @property
    def free_run(self) -> Floats:
        """Each of ``years`` predicted from the first alone, with any shocks added.

        The rule takes every step, observed or not.
        """
        elapsed = (self.years - self.years[0]) // self.step
        path = self.rule.path(self.values[0], int(elapsed[-1]))
        for year, size in self.shocks.items():
            after = path[(year - self.years[0]) // self.step :]
            after += DifferenceEquation(self.rule.a, 0).path(size, len(after) - 1)
        observed: Floats = path[elapsed]
        return observed

    @property
    def free_run_rms(self) -> float:
        """The root mean square error of ``free_run``, after the first year."""
        return _rms((self.values - self.free_run)[1:])

    def _summary(self) -> Summary:
        rows = [("a", [self.rule.a]), ("b", [self.rule.b])]
        rows += [(f"shock in {year}", [size]) for year, size in self.shocks.items()]
        if self._trials:
            low, high = self.interval()
            rows += [("a, corrected for bias", [self.corrected_a])]
            rows += [("a, 95% interval from", [low]), ("a, 95% interval to", [high])]
        figures = {
            "pairs": len(self.line.residuals) + len(self.shocks),
            **misfit(self.line.sum_squares, "rms residual", self.line.rms),
            "equilibrium": self.rule.equilibrium,
        }
        y = self.name
        title = f"{y}(t+{self.step}) = a {y}(t) + b, {self.years[0]} to {self.years[-1]}"
        return Summary(title, ["estimate"], rows, figures)


def _rms(residuals: Floats) -> float:
    return float(length(residuals)) / math.sqrt(len(residuals))


def _read_series(years: ArrayLike, values: ArrayLike) -> tuple[Years, Floats, str]:
    when, what = read_years(years), read_column(values, "values")
    check_paired(when, what)
    order = when.floats().argsort()
    name = what.name if isinstance(what.name, Label) else "y"
    return when.floats()[order].astype(np.int64), what.floats()[order], name


def _pair_ends(years: Years, step: int) -> NDArray[np.intp]:
    """Return the places of the years that come one step after another."""
    if (strays := years[(years - years[:1]) % step != 0]).size:
        raise FitError(
            f"{strays[0]} is not a whole number of {step}-year steps from {years[0]}; leave it "
            "out, or change step.",
            "bad-years",
        )
    return 1 + np.flatnonzero(np.diff(years) == step)


def lag_pairs(
    years: ArrayLike, values: ArrayLike, *, step: int | None = None
) -> tuple[Floats, Floats]:
    """Pair each value with that of the next year. No pair spans a missing year.

    Parameters
    ----------
    years : array_like, shape (n,)
        Distinct whole numbers, in any order. Leave out the row of a year that has no value.
    values : array_like, shape (n,)
    step : int, optional
        The years from one value to the next. By default it is the longest step that reaches
        every year, such as 5 for 1950, 1955 and 1965.

    Returns
    -------
    this_year, next_year : ndarray
        The two coordinates of the lag plot, in order of time.

    Examples
    --------
    >>> lag_pairs([1950, 1951, 1953, 1954], [3, 5, 7, 6])
    (array([3., 7.]), array([5., 6.]))
    """
    t, y, _ = _read_series(years, values)
    ends = _pair_ends(t, read_step(step, t))
    return y[ends - 1], y[ends]


def _rule(line: LineFit, before: Floats) -> DifferenceEquation:
    """Take a slope within rounding of ±1 as ±1, so that rounding never decides stability."""
    blur = 8 * EPS * abs(before).max() / _rms(before - before.mean())
    a = math.copysign(1, line.slope) if abs(abs(line.slope) - 1) <= blur else line.slope
    return DifferenceEquation(a, line.intercept + (line.slope - a) * float(before.mean()))


def fit_difference(
    years: ArrayLike,
    values: ArrayLike,
    *,
    step: int | None = None,
    window: tuple[int, int] | None = None,
    omit: Iterable[int] = (),
    shocks: Iterable[int] = (),
    method: Callable[[Floats, Floats], LineFit] = fit_ols,
) -> DifferenceFit:
    """Fit y(t+1) = a y(t) + b by regressing each year on the year before.

    By default this makes the sum of the squared one-step residuals least.

    Parameters
    ----------
    years, values : array_like, shape (n,)
        As in `lag_pairs`. No pair spans a missing year.
    step : int, optional
        The years in one step of the rule. By default it is the longest that reaches every year
        in the window. Then a and b, and the rule's half-life, are for steps of that length.
    window : (int, int), optional
        The first and the last year to use.
    omit : list of int
        Years to treat as missing. Each takes with it the pair before and the pair after.
    shocks : list of int
        Years that each get a dummy variable, for a jump from the year before that the rule
        need not explain. That one pair then has no say in a and b.
    method : callable, default `lsq.fit_ols`
        The fit of a line to use, such as `lsq.fit_huber`.

    Returns
    -------
    DifferenceFit

    Raises
    ------
    FitError
        With fewer than two pairs (``"too-few"``), if they all start from one level
        (``"constant-x"``), or if a year is repeated, not whole, between two steps or not in
        the series (``"bad-years"``).

    Examples
    --------
    >>> fit = fit_difference(range(5), [10, 6, 4, 8, 5], shocks=[3])
    >>> fit.rule, fit.shocks[3]
    (DifferenceEquation(a=0.5, b=1.0), 5.0)
    """
    t, y, name = _read_series(years, values)
    used = inside(window, t)
    step = read_step(step, t[used])
    used &= ~among(omit, "omit", t, "a year of the series")
    t, y = t[used], y[used]
    ends = _pair_ends(t, step)
    shocked = among(shocks, "shocks", t[ends], "a year in use that follows another")
    calm = ends[~shocked]
    if len(calm) < 2:
        raise FitError(
            f"Too few pairs of years {step} apart: a and b need at least 2 without a shock, not "
            f"{len(calm)}; use more years, or another step.",
            "too-few",
        )
    if (start := read_column(y[calm - 1], "y(t)")).is_constant:
        raise FitError(
            f"{start.describe_constant()}, so a is not determined; use years in which y moves.",
            "constant-x",
        )
    line = method(y[calm - 1], y[calm])
    rule, one_step = _rule(line, y[calm - 1]), np.full(len(y), np.nan)
    one_step[ends] = rule.a * y[ends - 1] + rule.b
    sizes = {int(t[i]): float(y[i] - one_step[i]) for i in ends[shocked]}
    one_step[ends[shocked]] = y[ends[shocked]]
    return DifferenceFit(
        name=name,
        rule=rule,
        step=step,
        line=line,
        shocks=sizes,
        years=t,
        values=y,
        one_step=one_step,
        one_step_rms=_rms((y - one_step)[calm]),
        _least_squares=method is fit_ols,
    )
