"""The kinds of question. All their text is Markdown, with mathematics between dollar signs."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, Generic, TypeVar

from lsq._sketch.sketch import Sketch

T = TypeVar("T")

_ASKS_PERCENTAGE = re.compile(r"\b(in\s+per\s*cent|(what|as\s+a)\s+percentage)\b", re.IGNORECASE)


class Unsuitable(ValueError):
    """A question that cannot be marked fairly. A generator that raises it is drawn again."""


def require(condition: object, reason: str = "These numbers make a poor question.") -> None:
    """Raise `Unsuitable` unless a condition holds."""
    if not condition:
        raise Unsuitable(reason)


@dataclass(frozen=True, kw_only=True)
class Question:
    """What every kind of question has.

    Attributes
    ----------
    prompt : str
        The question, complete in itself.
    solution : str
        The worked solution.
    picture : Sketch or None
        Shown after the prompt.
    facts : mapping
        What the prompt and picture tell the reader, as they tell it. Tests answer from these.
    """

    prompt: str
    solution: str = ""
    picture: Sketch | None = None
    facts: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Typed(Question, Generic[T]):
    """A question whose answer is typed.

    Attributes
    ----------
    key : float or str
        The right answer.
    mistakes : sequence of pairs
        Each answer that a known mistake gives, with what went wrong.
    hint : str
        The reply to any other answer.
    praise : str
        What follows "Right."
    """

    key: T
    mistakes: Sequence[tuple[T, str]]
    hint: str
    praise: str = ""

    @property
    def replies(self) -> list[str]:
        """The feedback on the key, on each mistake, and on any other answer."""
        return [self.praise, *(words for _, words in self.mistakes), self.hint]

    @property
    def right(self) -> int:
        """Which of the replies is to a right answer."""
        return 0


@dataclass(frozen=True, kw_only=True)
class Number(Typed[float]):
    """A question whose answer is a number, which is right if it rounds to the key.

    Attributes
    ----------
    places : int
        The decimal places to which it is wanted.
    """

    places: int = 2

    def __post_init__(self) -> None:
        values = self.values
        require(self.mistakes, "List the key, at least one mistake, and a hint.")
        require(all(map(math.isfinite, values)), f"One of {values} is not a number.")
        require(
            all(abs(a - b) >= 1.9 * self.tolerance for a, b in combinations(values, 2)),
            f"Two of {values} cannot be told apart at {self.places} decimal places.",
        )

    @property
    def values(self) -> list[float]:
        """The key, then the mistakes. Their last digits, in which machines differ, are dropped."""
        values = (self.key, *(value for value, _ in self.mistakes))
        return [round(float(value), self.places + 6) + 0.0 for value in values]

    @property
    def tolerance(self) -> float:
        """How far from a value an answer may be. A tie may be rounded either way."""
        return round(0.501 * 10.0**-self.places, self.places + 3)

    @property
    def precision(self) -> str:
        """Such as "to 2 decimal places"."""
        few = {0: "to the nearest whole number", 1: "to 1 decimal place"}
        return few.get(self.places, f"to {self.places} decimal places")

    @property
    def percentage(self) -> bool:
        """Whether the prompt asks for a percentage, so that "29%" is 29 and not 0.29."""
        return bool(_ASKS_PERCENTAGE.search(self.prompt))


@dataclass(frozen=True)
class Option:
    """One answer to choose, with the reply to a reader who chooses it."""

    text: str
    feedback: str
    right: bool = False


@dataclass(frozen=True, kw_only=True)
class Choice(Question):
    """A question with options, of which one is right.

    Attributes
    ----------
    options : sequence of Option
        In the order shown.
    """

    options: Sequence[Option]

    def __post_init__(self) -> None:
        require(len(self.options) > 1, "Give at least two options.")
        require(sum(option.right for option in self.options) == 1, "One option must be right.")
        require(len({o.text for o in self.options}) == len(self.options), "Two options are alike.")
        require(all(o.feedback for o in self.options), "Every option needs its feedback.")

    @property
    def replies(self) -> list[str]:
        """The feedback on each option."""
        return [option.feedback for option in self.options]

    @property
    def right(self) -> int:
        """Which of the options is right, counting from 0."""
        return [option.right for option in self.options].index(True)


@dataclass(frozen=True, kw_only=True)
class Code(Question):
    """A question whose answer is a Python function.

    Attributes
    ----------
    function : str
        Its name.
    against, cases : str
        The right function and its inputs, as `lsq.marking.mark` takes them.
    """

    function: str
    against: str
    cases: str
