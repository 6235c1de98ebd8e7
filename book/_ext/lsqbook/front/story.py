"""The directives `story` and `scene`: one figure, beside words for each of its steps."""

import json
import re
from html import escape, unescape
from typing import Any

from docutils import nodes
from myst_nb.core.variables import render_variable_outputs
from sphinx.application import Sphinx

from lsqbook.front.pictures import pictures_in
from lsqbook.front.thumbnails import LARGE, thumbnail
from lsqbook.markup import PageDirective, Tag, of_class, tag
from lsqbook.pages import prerender


class Scene(PageDirective):
    """One step's heading and words, with a small picture for a reader who has no scripts."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        title = tag("h2", *self.inline(self.arguments[0]))
        words = tag("div", title, *self.parse_content_to_nodes(), css="story-words")
        still = tag("div", css="story-still")
        return [tag("li", still, words, css="story-step", data_story_step="")]


class Story(PageDirective):
    """The argument makes the figure. Then come a line about the book, a cue, and the scenes."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        match self.parse_content_to_nodes():
            case [nodes.paragraph() as line, nodes.paragraph() as cue, *steps] if all(
                isinstance(step, Tag) and "story-step" in step["classes"] for step in steps
            ):
                line["classes"] = ["story-line"]
                picture = tag("div", *self.figure(), css="story-picture", data_story_picture="")
                parts = tag("div", picture, css="story-track"), tag("div", cue, css="story-cue")
                return [line, tag("div", *parts, tag("ol", *steps), css="story")]
        raise self.error("A story needs two paragraphs, and then its scenes.")

    def figure(self) -> list[nodes.Node]:
        outputs, (source, line) = self.evaluate(self.arguments[0]), self.get_source_info()
        return [*render_variable_outputs(outputs, self.state.document, line, source, inline=False)]


def _at_step(snapshot: dict[str, Any], step: int) -> str:
    data = escape(json.dumps(snapshot | {"state": snapshot["state"] | {"step": step}}))
    attributes = f'data-kind="story" id="figure-step-{step}" data-snapshot="{data}"'
    return f'<figure class="lsq-figure" {attributes}></figure>'


def _draw_steps(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    """The figure's own script draws each step's small picture."""
    body, count = context.get("body", ""), len(of_class(doctree, "story-step")) if doctree else 0
    figure = count and re.search(r'data-kind="story"[^>]*?data-snapshot="([^"]*)"', body)
    if not figure:
        return
    copies = "".join(_at_step(json.loads(unescape(figure[1])), k + 1) for k in range(count))
    for still in pictures_in(prerender(app, page, "steps", copies)):
        drawing = thumbnail(still.svg, LARGE, crop=False)
        body = body.replace('"story-still"></div>', f'"story-still">{drawing}</div>', 1)
    context["body"] = body


def setup(app: Sphinx) -> None:
    app.add_directive("story", Story)
    app.add_directive("scene", Scene)
    app.connect("html-page-context", _draw_steps, priority=650)
