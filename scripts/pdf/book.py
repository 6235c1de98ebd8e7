"""The order of printing, in which each page number is known before it is quoted.

The solutions, the index and the front matter each have their own numbers. So only the solutions
are printed twice: before the chapters, which point to them, and after, to point back.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from scripts.chromium import new_page
from scripts.pdf import front
from scripts.pdf.binding import bind
from scripts.pdf.index import gather_index, index_piece
from scripts.pdf.leaves import Edition, Leaf, read_leaf
from scripts.pdf.press import WIDTH, Piece, Press, Run
from scripts.pdf.solutions import point_to, solution_pieces, take_solutions


def _chapters(edition: Edition, leaves: list[Leaf]) -> Iterator[Piece]:
    for part, group in groupby(leaves, lambda leaf: leaf.part):
        of_part, left = list(group), edition.title
        if front.has_own_page(part):
            left = part
            yield front.part_piece(part, of_part)
        for leaf in of_part:
            yield Piece(leaf.page, str(leaf.main), (left, leaf.heading), leaf.styles)


def _print(press: Press, edition: Edition, leaves: list[Leaf]) -> bytes:
    def printed(pieces: Iterable[Piece], run: Run) -> Run:
        for piece in pieces:
            press.print(piece, run)
        return run

    entries, solutions = gather_index(leaves), take_solutions(leaves)
    lines = front.lines_of(leaves)
    point_to(solutions, printed(solution_pieces(solutions, Run()), Run("S-")))
    body = printed(_chapters(edition, leaves), Run())
    back = printed(solution_pieces(solutions, body), Run("S-"))
    index = printed([index_piece(entries, body)], Run("I-"))
    lines += [front.Line("Solutions", place) for place in list(back.places)[:1]]
    lines += [front.Line("Index", "index")]
    parts, places = {leaf.part for leaf in leaves}, body.places | back.places | index.places
    opening = [front.title_piece(edition), front.contents_piece(lines, parts, places)]
    runs = [printed(opening, Run(is_roman=True)), body, back, index]
    return bind(edition, runs, [front.Line("Contents", "contents"), *lines])


def print_book(browser: Browser, edition: Edition) -> bytes:
    leaves = [read_leaf(edition, entry) for entry in edition.pages]
    tab, problems = new_page(browser, WIDTH)
    tab.emulate_media(media="print")
    with tab.context, TemporaryDirectory() as folder:
        styles = ((edition.site / "_static" / "book.css").as_uri(),)
        pdf = _print(Press(tab, Path(folder, "piece.html"), styles), edition, leaves)
    if problems:
        raise RuntimeError(f"The book did not print cleanly: {problems}")
    return pdf
