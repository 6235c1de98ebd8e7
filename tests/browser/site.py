"""The built site's pages and figures. LSQ_SITE points the tests at another built site."""

import json
import os
import re
from html import unescape
from pathlib import Path
from urllib.parse import urljoin

ROOT = Path(__file__).resolve().parents[2]
SITE = Path(os.getenv("LSQ_SITE", ROOT / "_build" / "html")).resolve()

if not (SITE / "index.html").exists():
    raise RuntimeError(f"There is no site in {SITE}. Build it first: make book")

TEXT = {
    path.relative_to(SITE).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted([*SITE.glob("book/**/*.html"), SITE / "search.html"])
}
DECKS = [page for page in TEXT if page.endswith("-slides.html")]
HANDOUTS = [deck.replace("-slides", copy) for deck in DECKS for copy in ("-handout", "-notes")]
PAGES = [page for page in TEXT if page not in DECKS + HANDOUTS]
CHAPTERS = [deck.replace("-slides", "") for deck in DECKS]
FIGURES = [
    (page, name) for page in PAGES for name in re.findall(r'id="figure-([^"]+)"', TEXT[page])
]
# For each page and anchor that has moved, where it is now.
MOVED = {
    (page, old): (urljoin(page, href), new)
    for page in PAGES
    for anchors, href in re.findall(
        r'(?s)data-moved="([^"]*)"[^>]*>(?:(?!</div>).)*?href="([^"]*)"', TEXT[page]
    )
    for old, new in json.loads(unescape(anchors)).items()
}


def figure_count(page):
    return len(re.findall(r'<figure [^>]*class="lsq-figure', TEXT[page]))
