"""Slopes within and between groups, lines in logarithms, and variables left out."""

import numpy as np

from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation


def _two_steps_diagram() -> Sketch:
    s = Sketch(
        (-0.7, 9.6),
        (-0.5, 6),
        "Two rising groups of points, the second lower and to the right. A falling line joins "
        "their centroids. One point lies l i across and m i up from the centroid of its group.",
    )
    shape = np.array([(-1.9, -1.1), (-1.2, -0.2), (-0.6, -0.9), (0.4, 0.9), (1.3, -0.2), (2, 1.5)])
    s.line((2, 4), (4.6, -2.3), "series4")
    for centroid in np.array([(2, 4), (6.6, 1.7)]):
        s.points(*(centroid + shape), tone="muted", size=6)
    s.path((6.6, 1.7), (8.6, 1.7), (8.6, 3.2), tone="series3", width=3)
    s.points((2, 4), (6.6, 1.7), tone="series4", size=12)
    s.points((8.6, 3.2))
    s.symbol((7.7, 1.75), "l_i", "above", "series3")
    s.symbol((8.6, 2.4), "m_i", "right", "series3")
    s.symbol((8.5, 3.2), "(x_i, y_i)")
    s.symbol((7, 0.7), "(f_i, g_i)", "below", "series4")
    s.path((6.65, 1.4), (6.8, 0.6), tone="series4", width=1)
    return s


def pooled_slope() -> Derivation:
    """The pooled slope ``a`` is a weighted mean of the slopes within and between the groups."""
    d = Derivation(
        "The pooled slope is a weighted mean",
        idea="A point's place is the centroid of its group, $f_i$ across and $g_i$ up, plus its "
        "own deviations, $l_i$ and $m_i$. Each centred sum splits into the same two parts.",
        diagram=_two_steps_diagram(),
        colours={"f_i": "series4", "g_i": "series4", "l_i": "series3", "m_i": "series3"},
    )
    with d.unseen():
        d.let("x_i = f_i + l_i")
        d.let("y_i = g_i + m_i")
        d.assume("S_ll > 0")
        d.assume("S_ff > 0")
    d.step(
        "S_xx = S_ff + 2 S_fl + S_ll",
        "Put $f_i + l_i$ for $x_i$, measure from the mean, and multiply out the square.",
    )
    d.step("S_xy = S_fg + S_fm + S_gl + S_lm", "Do the same with $g_i + m_i$ for $y_i$.")
    d.assume(
        "S_fl = S_fm = S_gl = 0",
        "This holds for any groups. Inside one group, $f_i$ and $g_i$ are constant, and the "
        "deviations add up to zero.",
    )
    with d.unseen():
        d.step("S_xx = S_ll + S_ff > 0")
        d.let("a_W = S_lm/S_ll")
        d.let("a_B = S_fg/S_ff")
        d.let("w = S_ll/(S_ll + S_ff)")
    d.let("a = S_xy/S_xx", "The pooled line ignores the groups.")
    d.step("= (S_lm + S_fg)/(S_ll + S_ff)", "Put in what is left of the two sums.")
    d.step(
        "= (S_ll a_W + S_ff a_B)/(S_ll + S_ff)",
        "Each sum of products is a slope times a sum of squares.",
    )
    d.step("= w a_W + (1 - w) a_B", "Split the fraction. The two weights add up to 1.")
    d.box()
    return d


def power_law() -> Derivation:
    """A line of slope ``a`` in logarithms multiplies y by ``k^a`` when x is multiplied by ``k``."""
    d = Derivation(
        "Reading a slope between logarithms",
        idea="Multiplying $x$ by a factor $k$ adds the same amount to its logarithm, whatever $x$ "
        "was. So the fitted value, $Y(x)$, is always multiplied by the same factor too.",
    )
    with d.unseen():
        d.assume("x > 0")
        d.assume("k > 0")
    d.let("Y(x) = exp(a log(x) + b)", "Undo the logarithm of $y$, to get a fitted value.")
    d.step(
        "Y(k x) = exp(a log(k) + a log(x) + b)",
        "The logarithm of a product is the sum of the logarithms.",
    )
    d.step(
        "= exp(a log(k)) Y(x)",
        "The exponential of a sum is a product. Its first factor has no $x$ in it.",
    )
    d.box()
    return d


def _two_means_diagram() -> Sketch:
    s = Sketch(
        (-0.1, 2.45),
        (-1.15, 0.75),
        "Two number lines. On the logarithmic one, G is midway between G over k and G times k. "
        "On the ordinary one, the step up from G is the longer, and the midpoint M is beyond G.",
        height=190,
    )
    values = np.array([0.4, 1, 2.5])
    logarithmic, ordinary = 1.2 + np.log(values), 0.88 * values
    for height in (0.2, -0.6):
        s.path((0, height), (2.4, height), tone="muted", width=1)
    for above, below, name in zip(logarithmic, ordinary, ("G/k", "G", "Gk"), strict=True):
        tone = "series3" if name == "G" else "ink"
        s.path((above, 0.2), (below, -0.6), tone="muted", width=1, dash=True)
        s.points((above, 0.2), (below, -0.6), tone=tone)
        s.symbol((above, 0.2), name, "above", tone)
    middle = (ordinary[0] + ordinary[2]) / 2
    s.points((middle, -0.6), tone="series4")
    s.symbol((ordinary[1], -0.6), "G", "below", "series3")
    s.symbol((middle, -0.6), "M", "below", "series4")
    s.words((1.2, 0.65), "logarithmic scale", "on", "muted")
    s.words((1.2, -1.05), "ordinary scale", "on", "muted")
    return s


def two_means() -> Derivation:
    """The mean ``M`` of two positive values is at least their geometric mean ``G``."""
    d = Derivation(
        "The geometric mean is the smaller",
        idea="Take two values, a factor $k$ above and below their geometric mean $G$. The step up "
        "is longer than the step down, so their ordinary mean $M$ lies above $G$.",
        diagram=_two_means_diagram(),
        colours={"G": "series3", "M": "series4"},
    )
    with d.unseen():
        d.assume("G > 0")
        d.assume("k > 0")
    d.let("M = (G k + G/k)/2", "Add the two values, and halve.")
    d.step("M - G = G * (k^2 - 2 k + 1)/(2 k)", "Subtract $G$, and use one denominator.")
    d.step("= G * (k - 1)^2/(2 k) >= 0", "This is zero only if $k = 1$, when the values are equal.")
    d.box()
    return d


def omitted_variable() -> Derivation:
    """The slope ``a`` on x alone, from the coefficients of the fit on both x and z."""
    d = Derivation(
        "What leaving out a variable does to a slope",
        idea="Cases with one more unit of $x$ have, on average, $c$ more units of $z$. A fit "
        "without $z$ credits $x$ with both differences.",
    )
    d.let(
        "y_i = betahat_0 + betahat_1 x_i + betahat_2 z_i + e_i",
        "Write each value as the fit on both variables, plus its residual.",
    )
    d.step(
        "S_xy = betahat_1 S_xx + betahat_2 S_xz + S_xe",
        "Multiply by the deviation of $x_i$, and add over the points. The constant drops out.",
    )
    d.assume("S_xe = 0", "The normal equations of the fit on both variables make this so.")
    with d.unseen():
        d.assume("S_xx > 0")
    d.let("c = S_xz/S_xx", "This is the slope of $z$ on $x$.")
    d.let("a = S_xy/S_xx", "This is the slope of $y$ on $x$ alone.")
    d.step("= betahat_1 + betahat_2 c", "Divide the second line by $S_xx$.")
    d.box()
    return d
