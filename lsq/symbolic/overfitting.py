"""Why a closer fit can predict worse, and how a penalty helps."""

import numpy as np

from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation


def one_more_column() -> Derivation:
    """A new column ``z_i`` cannot raise the sum of squares ``E``."""
    d = Derivation(
        "One more column never fits worse",
        idea="Keep the old coefficients, and fit the new column $z$ to the residuals that they "
        "leave. At worst its coefficient is zero, and nothing changes.",
    )
    with d.unseen():
        d.assume("sum(z_i^2) > 0")
    d.let("E = sum(e_i^2)", "These are the residuals of the old fit.")
    d.let("c = sum(z_i e_i)/sum(z_i^2)", "This is their slope against $z$, through the origin.")
    d.let("E_new = sum((e_i - c z_i)^2)", "Add $c z_i$ to each fitted value.")
    d.step("= E - 2 c sum(z_i e_i) + c^2 sum(z_i^2)", "Multiply out.")
    d.step("= E - c^2 sum(z_i^2)", "By the choice of $c$, the middle sum is $c sum(z_i^2)$.")
    d.step("<= E", "Squares are never negative. Refitting all the coefficients can only gain more.")
    d.box()
    return d


def _left_out_diagram() -> Sketch:
    x, y = np.array([0.4, 1.1, 1.9, 3.6, 5.4, 5.8]), np.array([0.9, 1.3, 1.2, 4.2, 1.1, 0.6])
    k, grid = 3, np.linspace(0.2, 6, 30)
    whole = np.poly1d(np.polyfit(x, y, 2))
    rest = np.poly1d(np.polyfit(np.delete(x, k), np.delete(y, k), 2))
    s = Sketch(
        (0, 6.2),
        (0, 4.9),
        "Point k lies high above a curve fitted without it. The curve fitted to all the points "
        "is pulled part of the way up to it, so the residual from that curve is shorter.",
    )
    s.path(*zip(grid, whole(grid), strict=True), tone="ols")
    s.path(*zip(grid, rest(grid), strict=True), tone="series4", dash=True)
    s.path((x[k] - 0.06, whole(x[k])), (x[k] - 0.06, y[k]), tone="ols", width=3.5)
    s.symbol((x[k] - 0.06, 3.6), "e_k", "left", "ols")
    s.path((x[k] + 0.06, rest(x[k])), (x[k] + 0.06, y[k]), tone="series4", width=3.5)
    s.symbol((x[k] + 0.06, 2.1), "g_k", "right", "series4")
    s.points(*zip(x, y, strict=True))
    s.words((x[k], y[k]), "point k")
    s.words((1.7, 2.6), "with it", "left", "ols")
    s.words((x[k], rest(x[k])), "without it", "below", "series4")
    return s


def leave_one_out() -> Derivation:
    """The residual ``g_k`` of a point from the fit that leaves it out."""
    d = Derivation(
        "Leaving one out without fitting again",
        idea="Slide point $k$ up or down until it lies on the curve fitted without it. No curve "
        "fits the other points better, and none can beat a residual of zero at point $k$. So "
        "that curve is now the least squares fit to all the points.",
        diagram=_left_out_diagram(),
        colours={"e_k": "ols", "yhat_k": "ols", "g_k": "series4", "yhat_out": "series4"},
    )
    with d.unseen():
        d.assume("h_k < 1")
    d.let("e_k = y_k - yhat_k", "This is the residual from the fit to all the points.")
    d.let("g_k = y_k - yhat_out", "This is the residual from the fit without point $k$.")
    d.assume(
        "yhat_out = yhat_k - h_k g_k",
        "The slide lowers the point by $g_k$, and so its fitted value by $h_k g_k$. "
        "By the idea above, the new fitted value is $yhat_out$.",
    )
    d.step("g_k = e_k + h_k g_k", "Subtract each side from $y_k$.")
    d.step("g_k = e_k/(1 - h_k)", "Collect the terms in $g_k$, and divide.")
    d.box()
    return d


def _triangle_diagram() -> Sketch:
    average, fit, truth = (3.9, 0.9), (1.1, 0.35), (3.9, 3.3)
    s = Sketch(
        (-0.7, 6.3),
        (-0.6, 4),
        "The truth f lies above a plane, the column space. Straight below it is the average fit, "
        "H f. One sample's fit, y hat, lies elsewhere in the plane. The three make a right "
        "triangle, whose short sides are the bias and H epsilon.",
    )
    s.polygon((-0.5, -0.4), (4.6, -0.4), (6.1, 1.6), (1, 1.6), tone="muted")
    s.words((3.4, -0.2), "column space", "on", "muted")
    s.path((3.6, 0.84), (3.6, 1.14), (3.9, 1.2), width=1.2)
    s.path(fit, truth, dash=True)
    s.path(truth, average, tone="series2", width=3.5)
    s.words((3.9, 2.3), "bias", "right", "series2")
    s.arrow(average, fit, "ols")
    s.symbol((2.7, 0.68), "Hε", "above", "ols")
    s.points(average, fit, truth, size=7)
    s.symbol(truth, "f", "above", "series2")
    s.symbol(average, "Hf", "right")
    s.symbol(fit, "ŷ", "left")
    return s


def bias_and_variance() -> Derivation:
    """The expected squared distance of the fitted values ``yhat`` from the true ones ``f``."""
    d = Derivation(
        "Squared bias plus variance",
        idea="The bias $B$ points out of the column space, and the noise moves the fit within it. "
        "Their squares add up to $D$, the fit's squared distance from the truth.",
        diagram=_triangle_diagram(),
        colours={"f": "series2", "epsilon": "ols"},
        matrices={"X": "n p", "f": "n", "epsilon": "n"},
    )
    with d.unseen():
        d.assume("det(X^T X) != 0")
        d.assume("expect(epsilon) = 0")
        d.assume("expect(epsilon epsilon^T) = sigma^2 I")
        d.let("H = X (X^T X)^(-1) X^T")
    d.let("yhat = H (f + epsilon)", "The data are the truth plus noise, and $H$ fits them.")
    d.let("B = H f - f", "The average fit is $H f$, so this vector lists the biases.")
    d.step("yhat - f = B + H epsilon", "One part is the same in every sample, and one is not.")
    d.step("B^T H epsilon = 0", "Like any residual vector, $B$ is perpendicular to the columns.")
    d.let("D = norm(yhat - f)^2", "This is the squared distance of the fit from the truth.")
    d.step("= norm(B)^2 + norm(H epsilon)^2", "Use Pythagoras' theorem.")
    d.step(
        "expect(norm(H epsilon)^2) = p sigma^2",
        "The noise has a variance of $sigma^2$ in every direction, and $H$ keeps $p$ directions.",
    )
    d.step("expect(D) = norm(B)^2 + p sigma^2", "Average over all samples.")
    d.box()
    return d


def ridge() -> Derivation:
    """The equations for the coefficients ``beta`` that minimise the penalised sum ``L``."""
    d = Derivation(
        "The ridge equations",
        idea="The residuals pull the coefficients towards the least squares fit, and the penalty "
        "pulls them towards zero. At the solution the two pulls cancel.",
        matrices={"X": "n p", "y": "n", "beta": "p"},
    )
    with d.unseen():
        d.let("E = (y - X beta)^T (y - X beta)")
    d.let("L = E + alpha beta^T beta", "The dot product $beta^T beta$ is the squared length.")
    d.step("grad(E, beta) = 2 X^T X beta - 2 X^T y", "This is the gradient of least squares.")
    d.step("grad(L, beta) = grad(E, beta) + 2 alpha beta", "Each squared coefficient adds a term.")
    d.set("= 0", "The two gradients are then opposite, so the ellipse touches the circle.")
    d.step("(X^T X + alpha I) beta = X^T y", "Halve, and collect the terms in $beta$.")
    d.box()
    return d


def shrinkage() -> Derivation:
    """The mean squared error ``M`` of a ridge slope falls as the penalty rises from zero."""
    d = Derivation(
        "A little shrinkage lowers the error",
        idea="A small penalty removes variance in proportion to $alpha$. It adds bias in "
        "proportion to $alpha$ too, but the bias is squared, so at first it costs almost nothing.",
    )
    with d.unseen():
        d.assume("S_xx > 0")
        d.assume("S_xx + alpha > 0")
    d.let("q = S_xx/(S_xx + alpha)", "Ridge multiplies the least squares slope by this factor.")
    d.let("B = q beta - beta", "That slope averages $beta$, so this is the bias.")
    d.let("V = q^2 sigma^2/S_xx", "Its variance, $sigma^2/S_xx$, is multiplied by $q^2$.")
    d.let("M = B^2 + V", "The mean squared error is squared bias plus variance.")
    d.step("= (alpha^2 beta^2 + sigma^2 S_xx)/(S_xx + alpha)^2", "Put in $q$.")
    d.step(
        "diff(M, alpha) = 2 S_xx (alpha beta^2 - sigma^2)/(S_xx + alpha)^3",
        "Use the quotient rule. The result is negative until $alpha beta^2$ reaches $sigma^2$.",
    )
    d.box()
    return d
