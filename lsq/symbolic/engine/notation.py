"""The notation in which derivations are written, read into trees.

One tree gives both the typeset line and its SymPy meaning, so the reader sees what was checked.
"""

import re
from dataclasses import dataclass


class DerivationError(ValueError):
    """A line cannot be read, is wrong, or does not provably follow from the lines before it."""


@dataclass(frozen=True)
class Node:
    """A piece of a formula: number, name, call, group, signed, add, product, fraction or power."""

    kind: str
    text: str = ""
    parts: tuple["Node", ...] = ()
    colour: str = ""


@dataclass(frozen=True)
class Line:
    """Formulas joined by relations. A continued line starts with a relation."""

    members: tuple[Node, ...]
    relations: tuple[str, ...]

    @property
    def continued(self) -> bool:
        return len(self.members) == len(self.relations)


GREEK = (
    "alpha|beta|gamma|delta|epsilon|eta|theta|kappa|lambda|mu|nu|xi|pi|rho|sigma|tau|phi|psi|omega"
    "|Delta|Sigma|ell"
)
NAME = re.compile(rf"({GREEK}|[A-Za-z])(bar|hat|tilde)?('*)(?:_([A-Za-z0-9]+))?")
CENTRED_SUM = re.compile(r"S_(eta|epsilon|[a-z])(eta|epsilon|[a-z])")
RELATIONS = ("=", "!=", ">", ">=", "<", "<=")
ARITY = {
    **dict.fromkeys(("sum", "prod", "sqrt", "exp", "log", "sin", "cos", "tan"), 1),
    **dict.fromkeys(("norm", "det", "trace", "expect", "cov"), 1),
    **dict.fromkeys(("diff", "partial", "grad", "hessian"), 2),
    "limit": 3,
}
_TOKEN = re.compile(r"\d+(?:\.\d+)?|[A-Za-z]+'*(?:_[A-Za-z0-9]+)?\(?|[<>!]=|\S")
_CLOSING = {"(": ")", "[": "]"}


def read_line(text: str) -> Line:
    """Read formulas joined by relations, such as ``a x + b >= 0``."""
    reader = _Reader(text)
    members = [] if reader.peek() in RELATIONS else [reader.expression()]
    relations = []
    while reader.peek() in RELATIONS:
        relations.append(reader.take())
        members.append(reader.expression())
    reader.expect("")
    return Line(tuple(members), tuple(relations))


def read_formula(text: str) -> Node:
    """Read one formula, with no relation in it."""
    reader = _Reader(text)
    formula = reader.expression()
    reader.expect("")
    return formula


class _Reader:
    def __init__(self, text: str) -> None:
        self.tokens: list[str] = _TOKEN.findall(text)[::-1]

    def peek(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def take(self) -> str:
        return self.tokens.pop() if self.tokens else ""

    def expect(self, wanted: str) -> None:
        if (found := self.take()) != wanted:
            raise DerivationError(f"Expected {wanted or 'the end'!r}, not {found or 'the end'!r}.")

    def expression(self) -> Node:
        terms = [] if self.peek() == "-" else [self.product()]
        while self.peek() in ("+", "-"):
            terms.append(Node("signed", self.take(), (self.product(),)))
        return _join("add", terms)

    def product(self) -> Node:
        """In ``a b/c d`` the numerator is ``a b`` and the denominator ``c``; ``*`` starts anew."""
        factors: list[Node] = []
        while True:
            run = [self.power()]
            while self._factor_follows():
                run.append(self.power())
            if self.peek() == "/":
                self.take()
                run = [Node("fraction", "", (_join("product", run), self.power()))]
            factors += run
            if self.peek() == "*":
                self.take()
            elif not self._factor_follows():
                return _join("product", factors)

    def _factor_follows(self) -> bool:
        return self.peek()[:1].isalnum() or self.peek() in _CLOSING

    def power(self) -> Node:
        base = self.atom()
        if self.peek() != "^":
            return base
        self.take()
        return Node("power", "", (base, self.atom()))

    def atom(self) -> Node:
        token = self.take()
        if token in _CLOSING:
            inside = self.expression()
            self.expect(_CLOSING[token])
            return Node("group", token, (inside,))
        if token[:1].isdecimal():
            return Node("number", token)
        if token.endswith("("):
            return self.call(token[:-1])
        if token == "oo" or NAME.fullmatch(token):
            return Node("name", token)
        hint = " Put a space between factors: 'a x', not 'ax'." if token[:1].isalpha() else ""
        raise DerivationError(f"Expected a number or a name, not {token or 'the end'!r}.{hint}")

    def call(self, name: str) -> Node:
        if name not in ARITY and not NAME.fullmatch(name):
            raise DerivationError(f"There is no function {name!r}; there are {', '.join(ARITY)}.")
        arguments = [self.expression()]
        while self.peek() == ",":
            self.take()
            arguments.append(self.expression())
        self.expect(")")
        if len(arguments) != ARITY.get(name, len(arguments)):
            raise DerivationError(f"{name} takes {ARITY[name]} argument(s), not {len(arguments)}.")
        return Node("call", name, tuple(arguments))


def _join(kind: str, parts: list[Node]) -> Node:
    return parts[0] if len(parts) == 1 else Node(kind, "", tuple(parts))
