"""A document node for the HTML elements that docutils lacks, and access to a page's kernel."""

from collections.abc import Iterator
from typing import Any

from docutils import nodes
from myst_nb.core.variables import RetrievalError
from myst_nb.ext.eval import retrieve_eval_data
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.writers.html5 import HTML5Translator


class Tag(nodes.General, nodes.Element):
    """Becomes the HTML element `self["tag"]`, with the attributes `self["html"]`."""


def tag(element: str, *children: nodes.Node | str, css: str = "", **attributes: str) -> Tag:
    """Return an element. An underscore in an attribute's name stands for a hyphen."""
    content = [nodes.Text(child) if isinstance(child, str) else child for child in children]
    html = {name.rstrip("_").replace("_", "-"): value for name, value in attributes.items()}
    return Tag("", *content, tag=element, html=html, classes=css.split())


def of_class(root: nodes.Element, css: str) -> list[Tag]:
    return [node for node in root.findall(Tag) if css in node["classes"]]


def ancestors(node: nodes.Node) -> Iterator[nodes.Element]:
    while (node := node.parent) is not None:
        yield node


def is_within(node: nodes.Node, *classes: str) -> bool:
    return any(css in above["classes"] for above in ancestors(node) for css in classes)


def is_off_the_page(node: nodes.Node) -> bool:
    """A deck and its handout hold nothing else of their chapter to link to."""
    return is_within(node, "slide", "worksheet")


def _open(translator: HTML5Translator, node: Tag) -> None:
    translator.body.append(translator.starttag(node, node["tag"], "", **node["html"]))


def _close(translator: HTML5Translator, node: Tag) -> None:
    if node["tag"] != "input":
        translator.body.append(f"</{node['tag']}>")


class PageDirective(SphinxDirective):
    """A directive that can run Python after the cells above it."""

    has_content = True
    final_argument_whitespace = True

    def inline(self, text: str) -> list[nodes.Node]:
        return self.parse_inline(text, lineno=self.lineno)[0]

    def evaluate(self, code: str) -> Any:
        """Run code in the page's kernel and return its outputs. A failure fails the build."""
        try:
            return retrieve_eval_data(self.state.document, code)
        except RetrievalError as error:
            raise self.error(f"{code}: {error}") from error


def setup(app: Sphinx) -> None:
    app.add_node(Tag, html=(_open, _close))
