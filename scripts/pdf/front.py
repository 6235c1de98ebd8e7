"""The pages that the site does not have: the title, the contents, and each Part's first page."""

from dataclasses import dataclass
from html import escape
from itertools import groupby

from scripts.pdf.leaves import SCHEME, Edition, Leaf
from scripts.pdf.press import Piece, Place

_COLOPHON = """
<p>This is the printed form of a book that moves. On its website you can drag the points in the
figures, have your answers marked, and run the code. Here each figure is shown as it starts, so
keep the website at hand wherever the text says <i>Try it</i>.</p>
<p>The text is under the licence CC BY 4.0, and the code under the MIT licence.</p>
<p>Set in STIX Two Text, STIX Two Math and Noto Sans.</p>"""


@dataclass(frozen=True)
class Line:
    """A line of the contents, which is also a bookmark."""

    title: str
    place: str
    below: tuple["Line", ...] = ()


def has_own_page(part: str) -> bool:
    return part.startswith("Part ")


def title_piece(edition: Edition) -> Piece:
    logo = (edition.site / "_static" / "logo.svg").as_uri()
    title = escape(edition.title).replace(", ", ",<br>")
    recto = (
        f'<h1>{title}</h1><p>Fitting lines, planes and curves to data</p><img src="{logo}" alt="">'
        f"<p>{escape(edition.author)}</p>"
    )
    leaves = f'<div class="title-page">{recto}</div><div class="colophon">{_COLOPHON}</div>'
    return Piece("title", f"<main>{leaves}</main>")


def part_piece(part: str, leaves: list[Leaf]) -> Piece:
    number, _, title = part.partition(". ")
    chapters = "".join(
        f'<p><a href="{SCHEME}{leaf.page}"><span>{leaf.number}</span>{escape(leaf.title)}</a>'
        f"<i>{escape(leaf.description)}</i></p>"
        for leaf in leaves
    )
    heading = f"<h1><small>{number}</small>{escape(title)}</h1>"
    return Piece(
        part, f'<main class="part-page">{heading}{chapters}</main>', starts_on_the_right=True
    )


def lines_of(leaves: list[Leaf]) -> list[Line]:
    """Return the Parts, with their chapters below them, and the chapters' sections below those."""
    lines: list[Line] = []
    for part, group in groupby(leaves, lambda leaf: leaf.part):
        pages: list[Line] = []
        for leaf in group:
            line = Line(leaf.heading, leaf.page, tuple(Line(*pair) for pair in leaf.sections()))
            if leaf.is_below_another and pages:
                above = pages.pop()
                line = Line(above.title, above.place, (*above.below, Line(leaf.title, leaf.page)))
            pages.append(line)
        place = part if has_own_page(part) else pages[0].place
        lines += [Line(part, place, tuple(pages))] if part else pages
    return lines


def contents_piece(lines: list[Line], parts: set[str], places: dict[str, Place]) -> Piece:
    def link(line: Line) -> str:
        number, _, title = line.title.partition(". ")
        number, title = (number, title) if number.isdigit() else ("", line.title)
        cells = f"<b>{number}</b><span>{escape(title)}</span> <i>{places[line.place].folio}</i>"
        return f'<a href="{SCHEME}{escape(line.place)}">{cells}</a>'

    def chapter(line: Line) -> str:
        return f"<div>{link(line)}<p>{' · '.join(map(link, line.below))}</p></div>"

    def entry(line: Line) -> str:
        if line.title not in parts:
            return chapter(line)
        return (
            f"<section><h2>{escape(line.title)}</h2>{''.join(map(chapter, line.below))}</section>"
        )

    main = f'<main class="printed-contents"><h1>Contents</h1>{"".join(map(entry, lines))}</main>'
    return Piece("contents", main, ("Contents", "Contents"))
