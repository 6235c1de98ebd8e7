"""Trees as LaTeX that Temml and MathJax both accept, in the author's order."""

import re
from collections.abc import Mapping
from dataclasses import replace

from lsq.symbolic.engine.notation import CENTRED_SUM, NAME, Line, Node

_RELATIONS = {"!=": r"\ne", ">=": r"\ge", "<=": r"\le"}
_TRIGONOMETRIC = ("sin", "cos", "tan")
# These have no closing bracket, so they would seem to take in a factor written after them.
_OPEN_ENDED = {name: "\\" + name for name in ("sum", "prod", *_TRIGONOMETRIC)} | {"log": r"\ln"}
_BRACKETED = {"exp": r"\exp", "det": r"\det", "trace": r"\operatorname{tr}"}
_BRACKETED["cov"] = r"\operatorname{Cov}"
_DERIVATIVES = {"diff": "d", "partial": r"\partial "}


def line_latex(line: Line, mark: str = "") -> str:
    """The LaTeX of a whole line. The marks "suppose" and "set" keep it from passing for proved."""
    members = [latex(member) for member in line.members]
    signs = _RELATIONS | ({"=": r"\overset{\text{set}}{=}"} if mark == "set" else {})
    pieces = [] if line.continued else [members.pop(0)]
    for relation, member in zip(line.relations, members, strict=True):
        pieces += [signs.get(relation, relation), member]
    return r"\text{Suppose}\;\, " * (mark == "suppose") + " ".join(pieces)


def coloured(line: Line, colours: Mapping[str, str]) -> Line:
    """The line with a colour, such as ``#0b62b8``, on each of some names."""

    def painted(node: Node) -> Node:
        parts = tuple(map(painted, node.parts))
        if node.kind == "power" and parts[0].kind == "name" and parts[1].kind == "number":
            # The exponent joins the colour, so that it still stands directly over a subscript.
            return replace(node, colour=parts[0].colour)
        return replace(node, parts=parts, colour=colours.get(node.text, ""))

    return replace(line, members=tuple(map(painted, line.members)))


def _painted(written: str, node: Node) -> str:
    return rf"\textcolor{{{node.colour}}}{{{written}}}" if node.colour else written


def latex(node: Node) -> str:
    """The LaTeX of a formula."""
    match node.kind, node.parts:
        case "name", _:
            return _painted(_name(node.text), node)
        case "group", (inside,):
            return _bracket(latex(inside), node.text)
        case "signed", (term,):
            return f"{node.text} {latex(term)}"
        case "add", terms:
            return " ".join(map(latex, terms))
        case "product", factors:
            return _product(factors)
        case "fraction", (top, bottom):
            return rf"\frac{{{_bare(top)}}}{{{_bare(bottom)}}}"
        case "power", (base, exponent):
            return _painted(_power(base, exponent), node)
        case "call", _:
            return _call(node)
    return node.text


def _letter(name: str) -> str:
    if len(name) == 1:
        return name
    return r"\varepsilon" if name == "epsilon" else "\\" + name


def _name(text: str) -> str:
    parts = NAME.fullmatch(text)
    if parts is None:
        return r"\infty"
    letter, accent, primes, subscript = parts.groups()
    letter = _letter(letter)
    if accent:
        letter = rf"\{accent}{{{letter}}}"
    if subscript and len(subscript) > 2:
        summed = CENTRED_SUM.fullmatch(text)
        subscript = (
            " ".join(map(_letter, summed.groups())) if summed else rf"\mathrm{{{subscript}}}"
        )
    return letter + primes + (f"_{{{subscript}}}" if subscript else "")


def _bare(node: Node) -> str:
    return latex(node.parts[0] if node.kind == "group" else node)


def _bracket(inside: str, opening: str = "(") -> str:
    closing = ")" if opening == "(" else "]"
    if re.search(r"\\(frac|sum|prod)", inside):
        return rf"\left{opening}{inside}\right{closing}"
    return opening + inside + closing


def _operator(node: Node) -> str:
    """The name of the open-ended operator that a factor ends with, if any."""
    if node.kind == "power" and node.parts[0].text in _TRIGONOMETRIC:
        return node.parts[0].text
    if node.kind != "call":
        return ""
    if node.text in _DERIVATIVES:
        return "" if _is_short(node.parts[0]) else node.text
    return node.text if node.text in (*_OPEN_ENDED, "limit", "grad", "hessian") else ""


def _product(factors: tuple[Node, ...]) -> str:
    pieces = []
    for factor, following in zip(factors, (*factors[1:], None), strict=True):
        piece = latex(factor)
        if following is not None:
            pair = {_operator(factor), _operator(following)}
            if _operator(factor) and not (pair == {"sum"} or pair <= set(_TRIGONOMETRIC)):
                piece = _bracket(piece)
            elif re.match(r"\d", latex(following)) or (
                factor.kind in ("number", "fraction") and following.kind == "fraction"
            ):
                piece += r" \cdot"
            elif following.text == "expect" or factor.text == "sqrt":
                piece += r"\,"
        pieces.append(piece)
    return " ".join(pieces)


def _power(base: Node, exponent: Node) -> str:
    raised = r"\mathsf{T}" if exponent == Node("name", "T") else _bare(exponent)
    if base.kind == "call" and base.text in _TRIGONOMETRIC and exponent.kind == "number":
        return rf"\{base.text}^{{{raised}}} {_operand(base)}"
    written = latex(base)
    if _operator(base) or (base.kind == "call" and base.text in _DERIVATIVES):
        written = _bracket(written)
    elif base.kind == "name" and "'" in base.text:
        written = f"{{{written}}}"
    return f"{written}^{{{raised}}}"


def _is_short(node: Node) -> bool:
    return node.kind == "name" or (
        node.kind == "call" and (node.text == "partial" or bool(NAME.fullmatch(node.text)))
    )


def _operand(call: Node) -> str:
    """What an open-ended operator acts on, in brackets where its end would be unclear."""
    inside = call.parts[0]
    if call.text == "log" or call.text in _TRIGONOMETRIC:
        plain = inside.kind in ("name", "number", "group") or (
            call.text != "log" and [part.kind for part in inside.parts] == ["number", "name"]
        )
    elif call.text in ("grad", "hessian"):
        plain = inside.kind in ("name", "group", "call")
    else:
        nested = any(_operator(part) == "sum" for part in inside.parts)
        plain = inside.kind not in ("add", "signed") and not nested
    return latex(inside) if plain else _bracket(latex(inside))


def _derivative(call: Node) -> str:
    d = _DERIVATIVES[call.text]
    inside, variable = call.parts
    below = d + latex(variable)
    if inside.kind == "call" and inside.text == call.text and _is_short(inside.parts[0]):
        first = inside.parts[1]
        below += "^2" if first == variable else rf"\,{d}{latex(first)}"
        return rf"\frac{{{d}^2 {latex(inside.parts[0])}}}{{{below}}}"
    if _is_short(inside):
        return rf"\frac{{{d}{latex(inside)}}}{{{below}}}"
    return rf"\frac{{{d}}}{{{below}}}\, {_operand(call)}"


def _call(call: Node) -> str:
    inside = ", ".join(map(latex, call.parts))
    match call.text:
        case name if name in _OPEN_ENDED:
            return f"{_OPEN_ENDED[name]} {_operand(call)}"
        case name if name in _DERIVATIVES:
            return _derivative(call)
        case "sqrt":
            return rf"\sqrt{{{inside}}}"
        case "norm":
            return rf"\lVert {inside} \rVert"
        case "expect":
            return r"\mathsf{E}" + _bracket(inside, "[")
        case "grad" | "hessian":
            order = "^2" if call.text == "hessian" else ""
            return rf"\nabla{order}_{{{latex(call.parts[1])}}} {_operand(call)}"
        case "limit":
            return rf"\lim_{{{latex(call.parts[1])} \to {latex(call.parts[2])}}} {_operand(call)}"
        case name if name in _BRACKETED:
            return _BRACKETED[name] + _bracket(inside)
    # The braces keep a tall bracket close to the function's name.
    return f"{_painted(_name(call.text), call)}{{{_bracket(inside)}}}"
