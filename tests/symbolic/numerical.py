"""Formulas worked out on numbers, with real sums and matrices and with numerical derivatives.

Only the reading of the notation is shared with the prover, and SymPy is never called.
"""

import re
from functools import cache, reduce

import mpmath
import numpy as np

from lsq.symbolic.engine.notation import CENTRED_SUM, read_formula

POINTS, OUTCOMES = 5, 7
formula = cache(read_formula)


class Eye(float):
    """A multiple of an identity matrix whose size is not known yet."""


def add(left, right):
    if isinstance(left, Eye) and isinstance(right, Eye):
        return Eye(left + right)
    if isinstance(left, Eye):
        left, right = right, left
    return left + (right * np.eye(len(left)) if isinstance(right, Eye) and np.ndim(left) else right)


def times(left, right):
    if np.ndim(left) == np.ndim(right) == 2:
        product = left @ right
        return product[0, 0] if product.size == 1 else product
    is_eye = Eye in (type(left), type(right)) and np.ndim(left) == np.ndim(right) == 0
    return Eye(left * right) if is_eye else left * right


def slope(f, step=1e-3):
    return (8 * (f(step) - f(-step)) - (f(2 * step) - f(-2 * step))) / (12 * step)


def elementary(name, value):
    if np.asarray(value).dtype == object:
        return np.frompyfunc(getattr(mpmath, name), 1, 1)(value)
    # A zero that rounding made negative still has a root.
    return getattr(np, name)(np.where(abs(value) < 1e-12, 0, value) if name == "sqrt" else value)


class World:
    """Numbers for every free name, drawn when first asked for. A column is a 1-D array."""

    def __init__(self, rng, text, data, matrices):
        self.rng, self.matrices = rng, matrices
        self.fixed = {f"{name}_i": np.array(column, float) for name, column in data.items()}
        self.n = len(next(iter(self.fixed.values()))) if data else POINTS
        self.sizes = dict.fromkeys(" ".join(matrices.values()).split(), 3) | {"n": self.n}
        found = re.findall(rf"([A-Za-z']+)(?:_i\b|bar\b)|{CENTRED_SUM.pattern}\b", text)
        self.columns = {f"{column}_i" for groups in found for column in groups if column}
        self.free, self.definitions, self.touched = {}, {}, {}
        self.restore = None
        """Given a variable, moves the other numbers until the supposed equations hold again."""

    def value(self, node, scope):
        if node.kind == "name":
            return self.name(node.text, scope)
        if node.kind == "call":
            return self.call(node.text, node.parts, scope)
        if node.kind == "power" and node.parts[1].text == "T":
            base = self.value(node.parts[0], scope)
            return base.T if np.ndim(base) else base
        parts = [self.value(part, scope) for part in node.parts]
        match node.kind:
            case "number":
                return np.float64(node.text)
            case "add":
                return reduce(add, parts)
            case "product":
                return reduce(times, parts)
            case "fraction":
                return times(parts[0], 1 / parts[1])
            case "power" if np.ndim(parts[0]) == 2:
                return np.linalg.matrix_power(parts[0], int(parts[1]))
            case "power":
                return parts[0] ** parts[1]
        return times(-1, parts[0]) if node.text == "-" else parts[0]

    def name(self, name, scope):
        if name in scope:
            return scope[name]
        if name in self.definitions:
            return self.value(self.definitions[name][1], scope)
        if known := re.fullmatch(r"([A-Za-z]+)bar", name):
            return self.column(known[1], scope).sum() / self.n
        if known := CENTRED_SUM.fullmatch(name):
            p, q = (self.column(letter, scope) for letter in known.groups())
            return ((p - p.sum() / self.n) * (q - q.sum() / self.n)).sum()
        if entry := self.entry(name):
            return self.column(entry[0], scope)[entry[1]]
        constants = {"pi": np.pi, **self.sizes, **self.fixed}
        if name == "I" and self.matrices:
            return Eye(1)
        return constants[name] if name in constants else self.drawn(name, self.shape(name))

    def shape(self, name):
        if name in self.matrices:
            return (*(self.sizes[size] for size in self.matrices[name].split()), 1)[:2]
        return (self.n,) if name.endswith("_i") else ()

    def drawn(self, name, shape):
        if name not in self.free:
            self.free[name] = self.rng.normal(0.3, 1, shape)
        self.touched[name] = None
        return self.free[name][()]

    def column(self, letter, scope):
        return self.name(f"{letter}_i", scope) * np.ones(self.n)

    def entry(self, name):
        """The column and the place of a name such as x_k or x_1."""
        found = re.fullmatch(r"(.+)_([a-hj-z]|[1-9])", name)
        if found and f"{found[1]}_i" in self.columns:
            place = int(found[2]) - 1 if found[2].isdigit() else ord(found[2]) - ord("n") - 1
            return found[1], place % self.n
        return None

    def moved(self, name, step, scope):
        if entry := self.entry(name):
            name, step = f"{entry[0]}_i", step * np.eye(self.n)[entry[1]]
        return scope | {name: self.name(name, scope) + step}

    def call(self, name, parts, scope):
        def inside(inner):
            return self.value(parts[0], inner)

        match name:
            case "diff" if self.restore and not self.is_function(parts[0]):
                return slope(lambda h: self.following(inside, parts[1].text, h, scope))
            case "diff" | "partial":
                return slope(lambda h: inside(self.moved(parts[1].text, h, scope)))
            case "grad":
                return self.jacobian(inside, parts[1].text, scope).T
            case "hessian":
                return self.jacobian(lambda s: self.call("grad", parts, s), parts[1].text, scope)
            case "limit":
                return self.limit(inside, parts[1].text, parts[2].text, scope)
            case "expect":
                return np.mean(self.outcomes(inside, scope), axis=0)
            case "cov":
                rows = np.reshape(self.outcomes(inside, scope), (OUTCOMES, -1))
                return np.cov(rows.T, ddof=0)
        return self.applied(name, [self.value(part, scope) for part in parts], scope)

    def applied(self, name, arguments, scope):
        if name in ("sum", "prod"):
            return getattr(np, name)(arguments[0] * np.ones(self.n))
        if name in ("sqrt", "exp", "log", "sin", "cos", "tan"):
            return elementary(name, arguments[0])
        if name in ("norm", "det", "trace"):
            return getattr(np.linalg, name)(np.atleast_2d(arguments[0]))
        if name in self.definitions:
            parameters, body = self.definitions[name]
            return self.value(body, scope | dict(zip(parameters, arguments, strict=True)))
        # An arbitrary function is a random smooth one.
        weights = self.drawn(f"{name}()", (len(arguments), 3))
        pairs = zip(weights, arguments, strict=True)
        return sum(a + b * t + c * elementary("sin", t + a) for (a, b, c), t in pairs)

    def is_function(self, node):
        """Whether a derivative of this is taken with the data held still."""
        return node.text in (*self.definitions, "sum", "prod", "diff", "partial") or (
            node.kind == "call" and f"{node.text}()" in self.free
        )

    def following(self, inside, name, step, scope):
        """The value when a variable moves, and whatever the equations tie to it follows."""
        restore = self.restore
        self.name(name, {})
        inside(scope)
        before = dict(self.free)
        self.free |= {k: np.asarray(v) for k, v in self.moved(name, step, {}).items()}
        self.restore = None
        restore(name)
        value = inside(scope)
        self.free, self.restore = self.free | before, restore
        return value

    def jacobian(self, f, vector, scope):
        def along(unit):
            return np.ravel(slope(lambda h: f(self.moved(vector, h * unit[:, None], scope))))

        return np.column_stack([along(unit) for unit in np.eye(self.shape(vector)[0])])

    def limit(self, inside, name, point, scope):
        inside(scope)
        with mpmath.workdps(120):
            wide = {k: np.frompyfunc(mpmath.mpf, 1, 1)(v) for k, v in self.free.items()}
            near = mpmath.mpf(10) ** (30 if point == "oo" else -30)
            return np.asarray(inside(wide | scope | {name: near}), float)[()]

    def outcomes(self, inside, scope):
        """The noise takes a few equally likely values."""
        if "epsilon" not in self.matrices:
            return [inside(scope)] * OUTCOMES
        noises = self.drawn("outcomes", (OUTCOMES, *self.shape("epsilon")))
        return [inside(scope | {"epsilon": noise}) for noise in noises]
