"""The stored Monte Carlo contest between Bayes, RAS and cross-entropy."""

from typing import Any, Literal, TypedDict, get_args

import traitlets as t

from lsq import datasets
from lsq.widgets._base.figure import Figure
from lsq.widgets._base.shapes import Range
from lsq.widgets._base.traits import control, given

Process = Literal["independent", "ar1", "random_walk"]
Rival = Literal["ras", "cross_entropy"]


class Win(TypedDict):
    """How often a method beats a rival, in per cent: in our trials, and in Lugovoy's `slides`."""

    method: str
    rival: Rival
    measure: str
    percent: float
    interval: Range
    slides: float


class Results(TypedDict):
    errors: dict[Literal["bayes", Rival], list[float]]
    wins: list[Win]


class ContestFigure(Figure):
    """Bayes's error against a `rival`'s in the first trials of a `process`, and its win rates."""

    kind = "contest"

    results = given(dict[Process, Results])
    process = control(t.Enum(get_args(Process), "independent"))
    rival = control(t.Enum(get_args(Rival), "ras"))

    def __init__(self, **traits: Any) -> None:
        study = datasets.study("io_monte_carlo")
        results = {
            process: {
                "errors": study[process]["first_trials_rmse"],
                "wins": [row for row in study[process]["wins"] if row["slides"] is not None],
            }
            for process in get_args(Process)
        }
        super().__init__(results=results, **traits)
