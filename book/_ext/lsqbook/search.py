"""The search page and its index, made from each page's passages. See docs/search.md."""

import re
import shutil
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from lsqbook import course
from lsqbook.glossary import Glossary, glossary_of, singular, write_script
from lsqbook.pages import passages_of
from lsqbook.paths import digest

Passage = dict[str, Any]
"""As `find/passages.ts` makes it, with the name of its page."""

_CHUNK = 20
"""How many passages' excerpts share a file."""

_HEADINGS = "THX"
_REFERENCE = "book/appendix/reference"


def _shards(passages: list[Passage]) -> dict[str, dict[str, list[int]]]:
    """Return the gaps between the uses of each word, filed by its first two letters."""
    uses, shards = defaultdict(list), defaultdict[str, dict[str, list[int]]](dict)
    for position, word in enumerate(word for passage in passages for word in passage["words"]):
        uses[word].append(position)
    for word, positions in sorted(uses.items()):
        start = re.match("[a-z]{1,2}", word)
        shards[start[0] if start else "other"][word] = [b - a for a, b in pairwise([0, *positions])]
    return shards


def _terms(passages: list[Passage], glossary: Glossary) -> list[dict[str, Any]]:
    """Return the glossary's terms, and then the other phrases that some paragraph has in bold."""
    entries = {passage["id"]: i for i, passage in enumerate(passages) if passage["kind"] == "g"}
    terms: dict[str, dict[str, Any]] = {
        e.anchor: {"names": e.names + e.other_names, "places": [], "entry": entries[e.anchor]}
        for e in glossary.entries
        if e.anchor in entries
    }
    for i, passage in enumerate(passages):
        for anchor in terms.keys() & passage["terms"]:
            terms[anchor]["places"].append(i)
        for phrase in passage["bold"] if passage["kind"] == "p" else []:
            if len(phrase) > 1 and phrase[0].isalpha() and len(phrase.split()) <= 5:
                term = terms.setdefault(singular(phrase), {"names": [phrase], "places": []})
                term["places"].append(i)
    return list(terms.values())


def _excerpts(passages: list[Passage], numbers: dict[str, int]) -> Iterator[list[str]]:
    """Yield each passage's address, page, heading and text. A heading shows the text below it."""
    title = heading = ""
    for passage, after in zip(passages, [*passages[1:], None], strict=False):
        page, text = passage["page"], passage["text"]
        if passage["kind"] == "T":
            title = f"Chapter {numbers[page]}. {text}" if page in numbers else text
        if passage["kind"] in _HEADINGS:
            heading = title if passage["kind"] == "T" else text
            text = after["text"] if after and after["kind"] not in _HEADINGS else ""
        name, _, words = text.rpartition("\n")
        shown = name if name and passage["kind"] not in _HEADINGS else heading
        yield [f"{page}.html#{passage['id']}", title, shown, words]


def _sort(page: str, numbers: dict[str, int]) -> str:
    """Say whether a page is a chapter, part of the reference, or some other."""
    return "c" if page in numbers else "r" if page.startswith(_REFERENCE) else "o"


def index_of(
    pages: dict[str, list[Passage]], glossary: Glossary, numbers: dict[str, int]
) -> dict[str, object]:
    """Return the contents of each of the index's files, given the chapters' numbers."""
    passages = [passage | {"page": page} for page, found in pages.items() for passage in found]
    shards, excerpts = _shards(passages), list(_excerpts(passages, numbers))
    counts = {word: len(gaps) for shard in shards.values() for word, gaps in shard.items()}
    outline = {
        "kinds": "".join(passage["kind"] for passage in passages),
        "lengths": [len(passage["words"]) for passage in passages],
        "sorts": "".join(_sort(p["page"], numbers) for p in passages if p["kind"] == "T"),
        "terms": _terms(passages, glossary),
        "shards": list(shards),
        "chunk": _CHUNK,
    }
    common_first = sorted(counts, key=lambda word: -counts[word].bit_length())
    return {
        "outline": outline,
        "vocabulary": " ".join(word for word in common_first if len(word) > 2),
        "api": {p["id"]: i for i, p in enumerate(passages) if p["id"].startswith("lsq.")},
        **{f"words-{name}": shard for name, shard in shards.items()},
        **{
            f"text-{i // _CHUNK}": excerpts[i : i + _CHUNK] for i in range(0, len(passages), _CHUNK)
        },
    }


def _write_index(app: Sphinx, error: Exception | None) -> None:
    """The folder is named after what it holds, so a browser never mixes two editions' files."""
    site = Path(app.outdir)
    if error is not None or not (site / "search.html").exists():
        return
    pages = {page: passages_of(app, page) for page in course.pages(app.config)}
    numbers = {chapter.page: chapter.number for chapter in course.chapters(app.config)}
    given = pages, glossary_of(app.env), numbers
    folder = f"search/{digest(given, Path(__file__).read_bytes())}"
    if not (site / "_static" / folder / "outline.js").exists():
        shutil.rmtree(site / "_static" / "search", ignore_errors=True)
        for name, contents in reversed(index_of(*given).items()):  # The outline comes last.
            write_script(site, f"{folder}/{name}", contents)
    html = (site / "search.html").read_text(encoding="utf-8")
    named = re.sub(r'data-index="[^"]*"', f'data-index="{folder}"', html)
    (site / "search.html").write_text(named, encoding="utf-8")


def _retire_sphinx_search(app: Sphinx) -> None:
    if isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False


def _search_page(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    yield "search", {"glossary": glossary_of(app.env).page}, "search.html"


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _retire_sphinx_search)
    app.connect("html-collect-pages", _search_page)
    app.connect("build-finished", _write_index, priority=700)  # before the zip is packed
