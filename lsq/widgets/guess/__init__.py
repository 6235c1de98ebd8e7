"""A game: guess the correlation of each cloud."""

from typing import Any, TypedDict

import numpy as np
import traitlets as t
from numpy.typing import NDArray

from lsq import datasets
from lsq.widgets._base.figure import Figure
from lsq.widgets._base.shapes import Point
from lsq.widgets._base.traits import control, given, list_of
from lsq.widgets._topics.correlated import round_cloud


class Round(TypedDict):
    """One cloud, and what is said of it once the guess is checked."""

    points: list[Point]
    remark: str


def _round(points: NDArray[np.float64], remark: str) -> Round:
    return {"points": points.round(2).tolist(), "remark": remark}


def _rounds() -> list[Round]:
    rng = np.random.default_rng(1888)

    def simulated(r: float, remark: str, spread: float = 1) -> Round:
        x, noise = round_cloud(80, rng=rng).T
        y = spread * (r * x + np.sqrt(1 - r**2) * noise)
        return _round(np.column_stack([x, y]), f"Simulated. {remark}")

    def measured(name: str, x: str, y: str, remark: str) -> Round:
        points = datasets.load(name).points(x, y)
        return _round((points - points.mean(axis=0)) / points.std(axis=0), remark)

    across = np.linspace(-2, 2, 60)
    arch = np.column_stack([across, 1.8 - across**2 + rng.normal(0, 0.15, 60)])
    return [
        simulated(0.8, "Even this much correlation leaves a wide cloud."),
        simulated(-0.5, "A falling cloud has a negative r."),
        simulated(0.25, "A weak correlation is hard to see at all."),
        simulated(-0.97, "Only near 1 or −1 does a cloud look like a line."),
        measured("iron_slag", "chemical", "magnetic", "Real: iron in slag, by two tests."),
        simulated(0.95, "A gentle slope can still have a high r.", spread=0.25),
        measured("engel", "income", "food_expenditure", "Real: Engel's households."),
        _round(arch, "Simulated. The pattern is strong, but it is not a line."),
    ]


class GuessFigure(Figure):
    """Eight clouds, one at a time. The reader guesses r, then sees it.

    Attributes
    ----------
    game : int
        Game 0 has clouds chosen for what they teach. Any other number seeds eight simulated ones.
    guess : float
        Where the slider stands.
    guesses : list of float
        The guesses checked so far, one for each cloud.
    checked : bool
        Whether the answer to the latest of them is on show.
    """

    kind = "guess"

    rounds = given(list[Round])  # the clouds of game 0
    game = control(t.Int(0, min=0, max=10**9))
    guess = control(t.Float(0, min=-1, max=1))
    guesses = control(list_of(t.Float(min=-1, max=1), maxlen=8))
    checked = control(t.Bool(False))

    def __init__(self, **traits: Any) -> None:
        super().__init__(rounds=_rounds(), **traits)
