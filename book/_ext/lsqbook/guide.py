"""The directives `part`, `lecture` and `plan`, which describe the course in its own order."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from lsqbook import course
from lsqbook.exercise_numbers import Exercises
from lsqbook.markup import PageDirective, of_class, tag
from lsqbook.references import first_of_part, is_in_course, is_only_about_left_out, link


def _address(env: BuildEnvironment, page: str) -> str:
    return "../" * env.docname.count("/") + page


def lecture_links(env: BuildEnvironment, page: str) -> nodes.paragraph:
    """Return a line that says how long a chapter's slides take, and leads to each form of them."""
    line = tag("span", tag("span", css="lecture-minutes", data_page=page))
    forms = {"slides": "Slides", "handout": "Handout", "notes": "Lecturer’s copy"}
    for form, words in forms.items():
        line += [nodes.Text(" · "), tag("a", words, href=f"{_address(env, page)}-{form}.html")]
    return nodes.paragraph("", "", line)


def table(titles: Sequence[str], rows: list[list[nodes.entry]], *classes: str) -> nodes.table:
    head = nodes.thead("", nodes.row("", *map(_plain, titles)))
    body = nodes.tbody("", *(nodes.row("", *row) for row in rows))
    columns = [nodes.colspec(colwidth=1) for _ in titles]
    group = nodes.tgroup("", *columns, head, body, cols=len(columns))
    return nodes.table("", group, classes=["colwidths-auto", *classes])


def _plain(text: object) -> nodes.entry:
    return nodes.entry("", nodes.paragraph("", str(text)))


class Part(PageDirective):
    """A paragraph about the Part that holds a folder's chapters."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        first = first_of_part(self.config, self.arguments[0], self.get_location())
        if first is None:
            return []
        return [nodes.container("", *self.parse_content_to_nodes(), rank=first.number)]


class Lecture(PageDirective):
    """A chapter's entry in the guide: what it needs, what to show, and any further paragraphs."""

    required_arguments = 1
    option_spec = {"figure": directives.unchanged_required}  # noqa: RUF012

    def run(self) -> list[nodes.Node]:
        if not is_in_course(self.config, self.arguments[0], self.get_location()):
            return []
        named = [one for one in course.chapters(self.config) if one.name == self.arguments[0]]
        match named, self.parse_content_to_nodes(), self.options.get("figure"):
            case [chapter], [nodes.paragraph() as needs, nodes.paragraph() as show, *rest], str(
                name
            ):
                address = _address(self.env, chapter.page)
                figure = tag("a", "The figure", href=f"{address}.html#figure-{name}")
                show += tag("span", " ", figure, ".")
                homework = tag("p", tag("em", "Homework:"), " ", Exercises(page=chapter.page), ".")
                title = nodes.term("", f"{chapter.number}. ", link(chapter.page))
                links = lecture_links(self.env, chapter.page)
                body = nodes.definition("", links, needs, show, *rest, homework)
                entry = nodes.definition_list_item("", title, body)
                return [nodes.definition_list("", entry, rank=chapter.number)]
        raise self.error("A lecture needs a chapter's name, a :figure: and two paragraphs.")


class Plan(PageDirective):
    """Meetings, two to a week. Each is a paragraph, with a line for each thing to teach."""

    def meeting(self, text: str) -> tuple[int, nodes.entry]:
        """Return the number of the latest chapter that a meeting teaches, or 0, and its cell."""
        steps = [self.inline(line) for line in text.splitlines()]
        kept = [[*step, nodes.Text(" ")] for step in steps if not is_only_about_left_out(*step)]
        cell = nodes.entry("", nodes.paragraph("", "", *(node for step in kept for node in step)))
        roles = [node for node in cell.findall(nodes.inline) if "chapters" in node]
        return max((one.number for role in roles for one in role["chapters"]), default=0), cell

    def run(self) -> list[nodes.Node]:
        meetings = map(self.meeting, re.split(r"\n\s*\n", "\n".join(self.content)))
        cells = [cell for last, cell in sorted(meetings, key=lambda pair: pair[0]) if last]
        cells += [_plain("Review.")] * (len(cells) % 2)
        pairs = enumerate(zip(cells[::2], cells[1::2], strict=True), 1)
        rows = [[_plain(week), *pair] for week, pair in pairs]
        return [table(("Week", "First meeting", "Second meeting"), rows)] if cells else []


def _time_lectures(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """How long a deck takes is known only when its chapter has been read."""
    for place in of_class(doctree, "lecture-minutes"):
        minutes = app.env.metadata[place["html"]["data-page"]].get("minutes")
        place += nodes.Text(f"{minutes} minutes" if minutes else "Untimed")


def _put_in_order(app: Sphinx, doctree: nodes.document) -> None:
    """Sort each run of Parts or lectures."""

    def rank(node: nodes.Node) -> int:
        return int(node.get("rank", 0)) if isinstance(node, nodes.Element) else 0

    for parent in {node.parent for node in doctree.findall(nodes.Element) if rank(node)}:
        runs = groupby(parent.children, lambda node: rank(node) > 0)
        parent.children = [node for _, run in runs for node in sorted(run, key=rank)]


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_directive("part", Part)
    app.add_directive("lecture", Lecture)
    app.add_directive("plan", Plan)
    app.connect("doctree-read", _put_in_order)
    app.connect("doctree-resolved", _time_lectures)
    return {"parallel_read_safe": True}
