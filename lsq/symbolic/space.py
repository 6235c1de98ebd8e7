"""Lines and planes in three dimensions, or any number."""

import numpy as np
from numpy.typing import ArrayLike

from lsq._sketch.sketch import Place, Sketch
from lsq.symbolic.engine.derivation import Derivation

_TURN, _TILT = np.radians([-35, 24])
_CAMERA = np.array(
    [
        [np.cos(_TURN), -np.sin(_TURN), 0],
        [np.sin(_TURN) * np.sin(_TILT), np.cos(_TURN) * np.sin(_TILT), np.cos(_TILT)],
    ]
)
_SPREADS = {"lambda_1": "series1", "lambda_2": "series2", "lambda_3": "series3"}


def _seen(*places: ArrayLike) -> list[Place]:
    """Where some places in space appear on the page."""
    return [tuple(_CAMERA @ np.asarray(place)) for place in places]


def _triangle_diagram() -> Sketch:
    q, v = np.array([2.3, 2.6]), np.array([0.96, 0.28])
    (origin, point, tip, foot) = (tuple(p) for p in (0 * q, q, v, (v @ q) * v))
    s = Sketch(
        (-0.9, 4.4),
        (-0.6, 2.95),
        "A line runs through the origin along the unit vector v. The sighting q is the hypotenuse "
        "of a right triangle, with one leg t 0 along the line and the other, d, across it.",
    )
    s.path(tuple(-0.9 * v), tuple(4.5 * v), tone="muted", width=1.5)
    s.angle(foot, origin, point, "muted")
    below = 0.17 * np.array([v[1], -v[0]])
    s.path(tuple(below), tuple(foot + below), tone="series3", width=3)
    s.symbol(tuple(1.7 * v + below), "t_0", "below", "series3")
    s.path(foot, point, tone="orthogonal", width=3)
    s.symbol(tuple((q + foot) / 2), "d", "right", "orthogonal")
    s.arrow(origin, point, "series1")
    s.symbol(tuple(q / 2 + [0, 0.1]), "q", "left", "series1")
    s.arrow(origin, tip, "series4")
    s.symbol(tip, "v", "above", "series4")
    s.points(origin)
    s.words((-0.4, 0.05), "centroid")
    return s


def distance_to_line() -> Derivation:
    """The distance ``d`` from the point ``q`` to the line along ``v``."""
    d = Derivation(
        "The distance to a line in space",
        idea="The sighting $q$ is the hypotenuse of a right triangle. The leg along the line is "
        "the dot product $v^T q$, and Pythagoras' theorem gives the other leg, $d$.",
        diagram=_triangle_diagram(),
        colours={"q": "series1", "v": "series4", "t_0": "series3", "d": "orthogonal"},
        matrices={"q": "k", "v": "k"},
    )
    with d.unseen():
        d.assume("v^T v = 1")
    d.let("D(t) = norm(q - t v)^2", "This is the squared distance to the point $t v$ of the line.")
    d.step(
        "= norm(q)^2 - 2 t v^T q + t^2",
        "Multiply out the dot product of $q - t v$ with itself, and use $v^T v = 1$.",
    )
    d.step("= norm(q)^2 - (v^T q)^2 + (t - v^T q)^2", "Complete the square in $t$.")
    d.let(
        "t_0 = v^T q", "This choice of $t$ makes the last term zero, and gives the nearest point."
    )
    d.let("d = norm(q - t_0 v)", "The distance to the line is the distance to that point.")
    d.step("d^2 = norm(q)^2 - (v^T q)^2", "Its square is what is left of $D(t)$.")
    d.box()
    return d


def _cloud_diagram(name: str, direction: Place, alt: str) -> Sketch:
    """An egg-shaped cloud with its principal axes, and a unit vector from its centre."""
    axes, turn = np.diag([3.9, 2.1, 1.3]), np.linspace(0, 2 * np.pi, 49)
    circle, flat = np.c_[np.cos(turn), np.sin(turn)], _CAMERA @ axes
    s = Sketch((-3.7, 4.1), (-1.9, 2.5), f"A cloud is drawn with its three principal axes. {alt}")
    s.polygon(*circle @ np.linalg.cholesky(flat @ flat.T).T, tone="muted")
    s.path(*circle @ flat[:, :2].T, tone="muted", width=0.7)
    for k, (axis, tone) in enumerate(zip(axes, _SPREADS.values(), strict=True)):
        s.path(*_seen(-axis, axis), tone=tone, width=3)
        at = _seen(axis * (1.03, 1.55, 1.35)[k])[0]
        s.symbol(at, f"λ_{k + 1}", "above" if k else "right", tone)
    origin, tip = _seen([0, 0, 0], 2.6 * np.array(direction))
    s.arrow(origin, tip, "series4")
    s.symbol(tip, name, "left", "series4")
    s.points(origin)
    return s


def _on_principal_axes(d: Derivation, v: str, reason: str) -> None:
    """Define ``W``, the spread along the unit vector whose components are named after `v`."""
    with d.unseen():
        d.assume(f"{v}_1^2 + {v}_2^2 + {v}_3^2 = 1")
    d.let(f"W = lambda_1 {v}_1^2 + lambda_2 {v}_2^2 + lambda_3 {v}_3^2", reason)


def best_line() -> Derivation:
    """No line has a smaller sum ``F`` than the one along the longest principal axis."""
    d = Derivation(
        "The best line in space",
        idea="The spread along any direction $v$ is a weighted average of the three spreads, "
        "and an average cannot exceed the largest of them.",
        diagram=_cloud_diagram(
            "v", (-0.8, 0, 0.6), "A direction v leans away from the longest, of spread lambda 1."
        ),
        colours=_SPREADS | dict.fromkeys(["v", "v_1", "v_2", "v_3"], "series4"),
    )
    _on_principal_axes(
        d,
        "v",
        "This is the spread along $v$, whose components on the axes are $v_1$, $v_2$ and $v_3$. "
        "Squaring $v^T q_i$ also makes cross terms, but on these axes they add up to zero.",
    )
    d.step(
        "= lambda_1 - (lambda_1 - lambda_2) v_2^2 - (lambda_1 - lambda_3) v_3^2",
        "Since $v$ has length 1, we can replace $v_1^2$ by $1 - v_2^2 - v_3^2$.",
    )
    with d.unseen():
        d.assume("lambda_1 >= lambda_2")
        d.assume("lambda_1 >= lambda_3")
        d.step("lambda_1 - W = (lambda_1 - lambda_2) v_2^2 + (lambda_1 - lambda_3) v_3^2 >= 0")
    d.step("<= lambda_1", "Neither bracket is negative, because $lambda_1$ is the largest.")
    d.let(
        "F = lambda_1 + lambda_2 + lambda_3 - W",
        "The sum of squared distances is the total spread minus the spread along the line.",
    )
    d.step(
        ">= lambda_2 + lambda_3",
        "The two sides are equal when $v_2 = v_3 = 0$, with the line along the first axis.",
    )
    d.box()
    return d


def _foot_diagram() -> Sketch:
    u, q, g = np.array([[0, 0, 1], [1.2, 1, 2.5], [2.6, 1.3, 0]])
    f = q - (u @ q) * u
    away = (g - f) / np.linalg.norm(g - f)
    s = Sketch(
        (-2.6, 4.3),
        (-1.9, 2.8),
        "A plane passes through the origin, with the unit normal u. The sighting q is a height d "
        "above its foot f. With any other point g of the plane, these make a right triangle.",
    )
    s.polygon(*_seen((-1.5, -2, 0), (3.4, -2, 0), (3.4, 2.4, 0), (-1.5, 2.4, 0)), tone="muted")
    s.path(*_seen(f + 0.3 * u, f + 0.3 * (u + away), f + 0.3 * away), tone="muted", width=1.2)
    origin, tip, point, foot, other = _seen(0 * u, u, q, f, g)
    on_normal, on_height = _seen(0.45 * u, f + 0.45 * u)
    s.path(foot, other, point, tone="muted", width=1.5, dash=True)
    s.path(foot, point, tone="orthogonal", width=3)
    s.arrow(origin, tip, "series4")
    s.arrow(origin, point, "series1")
    s.points(origin, foot, other)
    s.symbol(on_normal, "u", "left", "series4")
    s.symbol(point, "q", "above", "series1")
    s.symbol(on_height, "d", "left", "orthogonal")
    s.symbol(foot, "f", "below")
    s.symbol(other, "g", "right")
    s.words(origin, "centroid", "below")
    return s


def distance_to_plane() -> Derivation:
    """The signed distance ``d`` from the point ``q`` to the plane with unit normal ``u``."""
    d = Derivation(
        "The distance to a plane",
        idea="Going back along the normal by $d = u^T q$ takes the sighting $q$ to the plane. "
        "The way to any other point $g$ of the plane is a hypotenuse, and so it is longer.",
        diagram=_foot_diagram(),
        colours={"q": "series1", "u": "series4", "d": "orthogonal"},
        matrices={"q": "k", "u": "k", "g": "k"},
    )
    with d.unseen():
        d.assume("u^T u = 1")
        d.assume("u^T g = 0")
    d.let("d = u^T q", "This is how far $q$ lies along the normal. It is negative below the plane.")
    d.let("f = q - d u", "Step back that far, and call the place $f$, for foot.")
    d.step(
        "u^T f = u^T q - d = 0",
        "Use $u^T u = 1$. The foot has no component along the normal, so it lies in the plane.",
    )
    d.step("norm(q - g)^2 = norm(d u + (f - g))^2", "Go from $g$ to $q$ by way of the foot.")
    d.step(
        "= d^2 + norm(f - g)^2",
        "Multiply out. The cross term is zero, because $f - g$ lies in the plane, "
        "at right angles to $u$.",
    )
    d.step(">= d^2", "The two sides are equal only when $g$ is the foot itself.")
    d.box()
    return d


def best_plane() -> Derivation:
    """No plane has a smaller sum ``W`` than the one whose normal is the shortest principal axis."""
    d = Derivation(
        "The best plane",
        idea="The spread $W$ along the normal $u$ is a weighted average of the three spreads, "
        "and an average cannot fall below the smallest of them.",
        diagram=_cloud_diagram(
            "u", (-0.28, 0, 0.96), "A normal u leans away from the shortest, of spread lambda 3."
        ),
        colours=_SPREADS | dict.fromkeys(["u", "u_1", "u_2", "u_3"], "series4"),
    )
    _on_principal_axes(d, "u", "Write the spread along $u$ in terms of its three components.")
    d.step(
        "= lambda_3 + (lambda_1 - lambda_3) u_1^2 + (lambda_2 - lambda_3) u_2^2",
        "This time, replace $u_3^2$ by $1 - u_1^2 - u_2^2$.",
    )
    with d.unseen():
        d.assume("lambda_1 >= lambda_3")
        d.assume("lambda_2 >= lambda_3")
        d.step("W - lambda_3 = (lambda_1 - lambda_3) u_1^2 + (lambda_2 - lambda_3) u_2^2 >= 0")
    d.step(
        ">= lambda_3",
        "Neither bracket is negative. The two sides are equal when $u_1 = u_2 = 0$, "
        "with the normal along the third axis.",
    )
    d.box()
    return d
