"""From least squares to least circles."""

import math

import sympy as sp
from numpy.typing import ArrayLike

from lsq._core.errors import FitError
from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation


def positive_factor() -> Derivation:
    """Multiplying any function ``E`` by ``c > 0`` leaves its minimum in place."""
    d = Derivation(
        "A positive factor leaves the minimum in place",
        idea="Multiplying every line's $E$ by the same positive number $c$ keeps them in "
        "order. The best slope, $a_best$, still does at least as well as any other slope $a$.",
        functions="E",
    )
    with d.unseen():
        d.assume("c > 0")
        d.assume("E(a) >= E(a_best)")
    d.step("E(a) - E(a_best) >= 0", "No slope has a smaller $E$ than the best one.")
    d.step("c (E(a) - E(a_best)) >= 0", "Multiplying by a positive number changes no sign.")
    d.step("c E(a) >= c E(a_best)", "Multiply out, and move the second term to the right.")
    d.box()
    return d


def _touching_diagram() -> Sketch:
    a, e, t = 0.55, 3, 3.4
    point, spot, nearest = (0, e), (t, a * t), a * e / (1 + a**2)
    foot = (nearest, a * nearest)
    s = Sketch(
        (-2.75, 5.2),
        (-0.7, 5.75),
        "A point lies e i above a line, and a circle of radius d i about it touches the line. "
        "A spot on the line, t further to the right, is higher by a t, so the point is only "
        "e i minus a t above it.",
    )
    s.circle(point, math.dist(point, foot), "orthogonal")
    s.line((0, 0), (1, a), "ink")
    s.path((0, 0), (t, 0), tone="series3", width=3.5)
    s.symbol((t / 2, 0), "t", "below", "series3")
    s.path((t, 0), (t, e), point, tone="muted", width=1)
    s.symbol((t, a * t / 2), "at", "right", "muted")
    s.symbol((t, e - 0.2), "e_i − at", "right", "muted")
    s.path(point, spot, tone="muted", width=1.5, dash=True)
    s.path((0, 0), point, tone="ols", width=3.5)
    s.symbol((0, e / 2), "e_i", "left", "ols")
    s.path(point, foot, tone="orthogonal", width=3.5)
    s.symbol((nearest * 0.6, e * 0.57), "d_i", "right", "orthogonal")
    s.angle(foot, (0, 0), point, "orthogonal")
    s.points(point, spot)
    s.symbol((0, e + 0.15), "(x_i, y_i)")
    return s


def touching_radius() -> Derivation:
    """The circle about a point that touches a line has ``d_i^2 = e_i^2/(1 + a^2)``."""
    d = Derivation(
        "The radius of the circle that touches the line",
        idea="Walking along a sloping line opens a horizontal gap, but closes part of the "
        "vertical one, $e_i$. The radius $d_i$ is the distance at the best place to stop.",
        diagram=_touching_diagram(),
        colours={"e_i": "ols", "d_i": "orthogonal", "t": "series3"},
    )
    with d.unseen():
        d.let("e_i = y_i - a x_i - b")
    d.let(
        "D_i(t) = t^2 + (e_i - a t)^2",
        "When you have gone $t$ across, you have risen by $a t$. "
        "Pythagoras' theorem gives your squared distance from the point, which we call $D_i$.",
    )
    d.step(
        "diff(D_i(t), t) = 2 t - 2 a (e_i - a t)",
        "This is a parabola in $t$ that opens upwards. Differentiate, to find its lowest point.",
    )
    d.let("t_i = a e_i/(1 + a^2)", "The derivative is zero at this value of $t$, so stop here.")
    with d.unseen():
        d.step("D_i(t) - D_i(t_i) = (1 + a^2) (t - t_i)^2 >= 0")
        d.let("d_i = sqrt(D_i(t_i))")
    d.step("e_i - a t_i = e_i/(1 + a^2)", "This much of the vertical gap is left.")
    d.step("d_i^2 = (a^2 e_i^2 + e_i^2)/(1 + a^2)^2", "Add the squares of the two gaps.")
    d.step("= e_i^2/(1 + a^2)", "The numerator is $e_i^2 (1 + a^2)$, so one factor cancels.")
    d.box()
    return d


def _define_squares(d: Derivation) -> None:
    """Define ``E(a)``, the sum of squared residuals of a line through the data's centroid."""
    across, up = _minus("x_i", d["xbar"]), _minus("y_i", d["ybar"])
    d.let(
        f"e_i = {up} - a {across}",
        f"This is the residual from a line through the centroid, (${d['xbar']}$, ${d['ybar']}$).",
    )
    d.let("E(a) = sum(e_i^2)", f"Add the squares for all {d['n']} points.")


def _minus(name: str, number: sp.Expr) -> str:
    return f"({name} {'-' if number > 0 else '+'} {abs(number)})" if number else name


def _polynomial(value: sp.Expr) -> str:
    """A polynomial in ``a``, highest power first."""
    return str(sp.sstr(sp.expand(value), order="lex")).replace("**", "^").replace("*", " ")


def squares_slope(x: ArrayLike, y: ArrayLike) -> Derivation:
    """The slope ``a`` through the centroid with the least squares, for small exact data.

    Raises
    ------
    FitError
        If all x values are equal.

    Examples
    --------
    >>> squares_slope([1, 3, 4, 5, 7], [4, 2, 6, 8, 5])["a"]
    9/20
    """
    d = Derivation(
        "The best slope for squares",
        idea="The total area $E$ is a parabola in the slope $a$. At its lowest point, the "
        "derivative is zero.",
        data={"x": x, "y": y},
    )
    if d["S_xx"] == 0:
        raise FitError(
            f"All x values equal {d['xbar']}, so no slope exists; try fit_orthogonal.", "constant-x"
        )
    _define_squares(d)
    d.step(f"= {_polynomial(d['E(a)'])}", "Put in the data, and multiply out.")
    d.step(f"diff(E(a), a) = {_polynomial(d['diff(E(a), a)'])}", "Differentiate each term.")
    d.set("= 0", "Set this to zero.")
    d.solve("a = ?", "Solve for the slope.")
    d.box()
    return d


def circles_slope(x: ArrayLike, y: ArrayLike) -> Derivation:
    """The slopes through the centroid with the least (``a_1``) and most (``a_2``) circles.

    Raises
    ------
    FitError
        If x and y are uncorrelated, when no two finite slopes stand out.

    Examples
    --------
    >>> d = circles_slope([1, 3, 4, 5, 7], [4, 2, 6, 8, 5])
    >>> d["a_1"], d["F(a_1)"]
    (1, 11)
    """
    d = Derivation(
        "The best slope for touching circles",
        idea="Dividing by $1 + a^2$ bends the parabola into a curve with a minimum and a maximum. "
        "The derivative is zero at both, so we find both and keep the lower.",
        data={"x": x, "y": y},
    )
    if d["S_xy"] == 0:
        raise FitError(
            "x and y are uncorrelated, so the best line is horizontal, vertical or not unique; "
            "try fit_orthogonal.",
            "not-unique",
        )
    _find_stationary_slopes(d)
    least, weight = (_term(d[formula]) for formula in ("F(a_1)", "S_xx - F(a_1)"))
    d.step("F(a_2) = ?", "The second root gives the worst line through the centroid.")
    d.step(
        f"F(a) = {least} + {weight} (a - a_1)^2/(1 + a^2)",
        f"The first gives ${least}$. To compare it with any other slope, subtract ${least}$ "
        "from $F$. What is left has a square for its numerator.",
    )
    with d.unseen():
        d.step(f"F(a) - F(a_1) = {weight} (a - a_1)^2/(1 + a^2) >= 0")
    best = _polynomial(d["a_1"])
    d.step(f"F(a) >= F({best})", "A square is never negative, so no slope beats $a_1$.")
    d.box()
    return d


def _term(value: sp.Expr) -> str:
    return _polynomial(value) if value.is_Integer else f"({_polynomial(value)})"


def _find_stationary_slopes(d: Derivation) -> None:
    with d.unseen():
        _define_squares(d)
        d.let("F(a) = E(a)/(1 + a^2)")
    d.step(f"F(a) = ({_polynomial(d['E(a)'])})/(1 + a^2)", "Divide the parabola $E$ by $1 + a^2$.")
    top = _polynomial(d["diff(F(a), a) (1 + a^2)^2"])
    d.step(f"diff(F(a), a) = ({top})/(1 + a^2)^2", "Differentiate by the quotient rule.")
    d.set(f"{top} = 0", "The derivative is zero where its numerator is zero.")
    best, worst = (
        _polynomial(d[f"(S_yy - S_xx {sign} sqrt((S_yy - S_xx)^2 + 4 S_xy^2))/(2 S_xy)"])
        for sign in "+-"
    )
    reasons = "This is one root of the quadratic.", "This is the other."
    d.roots("a", dict(zip((f"a_1 = {best}", f"a_2 = {worst}"), reasons, strict=True)))
