"""A sketch with numbered axes and a grid, from which values can be read."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from lsq._sketch.sketch import Place, Sketch

_MARGINS = (54, 10, 14, 46)


class Chart(Sketch):
    """Axes over `x` by `y`. They have equal scales if `equal`, as circles and right angles need."""

    def __init__(
        self,
        x: Place,
        y: Place,
        alt: str,
        labels: tuple[str, str] = ("x", "y"),
        equal: bool = False,
    ) -> None:
        height = None if equal else 250
        super().__init__(x, y, alt, height=height, margins=_MARGINS)
        self._marks += _axes(tuple(x), tuple(y), tuple(labels), height)


@lru_cache
def _axes(x: Place, y: Place, labels: tuple[str, str], height: int | None) -> tuple[str, ...]:
    """Return the marks of a grid and its numbers, which a question's variants mostly share."""
    sketch = Sketch(x, y, "Axes", height=height, margins=_MARGINS)
    for at in ticks(*x):
        sketch.path((at, y[0]), (at, y[1]), tone="rule", width=1)
        sketch.words((at, y[0]), _written(at), "below", "muted")
    for at in ticks(*y):
        sketch.path((x[0], at), (x[1], at), tone="rule", width=1)
        sketch.words((x[0], at), _written(at), "left", "muted")
    across, up = 1 / sketch._scale
    sketch.words((sum(x) / 2, y[0] + 19 * up), labels[0], "below")
    sketch.words((x[0] - 41 * across, sum(y) / 2), labels[1], "on", turn=-90)
    return tuple(sketch._marks)


def span(values: ArrayLike) -> tuple[float, float]:
    """Return limits for an axis that hold all the values, with a little room at each end."""
    low, high = float(np.min(values)), float(np.max(values))
    room = 0.08 * (high - low) or 1
    return low - room, high + room


def ticks(low: float, high: float) -> list[float]:
    """Return round numbers in a range: at most eleven, or six if they are long.

    >>> ticks(-0.5, 4.2), ticks(0, 1000)
    ([0, 1, 2, 3, 4], [0, 200, 400, 600, 800, 1000])
    """
    is_short = high - low > 3 and max(abs(low), abs(high)) < 100
    least = (high - low) / (10 if is_short else 5) * (1 - 1e-9)
    power = 10 ** math.floor(math.log10(least))
    step = next(power * m for m in (1, 2, 5, 10) if power * m >= least)
    step = max(step, 1) if is_short else step
    first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    return [k * step for k in range(first, last + 1)]


def _written(value: float) -> str:
    return f"{value:z.10g}".replace("-", "−")
