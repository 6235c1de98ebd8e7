"""The Sphinx extension that turns the chapters into a static site with live figures."""

from typing import Any

from sphinx.application import Sphinx

from lsqbook import (
    api,
    build,
    cells,
    checks,
    coding,
    course,
    downloads,
    exercises,
    faults,
    front,
    glossary,
    homework,
    installing,
    markup,
    moved,
    notebooks,
    numbering,
    pages,
    pointing,
    practice,
    printed,
    progress,
    quoting,
    reading,
    repository,
    search,
    slides,
    tasks,
    terms,
    worksheets,
    writing,
)


def setup(app: Sphinx) -> dict[str, Any]:
    directives = (quoting, exercises, checks, coding, tasks, slides, progress, installing, moved)
    for module in (
        build,
        reading,
        writing,
        faults,
        markup,
        course,
        numbering,
        pointing,
        api,
        *directives,
        worksheets,
        cells,
        practice,
        homework,
        repository,
        notebooks,
        pages,
        front,
        glossary,
        terms,
        search,
        printed,
        downloads,
    ):
        module.setup(app)
    return {"parallel_read_safe": True, "parallel_write_safe": False}
