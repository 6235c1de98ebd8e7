"""Run a page again only when its text, or a file that its code read, has changed.

A module counts as changed when its syntax tree has, so a comment costs nothing.
"""

import ast
import os
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from lsqbook.ledger import Ledger
from lsqbook.paths import ROOT, digest, files_in

_NOT_SOURCES = {".venv", "node_modules", "_build", "__pycache__", "static"}
"""Installed packages are watched by their versions, and no number depends on a bundle."""

_RUN_BY_THE_BUILD = ("lsq/questions/_model/", "lsq/_page/", "lsq/marking.py")
"""These write a page's questions and rehearse its cells outside its kernel, so no log has them."""

_at_start: dict[Path, bytes] = {}
"""The package as the build found it, so that an edit made meanwhile is seen by the next."""

_trees: dict[str, str] = {}
"""The digest of each syntax tree that this build or the last has seen, by that of its source."""


def focus() -> set[str]:
    """Return the pages that $LSQ_PAGES limits this build to. The rest wait for a later one."""
    return set(os.getenv("LSQ_PAGES", "").split())


def _contents(path: Path) -> bytes:
    if path.is_dir():
        return str(sorted(set(os.listdir(path)) - _NOT_SOURCES)).encode()
    return _at_start.get(path) or (path.read_bytes() if path.exists() else b"")


def code_digest(source: bytes) -> str:
    """Name a module's syntax tree."""
    exact = digest(source)
    if exact not in _trees:
        try:
            _trees[exact] = digest(ast.dump(ast.parse(source)))
        except SyntaxError:
            _trees[exact] = exact
    return _trees[exact]


def _marks(kind: str, path: Path) -> tuple[str, str | None]:
    contents = _contents(path)
    return digest(contents), code_digest(contents) if kind == "code" else None


def _has_changed(name: str, exact: str, code: str | None) -> bool:
    contents = _contents(ROOT / name)
    return digest(contents) != exact and (code is None or code_digest(contents) != code)


def _outdated(app: Sphinx, env: BuildEnvironment, *sets: set[str]) -> list[str]:
    _at_start.update({path: path.read_bytes() for path in files_in(ROOT / "lsq")})
    reads = {page: facts.get("reads", []) for page, facts in env.metadata.items()}
    files = {file for some in reads.values() for file in some}
    _trees.update({exact: code for _, exact, code in files if code})
    edited = {file for file in files if _has_changed(*file)}
    changed = [page for page, some in reads.items() if edited.intersection(some)]
    return [*changed, *Ledger(app, "unfinished").read()]


def _narrow(app: Sphinx, env: BuildEnvironment, pages: list[str]) -> None:
    waiting = [page for page in pages if focus() and page not in focus() and page in env.all_docs]
    pages[:] = [page for page in pages if page not in waiting]
    Ledger(app, "unfinished").update(dict.fromkeys(pages) | dict.fromkeys(waiting, "waiting"))


def _log(app: Sphinx) -> Path:
    return Path(app.doctreedir) / f"reads-{os.getpid()}.log"


def _install_logger(app: Sphinx) -> None:
    """A kernel runs $PYTHONSTARTUP among the page's own names, so the logger is given its own."""
    logger = Path(__file__).with_name("kernel_log.py").read_text(encoding="utf-8")
    startup = Path(app.doctreedir) / "startup.py"
    startup.write_text(f"exec({logger!r}, {{}})", encoding="utf-8")
    os.environ.update(PYTHONSTARTUP=str(startup), LSQ_ROOT=f"{ROOT}{os.sep}")


def _start_log(app: Sphinx, page: str, source: list[str]) -> None:
    _log(app).write_text("")
    os.environ["LSQ_READS"] = str(_log(app))


def _note_docstring(app: Sphinx, *details: Any) -> None:
    app.env.temp_data["documents the package"] = True


def _record(app: Sphinx, doctree: nodes.document) -> None:
    lines = [line.split(" ", 1) for line in _log(app).read_text(encoding="utf-8").splitlines()]
    _log(app).unlink()
    reads = {(kind, Path(path)) for kind, path in lines}
    used = "lsq/" if app.env.temp_data.get("documents the package") else _RUN_BY_THE_BUILD
    modules = (path for path in _at_start if path.suffix == ".py")
    reads |= {("code", m) for m in modules if m.relative_to(ROOT).as_posix().startswith(used)}
    app.env.metadata[app.env.docname]["reads"] = [
        (path.relative_to(ROOT).as_posix(), *_marks(kind, path))
        for kind, path in sorted(reads)
        if not _NOT_SOURCES & set(path.relative_to(ROOT).parts)
    ]


def setup(app: Sphinx) -> None:
    app.setup_extension("sphinx.ext.autodoc")
    app.connect("builder-inited", _install_logger)
    app.connect("env-get-outdated", _outdated)
    app.connect("env-before-read-docs", _narrow)
    app.connect("source-read", _start_log)
    app.connect("autodoc-process-docstring", _note_docstring)
    app.connect("doctree-read", _record)
