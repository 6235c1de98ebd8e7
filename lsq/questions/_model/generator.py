"""A question that is written once, and has a variant for every seed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from lsq.questions._model.draw import Draw
from lsq.questions._model.question import Choice, Number, Unsuitable

Level = Literal["quick", "medium", "hard"]
Skill = Literal["calculate", "read a plot", "interpret output", "choose a method", "find the flaw"]
Make = Callable[[Draw], Number | Choice]

_MOST_DRAWS = 200


@dataclass(frozen=True)
class Generator:
    """The source of one question's variants.

    Attributes
    ----------
    name : str
        Unique in the book. Saved progress refers to it, so it never changes.
    title : str
        What it practises.
    chapter : str
        The name of its chapter's page.
    section : str
        The anchor of the section that teaches it.
    level : str
        "quick", "medium" or "hard".
    skill : str
        What the reader does, such as "read a plot".
    make : callable
        Makes one question from a source of random draws.
    """

    name: str
    title: str
    chapter: str
    section: str
    level: Level
    skill: Skill
    make: Make

    def variant(self, seed: int | str) -> Number | Choice:
        """Return the variant for a seed, which is the same on every machine."""
        draw = Draw(f"{self.name} {seed}")
        for _ in range(_MOST_DRAWS):
            try:
                return self.make(draw)
            except Unsuitable as error:
                reason = error
        raise Unsuitable(f"{self.name} found no fair variant for the seed {seed!r}: {reason}")


def generator(
    title: str, *, section: str, level: Level, skill: Skill = "calculate", first_in: str = ""
) -> Callable[[Make], Generator]:
    """Declare a generator. The function `slope` in chapters/which_line.py is which-line.slope.

    One that has moved keeps its published name by giving the chapter that it was `first_in`.
    """

    def declare(make: Make) -> Generator:
        chapter = make.__module__.split(".")[3].replace("_", "-")
        name = f"{first_in or chapter}.{make.__name__.replace('_', '-')}"
        return Generator(name, title, chapter, section, level, skill, make)

    return declare
