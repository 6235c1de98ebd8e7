"""Legendre's and Gauss's roads to least squares."""

from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation


def _centre_diagram() -> Sketch:
    a, dx, dy = 0.4, 3.6, 2.9
    s = Sketch(
        (-1.6, 5.4),
        (-1, 3.6),
        "A line passes through the centre of the points. One point lies x tilde to the right of "
        "the centre and y tilde above it. Its residual is the part of y tilde above the line.",
    )
    s.line((0, 0), (1, a))
    s.symbol((4.75, 1.65), "ỹ = ax̃", "below", "ols")
    s.path((0, 0), (dx, 0), tone="series2", width=3.5)
    s.symbol((dx / 2, 0), "x̃_i", "below", "series2")
    s.path((dx + 0.06, 0), (dx + 0.06, dy), tone="series3", width=3.5)
    s.symbol((dx + 0.06, 0.6), "ỹ_i", "right", "series3")
    s.path((dx - 0.06, a * (dx - 0.06)), (dx - 0.06, dy), tone="series4", width=3.5)
    s.symbol((dx - 0.06, 2.2), "e_i", "left", "series4")
    s.points((0, 0), (dx, dy), size=10)
    s.words((dx, dy + 0.05), "a point")
    s.words((-0.3, 0.1), "the centre")
    return s


def legendre_rule() -> Derivation:
    """For a line through the centre of the points, least squares gives the slope ``a``."""
    d = Derivation(
        "Legendre's rule for the slope",
        idea="Plotted against the slope $a$, the sum of squares $E$ is a parabola that opens "
        "upwards. Its lowest point is where its derivative is zero.",
        diagram=_centre_diagram(),
        colours={"a": "ols", "xtilde_i": "series2", "ytilde_i": "series3", "e_i": "series4"},
    )
    with d.unseen():
        d.let("xtilde_i = x_i - xbar")
        d.let("ytilde_i = y_i - ybar")
    d.let("e_i = ytilde_i - a xtilde_i", "Subtract the line's height from the point's height.")
    d.let("E = sum(e_i^2)", "The data are fixed, so the sum of squares depends only on $a$.")
    d.step(
        "diff(E, a) = sum(2 e_i * (-xtilde_i))",
        "By the chain rule, each square gives $2 e_i$ times the derivative of $e_i$, "
        "which is $-xtilde_i$.",
    )
    d.step(
        "= 2 a sum(xtilde_i^2) - 2 sum(xtilde_i ytilde_i)",
        "Write out $e_i$, split the sum in two, and take the common factors outside.",
    )
    d.set("= 0", "Set the derivative to zero, to find the lowest point.")
    with d.unseen():
        d.assume("sum(xtilde_i^2) > 0")
    d.solve(
        "a = sum(xtilde_i ytilde_i)/sum(xtilde_i^2)",
        "Solve for $a$. We may divide, provided that the places are not all at one latitude.",
    )
    d.box()
    return d


def gauss_likelihood() -> Derivation:
    """With normal errors, the likelihood ``L`` is greatest where the sum of squares is least."""
    d = Derivation(
        "From the bell curve to squares",
        idea="Each height of the bell has a squared error in its exponent. "
        "Multiplying the heights adds the exponents, which makes a sum of squares.",
    )
    with d.unseen():
        d.assume("sigma > 0")
        d.let("k = 1/(sigma sqrt(2 pi))")
        d.let("e_i = y_i - a x_i - b")
    d.let("f_i = k exp(-e_i^2/(2 sigma^2))", "This is the bell's height at one error.")
    d.let("L = prod(f_i)", "The likelihood is the product of all $n$ heights.")
    d.step("log(L) = sum(log(f_i))", "The logarithm of a product is the sum of the logarithms.")
    d.step(
        "= sum(log(k) - e_i^2/(2 sigma^2))",
        "Each $f_i$ is a product too, and the logarithm undoes its exponential.",
    )
    d.step(
        "= n log(k) - sum(e_i^2)/(2 sigma^2)",
        "Split the sum. The constant $log(k)$ is counted $n$ times.",
    )
    d.box()
    return d
