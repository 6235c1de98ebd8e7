"""The line with the least sum of squared perpendicular distances."""

from lsq.symbolic._diagrams import orthogonal as diagrams
from lsq.symbolic.engine.derivation import Derivation

_MIDDLE = "M = (S_xx + S_yy)/2"
_HALF_DIFFERENCE = "K = (S_xx - S_yy)/2"


def _suppose_polar(d: Derivation) -> None:
    """Give the point ``(K, S_xy)`` the distance ``R`` and the direction ``2 phi``."""
    d.assume("K = R cos(2 phi)")
    d.assume("S_xy = R sin(2 phi)")


def distance_to_line() -> Derivation:
    """The signed distance ``d_i`` from a point to the line through the origin at ``theta``."""
    d = Derivation(
        "The distance from a point to a line",
        idea="Going along the line and then across it must bring us to the point's own $x_i$ "
        "and $y_i$. That gives two equations for the lengths of the two legs.",
        diagram=diagrams.two_legs(),
        colours={"t_i": "series3", "d_i": "orthogonal", "theta": "series1"},
    )
    d.let(
        "x_i = t_i cos(theta) - d_i sin(theta)",
        "The first leg takes us to the right, and the second brings us back to the left.",
    )
    d.let("y_i = t_i sin(theta) + d_i cos(theta)", "Both legs take us upwards.")
    d.step(
        "y_i cos(theta) - x_i sin(theta) = d_i (cos(theta)^2 + sin(theta)^2)",
        "Multiply the second equation by $cos(theta)$ and the first by $sin(theta)$, and "
        "subtract. The terms in $t_i$ cancel.",
    )
    d.step(
        "d_i = y_i cos(theta) - x_i sin(theta)",
        "The bracket is 1, by Pythagoras' theorem for a step of length 1.",
    )
    d.box()
    d.step(
        "t_i = x_i cos(theta) + y_i sin(theta)",
        "To cancel $d_i$ instead, multiply the first equation by $cos(theta)$ and the second by "
        "$sin(theta)$, and add.",
    )
    d.box()
    return d


def centroid() -> Derivation:
    """Whatever its angle, the best line passes through the centroid."""
    d = Derivation(
        "The best line passes through the centroid",
        idea="On the ruler, the points are the numbers $z_i$ and the line is the number $z_0$. "
        "The sum of squared differences is least when $z_0$ is their mean, $zbar$.",
        diagram=diagrams.ruler(),
        colours={"z_i": "series3", "zbar": "series1", "z_0": "series4", "d_i": "orthogonal"},
    )
    with d.unseen():
        d.let("z_i = y_i cos(theta) - x_i sin(theta)")
    d.let(
        "d_i = z_i - z_0", "A point's distance from the line is the difference of their readings."
    )
    d.let("F = sum(d_i^2)", "This is the sum that we want to make small.")
    d.step(
        "= sum([(z_i - zbar) + (zbar - z_0)]^2)",
        "Subtract and add the mean, which splits each distance into two parts.",
    )
    d.step(
        "= sum((z_i - zbar)^2) + n (zbar - z_0)^2",
        "Multiply out. The cross terms make $2 (zbar - z_0) sum(z_i - zbar)$, which is zero "
        "because deviations from a mean add up to zero.",
    )
    d.box()
    with d.unseen():
        d.set("diff(F, z_0) = 0")
    d.solve(
        "z_0 = zbar",
        "Only the last term depends on $z_0$, and this choice makes it zero. "
        "This is the bottom of the parabola, where the derivative is zero.",
    )
    d.step(
        "= ybar cos(theta) - xbar sin(theta)",
        "Average the formula for $z_i$. This is the centroid's own reading, so the centroid "
        "is on the line.",
    )
    d.box()
    return d


def sum_by_angle() -> Derivation:
    """The sum of squared distances ``F`` is a wave in ``2 theta``."""
    d = Derivation(
        "The sum as a function of the angle",
        idea="Every point shares the same cosine and sine, so these come outside the sums. "
        "Their squares and their product can all be written with the doubled angle.",
    )
    with d.unseen():
        d.let("v_1 = cos(theta)")
        d.let("v_2 = sin(theta)")
        d.let(_MIDDLE)
        d.let(_HALF_DIFFERENCE)
        d.let("xtilde_i = x_i - xbar")
        d.let("ytilde_i = y_i - ybar")
    d.let(
        "d_i = v_1 ytilde_i - v_2 xtilde_i",
        "Use the distance formula, measuring from the centroid. "
        "The line's direction has $v_1 = cos(theta)$ and $v_2 = sin(theta)$.",
    )
    d.let("F = sum(d_i^2)", "Square the distances, and add them up.")
    d.step(
        "= v_1^2 S_yy - 2 v_1 v_2 S_xy + v_2^2 S_xx",
        "Multiply out each square. Adding over the points gives the three centred sums.",
    )
    d.step(
        "= M - K (v_1^2 - v_2^2) - 2 v_1 v_2 S_xy",
        "Put in $S_xx = M + K$ and $S_yy = M - K$. Then $M$ is multiplied by $v_1^2 + v_2^2$, "
        "which is 1.",
    )
    d.step(
        "= M - K cos(2 theta) - S_xy sin(2 theta)",
        "Use the double-angle formulas, $cos(2 theta) = v_1^2 - v_2^2$ "
        "and $sin(2 theta) = 2 v_1 v_2$.",
    )
    d.box()
    return d


def best_and_worst() -> Derivation:
    """The sum runs from ``M - R``, at the angle ``phi``, to ``M + R`` at right angles to it."""
    d = Derivation(
        "The best line and the worst",
        idea="Written with $R$ and $phi$, the cosine and the sine merge into one cosine, "
        "and a cosine always lies between $-1$ and 1.",
        diagram=diagrams.wave(),
        colours={"M": "series3", "R": "series4", "phi": "orthogonal"},
    )
    d.recall(sum_by_angle(), "F", "Start from the sum for the line at the angle $theta$.")
    with d.unseen():
        d.assume("R >= 0")
        _suppose_polar(d)
    d.step(
        "= M - R (cos(2 theta) cos(2 phi) + sin(2 theta) sin(2 phi))",
        "Put in $K = R cos(2 phi)$ and $S_xy = R sin(2 phi)$.",
    )
    d.step(
        "= M - R cos(2 theta - 2 phi)",
        "The bracket is the formula for the cosine of a difference of two angles.",
    )
    d.box()
    with d.unseen():
        d.step("F - (M - R) = 2 R sin(theta - phi)^2 >= 0")
        d.step("M + R - F = 2 R cos(theta - phi)^2 >= 0")
    d.step(
        "M - R <= F <= M + R",
        "The cosine is 1 at $theta = phi$, which gives the best line. "
        "It is $-1$ when the line has turned 90° further, which gives the worst.",
    )
    d.box()
    return d


def best_angle() -> Derivation:
    """The derivative is zero where ``tan(2 theta) = 2 S_xy/(S_xx - S_yy)``."""
    d = Derivation(
        "The angles where the derivative is zero",
        idea="At the bottom of the wave, turning the line a little does not change $F$, "
        "so the derivative is zero.",
    )
    d.recall(sum_by_angle(), "F", "Start again from the sum at the angle $theta$.")
    d.step(
        "diff(F, theta) = 2 K sin(2 theta) - 2 S_xy cos(2 theta)",
        "In radians, a cosine's derivative is minus the sine, and a sine's is the cosine. "
        "The chain rule gives each a factor of 2.",
    )
    d.set("= 0", "Set this to zero.")
    with d.unseen():
        d.assume("K != 0")
        d.assume("cos(2 theta) != 0")
    d.step(
        "tan(2 theta) = S_xy/K",
        "Divide by $2 K cos(2 theta)$. A sine over a cosine is a tangent. "
        "We cannot do this if $K = 0$, but then a tilted cloud's line is at 45° or 135°.",
    )
    d.step("= 2 S_xy/(S_xx - S_yy)", "Write out $K$.")
    d.box()
    return d


def two_roots() -> Derivation:
    """The two stationary slopes ``a_1`` and ``a_2`` are perpendicular."""
    d = Derivation(
        "Two roots, at right angles",
        idea="The derivative is zero at the best slope, $a_1$, and also at the worst, $a_2$. "
        "Both must therefore solve the same equation, which is a quadratic.",
        diagram=diagrams.two_axes(),
        colours={"a_1": "orthogonal", "a_2": "series1"},
    )
    with d.unseen():
        d.assume("S_xy != 0")
        d.let(_HALF_DIFFERENCE)
        d.let("R = sqrt(K^2 + S_xy^2)")
    d.let(
        "F(a) = (S_yy - 2 a S_xy + a^2 S_xx)/(1 + a^2)",
        "The numerator is the sum of squared residuals, $E$, multiplied out.",
    )
    d.step(
        "diff(F(a), a) = 2 (S_xy a^2 + 2 K a - S_xy)/(1 + a^2)^2",
        "Use the quotient rule. The terms in $a^3$ cancel, and $S_xx - S_yy$ is $2 K$.",
    )
    d.set("S_xy a^2 + 2 K a - S_xy = 0", "The derivative is zero where its numerator is zero.")
    d.roots(
        "a",
        {
            "a_2 = (-R - K)/S_xy": "Use the quadratic formula, whose square root is $2 R$. "
            "Its minus sign gives this root.",
            "a_1 = (R - K)/S_xy": "Its plus sign gives this one. The triangle's longest side "
            "is $R$, so $R > K$ and this root has the sign of $S_xy$.",
        },
    )
    d.box()
    d.step("a_1 a_2 = (K^2 - R^2)/S_xy^2", "Multiply the two roots together.")
    d.step(
        "= -1",
        "Use $R^2 = K^2 + S_xy^2$. Two lines whose slopes multiply to $-1$ are perpendicular.",
    )
    d.box()
    return d


def eigenvectors() -> Derivation:
    """The scatter matrix stretches the best line's direction by ``M + R``, without turning it."""
    d = Derivation(
        "The best line runs along an eigenvector",
        idea="The left sides are the two entries of $S v$. If each is the same multiple of its "
        "entry in $v$, then the vector has been stretched without turning.",
        diagram=diagrams.stretch(),
        colours={"v": "orthogonal", "v_1": "series1", "v_2": "series4"},
    )
    with d.unseen():
        d.let(_MIDDLE)
        d.let(_HALF_DIFFERENCE)
        _suppose_polar(d)
        d.let("v_1 = cos(phi)")
        d.let("v_2 = sin(phi)")
    d.step(
        "S_xx v_1 + S_xy v_2 = M v_1 + K v_1 + S_xy v_2", "In the first entry, put $S_xx = M + K$."
    )
    d.step(
        "= M v_1 + R (v_1 cos(2 phi) + v_2 sin(2 phi))",
        "Put in $K = R cos(2 phi)$ and $S_xy = R sin(2 phi)$.",
    )
    d.step("= (M + R) v_1", "The bracket is the formula for $cos(2 phi - phi)$, which is $v_1$.")
    d.box()
    d.step(
        "S_xy v_1 + S_yy v_2 = M v_2 + S_xy v_1 - K v_2", "In the second entry, put $S_yy = M - K$."
    )
    d.step("= M v_2 + R (v_1 sin(2 phi) - v_2 cos(2 phi))", "Put in $K$ and $S_xy$ as before.")
    d.step("= (M + R) v_2", "This bracket is the formula for $sin(2 phi - phi)$, which is $v_2$.")
    d.box()
    with d.unseen():
        d.step("-S_xx v_2 + S_xy v_1 = -(M - R) v_2")
        d.step("-S_xy v_2 + S_yy v_1 = (M - R) v_1")
    return d


def singular_values() -> Derivation:
    """Turning and squeezing the centred points ``Q`` leaves a round cloud ``U``."""
    d = Derivation(
        "A cloud is a round one, stretched and turned",
        idea="Turning the cloud $Q$ removes its tilt, and squeezing it then makes its spreads "
        "equal. Both moves can be undone.",
        diagram=diagrams.three_clouds(),
        colours={"Q": "series1", "W": "series3", "U": "series4"},
        matrices={"Q": "n k", "V": "k k", "D": "k k"},
    )
    with d.unseen():
        d.assume("V^T V = V V^T = I")
        d.assume("D^T = D")
        d.assume("det(D) != 0")
        d.assume("(D^(-1))^T = D^(-1)")
        d.let("S = Q^T Q")
        d.assume("S V = V D^2")
    d.let("W = Q V", "Turn the cloud on to its principal axes.")
    d.step(
        "W^T W = V^T S V",
        "Find the turned cloud's scatter matrix. Transposing reverses a product, "
        "so $W^T = V^T Q^T$, and $Q^T Q$ is $S$.",
    )
    d.step(
        "= V^T V D^2 = D^2",
        "The matrix $S$ stretches each column of $V$ by its eigenvalue, so $S V = V D^2$.",
    )
    d.let(
        "U = W D^(-1)",
        "Squeeze, by dividing each column by its singular value. "
        "Neither is zero unless the points are all on one line.",
    )
    d.step("U^T U = D^(-1) D^2 D^(-1)", "Put in $W^T W$. Transposing does not change $D^(-1)$.")
    d.step("= I", "This scatter matrix has equal spreads and no tilt, so the cloud $U$ is round.")
    d.box()
    d.step("Q = W V^T", "Now go back. Multiplying by $V^T$ undoes the turn.")
    d.step("= U D V^T", "Multiplying by $D$ undoes the squeeze, so $W = U D$.")
    d.box()
    return d
