"""The course that is being built: its pages, as `_toc.yml` orders them, and its one setting."""

import json
import os
import shutil
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

from lsqbook import faults
from lsqbook.paths import ROOT, digest

COMPLETE = ROOT / "book" / "complete.json"
"""The title of every page of the complete book. It tells a page left out from a broken link."""

_UNNUMBERED = ("book/labs/", "book/primers/")
_ANSWERS = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}


@dataclass(frozen=True)
class Chapter:
    page: str
    number: int
    part: str
    """The Roman numeral of its Part."""

    @property
    def name(self) -> str:
        return Path(self.page).name


def has_solutions(config: Config) -> bool:
    """Return the setting `lsq_solutions`, unless $LSQ_SOLUTIONS overrules it."""
    answer = os.getenv("LSQ_SOLUTIONS") or str(config.lsq_solutions)
    if answer.lower() not in _ANSWERS:
        message = f"lsq_solutions, or LSQ_SOLUTIONS, must be yes or no, not {answer!r}."
        faults.stop([faults.Fault("_config.yml", 1, message)])
    return _ANSWERS[answer.lower()]


def pages(config: Config) -> list[str]:
    """Return every page of the course, in the order of the contents."""

    def from_(entry: str) -> list[str]:
        below = (page for file in site_map[entry].child_files() for page in from_(file))
        return [entry.removesuffix(".md"), *below]

    site_map = config.external_site_map
    return from_(site_map.root.docname)


def chapters(config: Config) -> list[Chapter]:
    """Return the numbered pages of the course, in order."""
    return list(config.lsq_chapters)


def left_out(config: Config) -> dict[str, str]:
    """Return the pages of the complete book that this course lacks, with their titles."""
    complete, kept = json.loads(COMPLETE.read_text(encoding="utf-8")), pages(config)
    return {page: title for page, title in complete.items() if page not in kept}


def _roman(number: int) -> str:
    units = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
    return "X" * (number // 10) + units[number % 10]


def _number(config: Config) -> None:
    """Number the Parts, and split each around its labs and primers so that Sphinx skips those."""
    root, lists, parts = config.external_site_map.root, [], 0
    found: list[Chapter] = []
    for part in root.subtrees:
        if not part.numbered or all(file.startswith(_UNNUMBERED) for file in part.files()):
            lists.append(replace(part, numbered=False))
            continue
        parts += 1
        caption = part.caption and f"Part {_roman(parts)}. {part.caption}"
        for is_chapter, run in groupby(part.items, lambda file: not file.startswith(_UNNUMBERED)):
            files = list(run)
            lists.append(replace(part, items=files, caption=caption, numbered=int(is_chapter)))
            caption = None
            for file in files if is_chapter else []:
                found.append(Chapter(file.removesuffix(".md"), len(found) + 1, _roman(parts)))
    root.subtrees, config.lsq_chapters = lists, found


def _forget_another_course(app: Sphinx, config: Config) -> None:
    """Nothing may remain of a chapter that has gone, or of solutions that are now withheld."""
    outline = config.external_site_map.as_json(), left_out(config)
    course = digest(outline, has_solutions(config), str(app.outdir))
    stamp = Path(app.doctreedir) / "course"
    if not stamp.exists() or stamp.read_text() != course:
        shutil.rmtree(app.outdir, ignore_errors=True)
        Path(app.outdir).mkdir(parents=True)
        (stamp.parent / "environment.pickle").unlink(missing_ok=True)
        stamp.write_text(course)


def _prepare(app: Sphinx, config: Config) -> None:
    _number(config)
    config.include_patterns = [f"{page}.md" for page in pages(config)]
    _forget_another_course(app, config)


def setup(app: Sphinx) -> None:
    app.add_config_value("lsq_solutions", True, "", types=[bool, str])
    app.connect("config-inited", _prepare, priority=950)  # after `_toc.yml` is read
    # These modules import this one.
    for module in ("references", "exercise_numbers", "omitting", "guide", "semester"):
        app.setup_extension(f"lsqbook.{module}")
