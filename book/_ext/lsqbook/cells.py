"""Make every cell whose code is shown one that the reader can run. See docs/cells.md."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

from docutils import nodes
from myst_nb.core.read import read_myst_markdown_notebook
from sphinx.application import Sphinx

from lsqbook.faults import report
from lsqbook.markup import Tag, tag
from lsqbook.notebooks.asking import has_notebook, path_of
from lsqbook.paths import ROOT, digest, digest_files

_PACKAGES = json.loads((ROOT / "book/_theme/src/python/packages.json").read_bytes())
"""The packages that only a notebook has, by the names that a reader knows."""

_REHEARSAL = Path(__file__).with_name("rehearsal.py")


class _Cell(NamedTuple):
    line: int
    source: str
    node: nodes.Element | None  # if its code is shown


def worked(code: str, shown: list[nodes.Node], line: int, *, folded: bool) -> nodes.Element:
    """Return a block that is shown and run like a cell, where a cell cannot stand."""
    listing = tag("div", nodes.literal_block(code, code, language="python"), css="cell_input")
    if folded:
        show = tag("span", "Show the code", css="collapsed")
        hide = tag("span", "Hide the code", css="expanded")
        listing = tag("details", tag("summary", show, hide), listing, css="hide")
    output = tag("div", *shown, css="cell_output")
    return nodes.container("", listing, output, worked_at=line, source_code=code)


def _input(node: nodes.Element) -> nodes.Element | None:
    parts = node.findall(nodes.Element)
    return next((part for part in parts if "cell_input" in part["classes"]), None)


def _cells(app: Sphinx, doctree: nodes.document) -> list[_Cell]:
    """Return all the code that the page's kernel ran, in order."""
    boxes = list(doctree.findall(nodes.container))
    cells = [
        _Cell(box["worked_at"], box["source_code"], box) for box in boxes if "worked_at" in box
    ]
    shown = {box["cell_index"]: box for box in boxes if "cell_index" in box and _input(box)}
    if not cells and not shown:
        return []
    path = Path(app.env.doc2path(app.env.docname))
    text = path.read_text(encoding="utf-8")
    notebook = read_myst_markdown_notebook(text, add_source_map=True, path=path)
    for index, cell in enumerate(notebook.cells):
        if cell.cell_type == "code":
            cells.append(_Cell(notebook.metadata.source_map[index], cell.source, shown.get(index)))
        if "load" in cell.metadata:
            app.env.note_dependency(str(path.parent / cell.metadata["load"]))
    return sorted(cells, key=lambda cell: cell.line)


def _rehearse(app: Sphinx, sources: list[str], chosen: list[int]) -> list[dict[str, Any]]:
    """Find what each chosen cell needs by running it, unless nothing but prose has changed."""
    page, request = app.env.docname, json.dumps([sources, chosen])
    tools = digest_files([_REHEARSAL, *sorted((ROOT / "lsq/_page").glob("*.py"))])
    key = digest(request, app.env.metadata[page]["reads"], tools)
    saved = Path(app.doctreedir) / f"{page}.rehearsal.json"
    result = json.loads(saved.read_bytes()) if saved.exists() else {}
    if result.get("key") != key:
        command = [sys.executable, "-P", str(_REHEARSAL)]
        done = subprocess.run(command, input=request.encode(), stdout=subprocess.PIPE, check=True)
        result = {"key": key, "cells": json.loads(done.stdout)}
        saved.parent.mkdir(parents=True, exist_ok=True)
        saved.write_text(json.dumps(result), encoding="utf-8")
    return list(result["cells"])


def _buttons(page: str, needs: str | None, in_notebook: bool) -> Tag:
    if needs is None:
        parts = [tag("button", "Run and edit", type="button", data_action="run")]
    else:
        address = "../" * page.count("/") + path_of(page)
        place = ("in ", tag("a", "the notebook", href=address, download=""))
        words = f"This needs {_PACKAGES.get(needs, needs)}, which does not run in the page. Run it "
        note = tag("small", words, *(place if in_notebook else ["on your own computer"]), ".")
        parts = [note, tag("button", "Edit", type="button", data_action="edit")]
    return tag("div", *parts, css="lsq-run-buttons needs-script")


def _make_runnable(app: Sphinx, doctree: nodes.document) -> None:
    page, cells = app.env.docname, _cells(app, doctree)
    sources, name = [cell.source for cell in cells], Path(page).name
    shown = {number: cell.node for number, cell in enumerate(cells) if cell.node}
    if not shown:
        return
    doctree["cell_sources"] = sources
    doctree["worked_cells"] = [number for number, node in shown.items() if "worked_at" in node]
    for (number, node), found in zip(
        shown.items(), _rehearse(app, sources, list(shown)), strict=True
    ):
        source, needs = sources[number], found.get("needs")
        if "error" in found and "tag_raises-exception" not in node["classes"]:
            report(app, page, f"In the reader's browser this cell gives {found['error']}", source)
        data = {
            "data_cell": str(number),
            "data_cells": f"{name}.cells.json",
            "data_draft": f"{name}:{digest(source, sources[:number].count(source))[:8]}",
            "data_uses": " ".join(str(cell) for cell in found["used"] if cell in shown),
            "data_needs": needs and _PACKAGES.get(needs, needs),
        }
        frame = tag("div", css="lsq-run", **{key: value for key, value in data.items() if value})
        node.parent.replace(node, frame)
        frame.append(node)
        listing = _input(node)
        assert listing is not None
        listing.append(_buttons(page, needs, has_notebook(doctree)))


def _write_sources(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    """A solution that has been taken out of the page is left out of the file too."""
    if doctree is None or "cell_sources" not in doctree:
        return
    gone = [n for n in doctree["worked_cells"] if f'data-cell="{n}"' not in context["body"]]
    sources = ["" if n in gone else source for n, source in enumerate(doctree["cell_sources"])]
    path = Path(app.outdir) / f"{page}.cells.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(sources), encoding="utf-8")


def _prepare_kernels(app: Sphinx) -> None:
    start = (
        "from lsq._page.showing import typeset_in; typeset_in(get_ipython())\n"
        # MyST-NB alters the line breaks where it joins pieces of output, so send it in one piece.
        "import sys; sys.stdout.flush_interval = 3600"
    )
    with Path(os.environ["PYTHONSTARTUP"]).open("a", encoding="utf-8") as startup:
        startup.write(f"\nexec({start!r}, {{}})")


def setup(app: Sphinx) -> None:
    # The first two follow `reading`, which writes the kernels' start-up file and notes their reads.
    app.connect("builder-inited", _prepare_kernels, priority=600)
    app.connect("doctree-read", _make_runnable, priority=600)
    app.connect("html-page-context", _write_sources)
