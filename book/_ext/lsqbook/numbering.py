"""The numbers of figures and of labelled equations, and the roles `fig` and `eq`.

Only what a page's own cells show is numbered. A cell cannot stand in an exercise, a solution, a
slide or an `if`, so every build of a course numbers alike.
"""

import re
from html import unescape
from itertools import count
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util.docutils import SphinxRole
from sphinx.util.logging import getLogger
from sphinx.util.nodes import make_refnode

from lsqbook import course
from lsqbook.faults import report
from lsqbook.markup import ancestors, is_off_the_page, is_within
from lsqbook.paths import ROOT
from lsqbook.references import is_named

_CAPTIONED = re.compile(
    r'(?s)(<figure class="lsq-(?:figure|picture)"([^>]*)>(?:(?!</figure>).)*?<figcaption>)'
    r"(?!&lt;|</)"  # A figure with no caption shows its repr.
)


def _prefix(config: Config, page: str) -> str:
    return "".join(f"{one.number}." for one in course.chapters(config) if one.page == page)


def _is_output(node: nodes.Node) -> bool:
    return any(above.get("nb_element") == "cell_code" for above in ancestors(node))


def _number_figures(doctree: nodes.document, prefix: str) -> dict[str, tuple[str, str]]:
    """Put each figure's number in its caption. Return the named ones' numbers and anchors."""
    found: dict[str, tuple[str, str]] = {}
    numbers = (f"{prefix}{number}" for number in count(1))

    def numbered(figure: re.Match[str]) -> str:
        number = next(numbers)
        if named := re.search(r' id="(\w+-([^"]+))"', unescape(figure[2])):
            if named[2] in found and found[named[2]][1] != named[1]:
                getLogger(__name__).warning(f"Two figures are named {named[2]!r}.", location=raw)
            found[named[2]] = (number, named[1])
        return f'{figure[1]}<span class="lsq-number">Figure\N{NO-BREAK SPACE}{number}</span> '

    for raw in filter(_is_output, list(doctree.findall(nodes.raw))):
        raw[:] = [nodes.Text(_CAPTIONED.sub(numbered, raw.astext()))]
    return found


def _number_equations(doctree: nodes.document, prefix: str) -> dict[str, tuple[str, str]]:
    found = {}
    labelled = [block for block in doctree.findall(nodes.math_block) if block.get("label")]
    for number, block in enumerate(labelled, 1):
        if is_within(block, "solution") or is_off_the_page(block):
            message = "An equation in a solution, a slide or a worksheet cannot have a label."
            getLogger(__name__).warning(message, location=block)
        block["number"] = f"{prefix}{number}"
        found[block["label"]] = (block["number"], nodes.make_id(f"equation-{block['label']}"))
    return found


def _record(app: Sphinx, doctree: nodes.document) -> None:
    page = app.env.docname
    prefix, is_bare = _prefix(app.config, page), page in (app.config.root_doc, "book/playground")
    app.env.metadata[page]["numbers"] = {
        "fig": {} if is_bare else _number_figures(doctree, prefix),
        "eq": _number_equations(doctree, prefix),
    }


def _numbers(env: BuildEnvironment, page: str, kind: str) -> dict[str, tuple[str, str]]:
    return dict(env.metadata.get(page, {}).get("numbers", {}).get(kind, {}))


def _sources(config: Config) -> dict[str, str | None]:
    """Return the text of every page of the complete book, or None if it has been deleted."""
    files = {p: ROOT / f"{p}.md" for p in [*course.pages(config), *course.left_out(config)]}
    return {p: f.read_text(encoding="utf-8") if f.exists() else None for p, f in files.items()}


def _report_unused_labels(app: Sphinx, env: BuildEnvironment) -> None:
    """A reference counts wherever it is written, even in text that this course leaves out."""
    texts = _sources(app.config).values()
    for page in env.found_docs:
        for label in _numbers(env, page, "eq"):
            if not any(text is None or f"{{eq}}`{label}`" in text for text in texts):
                message = f"Nothing refers to the equation {label!r}, so it needs no label."
                report(app, page, message, f"({label})")


class Numbered(nodes.Inline, nodes.Element):
    """Stands for the number of the figure or equation `self["name"]`, by `self["kind"]`."""


class NumberRole(SphinxRole):
    """{fig}`shrink` or {fig}`least-circles/shrink` is "Figure 8.2", and {eq}`label` is "(8.1)"."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        node = Numbered(kind=self.name, name=self.text)
        self.set_source_info(node)
        return [node], []


class ResolveNumbers(SphinxPostTransform):
    default_priority = 8

    def _link(self, node: Numbered, page: str, words: str, anchor: str) -> list[nodes.Node]:
        here = self.env.docname
        link: nodes.Node = nodes.Text(words)
        if not is_off_the_page(node):
            link = make_refnode(self.app.builder, here, page, anchor, link)
        if page == here or _prefix(self.config, page):
            return [link]
        return [link, nodes.Text(" of "), nodes.emphasis("", self.env.titles[page].astext())]

    def _unknown(self, node: Numbered, message: str) -> list[nodes.Node]:
        getLogger(__name__).warning(message, location=node)
        return [nodes.Text(node["name"])]

    def _figure(self, node: Numbered) -> list[nodes.Node]:
        chapter, _, name = node["name"].rpartition("/")
        pages = [p for p in course.pages(self.config) if is_named(p, chapter)]
        for page in pages if chapter else [self.env.docname]:
            if found := _numbers(self.env, page, "fig").get(name):
                return self._link(node, page, f"Figure\N{NO-BREAK SPACE}{found[0]}", found[1])
        for page, title in course.left_out(self.config).items():
            if is_named(page, chapter):
                gone = nodes.Text(" (not in this course)")
                return [nodes.Text("a figure of "), nodes.emphasis("", title), gone]
        return self._unknown(node, f"No figure with a caption is named {node['name']!r}.")

    def _equation(self, node: Numbered) -> list[nodes.Node]:
        label = node["name"]
        for page in course.pages(self.config):
            if found := _numbers(self.env, page, "eq").get(label):
                return self._link(node, page, f"({found[0]})", found[1])
        mark, gone = rf"\$\$\s*\({re.escape(label)}\)", course.left_out(self.config)
        texts = _sources(self.config)
        for page, text in texts.items():
            if page in gone and re.search(mark, text or ""):
                title = nodes.emphasis("", gone[page])
                return [nodes.Text("(in "), title, nodes.Text(", not in this course)")]
        if any(text is None or re.search(mark, text) for text in texts.values()):
            return [nodes.Text("(not in this course)")]
        return self._unknown(node, f"No equation is labelled {label!r}.")

    def run(self, **options: Any) -> None:
        for node in list(self.document.findall(Numbered)):
            words = self._figure(node) if node["kind"] == "fig" else self._equation(node)
            node.replace_self(nodes.inline("", "", *words, classes=["lsq-cited"]))


def setup(app: Sphinx) -> None:
    app.config.math_numfig = False  # Sphinx would number the equations again as it writes them.
    app.add_role("fig", NumberRole())
    app.add_role("eq", NumberRole(), override=True)
    app.connect("doctree-read", _record, priority=110)  # after `omitting`
    app.connect("env-updated", _report_unused_labels)
    app.add_post_transform(ResolveNumbers)
