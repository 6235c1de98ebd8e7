"""Move the solutions to the back, where each points to its exercise's page and is pointed to."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from itertools import groupby

from bs4 import Tag

from scripts.pdf.leaves import SCHEME, Leaf, parse
from scripts.pdf.press import Piece, Run


@dataclass(frozen=True)
class Solution:
    leaf: Leaf
    anchor: str
    title: str
    question: str
    """The place of its exercise, or of the heading over a lab's report or an exam's key."""
    text: str
    pointer: Tag
    """What is left where it stood."""

    @property
    def place(self) -> str:
        return f"solutions/{self.leaf.part}#{self.anchor}"


def _take(leaf: Leaf, fold: Tag, anchor: str) -> Solution:
    exercise = fold.find_parent(class_="exercise")
    heading = exercise.find_all("h3")[0] if exercise else fold.find_all_previous(["h1", "h2"])[0]
    title = heading.find_all("span")[0] if exercise else heading
    fold.find_all("summary")[0].decompose()
    pointer = parse('<p class="to-solution"></p>').find_all("p")[0]
    text = fold.replace_with(pointer).decode_contents()
    return Solution(leaf, anchor, title.decode_contents(), leaf.place(heading), text, pointer)


def take_solutions(leaves: list[Leaf]) -> list[Solution]:
    folds = [(leaf, f) for leaf in leaves for f in leaf.main.find_all("details", class_="solution")]
    return [_take(leaf, fold, f"solution-{k}") for k, (leaf, fold) in enumerate(folds)]


def point_to(solutions: list[Solution], back: Run) -> None:
    for solution in solutions:
        noun = "Solution" if solution.pointer.find_parent(class_="exercise") else "It begins"
        folio = back.places[solution.place].folio
        link = f'<a href="{SCHEME}{escape(solution.place)}">{noun} on page&nbsp;{folio}</a>'
        solution.pointer.append(parse(link))


def _written(solution: Solution, body: Run) -> str:
    """Before the chapters are printed, the way back is blank but takes the same room."""
    folio = place.folio if (place := body.places.get(solution.question)) else ""
    back = f'<a href="{SCHEME}{solution.question}">page&nbsp;{folio}</a>'
    heading = f'<h3 id="{solution.anchor}"><span>{solution.title}</span> {back}</h3>'
    return f'<div class="solved">{heading}{solution.text}</div>'


def solution_pieces(solutions: list[Solution], body: Run) -> Iterator[Piece]:
    """Yield the solutions of one Part at a time."""
    for k, (part, of_part) in enumerate(groupby(solutions, lambda one: one.leaf.part)):
        columns = ""
        for heading, of_leaf in groupby(of_part, lambda one: one.leaf.heading):
            columns += f"<h2>{escape(heading)}</h2>{''.join(_written(s, body) for s in of_leaf)}"
        title = "<h1>Solutions</h1>" * (k == 0) + f'<p class="of-part">{escape(part)}</p>'
        main = f'<main class="solutions">{title}<div class="columns">{columns}</div></main>'
        yield Piece(f"solutions/{part}", main, ("Solutions", part))
