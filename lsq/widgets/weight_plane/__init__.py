"""Weight against height and sex, with a plane that the reader tilts."""

from typing import Any

import traitlets as t

from lsq import fit_linear
from lsq.widgets._base.shapes import Vec
from lsq.widgets._base.traits import control, given
from lsq.widgets._topics.davis import sound_records
from lsq.widgets.space import SpaceFigure


class WeightPlaneFigure(SpaceFigure):
    """Davis's people, without the faulty record, and a plane through their centroid.

    Attributes
    ----------
    people : list
        Each person's height, 1 for a man or 0 for a woman, and weight.
    best : list of float
        The least squares values of `per_cm` and `gap`.
    per_cm : float
        The kilograms that the plane adds for each centimetre of height.
    gap : float
        The kilograms that it adds for being a man.
    """

    kind = "weight_plane"

    people = given(list[Vec])
    best = given(tuple[float, float])
    per_cm = control(t.Float(0, min=0, max=1.5))
    gap = control(t.Float(0, min=-5, max=25))

    def __init__(self, **traits: Any) -> None:
        people = sound_records().astype(int)
        best = fit_linear(people[:, :2], people[:, 2]).coefficients[1:]
        super().__init__(people=people, best=best, **{"azimuth": -70, "elevation": 26, **traits})
