"""Link the first use of a term that is taught elsewhere to the glossary, and any {term} too."""

import re
from functools import cache
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util.logging import getLogger

from lsqbook import course
from lsqbook.glossary import Entry, Glossary, glossary_of, singular
from lsqbook.markup import Tag, ancestors, is_within, tag

_AGAIN = 1500
"""After this many words, a new section marks a term again."""

_QUIET_NODES = (addnodes.desc, addnodes.compact_paragraph, nodes.citation, nodes.thead)
_QUIET_TAGS = {"a", "button", "label", "summary", "form", "figure", "nav"}
_QUESTIONS = ("exercise", "lsq-check", "lsq-prompt")
"""A definition could answer a question, so no question has one."""


def _link(app: Sphinx, page: str, entry: Entry, *words: nodes.Node | str) -> Tag:
    address = app.builder.get_relative_uri(page, glossary_of(app.env).page)
    return tag("a", *words, css="term", href=f"{address}#{entry.anchor}")


@cache
def _by_name(glossary: Glossary) -> dict[str, Entry]:
    others = {singular(name): entry for entry in glossary.entries for name in entry.other_names}
    return others | {singular(name): entry for entry in glossary.entries for name in entry.names}


class ForcedTerms(SphinxPostTransform):
    """{term}`bias`, or {term}`biased <bias>`. In a course without the entry, the words stay."""

    default_priority = 8  # before Sphinx looks in a glossary of its own

    def run(self, **options: Any) -> None:
        glossary = glossary_of(self.env)
        for use in list(self.document.findall(addnodes.pending_xref)):
            if use["reftype"] != "term":
                continue
            entry = _by_name(glossary).get(singular(use["reftarget"]))
            if entry is None and not course.left_out(self.config):
                message = f"The glossary has no entry for {use['reftarget']!r}."
                getLogger(__name__).warning(message, location=use)
            words = nodes.Text(use.astext())
            made = _link(self.app, self.env.docname, entry, words) if entry else words
            use.parent.replace(use, made)


@cache
def _pattern(glossary: Glossary) -> re.Pattern[str]:
    """Match each name or its plural, the longest first. Capitals such as RAS must be capitals."""

    def spelt(name: str) -> str:
        words = r"[\s–-]".join(re.escape(word) for word in re.split(r"[ –-]", name))
        return words if name.isupper() else f"(?i:{words.removesuffix('s')}(?:s|es)?)"

    names = sorted((name for entry in glossary.entries for name in entry.names), key=len)
    return re.compile(rf"(?<![\w–-])(?:{'|'.join(map(spelt, reversed(names)))})(?![\w–-])")


def _is_prose(node: nodes.Node) -> bool:
    """Say whether a paragraph is outside all the places where a mark would intrude."""
    around = [node, *ancestors(node)]
    is_in_control = any(isinstance(n, Tag) and n["tag"] in _QUIET_TAGS for n in around)
    is_in_entry = any(isinstance(n, _QUIET_NODES) for n in around)
    return not (is_in_control or is_in_entry or is_within(node, *_QUESTIONS))


def _plain_texts(paragraph: nodes.Element) -> list[nodes.Text]:
    holders = [paragraph, *(node for node in paragraph if isinstance(node, nodes.emphasis))]
    return [text for text in paragraph.findall(nodes.Text) if text.parent in holders]


class _Marker:
    """Goes through a page in order, remembering how many words ago it marked each term."""

    def __init__(self, app: Sphinx, page: str, glossary: Glossary) -> None:
        self.app, self.page = app, page
        self.pattern, self.entries = _pattern(glossary), _by_name(glossary)
        self.everyday = set(map(singular, glossary.everyday))
        self.marked: dict[Entry, int] = {}
        self.words = 0

    def start_section(self) -> None:
        self.marked = {entry: at for entry, at in self.marked.items() if self.words - at < _AGAIN}

    def mark(self, text: nodes.Text) -> None:
        parts: list[nodes.Node] = []
        done = 0
        for match in self.pattern.finditer(text):
            entry = self.entries.get(name := singular(match[0]))
            if not entry or name in self.everyday or entry in self.marked:
                continue
            if self.page not in entry.pages:
                link = _link(self.app, self.page, entry, match[0])
                parts += [nodes.Text(text[done : match.start()]), link]
                self.marked[entry], done = self.words, match.end()
        self.words += len(text.split())
        if parts:
            # Equal texts compare equal, so the place is found by identity.
            place = [child is text for child in text.parent].index(True)
            text.parent[place : place + 1] = [*parts, nodes.Text(text[done:])]


def _mark_first_uses(app: Sphinx, doctree: nodes.document, page: str) -> None:
    glossary = glossary_of(app.env)
    is_exam = any("exam-grid" in box["classes"] for box in doctree.findall(nodes.container))
    if not glossary.entries or page == glossary.page or is_exam:
        return
    marker = _Marker(app, page, glossary)
    for node in list(doctree.findall(nodes.Element)):
        if isinstance(node, nodes.section):
            marker.start_section()
        elif isinstance(node, nodes.paragraph) and _is_prose(node):
            for text in _plain_texts(node):
                marker.mark(text)


def setup(app: Sphinx) -> None:
    app.add_post_transform(ForcedTerms)
    app.connect("doctree-resolved", _mark_first_uses, priority=710)
