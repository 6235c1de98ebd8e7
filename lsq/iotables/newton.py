"""Newton's method for the table nearest an old one, by any distance summed over cells.

At the minimum, each cell is a function of its own level t = t₀ + w (λ_i + μ_j), where λ and μ are
the Lagrange multipliers of its row and column: exp(t) for cross-entropy, and t or max(t, 0) for
least squares. The multipliers minimise a convex function whose gradient is the margins' residual.
"""

from collections.abc import Callable

import numpy as np

from lsq._core.columns import Floats
from lsq.iotables.balanced import margins, relative_residuals
from lsq.iotables.reading import TOLERANCE

Cellwise = Callable[[Floats], Floats]

MAX_STEPS = 200
ROUNDING = 1e-14  # a relative residual below this is not chased


def _multipliers(slopes: Floats, residual: Floats, size: Floats) -> Floats:
    """Find λ and μ such that adding slopes × (λ_i + μ_j) to the cells makes up the residual.

    This is Gaussian elimination for λ and −μ. Each pivot is the sum of the links that remain, so
    nothing cancels however unequal they are. The largest margin of each block goes last, and has
    no links left: its equation follows from the others, and its multiplier is set to zero.
    """
    m, n = slopes.shape
    order, sign = np.argsort(size), np.repeat([1.0, -1.0], [m, n])
    links = np.block([[np.zeros((m, m)), slopes], [slopes.T, np.zeros((n, n))]])[order][:, order]
    right, found = (sign * residual)[order], np.zeros(m + n)
    for k in range(m + n):
        rest = slice(k + 1, None)
        pivot = links[k, rest].sum() or np.inf
        links[k, rest] /= pivot
        links[rest, rest] += np.outer(links[rest, k], links[k, rest])
        right[rest] += right[k] * links[k, rest]
        found[k] = right[k] / pivot
    for k in reversed(range(m + n)):
        found[k] += links[k, k + 1 :] @ found[k + 1 :]
    return np.asarray(sign * found[np.argsort(order)])


def _step_length(descent: Callable[[float], float]) -> float:
    """Take the full step if it is about right, or else bisect for where the descent ends."""
    if abs(descent(1)) <= 0.1 * descent(0):
        return 1.0
    low, high = -1100.0, 2.0  # the step's binary exponent
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if descent(2**middle) > 0 else (low, middle)
    return float(2**high)


def solve_margins(
    level: Floats, weights: Floats, cell: Cellwise, slope: Cellwise, u: Floats, v: Floats
) -> tuple[Floats, int]:
    """Return the table ``cell(level)`` once it has margins u and v, and the steps taken."""
    target = np.concatenate([u, v * (u.sum() / v.sum()) if v.any() else v])

    def residual(level: Floats) -> Floats:
        z = cell(level)
        return np.where(relative_residuals(z, target) <= ROUNDING, 0, target - margins(z))

    def advance(level: Floats) -> Floats:
        step = _multipliers(weights * slope(level), residual(level), target)
        change = weights * np.add.outer(step[: len(u)], step[len(u) :])
        return level + change * _step_length(lambda t: float(step @ residual(level + t * change)))

    steps = 0
    with np.errstate(all="ignore"):  # a trial step may overflow, and is then shortened
        while steps < MAX_STEPS and relative_residuals(cell(level), target).max() > TOLERANCE / 2:
            level, steps = advance(level), steps + 1
        return cell(level), steps
