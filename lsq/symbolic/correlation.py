"""The two regression lines and the correlation coefficient."""

import numpy as np

from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation
from lsq.symbolic.line import slope_and_intercept

_RESIDUAL = "e_i = y_i - ybar - a (x_i - xbar)"


def _define_correlation(d: Derivation) -> None:
    with d.unseen():
        d.assume("S_xx > 0")
        d.assume("S_yy > 0")
        d.let("r = S_xy/sqrt(S_xx S_yy)")


def _horizontal_diagram() -> Sketch:
    a, b, (x, y) = 0.7, 1.0, (5.2, 3.1)
    s = Sketch(
        (-0.7, 6),
        (-0.7, 4),
        "A line meets the x axis at b prime, and moves a prime to the right for each step of 1 "
        "upwards. A point lies to the right of the line by its horizontal residual, f i.",
    )
    s.path((0, 3.9), (0, 0), (5.9, 0), tone="muted", width=1)
    s.path((0, y), (a * y + b, y), tone="muted", width=1, dash=True)
    s.symbol((0, y), "y_i", "left")
    s.line((b, 0), (a, 1), "conjugate")
    s.path((0, 0), (b, 0), tone="series2", width=3.5)
    s.symbol((0.35, 0), "b′", "below", "series2")
    s.path((a + b, 1), (a + b, 2), tone="muted", width=1)
    s.symbol((a + b, 1.5), "1", "left", "muted")
    s.path((a + b, 2), (2 * a + b, 2), tone="conjugate", width=3.5)
    s.symbol((1.4 * a + b, 2), "a′", "above", "conjugate")
    s.path((a * y + b, y), (x, y), tone="series4", width=3.5)
    s.symbol((4.1, y), "f_i", "below", "series4")
    s.points((x, y))
    s.symbol((x, y), "(x_i, y_i)")
    return s


def conjugate_line() -> Derivation:
    """The line ``x = a' y + b'`` with the least squared horizontal residuals."""
    d = Derivation(
        "The conjugate line: $x$ on $y$",
        idea="Swap the axes, and horizontal residuals become vertical ones. We can then repeat the "
        "derivation of the least squares line, with $x$ and $y$ changing places.",
        diagram=_horizontal_diagram(),
        colours={"a'": "conjugate", "b'": "series2", "f_i": "series4"},
    )
    d.let("f_i = x_i - a' y_i - b'", "This is how far the point lies to the right of the line.")
    d.let("E' = sum(f_i^2)", "We want the least sum of these squares.")
    d.set("partial(E', b') = 0", "This derivative is $-2 sum(f_i)$. Set it to zero.")
    d.solve("b' = xbar - a' ybar", "The $f_i$ average zero, so the line goes through the centroid.")
    d.box()
    d.step("partial(E', a') = -2 sum(y_i f_i)", "Now differentiate by the slope.")
    d.step(
        "= 2 a' S_yy - 2 S_xy",
        "Put in $b'$. The first $y_i$ may become $y_i - ybar$, since the $f_i$ add up to zero.",
    )
    d.set("= 0", "Set this to zero too.")
    with d.unseen():
        d.assume("S_yy > 0")
    d.solve("a' = S_xy/S_yy", "Divide by $S_yy$, which is positive unless all the $y_i$ are equal.")
    d.box()
    return d


def product_of_slopes() -> Derivation:
    """The two regression slopes ``a`` and ``a'`` multiply to ``r^2``."""
    d = Derivation(
        "The two slopes multiply to $r^2$",
        idea="Both slopes have the numerator $S_xy$. One divides it by $S_xx$, and the other "
        "by $S_yy$.",
    )
    _define_correlation(d)
    d.recall(slope_and_intercept(), "a", "This is the slope of $y$ on $x$.")
    d.recall(conjugate_line(), "a'", "This is the slope of $x$ on $y$.")
    d.step(
        "a a' = S_xy^2/(S_xx S_yy) = r^2", "Multiply them, and compare with the formula for $r$."
    )
    d.box()
    return d


def minimum_sum() -> Derivation:
    """The least sum of squares ``E_min`` is the fraction ``1 - r^2`` of ``S_yy``."""
    d = Derivation(
        "The smallest sum of squares",
        idea="A level line through the centroid has the sum of squares $S_yy$. Turning it to "
        "the best slope takes off $S_xy^2/S_xx$, which is the fraction $r^2$ of that sum.",
    )
    _define_correlation(d)
    with d.unseen():
        d.recall(slope_and_intercept(), "a")
    d.let(_RESIDUAL, "The line passes through the centroid, so we measure from there.")
    d.let("E_min = sum(e_i^2)", "With the least squares slope $a$, this is the smallest sum.")
    d.step("= S_yy - 2 a S_xy + a^2 S_xx", "Multiply out each square, and add over the points.")
    d.step("= S_yy - S_xy^2/S_xx", "Put in $a = S_xy/S_xx$, and combine the last two terms.")
    d.step("= S_yy (1 - r^2)", "Take out the factor $S_yy$.")
    d.box()
    return d


def cauchy_schwarz() -> Derivation:
    """A sum of squares cannot be negative, so ``r^2 <= 1``."""
    d = Derivation(
        "Why $r$ lies between $-1$ and $1$",
        idea="If $r^2$ were more than 1, the line would leave a negative sum of squares.",
    )
    _define_correlation(d)
    with d.unseen():
        d.recall(slope_and_intercept(), "a")
        d.let(_RESIDUAL)
    d.step("S_yy (1 - r^2) = sum(e_i^2)", "This is the smallest sum of squares, as we just found.")
    d.step(">= 0", "No square is negative. The sum is zero only if every residual is zero.")
    d.step("r^2 <= 1", "Divide by $S_yy$, which is positive, and add $r^2$ to both sides.")
    d.box()
    d.step("S_xy^2 <= S_xx S_yy", "Write out $r^2$, and multiply by its denominator.")
    d.box()
    return d


def _triangle_diagram() -> Sketch:
    p, q = (v - v.mean() for v in np.array([[1, 2, 3, 6], [1, 4, 1, 4]]))
    length = np.linalg.norm(p)
    along = p @ q / length
    origin, x, y = np.array([(0, 0), (length, 0), (along, np.sqrt(q @ q - along**2))])
    s = Sketch(
        (-0.5, 4.3),
        (-0.5, 2.9),
        "The two centred vectors make a triangle. Their lengths are the roots of S x x and S y y, "
        "their tips are the root of T apart, and the angle between them has the cosine c.",
    )
    s.path(x, y, tone="series4", dash=True)
    s.symbol((x + y) / 2 + (0, 0.1), "√T", "right", "series4")
    s.arrow(origin, x, "series1")
    s.symbol(x / 2, "√S_xx", "below", "series1")
    s.symbol(x, "x", "right", "series1")
    s.arrow(origin, y, "series2")
    s.symbol(y / 2 + (0, 0.1), "√S_yy", "left", "series2")
    s.symbol(y, "y", "above", "series2")
    s.angle(origin, x, y, "series3")
    s.symbol((0.4, 0.3), "cosine c", "right", "series3")
    return s


def cosine() -> Derivation:
    """The cosine ``c`` of the angle between the two centred vectors is ``r``."""
    d = Derivation(
        "The cosine between the centred vectors is $r$",
        idea="The three sides of a triangle fix its angles. Here all three can be found from the "
        "centred sums, and so can the cosine $c$.",
        diagram=_triangle_diagram(),
        colours={"S_xx": "series1", "S_yy": "series2", "c": "series3", "T": "series4"},
    )
    _define_correlation(d)
    d.let(
        "T = sum([(x_i - xbar) - (y_i - ybar)]^2)",
        "The third side joins the tips. Subtract their coordinates, square, and add.",
    )
    d.step("= S_xx + S_yy - 2 S_xy", "Multiply out each square.")
    d.let(
        "c = (S_xx + S_yy - T)/(2 sqrt(S_xx) sqrt(S_yy))",
        "This is the cosine rule, solved for the cosine of the angle opposite the third side.",
    )
    d.step("= S_xy/sqrt(S_xx S_yy) = r", "Put in $T$, which makes the numerator $2 S_xy$.")
    d.box()
    return d


def standard_units() -> Derivation:
    """In standard units the least squares slope ``A`` is ``r``."""
    d = Derivation(
        "In standard units, the slope is $r$",
        idea="A slope is a covariance divided by a variance. In standard units the variance is 1 "
        "and the covariance is $r$.",
    )
    _define_correlation(d)
    with d.unseen():
        d.let("s_x = sqrt(S_xx/n)")
        d.let("s_y = sqrt(S_yy/n)")
        d.let("xtilde_i = x_i - xbar")
        d.let("ytilde_i = y_i - ybar")
    squares, products = "sum((xtilde_i/s_x)^2)", "sum((xtilde_i/s_x) (ytilde_i/s_y))"
    d.step(f"{squares} = S_xx/s_x^2 = n", "Add up the squares of $z_x$, and use $s_x^2 = S_xx/n$.")
    d.step(f"{products} = S_xy/(s_x s_y)", "Add up the products $z_x z_y$.")
    d.step("= n r", "The divisor $s_x s_y$ is $sqrt(S_xx S_yy)/n$.")
    d.let(
        f"A = {products}/{squares}",
        "The slope is the sum of the products divided by the sum of the squares.",
    )
    d.step("= n r/n = r", "Put in the two sums.")
    d.box()
    d.recall(slope_and_intercept(), "a", "Now go back to the slope in the original units.")
    d.step("= r * s_y/s_x", "Put in $S_xy = n r s_x s_y$ and $S_xx = n s_x^2$.")
    d.box()
    return d
