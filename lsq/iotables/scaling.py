"""RAS: scale the rows to their sums, then the columns, and repeat."""

from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from lsq._core.columns import Floats
from lsq._core.errors import FitError
from lsq._core.inputs import read_integer
from lsq._core.results import Result, Summary
from lsq.iotables.balanced import (
    Balanced,
    checked_error,
    problem_labels,
    read_problem,
    relative_residuals,
    table_summary,
)
from lsq.iotables.nearest import nearest_in_entropy
from lsq.iotables.reading import TOLERANCE, refuse
from lsq.iotables.totals import reconciled, rounding_of

MAX_SWEEPS = 500
MAX_STEPS = 10_000
MAX_KEPT = 2**27  # cells in all the steps' tables: 1 GB


def _alternate(old: Floats, u: Floats, v: Floats) -> tuple[Floats, int]:
    """Seek r and s such that r_i old_ij s_j has row sums u and column sums v."""
    empty_rows, empty_columns = 1.0 * (u == 0), 1.0 * (v == 0)  # added to turn 0/0 into 0/1
    allowed = TOLERANCE / 2 * u
    weighted, sweeps = old @ (1 - empty_columns), 0
    while True:
        r = u / (weighted + empty_rows)
        s = v / (r @ old + empty_columns)
        weighted, sweeps = old @ s, sweeps + 1
        if sweeps == MAX_SWEEPS or not (np.abs(r * weighted - u) > allowed).any():
            return r[:, None] * old * s, sweeps


def ras(table: ArrayLike, row_sums: ArrayLike, col_sums: ArrayLike) -> Balanced:
    """Scale a table's rows and columns until it has the given sums.

    The answer minimises the cross-entropy of the flows, Σ z log(z / z₀). Where scaling creeps,
    Newton's method finds its limit, including any cells that reach zero only in the limit.

    Parameters
    ----------
    table : array_like, shape (m, n)
        The old flows z₀. It is not modified, and its zeros stay zero.
    row_sums, col_sums : array_like, shapes (m,) and (n,)
        The new margins. Each is met to 1e-12 of itself, or to its own precision if it is float32.

    Raises
    ------
    FitError
        For totals that disagree, a negative entry or an infeasible pattern of zeros.

    Examples
    --------
    >>> ras([[1, 2], [3, 4]], [10, 20], [15, 15]).table.round(3).tolist()
    [[4.327, 5.673], [10.673, 9.327]]
    """
    old, u, v = read_problem(table, row_sums, col_sums)
    labels = problem_labels(row_sums, col_sums, table=table)
    u = reconciled(u, v, rounding_of(row_sums, col_sums), old > 0)
    with np.errstate(all="ignore"):  # factors that overflow leave margins unmet
        z, sweeps = _alternate(old, u, v)
        error, steps = float(relative_residuals(z, np.concatenate([u, v])).max()), 0
    if not error <= TOLERANCE:
        z, steps = nearest_in_entropy(old, np.ones_like(v), u, v)
        error = checked_error(z, u, v)
    emptied = labels.attach((old > 0) & (z == 0))
    return Balanced("RAS", labels.attach(z), error, emptied, sweeps, steps)


@dataclass(frozen=True, eq=False, repr=False)
class RasStep(Result):
    """The table after one scaling. It need not meet its margins.

    Attributes
    ----------
    scaled : {"rows", "columns"}
        What this step scaled.
    factors : ndarray or series
        What each of them was multiplied by; 1 for an empty one.
    table : ndarray or data frame, shape (m, n)
        The table afterwards.
    error : float
        The largest difference between a margin and its target, relative to the target.
    """

    scaled: Literal["rows", "columns"]
    factors: Any
    table: Any
    error: float

    def _summary(self) -> Summary:
        title = f"After scaling the {self.scaled}"
        return table_summary(title, self.table, {"margin error": self.error})


def ras_steps(
    table: ArrayLike, row_sums: ArrayLike, col_sums: ArrayLike, steps: int
) -> list[RasStep]:
    """Take RAS one step at a time, rows first.

    Margins that `ras` refuses as inconsistent or infeasible are accepted, so that the iteration
    can be watched as it fails.

    Parameters
    ----------
    table, row_sums, col_sums : array_like
        As for `ras`.
    steps : int
        How many scalings to make, up to 10,000. Their tables may take up to 1 GB in all.

    Examples
    --------
    >>> first, second = ras_steps([[1, 1], [1, 3]], [4, 4], [6, 2], steps=2)
    >>> first.table.tolist(), second.factors.tolist()
    ([[2.0, 2.0], [1.0, 3.0]], [2.0, 0.4])
    """
    z, u, v = read_problem(table, row_sums, col_sums)
    if read_integer(steps, "steps", 0, MAX_STEPS) * z.size > MAX_KEPT:
        raise FitError(
            f"The tables of {steps} steps would take more than 1 GB; take at most "
            f"{MAX_KEPT // z.size} steps, or use ras for the last table alone.",
            "too-large",
        )
    labels, history = problem_labels(row_sums, col_sums, table=table), []
    for step in range(steps):
        rows = step % 2 == 0
        sums, target = (z.sum(axis=1), u) if rows else (z.sum(axis=0), v)
        with np.errstate(over="ignore"):
            factors = np.divide(target, sums, out=np.ones_like(sums), where=sums > 0)
        refuse(np.isinf(factors), factors, "factor", "rescale the table", "out-of-range")
        z = z * (factors[:, None] if rows else factors)
        error = float(relative_residuals(z, np.concatenate([u, v])).max())
        named = (labels if rows else replace(labels, rows=labels.columns)).attach(factors)
        history.append(RasStep("rows" if rows else "columns", named, labels.attach(z), error))
    return history
