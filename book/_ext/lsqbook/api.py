"""The package's reference: its types as links, and the directive `entries`."""

import inspect
import re
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util.docutils import SphinxDirective
from sphinx.util.nodes import make_refnode

from lsqbook import attributes, moved
from lsqbook.markup import tag
from lsqbook.paths import REFERENCE

_CLASSES = ("class", "exception")


def _objects(env: BuildEnvironment) -> dict[str, Any]:
    """Return every entry of the reference, by its full name."""
    return {name: it for name, it in env.domaindata["py"]["objects"].items() if not it.aliased}


def _returns(
    app: Sphinx, what: str, name: str, function: Any, options: Any, signature: str | None, _: Any
) -> tuple[str | None, str] | None:
    """A signature ends with the kind of result, if that is one of the package's own."""
    result = function.__annotations__.get("return") if inspect.isfunction(function) else None
    is_ours = inspect.isclass(result) and result.__module__.startswith("lsq.")
    return (signature, result.__name__) if is_ours and result else None


class LinkTypes(SphinxPostTransform):
    """Link the name of a class wherever it is a type. Sphinx cannot read "LineFit or None"."""

    default_priority = 8

    def _link(self, text: nodes.Text, classes: dict[str, Any]) -> None:
        def node(word: str) -> nodes.Node:
            if not (to := classes.get(word)):
                return nodes.Text(word)
            here = self.env.docname
            return make_refnode(self.app.builder, here, to.docname, to.node_id, nodes.Text(word))

        text.parent.replace(
            text, [node(word) for word in re.split(r"(?<![.\w])(\w+)", text) if word]
        )

    def _types(self) -> list[nodes.Node]:
        typed = (addnodes.desc_annotation, addnodes.desc_returns)
        fields = self.document.findall(nodes.field_body)
        listed = (nodes.emphasis, addnodes.literal_strong)  # a parameter's type; an exception
        return [
            *self.document.findall(lambda node: isinstance(node, typed)),
            *(n for body in fields for n in body.findall(lambda node: isinstance(node, listed))),
            *(n for n in self.document.findall(nodes.literal) if "py-obj" in n["classes"]),
        ]

    def run(self, **options: Any) -> None:
        if not self.env.docname.startswith(REFERENCE):
            return
        entries = _objects(self.env).items()
        classes = {name.rpartition(".")[2]: it for name, it in entries if it.objtype in _CLASSES}
        for reference in list(self.document.findall(addnodes.pending_xref)):
            is_type = reference["reftype"] != "obj" or reference["reftarget"] in classes
            if reference["refdomain"] == "py" and is_type:
                reference.parent.replace(reference, list(reference.children))
            elif reference["refdomain"] == "py":
                next(reference.findall(nodes.literal))["classes"].remove("py-obj")
        for text in [text for kind in self._types() for text in kind.findall(nodes.Text)]:
            self._link(text, classes)


class EntryList(nodes.General, nodes.Element):
    """Stands for links to the functions and classes of the page `self["page"]`."""


class Entries(SphinxDirective):
    """Lists this page's entries. Given another page, lists those, and forwards links to them."""

    optional_arguments = 1

    def run(self) -> list[nodes.Node]:
        page = f"{REFERENCE}/{self.arguments[0]}" if self.arguments else self.env.docname
        return [EntryList(page=page)]


def _list_entries(app: Sphinx, doctree: nodes.document, here: str) -> None:
    for node in list(doctree.findall(EntryList)):
        page = node["page"]
        entries = {name: it for name, it in _objects(app.env).items() if it.docname == page}
        links: list[nodes.Node] = []
        for name, entry in entries.items():
            if entry.objtype in ("function", *_CLASSES):
                words = nodes.literal("", name.rpartition(".")[2])
                links += [
                    make_refnode(app.builder, here, page, entry.node_id, words),
                    nodes.Text(" "),
                ]
        parts: list[nodes.Node] = [nodes.paragraph("", "", *links, classes=["entries"])]
        if entries and page != here:
            there = tag("a", "its own page", href=app.builder.get_relative_uri(here, page))
            anchors = {entry.node_id: entry.node_id for entry in entries.values()}
            parts.append(moved.note(anchors, tag("p", "This entry is on ", there, ".")))
        node.replace_self(parts)


def setup(app: Sphinx) -> None:
    attributes.setup(app)
    app.connect("autodoc-process-signature", _returns)
    app.add_post_transform(LinkTypes)
    app.add_directive("entries", Entries)
    app.connect("doctree-resolved", _list_entries)
