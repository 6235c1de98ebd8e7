"""Give each of many builds a new process, without loading Sphinx for each."""

import multiprocessing
import os
from collections.abc import Callable

from sphinx.application import builtin_extensions

_SLOW_TO_LOAD = [
    "scripts.build",
    "jupyter_book.cli.main",
    "jupyter_book.sphinx",
    *builtin_extensions,
    "myst_nb.sphinx_ext",
    "myst_nb.core.execute.inline",
    "sphinxcontrib.bibtex",
    "sphinx.ext.autodoc",
    "sphinx_book_theme",
    "markdownify",
    "numpy",
]
"""Nothing here may import the package or the extension, which change between builds."""


def run_apart(work: Callable[..., None], *arguments: object) -> bool:
    """Call a function in a fork of a process that has Sphinx loaded. Say whether it succeeded."""
    starter = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
    starter.set_forkserver_preload(_SLOW_TO_LOAD)
    process = starter.Process(target=work, args=arguments)  # type: ignore[attr-defined]
    process.start()
    process.join()
    return bool(process.exitcode == 0)
