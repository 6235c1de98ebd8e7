"""Describe the book to scripts/pdf, and offer the PDF only while it is of this very edition.

A page or template marks the place for the link with an empty `<span class="pdf-offer"></span>`.
Whether the PDF is current is known only once every page is written, so the marks are filled last.
"""

import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.logging import getLogger

from lsqbook import course
from lsqbook.paths import digest

PDF = "least-squares-least-circles.pdf"
_OFFER = re.compile(r'(<span class="pdf-offer">).*?(</span>)')


def _outline(config: Config) -> Iterator[dict[str, object]]:
    """Yield each page with the caption of its Part, and whether it lies below another page."""
    parts, caption = dict[str, str](), ""
    for part in config.external_site_map.root.subtrees:
        caption = part.caption or caption
        parts |= {file.removesuffix(".md"): caption for file in part.files()}
    caption = ""
    for place, page in enumerate(course.pages(config)):
        caption = parts.get(page, caption)
        yield {"page": f"{page}.html", "part": caption, "below": place > 0 and page not in parts}


def _offering(text: str, link: str) -> str:
    return _OFFER.sub(rf"\1{link}\2", text)


def _place_pdf(site: Path, edition: str) -> str:
    """Copy the PDF into the site if it bears this edition's mark, and return its link's words."""
    made = site.parent / PDF
    if made.exists() and f"({edition})".encode() in made.read_bytes():
        shutil.copyfile(made, site / PDF)
        return f"The book as a PDF ({max(1, round(made.stat().st_size / 1e6))} MB)"
    (site / PDF).unlink(missing_ok=True)
    if made.exists():
        getLogger(__name__).info("The PDF is out of date, so the site leaves it out. Run: make pdf")
    return ""


def _finish(app: Sphinx, error: Exception | None) -> None:
    site, outline = Path(app.outdir), list(_outline(app.config))
    pages = [*(f"{page}.html" for page in course.pages(app.config)), "search.html"]
    texts = {p: (site / p).read_text(encoding="utf-8") for p in pages if (site / p).exists()}
    edition = digest(outline, [_offering(text, "") for text in texts.values()])
    facts = {"edition": edition, "title": app.config.html_title, "author": app.config.author}
    (site.parent / "outline.json").write_text(json.dumps({**facts, "pages": outline}))
    words = _place_pdf(site, edition)
    for page, text in texts.items():
        link = words and f'<a href="{"../" * page.count("/")}{PDF}">{words}</a>'
        if (offered := _offering(text, link)) != text:
            (site / page).write_text(offered, encoding="utf-8")


def setup(app: Sphinx) -> None:
    app.connect("build-finished", _finish, priority=790)  # before a fault stops it, or the zip
