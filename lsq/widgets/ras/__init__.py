"""RAS, one scaling at a time."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

import numpy as np
import traitlets as t
from numpy.typing import ArrayLike

from lsq.iotables import ras_steps
from lsq.iotables.balanced import read_problem, relative_residuals
from lsq.widgets._base.figure import Figure
from lsq.widgets._base.traits import control, given

STEPS = 20
_MOST_PROBLEMS = 3
Problem = tuple[ArrayLike, ArrayLike, ArrayLike]


class Run(TypedDict):
    label: str
    targets: tuple[list[float], list[float]]
    """The row sums to reach, then the column sums."""
    tables: list[list[list[float]]]
    """The old table, and the table after each step."""
    misses: list[float]
    """Each table's largest error in a sum, as a share of its target."""


class RasFigure(Figure):
    """A small table whose rows and columns the reader scales in turn.

    Parameters
    ----------
    problems : mapping
        Up to three names, each with its old table, new row sums and new column sums.
    sectors : sequence of str
        A short name for each row, which is also its column's.

    Attributes
    ----------
    problem : int
        Which problem is on show.
    step : int
        How many scalings have been made, rows first.
    """

    kind = "ras"

    sectors = given(list[str])
    runs = given(list[Run])
    problem = control(t.Int(0, min=0, max=_MOST_PROBLEMS - 1))
    step = control(t.Int(0, min=0, max=STEPS))

    def __init__(
        self, problems: Mapping[str, Problem], sectors: Sequence[str], **traits: Any
    ) -> None:
        if not 1 <= len(problems) <= _MOST_PROBLEMS:
            raise ValueError(f"Give from 1 to {_MOST_PROBLEMS} problems, not {len(problems)}.")
        runs = [_run(label, problem, len(sectors)) for label, problem in problems.items()]
        super().__init__(runs=runs, sectors=sectors, **traits)


def _run(label: str, problem: Problem, size: int) -> dict[str, Any]:
    old, u, v = read_problem(*problem)
    if old.shape != (size, size):
        raise ValueError(f"{label!r} has shape {old.shape}, but {size} sectors are named.")
    tables = [old, *(step.table for step in ras_steps(old, u, v, STEPS))]
    misses = [relative_residuals(z, np.concatenate([u, v])).max() for z in tables]
    return {
        "label": label,
        "targets": [u, v],
        "tables": np.round(tables, 4),
        "misses": [float(f"{miss:.2g}") for miss in misses],
    }
