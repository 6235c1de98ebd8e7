"""Pictures of changes of coordinates, and of what they do to distances and slopes."""

import numpy as np

from lsq._sketch.sketch import Sketch
from lsq.symbolic._diagrams.orthogonal import ORIGIN, frame


def turning() -> Sketch:
    """A point and a line, before and after both are turned about the origin."""
    theta, psi = np.radians([22, 52])
    s = Sketch(
        (-0.9, 4.9),
        (-0.3, 4.2),
        "A line at the angle theta and a point beside it are both turned through the angle psi. "
        "The point is as far from the line after the turn as it was before.",
    )
    s.path(ORIGIN, (4.8, 0), tone="muted", width=1)
    for angle, name, tone in (theta, "d_i", "orthogonal"), (theta + psi, "d′_i", "series3"):
        along, across = frame(angle)
        foot, point = 3.4 * along, 3.4 * along + 1.2 * across
        s.path(ORIGIN, 4.3 * along)
        s.path(foot, point, tone=tone, width=3.5)
        s.angle(foot, ORIGIN, point, "muted")
        s.symbol(foot + 0.6 * across + 0.35 * along, name, "on", tone)
        s.points(point)
    for start, turn, name, tone in (0, theta, "θ", "series1"), (theta, psi, "ψ", "series4"):
        s.path(*(1.2 * frame(start + k * turn / 12)[0] for k in range(13)), tone=tone)
        s.symbol(1.47 * frame(start + turn / 2)[0], name, "on", tone)
    return s


def oblique_step() -> Sketch:
    """A step along two axes that do not meet at a right angle."""
    second, _ = frame(np.radians(60))
    corner = 2.6 * frame(0)[0]
    point = corner + 3 * second
    s = Sketch(
        (-0.3, 5.4),
        (-0.55, 3.1),
        "Two axes meet at the angle omega. Going g along the first and h parallel to the second "
        "takes us g plus h cos omega to the right, and h sin omega up.",
    )
    s.arrow(ORIGIN, (5.3, 0), "muted")
    s.arrow(ORIGIN, 3.4 * second, "muted")
    s.path(ORIGIN, point, (point[0], 0), width=1.2, dash=True)
    s.angle((point[0], 0), ORIGIN, point, "muted")
    s.path(ORIGIN, corner, tone="series3", width=3.5)
    s.symbol(corner / 2, "g", "below", "series3")
    s.path(corner, point, tone="series4", width=3.5)
    s.symbol(corner + 1.3 * second, "h", "left", "series4")
    s.angle(corner, (5, 0), point, "series1")
    s.symbol(corner + np.array([0.65, 0.37]), "ω", "on", "series1")
    s.symbol(((corner[0] + point[0]) / 2, 0), "h cos ω", "below")
    s.symbol((point[0], point[1] / 2), "h sin ω", "right")
    s.points(point)
    return s


def mirror() -> Sketch:
    """A line and its mirror image in the diagonal."""
    run, rise = 3, 1.3
    s = Sketch(
        (-0.9, 4.9),
        (-0.5, 3.9),
        "A line of slope a is mirrored in the diagonal. Its run becomes the new line's rise, "
        "and its rise becomes the new line's run.",
    )
    s.path(ORIGIN, (3.8, 3.8), tone="muted", width=1, dash=True)
    s.symbol((3.5, 3.3), "y = x", "right", "muted")
    for x, y, tone in (run, rise, "orthogonal"), (rise, run, "series1"):
        s.path(ORIGIN, (1.27 * x, 1.27 * y), tone=tone, width=3)
    s.polygon(ORIGIN, (run, 0), (run, rise), tone="orthogonal")
    s.polygon(ORIGIN, (0, run), (rise, run), tone="series1")
    s.symbol((run / 2, 0), "1", "below", "muted")
    s.symbol((run, rise / 2), "a", "right", "orthogonal")
    s.symbol((0, run / 2), "1", "left", "muted")
    s.symbol((rise / 2, run), "a", "above", "orthogonal")
    s.symbol((1.6, 3.5), "slope a′", "right", "series1")
    s.symbol((3.6, 1.85), "slope a", "on", "orthogonal")
    return s


def scissors() -> Sketch:
    """The three lines through a rising cloud's centroid, with their slopes."""
    S_xx, S_xy, S_yy = 20, 11, 14
    a = np.tan(np.arctan2(2 * S_xy, S_xx - S_yy) / 2)
    s = Sketch(
        (-1.3, 5.2),
        (-1.2, 4.7),
        "Three lines cross at the centroid. The line y on x is the flattest, x on y is the "
        "steepest, and the orthogonal line lies between them.",
    )
    for slope, name, tone in (
        (S_xy / S_xx, "S_xy / S_xx", "ols"),
        (a, "a", "orthogonal"),
        (S_yy / S_xy, "S_yy / S_xy", "conjugate"),
    ):
        s.path((-0.9, -0.9 * slope), (3.4, 3.4 * slope), tone=tone, width=2.5)
        s.symbol((3.4, 3.4 * slope), name, "right", tone)
    s.words((2.4, 0.95), "y on x", "right", "ols")
    s.words((2.1, 2.9), "x on y", "left", "conjugate")
    s.points(ORIGIN)
    s.words((0.1, -0.3), "centroid", "right")
    return s


def stretching() -> Sketch:
    """A perpendicular that is no longer one after y has been stretched."""
    a, c, point = 0.5, 2.2, np.array([0.9, 1.75])
    s = Sketch(
        (-0.2, 6.4),
        (-0.6, 4.5),
        "A point is joined to a line by a perpendicular. After y is stretched by the factor c, "
        "that join is slanted, and a different one is the shortest.",
    )
    foot = np.array([1, a]) * (point @ [1, a]) / (1 + a**2)
    for left, k, name, tone in (0, 1, "F", "orthogonal"), (3.6, c, "G", "series1"):
        start, along = left * frame(0)[0], frame(np.arctan(k * a))[0]
        moved = point * [1, k]
        nearest = start + along * (moved @ along)
        s.path(start, (left + 2.7, 2.7 * k * a))
        s.path(start + moved, start + foot * [1, k], tone="muted", width=1.2, dash=True)
        s.path(start + moved, nearest, tone=tone, width=3.5)
        s.angle(nearest, start, start + moved, "muted")
        s.points(start + moved)
        s.symbol(start + moved, f"for {name}", "above", tone)
    s.words((1.3, 0), "before", "below", "muted")
    s.words((4.9, 0), "after stretching", "below", "muted")
    return s
