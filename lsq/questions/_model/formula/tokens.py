"""Cut typed mathematics into numbers, symbols, functions and signs."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from lsq._core.printing import listed


class Symbol(TypedDict):
    """`pattern` matches its spellings. A `barred` symbol is known, but an answer may not use it."""

    name: str
    tex: str
    pattern: str
    barred: bool
    definition: str


class Token(NamedTuple):
    """`kind` is "number", "symbol", "function", "end" or a sign. `tight` means no space before."""

    kind: str
    text: str
    tight: bool


class Unreadable(ValueError):
    """Its message asks the reader to type the formula another way."""


END = Token("end", "", False)
MOST_CHARACTERS = 200
FUNCTIONS = {
    **{name: name for name in ("sin", "cos", "tan", "cot", "sec", "exp", "abs", "mean")},
    **{f"arc{name}": f"a(?:rc)?{name}" for name in ("sin", "cos", "tan")},
    "csc": "csc|cosec",
    "ln": "ln|log",
    "sqrt": "sqrt|√",
    "sum": r"(?:sum|∑)(?:_\(i ?= ?1\)\^(?:n|\(n\))|_i|_\(i\))?",
}
_PLAIN = [
    (r"\\(?:left|right)|\\[,;!]|\$", ""),
    (r"\\(?:cdot|times)|[×·⋅∙•∗]", "*"),
    (r"\*\*|ˆ", "^"),
    (r"\\", ""),
    (r"[−‐-—]", "-"),
    (r"[÷⁄∕]", "/"),
    ("Σ", "∑"),
    (r"[′’‘]", "'"),
    (r"[\[{]", "("),
    (r"[\]}]", ")"),
    ("\u0305", "\u0304"),
    (r"\s+", " "),
    (r"[. ]+$", ""),
]
_LATEX_FRACTION = re.compile(r"\\(?:[cdt]?frac|over(?![a-z]))")
_NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)?|\.[0-9]+")
_LETTER = "[A-Za-zΑ-ω\u0300-\u036f_']"


def plainly(typed: str) -> str:
    """Return the same text in the characters of a plain keyboard."""
    text = re.sub("[¼-¾⅐-⅞]", r"(\g<0>)", re.sub("[⁰¹²³⁴-⁻ⁿ]+", r"^(\g<0>)", typed))
    text = unicodedata.normalize("NFKD", text)
    for pattern, plain in _PLAIN:
        text = re.sub(pattern, plain, text)
    return text


def offer(symbols: Sequence[Symbol]) -> str:
    return f"You may use {listed(s['name'] for s in symbols if not s['barred'])}."


def _name(rest: str, symbols: Sequence[Symbol]) -> tuple[str, str, int] | None:
    """Return the longest name that opens the text. Case matters only in one letter, or a tie."""
    names = [("symbol", symbol["name"], symbol["pattern"]) for symbol in symbols]
    names += [("function", name, pattern) for name, pattern in FUNCTIONS.items()]
    names += [("symbol", "pi", "pi|π")]
    found = [
        (kind, name, match.end())
        for flags in (re.NOFLAG, re.IGNORECASE)
        for kind, name, pattern in names
        if (match := re.match(pattern, rest, flags)) and (not flags or match.end() > 1)
    ]
    return max(found, key=lambda item: item[2], default=None)


def _unknown(text: str, at: int, symbols: Sequence[Symbol]) -> Unreadable:
    for word in re.finditer(f"{_LETTER}+[0-9]*", text):
        if word.start() <= at < word.end():
            product = ", or a product of them" if len(word[0]) > 1 else ""
            known = f"one of this question's symbols{product}"
            return Unreadable(f"“{word[0]}” is not {known}. {offer(symbols)}")
    return Unreadable(f"“{text[at]}” has no meaning here. Type one formula.")


def _check_order(last: Token, token: Token, spelling: str, symbols: Sequence[Symbol]) -> None:
    if last.kind == token.kind == "number":
        raise Unreadable(f"Put a sign, such as * or +, between {last.text} and {token.text}.")
    if last.kind == "symbol" and token.kind == "number" and token.tight:
        name, number = last.text, token.text
        raise Unreadable(f"Do you mean {name}^{number} or {name}*{number}? Type the one you mean.")
    if spelling in ("asin", "acos", "atan") and any(
        symbol["name"] == "a" and not symbol["barred"] for symbol in symbols
    ):
        raise Unreadable(f"Do you mean {token.text} or a {spelling[1:]}? Type the one you mean.")


def tokens(typed: str, symbols: Sequence[Symbol]) -> list[Token]:
    if len(typed) > MOST_CHARACTERS:
        raise Unreadable(f"That is too long. A formula may have {MOST_CHARACTERS} characters.")
    if _LATEX_FRACTION.search(typed):
        raise Unreadable("Type a fraction as a/b or (a + b)/(c + d). LaTeX is not needed here.")
    text, at, tight = plainly(typed), 0, False
    found: list[Token] = []
    while at < len(text):
        rest = text[at:]
        if rest[0] == " ":
            at, tight = at + 1, False
            continue
        if number := _NUMBER.match(rest):
            kind, name, length = "number", number[0].replace(",", "."), number.end()
        elif rest[0] in "+-*/^()|=":
            kind, name, length = rest[0], rest[0], 1
        elif named := _name(rest, symbols):
            kind, name, length = named
        else:
            raise _unknown(text, at, symbols)
        found.append(Token(kind, name, tight))
        _check_order(found[-2] if len(found) > 1 else END, found[-1], rest[:length], symbols)
        at, tight = at + length, True
    return found
