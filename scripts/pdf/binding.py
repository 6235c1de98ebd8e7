"""Bind the printed runs into one file, with its links, bookmarks and page labels."""

import io
from collections.abc import Iterable
from urllib.parse import unquote

from pypdf import PageObject, PdfWriter
from pypdf.constants import PageLabelStyle
from pypdf.generic import ArrayObject, Fit, IndirectObject, NameObject

from scripts.pdf.front import Line
from scripts.pdf.leaves import SCHEME, Edition
from scripts.pdf.press import Run

Targets = dict[str, tuple[PageObject, Fit]]


def _add_run(writer: PdfWriter, run: Run) -> Targets:
    """Each run starts on a right-hand page."""
    if len(writer.pages) % 2:
        writer.add_blank_page()
    first, sheets = len(writer.pages), [writer.add_page(sheet) for sheet in run.sheets]
    style = PageLabelStyle.LOWERCASE_ROMAN if run.is_roman else PageLabelStyle.DECIMAL
    writer.set_page_label(first, first + len(sheets) - 1, style, run.prefix or None, start=1)
    return {
        name: (sheets[place.number - 1], Fit.xyz(top=place.top + 40))
        for name, place in run.places.items()
    }


def _join_links(sheet: PageObject, targets: Targets) -> None:
    """A link to something that is not printed is dropped, and its words stay."""
    kept = ArrayObject()
    for reference in sheet.annotations or []:
        link = reference.get_object()
        address = unquote(link.get("/A", {}).get("/URI", ""))
        if target := targets.get(address.removeprefix(SCHEME)):
            page, fit = target
            del link["/A"]
            link[NameObject("/Dest")] = ArrayObject(
                [page.indirect_reference, fit.fit_type, *fit.fit_args]
            )
        if target or address.startswith("http"):
            kept.append(reference)
    sheet.annotations = kept


def _add_bookmarks(
    writer: PdfWriter, lines: Iterable[Line], targets: Targets, above: IndirectObject | None = None
) -> None:
    for line in lines:
        page, fit = targets[line.place]
        mark = writer.add_outline_item(
            title=line.title, page_number=page, parent=above, fit=fit, is_open=above is None
        )
        _add_bookmarks(writer, line.below, targets, mark)


def bind(edition: Edition, runs: list[Run], lines: list[Line]) -> bytes:
    writer, targets = PdfWriter(), Targets()
    for run in runs:
        targets |= _add_run(writer, run) if run.sheets else {}
    for sheet in writer.pages:
        _join_links(sheet, targets)
    _add_bookmarks(writer, lines, targets)
    # The build looks for this mark, and offers the file only if it is that of the present pages.
    facts = {"/Title": edition.title, "/Author": edition.author, "/Edition": edition.mark}
    writer.add_metadata(facts)
    writer.write(file := io.BytesIO())
    return file.getvalue()
