"""Bootstrap intervals: fit again and again to rows drawn with replacement."""

import inspect
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from lsq._arithmetic.blocked_qr import length
from lsq._core.columns import Floats
from lsq._core.errors import FitError
from lsq._core.inputs import as_array, read_integer, read_number
from lsq._core.printing import number
from lsq._core.results import Result, Summary
from lsq._inference.settings import read_rng
from lsq._statistics.arguments import Rows
from lsq._statistics.interval import apparent_range, interval, spread_ceiling
from lsq._statistics.refits import Refits, Statistic, is_unit_vector

MAX_RESAMPLES = 1_000_000
_MOST_DRAWN = 100_000


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Bootstrap(Result):
    """A confidence interval. Each figure is a float, or an array if the statistic is one.

    Attributes
    ----------
    names : tuple of str
        What each figure measures.
    estimate : float or ndarray
        The statistic of the data as given.
    low : float or ndarray
        The lower end of the interval. An infinite end of a slope's interval says that it reaches
        the vertical, and may go on beyond it.
    high : float or ndarray
        The upper end of the interval.
    stderr : float or ndarray
        The standard deviation of the samples.
    level : float
        The confidence level.
    samples : ndarray
        The statistic of each resample that had a fit, one a row.
    failed : int
        How many resamples had no fit, or no unique one, and were left out.
    stopped : bool
        Whether an interval was cut short at the edge of the statistic's range; see ``within``.

    Examples
    --------
    >>> import lsq
    >>> found = bootstrap(lsq.mean, [4.1, 5.3, 4.8, 6.0, 5.1, 4.4, 5.6])
    >>> round(found.low, 1), round(found.high, 1)
    (4.4, 5.6)
    """

    names: tuple[str, ...]
    estimate: Any
    low: Any
    high: Any
    stderr: Any
    level: float
    samples: Floats
    failed: int
    stopped: bool

    def _summary(self) -> Summary:
        table = np.column_stack([np.ravel(part) for part in (self.estimate, self.low, self.high)])
        cells = [[number(value, row[2] - row[1]) for value in row] for row in table.tolist()]
        figures = {"resamples": len(self.samples) + self.failed, "failed": self.failed}
        title = f"{100 * self.level:g}% bootstrap interval"
        note = "An interval stops at the assumed edge of its range; within= sets that range."
        rows = zip(self.names, cells, strict=True)
        return Summary(title, ["estimate", "low", "high"], rows, figures, note * self.stopped)


def bootstrap(
    fit: Callable[..., Any],
    *data: Any,
    statistic: Statistic | None = None,
    level: float = 0.95,
    within: tuple[float, float] | None = None,
    resamples: int = 2000,
    rng: np.random.Generator | int | None = 0,
    **options: Any,
) -> Bootstrap:
    """Find a confidence interval for any fit by resampling its rows, which must be independent.

    The plain percentile interval is too short in small samples. This one reaches, on each side,
    to the further of the percentile interval and Efron's bias-corrected and accelerated (BCa)
    interval. It is then stretched about the estimate by √(n / (n − 1)) t / z, where t is
    Student's with n − 1 degrees of freedom. For a mean, that gives about the usual t interval.

    Parameters
    ----------
    fit : callable
        Any of the fits, or a function of your own. It is called as ``fit(*data, **options)``.
    *data, **options
        Its arguments. Those with one entry a row, such as ``x``, ``points``, ``weights`` and
        ``sx``, are resampled together; single values such as ``degree`` are passed as they are.
    statistic : str or callable, optional
        The name of one of the result's attributes, or a function of the result. By default,
        the ``coefficients`` (constant first), a flat's ``direction`` or ``normal``, or the
        result itself if it is a number or an array. Directions and normals are first turned to
        agree in sign with those of the data as given, and a named slope or angle is followed
        through the vertical.
    level : float, default 0.95
        The confidence level, between 0 and 1.
    within : (float, float), optional
        The least and the greatest value that the statistic can take, such as ``(0, 100)`` for a
        percentage. By default an interval stops at 0, 1 or −1 if no resample passes there, which
        keeps a share or a correlation in range, and a spread stops at 0 alone.
        ``(-math.inf, math.inf)`` lets it pass.
    resamples : int, default 2000
        At most a million, and enough to put a sample in each tail.
    rng : numpy.random.Generator, int or None, default 0
        The source of randomness or its seed. None gives fresh resamples on every call.

    Returns
    -------
    Bootstrap

    Raises
    ------
    FitError
        If the data has no fit or fewer than three rows, if its inputs label their rows
        differently, if the statistic is not made of numbers, or if most resamples have no fit.

    Examples
    --------
    >>> import lsq
    >>> slag = lsq.datasets.load("iron_slag")
    >>> x, y = slag["chemical"], slag["magnetic"]
    >>> slope = bootstrap(lsq.fit_orthogonal, x, y, statistic="slope", resamples=500)
    >>> round(slope.estimate, 2), bool(slope.low < slope.estimate < slope.high)
    (1.35, True)
    """
    level = read_number(level, "level", 0, 1)
    resamples = read_integer(
        resamples, "resamples", math.ceil(2 / (1 - level) - 1e-9), MAX_RESAMPLES
    )
    if settings := getattr(fit, "_when_resampled", None):  # see `fit_3d_data`
        given = inspect.signature(fit).bind(*data, **options).arguments
        data, options = (), {**given, **settings["options"]}
        statistic = statistic or settings["statistic"]
    refits = Refits(fit, data, options, statistic)
    samples = refits.values(_draws(read_rng(rng), refits.n, resamples))
    if len(samples) <= resamples / 2:
        raise FitError(
            f"Only {len(samples)} of {resamples} resamples gave a value, too few for an "
            "interval; supply more points.",
            "too-few",
        )
    figures = _figures(refits, samples, level, within)
    failed = resamples - len(samples)
    return Bootstrap(names=refits.names(), level=level, samples=samples, failed=failed, **figures)


def _draws(generator: np.random.Generator, n: int, resamples: int) -> Iterator[Rows]:
    """Yield the rows of each resample. Drawing many at once gives the same rows, sooner."""
    batch = max(1, _MOST_DRAWN // n)
    for done in range(0, resamples, batch):
        yield from generator.integers(n, size=(min(batch, resamples - done), n))


def _read_range(within: Any, values: Floats) -> tuple[float, float]:
    if within is None:
        return apparent_range(values)
    ends = as_array(within, "within")
    pair = ends.shape == (2,) and ends.dtype.kind in "iuf"
    if not (pair and ends[0] <= values.min() and values.max() <= ends[1]):
        raise FitError(
            f"within must be two numbers that enclose the statistic, which runs from "
            f"{values.min():g} to {values.max():g}, not {within!r:.40}.",
            "bad-argument",
        )
    return ends[0], ends[1]


def _figures(refits: Refits, samples: Floats, level: float, within: Any) -> dict[str, Any]:
    """Return the estimate, the ends of its interval and its standard error."""
    estimate, left_out = refits.estimate, refits.jackknife()
    low, high, stopped = np.empty(estimate.shape), np.empty(estimate.shape), False
    spreads = refits.spreads()
    for k in np.ndindex(estimate.shape):
        values = samples[..., *k]
        ends = interval(float(estimate[k]), values, left_out[..., *k], refits.n, level)
        limits = _read_range(within, values)
        if spreads[k] and values.min() >= 0:
            limits = (0, math.inf) if within is None else limits
            ceiling = spread_ceiling(float(estimate[k]), left_out[..., *k], refits.n, level)
            ends = ends[0], max(ends[1], ceiling)
        low[k], high[k] = np.clip(ends, *limits)
        stopped |= (float(low[k]), float(high[k])) != ends
    if is_unit_vector(estimate):
        # No resample lies exactly along an axis, but it may do if every other component may be 0.
        k = (int(abs(estimate).argmax()),)
        if np.delete((low <= 0) & (high >= 0), k).all():
            (high if estimate[k] > 0 else low)[k] = np.sign(estimate[k])
    with np.errstate(invalid="ignore"):
        steps = samples - np.sort(samples, axis=0)[len(samples) // 2]
        stderr = length(steps - steps.mean(axis=0)) / math.sqrt(len(samples) - 1)
    figures = {"estimate": estimate, "low": low, "high": high, "stderr": stderr}
    plain = {name: v if estimate.ndim else float(v) for name, v in figures.items()}
    return {**plain, "stopped": stopped}
