"""The book's idea in one picture: from points to squares, to circles, to a different line."""

import traitlets as t

from lsq.widgets._base.figure import Figure
from lsq.widgets._base.traits import control, list_of, point

_POINTS = [(2.7, 5.2), (3.4, 2.1), (4.7, 4.1), (5.1, 6.0), (5.9, 4.8), (6.5, 7.7), (7.3, 6.1)]


class StoryFigure(Figure):
    """Some points to drag, and six steps from the least squares line to the orthogonal one.

    Attributes
    ----------
    points : list
        From 3 to 24 points. By default they are seven made-up ones.
    step : int
        From 1 to 6: the points, the line, squares, circles, touching circles, and the line that
        makes those least. Step 0 shows both lines at once.
    """

    kind = "story"

    points = control(list_of(point(), [list(p) for p in _POINTS], minlen=3, maxlen=24))
    step = control(t.Int(0, min=0, max=6))
