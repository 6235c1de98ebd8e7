"""A scatter plot that turns into its residual plot."""

from typing import Any, TypedDict

import traitlets as t

from lsq import correlation, datasets, fit_ols
from lsq._core.columns import Floats
from lsq.widgets._base.figure import Figure
from lsq.widgets._base.traits import control, given


class Case(TypedDict):
    """One data set, as its line and what is left. `coefficients` are the intercept and slope."""

    title: str
    x: list[float]
    residuals: list[float]
    coefficients: tuple[float, float]
    r: float
    labels: tuple[str, str]
    verdict: str


def _case(title: str, x: Floats, y: Floats, labels: tuple[str, str], verdict: str) -> Any:
    fit = fit_ols(x, y)
    return {
        "title": title,
        "x": x.round(2),
        "residuals": fit.residuals.round(6 if y.max() < 10 else 2),
        "coefficients": fit.coefficients,
        "r": correlation(x, y),
        "labels": labels,
        "verdict": verdict,
    }


def _cases() -> dict[str, Any]:
    cell, engel = datasets.load_nist("Pontius"), datasets.load("engel")
    anscombe = datasets.load("anscombe")
    healthy = anscombe.points("x", "y")[anscombe["set"] == "I"]
    return {
        "load_cell": _case(
            "Load cell",
            cell.x / 1e6,
            cell.y,
            ("load (millions)", "reading"),
            "An arch: the relation is curved.",
        ),
        "engel": _case(
            "Households",
            engel["income"],
            engel["food_expenditure"],
            ("income (francs)", "food (francs)"),
            "A fan: the residuals spread out as income grows.",
        ),
        "anscombe": _case(
            "Set I",
            healthy[:, 0],
            healthy[:, 1],
            ("x", "y"),
            "No pattern: a line suits these data.",
        ),
    }


class ResidualPlotFigure(Figure):
    """Subtract the line from the data, and magnify what is left.

    Attributes
    ----------
    data : {"load_cell", "engel", "anscombe"}
        The points on show.
    progress : int
        From 0, the scatter plot, to 100, the residual plot.
    """

    kind = "residual_plot"

    cases = given(dict[str, Case])
    data = control(t.Enum(("load_cell", "engel", "anscombe"), "load_cell"))
    progress = control(t.Int(0, min=0, max=100))

    def __init__(self, **traits: Any) -> None:
        super().__init__(cases=_cases(), **traits)
