"""From squares to circles to touching circles, beside the curve of their total area."""

import math
from typing import Any, Literal

import numpy as np
import traitlets as t

from lsq import datasets, fit_ols
from lsq._core.columns import Floats
from lsq.widgets._base.figure import Figure
from lsq.widgets._base.shapes import Point, Range
from lsq.widgets._base.traits import control, given

Step = Literal["factor", "shrink"]

_SLOPES = (-0.25, 1.75)


class CirclesFigure(Figure):
    """Nievergelt's points, a line through their centroid, and the area on its residuals.

    Parameters
    ----------
    step : {"factor", "shrink"}
        Which slider the reader gets: the factor that turns squares into circles, or the one
        that shrinks the circles until they touch the line.

    Attributes
    ----------
    view : list
        The ranges of x and y in the main plot.
    slopes, areas : list of float
        The ranges of the two axes of the chart of total area.
    best_slopes : list of float
        The slope of least area at each whole percentage of `shrink`.
    slope : float
        The slope of the reader's line.
    factor : float
        What each squared residual is multiplied by, from -1 to π.
    shrink : int
        How far each radius has swung from the vertical to the perpendicular, from 0 to 100.
    """

    kind = "circles"

    step = given(Step)
    points = given(list[Point])
    centroid = given(Point)
    view = given(tuple[Range, Range])
    slopes = given(Range, _SLOPES)
    areas = given(Range)
    best_slopes = given(list[float])
    slope = control(t.Float(0.45, min=_SLOPES[0], max=_SLOPES[1]))
    factor = control(t.Float(1, min=-1, max=math.pi))
    shrink = control(t.Int(0, min=0, max=100))

    def __init__(self, step: Step = "factor", **traits: Any) -> None:
        points = datasets.load("nievergelt").points("x", "y")
        fit = fit_ols(*points.T)
        start = {"slope": fit.slope, "factor": 1.0 if step == "factor" else math.pi}
        super().__init__(
            step=step,
            points=points,
            centroid=fit.point,
            view=[(-1.5, 9.5), (-0.7, 10.9)],
            areas=(-45, 110) if step == "factor" else (20, 90),
            best_slopes=_best_slopes(points - fit.point),
            **{**start, **traits},
        )


def _best_slopes(centred: Floats) -> Floats:
    """Return the slope of least area at each percentage of shrinking, to three decimals."""
    slopes = np.arange(*_SLOPES, 0.001)
    angles = np.arctan(slopes)
    perpendicular = ((centred @ [-np.sin(angles), np.cos(angles)]) ** 2).sum(axis=0)
    still_to_swing = np.outer(np.linspace(1, 0, 101), angles)
    areas = perpendicular / np.cos(still_to_swing) ** 2
    best: Floats = slopes[areas.argmin(axis=1)]
    return best.round(3)
