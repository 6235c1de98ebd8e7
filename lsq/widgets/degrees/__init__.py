"""Boscovich's five measured degrees, and the lines that can be drawn through them."""

from itertools import combinations
from typing import Any, Literal

import traitlets as t

from lsq import datasets, fit_ols
from lsq.widgets._base.figure import Figure
from lsq.widgets._base.shapes import Point
from lsq.widgets._base.traits import control, given

Step = Literal["pairs", "rules"]


class DegreesFigure(Figure):
    """The length of a degree of latitude at five places, with one line or another.

    Parameters
    ----------
    step : {"pairs", "rules"}
        Whether the line passes through two of the points, or turns about their centre and is
        scored by Boscovich's rule and by Legendre's.

    Attributes
    ----------
    pair : int
        Which of the ten pairs the line passes through.
    slope : int
        The slope of the line through the centre, in toises.
    """

    kind = "degrees"

    step = given(Step)
    places = given(list[str])
    points = given(list[Point])
    pairs = given(list[tuple[int, int]])
    best_slopes = given(tuple[float, float])  # by Boscovich's rule, and by Legendre's
    pair = control(t.Int(0, min=0, max=9))
    slope = control(t.Int(400, min=300, max=1100))

    def __init__(self, step: Step = "pairs", **traits: Any) -> None:
        arcs = datasets.load("boscovich_arcs")
        points = arcs.points("sin2_latitude", "degree_length_toises")
        dx, dy = (points - points.mean(axis=0)).T
        # The sum of absolute values is straight between its corners, where the line meets a point.
        boscovich = min(dy / dx, key=lambda a: abs(dy - a * dx).sum())
        super().__init__(
            step=step,
            places=[str(place).replace("Capehope", "Cape") for place in arcs["place"]],
            points=points,
            pairs=list(combinations(range(len(points)), 2)),
            best_slopes=[boscovich, fit_ols(dx, dy).slope],
            **traits,
        )
