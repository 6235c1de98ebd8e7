"""Allow for the bias of a lag regression, by asking which values of a could have given its slope.

If a trial value is the true one, the errors y(t+1) − a y(t) could have come in any order. So we
shuffle them, rebuild the series from its first value, and fit it again. The trial is rejected if
the real slope is extreme among the rebuilt ones. This permutation test is exact for independent
errors of any one distribution, whatever a, b and the first value are.
"""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from lsq._core.columns import Floats
from lsq._core.years import Years

SHUFFLES = 999
MAX_PAIRS = 5000
DISTANCES = 2 * np.sinh(np.linspace(-4, 4, 33))
"""From the least squares slope to each first trial, in standard errors: densest near zero."""


@lru_cache(maxsize=1)
def _shuffles(n: int) -> NDArray[np.int16]:
    """Return the same orders of n errors every time, one a column."""
    orders = np.random.default_rng(0).permuted(np.tile(np.arange(n), (SHUFFLES, 1)), axis=1)
    return np.ascontiguousarray(orders.T, dtype=np.int16)


def _outermost_change(gaps: Floats, side: int) -> slice | None:
    """Find the neighbours, nearest to one end, between which ``gaps`` rises through zero."""
    inside = np.flatnonzero(side * gaps <= 0)
    if not inside.size:
        return None
    first = int(inside[-1] if side > 0 else inside[0] - 1)
    return slice(first, first + 2) if 0 <= first < len(gaps) - 1 else None


class Trials:
    """Tests of values of a on three or more pairs, with ``skips`` steps left out before each."""

    def __init__(self, before: Floats, after: Floats, skips: Years) -> None:
        x, y = before - before.mean(), after - after.mean()
        x, y = x / abs(x).max(), y / abs(x).max()
        self.x, self.y, self.skips = x, y, skips
        self.slope = float(x @ y / (x @ x))
        self.stderr = float(np.linalg.norm(y - self.slope * x)) / math.sqrt((len(x) - 2) * (x @ x))
        self.values = self.slope + self.stderr * DISTANCES
        self.slopes = self._rebuilt_slopes(self.values)

    def crossing(self, share: float, side: int) -> float:
        """Return the least (side −1) or greatest (+1) a that makes the real slope this quantile."""
        gaps = self._gaps(self.slopes, share)
        ends = _outermost_change(gaps, side)
        if ends is None:
            return side * math.inf
        low, high = self.values[ends]
        values = np.linspace(low, high, 6)
        gaps = np.insert(gaps[ends], 1, self._gaps(self._rebuilt_slopes(values[1:-1]), share))
        ends = _outermost_change(gaps, side)
        return float(np.interp(0, gaps[ends], values[ends]))

    def _gaps(self, slopes: Floats, share: float) -> Floats:
        """Return by how much a quantile of each sorted row exceeds the real slope."""
        place = share * (SHUFFLES + 1) - 1
        below, above = slopes[:, math.floor(place)], slopes[:, math.ceil(place)]
        gaps = below + (above - below) * (place % 1) - self.slope
        return np.where(abs(gaps) > 1e-6 * self.stderr, gaps, 0.0)  # a shuffle may change nothing

    @np.errstate(all="ignore")
    def _rebuilt_slopes(self, values: Floats) -> Floats:
        """Return the fitted slopes of all the shuffles, in a sorted row for each trial value."""
        n, a = len(self.x), values[:, None]
        errors = self.y - a * self.x
        moved, sum_x, sum_xx, sum_xe, x, error, product = np.zeros((7, len(values), SHUFFLES))
        for i, (skipped, order) in enumerate(zip(self.skips, _shuffles(n), strict=True)):
            if skipped:  # whatever happened in a gap or a shock stays as it was
                moved *= a**skipped
            np.add(self.x[i], moved, out=x)
            errors.take(order, axis=1, out=error, mode="clip")
            sum_x += x
            sum_xx += np.multiply(x, x, out=product)
            sum_xe += np.multiply(x, error, out=product)
            moved *= a
            moved += error
            moved -= errors[:, i, None]
        # A series that overflows has dwarfed its errors, so its slope is the trial value.
        slopes: Floats = a + np.nan_to_num(sum_xe / (sum_xx - sum_x**2 / n), posinf=0, neginf=0)
        return np.sort(slopes)
