"""A line that turns about the centroid, beside the wave of its sum of squared distances."""

from typing import Any, Literal

import numpy as np
import traitlets as t

from lsq import datasets
from lsq.widgets._base.figure import Figure
from lsq.widgets._base.shapes import Range
from lsq.widgets._base.traits import control, given, list_of, point

Cloud = Literal["slag", "ring"]


class WaveFigure(Figure):
    """A cloud, its covariance ellipse, and the sum F of every line through its centroid.

    Parameters
    ----------
    cloud : {"slag", "ring"}
        The slag samples, with a line to turn; or a ring of points to drag and squeeze, with
        its orthogonal line.

    Attributes
    ----------
    angle : float
        The angle of the reader's line, in degrees.
    width : float
        What every x of the ring is multiplied by.
    """

    kind = "wave"

    cloud = given(Cloud)
    view = given(tuple[Range, Range])
    labels = given(tuple[str, str])
    highest = given(float)
    points: Any = control(list_of(point(), minlen=2, maxlen=300))
    angle = control(t.Float(10, min=0, max=360))
    width = control(t.Float(1, min=0.4, max=1.6))

    def __init__(self, cloud: Cloud = "slag", **traits: Any) -> None:
        start: dict[str, Any]
        if cloud == "slag":
            start = {
                "points": datasets.load("iron_slag").points("chemical", "magnetic"),
                "view": [(0, 42), (0, 42)],
                "labels": ["chemical (% iron)", "magnetic (% iron)"],
                "highest": 3600,
            }
        else:
            ring = np.array([(1, 2), (2, 1), (2, -1), (1, -2)], dtype=float)
            start = {
                "points": np.vstack([ring, -ring]),
                "view": [(-5.3, 5.3), (-5.3, 5.3)],
                "labels": ["x", "y"],
                "highest": 64,
                "width": 1.5,
            }
        super().__init__(cloud=cloud, **{**start, **traits})
