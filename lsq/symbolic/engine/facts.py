"""What is known so far in a derivation, and the equalities and signs that follow from it.

Every rule here is sufficient and none is complete: a true line may be refused, a false one never
accepted. Nothing is decided by trying numbers.
"""

from collections.abc import Callable
from functools import cache, reduce

import sympy as sp

from lsq.symbolic.engine.notation import DerivationError

Signs = frozenset[int]
ANY: Signs = frozenset({-1, 0, 1})
SIGNS: dict[str, Signs] = {
    "=": frozenset({0}),
    "!=": frozenset({-1, 1}),
    ">": frozenset({1}),
    ">=": frozenset({0, 1}),
    "<": frozenset({-1}),
    "<=": frozenset({-1, 0}),
}
# A derivation is made again each time that it is recalled, and asks the same questions.
_VERDICTS: dict[tuple[object, ...], bool] = {}


@cache
def numerator(value: sp.Expr) -> sp.Expr:
    """The multiplied-out numerator of ``value``, with each sin² written as 1 − cos²."""
    top = sp.expand(sp.together(sp.expand_trig(value)).as_numer_denom()[0])
    return sp.expand(
        top.replace(
            lambda e: e.is_Pow and isinstance(e.base, sp.sin) and e.exp.is_Integer and e.exp > 1,
            lambda e: (1 - sp.cos(e.base.args[0]) ** 2) ** (e.exp // 2) * e.base ** (e.exp % 2),
        )
    )


def _lowest_terms(value: sp.Expr) -> tuple[sp.Expr, sp.Expr]:
    """The numerator and denominator of ``value``, with no factor in common."""
    if value.is_commutative and all(power.exp.is_Integer for power in value.atoms(sp.Pow)):
        # Given a pair, SymPy skips its search for common roots, which is most of its work.
        constant, top, bottom = sp.cancel(value.as_numer_denom())
        return constant * top, bottom
    top, bottom = sp.fraction(sp.cancel(value))
    return top, bottom


@cache
def factored(value: sp.Expr) -> sp.Expr:
    """``value`` in lowest terms, with common and repeated factors taken out.

    SymPy's full factorisation guesses at random, and an unlucky guess can take a minute.
    """
    if value.is_number:
        return value
    top, bottom = map(_square_free, _lowest_terms(value))
    return top / bottom


def _square_free(polynomial: sp.Expr) -> sp.Expr:
    if polynomial.is_number:
        return polynomial
    constant, factors = sp.Poly(polynomial).sqf_list()
    return sp.Mul(constant, *(sp.factor_terms(f.as_expr()) ** power for f, power in factors))


class Facts:
    """Assumed equations, solved unknowns and known signs."""

    def __init__(self) -> None:
        self.equations: list[sp.Expr] = []
        self.solved: dict[sp.Symbol, sp.Expr] = {}
        self.signed: dict[sp.Expr, Signs] = {}
        # The inequalities that were supposed, and did not follow from earlier lines.
        self.bounds: list[tuple[sp.Expr, str]] = []

    def current(self, value: sp.Expr) -> sp.Expr:
        """``value`` with every solved unknown replaced."""
        return value.subs(self.solved, simultaneous=True) if self.solved else value

    def record(self, value: sp.Expr, relation: str) -> None:
        """Remember that ``value`` stands in ``relation`` to zero."""
        if relation == "=":
            self.equations.append(value)
        elif not value.is_number:
            self.signed[value] = self.signed.get(value, ANY) & SIGNS[relation]

    def proves(self, value: sp.Expr, relation: str) -> bool:
        """Whether ``value`` provably stands in ``relation`` to zero."""
        known = (tuple(self.equations), tuple(self.solved.items()), tuple(self.signed.items()))
        if (question := (value, relation, known)) not in _VERDICTS:
            _VERDICTS[question] = self._decide(value, relation)
        return _VERDICTS[question]

    def _decide(self, value: sp.Expr, relation: str) -> bool:
        if relation == "=":
            return self._vanishes(self.current(value))
        wanted = SIGNS[relation]
        forms = dict.fromkeys((value, self.current(value)))
        return any(self._signs(form, wanted) <= wanted for form in forms) or (
            0 in wanted and self._vanishes(self.current(value))
        )

    def evidently(self, value: sp.Expr, relation: str) -> bool:
        """Whether the relation shows in ``value`` as it stands, as when it is a square."""
        return self._evident(value) <= SIGNS[relation]

    def polynomial(self, unknown: sp.Symbol) -> sp.Poly:
        """The latest assumed equation in ``unknown``, with a leading term that cannot vanish."""
        for equation in reversed(self.equations):
            top = numerator(self.current(equation))
            if top.has(unknown):
                polynomial = top.as_poly(unknown)
                if polynomial is None:
                    raise DerivationError(f"{top} = 0 is not a polynomial equation in {unknown}.")
                if not self.proves(polynomial.LC(), "!="):
                    raise DerivationError(f"Solving divides by {polynomial.LC()}, which may be 0.")
                return polynomial
        raise DerivationError(f"No equation in {unknown} has been assumed.")

    def settle(self, unknown: sp.Symbol, value: sp.Expr) -> None:
        """From now on, ``unknown`` is ``value``."""
        self.solved = {s: v.subs(unknown, value) for s, v in self.solved.items()} | {unknown: value}

    def _vanishes(self, value: sp.Expr) -> bool:
        """Divide by the equations; failing that, use each in turn to eliminate a symbol."""
        top = numerator(value)
        pending = [self.current(equation) for equation in self.equations]
        divisors = [e for e in map(numerator, pending) if not e.is_number]
        if top != 0 and divisors and sp.reduced(top, divisors, order="grevlex")[1] == 0:
            return True
        while top != 0 and pending:
            equation = numerator(pending.pop(0))
            if equation == 0:
                continue
            if self.proves(_lowest_terms(top / equation)[1], "!="):
                return True
            if step := self._elimination(equation):
                top = numerator(top.subs(*step))
                pending = [other.subs(*step) for other in pending]
        return bool(top == 0)

    def _elimination(self, equation: sp.Expr) -> tuple[sp.Symbol, sp.Expr] | None:
        for symbol in sorted(equation.free_symbols, key=lambda s: (bool(s.is_nonnegative), s.name)):
            line = equation.as_poly(symbol)
            if line is not None and line.degree() == 1 and self.proves(line.LC(), "!="):
                return symbol, -line.TC() / line.LC()
        return None

    def _signs(self, value: sp.Expr, wanted: Signs) -> Signs:
        """The signs ``value`` may take: as written, factored, or as a multiple of a known one."""
        possible = self._evident(value)
        if not possible <= wanted:
            possible &= self._evident(factored(value))
        for known, signs in reversed(self.signed.items()):
            for form in dict.fromkeys((known, self.current(known))):
                if not possible <= wanted and form != 0:
                    possible &= _times(self._evident(factored(value / form)), signs)
        return possible

    def _evident(self, value: sp.Expr) -> Signs:
        """The signs of ``value`` from those of its parts. Any sign, if it may be undefined."""
        if value.is_Add or value.is_Mul:
            rule: Callable[[Signs, Signs], Signs] = _plus if value.is_Add else _times
            possible = reduce(rule, map(self._evident, value.args))
        elif value.is_Pow:
            possible = _raised(self._evident(value.base), value.exp)
        else:
            possible = SIGNS[">"] if isinstance(value, sp.exp) else ANY
        if value.is_number or value.is_Symbol or value.is_Function:
            ruled_out = {1: value.is_nonpositive, 0: value.is_nonzero, -1: value.is_nonnegative}
            possible &= {sign for sign in ANY if not ruled_out[sign]}
        for known, signs in self.signed.items():
            if ratio := _constant_ratio(value, known):
                possible &= {ratio * sign for sign in signs}
        return possible


@cache
def _constant_ratio(value: sp.Expr, known: sp.Expr) -> int:
    """1 or −1 if ``value`` is a positive or negative number times ``known``, else 0."""
    if value.free_symbols != known.free_symbols:
        return 0
    top, bottom = _lowest_terms(sp.expand_trig(value / known))
    ratio = top / bottom
    return int(sp.sign(ratio)) if ratio.is_Rational else 0


def _times(left: Signs, right: Signs) -> Signs:
    return ANY if ANY in (left, right) else frozenset(p * q for p in left for q in right)


def _plus(left: Signs, right: Signs) -> Signs:
    if any(p * q < 0 for p in left for q in right):
        return ANY
    return frozenset(p or q for p in left for q in right)


def _raised(base: Signs, exponent: sp.Expr) -> Signs:
    if base == SIGNS[">"]:
        return base
    if not exponent.is_Rational or (exponent < 0 and 0 in base):
        return ANY
    if exponent.is_even or not exponent.is_Integer:
        return frozenset(map(abs, base))
    return base
