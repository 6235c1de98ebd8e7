"""The US table as a heat map, whose cells open their posteriors."""

from typing import Any, TypedDict

import traitlets as t

from lsq.widgets._base.figure import Figure
from lsq.widgets._base.shapes import fields_of
from lsq.widgets._base.traits import control, given
from lsq.widgets._topics.grid import SECTORS, SETTINGS, Grid, Setting, studies_by_setting


class Posterior(TypedDict):
    """Each cell's mean, the ends of its 90% interval, and its counts in equal bins."""

    mean: Grid
    low: Grid
    high: Grid
    histograms: list[list[list[int]]]


class Results(TypedDict):
    top: Grid
    """Where each cell's histograms end. They start at 0."""
    flat: Posterior
    tight: Posterior


class HeatmapFigure(Figure):
    """The stored posteriors of the US table, given its totals alone.

    Attributes
    ----------
    seller, buyer : int
        The open cell's row and column, counted from 0.
    view : {"mean", "truth", "miss"}
        What the colours show. The last is the truth minus the mean.
    shares : {"at_most_one", "known"}
        What is known of the column sums.
    tight : bool
        Whether manufacturing's own input has been surveyed, which gives it a very narrow prior.
    """

    kind = "heatmap"

    sectors = given(list[str], SECTORS)
    truth = given(Grid)
    results = given(dict[Setting, Results])
    seller = control(t.Int(4, min=0, max=len(SECTORS) - 1))
    buyer = control(t.Int(10, min=0, max=len(SECTORS) - 1))
    view = control(t.Enum(("mean", "truth", "miss"), "mean"))
    shares = control(t.Enum(SETTINGS, "at_most_one"))
    tight = control(t.Bool(False))

    def __init__(self, **traits: Any) -> None:
        studies = studies_by_setting()
        drawn = fields_of(Posterior)
        results = {
            setting: {
                "top": study["top"],
                **{prior: {key: study[prior][key] for key in drawn} for prior in ("flat", "tight")},
            }
            for setting, study in studies.items()
        }
        super().__init__(truth=studies["known"]["truth"], results=results, **traits)
