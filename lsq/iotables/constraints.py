"""The margins of a table as one linear system, B z = Y*, and all its solutions."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from lsq._core.columns import Floats
from lsq._core.errors import FitError
from lsq._core.inputs import as_array
from lsq._core.labels import labels_of
from lsq._core.results import Result, Summary
from lsq.iotables.reading import read_margin, read_output, read_sectors, refuse
from lsq.iotables.totals import reconciled, rounding_of

MAX_CELLS = 10_000  # the basis is dense, with about this many rows and columns


@dataclass(frozen=True, eq=False, repr=False)
class ConstraintSystem(Result):
    """B z = Y*, where z lists A row by row. Its solutions are z = z₀ + M ξ.

    Attributes
    ----------
    matrix : ndarray, shape (m + n, m n)
        B: the m equations A x = y, then the n column sums. Any one follows from the others.
    target : ndarray, shape (m + n,)
        Y*: y, then c.
    particular : ndarray or data frame, shape (m, n)
        z₀ as a table: the one in which every sector buys the same mix of inputs.
    basis : ndarray, shape (m n, (m − 1)(n − 1))
        The matrix M. Each column adds 1 to one cell, and mends the margins in the last row and
        column.
    """

    matrix: Floats
    target: Floats
    particular: Any
    basis: Floats

    def table(self, xi: ArrayLike) -> Any:
        """Return z₀ + M ξ as a table. It meets the margins, but may have negative cells."""
        free = self.basis.shape[1]
        steps = read_margin(xi, "xi", free, signed=True) if free or np.size(xi) else np.empty(0)
        start = as_array(self.particular, "particular")
        cells = start + (self.basis @ steps).reshape(start.shape)
        return labels_of(self.particular, "particular").attach(cells)

    def _summary(self) -> Summary:
        header = [f"z{k}" for k in range(len(self.basis))]
        equations = np.column_stack([self.matrix, self.target])
        rows = [(str(k), row) for k, row in enumerate(equations)]
        free: dict[str, float] = {"free directions": self.basis.shape[1]}
        if len(header) > 16:
            return Summary("B z = Y*", ["Y*"], [(k, row[-1:]) for k, row in rows], free)
        return Summary("B z = Y*", [*header, "Y*"], rows, free)


def constraint_system(output: ArrayLike, sales: ArrayLike, shares: ArrayLike) -> ConstraintSystem:
    """Write A x = y and the column sums of A as B z = Y*, and solve it.

    Parameters
    ----------
    output : array_like, shape (n,)
        x, each sector's gross output.
    sales : array_like, shape (m,)
        y, each row's sales to all sectors.
    shares : array_like, shape (n,)
        c, the column sums of A.

    Raises
    ------
    FitError
        If the total of y differs from c · x, the last sector has no output, or the table has more
        than 10,000 cells.

    Examples
    --------
    >>> system = constraint_system([100, 200], [50, 50], [0.4, 0.3])
    >>> system.basis.ravel().tolist()
    [1.0, -0.5, -1.0, 0.5]
    >>> system.table([-0.1]).round(6).tolist()
    [[0.1, 0.2], [0.3, 0.1]]
    """
    x, y = read_output(output), read_margin(sales, "sales")
    m, n = len(y), len(x)
    c = read_margin(shares, "shares", n)
    labels = read_sectors({}, {"sales": sales}, {"output": output, "shares": shares})
    rule = "the last column mends the others' margins, so put a sector with output last"
    refuse((x == 0) & (np.arange(n) == n - 1), x, "output", rule, "no-output")
    if m * n > MAX_CELLS:
        raise FitError(f"The table has {m * n} cells; the limit is {MAX_CELLS}.", "too-large")
    y = reconciled(y, c * x, rounding_of(output, sales, shares))
    matrix = np.vstack([np.kron(np.eye(m), x), np.kron(np.ones(m), np.eye(n))])
    keeps_shares = np.vstack([np.eye(m - 1), -np.ones(m - 1)])
    keeps_sales = np.vstack([np.eye(n - 1), -x[:-1] / x[-1]])
    mix = y / y.sum() if y.any() else y
    basis = np.asarray(np.kron(keeps_shares, keeps_sales) + 0.0, dtype=np.float64)
    return ConstraintSystem(matrix, np.concatenate([y, c]), labels.attach(np.outer(mix, c)), basis)
