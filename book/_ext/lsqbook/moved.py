"""The directive `moved`, by which links to a page's old figures and anchors reach their new page.

Its argument is the new chapter's name, or the relative path of a page that is not a chapter.
Each line gives an old anchor, and then the new one if it differs.
A figure's anchor is `figure-NAME`. lsq/widgets/_web/hosts/moved.ts does the forwarding.
"""

import json

from docutils import nodes
from sphinx.application import Sphinx

from lsqbook.markup import PageDirective, Tag, tag


def note(anchors: dict[str, str], words: nodes.Element) -> Tag:
    """Return a hidden note, whose first link leads to the page that now has these anchors."""
    listing = json.dumps(anchors, separators=(",", ":"))
    return tag("div", words, css="admonition lsq-moved", hidden="", data_moved=listing)


class Moved(PageDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        lines = [line.split() for line in self.content if line.strip()]
        if not lines or max(map(len, lines)) > 2:
            raise self.error("Give each old anchor a line, with its new name if it has one.")
        anchors = {line[0]: line[-1] for line in lines}
        page = self.arguments[0]
        link = f"[]({page})" if page.endswith(".md") else f"{{chapter}}`{page}`"
        words = self.inline(f"What your link points to is now in {link}.")
        return [note(anchors, nodes.paragraph("", "", *words))]


def setup(app: Sphinx) -> None:
    app.add_directive("moved", Moved)
