"""The SymPy meaning of formulas about numbers and sums."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import sympy as sp
from numpy.typing import ArrayLike

from lsq.symbolic.engine.calculus import derivative, limit
from lsq.symbolic.engine.facts import Facts, factored
from lsq.symbolic.engine.moments import COLUMNS, N, exact, indexed, measured, total
from lsq.symbolic.engine.notation import ARITY, CENTRED_SUM, DerivationError, Node, read_formula
from lsq.symbolic.engine.points import column_of, columns_in, is_numbered

Scope = Mapping[str, sp.Expr]
_CONSTANTS = {"n": N, "pi": sp.pi}


def _standard(name: str) -> Node | None:
    """The definition of a mean such as ``xbar`` or a centred sum such as ``S_xy``."""
    if found := re.fullmatch(r"([A-Za-z]+)bar", name):
        return read_formula(f"sum({found[1]}_i)/n")
    if found := CENTRED_SUM.fullmatch(name):
        p, q = found.groups()
        return read_formula(f"sum(({p}_i - {p}bar) ({q}_i - {q}bar))")
    return None


class Scalars:
    """Gives formulas their values, and refuses any that might be undefined."""

    def __init__(self, functions: Sequence[str], data: Mapping[str, ArrayLike]) -> None:
        self.facts = Facts()
        self.functions = functions
        self.data = {name: exact(name, column) for name, column in data.items()}
        self.definitions: dict[str, tuple[tuple[str, ...], Node]] = {}
        self.used = {*_CONSTANTS, *functions, *(f"{column}_i" for column in data)}
        self.has_sums = False
        self._moving: tuple[sp.Symbol, ...] = ()

    @property
    def reach(self) -> str:
        """How far the checks so far reach, as the end of a sentence."""
        if self.data:
            return " exactly, for these data"
        return " for any $n$" if self.has_sums else ""

    def define(self, head: Node, body: Node) -> None:
        """Make the name or call ``head`` stand for ``body``."""
        if head.kind not in ("name", "call") or head.text in ARITY:
            raise DerivationError("A definition starts with a new name, such as e_i or E(a, b).")
        parameters = [self.unknown(part) for part in head.parts]
        value = self.value(body, {})
        for parameter in parameters:
            self.refuse_entry(parameter, value)
        if not self.is_new(head.text):
            raise DerivationError(f"{head.text} already has a meaning; use step or assume.")
        if indexed(value) and not head.text.endswith("_i"):
            raise DerivationError(f"{head.text} changes from point to point: call it …_i.")
        self.definitions[head.text] = (tuple(part.text for part in head.parts), body)
        self._match_entries(head.text)

    def is_new(self, name: str) -> bool:
        """Whether a name has no meaning yet."""
        return not (name in self.used or name in self.definitions or _standard(name))

    def refuse_entry(self, variable: sp.Symbol, value: sp.Expr) -> None:
        """Refuse to vary ``x_k`` alone in a value that also holds it as one of the ``x_i``."""
        if column_of(variable.name) in columns_in(value) | {f"{c}_i" for c in self.data}:
            raise DerivationError(f"{variable} is one of the data, and cannot vary alone here.")

    @contextmanager
    def moving(self, variable: sp.Symbol) -> Iterator[None]:
        """Ask of each formula in the block that it exists on both sides of a variable's value."""
        before, self._moving = self._moving, (*self._moving, variable)
        try:
            yield
        finally:
            self._moving = before

    def unknown(self, node: Node) -> sp.Symbol:
        """The symbol of a name that is free to vary."""
        free = node.kind == "name" and node.text not in self.definitions
        symbol = self.value(node, {}) if free else sp.S.Zero
        if not symbol.is_Symbol or symbol == N or symbol in COLUMNS or indexed(symbol):
            raise DerivationError(f"{node.text or 'That'} is not a free variable, such as a or b.")
        return symbol

    def difference(self, left: sp.Expr, right: sp.Expr) -> sp.Expr:
        """The quantity that a relation compares with zero."""
        return self.add([left, -right])

    def proves(self, value: sp.Expr, relation: str) -> bool:
        """Whether ``value`` provably stands in ``relation`` to zero."""
        return self.facts.proves(value, relation)

    def record(self, value: sp.Expr, relation: str) -> None:
        """Remember that ``value`` stands in ``relation`` to zero."""
        self.facts.record(value, relation)

    def solutions(self, unknown: sp.Symbol) -> list[sp.Expr]:
        """All solutions of the latest assumed equation in ``unknown``."""
        polynomial = self.facts.polynomial(unknown)
        if polynomial.degree() > 2:
            raise DerivationError(f"The equation has degree {polynomial.degree()}; the limit is 2.")
        found = sp.roots(polynomial, multiple=True)
        return [root.replace(_is_square_root, lambda e: self._sqrt(e.base)) for root in found]

    def settle(self, unknown: sp.Symbol, value: sp.Expr) -> None:
        """From now on, ``unknown`` is ``value``."""
        self.facts.settle(unknown, value)

    def evaluate(self, value: sp.Expr, values: Mapping[str, ArrayLike]) -> Any:
        """``value`` as a float, given columns of data and single numbers."""
        given = {name: exact(name, v) for name, v in values.items()}
        columns = {name: column for name, column in given.items() if np.ndim(values[name])}
        numbers = {name: column[0] for name, column in given.items() if name not in columns}
        answer = measured(self.expression(value), columns)
        answer = answer.xreplace({s: numbers.get(s.name, s) for s in answer.free_symbols})
        if missing := sorted(map(str, answer.free_symbols)):
            raise DerivationError(f"Please give data or values for {', '.join(missing)}.")
        if not answer.evalf().is_real:
            raise DerivationError("It is undefined here: the data break an assumption.")
        return float(answer)

    def expression(self, value: sp.Expr) -> sp.Expr:
        """``value`` as it is handed to the caller."""
        value = factored(self.facts.current(value))
        return sp.expand(sp.radsimp(value)) if value.is_number else value

    def value(self, node: Node, scope: Scope) -> sp.Expr:
        """The value of a formula, with ``scope`` holding the arguments of enclosing calls."""
        if node.kind == "name":
            return self.name(node.text, scope)
        if node.kind == "call":
            return self.call(node, scope)
        if node.kind == "power":
            return self.power(node.parts[0], node.parts[1], scope)
        parts = [self.value(part, scope) for part in node.parts]
        match node.kind:
            case "number":
                return sp.Rational(node.text)
            case "add":
                return self.add(parts)
            case "product":
                return self.multiply(parts)
            case "fraction":
                return parts[0] / self.require(parts[1], "!=")
        return -parts[0] if node.text == "-" else parts[0]

    def add(self, terms: list[sp.Expr]) -> sp.Expr:
        return sp.Add(*terms)

    def multiply(self, factors: list[sp.Expr]) -> sp.Expr:
        return sp.Mul(*factors)

    def require(self, value: sp.Expr, relation: str) -> sp.Expr:
        """``value``, once it is known to stand in ``relation`` to zero."""
        if not value.is_commutative:
            raise DerivationError("This needs a number, not a matrix or a vector.")
        if not self.proves(value, relation):
            raise DerivationError(f"This needs {factored(value)} {relation} 0; show or assume it.")
        return value

    def name(self, name: str, scope: Scope) -> sp.Expr:
        if name in scope:
            return scope[name]
        if name in self.definitions or name in self.functions:
            return self._defined(name, [], scope)
        if definition := _standard(name):
            return self.value(definition, scope)
        if self.definitions.get(column_of(name), [None])[0] == ():
            return self._entry(name, scope)
        if name == "oo" or re.search(r"_(i\w|\wi)$", name):
            raise DerivationError(f"{name} cannot be a variable; the only index is a lone i.")
        self.used.add(name)
        return measured(_CONSTANTS.get(name, sp.Symbol(name, real=True)), self.data)

    def power(self, base: Node, exponent: Node, scope: Scope) -> sp.Expr:
        if exponent == Node("name", "T"):
            raise DerivationError("Only a matrix has a transpose; declare it in matrices=.")
        value, raised = self.value(base, scope), self.value(exponent, scope)
        if not (raised.is_integer and raised.is_positive):
            self.require(value, "!=" if raised.is_integer else ">")
        return value**raised

    def call(self, node: Node, scope: Scope) -> sp.Expr:
        if node.text in ("diff", "partial", "limit"):
            if scope:
                raise DerivationError(f"{node.text} cannot be used in a function's definition.")
            return limit(self, node) if node.text == "limit" else derivative(self, node)
        arguments = [self.value(part, scope) for part in node.parts]
        if node.text not in ARITY:
            return self._defined(node.text, arguments, scope)
        inside = arguments[0]
        match node.text if inside.is_commutative else "":
            case "sum":
                return self._sum(inside, scope)
            case "prod":
                return sp.exp(self._sum(self._log(inside), scope))
            case "sqrt":
                return self._sqrt(inside)
            case "log":
                return self._log(inside)
            case "tan":
                return sp.sin(inside) / self.require(sp.cos(inside), "!=")
            case "sin" | "cos" | "exp":
                return getattr(sp, node.text)(inside)
        raise DerivationError(f"{node.text} does not apply to {inside}.")

    def _defined(self, name: str, arguments: list[sp.Expr], scope: Scope) -> sp.Expr:
        if name in self.functions and arguments:
            return sp.Function(name, real=True)(*arguments)
        if name not in self.definitions:
            raise DerivationError(f"{name} is misused: f(x) is a call, and f (x) a product.")
        parameters, body = self.definitions[name]
        if len(arguments) != len(parameters):
            raise DerivationError(f"{name} takes {len(parameters)} argument(s).")
        return self.value(body, {**scope, **dict(zip(parameters, arguments, strict=True))})

    def _entry(self, name: str, scope: Scope) -> sp.Expr:
        """The value of a defined column, such as ``e_i``, at one point, such as ``e_k``."""
        point = name.split("_")[1]
        if point in ("min", "max") or any(map(indexed, scope.values())):
            raise DerivationError(f"{name} is not one fixed point of {column_of(name)}.")
        value = self.name(column_of(name), scope)
        return value.xreplace({s: self.name(s.name[:-1] + point, scope) for s in indexed(value)})

    def _match_entries(self, defined: str) -> None:
        """A name such as ``e_k`` must be the entry that the definition of ``e_i`` makes it."""
        for name in filter(is_numbered, sorted({*self.used, *self.definitions})):
            column = column_of(name)
            if defined in (name, column) and column in self.definitions:
                own = self.name(name, {}) if name in self.definitions else sp.Dummy()
                if not self.proves(own - self._entry(name, {}), "="):
                    raise DerivationError(f"{name} would not be an entry of {column}: rename one.")

    def _sum(self, term: sp.Expr, scope: Scope) -> sp.Expr:
        if any(map(indexed, scope.values())):
            raise DerivationError("An argument that depends on i cannot go inside a sum over i.")
        self.has_sums = True
        answer = measured(total(term), self.data)
        if not answer.is_Symbol and answer not in self.facts.signed:
            for relation in (">", ">="):
                if self.facts.evidently(term, relation):
                    self.facts.record(answer, relation)
        return answer

    def _sqrt(self, value: sp.Expr) -> sp.Expr:
        """A root in one standard form: each factor of known sign has a root of its own."""
        moves = any(value.has(v) or column_of(v.name) in columns_in(value) for v in self._moving)
        self.record(self.require(value, ">" if moves else ">="), ">=")
        root, rest = sp.S.One, sp.S.One
        for factor in sp.Mul.make_args(factored(value)):
            base, exponent = factor.as_base_exp()
            if self.proves(base, ">="):
                root *= sp.sqrt(base) ** exponent
            else:
                rest *= factor
        return root * sp.sqrt(rest) if self.proves(rest, ">=") else sp.sqrt(value)

    def _log(self, value: sp.Expr) -> sp.Expr:
        self.require(value, ">")
        pairs = [factor.as_base_exp() for factor in sp.Mul.make_args(value)]
        if all(self.proves(base, ">") for base, _ in pairs):
            return sp.Add(*(power * sp.expand_log(sp.log(base)) for base, power in pairs))
        return sp.log(value)


def _is_square_root(value: sp.Expr) -> bool:
    return bool(value.is_Pow and value.exp == sp.S.Half)
