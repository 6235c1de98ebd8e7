"""The directives `number`, `choice` and `formula`, marked in the page. See docs/writing.md."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx

from lsq import questions
from lsq.questions._model.form import Element, Marked, Part, Words, form
from lsq.questions._model.verdict import Checked
from lsqbook.feedback import markdown
from lsqbook.markup import PageDirective, Tag, of_class, tag


class Question(PageDirective):
    """Anything whose answer the reader's browser remembers."""

    is_code = False

    def identifier(self) -> str:
        """Return the exercise's name, numbered from its second question on, and record it."""
        if "exercise" not in self.env.temp_data:
            raise self.error("A marked question belongs in an exercise.")
        name, title = self.env.temp_data["exercise"]
        number = self.env.new_serialno(f"question {name}") + 1
        identifier, part = (f"{name}-{number}", f" (part {number})") if number > 1 else (name, "")
        recorded = self.env.metadata[self.env.docname].setdefault("questions", [])
        recorded.append((identifier, name, title + part, self.is_code))
        return str(identifier)


class Check(Question):
    """A question, then a list with an item for each answer."""

    def question(self, prompt: str, items: list[nodes.Element]) -> Marked:
        raise NotImplementedError

    def words(self, content: Iterable[nodes.Node]) -> str:
        """Return the text of some nodes. In the form, the nodes will take its place again."""
        kept = list(content)
        text = "\n\n".join(node.astext() for node in kept)
        self.written.setdefault(text, []).append(kept)
        return text

    def as_nodes(self, parts: Iterable[Part]) -> Iterator[nodes.Node]:
        for part in parts:
            match part:
                case Element(name, children, attributes):
                    html = dict(attributes)
                    css, ids = html.pop("class", ""), html.pop("id", "").split()
                    node = tag(name, *self.as_nodes(children), css=css, **html)
                    node["ids"] = ids
                    yield node
                case Words(text, inline):
                    content = self.written[text].pop(0)
                    yield from content[0].children if inline else content
                case str():
                    yield nodes.Text(part)

    def listed(self, items: list[nodes.Element]) -> tuple[list[tuple[str, str]], str]:
        """Return the code that opens each item but the last, with its feedback, and the hint."""
        openings = [next(item.findall(nodes.paragraph)).children[0] for item in items]
        if len(items) < 3 or isinstance(openings[-1], nodes.literal):
            raise self.error("List the key, at least one mistake, and a hint for any other answer.")
        answers = []
        for item, code in zip(items[:-1], openings, strict=False):
            if not isinstance(code, nodes.literal):
                raise self.error("Every answer but the last opens with an expression in backticks.")
            code.parent.remove(code)
            answers.append((code.astext(), self.words(item.children)))
        return answers, self.words(items[-1].children)

    def run(self) -> list[nodes.Node]:
        self.written: dict[str, list[list[nodes.Node]]] = {}
        content = self.parse_content_to_nodes()
        if len(content) < 2 or not isinstance(answers := content[-1], nodes.bullet_list):
            raise self.error("Write the question, then the answers as one list.")
        items = [item for item in answers.children if isinstance(item, nodes.Element)]
        try:
            question = self.question(self.words(content[:-1]), items)
        except ValueError as error:
            raise self.error(str(error)) from error
        name = self.identifier()
        (root,) = self.as_nodes([form(question, name)])
        assert isinstance(root, Tag)
        root["html"]["data-question"], root["question"] = name, question
        return [root]


class Number(Check):
    """Each item opens with a Python expression in backticks: the key, then known mistakes.

    The last item has none, and answers every other number.
    """

    option_spec = {"places": directives.nonnegative_int}  # noqa: RUF012

    def value(self, code: str) -> float:
        value = float(self.evaluate(f"float({code})")[-1].data["text/plain"])
        if not math.isfinite(value):
            raise self.error(f"{code} is {value}.")
        return value

    def question(self, prompt: str, items: list[nodes.Element]) -> Marked:
        answers, hint = self.listed(items)
        (key, praise), *mistakes = [(self.value(code), words) for code, words in answers]
        return questions.Number(
            prompt=prompt, key=key, praise=praise, mistakes=mistakes, hint=hint, **self.options
        )


class Choice(Check):
    """Each item is an option, then a paragraph of feedback. `:right:` counts from 1."""

    option_spec = {"right": directives.positive_int}  # noqa: RUF012

    def question(self, prompt: str, items: list[nodes.Element]) -> Marked:
        right = self.options.get("right", math.inf)
        if right > len(items):
            raise self.error("Say which option is :right:, counting from 1.")
        options = [
            questions.Option(self.words([option]), self.words(feedback), number == right)
            for number, (option, *feedback) in enumerate((item.children for item in items), 1)
        ]
        return questions.Choice(prompt=prompt, options=options)


class Formula(Check):
    """Like `number`, but each item opens with a formula, written as a reader would type it."""

    option_spec = {  # noqa: RUF012
        "left": directives.unchanged_required,
        "symbols": directives.unchanged_required,
        "without": lambda text: directives.unchanged_required(text).replace(",", " ").split(),
    }

    def question(self, prompt: str, items: list[nodes.Element]) -> Marked:
        if not {"left", "symbols"} <= set(self.options):
            raise self.error("A formula question needs :left: and :symbols:.")
        ((key, praise), *mistakes), hint = self.listed(items)
        return questions.Formula(
            prompt=prompt, key=key, praise=praise, mistakes=mistakes, hint=hint, **self.options
        )


def _in_markdown(root: Tag) -> Checked:
    if "question" not in root:
        given = {key: root["html"][f"data-{key}"] for key in ("function", "against", "cases")}
        return questions.Code(prompt="", **given)
    question: Marked = root["question"]
    prompt = markdown(of_class(root, "lsq-prompt")[0])
    replies = [markdown(reply) for reply in of_class(root, "lsq-replies")[0].children]
    if isinstance(question, questions.Choice):
        options = [
            replace(option, text=markdown(label.children[-1]), feedback=reply)
            for option, label, reply in zip(
                question.options, of_class(root, "lsq-option"), replies, strict=True
            )
        ]
        return replace(question, prompt=prompt, options=options)
    praise, *others, hint = replies
    mistakes: Any = [(old[0], new) for old, new in zip(question.mistakes, others, strict=True)]
    return replace(question, prompt=prompt, praise=praise, mistakes=mistakes, hint=hint)


def questions_in(doctree: nodes.Element) -> dict[str, Checked]:
    """Return a page's questions that Python can mark, by name, with their words in Markdown."""
    return {
        node["html"]["data-question"]: _in_markdown(node)
        for node in doctree.findall(Tag)
        if "question" in node or "data-against" in node["html"]
    }


def setup(app: Sphinx) -> None:
    app.add_directive("number", Number)
    app.add_directive("choice", Choice)
    app.add_directive("formula", Formula)
