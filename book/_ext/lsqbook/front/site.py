"""The built site's pages, as the cards, the gallery and the share images see them."""

import json
from dataclasses import dataclass
from pathlib import Path

from docutils.utils.smartquotes import smartyPants
from sphinx.application import Sphinx

from lsqbook import course
from lsqbook.front.marks import OWN_FILLS, PALETTE
from lsqbook.front.pictures import Picture, pictures_in
from lsqbook.front.thumbnails import LARGE, Detail, thumbnail
from lsqbook.paths import digest

_COLOURS = digest(PALETTE, OWN_FILLS)


@dataclass(frozen=True)
class Page:
    name: str
    html: str
    title: str
    description: str
    number: int | None
    pictures: list[Picture]


def description_of(app: Sphinx, page: str) -> str:
    """Return the sentence in a page's front matter, or "" if it has none."""
    return str(smartyPants(app.env.metadata.get(page, {}).get("description", ""), attr="q"))


def write_if_changed(path: Path, text: str) -> None:
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.write_text(text, encoding="utf-8")


class Site:
    """Each thumbnail is drawn once, and kept for as long as the builds go on asking for it."""

    def __init__(self, app: Sphinx) -> None:
        self.app, self._file = app, Path(app.doctreedir) / "thumbnails.json"
        self._kept = json.loads(self._file.read_text()) if self._file.exists() else {}
        self._used: dict[str, str] = {}
        written = (name for name in course.pages(app.config) if self.path_of(name).exists())
        self.pages = {name: self._read(name) for name in written}

    def path_of(self, page: str) -> Path:
        return Path(self.app.outdir) / f"{page}.html"

    def _read(self, name: str) -> Page:
        html = self.path_of(name).read_text(encoding="utf-8")
        numbers = {one.page: one.number for one in course.chapters(self.app.config)}
        title, description = self.app.env.titles[name].astext(), description_of(self.app, name)
        return Page(name, html, title, description, numbers.get(name), pictures_in(html))

    def thumbnail(self, picture: Picture, detail: Detail) -> str:
        key = digest(picture.svg, detail, _COLOURS)
        self._used[key] = self._kept[key] = self._kept.get(key) or thumbnail(picture.svg, detail)
        return self._used[key]

    def opening(self, page: Page) -> str:
        """Return the thumbnail of a page's first picture or figure, or "" if it has none."""
        return next(filter(None, (self.thumbnail(one, LARGE) for one in page.pictures)), "")

    def save(self) -> None:
        draft = self._file.with_suffix(".draft")  # A build may be interrupted.
        draft.write_text(json.dumps(self._used))
        draft.replace(self._file)
