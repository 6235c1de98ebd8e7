"""A posterior's peak is a least squares fit, and the tables that meet some margins form a flat."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import sympy as sp

from lsq._sketch.picture import Picture
from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation
from lsq.symbolic.engine.notation import DerivationError


def hexagon_strips() -> Picture:
    """The feasible region of the chapter's small table, over the density of its first cell."""
    corners = [(0.3, 0), (0.6, 0), (0.6, 0.1), (0.2, 0.5), (0, 0.5), (0, 0.3)]
    floor = -0.42

    def edges(a: float) -> list[tuple[float, float]]:
        return [(a, max(0, 0.3 - a)), (a, min(0.5, 0.7 - a))]

    def density(a: float) -> tuple[float, float]:
        (_, low), (_, high) = edges(a)
        return a, floor + 0.7 * (high - low)

    s = Sketch(
        (-0.16, 0.76),
        (floor - 0.15, 0.52),
        "The hexagon has a tall strip in the middle and a short strip at its right-hand end. "
        "Beneath it, the posterior density is highest in the middle and lowest at that end.",
    )
    s.polygon(*corners, tone="muted")
    s.words((0.43, 0.38), "feasible tables", "right", "muted")
    for left, right, tone in [(0.2, 0.3, "bayes"), (0.5, 0.6, "series4")]:
        s.polygon(*edges(left), *edges(right)[::-1], tone=tone)
        s.polygon((left, floor), density(left), density(right), (right, floor), tone=tone)
    s.path((0, floor), (0.6, floor), tone="muted", width=1)
    s.path(*map(density, (0, 0.2, 0.3, 0.6)))
    s.words((0.41, floor + 0.24), "posterior density", "right")
    for tick in range(7):
        s.words((tick / 10, floor), f"{tick / 10:g}", "below", "muted")
    s.symbol((0.3, floor - 0.06), "a_11", "below")
    return s.captioned(
        "Two strips of equal width. The taller one holds more tables, so it is more probable.",
        name="strips",
    )


def _bells_diagram() -> Sketch:
    centres, weights = [0.3, 0.45], [0.045**-2, 0.032**-2]
    mode = float(np.average(centres, weights=weights))
    s = Sketch(
        (0.16, 0.57),
        (-5.5, 44),
        "A wide prior lies to the left of a narrower likelihood. The posterior is "
        "narrower than both. Its peak, a hat, lies between them and nearer to the likelihood's.",
        height=200,
    )
    s.path((0.16, 0), (0.57, 0), tone="muted", width=1)
    for centre, weight, name, words, aside, tone in [
        (centres[0], weights[0], "m_P", "prior", 0, "series2"),
        (centres[1], weights[1], "m_L", "likelihood", 0.03, "series3"),
        (mode, sum(weights), "â", "posterior", 0, "bayes"),
    ]:
        peak, z = np.sqrt(weight), np.linspace(-3, 3, 41)
        s.path(*zip(centre + z / peak, peak * np.exp(-(z**2) / 2), strict=True), tone=tone)
        s.path((centre, 0), (centre, peak), tone=tone, width=1, dash=True)
        s.symbol((centre, 0), name, "below", tone)
        s.words((centre + aside, peak), words, "above", tone)
    return s


def one_cell() -> Derivation:
    """A normal prior and a normal likelihood give a posterior about ``ahat``."""
    d = Derivation(
        "Two normal curves make a third",
        idea="Multiplying normal curves adds their exponents. Each exponent is a parabola, and two "
        "parabolas add up to a steeper one, $E$, whose lowest point $ahat$ lies between theirs.",
        diagram=_bells_diagram(),
        colours={
            **dict.fromkeys(["P", "m_P", "w_P"], "series2"),
            **dict.fromkeys(["L", "m_L", "w_L"], "series3"),
            "ahat": "bayes",
        },
    )
    with d.unseen():
        d.assume("w_P > 0")
        d.assume("w_L > 0")
    d.let("P(a) = exp(-w_P (a - m_P)^2/2)", "The prior has centre $m_P$ and weight $w_P$.")
    d.let("L(a) = exp(-w_L (a - m_L)^2/2)", "The likelihood has centre $m_L$ and weight $w_L$.")
    d.let("E(a) = -2 log(P(a) L(a))", "The higher the posterior is, the smaller $E$ is.")
    d.step("= w_P (a - m_P)^2 + w_L (a - m_L)^2", "The logarithm undoes each exponential.")
    d.step("diff(E(a), a) = 2 w_P (a - m_P) + 2 w_L (a - m_L)", "Differentiate each square.")
    d.set("w_P (ahat - m_P) + w_L (ahat - m_L) = 0", "The derivative is zero at the mode, $ahat$.")
    d.solve("ahat = (w_P m_P + w_L m_L)/(w_P + w_L)", "Collect the terms in $ahat$, and divide.")
    d.box()
    d.step(
        "E(a) = E(ahat) + (w_P + w_L) (a - ahat)^2",
        "Write the parabola from its lowest point. Its coefficient of $a^2$ is $w_P + w_L$.",
    )
    d.box()
    return d


def posterior_mode() -> Derivation:
    """Independent normal priors make the most probable table the one with the least ``E``."""
    d = Derivation(
        "The most probable table",
        idea="Independent priors multiply, and a logarithm turns their product into a sum $E$. "
        "Each cell adds the square of its change $e_i$, times its weight $w_i$.",
    )
    d.let("e_i = z_i - m_i", "This is how far cell $i$ has moved from last year's value.")
    d.let("P_i = exp(-w_i e_i^2/2)", "Its prior is a normal curve with weight $w_i$.")
    d.let("P = prod(P_i)", "Multiply the cells' priors to get the whole table's.")
    d.let("E = -2 log(P)", "The more probable a feasible table is, the smaller $E$ is.")
    d.step("= -2 sum(log(P_i))", "The logarithm of a product is the sum of the logarithms.")
    d.step("= sum(w_i e_i^2)", "Each logarithm undoes an exponential, and leaves a square.")
    d.box()
    return d


def _moves_diagram() -> Sketch:
    start, move = np.array([1.0, 4.0]), np.array([1.0, -1.0])
    end = start + 2.8 * move
    s = Sketch(
        (-0.8, 7.2),
        (-0.7, 5.4),
        "The tables of two cells with a given total form a line. The move M points along it, "
        "from the particular solution z 0 towards another solution z.",
    )
    s.path((0, 5.3), (0, 0), (7.1, 0), tone="muted", width=1)
    s.words((3.5, 0), "first cell", "below", "muted")
    s.words((-0.4, 2.6), "second cell", "on", "muted", turn=-90)
    s.path((0, start.sum()), (start.sum(), 0), tone="muted", width=1)
    s.words((4.6, 0.55), "right total", "right", "muted")
    s.arrow(start.tolist(), (start + move).tolist(), "series3")
    s.symbol((start + move / 2 - [0, 0.3]).tolist(), "M", "left", "series3")
    for at, name, tone in [(start, "z_0", "series2"), (end, "z = z_0 + 2.8M", "series4")]:
        s.points(at.tolist(), tone=tone)
        s.symbol((at[0], at[1] + 0.25), name, "right", tone)
    return s


def every_solution() -> Derivation:
    """Every ``z`` of the form z₀ + M ξ meets the constraints."""
    d = Derivation(
        "Any mixture of moves keeps the totals",
        idea="Start from a table $z_0$ with the right totals $Y$. No move in $M$ changes "
        "a total, so any mixture of moves leads to a table $z$ with the same totals. The diagram "
        "shows the smallest case, which has two cells, one total and one move.",
        diagram=_moves_diagram(),
        colours={"z_0": "series2", "M": "series3", "z": "series4"},
        matrices={"B": "q n", "M": "n k", "z_0": "n", "xi": "k", "Y": "q"},
    )
    d.assume("B z_0 = Y", "The particular solution has the right totals.")
    d.assume("B M = 0", "Each column of $M$ adds nothing to any total.")
    d.let("z = z_0 + M xi", "Make the moves, by any amounts $xi$.")
    d.step("B z = B z_0 + B M xi", "Multiply by $B$ to find the new totals.")
    d.step("= Y", "The first term is $Y$, and the second is zero.")
    d.box()
    return d


def _latex(matrix: sp.Matrix) -> str:
    written = str(sp.latex(matrix.applyfunc(lambda v: v.evalf(4) if v.q > 1 else v)))
    # Sphinx would take a double backslash for a break in the whole formula.
    return written.replace(r"\\", r"\cr ")


@dataclass(frozen=True)
class Solution:
    """The system B z = Y, and its solutions z = z₀ + M ξ, as exact matrices."""

    matrix: sp.Matrix
    target: sp.Matrix
    particular: sp.Matrix
    basis: sp.Matrix

    @property
    def system_latex(self) -> str:
        """B z = Y, written out."""
        left, right = _latex(self.matrix), _latex(self.target)
        return rf"\underbrace{{{left}}}_{{B}} z = \underbrace{{{right}}}_{{Y}}"

    @property
    def solution_latex(self) -> str:
        """z = z₀ + M ξ, written out."""
        start, moves = _latex(self.particular), _latex(self.basis)
        return rf"z = \underbrace{{{start}}}_{{z_0}} + \underbrace{{{moves}}}_{{M}} \xi"


def solve_margins(
    output: Sequence[float], sales: Sequence[float], shares: Sequence[float]
) -> Solution:
    """Solve A x = y and A's column sums exactly. ξ lists the cells off the last row and column.

    Raises
    ------
    DerivationError
        If the totals contradict each other.
    """
    x, y, c = (sp.Matrix([sp.Rational(str(v)) for v in part]) for part in (output, sales, shares))
    table = sp.Matrix(sp.symarray("a", (len(y), len(x))))
    totals = sp.Matrix.vstack(table * x, table.T * sp.ones(len(y), 1))
    cells, target = table.reshape(len(table), 1), sp.Matrix.vstack(y, c)
    free = list(table[:-1, :-1])
    found = sp.solve(list(totals - target), [a for a in cells if a not in free], dict=True)
    if not found:
        raise DerivationError(f"Sales add up to {sum(y)}, but purchases to {c.dot(x)}.")
    z = cells.subs(found[0])
    return Solution(
        totals.jacobian(cells), target, z.subs(dict.fromkeys(free, 0)), z.jacobian(free)
    )
