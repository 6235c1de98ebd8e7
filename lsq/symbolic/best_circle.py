"""Fitting a circle: two residuals, Taubin's repair, the line as a limit, and random draws."""

import numpy as np

from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation


def _spoke_diagram() -> Sketch:
    out = np.array([0.8, 0.6])
    centre, foot, point = 0 * out, 2 * out, 3.3 * out
    corner = (point[0], 0)
    s = Sketch(
        (-2.2, 4.3),
        (-2.1, 2.6),
        "A point lies outside a circle. Its distance D i from the centre is the radius R and then "
        "d i more. It is the long side of a right triangle, whose other sides are x i minus x 0 "
        "and y i minus y 0.",
    )
    s.circle(centre, 2, "muted")
    s.path(centre, corner, point, tone="muted", width=1)
    s.symbol((1.2, 0), "x_i − x_0", "below", "muted")
    s.symbol((point[0], 0.9), "y_i − y_0", "right", "muted")
    s.path(centre, foot, tone="series3", width=3.5)
    s.symbol(0.9 * out, "R", "above", "series3")
    s.path(foot, point, tone="orthogonal", width=3.5)
    s.symbol(2.5 * out + [0, 0.1], "d_i", "above", "orthogonal")
    s.points(centre, point)
    s.symbol(centre, "(x_0, y_0)", "left")
    s.symbol(point, "(x_i, y_i)", "right")
    return s


def geometric() -> Derivation:
    """The derivatives of a point's distance from a circle, which are a row of the Jacobian."""
    d = Derivation(
        "How a distance changes with the circle",
        idea="The shortest way to a circle runs along a radius. So $d_i$ shrinks when $R$ grows, "
        "or when the centre moves towards the point, and a move at right angles hardly changes it.",
        diagram=_spoke_diagram(),
        colours={"d_i": "orthogonal", "R": "series3"},
    )
    with d.unseen():
        d.assume("(x_i - x_0)^2 + (y_i - y_0)^2 > 0")
    d.let(
        "D_i = sqrt((x_i - x_0)^2 + (y_i - y_0)^2)",
        "Pythagoras' theorem gives the distance from the centre.",
    )
    d.let("d_i = D_i - R", "Subtract the radius.")
    d.step(
        "partial(d_i, x_0) = -(x_i - x_0)/D_i",
        "By the chain rule, the root gives $1/(2 D_i)$, and the square gives $-2 (x_i - x_0)$.",
    )
    d.box()
    d.step("partial(d_i, y_0) = -(y_i - y_0)/D_i", "Do the same for $y_0$.")
    d.box()
    d.step("partial(d_i, R) = -1", "There is no $R$ in $D_i$.")
    d.box()
    return d


def algebraic() -> Derivation:
    """Kåsa's residual ``g_i`` is linear in ``x_0``, ``y_0`` and a new unknown ``c``."""
    d = Derivation(
        "The algebraic fit is a regression",
        idea="When we multiply out, the squares of the unknowns are the same for every point. We "
        "gather them into one new unknown, $c$, and call the squares of the data $z_i$.",
    )
    d.let("g_i = (x_i - x_0)^2 + (y_i - y_0)^2 - R^2", "This is the algebraic residual.")
    d.let("z_i = x_i^2 + y_i^2", "Multiplying out gives these squares of the data.")
    d.let(
        "c = R^2 - x_0^2 - y_0^2", "It also gives these squares of the unknowns, with a minus sign."
    )
    d.step("g_i = z_i - (2 x_0 x_i + 2 y_0 y_i + c)", "Only the two cross terms are left.")
    d.box()
    d.step("R^2 = c + x_0^2 + y_0^2", "Once $x_0$, $y_0$ and $c$ are known, this gives the radius.")
    return d


def taubin() -> Derivation:
    """Taubin's criterion ``T`` is a sum of squared perpendicular distances from a plane."""
    d = Derivation(
        "Taubin's fit is an orthogonal plane",
        idea="Rescale the lifted heights, and call them $Z_i$. Then Taubin's divisor becomes "
        "$1 + a^2 + b^2$, which turns the squared vertical residuals from a plane of slopes $a$ "
        "and $b$ into squared perpendicular distances.",
    )
    with d.unseen():
        d.assume("xbar = 0")
        d.assume("ybar = 0")
        d.assume("m > 0")
        d.assume("m^2 = sum(x_i^2 + y_i^2)/n")
        d.let("z_i = x_i^2 + y_i^2")
        d.let("a = x_0/m")
        d.let("b = y_0/m")
    d.let(
        "g_i = z_i - 2 x_0 x_i - 2 y_0 y_i - m^2",
        "The best $c$ makes the residuals add up to zero, so it is the mean of the $z_i$.",
    )
    d.let("Z_i = (z_i - m^2)/(2 m)", "Centre the heights, and rescale them.")
    d.step("g_i = 2 m (Z_i - a x_i - b y_i)", "Write $a$ for $x_0/m$, and $b$ for $y_0/m$.")
    d.let("M = sum((x_i - x_0)^2 + (y_i - y_0)^2)/n", "This is the mean of the $D_i^2$.")
    d.step(
        "= m^2 + x_0^2 + y_0^2",
        "Multiply out. The cross terms vanish, since the points are centred.",
    )
    d.step("= m^2 (1 + a^2 + b^2)", "Take out the factor $m^2$.")
    with d.unseen():
        d.step("M = m^2 (1 + a^2 + b^2) > 0")
    d.step(
        "g_i^2/(4 M) = (Z_i - a x_i - b y_i)^2/(1 + a^2 + b^2)",
        "Square $g_i$, and divide. The factors $4 m^2$ cancel.",
    )
    d.box()
    return d


def _flat_diagram() -> Sketch:
    radius, point = 6.0, (2.8, 1.3)
    centre = np.array([0, -radius])
    foot = centre + radius * (point - centre) / np.hypot(*(point - centre))
    s = Sketch(
        (-3.4, 4.4),
        (-1.9, 2),
        "Three ever larger circles touch a level line at the origin. A point is t along the line "
        "and h above it. Its distance d from a circle is a little longer than h.",
    )
    across = np.linspace(-3.3, 4.3, 25)
    for size, width in [(radius, 2), (14, 1), (45, 1)]:
        heights = np.sqrt(size**2 - across**2) - size
        s.path(*zip(across, heights, strict=True), tone="muted", width=width)
    s.path((-3.3, 0), (4.3, 0), width=1.5)
    s.path((0, 0), (point[0], 0), tone="series3", width=3.5)
    s.symbol((1.3, 0), "t", "above", "series3")
    s.path((point[0], 0), point, tone="series1", width=3.5)
    s.symbol((point[0], 0.6), "h", "right", "series1")
    s.path(foot, point, tone="orthogonal", width=3.5)
    s.symbol((2.5, 0.75), "d", "left", "orthogonal")
    s.arrow((0, 0), (0, -1.2), "muted")
    s.words((0, -1.15), "to the centre", "below", "muted")
    s.points((0, 0), point)
    return s


def line_as_limit() -> Derivation:
    """As the curvature goes to zero, the distance from a circle becomes that from its tangent."""
    d = Derivation(
        "A line is the limit of a circle",
        idea="Hold one place on the circle still, and let the centre move away. A point that is "
        "$t$ along the tangent there, and $h$ above it, ends at the distance $h$.",
        diagram=_flat_diagram(),
        colours={"d": "orthogonal", "t": "series3", "h": "series1"},
    )
    with d.unseen():
        d.assume("k > 0")
    d.let(
        "Q = sqrt((k t)^2 + (1 + k h)^2)",
        "The centre is $1/k$ below the tangent, so $Q$ is the point's distance from it, times $k$.",
    )
    d.let("d = (Q - 1)/k", "Subtract the radius. At $k = 0$ this would be zero over zero.")
    d.step("= (Q^2 - 1)/(k (Q + 1))", "Multiply above and below by $Q + 1$.")
    d.step("= (2 h + k (t^2 + h^2))/(Q + 1)", "Multiply out $Q^2$, and cancel $k$.")
    d.step("limit(d, k, 0) = h", "As $k$ goes to zero, $Q$ goes to 1.")
    d.box()
    return d


def enough_draws() -> Derivation:
    """The number of random triples ``N`` that leaves a chance ``P`` of drawing no clean one."""
    d = Derivation(
        "How many draws are enough",
        idea="The search fails only if every one of the $N$ draws holds an outlier. The draws are "
        "independent, so their chances multiply.",
    )
    with d.unseen():
        d.assume("1 - q^3 > 0")
        d.assume("log(1 - q^3) < 0")
    d.let(
        "f = 1 - q^3",
        "All three are inliers with the chance $q^3$, so a draw fails with the chance $f$.",
    )
    d.let("P = f^N", "This is the chance that all $N$ draws fail.")
    d.step("log(P) = N log(f)", "Take logarithms, to bring down the power.")
    d.step("N = log(P)/log(1 - q^3)", "Divide. Both logarithms are negative.")
    d.box()
    return d
