"""The sum of squares as a landscape over slope and intercept, with the reader's line as a dot."""

from typing import Any, Literal, TypedDict

import traitlets as t

from lsq import datasets
from lsq.widgets._base.figure import Figure
from lsq.widgets._base.shapes import Point, Range
from lsq.widgets._base.traits import control, given, list_of, point

Step = Literal["eye", "slices", "centre"]


class View(TypedDict):
    """The axes of the plot of the points."""

    x: Range
    y: Range
    xLabel: str
    yLabel: str


class BowlFigure(Figure):
    """A contour map of the sum of squares, on which each line is one dot.

    Parameters
    ----------
    step : {"eye", "slices", "centre"}
        Fit Engel's households by eye; cut the bowl of Nievergelt's points along each axis; or
        move the origin of x until that bowl's valley lies straight.

    Attributes
    ----------
    slope, intercept : float
        The reader's line. The intercept is its height at x = `origin`.
    origin : float
        From 0 to 6: the place from which x is measured. The mean of Nievergelt's x is 4.
    reveal : bool
        Whether the best line is shown or, among the slices, where each is level.
    trail : list of (slope, intercept)
        The places that the reader has left by making one slice level.
    """

    kind = "bowl"

    step = given(Step)
    points = given(list[Point])
    view = given(View)
    slopes = given(Range)
    intercepts = given(Range)
    levels = given(list[float])
    slope = control(t.Float(min=-100, max=100))
    intercept = control(t.Float(min=-1000, max=1000))
    origin = control(t.Float(0, min=0, max=6))
    reveal = control(t.Bool(False))
    trail = control(list_of(point(), maxlen=40))

    def __init__(self, step: Step = "eye", **traits: Any) -> None:
        start = _households() if step == "eye" else _five_points()
        super().__init__(step=step, **{**start, **traits})


def _households() -> dict[str, Any]:
    labels = {"xLabel": "income (francs)", "yLabel": "spent on food (francs)"}
    return {
        "points": datasets.load("engel").points("income", "food_expenditure").round(2),
        "view": {"x": (-300, 5200), "y": (-250, 2850), **labels},
        "slopes": (0.1, 0.7),
        "intercepts": (-90, 600),
        "levels": [4e6, 6e6, 10e6, 20e6, 40e6, 70e6],
        "slope": 0.2,
        "intercept": 550,
    }


def _five_points() -> dict[str, Any]:
    return {
        "points": datasets.load("nievergelt").points("x", "y"),
        "view": {"x": (-0.6, 8), "y": (-0.5, 12), "xLabel": "x", "yLabel": "y"},
        "slopes": (-0.6, 1.5),
        "intercepts": (-1, 9),
        "levels": [18, 25, 40, 70, 120, 200],
        "slope": 1,
        "intercept": 4,
    }
