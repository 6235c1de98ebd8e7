"""Fitting when both variables have errors."""

import numpy as np

from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation

_MEASURED_X = "x_i = t_i + eta_i"
_MEASURED_Y = "y_i = beta_0 + beta_1 t_i + epsilon_i"
_UNRELATED = "S_teta = S_tepsilon = S_etaepsilon = 0"
_DIFFERENCE = "K = (delta S_xx - S_yy)/2"


def _smearing_diagram() -> Sketch:
    t = np.repeat([-1.5, -0.5, 0.5, 1.5], 2)
    x = t + np.tile([-1.2, 1.2], 4)
    s = Sketch(
        (-3.4, 3.6),
        (-2.3, 2.3),
        "True points lie on a line of slope beta 1. Errors eta i move them to the left and to the "
        "right. The line fitted to the moved points has a smaller slope, a.",
    )
    s.line((0, 0), (1, 1), "truth")
    s.line((0, 0), (1, np.polyfit(x, t, 1)[0]))
    for true, measured in zip(t, x, strict=True):
        s.path((true, true), (measured, true), tone="series4", width=1.5)
    s.points(*zip(t, t, strict=True), tone="truth", size=5)
    s.points(*zip(x, t, strict=True))
    s.symbol((0.85, 1.5), "η_i", "above", "series4")
    s.words((-1.95, -2.1), "slope", "right", "truth")
    s.symbol((-1.1, -2.1), "β_1", "right", "truth")
    s.words((3.25, 0.85), "slope", "left", "ols")
    s.symbol((3.25, 0.85), "a", "on", "ols")
    s.words((-1.7, 0.5), "measured", "above")
    s.path((-1.7, 0.6), (-1.7, -0.3), tone="muted", width=1)
    return s


def attenuation() -> Derivation:
    """Errors ``eta`` in x shrink the least squares slope ``a`` below the true slope ``beta_1``."""
    d = Derivation(
        "Errors in $x$ flatten the least squares line",
        idea="The fitted slope $a$ is a ratio of two sums. Errors of both signs cancel in the "
        "products that make $S_xy$, but they pile up in the squares that make $S_xx$.",
        diagram=_smearing_diagram(),
        colours={"a": "ols", "beta_1": "truth", "eta_i": "series4", "S_etaeta": "series4"},
    )
    d.let(_MEASURED_X, "We measure the true value with an error.")
    d.let(_MEASURED_Y, "The true line has the intercept $beta_0$, and $y$ has its own error.")
    d.step(
        "S_xx = S_tt + 2 S_teta + S_etaeta",
        "Subtract the mean from $t_i + eta_i$, multiply out the square, and add over the points.",
    )
    d.step(
        "S_xy = beta_1 (S_tt + S_teta) + S_tepsilon + S_etaepsilon",
        "Multiply out the product in the same way. The constant $beta_0$ cancels with its mean.",
    )
    d.assume(
        _UNRELATED,
        "The errors are independent of the true values and of each other. In a large sample, "
        "these three sums are then tiny beside the others.",
    )
    with d.unseen():
        d.assume("S_xx > 0")
        d.step("S_tt + S_etaeta = S_xx > 0")
    d.let("a = S_xy/S_xx", "Now fit the least squares line to what we measured.")
    d.step("= beta_1 * S_tt/(S_tt + S_etaeta)", "Put in what is left of the two sums.")
    d.box()
    return d


def _ellipse_diagram() -> Sketch:
    a, e, delta = 0.5, 3.0, 0.5
    across, radius = a * e / (delta + a**2), e / np.sqrt(delta + a**2)
    down, turn = e - a * across, np.linspace(0, 2 * np.pi, 60, endpoint=False)
    s = Sketch(
        (-3.8, 4.2),
        (-3.5, 2.6),
        "A point lies e i above a line, at the centre of an ellipse that just touches the line. "
        "To reach the place where they touch, it steps g i across, and then e i minus a g i down.",
    )
    s.polygon(*radius * np.c_[np.cos(turn), np.sqrt(delta) * np.sin(turn)], tone="deming")
    s.words((0.5, 1.5), "equal cost", "left", "deming")
    s.symbol((0.25, 1.5), "D_i", "right", "deming")
    s.path((-1, -e - a), (4.2, 4.2 * a - e))
    s.path((0, 0), (0, -e), tone="series4", width=3)
    s.symbol((0, -1.2), "e_i", "left", "series4")
    s.path((0, 0), (across, 0), tone="series3", width=3)
    s.symbol((across / 2, 0), "g_i", "above", "series3")
    s.arrow((across, 0), (across, -down))
    s.symbol((across, -0.9), "e_i − a g_i", "left")
    s.path((0, -e), (across, -e), (across, -down), tone="muted", width=1, dash=True)
    s.symbol((across, -2.6), "a g_i", "right")
    s.points((0, 0))
    return s


def criterion() -> Derivation:
    """A point's least weighted squared distance to a line is ``e_i^2/(delta + a^2)``."""
    d = Derivation(
        "The cheapest way to the line",
        idea="A step across costs something, but it shortens the vertical step that is left. "
        "At the best step, $g_i$, going any further would cost more than it saves.",
        diagram=_ellipse_diagram(),
        colours={"D_i": "deming", "e_i": "series4", "g": "series3", "g_i": "series3"},
    )
    with d.unseen():
        d.assume("delta > 0")
        d.let("e_i = y_i - a x_i - b")
    d.let(
        "D_i(g) = g^2 + (e_i - a g)^2/delta",
        "Over a step $g$ the line rises by $a g$, so $e_i - a g$ of the residual is left.",
    )
    d.step("diff(D_i(g), g) = 2 g - 2 a (e_i - a g)/delta", "Differentiate, by the chain rule.")
    d.step("= 2/delta ((delta + a^2) g - a e_i)", "Collect the terms in $g$.")
    d.let(
        "g_i = a e_i/(delta + a^2)",
        "This step makes the derivative zero. The cost is a parabola, and this is its bottom.",
    )
    with d.unseen():
        d.step("D_i(g) - D_i(g_i) = (delta + a^2) (g - g_i)^2/delta >= 0")
    d.step("e_i - a g_i = delta e_i/(delta + a^2)", "Find the vertical step that goes with it.")
    d.step(
        "D_i(g_i) = (a^2 e_i^2 + delta e_i^2)/(delta + a^2)^2",
        "Square both steps, divide the second square by $delta$, and add.",
    )
    d.step("= e_i^2/(delta + a^2)", "Cancel one factor of $delta + a^2$.")
    d.box()
    return d


def slope() -> Derivation:
    """The Deming slope ``a_1``, for the variance ratio ``delta``."""
    d = Derivation(
        "The Deming slope",
        idea="As the line turns about the centroid, its total cost $D$ has a zero derivative at "
        "the best slope, $a_1$, and at the worst, $a_2$. These are the two roots of one quadratic.",
    )
    with d.unseen():
        d.assume("delta > 0")
        d.assume("S_xy != 0")
        d.let("e_i = y_i - ybar - a (x_i - xbar)")
        d.let(_DIFFERENCE)
        d.let("R = sqrt(K^2 + delta S_xy^2)")
    d.let("D = sum(e_i^2)/(delta + a^2)", "Add up the least costs of all the points.")
    d.step(
        "= (S_yy - 2 a S_xy + a^2 S_xx)/(delta + a^2)",
        "Multiply out the squared residuals of a line through the centroid.",
    )
    d.step(
        "diff(D, a) = 2 (S_xy a^2 + 2 K a - delta S_xy)/(delta + a^2)^2",
        "Use the quotient rule. The terms in $a^3$ cancel, and $delta S_xx - S_yy$ is $2 K$.",
    )
    d.set("S_xy a^2 + 2 K a - delta S_xy = 0", "The derivative is zero where its numerator is.")
    d.roots(
        "a",
        {
            "a_2 = (-R - K)/S_xy": "Use the quadratic formula, whose square root is $2 R$. "
            "This root slopes against the cloud, so it is the worst line.",
            "a_1 = (R - K)/S_xy": "Since $R > K$, this root has the sign of $S_xy$. "
            "It slopes with the cloud, and is the best line.",
        },
    )
    d.box()
    return d


def limits() -> Derivation:
    """The Deming slope ``a`` runs from y on x to x on y as ``delta`` falls."""
    d = Derivation(
        "From one regression line to the other",
        idea="When $delta$ is tiny, vertical steps cost so much that every point goes across to "
        "the line, as in $x$ on $y$. When it is huge, they all go up or down, as in $y$ on $x$.",
    )
    with d.unseen():
        d.recall(slope(), "a_1")
        d.let("a = a_1")
        d.assume("S_xx > 0")
        d.assume("S_yy > 0")
    d.step("a = (R - K)/S_xy", "Start from the Deming slope.")
    d.step("limit(K, delta, 0) = -S_yy/2", "First let $delta$ shrink, and $delta S_xx$ with it.")
    d.step("limit(R, delta, 0) = S_yy/2", "Only $K^2$ is left under the root, and $R$ is positive.")
    d.step("limit(a, delta, 0) = S_yy/S_xy", "Subtract, and we have the slope of $x$ on $y$.")
    d.box()
    d.step(
        "a (R + K) = delta S_xy",
        "When $delta$ grows, $R$ and $K$ both grow with it, and their difference is hard to see. "
        "Multiply by $R + K$, and use $R^2 - K^2 = delta S_xy^2$.",
    )
    d.step(
        "limit((R + K)/delta, delta, oo) = S_xx",
        "Under the root, $K^2$ outgrows the other term. So $R$ and $K$ both grow "
        "like half of $delta S_xx$.",
    )
    d.step(
        "limit(a, delta, oo) = S_xy/S_xx",
        "Divide $delta S_xy$ by $R + K$, and we have the slope of $y$ on $x$.",
    )
    d.box()
    return d


def right_ratio() -> Derivation:
    """The true slope ``beta_1`` solves Deming's quadratic ``Q`` only for the true ratio."""
    d = Derivation(
        "When Deming's line has the true slope",
        idea="Without errors, the true slope would solve the quadratic. The errors reach it only "
        "through $delta S_xx - S_yy$, where the right $delta$ makes them cancel.",
    )
    with d.unseen():
        d.let(_MEASURED_X)
        d.let(_MEASURED_Y)
        d.assume(_UNRELATED)
        d.let(_DIFFERENCE)
    d.step(
        "S_xy = beta_1 S_tt", "As before, independent errors add nothing to the sum of products."
    )
    d.step("S_xx = S_tt + S_etaeta", "The errors in $x$ add to its sum of squares.")
    d.step("S_yy = beta_1^2 S_tt + S_epsilonepsilon", "The errors in $y$ do the same.")
    d.step(
        "2 K = (delta - beta_1^2) S_tt + delta S_etaeta - S_epsilonepsilon",
        "Put these two sums into $2 K = delta S_xx - S_yy$.",
    )
    d.let("Q(a) = S_xy a^2 + 2 K a - delta S_xy", "The Deming slope makes this zero.")
    d.step(
        "Q(beta_1) = beta_1 ((beta_1^2 - delta) S_tt + 2 K)",
        "Try the true slope, and put in $S_xy = beta_1 S_tt$.",
    )
    d.step(
        "= beta_1 (delta S_etaeta - S_epsilonepsilon)", "Put in $2 K$. The terms in $S_tt$ cancel."
    )
    d.box()
    return d
