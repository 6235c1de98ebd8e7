"""Put a notebook together from a page's HTML, in which the numbers are filled in, and its code."""

import ast
import re
from pathlib import Path
from typing import Any

import nbformat.v4 as nb
from bs4 import Tag
from docutils import nodes
from myst_nb.core.read import read_myst_markdown_notebook
from sphinx.application import Sphinx

from lsqbook import repository
from lsqbook.checks import questions_in
from lsqbook.faults import report
from lsqbook.notebooks import exercises
from lsqbook.notebooks.names import assigned, binds, sparing
from lsqbook.notebooks.opening import opening
from lsqbook.notebooks.sheet import Sheet, folded

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
_TITLES = {
    ".lsq-figure": "Show the live figure",
    ".lsq-derivation": "Show the derivation",
    ".lsq-picture, .lsq-sketch, .lsq-drawing": "Draw the picture",
    "table": "Show the table",
}


def _sliders(drawn: str) -> dict[str, list[str]]:
    """Return the sliders that each figure had when the build drew it, by the figure's id."""
    figures = re.findall(r'<figure(?: [\w-]+="[^"]*")+', drawn)
    attributes = [dict(re.findall(r' ([\w-]+)="([^"]*)"', figure)) for figure in figures]
    return {a["id"]: a["data-sliders"].split() for a in attributes if "data-sliders" in a}


def _with_sliders(source: str, names: list[str]) -> str:
    """Name the figure that a cell ends in, and show it with ipywidgets sliders."""
    lines = source.splitlines()
    first = ast.parse(source).body[-1].lineno - 1
    lines[first] = f"live = {lines[first]}"
    arguments = "".join(f', "{name}"' for name in names)
    shown = f"with_sliders(live{arguments})"
    return "\n".join(["from lsq.widgets import with_sliders", "", *lines, shown])


def _code_cell(written: Any, box: Tag, sliders: dict[str, list[str]]) -> Any:
    """Code that teaches stays as it is on the page. The rest is folded."""
    source, tags = written.source.strip(), set(written.metadata.get("tags", []))
    if not tags & {"remove-input", "hide-input"}:
        return nb.new_code_cell(source, metadata={"tags": sorted(tags & {"raises-exception"})})
    figures = box.select(".lsq-figure")
    if len(figures) == 1 and (names := sliders.get(str(figures[0]["id"]))):
        source = _with_sliders(source, names)
    titles = (title for selector, title in _TITLES.items() if box.select(selector))
    return folded(next(titles, "Prepare what follows"), source)


def _place_code(sheet: Sheet, path: Path, sliders: dict[str, list[str]]) -> None:
    cells = read_myst_markdown_notebook(path.read_text(encoding="utf-8"), path=path).cells
    code = [cell for cell in cells if cell.cell_type == "code"]
    for written, box in zip(code, sheet.html.select("div.cell"), strict=True):
        numbers = [sheet.element("strong", number.text) for number in box.select(".lsq-number")]
        labels = [sheet.element("p", number) for number in numbers]
        box.replace_with(*labels, sheet.place(_code_cell(written, box, sliders)))
    taken = {name for cell in code for name in assigned(cell.source)}
    for start in sheet.html.select("[data-function] pre"):
        start.string = sparing(taken, start.text)
    for worked in sheet.html.select(".lsq-run[data-cell]:has(.cell_input)"):
        worked.replace_with(sheet.place(nb.new_code_cell(worked.select("pre")[0].text.strip())))


def _refuse_hidden_checker(app: Sphinx, page: str, cells: list[Any]) -> None:
    message = "The notebook marks answers with `check`, which this code hides. Use another name."
    for cell in cells:
        if cell.cell_type == "code" and binds(cell.source, "check"):
            lines = [line for line in cell.source.splitlines() if re.search(r"\bcheck\b", line)]
            report(app, page, message, lines[0])


def notebook(app: Sphinx, page: str, doctree: nodes.document, body: str, drawn: str) -> Any:
    """Return a page's notebook, given its body before and after the figures were drawn."""
    sheet, questions = Sheet(body), questions_in(doctree)
    _place_code(sheet, Path(app.env.doc2path(page)), _sliders(drawn))
    exercises.number_exercises(sheet)
    sheet.redirect_links(repository.on_site(app.config, f"{page}.html"))
    exercises.add_answer_cells(sheet, questions)
    exercises.move_solutions(sheet)
    sheet.html.select("h1")[0].insert_after(sheet.place())
    title, *rest = sheet.cells()
    if questions:
        _refuse_hidden_checker(app, page, rest)
    uses_sympy = any(cell.cell_type == "code" and "sympy" in cell.source for cell in rest)
    cells = [title, *opening(app.config, questions, uses_sympy), *rest]
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"  # Random ids would make two builds differ.
    return nb.new_notebook(cells=cells, metadata={"kernelspec": _KERNEL})
