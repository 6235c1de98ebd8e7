"""Print one piece of the book at a time, since Chromium's time grows as the square of the pages."""

import io
import json
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import Page
from pypdf import PageObject, PdfReader

WIDTH = 628
"""The width within the margins that book.css sets, in CSS pixels."""

_STYLES = Path(__file__).with_name("book.css").as_uri()
_ROMAN = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")

# Chromium records where an element falls only if the document links to it.
_PREPARE = """async () => {
  await document.fonts.load('italic 1em "Book Serif"'); // for the heads
  await document.fonts.ready;
  const boxes = document.querySelectorAll("div.math, .lsq-step-math, .table-box, .lsq-table");
  const shares = [...boxes].map((box) => [box, box.clientWidth / box.scrollWidth]);
  for (const [box, share] of shares) if (share < 1) box.firstElementChild.style.zoom = 0.98 * share;
  for (const { id } of document.querySelectorAll("main [id]:not(svg *)"))
    document.head.appendChild(document.createElement("a")).href = `#${id}`;
}"""


@dataclass(frozen=True)
class Piece:
    """A run of pages that begins on a new one."""

    name: str
    main: str
    heads: tuple[str, str] | None = None
    """The running heads of the left and right pages. Without them there are no folios either."""
    styles: tuple[str, ...] = ()
    starts_on_the_right: bool = False


@dataclass(frozen=True)
class Place:
    top: float
    number: int
    folio: str


@dataclass
class Run:
    """Pages that are numbered in one sequence, and the places that lie on them."""

    prefix: str = ""
    is_roman: bool = False
    sheets: list[PageObject] = field(default_factory=list)
    places: dict[str, Place] = field(default_factory=dict)

    def folio(self, number: int) -> str:
        roman = "x" * (number // 10) + _ROMAN[number % 10]
        return roman if self.is_roman else f"{self.prefix}{number}"

    def add(self, name: str, pdf: bytes) -> None:
        reader, before = PdfReader(io.BytesIO(pdf)), len(self.sheets)
        self.sheets += reader.pages
        found = {name: (0, float(reader.pages[0].mediabox.top))}
        for anchor, to in reader.named_destinations.items():
            where = reader.get_destination_page_number(to) or 0, float(to.top or 0)
            found[f"{name}#{unquote(anchor.lstrip('/'))}"] = where
        for place, (sheet, top) in found.items():
            number = before + sheet + 1
            self.places[place] = Place(top, number, self.folio(number))


def _margins(piece: Piece, run: Run) -> str:
    """Return the rules for the heads and folios. To Chromium a first page is always :right."""
    if piece.heads is None:
        return ""
    first = len(run.sheets) + 1
    odd, even = (":right", ":left") if first % 2 else (":left", ":right")
    folio = "counter(page, lower-roman)" if run.is_roman else f'"{run.prefix}" counter(page)'
    left, right = (json.dumps(head, ensure_ascii=False) for head in piece.heads)
    bare = "".join(f"@top-{side} {{ content: none }}" for side in ("left", "center", "right"))
    return f"""
      @page {even} {{ @top-left {{ content: {folio} }} @top-center {{ content: {left} }} }}
      @page {odd} {{ @top-right {{ content: {folio} }} @top-center {{ content: {right} }} }}
      @page :first {{ counter-set: page {first}; @bottom-center {{ content: {folio} }} {bare} }}"""


@dataclass(frozen=True)
class Press:
    tab: Page
    file: Path
    """Where each piece is written, so that it may load the site's files."""
    styles: tuple[str, ...]

    def print(self, piece: Piece, run: Run) -> None:
        """Add a piece's pages to a run."""
        if piece.starts_on_the_right and len(run.sheets) % 2:
            size = run.sheets[-1].mediabox
            run.sheets.append(PageObject.create_blank_page(None, size.width, size.height))
        sheets = dict.fromkeys([*self.styles, *piece.styles, _STYLES])
        links = "".join(f'<link rel="stylesheet" href="{escape(sheet)}">' for sheet in sheets)
        head = f'<meta charset="utf-8">{links}<style>{_margins(piece, run)}</style>'
        html = f'<!doctype html><html lang="en-GB">{head}<body class="in-print">{piece.main}'
        self.file.write_text(html, encoding="utf-8")
        self.tab.goto(self.file.as_uri(), timeout=0)
        self.tab.evaluate(_PREPARE)
        run.add(piece.name, self.tab.pdf(prefer_css_page_size=True, print_background=True))
