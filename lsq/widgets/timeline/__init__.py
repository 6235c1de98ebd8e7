"""Who did what towards least squares, and how we know."""

from dataclasses import asdict, dataclass
from typing import Literal

import traitlets as t

from lsq.widgets._base.figure import Figure
from lsq.widgets._base.traits import control, given
from lsq.widgets._topics.records import shape_of


@dataclass(frozen=True)
class Event:
    """One dot. `about` is the earlier year it speaks of; a `claimed` one rests on later word."""

    year: int
    lane: Literal["Legendre", "Gauss", "Others"]
    title: str
    story: str
    source: str
    about: int | None = None
    claimed: bool = False


_RETOLD = "Petráš and Podlubny, following Celmins."

EVENTS = (
    Event(
        1750,
        "Others",
        "Mayer adds equations",
        "He turns 27 equations in three unknowns into three, by adding them in groups of nine.",
        "Stigler (1986).",
    ),
    Event(
        1795,
        "Gauss",
        "Gauss begins, by his own account",
        "He will say in 1809 that he has used the principle since this year.",
        "Gauss's later word, as Stigler (1977) reports it.",
        claimed=True,
    ),
    Event(
        1799,
        "Gauss",
        "Gauss reports the Earth's shape",
        "From the French meridian arcs he gets an ellipticity of 1/187. How he got it is disputed.",
        "Stigler (1981).",
    ),
    Event(
        1802,
        "Gauss",
        "Gauss shows Olbers, it is said",
        "Olbers will write in 1816 that Gauss showed him the method in this year.",
        _RETOLD,
        claimed=True,
    ),
    Event(
        1805,
        "Legendre",
        "Legendre names the method",
        "An appendix to his book on comets, dated 6 March, sets out the method in four pages.",
        "Quotations of the book. Some writers, Gauss among them, date it 1806.",
    ),
    Event(
        1808,
        "Others",
        "Adrain derives it in America",
        "A surveying problem leads him to the normal distribution and to least squares. "
        "He may have read Legendre.",
        "Later histories.",
    ),
    Event(
        1809,
        "Gauss",
        "Gauss publishes, and claims it",
        "His book on orbits links the method to the bell curve, and says that he has used it "
        "since 1795.",
        "Stigler (1977).",
        about=1795,
    ),
    Event(
        1809,
        "Legendre",
        "Legendre objects",
        "He writes to Gauss on 31 May: a claim to be first needs an earlier publication.",
        "Sheynin (2012) for the date; Petráš and Podlubny for the gist.",
    ),
    Event(
        1816,
        "Others",
        "Olbers speaks up",
        "In a footnote, the astronomer says that Gauss showed him the method in 1802.",
        _RETOLD,
        about=1802,
    ),
    Event(
        1820,
        "Legendre",
        "Legendre attacks in print",
        "The private complaint becomes a public attack on Gauss's claim.",
        "Stigler (1977).",
    ),
    Event(
        1821,
        "Gauss",
        "Gauss does without the bell curve",
        "Theoria combinationis (1821 and 1823) proves the method best in a precise sense, "
        "without assuming normal errors.",
        "Later histories.",
    ),
    Event(
        1831,
        "Gauss",
        "Gauss refuses a check",
        "Schumacher suggests settling the matter by redoing the calculation of 1799. "
        "Gauss replies that this would suggest he cannot be trusted.",
        _RETOLD,
        about=1799,
    ),
    Event(
        1832,
        "Others",
        "Bessel speaks up",
        "He publishes a note in Gauss's support, much like that of Olbers.",
        _RETOLD,
    ),
    Event(
        1981,
        "Others",
        "Stigler finds Gauss's claim likely",
        "He cannot reproduce 1/187, and calls the case inconclusive, "
        "but argues that Gauss had the method well before Legendre.",
        "Stigler (1981).",
        about=1799,
    ),
    Event(
        1998,
        "Others",
        "Celmins doubts the result of 1799",
        "He finds that neither least squares nor any other approach that Gauss mentioned "
        "gives the numbers of 1799.",
        "Celmins (1998).",
        about=1799,
    ),
    Event(
        1801,
        "Others",
        "Ceres is lost and found",
        "Piazzi discovers it in January. Gauss works out its orbit, and it is found again in "
        "December. He prints nothing about least squares.",
        "Weiss (1999), and other later accounts.",
    ),
    Event(
        1810,
        "Others",
        "Laplace explains the bell curve",
        "His central limit theorem shows why errors tend to be normal, "
        "and justifies least squares when observations are many.",
        "Wikipedia's history of least squares.",
    ),
)
"""Links store an event's place in this list, so a new one goes at the end, whatever its year."""


class TimelineFigure(Figure):
    """The events of the quarrel in three lanes, with the story and the source of one.

    Attributes
    ----------
    event : int
        The index in `EVENTS` of the event on show.
    """

    kind = "timeline"

    events = given(list[shape_of(Event)], [asdict(event) for event in EVENTS])  # type: ignore[misc]
    event = control(t.Int(6, min=0, max=len(EVENTS) - 1))
