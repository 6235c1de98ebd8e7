"""What leaves the orthogonal line unchanged, and what does not."""

from lsq.symbolic._diagrams import invariance as diagrams
from lsq.symbolic.engine.derivation import Derivation
from lsq.symbolic.line import slope_and_intercept
from lsq.symbolic.orthogonal import two_roots


def rotation() -> Derivation:
    """Turning the points and the line together changes no distance."""
    d = Derivation(
        "Rotation changes no distance",
        idea="The point and the line turn through the same angle, $psi$, "
        "so it cancels from the distance between them.",
        diagram=diagrams.turning(),
        colours={"d_i": "orthogonal", "d'_i": "series3", "theta": "series1", "psi": "series4"},
    )
    d.let(
        "d_i = y_i cos(theta) - x_i sin(theta)",
        "This is the distance to a line through the origin at the angle $theta$.",
    )
    d.let(
        "x'_i = x_i cos(psi) - y_i sin(psi)",
        "The turned point lies $x_i$ along the direction $psi$, and $y_i$ across it. "
        "Add the horizontal parts of those two legs.",
    )
    d.let("y'_i = x_i sin(psi) + y_i cos(psi)", "Add their vertical parts too.")
    d.let(
        "d'_i = y'_i cos(theta + psi) - x'_i sin(theta + psi)",
        "Use the distance formula again, for the turned point and the turned line.",
    )
    d.step(
        "= y_i cos(theta) - x_i sin(theta)",
        "Put in $x'_i$ and $y'_i$, and collect the terms in $y_i$ and in $x_i$. They contain the "
        "formulas for the cosine and the sine of a difference, $(theta + psi) - psi$.",
    )
    d.step("= d_i", "This is the distance that we began with.")
    d.box()
    return d


def oblique_metric() -> Derivation:
    """The squared length ``D`` of a step ``(g, h)`` along axes at the angle ``omega``."""
    d = Derivation(
        "Distance on oblique axes",
        idea="Pythagoras' theorem needs a right angle, so we first split the slanting leg $h$ "
        "into a horizontal part and a vertical part.",
        diagram=diagrams.oblique_step(),
        colours={"g": "series3", "h": "series4", "omega": "series1"},
    )
    d.let("x = g + h cos(omega)", "Both legs take us to the right.")
    d.let("y = h sin(omega)", "Only the second takes us upwards.")
    d.let("D(omega) = x^2 + y^2", "These two are at right angles, so we may add their squares.")
    d.step(
        "= g^2 + 2 g h cos(omega) + h^2",
        "Multiply out. The two terms in $h^2$ merge, since $cos(omega)^2 + sin(omega)^2 = 1$.",
    )
    d.box()
    d.step("D(pi/3) = g^2 + g h + h^2", "At 60°, which is $pi/3$ radians, the cosine is $1/2$.")
    d.step("D(pi/2) = g^2 + h^2", "The middle term vanishes only at a right angle.")
    return d


def swap() -> Derivation:
    """Swapping x and y gives the slope ``a' = 1/a``: the same line."""
    d = Derivation(
        "Swapping $x$ and $y$ gives the same line",
        idea="The swap mirrors the cloud in the diagonal, and a mirror changes no distance. "
        "The best line is mirrored too, so its rise and its run change places.",
        diagram=diagrams.mirror(),
        colours={"a": "orthogonal", "a'": "series1"},
    )
    with d.unseen():
        d.recall(two_roots(), "a_1")
        d.let("a = a_1")
    d.step("a = (R - K)/S_xy", "This is the orthogonal slope before the swap.")
    d.let(
        "a' = (R + K)/S_xy",
        "The swap exchanges $S_xx$ and $S_yy$. That changes the sign of $K$, "
        "and leaves $R$ and $S_xy$ as they were.",
    )
    d.step("a a' = (R^2 - K^2)/S_xy^2", "Multiply the two slopes together.")
    d.step("= 1", "The numerator is $S_xy^2$, by the definition of $R$.")
    d.box()
    return d


def between_the_scissors() -> Derivation:
    """The orthogonal slope ``a`` lies between ``S_xy/S_xx`` and ``S_yy/S_xy``."""
    d = Derivation(
        "The orthogonal line lies between the scissors",
        idea="The orthogonal slope $a$ differs from each least squares slope by a positive "
        "multiple of $F$, and a sum of squares cannot be negative.",
        diagram=diagrams.scissors(),
        colours={"a": "orthogonal"},
    )
    with d.unseen():
        d.assume("S_xy > 0")
        d.assume("S_xx > 0")
        d.assume("a > 0")
        d.let("e_i = y_i - ybar - a (x_i - xbar)")
        d.let("F = sum(e_i^2)/(1 + a^2)")
    d.set(
        "a S_xx - S_xy = a (S_yy - a S_xy)",
        "The orthogonal slope solves the quadratic $S_xy a^2 + 2 K a - S_xy = 0$. "
        "Write out $K$, and rearrange.",
    )
    d.step(
        "(1 + a^2) F = S_yy - 2 a S_xy + a^2 S_xx",
        "Both sides are the sum of squared residuals, $E$.",
    )
    d.step("= (S_yy - a S_xy) + a (a S_xx - S_xy)", "Split the middle term in two.")
    d.step("= (1 + a^2) (S_yy - a S_xy)", "Replace the second bracket, using the first step.")
    d.step("S_yy - a S_xy = F >= 0", "Cancel $1 + a^2$.")
    d.step(
        "a S_xx - S_xy = a F >= 0",
        "Put that into the first step. In a rising cloud, $a$ is positive.",
    )
    d.step(
        "S_xy/S_xx <= a <= S_yy/S_xy",
        "Divide the last inequality by $S_xx$, and the one before it by $S_xy$.",
    )
    d.box()
    return d


def least_squares_units() -> Derivation:
    """A new unit for y scales the least squares slope, and so changes no prediction."""
    d = Derivation(
        "Least squares follows a change of units",
        idea="A new unit multiplies every $y_i$ by some number $c$. Only the numerator of the "
        "slope $a$ contains $y$, so the new slope $A$ gains the same factor.",
    )
    d.recall(slope_and_intercept(), "a", "Start from the least squares slope.")
    d.let("z_i = c y_i", "Change the unit of $y$. From metres to centimetres, $c = 100$.")
    d.let("A = S_xz/S_xx", "Fit again, with $z$ in place of $y$.")
    d.step("= c S_xy/S_xx", "Every term of the numerator has the factor $c$, so it comes outside.")
    d.step("= c a", "This is the same line, written in the new unit.")
    d.box()
    return d


def orthogonal_units() -> Derivation:
    """After scaling y by ``c``, the orthogonal fit minimises ``G``, which depends on ``c``."""
    d = Derivation(
        "The orthogonal line depends on the units",
        idea="Multiplying every $y_i$ by $c$ changes a line's sum of squared distances from $F$ "
        "to $G$. The factor between them depends on the line's slope $a$, so the minimum can move.",
        diagram=diagrams.stretching(),
        colours={"F": "orthogonal", "G": "series1"},
    )
    with d.unseen():
        d.assume("c > 0")
        d.let("e_i = y_i - a x_i - b")
    d.let("F = sum(e_i^2)/(1 + a^2)", "This is the sum in the old unit, with residuals $e_i$.")
    d.let(
        "G = sum((c e_i)^2)/(1 + (c a)^2)",
        "In the new unit, the same line has the slope $c a$ and the residuals $c e_i$.",
    )
    d.step("= c^2 sum(e_i^2)/(1 + c^2 a^2)", "Take $c^2$ out of the sum.")
    d.step("= c^2 (1 + a^2)/(1 + c^2 a^2) F", "Replace the sum by $(1 + a^2) F$.")
    d.box()
    d.step(
        "limit(G/c^2, c, 0) = sum(e_i^2)",
        "As $c$ shrinks, the denominator tends to 1, and the fit becomes least squares.",
    )
    return d
