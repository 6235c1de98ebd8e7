"""The directives `exercise`, `solution` and `worked`. docs/writing.md shows their use."""

from docutils import nodes
from docutils.parsers.rst import directives
from myst_nb.core.variables import render_variable_outputs
from sphinx.application import Sphinx

from lsqbook.cells import worked
from lsqbook.coding import verify
from lsqbook.markup import PageDirective, Tag, tag

LEVELS = ("quick", "medium", "hard")


class Exercise(PageDirective):
    """A numbered exercise. Its name is its address, and never changes once published."""

    required_arguments = 1
    option_spec = {  # noqa: RUF012
        "name": directives.unchanged_required,
        "level": lambda text: directives.choice(text, LEVELS),
    }

    def run(self) -> list[nodes.Node]:
        if set(self.options) != {"name", "level"}:
            raise self.error("An exercise needs a :name: and a :level:.")
        number = self.env.new_serialno("exercise") + 1
        title = tag("span", f"{number}. ", *self.inline(self.arguments[0]))
        level = tag("span", self.options["level"], css="exercise-level")
        self.env.temp_data["exercise"] = (self.options["name"], title.astext())
        content = self.parse_content_to_nodes()
        del self.env.temp_data["exercise"]
        if not any(isinstance(node, Tag) and "solution" in node["classes"] for node in content):
            raise self.error("An exercise needs a solution.")
        exercise = tag("div", tag("h3", title, level), *content, css="exercise")
        verify(self, exercise)
        self.add_name(exercise)
        return [exercise]


class Solution(PageDirective):
    """A worked solution, folded until the reader asks for it."""

    def run(self) -> list[nodes.Node]:
        content = self.parse_content_to_nodes()
        return [tag("details", tag("summary", "Solution"), *content, css="solution")]


class Worked(PageDirective):
    """Code that is shown and run where a cell cannot stand, as in a solution.

    It ends in an expression, whose value is shown beneath it. `:folded:` shows only that value,
    until the reader asks for the code.
    """

    option_spec = {"folded": directives.flag}  # noqa: RUF012

    def run(self) -> list[nodes.Node]:
        code = "\n".join(self.content)
        outputs = self.evaluate(code)
        if not all(output.data for output in outputs):
            raise self.error("Worked code must end in an expression, and not print or warn.")
        source, line = self.get_source_info()
        shown = render_variable_outputs(outputs, self.state.document, line, source, inline=False)
        return [worked(code, shown, self.lineno, folded="folded" in self.options)]


def setup(app: Sphinx) -> None:
    app.add_directive("exercise", Exercise)
    app.add_directive("solution", Solution)
    app.add_directive("worked", Worked)
