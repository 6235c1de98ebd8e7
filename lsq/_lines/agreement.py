"""Bland and Altman's limits of agreement between two methods of measurement."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from lsq._arithmetic.centred_sums import CentredSums
from lsq._arithmetic.decimals import root, wide_arithmetic
from lsq._core.columns import EPS, Column, Floats
from lsq._core.errors import FitError
from lsq._core.inputs import read_column, read_number, read_pair
from lsq._core.printing import number
from lsq._core.results import Result, Summary
from lsq._drawing import marks
from lsq._drawing.description import Drawing, Points
from lsq._drawing.drawable import Drawable
from lsq._inference.distributions import chi_squared_critical, student_t
from lsq._inference.settings import read_switch
from lsq._inference.table import p_value
from lsq._lines.classical import fit_ols
from lsq._lines.noncentral import quantile_factor
from lsq._lines.result import LineFit


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Agreement(Result, Drawable):
    """How far two methods' readings of the same samples differ. Each difference is y − x.

    Attributes
    ----------
    names : tuple of str
        The names of x and y, taken from the series if they have names.
    means : ndarray, shape (n,)
        The mean of each pair.
    differences : ndarray, shape (n,)
        The difference of each pair.
    percent : bool
        Whether each difference is a percentage of its pair's mean.
    level : float
        The share of differences that the limits should hold, and the level of every interval.
    mean_difference : float
        The mean of the differences, also called the bias.
    sd : float
        The standard deviation of the differences, with the divisor n − 1.
    trend : LineFit or None
        The least squares line of the differences against the means. It is None with two pairs,
        or if the means or the differences are constant.
    spread_trend : LineFit or None
        The least squares line of the absolute residuals of ``trend`` against the means.

    Examples
    --------
    >>> found = bland_altman([10, 20, 30, 40, 50], [11, 19, 33, 42, 50])
    >>> found.mean_interval.round(2), round(found.trend_p_value, 2)
    (array([-0.96,  2.96]), 0.81)
    """

    names: tuple[str, str]
    means: Floats
    differences: Floats
    percent: bool
    level: float
    mean_difference: float
    sd: float
    trend: LineFit | None
    spread_trend: LineFit | None

    @property
    def n(self) -> int:
        """The number of pairs."""
        return len(self.differences)

    @property
    def limits(self) -> Floats:
        """The lower and upper limits of agreement, 1.96 SD from the mean at a level of 0.95."""
        return self._from_mean([-self._z, self._z])

    @property
    def mean_interval(self) -> Floats:
        """Student's interval for the mean difference, as (low, high)."""
        margin = student_t(self.level, self.n - 1) / math.sqrt(self.n)
        return self._from_mean([-margin, margin])

    @property
    def sd_interval(self) -> Floats:
        """The χ² interval for the standard deviation, as (low, high)."""
        critical = [chi_squared_critical(tail, self.n - 1) for tail in self._tails]
        return np.array([self.sd * math.sqrt((self.n - 1) / value) for value in critical])

    @property
    def limit_intervals(self) -> Floats:
        """An interval for the lower limit and one for the upper, as rows of (low, high).

        They are exact for normal differences, by the noncentral t distribution, and reach further
        outwards than inwards.
        """
        outer, inner = (quantile_factor(self._z, self.n, tail) for tail in self._tails)
        return self._from_mean([[-outer, -inner], [inner, outer]])

    @property
    def trend_p_value(self) -> float:
        """The two-sided p-value of the slope of ``trend``, or NaN if there is none."""
        return float(self.trend.p_values[1]) if self.trend else math.nan

    @property
    def spread_p_value(self) -> float:
        """The two-sided p-value of the slope of ``spread_trend``, or NaN if there is none."""
        return float(self.spread_trend.p_values[1]) if self.spread_trend else math.nan

    @property
    def _z(self) -> float:
        return student_t(self.level, math.inf)

    @property
    def _tails(self) -> tuple[float, float]:
        return (1 - self.level) / 2, (1 + self.level) / 2

    def _from_mean(self, deviations: ArrayLike) -> Floats:
        """Return the differences that lie some standard deviations from the mean."""
        differences: Floats = self.mean_difference + self.sd * np.asarray(deviations, dtype=float)
        return differences

    def _difference(self) -> str:
        return f"{self.names[1]} − {self.names[0]}" + (", % of their mean" if self.percent else "")

    def _cautions(self) -> list[str]:
        """Say where one pair of limits does not serve the whole range."""
        cautions = []
        if self.trend and self.trend_p_value < 0.05:
            way = "rise" if self.trend.slope > 0 else "fall"
            cautions.append(f"The differences {way} with the mean, so the bias may vary.")
        if self.spread_trend and self.spread_p_value < 0.05:
            way = "grows" if self.spread_trend.slope > 0 else "shrinks"
            cautions.append(f"The scatter {way} with the mean, so the SD is not constant.")
            if way == "grows" and not self.percent and self.means.min() > 0:
                cautions.append("Percentage differences may suit these data better.")
        return cautions

    def _summary(self) -> Summary:
        names = "mean difference", "SD", "lower limit", "upper limit"
        intervals = [self.mean_interval, self.sd_interval, *self.limit_intervals]
        table = np.column_stack([[self.mean_difference, self.sd, *self.limits], intervals])
        rows = [(k, [number(v, self.sd) for v in row]) for k, row in zip(names, table, strict=True)]
        tests = {"p of trend": self.trend_p_value, "p of trend in scatter": self.spread_p_value}
        figures = {
            "n": str(self.n),
            **{k: p_value(p) for k, p in tests.items() if not math.isnan(p)},
        }
        share = f"{100 * self.level:g}%"
        meaning = f"Limits: mean +/- {self._z:.3g} SD, to hold {share} of normal differences."
        header = ["estimate", f"{share} low", f"{share} high"]
        note = "\n".join([meaning, *self._cautions()])
        return Summary(f"Agreement: {self._difference()}", header, rows, figures, note)

    def _drawing(self) -> Drawing:
        z, band = f"{self._z:.3g} SD", f"{100 * self.level:g}% confidence interval"
        heights = self.mean_difference, *self.limits
        mean, low, high = (_brief(height, self.sd) for height in heights)
        labels = f"mean: {mean}", f"−{z}: {low}", f"+{z}: {high}"
        intervals = self.mean_interval, *self.limit_intervals
        parts = zip(heights, labels, ("ols", "muted", "muted"), intervals, strict=True)
        lines = [replace(marks.level(*part), band_label=band) for part in parts]
        return Drawing(
            f"mean of {self.names[0]} and {self.names[1]}",
            self._difference(),
            [Points(self.means, self.differences), *lines],
            alt=f"The differences of {self.n} pairs against their means. The mean difference is "
            f"{mean}, and the limits of agreement are {low} and {high}.",
            note=" ".join(self._cautions()),
        )


def _brief(value: float, sd: float) -> str:
    """Write a value down to the third digit of the standard deviation."""
    return number(round(float(value), 2 - math.floor(math.log10(sd))) if sd else value, sd)


@wide_arithmetic
def bland_altman(
    x: ArrayLike, y: ArrayLike, level: float = 0.95, *, percent: bool = False
) -> Agreement:
    """Find the limits within which two methods' readings of a sample usually differ.

    The limits are the mean of y − x, plus and minus 1.96 standard deviations at a level of 0.95.
    They assume that the differences are independent and normal, with one mean and one spread
    over the whole range. The result tests for a trend in each, and says if it finds one.

    Parameters
    ----------
    x, y : array_like, shape (n,)
        The two methods' readings, in the same unit, with one pair for each sample.
    level : float, default 0.95
        The share of differences that the limits should hold, and the level of every interval.
    percent : bool, default False
        Take each difference as a percentage of its pair's mean. This suits errors that grow in
        proportion to the value.

    Returns
    -------
    Agreement

    Raises
    ------
    FitError
        With fewer than two pairs (``"too-few"``), or if percentages are asked for and a pair's
        mean is not positive (``"negative"``).

    Examples
    --------
    >>> found = bland_altman([10, 20, 30, 40, 50], [11, 19, 33, 42, 50])
    >>> found.mean_difference, found.limits.round(2)
    (1.0, array([-2.1,  4.1]))
    """
    level = read_number(level, "level", 0, 1)
    percent = read_switch(percent, "percent")
    first, second = read_pair(x, y, "a standard deviation of differences")
    means, differences, rounding = _compare(first, second, percent)
    cloud = CentredSums(read_column(means, "the mean"), read_column(differences, "the difference"))
    trend = None if cloud.x.is_constant else _trend(means, differences, rounding)
    return Agreement(
        names=(first.name, second.name),
        means=means,
        differences=differences,
        percent=percent,
        level=level,
        mean_difference=float(cloud.y_mean),
        sd=root(cloud.S_yy / (cloud.n - 1)),
        trend=trend,
        spread_trend=_trend(means, abs(trend.residuals), rounding) if trend else None,
    )


@np.errstate(over="ignore")
def _compare(x: Column, y: Column, percent: bool) -> tuple[Floats, Floats, float]:
    """Return each pair's mean and difference, and how far rounding may have moved a difference."""
    means = x.floats() / 2 + y.floats() / 2
    differences = np.subtract(y.values, x.values, dtype=np.float64) + (y.base - x.base)
    rounding = sum(max(c.precision, EPS) * abs(c.values.astype(np.float64)) for c in (x, y))
    if not percent:
        return means, differences, float(np.max(rounding))
    if means.min() <= 0:
        row = int(means.argmin())
        raise FitError(
            f"The pair at position {row} has a mean of {means[row]}, so its difference is no "
            "percentage of it; drop that row, or leave out percent=True.",
            "negative",
        )
    return means, 100 * (differences / means), 100 * float(np.max(rounding / means))


def _trend(means: Floats, values: Floats, rounding: float) -> LineFit | None:
    """Fit a line, unless there is only rounding for it to find."""
    return fit_ols(means, values) if len(means) > 2 and np.ptp(values) > 8 * rounding else None
