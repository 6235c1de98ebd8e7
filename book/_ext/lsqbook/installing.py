"""Tell the reader how to get the package, wherever its import is shown."""

import re
import tomllib

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective, SphinxRole

from lsqbook.markup import tag
from lsqbook.paths import REFERENCE, ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
WHEEL = "{name}-{version}-py3-none-any.whl".format(
    name=PROJECT["project"]["name"].replace("-", "_"), version=PROJECT["project"]["version"]
)


def _wheel_link(page: str, words: str) -> nodes.Node:
    return tag("a", words, href="../" * page.count("/") + WHEEL, download="")


class Wheel(SphinxRole):
    """Some words that link to the wheel that the site serves."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        return [_wheel_link(self.env.docname, self.text)], []


class Install(SphinxDirective):
    """A link to the wheel that the site serves, and the command that installs it."""

    def run(self) -> list[nodes.Node]:
        link = _wheel_link(self.env.docname, "Download the package")
        command = f"pip install {WHEEL}"
        words = tag("p", link, ", and run this in the folder that holds the file:")
        return [words, nodes.literal_block(command, command, language="text")]


def _shows_import(node: nodes.Node) -> bool:
    is_code = isinstance(node, nodes.literal_block | nodes.doctest_block)
    return is_code and bool(re.search(r"\b(import|from) lsq\b", node.astext()))


def _point_to_guide(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if page.startswith(REFERENCE) or REFERENCE not in app.env.found_docs:
        return
    address = app.builder.get_relative_uri(page, REFERENCE) + "#installing"
    for code in list(doctree.findall(_shows_import)):
        link = tag("a", "install the book's package", href=address)
        note = tag("p", "To run this on your own computer, ", link, ".", css="lsq-install")
        code.parent.insert(code.parent.index(code) + 1, note)


def setup(app: Sphinx) -> None:
    app.add_directive("install", Install)
    app.add_role("wheel", Wheel())
    app.connect("doctree-resolved", _point_to_guide, priority=600)
