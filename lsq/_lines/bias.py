"""The bias of one method of measurement against another, read from the line between them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lsq._core.columns import Floats
from lsq._core.printing import number
from lsq._core.results import Result, Summary


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Bias(Result):
    """How far a fitted line lies above y = x at some values of x.

    Attributes
    ----------
    names : tuple of str
        The names of x and y.
    levels : ndarray, shape (k,)
        The values of x.
    bias : ndarray, shape (k,)
        The line's height less x, at each of them.
    low : ndarray, shape (k,)
        The lower end of the confidence interval for each bias.
    high : ndarray, shape (k,)
        The upper end of the confidence interval for each bias.
    level : float
        The confidence level of each interval, taken by itself.
    extrapolated : ndarray of bool, shape (k,)
        Whether each value lies outside the range of the fitted x.

    Examples
    --------
    >>> import lsq
    >>> lsq.fit_deming([1, 3, 4, 6, 9], [1.2, 3.2, 4.5, 6.5, 9.9]).bias_at(5).percent.round(1)
    array([9.9])
    """

    names: tuple[str, str]
    levels: Floats
    bias: Floats
    low: Floats
    high: Floats
    level: float
    extrapolated: NDArray[np.bool_]

    @property
    def percent(self) -> Floats:
        """Each bias as a percentage of its x, or NaN where x is 0."""
        return 100 * (self.bias / np.where(self.levels == 0, np.nan, abs(self.levels)))

    def _summary(self) -> Summary:
        x, y = self.names
        table = np.column_stack([self.bias, self.low, self.high, self.percent]).tolist()
        rows = [(f"{x} = {number(at)}", row) for at, row in zip(self.levels, table, strict=True)]
        outside = ", ".join(map(number, self.levels[self.extrapolated]))
        return Summary(
            f"Bias, {y} − {x}, with {100 * self.level:g}% confidence intervals",
            ["bias", "low", "high", "bias, %"],
            rows,
            {},
            f"Extrapolated beyond the data: {outside}." if outside else "",
        )
