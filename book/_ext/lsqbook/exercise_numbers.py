"""The roles `exercise` and `homework`, which turn exercises' names into their numbers."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util.docutils import SphinxRole
from sphinx.util.logging import getLogger
from sphinx.util.nodes import make_refnode

from lsqbook.markup import is_off_the_page, of_class
from lsqbook.references import listed, may_be_left_out


class Exercises(nodes.Inline, nodes.Element):
    """Stands for the exercises `self["wanted"]`, or for the homework of `self["page"]`."""


class ExerciseRole(SphinxRole):
    """{exercise}`a b` is "Exercises 4 and 5". So is {homework}`a b`, which the guide repeats."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        node = Exercises(wanted=self.text.split())
        self.set_source_info(node)
        if self.name == "homework":
            self.env.metadata[self.env.docname].setdefault("homework", []).extend(node["wanted"])
        return [node], []


def _record(app: Sphinx, doctree: nodes.document) -> None:
    exercises = of_class(doctree, "exercise")
    names = [name for node in exercises for name in node["names"][:1]]
    app.env.metadata[app.env.docname]["exercises"] = names


class NumberExercises(SphinxPostTransform):
    default_priority = 8

    def _link(self, node: Exercises, page: str, name: str, words: str) -> nodes.Node:
        if is_off_the_page(node):
            return nodes.Text(words)
        anchor = self.env.domaindata["std"]["anonlabels"][name][1]
        return make_refnode(self.app.builder, self.env.docname, page, anchor, nodes.Text(words))

    def _words(self, node: Exercises, places: dict[str, tuple[int, str]]) -> list[nodes.Node]:
        names = node.get("wanted") or self.env.metadata[node["page"]].get("homework", [])
        unknown = [name for name in names if name not in places]
        for name in unknown:
            if not may_be_left_out(self.config, name):
                getLogger(__name__).warning(f"No exercise is named {name!r}.", location=node)
        found = sorted((*places[name], name) for name in set(names) - set(unknown))
        lead = f"Exercise{'s' * (len(found) > 1)} "
        items = [
            self._link(node, page, name, f"{lead * (place == 0)}{number}")
            for place, (number, page, name) in enumerate(found)
        ]
        items += [nodes.Text("an exercise that is not in this course")] * bool(unknown)
        return listed(items or [nodes.Text("none")])

    def run(self, **options: Any) -> None:
        places = {
            name: (number, page)
            for page, facts in self.env.metadata.items()
            for number, name in enumerate(facts.get("exercises", []), 1)
        }
        for node in list(self.document.findall(Exercises)):
            node.replace_self(
                nodes.inline("", "", *self._words(node, places), classes=["numbered"])
            )


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_role("exercise", ExerciseRole())
    app.add_role("homework", ExerciseRole())
    app.connect("doctree-read", _record)
    app.add_post_transform(NumberExercises)
    return {"parallel_read_safe": True}
