"""Pictures of the orthogonal line's geometry."""

from typing import Any

import numpy as np

from lsq._sketch.picture import Picture
from lsq._sketch.sketch import Sketch

ORIGIN = (0, 0)


def frame(angle: float) -> tuple[Any, Any]:
    """Return the unit steps along and across a line at this angle."""
    c, s = np.cos(angle), np.sin(angle)
    return np.array([c, s]), np.array([-s, c])


def directions() -> Picture:
    """A line's angle, its two unit steps, and the route that they give to a point."""
    along, across = frame(np.radians(28))
    foot = 2.6 * along
    point = foot + 1.3 * across
    s = Sketch(
        (-1.35, 2.95),
        (-0.35, 2.75),
        "A line leaves the origin at the angle theta. One arrow points along it and another at "
        "right angles to it. A point is reached by going t i along the line and d i across.",
    )
    s.path((-1.3, 0), (2.9, 0), tone="muted", width=1)
    s.words((2.7, 0), "x-axis", "below", "muted")
    s.path(-0.6 * along, 3.3 * along, width=1)
    s.path(0.09 * across, foot + 0.09 * across, tone="series3", width=4)
    s.symbol(1.7 * along + 0.17 * across, "t_i", "above", "series3")
    s.path(foot, point, tone="orthogonal", width=4)
    s.symbol(foot + 0.7 * across, "d_i", "right", "orthogonal")
    s.angle(foot, 2 * foot, point, "muted")
    s.angle(ORIGIN, (1, 0), along, "series1")
    s.symbol((0.58, 0.14), "θ", "on", "series1")
    s.arrow(ORIGIN, along)
    s.symbol((0.88, 0.3), "(cos θ, sin θ)", "right")
    s.arrow(ORIGIN, across)
    s.symbol(across, "(−sin θ, cos θ)")
    s.points(point)
    s.symbol(point, "(x_i, y_i)", "left")
    return s.captioned("Two arrows of length 1, and the route to a point: along, then across.")


def two_legs() -> Sketch:
    """The horizontal and vertical parts of the route along a line and across it."""
    along, across = frame(np.radians(32))
    foot = 4 * along
    point = foot + 2.3 * across
    corner = (foot[0], point[1])
    s = Sketch(
        (-0.3, 4.9),
        (-0.55, 4.65),
        "The leg along the line goes right by t i cos theta and up by t i sin theta. The leg "
        "across it goes back left by d i sin theta and up by d i cos theta.",
    )
    s.path(ORIGIN, (foot[0], 0), foot, tone="series3", width=1.2, dash=True)
    s.path(foot, corner, point, tone="orthogonal", width=1.2, dash=True)
    s.path(ORIGIN, foot, tone="series3", width=4)
    s.path(foot, point, tone="orthogonal", width=4)
    s.angle(foot, ORIGIN, point, "muted")
    s.angle(ORIGIN, (1, 0), foot, "series1")
    s.angle(foot, corner, point, "series1")
    s.symbol((0.72, 0.19), "θ", "on", "series1")
    s.symbol(foot + np.array([-0.19, 0.72]), "θ", "on", "series1")
    s.symbol(foot / 2 + 0.1 * across, "t_i", "above", "series3")
    s.symbol(foot + 1.1 * across - 0.1 * along, "d_i", "left", "orthogonal")
    s.symbol((foot[0] / 2, 0), "t_i cos θ", "below", "series3")
    s.symbol((foot[0], foot[1] / 2), "t_i sin θ", "right", "series3")
    s.symbol((foot[0], (foot[1] + point[1]) / 2), "d_i cos θ", "right", "orthogonal")
    s.symbol(((foot[0] + point[0]) / 2 + 0.1, point[1]), "d_i sin θ", "above", "orthogonal")
    s.points(ORIGIN, point)
    s.symbol(point, "(x_i, y_i)", "left")
    return s


def ruler() -> Sketch:
    """Points and a line, read against a ruler that lies at right angles to the line."""
    along, across = frame(np.radians(20))
    t, z, p = np.array([3.9, 2.1, 1.2, 5.4]), np.array([1.6, 3.9, 2.2, 3.3]), 0.9
    points, centroid = np.outer(t, along) + np.outer(z, across), t.mean() * along
    centroid += z.mean() * across
    s = Sketch(
        (-2.1, 5),
        (-0.5, 5.2),
        "A ruler runs from the origin at right angles to the line. The line crosses it at z 0. "
        "Each point is carried to the ruler parallel to the line, and lands at z i. "
        "The centroid lands at their mean.",
    )
    s.arrow(ORIGIN, 4.8 * across, "muted")
    s.symbol(ORIGIN, "0", "left", "muted")
    for point, mark in zip(points, z, strict=True):
        s.path(point, mark * across, tone="muted", width=1, dash=True)
    s.path(p * across, p * across + 5.6 * along, tone="series4")
    s.angle(p * across, ORIGIN, p * across + along, "muted")
    s.symbol(p * across, "z_0", "left", "series4")
    s.path(points[1], t[1] * along + p * across, tone="orthogonal", width=3.5)
    s.symbol(t[1] * along + 2.05 * across, "d_i", "right", "orthogonal")
    s.path(centroid, z.mean() * across, tone="series1", width=1.5)
    s.points(centroid, z.mean() * across, tone="series1")
    s.words(centroid, "centroid", "right", "series1")
    s.symbol(z.mean() * across, "z̄", "left", "series1")
    s.points(*np.outer(z, across), tone="series3", size=7)
    s.symbol(z[1] * across, "z_i", "left", "series3")
    s.points(*points)
    return s


def polar() -> Picture:
    """The point ``(K, S_xy)``, with its distance from the origin and its direction."""
    K, S_xy = 4, 2.6
    s = Sketch(
        (-0.5, 5.2),
        (-0.55, 3.2),
        "A right triangle with base K, height S x y and hypotenuse R. "
        "The angle between the base and the hypotenuse is 2 phi.",
    )
    s.path(ORIGIN, (K, 0), (K, S_xy))
    s.angle((K, 0), ORIGIN, (K, S_xy), "muted")
    s.path(ORIGIN, (K, S_xy), tone="series4", width=3.5)
    s.angle(ORIGIN, (K, 0), (K, S_xy), "orthogonal")
    s.symbol((0.92, 0.24), "2ϕ", "on", "orthogonal")
    s.symbol((K / 2, 0), "K", "below")
    s.symbol((K, S_xy / 2), "S_xy", "right")
    s.symbol((K / 2 - 0.1, S_xy / 2), "R", "above", "series4")
    s.points((K, S_xy))
    s.symbol((K, S_xy + 0.12), "(K, S_xy)")
    return s.captioned("This triangle is made from the sums. It is not a picture of the cloud.")


def wave() -> Sketch:
    """The sum of squared distances against the line's angle."""
    M, R, phi = 3, 1.8, 45
    theta = np.linspace(0, 180, 61)
    s = Sketch(
        (0, 185),
        (0, 5.6),
        "F against the angle theta is a wave that swings by R either side of M. "
        "Its trough is at the angle phi, and its crest is 90 degrees later.",
        height=210,
        margins=(30, 8, 22, 28),
    )
    s.path((0, 5.5), ORIGIN, (183, 0), tone="muted", width=1)
    s.symbol((0, 5.2), "F", "left")
    s.symbol((183, 0), "θ", "right")
    s.path((0, M), (180, M), tone="series3", dash=True)
    s.symbol((0, M), "M", "left", "series3")
    s.path(*zip(theta, M - R * np.cos(2 * np.radians(theta - phi)), strict=True))
    for angle, F in (phi, M - R), (phi + 90, M + R):
        s.path((angle, 0), (angle, F), tone="muted", width=1, dash=True)
        s.path((angle, M), (angle, F), tone="series4", width=3.5)
        s.symbol((angle, (M + F) / 2), "R", "right", "series4")
    s.points((phi, M - R), tone="orthogonal")
    s.symbol((phi, 0), "ϕ", "below", "orthogonal")
    s.symbol((phi + 90, 0), "ϕ + 90°", "below", "muted")
    return s


def two_axes() -> Sketch:
    """The best and worst lines, along the axes of the covariance ellipse."""
    along, across = frame(np.radians(30))
    turn = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    s = Sketch(
        (-3.4, 3.4),
        (-2.2, 2.2),
        "The best line, with slope a 1, runs along the long axis of a tilted ellipse. "
        "The worst, with slope a 2, runs along its short axis, at right angles to the first.",
    )
    outline = np.outer(2.3 * np.cos(turn), along) + np.outer(np.sin(turn), across)
    s.polygon(*outline, tone="muted")
    s.line(ORIGIN, along, "orthogonal")
    s.line(ORIGIN, across, "series1")
    s.angle(ORIGIN, along, across)
    s.symbol(3.05 * along - 0.1 * across, "a_1", "below", "orthogonal")
    s.symbol(1.9 * across - 0.1 * along, "a_2", "left", "series1")
    return s


def stretch() -> Sketch:
    """An arrow whose two entries grow by the same factor does not turn."""
    v, _ = frame(np.radians(35))
    longer = 2.5 * v
    s = Sketch(
        (-0.1, 3.05),
        (-0.3, 1.7),
        "The arrow v goes v 1 across and v 2 up. The arrow S v goes M plus R times as far "
        "across and M plus R times as far up, so it points the same way.",
    )
    s.path(ORIGIN, (longer[0], 0), longer, tone="muted", width=1, dash=True)
    s.arrow(ORIGIN, longer, "muted")
    s.symbol(longer, "Sv", "above", "muted")
    s.symbol((longer[0], longer[1] / 2), "(M + R) v_2", "right", "muted")
    s.path(ORIGIN, (v[0], 0), tone="series1", width=3.5)
    s.symbol((v[0] / 2, 0), "v_1", "below", "series1")
    s.path((v[0], 0), v, tone="series4", width=3.5)
    s.symbol((v[0], v[1] / 2), "v_2", "right", "series4")
    s.arrow(ORIGIN, v, "orthogonal")
    s.symbol(v * 0.75, "v", "above", "orthogonal")
    return s


def three_clouds() -> Sketch:
    """A tilted cloud, the same cloud turned, and that one squeezed until it is round."""
    turn = np.arange(10) * np.pi / 5 + 0.2
    U = 0.62 * np.column_stack([np.cos(turn), np.sin(turn)])
    W = U * [1.9, 0.7]
    Q = W @ np.array(frame(np.radians(50)))
    s = Sketch(
        (-1.1, 7.5),
        (-1.75, 1.9),
        "Three clouds. Q is long and tilted. Turning it gives W, which is long and level. "
        "Squeezing that gives U, which is round.",
    )
    for name, cloud, x, tone in (
        ("Q", Q, 0, "series1"),
        ("W", W, 3.4, "series3"),
        ("U", U, 6.6, "series4"),
    ):
        s.polygon(*(cloud + np.array([x, 0])), tone=tone)
        s.points(*(cloud + np.array([x, 0])), tone=tone, size=5)
        s.symbol((x, -1), name, "below", tone)
    for x, action in (1.7, "turn"), (5.2, "squeeze"):
        s.arrow((x - 0.6, 1.1), (x + 0.6, 1.1), "muted")
        s.words((x, 1.1), action, "above", "muted")
    return s
