"""Fitting a curve: what straightening does, the step of a search, and the nearest point."""

import numpy as np

from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation

_TANGENT = {"J": "n p", "e": "n", "Delta": "p"}


def reciprocal_residual() -> Derivation:
    """The residual ``g`` between reciprocals, in terms of the ordinary residual ``e``."""
    d = Derivation(
        "Reciprocals give the small values most weight",
        idea="A small change in a small number makes a large change in its reciprocal. So a "
        "residual $g$ between reciprocals is the ordinary residual $e$, "
        "magnified where $y$ is small.",
    )
    with d.unseen():
        d.assume("y > 0")
        d.assume("yhat > 0")
    d.let("e = y - yhat", "This is a point's residual, with $yhat$ the height of the curve.")
    d.let("g = 1/y - 1/yhat", "This is its residual once we have taken reciprocals.")
    d.step("= (yhat - y)/(y yhat)", "Put both terms over one denominator.")
    d.step("g^2 = e^2/(y^2 yhat^2)", "The numerator is $-e$. Square both sides.")
    d.box()
    return d


def gauss_newton() -> Derivation:
    """The step ``Delta`` that is best for the tangent."""
    d = Derivation(
        "The Gauss-Newton step",
        idea="On the tangent, a step $Delta$ raises the fitted values by $J "
        "Delta$. The best step is "
        "therefore a linear regression of the residuals $e$ on the columns of $J$.",
        matrices=_TANGENT,
    )
    d.let(
        "Q = (e - J Delta)^T (e - J Delta)",
        "This is the sum of squares after the step, if the tangent is right.",
    )
    d.step(
        "= e^T e - 2 Delta^T J^T e + Delta^T J^T J Delta",
        "Multiply out. This is a quadratic in $Delta$, like the figure's parabola.",
    )
    d.step("grad(Q, Delta) = 2 J^T J Delta - 2 J^T e", "Differentiate each term.")
    d.set("= 0", "At the bottom, the gradient is zero.")
    d.step(
        "J^T J Delta = J^T e", "These are the normal equations, with $J$ for $X$ and $e$ for $y$."
    )
    d.box()
    return d


def damped_step() -> Derivation:
    """The step ``Delta`` that is best for the tangent when its length has a price ``mu``."""
    d = Derivation(
        "The Levenberg-Marquardt step",
        idea="The tangent is accurate only nearby, so we add a penalty of $mu$ times the squared "
        "length of the step $Delta$.",
        matrices=_TANGENT,
    )
    with d.unseen():
        d.let("Q = (e - J Delta)^T (e - J Delta)")
    d.let("L = Q + mu Delta^T Delta", "Add the penalty to the tangent's sum of squares.")
    d.step(
        "grad(L, Delta) = 2 (J^T J Delta - J^T e + mu Delta)",
        "The gradient of $Q$ is as before, and the penalty adds $2 mu Delta$.",
    )
    d.set("= 0", "Set this to zero.")
    d.step(
        "(J^T J + mu I) Delta = J^T e",
        "Collect the terms in $Delta$. Here $I$ is the identity matrix.",
    )
    d.box()
    return d


def _nearest_diagram() -> Sketch:
    def f(t: float) -> float:
        return float(4 * np.exp(-0.45 * t))

    t, radius = 1.6, 1.35
    foot, along = np.array([t, f(t)]), np.array([1, -0.45 * f(t)])
    point = foot + radius * np.array([-along[1], along[0]]) / np.hypot(*along)
    s = Sketch(
        (-0.4, 6.4),
        (0, 4.6),
        "A circle about a data point touches a curve. The radius to the place where they touch, "
        "of length d, is at right angles to the curve's tangent there.",
    )
    s.circle(point, radius, "orthogonal")
    s.path(*[(x, f(x)) for x in np.linspace(-0.2, 6.3, 40)])
    s.path(foot - 1.7 * along, foot + 1.9 * along, tone="muted", width=1.2, dash=True)
    s.path(point, (t, f(t)), tone="orthogonal", width=3)
    s.angle((t, f(t)), point, foot + along)
    s.points(point)
    s.points((t, f(t)), tone="series3")
    s.symbol(point, "(x, y)", "above")
    s.symbol((point + foot) / 2 + [0.12, -0.12], "d", "right", "orthogonal")
    s.symbol(foot - [0, 0.2], "(t, f(t))", "left", "series3")
    s.symbol((5.6, f(5.6)), "f", "above")
    return s


def nearest_point() -> Derivation:
    """The way from a point to the nearest place ``t`` on a curve is perpendicular to the curve."""
    d = Derivation(
        "The shortest way to a curve is perpendicular to it",
        idea="Slide along the curve, whose slope at $t$ is $m$. The distance $d$ from the data "
        "point stops falling where we move at right angles to the radius.",
        diagram=_nearest_diagram(),
        colours={"d": "orthogonal", "t": "series3"},
        functions="f",
    )
    d.let("D = (x - t)^2 + (y - f(t))^2", "By Pythagoras, this is $d^2$.")
    d.let("m = diff(f(t), t)", "The tangent goes $m$ up for each 1 across.")
    d.step("diff(D, t) = -2 (x - t) - 2 m (y - f(t))", "Differentiate by the chain rule.")
    d.set("= 0", "The derivative is zero at the nearest place.")
    d.step(
        "(x - t) + m (y - f(t)) = 0",
        "This is the dot product of the radius and the tangent's direction, "
        "so they are perpendicular.",
    )
    d.box()
    return d
