"""Leontief's model, and the table nearest an old one. ``z_0`` is a cell's old value."""

import numpy as np

from lsq._core.columns import Floats
from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation

_SIDES = {"P": "series4", "Q": "series2", "R": "series3"}
# The diagrams show tables of one row and two cells, whose new sum must be 7.
_OLD, _RIVAL, _SUM = np.array([3.0, 1.8]), np.array([1.9, 5.1]), 7.0
_TURN = np.linspace(0, 2 * np.pi, 49)
_RING = np.column_stack([np.cos(_TURN), np.sin(_TURN)])


def one_sector() -> Derivation:
    """The output ``x`` of a sector that uses up a share ``a`` of what it makes."""
    d = Derivation(
        "An economy of one sector",
        idea="A share $a$ of the output $x$ is used up in making it. "
        "What is left over must meet the final demand $d$.",
    )
    with d.unseen():
        d.assume("a < 1")
    d.set("x = d + a x", "Output must cover final demand and the sector's own needs.")
    d.step("x = d + a (d + a x)", "Replace the $x$ on the right by $d + a x$.")
    d.step(
        "= d + a d + a^2 d + a^3 x",
        "Do that again, and multiply out. These are rounds 0, 1 and 2, and a remainder.",
    )
    d.box()
    d.solve("x = d/(1 - a)", "Or collect the terms in $x$ in the first line, and divide.")
    d.box()
    return d


def _entropy(z: Floats, old: Floats | float) -> Floats:
    return np.asarray(z * np.log(z / old) - z + old)


def _cost_diagram() -> Sketch:
    z, new = np.linspace(0.002, 1.7, 40) ** 2, 2.2
    cost = float(_entropy(np.array(new), 1))
    s = Sketch(
        (-0.15, 3),
        (-0.3, 1.35),
        "The cost f is a bowl that is steeper on the left. It touches zero at the old value, z 0, "
        "and is higher at a new value z.",
    )
    s.path((0, 1.3), (0, 0), (2.95, 0), tone="muted", width=1)
    s.words((0, 1.25), "cost", "right", "muted")
    s.path(*zip(z, _entropy(z, 1), strict=True), tone="ras")
    s.symbol((2.65, 1), "f", "left", "ras")
    s.path((new, 0), (new, cost), tone="series4", width=1, dash=True)
    for at, name, tone in [((1, 0), "z_0", "series3"), ((new, cost), "z", "series4")]:
        s.points(at, tone=tone)
        s.symbol((at[0], 0), name, "below", tone)
    return s


def entropy_of_a_cell() -> Derivation:
    """The cost ``f(z)`` of moving a cell to z is least, and zero, at its old value."""
    d = Derivation(
        "The cost of changing one cell",
        idea="The slope of the cost $f$ is a logarithm, which is negative below the old value "
        "$z_0$ and positive above it. The lowest point is therefore at $z_0$.",
        diagram=_cost_diagram(),
        colours={"f": "ras", "z_0": "series3", "z": "series4"},
    )
    with d.unseen():
        d.assume("z_0 > 0")
        d.assume("z > 0")
    d.let("f(z) = z log(z/z_0) - z + z_0", "This is the cost of moving the cell from $z_0$ to $z$.")
    d.step("f(z_0) = 0", "Leaving the cell alone costs nothing, since $log(1) = 0$.")
    d.box()
    d.step(
        "diff(f(z), z) = log(z/z_0) + z/z - 1",
        "Use the product rule on the first term. The derivative of the logarithm is $1/z$.",
    )
    d.step("= log(z/z_0)", "The last two terms cancel.")
    d.box()
    return d


def _triangle(nearest: Floats, contour: Floats, name: str, alt: str) -> Sketch:
    s = Sketch((-0.2, 7.8), (-0.7, 6.1), alt)
    s.path((0, 6), (0, 0), (7.7, 0), tone="muted", width=1)
    s.words((3.8, 0), "first cell", "below", "muted")
    s.words((0.35, 3), "second cell", "on", "muted", turn=-90)
    s.polygon(*contour.tolist(), tone="muted")
    s.path((_SUM - 6, 6), (_SUM, 0), width=1.2)
    s.words((5.9, 1.6), "right sum", "right")
    old, best, rival = _OLD.tolist(), nearest.tolist(), _RIVAL.tolist()
    for side, start, end in [("P", old, rival), ("Q", old, best), ("R", best, rival)]:
        s.path(start, end, tone=_SIDES[side], width=3.5)
    s.symbol((0.3 * _OLD + 0.7 * _RIVAL).tolist(), "∑P", "left", _SIDES["P"])
    s.symbol(((_OLD + nearest) / 2 + [0.3, 0]).tolist(), "∑Q", "below", _SIDES["Q"])
    s.symbol(((nearest + _RIVAL) / 2 + [0, 0.2]).tolist(), "∑R", "right", _SIDES["R"])
    s.points(old, best, rival)
    s.words(old, "old", "below")
    s.words((best[0], best[1] + 0.15), name, "right")
    s.words((rival[0], rival[1] + 0.15), "rival", "right")
    return s


def _ras_diagram() -> Sketch:
    scaled = _OLD * _SUM / _OLD.sum()
    # Go out from the old table in each direction, until the cost is that of the RAS table.
    reach, level = np.linspace(0, 1.5, 200), _entropy(scaled, _OLD).sum()
    costs = _entropy(_OLD * np.exp(reach[:, None] * _RING[:, None]), _OLD).sum(axis=2)
    radii = np.array([np.interp(level, cost, reach) for cost in costs])
    return _triangle(
        scaled,
        _OLD * np.exp(radii[:, None] * _RING),
        "RAS",
        "The tables with the right sum form a line. An egg-shaped region around the old table "
        "touches it at the RAS table. These two and a rival on the line make a triangle.",
    )


def ras_is_nearest() -> Derivation:
    """One cell's cross term ``C``, when a rival value ``t`` is compared with the scaled ``z``."""
    d = Derivation(
        "One cell of a rival table",
        idea="Going straight to the rival costs $P$, and going by way of RAS costs $Q + R$. "
        "The difference $C$ splits into a part for the row and a part for the column, "
        "because a logarithm turns a product into a sum.",
        diagram=_ras_diagram(),
        colours=_SIDES,
    )
    with d.unseen():
        for name in ("z_0", "t", "r", "s"):
            d.assume(f"{name} > 0")
    d.let("z = r z_0 s", "RAS multiplies the old cell by its row's factor and its column's.")
    d.let("P = t log(t/z_0) - t + z_0", "This is the cost of going from $z_0$ to the rival's $t$.")
    d.let("Q = z log(z/z_0) - z + z_0", "This is the cost of going from $z_0$ to $z$.")
    d.let("R = t log(t/z) - t + z", "This is the cost of going on from $z$ to $t$.")
    d.let("C = P - Q - R", "Compare the two routes.")
    d.step(
        "= t log(z/z_0) - z log(z/z_0)",
        "The terms without logarithms cancel, and the two logarithms that $t$ multiplies combine.",
    )
    d.step("= (t - z) (log(r) + log(s))", "Take out the logarithm, in which $z/z_0 = r s$.")
    d.box()
    return d


def _squares_diagram() -> Sketch:
    shifted = _OLD + (_SUM - _OLD.sum()) / 2
    s = _triangle(
        shifted,
        _OLD + np.linalg.norm(shifted - _OLD) * _RING,
        "least squares",
        "A circle around the old table touches the line of tables with the right sum at the least "
        "squares table. The triangle that these two make with a rival has a right angle there.",
    )
    s.angle(shifted.tolist(), _OLD.tolist(), _RIVAL.tolist())
    return s


def squares_are_additive() -> Derivation:
    """The same cross term ``C`` for weighted squares, when ``z`` is shifted and not scaled."""
    d = Derivation(
        "The same argument, for squares",
        idea="The direct cost $P$ differs from $Q + R$ by the cross term $C$ of a square. "
        "We choose the shift so that $C$ again splits between the row and the column.",
        diagram=_squares_diagram(),
        colours=_SIDES,
    )
    with d.unseen():
        d.assume("sigma > 0")
    d.let("z = z_0 + sigma^2 (g + h)", "Add $g$ for the cell's row and $h$ for its column.")
    d.let("P = (t - z_0)^2/sigma^2", "This is the cost of going from $z_0$ to the rival's $t$.")
    d.let("Q = (z - z_0)^2/sigma^2", "This is the cost of going from $z_0$ to $z$.")
    d.let("R = (t - z)^2/sigma^2", "This is the cost of going on from $z$ to $t$.")
    d.let("C = P - Q - R", "Compare the two routes.")
    d.step(
        "= 2 (t - z) (z - z_0)/sigma^2",
        "In $P$, write $t - z_0$ as $(t - z) + (z - z_0)$ and expand. Both squares cancel.",
    )
    d.step("= 2 (t - z) (g + h)", "Put in the shift, from the first line.")
    d.box()
    return d
