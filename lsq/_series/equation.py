"""The difference equation y(t+1) = a y(t) + b, and its solution."""

import math
from dataclasses import dataclass

import numpy as np

from lsq._core.columns import Floats
from lsq._core.errors import FitError
from lsq._core.inputs import read_integer, read_number

MAX_STEPS = 1_000_000


@dataclass(frozen=True)
class DifferenceEquation:
    """The rule y(t+1) = a y(t) + b.

    Attributes
    ----------
    a : float
        The multiple of each value that passes into the next.
    b : float
        The constant that is added at each step.

    Examples
    --------
    >>> rule = DifferenceEquation(a=0.5, b=1)
    >>> rule.equilibrium, rule.stable, rule.half_life
    (2.0, True, 1.0)
    """

    a: float
    b: float

    def __post_init__(self) -> None:
        for name, value in [("a", self.a), ("b", self.b)]:
            object.__setattr__(self, name, read_number(value, name, -math.inf, math.inf))

    @property
    def equilibrium(self) -> float:
        """The one level that never changes, b / (1 − a). NaN at a = 1: none is, or all are."""
        return math.nan if self.a == 1 else self.b / (1 - self.a)

    @property
    def stable(self) -> bool:
        """Whether every path tends to the equilibrium, as it does when −1 < a < 1."""
        return abs(self.a) < 1

    @property
    def half_life(self) -> float:
        """The steps in which the gap to the equilibrium halves. NaN unless the rule is stable."""
        if not self.stable:
            return math.nan
        return -1 / math.log2(abs(self.a)) if self.a else 0.0

    def path(self, start: float, steps: int) -> Floats:
        """Return y(0), …, y(steps) from the closed form, which stays accurate at and near a = 1.

        Parameters
        ----------
        start : float
            y(0).
        steps : int
            From 0 to a million.

        Raises
        ------
        FitError
            If the path grows beyond the range of floats (``"out-of-range"``).

        Examples
        --------
        >>> DifferenceEquation(a=0.5, b=1).path(10, 3).round(6)
        array([10.,  6.,  4.,  3.])
        >>> DifferenceEquation(a=1, b=2).path(10, 3)
        array([10., 12., 14., 16.])
        """
        start = read_number(start, "start", -math.inf, math.inf)
        t = np.arange(read_integer(steps, "steps", 0, MAX_STEPS) + 1.0)
        first_change = (self.a - 1) * start + self.b
        if first_change == 0:
            return np.full(len(t), start)
        with np.errstate(over="ignore", invalid="ignore"):
            if self.stable:  # here y(t) may end far below y(0), so do not build it on y(0)
                values = self.a**t * start + self.b * _geometric_sum(self.a, t)
            else:
                values = start + first_change * _geometric_sum(self.a, t)
        if not np.isfinite(values).all():
            raise FitError(
                f"With a = {self.a:.6g} the path leaves the range of floats at step "
                f"{np.isfinite(values).argmin()}; take fewer steps.",
                "out-of-range",
            )
        return values


def _geometric_sum(a: float, t: Floats) -> Floats:
    """Return 1 + a + … + a^(t−1), without the cancellation in a^t − 1 when a is near 1."""
    if a == 1:
        return t
    return (np.expm1(t * math.log(a)) if 0.5 < a < 2 else a**t - 1) / (a - 1)
