"""The directives `worksheet`, `work` and `key`: a lecture's tasks for pencil and paper."""

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx

from lsqbook import course
from lsqbook.markup import PageDirective, Tag, tag
from lsqbook.squared_paper import read_axes, read_points, squared_paper


def _is(node: nodes.Node, css: str) -> bool:
    return isinstance(node, Tag) and css in node["classes"]


class Worksheet(PageDirective):
    """Tasks that print with the lecture's handout, after any words that they share."""

    def run(self) -> list[nodes.Node]:
        if self.env.new_serialno("worksheet"):
            raise self.error("A chapter has one worksheet.")
        self.env.temp_data["lsq_in_worksheet"] = True
        content = self.parse_content_to_nodes()
        del self.env.temp_data["lsq_in_worksheet"]
        if not any(_is(node, "worksheet-task") for node in content):
            raise self.error("A worksheet needs at least one {work}.")
        return [tag("div", *content, css="worksheet")]


class Work(PageDirective):
    """One task, with an optional title, room to write or draw, and its key."""

    optional_arguments = 1
    option_spec = {  # noqa: RUF012
        "lines": directives.nonnegative_int,
        "grid": read_axes,
        "points": read_points,
    }

    def room(self) -> Tag:
        lines = [tag("div") for _ in range(self.options.get("lines", 4))]
        room = tag("div", tag("div", *lines, css="worksheet-lines"), css="worksheet-room")
        if "grid" in self.options:
            across, up = self.options["grid"]
            try:
                paper = squared_paper(across, up, self.options.get("points", []))
            except ValueError as error:
                raise self.error(str(error)) from error
            room.insert(0, nodes.raw("", paper, format="html"))
        elif "points" in self.options:
            raise self.error("The :points: need a :grid: to lie on.")
        return room

    def run(self) -> list[nodes.Node]:
        if not self.env.temp_data.get("lsq_in_worksheet"):
            raise self.error("A {work} belongs inside a {worksheet}.")
        *words, key = self.parse_content_to_nodes() or [tag("p")]
        if not words or not _is(key, "worksheet-key"):
            raise self.error("A {work} has a task, and ends with its {key}.")
        number = self.env.new_serialno("work") + 1
        name = self.inline(self.arguments[0]) if self.arguments else []
        title = tag("h3", f"Task {number}{'. ' if name else ''}", *name)
        keys = [key] if course.has_solutions(self.config) else []
        return [tag("div", title, *words, self.room(), *keys, css="worksheet-task")]


class Key(PageDirective):
    """A task's answer, for the lecturer's copy."""

    def run(self) -> list[nodes.Node]:
        if not self.env.temp_data.get("lsq_in_worksheet"):
            raise self.error("A {key} belongs at the end of a {work}.")
        return [tag("div", *self.parse_content_to_nodes(), css="worksheet-key")]


def setup(app: Sphinx) -> None:
    app.add_directive("worksheet", Worksheet)
    app.add_directive("work", Work)
    app.add_directive("key", Key)
