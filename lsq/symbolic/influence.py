"""How much one point can move the least squares line."""

import numpy as np

from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation
from lsq.symbolic.line import slope_and_intercept


def slope_weights() -> Derivation:
    """The slope ``a`` is a sum of multiples of the y values."""
    d = Derivation(
        "The slope is a sum of multiples of the $y_i$",
        idea="Each $y_i$ enters the slope with the multiplier $c_i = (x_i - xbar)/S_xx$, "
        "so the points farthest from $xbar$ count most.",
    )
    with d.unseen():
        d.assume("S_xx > 0")
        d.let("c_i = (x_i - xbar)/S_xx")
    d.recall(slope_and_intercept(), "a", "Start from the least squares slope.")
    d.step("= sum((x_i - xbar) (y_i - ybar))/S_xx", "Write out $S_xy$.")
    d.step("= sum((x_i - xbar) y_i)/S_xx", "Drop $ybar$: it multiplies deviations that sum to 0.")
    d.step("= sum(c_i y_i)", "Divide each term by $S_xx$, and its multiplier is $c_i$.")
    d.box()
    return d


def _raising_diagram() -> Sketch:
    x, y = np.array([0.5, 1.3, 1.8, 3.6, 4.6]), np.array([0.62, 0.24, 0.3, 0.3, 0.5])
    before, after = (np.poly1d(np.polyfit(x, y + push * (x == x[-1]), 1)) for push in (0, 1))
    middle, k = x.mean(), x[-1]
    s = Sketch(
        (0, 5.6),
        (-0.2, 1.7),
        "Point k is raised by 1. The fitted line rises by 1 over n at the mean of x, and also "
        "turns, so that at point k it rises by the leverage, h k.",
        height=220,
    )
    s.path((0, 0), (5.6, 0), tone="muted", width=1)
    s.line((0, before(0)), (1, before[1]), "muted")
    s.words((5.25, before(5.25)), "before", "below", "muted")
    s.line((0, after(0)), (1, after[1]))
    s.words((5.2, after(5.3)), "after", "above", "ols")
    s.path((middle, 0), (middle, before(middle)), tone="muted", width=1, dash=True)
    s.words((middle, 0), "mean of x", "below", "muted")
    s.path((middle, before(middle)), (middle, after(middle)), tone="series3", width=3.5)
    s.symbol((middle - 0.1, after(middle)), "1/n", "above", "series3")
    s.path((k - 0.12, before(k - 0.12)), (k - 0.12, after(k - 0.12)), tone="series4", width=3.5)
    s.symbol((k - 0.12, before(k) + 0.27), "h_k", "left", "series4")
    s.arrow((k, y[-1]), (k, y[-1] + 0.96))
    s.symbol((k, y[-1] + 0.75), "1", "left")
    s.points(*zip(x, y, strict=True), (k, y[-1] + 1))
    s.words((k, y[-1] + 1), "point k")
    return s


def leverage() -> Derivation:
    """The line at ``x_k`` follows point ``k`` by the fraction ``h_k`` of its move."""
    d = Derivation(
        "Leverage: how closely the line follows a point",
        idea="Raising point $k$ lifts the centroid a little, and also turns the line about it. "
        "The leverage $h_k$ adds up these two effects at $x_k$.",
        diagram=_raising_diagram(),
        colours={"h_k": "series4", "n": "series3", "a": "ols"},
    )
    with d.unseen():
        d.recall(slope_and_intercept(), "a")
    d.let("yhat_k = ybar + a (x_k - xbar)", "This is the height of the fitted line at point $k$.")
    d.step("partial(ybar, y_k) = 1/n", "Raise $y_k$ by 1, and the centroid rises by $1/n$.")
    d.step("partial(a, y_k) = (x_k - xbar)/S_xx", "The slope changes by that point's multiplier.")
    d.let("h_k = partial(yhat_k, y_k)", "The leverage is the rate at which the line follows.")
    d.step("= 1/n + (x_k - xbar)^2/S_xx", "Put in the two derivatives. No $y$ value is left.")
    d.box()
    return d


def total_leverage() -> Derivation:
    """The leverages ``h_i`` of a line fit add up to two."""
    d = Derivation(
        "The leverages add up to 2",
        idea="Each of the two terms in the leverage adds up to 1 over all the points.",
    )
    with d.unseen():
        d.recall(leverage(), "h_k")
    d.let("h_i = 1/n + (x_i - xbar)^2/S_xx", "Every point has a leverage of this form.")
    d.step("sum(h_i) = n/n + S_xx/S_xx", "The squared deviations add up to $S_xx$.")
    d.step("= 2", "That is 1 for each coefficient, so the average leverage is $2/n$.")
    d.box()
    return d


def _two_lines_diagram() -> Sketch:
    x, y = np.array([0.5, 1.2, 1.9, 2.6, 3.3, 5]), np.array([1, 0.6, 1.3, 0.8, 1.1, 4.4])
    (a, b), (a_rest, b_rest) = np.polyfit(x, y, 1), np.polyfit(x[:-1], y[:-1], 1)
    s = Sketch(
        (0, 6.2),
        (0, 5.1),
        "Five points lie near a gentle line. Point k, far to the right and high up, pulls the "
        "fitted line towards itself, so its residual from that line is the shorter of the two.",
    )
    s.line((0, b), (1, a))
    s.line((0, b_rest), (1, a_rest), "series2")
    s.path((4.94, a * 4.94 + b), (4.94, 4.4), tone="ols", width=3.5)
    s.symbol((4.94, 3.8), "e_k", "left", "ols")
    s.path((5.06, a_rest * 5.06 + b_rest), (5.06, 4.4), tone="series2", width=3.5)
    s.symbol((5.06, 2.3), "g_k", "right", "series2")
    s.points(*zip(x, y, strict=True))
    s.words((5, 4.45), "point k")
    s.words((3.7, 2.55), "with it", "left", "ols")
    s.words((4.9, 1.1), "without it", "below", "series2")
    return s


def leaving_out() -> Derivation:
    """The slope ``a`` with point ``k``, minus the slope ``a_out`` without it."""
    d = Derivation(
        "The influence of one point on the slope",
        idea="The line without point $k$ has the slope $a_out$. Its normal equations are "
        "those of all the points, with that one point's term taken out.",
        diagram=_two_lines_diagram(),
        colours=dict.fromkeys(["a", "e_k"], "ols")
        | dict.fromkeys(["a_out", "b_out", "g_i", "g_k"], "series2"),
    )
    with d.unseen():
        fit = slope_and_intercept()
        d.recall(fit, "a")
        d.recall(fit, "b")
        d.recall(leverage(), "h_k")
        d.let("e_k = y_k - a x_k - b")
        d.assume("h_k < 1")
    d.let(
        "g_i = y_i - a_out x_i - b_out", "These are the residuals from the line without point $k$."
    )
    with d.unseen():
        d.let("E_out = sum(g_i^2) - g_k^2")
        d.set("partial(E_out, b_out) = 0")
        d.set("partial(E_out, a_out) = 0")
    d.step(
        "sum(g_i) = g_k",
        "By that line's first normal equation, the other points' residuals add up to zero.",
    )
    d.step(
        "sum((x_i - xbar) g_i) = (x_k - xbar) g_k",
        "By its second, they still do when each is multiplied by $x_i - xbar$.",
    )
    d.step(
        "a - a_out = (x_k - xbar) g_k/S_xx",
        "The previous line's left side is $S_xy - a_out S_xx$. Divide by $S_xx$.",
    )
    d.step(
        "g_k - e_k = g_k/n + (a - a_out) (x_k - xbar)",
        "This is the gap between the lines at $x_k$. At $xbar$ the gap is the mean of the "
        "$g_i$, and from there it grows by the difference in slope.",
    )
    d.step("= h_k g_k", "Put in $a - a_out$, and the leverage appears.")
    d.step(
        "a - a_out = (x_k - xbar) e_k/(S_xx (1 - h_k))",
        "Solve for $g_k = e_k/(1 - h_k)$, and put it into the difference in slope.",
    )
    d.box()
    return d
