"""The glossary's entries, and the bold words that define them. See docs/search.md."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.docutils import SphinxDirective

from lsqbook.markup import Tag, of_class, tag


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", re.sub(r"['’]s\b", "", name).lower())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def singular(name: str) -> str:
    """Return what a name has in common with its plural, whatever its capitals and hyphens."""
    text = re.sub(r"^(the|an?) ", "", " ".join(_words(name)))
    for plural, one in ((r"ices\b", "ix"), (r"ies\b", "y"), (r"(?<=\w\w)(is|es|s|e)\b", "")):
        text = re.sub(plural, one, text)
    return text


@dataclass(frozen=True)
class Entry:
    names: tuple[str, ...]
    """Those in its heading."""
    other_names: tuple[str, ...]
    pages: tuple[str, ...]
    """Where it is taught."""

    @property
    def anchor(self) -> str:
        """The id of the entry in the glossary, and of the bold words on each of its pages."""
        return "-".join(["term", *_words(self.names[0])])


@dataclass(frozen=True)
class Glossary:
    page: str = ""
    entries: tuple[Entry, ...] = ()
    everyday: tuple[str, ...] = ()
    """Names that are also ordinary words, and so are never marked automatically."""


def glossary_of(env: BuildEnvironment) -> Glossary:
    """Return the course's glossary, which is empty if the course has none."""
    found = (facts["glossary"] for facts in env.metadata.values() if "glossary" in facts)
    return next(found, Glossary())


def _split(names: str) -> tuple[str, ...]:
    parts = re.split(r",\s+(?:or )?| \(", names)
    return tuple(re.sub(r"^([^(]*)\)$", r"\1", part.strip()) for part in parts if part)


class Terms(SphinxDirective):
    """An A to Z of the definition list that follows, which this makes the glossary."""

    option_spec: ClassVar[dict[str, Any]] = {"everyday": _split}

    def run(self) -> list[nodes.Node]:
        self.env.temp_data["everyday"] = self.options.get("everyday", ())
        return [tag("nav", css="a-to-z", aria_label="Terms by their first letter")]


def _entry(item: nodes.Element) -> Entry:
    heading, definition, *more = item.children
    lists = [line.astext().partition(": ")[2].removesuffix(".") for line in more]
    links = [link for link in definition.findall(pending_xref) if link["refdomain"] != "cite"]
    pages = tuple(link["reftarget"].lstrip("/") for link in links if link["reftype"] != "term")
    return Entry(_split(heading.astext()), _split(", ".join(lists)), pages)


def _items(index: Tag) -> list[nodes.definition_list_item]:
    return list(index.parent.findall(nodes.definition_list_item))


def _read_entries(app: Sphinx, doctree: nodes.document) -> None:
    for index in of_class(doctree, "a-to-z"):
        entries, initials = tuple(map(_entry, _items(index))), dict[str, str]()
        for item, entry in zip(_items(index), entries, strict=True):
            heading, _, *more = (part for part in item if isinstance(part, nodes.Element))
            heading["ids"].append(entry.anchor)
            item.parent["classes"] = ["glossary"]
            for line in more:
                line["classes"].append("other-names")
            initials.setdefault(entry.names[0][0].upper(), entry.anchor)
        index.extend(tag("a", letter, href=f"#{anchor}") for letter, anchor in initials.items())
        page, everyday = app.env.docname, app.env.temp_data["everyday"]
        app.env.metadata[page]["glossary"] = Glossary(page, entries, everyday)


def defining(entry: Entry, bold: Sequence[str], glossary: Glossary) -> int | None:
    """Return which bold phrase defines an entry. "Pooled" will do for "pooled line"."""

    def names() -> Iterator[str]:
        yield from map(singular, entry.names + entry.other_names)
        taken = {singular(name) for other in glossary.entries for name in other.names}
        yield from {singular(entry.names[0]).rpartition(" ")[0]} - taken - {""}

    # A bold sentence that leads a paragraph defines nothing.
    phrases = ["" if text.endswith((".", ":", "?")) else singular(text) for text in bold]
    return next((phrases.index(name) for name in names() if name in phrases), None)


def _anchor_definitions(app: Sphinx, doctree: nodes.document, page: str) -> None:
    glossary, bold = glossary_of(app.env), list(doctree.findall(nodes.strong))
    for entry in (entry for entry in glossary.entries if page in entry.pages):
        place = defining(entry, [node.astext() for node in bold], glossary)
        if place is not None:
            old = bold.pop(place)
            new = tag("strong", *old.children, data_term=entry.names[0])
            new["ids"].append(entry.anchor)
            old.replace_self(new)


def _link_entries(app: Sphinx, doctree: nodes.document, page: str) -> None:
    for index in of_class(doctree, "a-to-z"):
        for item, entry in zip(_items(index), glossary_of(app.env).entries, strict=True):
            taught = {app.builder.get_relative_uri(page, other) for other in entry.pages}
            for link in item.findall(nodes.reference):
                if link.get("refuri") in taught:
                    link["refuri"] += f"#{entry.anchor}"


def write_script(site: Path, name: str, value: object) -> None:
    """Write data that `find/fetching.ts` can fetch. Only a script loads from file://."""
    path = site / "_static" / f"{name}.js"
    path.parent.mkdir(parents=True, exist_ok=True)
    data = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    path.write_text(f'lsq.fetched["../{name}"]={data}', encoding="utf-8")


def _write_definitions(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    if page == glossary_of(app.env).page:
        pattern = r'(?s)<dt id="(term-[^"]+)">(.*?)</dt>\s*<dd>\s*<p[^>]*>(.*?)</p>'
        found = {anchor: parts for anchor, *parts in re.findall(pattern, context["body"])}
        write_script(Path(app.outdir), "definitions", found)


def setup(app: Sphinx) -> None:
    app.add_directive("terms", Terms)
    app.connect("doctree-read", _read_entries)
    app.connect("doctree-resolved", _anchor_definitions, priority=700)  # once the slides are out
    app.connect("doctree-resolved", _link_entries)
    app.connect("html-page-context", _write_definitions, priority=700)  # once it is typeset
