"""What every way of updating a table shares: its margins, its open cells and its result."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from lsq._core.columns import Floats
from lsq._core.errors import FitError
from lsq._core.inputs import as_array
from lsq._core.labels import Labels, labels_of
from lsq._core.results import Result, Summary
from lsq.iotables.network import Mask, bordered, find_region
from lsq.iotables.reading import TOLERANCE, read_cells, read_margin, read_sectors


def table_summary(title: str, table: Any, figures: dict[str, float]) -> Summary:
    """Show a table under its labels, or the first 8 rows and columns of a larger one."""
    cells, labels = as_array(table, "table"), labels_of(table, "table")
    corner = cells[:8, :8]
    title += f", {len(cells)} × {cells.shape[1]}" + (" (top left)" * (corner.size < cells.size))
    rows, header = (
        [str(label) for label in (range(count) if names is None else names[:count])]
        for names, count in zip((labels.rows, labels.columns), corner.shape, strict=True)
    )
    return Summary(title, header, zip(rows, corner, strict=True), figures)


@dataclass(frozen=True, eq=False, repr=False)
class Balanced(Result):
    """A table that meets its margins.

    Attributes
    ----------
    method : str
        Which distance from the old table was minimised.
    table : ndarray or data frame, shape (m, n)
        The new table, in the old one's terms: flows or coefficients. Labelled input gives a
        data frame with the same labels.
    error : float
        The largest difference between a margin and its target, relative to the target. It is at
        most 1e-12.
    emptied : ndarray or data frame of bool, shape (m, n)
        The cells that were not zero and now are.
    sweeps : int
        How many times RAS scaled the rows and columns.
    newton_steps : int
        How many Newton steps were taken.
    """

    method: str
    table: Any
    error: float
    emptied: Any
    sweeps: int
    newton_steps: int

    def _summary(self) -> Summary:
        emptied = int(as_array(self.emptied, "emptied").sum())
        figures = {"margin error": self.error, "cells emptied": emptied}
        return table_summary(self.method, self.table, figures)


def read_problem(
    table: Any, row_sums: Any, col_sums: Any, *, signed: bool = False
) -> tuple[Floats, Floats, Floats]:
    """Read an old table of flows and its new margins."""
    old = read_cells(table, "table", signed=signed)
    u = read_margin(row_sums, "row_sums", old.shape[0])
    v = read_margin(col_sums, "col_sums", old.shape[1])
    problem_labels(row_sums, col_sums, table=table)
    return old, u, v


def problem_labels(row_sums: Any, col_sums: Any, **tables: Any) -> Labels:
    """Return the labels of tables of flows, refusing margins that have others."""
    return read_sectors(tables, {"row_sums": row_sums}, {"col_sums": col_sums})


def margins(z: Floats) -> Floats:
    """Return the row sums, then the column sums."""
    return np.concatenate([z.sum(axis=1), z.sum(axis=0)])


def relative_residuals(z: Floats, target: Floats) -> Floats:
    """Return each margin's residual, relative to the margin, or to its cells if signs are mixed.

    A margin of zero is measured against the largest.
    """
    size = np.maximum(target, margins(np.abs(z))) if z.min() < 0 else target
    return np.abs(target - margins(z)) / np.where(target > 0, size, size.max() or 1)


def checked_error(z: Floats, u: Floats, v: Floats) -> float:
    """Return the largest relative residual of a finished table, refusing one that has stalled."""
    error = float(relative_residuals(z, np.concatenate([u, v])).max())
    if not error <= TOLERANCE:
        raise FitError(
            f"The iteration stalled with a margin still wrong by {error:.2g} of itself. The cells "
            "or their weights span too wide a range; merge or drop the smallest.",
            "no-convergence",
        )
    return error


def _greedy_table(allowed: Mask, u: Floats, v: Floats) -> Floats:
    """Let each row in turn, the most restricted first, fill the columns that still have room."""
    z, room = np.zeros(allowed.shape), v.copy()
    for i in np.argsort(allowed.sum(axis=1)):
        wanted = room * allowed[i]
        z[i] = np.clip(u[i] - np.append(0, wanted[:-1].cumsum()), 0, wanted)
        room -= z[i]
    return z


def open_cells(allowed: Mask, fixed: Floats, u: Floats, v: Floats) -> Mask:
    """Return the allowed cells that are positive in some non-negative table with these margins."""
    lower = bordered(np.where(allowed, 0, fixed), -u, -v, -np.inf)
    upper = bordered(np.where(allowed, np.inf, fixed), -u, -v, np.inf)
    return find_region(lower, upper, np.pad(_greedy_table(allowed, u, v), (0, 1))).free[:-1, :-1]
