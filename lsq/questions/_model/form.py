"""The form in which a page asks and marks a question. The site's checks.ts brings it to life."""

import json
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

from lsq._sketch.sketch import Sketch
from lsq.questions._model.formula.parser import is_indexed
from lsq.questions._model.formula.question import Formula
from lsq.questions._model.question import Choice, Number
from lsq.questions._model.text import as_html

Marked = Number | Choice | Formula

_SIGNS = {
    "+": ("+", "plus"),
    "-": ("−", "minus"),
    "/": ("/", "divided by"),
    "^": ("^", "to the power"),
    "(": ("(", "open bracket"),
    ")": (")", "close bracket"),
}


@dataclass(frozen=True)
class Words:
    """Some of the question's Markdown. If it is `inline`, a lone paragraph loses its margins."""

    markdown: str
    inline: bool = False


@dataclass(frozen=True)
class Element:
    """An HTML element. A string among its children is plain text."""

    name: str
    children: tuple["Part", ...]
    attributes: dict[str, str]


Part = Element | Words | Sketch | str


def _element(name: str, /, *children: Part, **attributes: str) -> Element:
    html = {key.rstrip("_").replace("_", "-"): value for key, value in attributes.items()}
    return Element(name, children, html)


def _field(name: str) -> Element:
    off = dict.fromkeys(["autocomplete", "autocapitalize", "autocorrect"], "off")
    ids = {"id": f"answer-{name}", "aria_describedby": f"prompt-{name}"}
    return _element("input", type="text", spellcheck="false", **off, **ids)


def _wanted(words: str, name: str) -> Element:
    return _element("label", words, class_="lsq-wanted", for_=f"answer-{name}")


def _options(question: Choice, name: str) -> Element:
    labels = [
        _element(
            "label",
            _element("input", type="radio", name="answer", value=str(number)),
            _element("span", f"Option {number}: ", class_="unseen"),
            _element("span", Words(option.text, inline=True)),
            class_="lsq-option",
        )
        for number, option in enumerate(question.options, 1)
    ]
    return _element("fieldset", *labels, aria_labelledby=f"prompt-{name}")


def _math(tex: str) -> Element:
    return _element("span", rf"\({tex}\)", class_="math")


def _key(typed: str, *face: Part, **label: str) -> Element:
    """Return a key of the keypad. Tab passes it by, since a keyboard can type the same."""
    return _element("button", *face, type="button", value=typed, tabindex="-1", **label)


def _keypad(question: Formula) -> Element:
    symbols = [symbol for symbol in question.rules["symbols"] if not symbol["barred"]]
    functions = {"sqrt": r"\surd"}
    if any(is_indexed(symbol["name"]) for symbol in symbols):
        functions["sum"] = r"\Sigma"
    names = [(s["name"], s["name"], s["tex"]) for s in symbols]
    names += [(f"{name}(", name, tex) for name, tex in functions.items()]
    named = [
        _key(typed, _element("span", _math(tex), aria_hidden="true"), _element("small", name))
        for typed, name, tex in names
    ]
    signs = [_key(typed, face, aria_label=label) for typed, (face, label) in _SIGNS.items()]
    return _element(
        "div",
        _element("small", "Use these symbols. Type or press them."),
        _element("div", *named, class_="lsq-symbols"),
        _element("div", *signs, class_="lsq-signs"),
        class_="lsq-keypad",
    )


def _formula_controls(question: Formula, name: str) -> list[Part]:
    return [
        _wanted("Your answer, as a formula", name),
        _element("div", _math(f"{question.left_tex} ="), _field(name), class_="lsq-entry"),
        _element("div", class_="lsq-understood needs-script"),
        _keypad(question),
    ]


def _replies(question: Marked) -> Element:
    marks: list[dict[str, str]] = [{} for _ in question.replies]
    if isinstance(question, Number):
        marks = [{"data_value": repr(value)} for value in (*question.values, math.nan)]
    if isinstance(question, Formula):
        marks = [{"data_value": formula} for formula in (*question.answers, "nan")]
    marks[question.right]["data_right"] = ""
    replies = zip(question.replies, marks, strict=True)
    parts = [_element("div", Words(words), **mark) for words, mark in replies]
    return _element("div", *parts, class_="lsq-replies", hidden="")


def _controls(question: Marked, name: str) -> tuple[list[Part], dict[str, str]]:
    """Return what the reader answers with, and what the page needs in order to mark it."""
    button = _element("button", "Check")
    if isinstance(question, Choice):
        return [_options(question, name), button], {}
    if isinstance(question, Formula):
        rules = json.dumps(question.rules, separators=(",", ":"), ensure_ascii=False)
        return [*_formula_controls(question, name), button], {"data_formula": rules}
    data = {"data_places": str(question.places), "data_tolerance": repr(question.tolerance)}
    if question.percentage:
        data["data_percentage"] = ""
    return [_wanted(f"Your answer, {question.precision}", name), _field(name), button], data


def form(question: Marked, name: str) -> Element:
    """Return the form as a tree, for `form_html` or for the book's directives to write out."""
    controls, data = _controls(question, name)
    parts = [
        _element("div", Words(question.prompt), class_="lsq-prompt", id=f"prompt-{name}"),
        *([question.picture] if question.picture else []),
        *controls,
        _element("div", class_="lsq-feedback", role="status"),
        _replies(question),
    ]
    return _element("form", *parts, class_="lsq-check", autocomplete="off", **data)


def _html(parts: Iterable[Part]) -> Iterable[str]:
    for part in parts:
        match part:
            case Element(name, children, attributes):
                written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
                yield f"<{name}{written}>"
                yield from () if name == "input" else (*_html(children), f"</{name}>")
            case Words(markdown, inline):
                html = as_html(markdown)
                lone = re.fullmatch(r"(?s)<p>((?:(?!</p>).)*)</p>", html)
                yield lone[1] if inline and lone else html
            case Sketch():
                yield part.svg
            case str():
                yield escape(part)


def form_html(question: Marked, name: str) -> str:
    """Return a question as a form that the site can mark, without its solution.

    `name` goes into the form's ids, so it must be unique in the page. Mathematics is left as LaTeX.
    """
    return "".join(_html([form(question, name)]))
