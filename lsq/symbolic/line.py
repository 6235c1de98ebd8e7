"""The least squares line of y on x."""

from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation

_RESIDUAL = "e_i = y_i - a x_i - b"
_SQUARES = "E = sum(e_i^2)"


def _residual_diagram() -> Sketch:
    s = Sketch(
        (-0.7, 6),
        (-0.7, 4.4),
        "A line meets the y axis at height b, and rises by a for each step of 1 to the right. "
        "A point at x i lies above the line by its residual, e i.",
    )
    s.path((0, 4.3), (0, 0), (5.9, 0), tone="muted", width=1)
    s.path((4.2, 0), (4.2, 2.48), tone="muted", width=1, dash=True)
    s.symbol((4.2, 0), "x_i", "below")
    s.line((0, 0.8), (1, 0.4))
    s.path((0, 0), (0, 0.8), tone="series3", width=3.5)
    s.symbol((0, 0.4), "b", "left", "series3")
    s.path((1.4, 1.36), (2.4, 1.36), tone="muted", width=1)
    s.symbol((1.9, 1.36), "1", "below", "muted")
    s.path((2.4, 1.36), (2.4, 1.76), tone="ols", width=3.5)
    s.symbol((2.4, 1.5), "a", "right", "ols")
    s.path((4.2, 2.48), (4.2, 3.8), tone="series4", width=3.5)
    s.symbol((4.2, 3.2), "e_i", "right", "series4")
    s.points((4.2, 3.8))
    s.symbol((4.2, 3.8), "(x_i, y_i)")
    return s


def partial_derivatives() -> Derivation:
    """How the sum of squares ``E`` changes with the slope and with the intercept."""
    d = Derivation(
        "The two partial derivatives",
        idea="Raising $b$ by 1 lowers every residual $e_i$ by 1. "
        "Raising $a$ by 1 lowers each residual by its own $x_i$.",
        diagram=_residual_diagram(),
        colours={"a": "ols", "b": "series3", "e_i": "series4"},
    )
    d.let(_RESIDUAL, "The residual is the point's height above the line.")
    d.let(_SQUARES, "The sum of squares depends on both $a$ and $b$.")
    d.step(
        "partial(E, b) = sum(2 e_i * (-1))",
        "Hold $a$ fixed. By the chain rule, each square gives $2 e_i$ times the derivative "
        "of $e_i$, which is $-1$.",
    )
    d.step("= -2 sum(e_i)", "Take the constants outside the sum.")
    d.box()
    d.step(
        "partial(E, a) = sum(2 e_i * (-x_i))",
        "Now hold $b$ fixed. This time the derivative of $e_i$ is $-x_i$.",
    )
    d.step("= -2 sum(x_i e_i)", "The $x_i$ differ from point to point, so they stay inside.")
    d.box()
    return d


def normal_equations() -> Derivation:
    """Setting both partial derivatives to zero gives two linear equations."""
    d = Derivation(
        "The normal equations",
        idea="At the bottom of the bowl, the ground is level in both directions.",
    )
    derivatives = partial_derivatives()
    d.recall(derivatives, "partial(E, b)", "Start with the partial derivative for $b$.")
    d.set("= 0", "Set it to zero.")
    d.step("sum(y_i - a x_i - b) = 0", "Divide by $-2$, and write out the residual $e_i$.")
    d.step(
        "a sum(x_i) + n b = sum(y_i)",
        "Split the sum into three, in which $b$ added $n$ times makes $n b$. "
        "Then put the unknowns on one side.",
    )
    d.box()
    d.recall(derivatives, "partial(E, a)", "Now take the partial derivative for $a$.")
    d.set("= 0", "Set it to zero too.")
    d.step("sum(x_i (y_i - a x_i - b)) = 0", "Again divide by $-2$, and write out $e_i$.")
    d.step(
        "a sum(x_i^2) + b sum(x_i) = sum(x_i y_i)",
        "Multiply each term by $x_i$, and split the sum as before.",
    )
    d.box()
    return d


def slope_and_intercept() -> Derivation:
    """The normal equations solved for ``a`` and ``b``."""
    d = Derivation(
        "Solving the normal equations",
        idea="The first equation puts the line through the centroid. "
        "That leaves the second with only one unknown, the slope.",
    )
    equations = normal_equations()
    d.recall(equations, "a sum(x_i) + n b", "Start from the first normal equation.")
    d.solve("b = ybar - a xbar", "Divide by $n$, which turns each sum into a mean.")
    d.box()
    d.recall(equations, "a sum(x_i^2) + b sum(x_i)", "Now take the second normal equation.")
    d.step(
        "a sum(x_i^2) + (ybar - a xbar) sum(x_i) = sum(x_i y_i)",
        "Put in the $b$ that we have just found.",
    )
    d.step(
        "a sum(x_i (x_i - xbar)) = sum(x_i (y_i - ybar))",
        "Move $ybar sum(x_i)$ to the right. Then write each side as one sum, "
        "with $x_i$ as a common factor.",
    )
    d.step(
        "a S_xx = S_xy",
        "Change the factor $x_i$ to $x_i - xbar$ in each sum. That takes away $xbar$ times a "
        "sum of deviations, which is zero, and it leaves the two centred sums.",
    )
    with d.unseen():
        d.assume("S_xx > 0")
    d.solve("a = S_xy/S_xx", "Divide by $S_xx$, which is positive unless all the $x_i$ are equal.")
    d.box()
    return d


def slope_formulas() -> Derivation:
    """The slope ``a`` from deviations equals the slope from raw sums."""
    d = Derivation(
        "The slope from raw sums",
        idea="Each centred sum is a raw sum with a correction for the means.",
    )
    d.step(
        "S_xx = sum(x_i^2) - n xbar^2",
        "This is Huygens' theorem for the variance, multiplied by $n$.",
    )
    d.step(
        "S_xy = sum(x_i y_i) - n xbar ybar",
        "This is the matching shortcut for the covariance, also multiplied by $n$.",
    )
    d.recall(slope_and_intercept(), "a", "Now take the least squares slope.")
    d.step(
        "= (sum(x_i y_i) - n xbar ybar)/(sum(x_i^2) - n xbar^2)",
        "Put in the two shortcuts.",
    )
    d.step(
        "= (n sum(x_i y_i) - sum(x_i) sum(y_i))/(n sum(x_i^2) - sum(x_i)^2)",
        "Multiply the top and the bottom by $n$. Then use $n xbar = sum(x_i)$ and "
        "$n ybar = sum(y_i)$.",
    )
    d.box()
    return d


def _centred_diagram() -> Sketch:
    a, B, dx, dy = 0.3, 0.9, 3, 2.9
    s = Sketch(
        (-2.6, 4.4),
        (-1, 3.6),
        "New axes cross at the centroid. A point lies x tilde to the right of it and y tilde "
        "above it. A line of slope a passes above the centroid at the height B.",
    )
    s.line((0, 0), (1, 0), "rule")
    s.line((0, 0), (0, 1), "rule")
    s.line((0, B), (1, a))
    s.symbol((-1.5, 0.85), "ỹ = ax̃ + B", "above", "ols")
    s.path((0, 0), (0, B), tone="series4", width=3.5)
    s.symbol((0, B / 2), "B", "right", "series4")
    s.path((0, 0), (dx, 0), tone="series2", width=3.5)
    s.symbol((dx / 2, 0), "x̃_i", "below", "series2")
    s.path((dx, 0), (dx, dy), tone="series3", width=3.5)
    s.symbol((dx, 0.9), "ỹ_i", "right", "series3")
    s.points((0, 0), (dx, dy))
    s.symbol((dx, dy), "(x_i, y_i)")
    s.words((0, -0.35), "centroid", "left")
    return s


def centred_coordinates() -> Derivation:
    """With the origin at the centroid, the slope ``a`` and intercept ``B`` separate."""
    d = Derivation(
        "The line in centred coordinates",
        idea="The deviations $xtilde_i$ add up to zero, and so do the $ytilde_i$. Because of that, "
        "$E$ splits into a part with only $a$ and a part with only $B$.",
        diagram=_centred_diagram(),
        colours={"a": "ols", "B": "series4", "xtilde_i": "series2", "ytilde_i": "series3"},
    )
    with d.unseen():
        d.let("xtilde_i = x_i - xbar")
        d.let("ytilde_i = y_i - ybar")
        d.assume("S_xx > 0")
    d.let("E = sum((ytilde_i - a xtilde_i - B)^2)", "Write each residual in the new coordinates.")
    d.step(
        "= sum((ytilde_i - a xtilde_i)^2) + n B^2",
        "Multiply out, keeping $ytilde_i - a xtilde_i$ together. The middle term is "
        "$-2 B sum(ytilde_i - a xtilde_i)$, which is zero because deviations add up to zero.",
    )
    with d.unseen():
        d.set("partial(E, B) = 0")
    d.solve("B = 0", "This makes $n B^2$ least, whatever the slope is.")
    d.box()
    d.step(
        "E = S_yy - 2 a S_xy + a^2 S_xx",
        "Multiply out what is left. The sums of $ytilde_i^2$, $xtilde_i ytilde_i$ and "
        "$xtilde_i^2$ are the three centred sums.",
    )
    d.step("partial(E, a) = 2 a S_xx - 2 S_xy", "Differentiate $E$, now a parabola in $a$.")
    d.set("= 0", "Set this to zero, to find the bottom of the parabola.")
    d.solve("a = S_xy/S_xx", "Solve for $a$. It is the same slope as before.")
    d.box()
    return d


def hessian() -> Derivation:
    """The Hessian's determinant ``D`` is positive, so the stationary point is a minimum."""
    d = Derivation(
        "The stationary point is a minimum",
        idea="The determinant $D$ of the Hessian turns out to be a multiple of $S_xx$, a sum of "
        "squares. It is therefore positive whenever the $x_i$ are not all equal.",
    )
    with d.unseen():
        d.let(_RESIDUAL)
        d.let(_SQUARES)
        d.let("E_aa = partial(partial(E, a), a)")
        d.let("E_bb = partial(partial(E, b), b)")
        d.let("E_ab = partial(partial(E, a), b)")
        d.assume("S_xx > 0")
    d.step(
        "E_bb = 2 n > 0",
        "Differentiate $partial(E, b) = -2 sum(e_i)$ with respect to $b$. Each of the $n$ "
        "residuals has the derivative $-1$.",
    )
    d.box()
    d.step(
        "E_aa = 2 sum(x_i^2)",
        "Differentiate $partial(E, a) = -2 sum(x_i e_i)$ with respect to $a$. This time each "
        "residual has the derivative $-x_i$.",
    )
    d.step("E_ab = 2 sum(x_i)", "For the twist, differentiate $partial(E, a)$ with respect to $b$.")
    d.let("D = E_aa E_bb - E_ab^2", "The determinant compares the bending with the twist.")
    d.step("= 4 n sum(x_i^2) - 4 sum(x_i)^2", "Put in the three second derivatives.")
    d.step(
        "= 4 n S_xx > 0",
        "Put in $sum(x_i) = n xbar$, take out $4 n$, and use $S_xx = sum(x_i^2) - n xbar^2$.",
    )
    d.box()
    return d
