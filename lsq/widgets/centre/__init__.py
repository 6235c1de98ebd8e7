"""The mean and the median as the best single numbers by two rules."""

import traitlets as t

from lsq.widgets._base.figure import Figure
from lsq.widgets._base.traits import control
from lsq.widgets._topics.davis import seven_weights


class CentreFigure(Figure):
    """Seven weights, one number that stands for them all, and the score of every such number.

    Attributes
    ----------
    values : list of int
        The weights, in kilograms.
    guess : float
        The reader's number.
    rule : {"squares", "sizes"}
        Whether the residuals' squares or their absolute values are added up.
    six : bool
        Whether the seventh weight is left out.
    """

    kind = "centre"

    values = seven_weights(42, 108)
    guess = control(t.Float(85, min=42, max=108))
    rule = control(t.Enum(("squares", "sizes"), default_value="squares"))
    six = control(t.Bool(False))
