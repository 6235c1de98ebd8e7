"""Comparing two methods of measurement, and dating a rock by an isochron."""

import numpy as np

from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation

_TURN = np.linspace(0, 2 * np.pi, 48, endpoint=False)


def against_the_mean() -> Derivation:
    """Differences ``g`` trend against either reading, but not against ``m`` for equal errors."""
    d = Derivation(
        "Why the difference is plotted against the mean",
        idea="The error in $x$ is part of both $x$ and the difference, so it links them. The mean "
        "holds both errors, and their two links have opposite signs.",
    )
    with d.unseen():
        d.let("x_i = t_i + eta_i")
        d.let("y_i = t_i + epsilon_i")
        d.let("g_i = y_i - x_i")
        d.let("m_i = (x_i + y_i)/2")
    d.step("g_i = epsilon_i - eta_i", "Neither instrument has a bias, so the true value cancels.")
    d.assume(
        "S_teta = S_tepsilon = S_etaepsilon = 0",
        "The errors are independent of the true values and of each other.",
    )
    d.step(
        "S_gx = -S_etaeta",
        "Multiply $epsilon_i - eta_i$ by $t_i + eta_i$, each measured from its mean, and add over "
        "the samples. Three of the four sums are zero.",
    )
    d.box()
    d.step("S_gy = S_epsilonepsilon", "Do the same with $t_i + epsilon_i$.")
    d.step(
        "S_gm = (S_epsilonepsilon - S_etaeta)/2",
        "The mean is halfway between the readings, so average these.",
    )
    d.box()
    return d


def age() -> Derivation:
    """Samples of one rock lie on a line whose slope ``a`` gives the age ``T``."""
    d = Derivation(
        "A slope gives an age",
        idea="In every sample, the daughter that has been made is the same multiple of the parent "
        "that is left. That multiple is the slope.",
    )
    with d.unseen():
        d.assume("N > 0")
        d.assume("k > 0")
        d.let("x = P/N")
        d.let("y = D/N")
    d.let("P_0 = P exp(k T)", "Run the decay backwards, to find the parent at the start.")
    d.assume("D = b N + P_0 - P", "The daughter began at $b N$, and gained what the parent lost.")
    d.let("a = exp(k T) - 1", "This is the same for all the samples.")
    d.step("y = a x + b", "Divide $D$ by $N$, and collect the terms in $P$.")
    d.box()
    with d.unseen():
        d.step("1 + a = exp(k T) > 0")
    d.step("T = log(1 + a)/k", "Add 1 to the slope, and take the natural logarithm.")
    d.box()
    return d


def _ray_diagram() -> Sketch:
    f, q, c = np.random.default_rng(2).normal(size=(3, 60)) * [[0.035], [0.035], [0.09]]
    s = Sketch(
        (-0.3, 5.6),
        (-0.55, 4.0),
        "Repeated measurements of one sample form a long cloud, which points at the origin. An "
        "error c i in the denominator moves a point along the cloud, f i across and q i upwards.",
    )
    s.arrow((0, 0), (5.4, 0), "muted")
    s.arrow((0, 0), (0, 3.9), "muted")
    s.symbol((5.2, 0), "x", "below")
    s.symbol((0, 3.6), "y", "right")
    s.path((0, 0), (5.4, 3.78), tone="muted", width=1, dash=True)
    s.points(*zip(4 * (1 + f - c), 2.8 * (1 + q - c), strict=True), tone="muted", size=4)
    for end, label, name, tone in (
        ((2.4, 1.68), (2.3, 2.05), "c_i", "series4"),
        ((5.0, 2.8), (5.0, 2.45), "f_i", "series3"),
        ((4, 3.7), (3.7, 3.65), "q_i", "series2"),
    ):
        s.arrow((4, 2.8), end, tone)
        s.symbol(label, name, "on", tone)
    s.words((3.7, 0.9), "one sample, measured", "on")
    s.words((3.7, 0.55), "60 times (simulated)", "on")
    return s


def shared_denominator() -> Derivation:
    """An error ``c`` in a denominator gives the errors of two ratios the correlation ``rho``."""
    d = Derivation(
        "A shared denominator correlates the errors",
        idea="One error, $c_i$, is in both ratios. The larger its share of their variances, the "
        "closer their correlation is to 1.",
        diagram=_ray_diagram(),
        colours={"c_i": "series4", "S_cc": "series4", "f_i": "series3", "q_i": "series2"},
    )
    d.let(
        "eta_i = f_i - c_i", "In a ratio, small percentage errors subtract. This is the one in $x$."
    )
    d.let("epsilon_i = q_i - c_i", "This is the percentage error in $y$.")
    d.assume("S_fq = S_fc = S_qc = 0", "The three measurements have independent errors.")
    d.step(
        "S_etaepsilon = S_cc",
        "Multiply out and add. Only the product of $c_i$ with itself is left.",
    )
    d.assume("S_qq = S_ff", "For simplicity, let the two numerators be equally precise.")
    d.step("S_etaeta = S_epsilonepsilon = S_ff + S_cc", "The variances of independent errors add.")
    with d.unseen():
        d.assume("S_ff + S_cc > 0")
        d.step("S_etaeta = S_ff + S_cc > 0")
    d.let(
        "rho = S_etaepsilon/S_etaeta",
        "This is the correlation, since the two sums of squares are equal.",
    )
    d.step("= S_cc/(S_ff + S_cc)", "Put in the two sums.")
    d.box()
    return d


def _touching_diagram() -> Sketch:
    rho, a, e, scale = 0.75, 0.25, 1.0, 1.15
    shear = scale * np.array([[1, 0], [rho, np.sqrt(1 - rho**2)]])
    normal = np.array([a, -1]) @ shear
    foot, along = e * normal / (normal @ normal), np.array([normal[1], -normal[0]])
    left, right = np.array([(0, 0), (4.2, 0)])
    circle = np.hypot(*foot) * np.c_[np.cos(_TURN), np.sin(_TURN)]
    s = Sketch(
        (-1.9, 5.9),
        (-2.5, 1.9),
        "On the left, a tilted ellipse about a point touches a line that is e below the point. On "
        "the right, in the coordinates u 1 and u 2, the ellipse is a circle of radius z.",
    )
    for centre, turn in ((left, shear), (right, np.eye(2))):
        s.polygon(*(centre + circle @ turn.T), tone="york")
        s.path(*(centre + turn @ (foot + k * along) for k in (-1.4, 0.9)))
        s.path(centre, centre + turn @ foot, tone="york", width=2.5)
        s.points(centre)
    s.path((0, 0), (0, -e), tone="series3", width=3)
    s.symbol((0, -0.72), "e", "right", "series3")
    s.symbol(right + foot / 2, "z", "right", "york")
    s.angle(right + foot, right, right + foot - along)
    s.arrow((1.9, 0), (2.6, 0), "muted")
    s.symbol((0, -2.2), "x, y", "on")
    s.symbol((4.2, -2.2), "u_1, u_2", "on")
    return s


def touching_ellipse() -> Derivation:
    """A point's error ellipse touches a line when it has grown to ``z`` standard deviations."""
    d = Derivation(
        "The size of the touching ellipse",
        idea="In the coordinates $u_1$ and $u_2$ the ellipse is a circle, and the line is still a "
        "line. The radius $z$ is therefore a perpendicular distance.",
        diagram=_touching_diagram(),
        colours={"z": "york", "e": "series3"},
    )
    with d.unseen():
        d.assume("sigma_y > 0")
        d.assume("1 - rho^2 > 0")
    d.let("eta = sigma_x u_1", "The error in $x$ is $u_1$ standard deviations.")
    d.let(
        "epsilon = sigma_y (rho u_1 + sqrt(1 - rho^2) u_2)",
        "The error in $y$ has a part that goes with $u_1$, and a part of its own.",
    )
    d.let("A = rho sigma_y - a sigma_x", "This abbreviation will multiply $u_1$.")
    d.let("B = sigma_y sqrt(1 - rho^2)", "This one will multiply $u_2$.")
    with d.unseen():
        d.let("e = epsilon - a eta")
        d.step("B > 0")
        d.step("A^2 + B^2 > 0")
    d.step(
        "e = epsilon - a eta = A u_1 + B u_2",
        "If the true point is on the line, the two errors must account for the residual.",
    )
    d.step(
        "u_1^2 + u_2^2 = (e^2 + (B u_1 - A u_2)^2)/(A^2 + B^2)",
        "This is the squared length of $u$. To check it, multiply out the two squares on top.",
    )
    d.let(
        "z = e/sqrt(A^2 + B^2)",
        "The shortest $u$ makes the second square zero. This is its length, with the sign of $e$.",
    )
    d.step(
        "z^2 = e^2/(sigma_y^2 - 2 a rho sigma_x sigma_y + a^2 sigma_x^2)",
        "Multiply out $A^2 + B^2$. The terms in $rho^2$ cancel.",
    )
    d.box()
    return d
