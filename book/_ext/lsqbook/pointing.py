"""Prose about a figure: the roles `set` and `point`, and the directive `answer`.

book/_theme/src/prose-check.ts checks the roles against the figure as it is drawn, and
lsq/widgets/_web/hosts/prose.ts brings them to life. See docs/prose.md.
"""

import ast
import re
from typing import Any, cast

from docutils import nodes
from myst_nb.core.variables import RetrievalError
from myst_nb.ext.eval import retrieve_eval_data
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxRole
from sphinx.util.logging import getLogger

from lsqbook import course
from lsqbook.markup import PageDirective, Tag, is_off_the_page, tag

_FORMS = {"set": 'words <NAME: {"key": value}>', "point": "words <NAME: tone or control>"}
_PARTS = re.compile(r"(?s)(.+?)\s*<([\w-]+):\s*(\S.*)>")
_AS_JSON = (
    "(lambda true=True, false=False, null=None: __import__('json').dumps("
    "dict({}), default=lambda array: array.tolist(), allow_nan=False))()"
)


class FigureRole(SphinxRole):
    """Words that set or point at a live figure of this page."""

    def _state(self, source: str) -> str:
        """A state is JSON, in which a value may be any expression of the page's variables."""
        shown = retrieve_eval_data(self.inliner.document, _AS_JSON.format(source))
        return str(ast.literal_eval(shown[-1].data["text/plain"]))

    def _fault(self, message: str) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        getLogger(__name__).warning(message, location=self.get_location())
        return [nodes.Text(self.text)], []

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        if not (parts := _PARTS.fullmatch(self.text)):
            return self._fault(f"Write {{{self.name}}}`{_FORMS[self.name]}`.")
        try:
            target = self._state(parts[3]) if self.name == "set" else " ".join(parts[3].split())
        except RetrievalError as error:
            return self._fault(f"{parts[3]}: {error}")
        memo, parent = cast(Any, self.inliner), self.inliner.parent
        words, messages = self.inliner.parse(parts[1], self.lineno, memo, parent)
        data = {"data_figure": parts[2], f"data_{self.name}": target}
        return [tag("span", *words, css="lsq-words", **data)], messages


def _plain_off_the_page(app: Sphinx, doctree: nodes.document) -> None:
    for words in list(doctree.findall(Tag)):
        if "lsq-words" in words["classes"] and is_off_the_page(words):
            words.parent.replace(words, list(words.children))


class Answer(PageDirective):
    """What a Try it should show, folded so that the reader can try it first."""

    def run(self) -> list[nodes.Node]:
        self.assert_has_content()
        state = {} if course.has_solutions(self.config) else {"open": ""}
        content = [tag("summary", "What you should see"), *self.parse_content_to_nodes()]
        return [tag("details", *content, css="lsq-outcome", **state)]


def setup(app: Sphinx) -> None:
    for name in _FORMS:
        app.add_role(name, FigureRole())
    app.add_directive("answer", Answer)
    app.connect("doctree-read", _plain_off_the_page)
