"""Least squares with many variables, for matrices of any size."""

import numpy as np

from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation

_FITTING = {"X": "n p", "y": "n", "beta": "p", "v": "p"}
_SAMPLING = {"X": "n p", "beta": "p", "epsilon": "n"}
_INDEPENDENT = "det(X^T X) != 0"
_EQUAL_VARIANCES = "expect(epsilon epsilon^T) = sigma^2 I"
_ESTIMATOR = "A = (X^T X)^(-1) X^T"
_HAT = "H = X (X^T X)^(-1) X^T"


def expansion() -> Derivation:
    """The sum of squares ``E`` multiplied out."""
    d = Derivation(
        "The sum of squares in matrix form",
        idea="A sum of squares is the dot product of a vector with itself, and dot products "
        "multiply out as ordinary products do.",
        matrices=_FITTING,
    )
    d.let("yhat = X beta", "These are the fitted values, so $y - yhat$ lists the residuals.")
    d.let("E = (y - yhat)^T (y - yhat)", "This dot product squares each residual, and adds.")
    d.step(
        "= y^T y - 2 yhat^T y + yhat^T yhat",
        "Multiply out. The middle terms, $y^T yhat$ and $yhat^T y$, are equal, since a dot "
        "product is the same either way round.",
    )
    d.step("yhat^T = beta^T X^T", "Transposing a product reverses its order.")
    d.step("E = y^T y - 2 beta^T X^T y + beta^T X^T X beta", "Put in $yhat$ and its transpose.")
    d.box()
    return d


def gradient() -> Derivation:
    """The gradient of ``E`` with respect to ``beta``."""
    d = Derivation(
        "The gradient of the sum of squares",
        idea="Like an ordinary quadratic, $E$ has a constant term, a linear term and a squared "
        "term. We differentiate them one at a time.",
        matrices=_FITTING,
    )
    d.recall(expansion(), "E", "Start from the sum of squares, multiplied out.")
    d.step("grad(y^T y, beta) = 0", "The first term has no $beta$ in it.")
    d.step("grad(beta^T X^T y, beta) = X^T y", "The linear term leaves whatever multiplied $beta$.")
    d.step(
        "grad(beta^T X^T X beta, beta) = 2 X^T X beta",
        "The squared term has $beta$ twice. By the product rule, each gives one $X^T X beta$.",
    )
    d.step("grad(E, beta) = 2 X^T X beta - 2 X^T y", "Add them, with the linear term's $-2$.")
    d.box()
    return d


def normal_equations() -> Derivation:
    """The least squares coefficients ``beta``."""
    d = Derivation(
        "The normal equations in matrix form",
        idea="At the smallest sum of squares, every partial derivative is zero, "
        "so the whole gradient is zero.",
        matrices=_FITTING,
    )
    d.recall(gradient(), "grad(E, beta)", "The gradient lists all $p$ partial derivatives.")
    d.set("= 0", "Set every one of them to zero.")
    d.step("X^T X beta = X^T y", "Halve and rearrange. These are $p$ equations in $p$ unknowns.")
    d.box()
    with d.unseen():
        d.assume(_INDEPENDENT)
    d.solve("beta = (X^T X)^(-1) X^T y", "Multiply both sides, on the left, by the inverse.")
    d.box()
    return d


def positive_definite_hessian() -> Derivation:
    """Any step ``v`` from the solution raises ``E``, so the Hessian ``M`` curves upwards."""
    d = Derivation(
        "Every step away from the solution raises $E$",
        idea="A step $v$ moves the fitted values by $X v$. That adds the squared length of $X v$ "
        "to the sum of squares, and takes nothing away.",
        matrices=_FITTING,
    )
    with d.unseen():
        d.let("e = y - X beta")
        d.let("E = e^T e")
        d.let("M = hessian(E, beta)")
        d.assume("norm(X v)^2 > 0")
        d.assume("X^T X beta = X^T y")
    d.step("X^T e = X^T y - X^T X beta = 0", "The solution obeys the normal equations.")
    d.let("E_new = (e - X v)^T (e - X v)", "After the step, the residuals are $e - X v$.")
    d.step("= E - 2 v^T X^T e + norm(X v)^2", "Multiply out, as we did for $E$.")
    d.step("= E + norm(X v)^2", "The middle term is zero, by the first line.")
    d.box()
    d.step(
        "v^T M v = 2 norm(X v)^2 > 0",
        "Put in $M = 2 X^T X$, and group the product as $2 (X v)^T (X v)$. With independent "
        "columns, $X v$ is zero only if $v$ is.",
    )
    d.box()
    return d


def _plane_diagram(alt: str, slant: tuple[str, str], flat: str) -> Sketch:
    """An arrow, given as a name and a tone, with its shadow `flat` on the column space."""
    view = np.array([[1, 0], [0.5, 0.45], [0, 1]])
    start, foot, up = np.zeros(3), np.array([3.2, 1.4, 0]), np.array([0, 0, 2.5])
    corners = np.array([[-0.9, -1.3, 0], [4, -1.3, 0], [4, 2.8, 0], [-0.9, 2.8, 0]])
    back, rise = -0.07 * foot, 0.1 * up
    s = Sketch((-1.6, 5.5), (-0.7, 3.6), alt)
    s.polygon(*corners @ view, tone="muted")
    s.words((1.9, -0.25), "column space", "on", "muted")
    s.path(*(foot + np.array([back, back + rise, rise])) @ view, tone="negative", width=1.2)
    s.arrow(start @ view, foot @ view, "ols")
    s.symbol(0.62 * foot @ view, flat, "above", "ols")
    s.arrow(foot @ view, (foot + up) @ view, "negative")
    s.symbol((foot + 0.55 * up) @ view, "e", "right", "negative")
    s.arrow(start @ view, (foot + up) @ view, slant[1])
    s.symbol(0.6 * (foot + up) @ view + (0, 0.1), slant[0], "left", slant[1])
    s.points(start @ view, size=6)
    return s


def projection() -> Derivation:
    """The hat matrix ``H`` projects ``y`` at right angles onto the columns of ``X``."""
    d = Derivation(
        "Fitting is projecting",
        idea="The entries of $X^T e$ are the dot products of the residual vector $e$ with the "
        "columns of $X$. If they are all zero, $e$ is perpendicular to the whole plane.",
        diagram=_plane_diagram(
            "The vector y rises out of a plane, the column space. The fitted vector, y hat, lies "
            "in the plane, and the residual vector e joins it to y at a right angle.",
            ("y", "series2"),
            "ŷ",
        ),
        colours={"y": "series2", "yhat": "ols", "e": "negative"},
        matrices={"X": "n p", "y": "n"},
    )
    with d.unseen():
        d.assume(_INDEPENDENT)
        d.let(_HAT)
        d.let("yhat = H y")
    d.let("e = y - yhat", "The residual vector runs from the fitted values to the data.")
    d.step("X^T yhat = X^T X (X^T X)^(-1) X^T y", "Write out $yhat = H y$, and multiply by $X^T$.")
    d.step("= X^T y", "The matrix $X^T X$ and its inverse cancel.")
    d.step("X^T e = 0", "This is $X^T y - X^T yhat$, and the two terms are equal.")
    d.box()
    d.step(
        "yhat^T e = 0",
        "The vector $yhat$ is a combination of the columns, and $e$ is perpendicular to each.",
    )
    d.step(
        "norm(y)^2 = norm(yhat)^2 + norm(e)^2",
        "Multiply out $(yhat + e)^T (yhat + e)$. The middle term is zero, which leaves "
        "Pythagoras' theorem.",
    )
    d.box()
    return d


def _assume_model(d: Derivation) -> None:
    with d.unseen():
        d.let("y = X beta + epsilon")
        d.assume("expect(epsilon) = 0")
        d.assume(_INDEPENDENT)


def unbiasedness() -> Derivation:
    """On average, ``betahat`` is ``beta``."""
    d = Derivation(
        "Least squares is unbiased",
        idea="Without errors, least squares would find $beta$ exactly. All that the errors add "
        "is a fixed combination of themselves, which averages zero.",
        matrices=_SAMPLING,
    )
    _assume_model(d)
    with d.unseen():
        d.let(_ESTIMATOR)
    d.let("betahat = A y", "This is the least squares estimate.")
    d.step("= A X beta + A epsilon", "Put in the model, $y = X beta + epsilon$.")
    d.step("= beta + A epsilon", "The product $A X = (X^T X)^(-1) X^T X$ is the identity.")
    d.box()
    d.step(
        "expect(betahat) = beta + A expect(epsilon)",
        "Average over all samples. Only $epsilon$ changes from one to the next.",
    )
    d.step("= beta", "The errors average zero, by the third assumption.")
    d.box()
    return d


def covariance() -> Derivation:
    """The covariance matrix ``cov(betahat)``, whose diagonal gives the standard errors."""
    d = Derivation(
        "How much the estimates scatter",
        idea="The estimate differs from the truth by $A epsilon$. We know how the errors "
        "scatter, so we need only follow that scatter through $A$.",
        matrices=_SAMPLING,
    )
    with d.unseen():
        d.assume("expect(epsilon) = 0")
        d.assume(_EQUAL_VARIANCES)
        d.recall(unbiasedness(), "betahat")
    d.step(
        "cov(betahat) = expect(A epsilon (A epsilon)^T)",
        "Multiply the vector of deviations, $A epsilon$, by its transpose, and average.",
    )
    d.step(
        "= A expect(epsilon epsilon^T) A^T",
        "Transposing reverses the order. Then the fixed matrices come outside the average.",
    )
    d.step("= sigma^2 A A^T", "The middle is $sigma^2 I$, by the fourth assumption.")
    d.step(
        "= sigma^2 A X (X^T X)^(-1)",
        "Write out $A^T$, reversing the order again. Like $X^T X$, the inverse is symmetric.",
    )
    d.step("= sigma^2 (X^T X)^(-1)", "Once more, $A X$ is the identity.")
    d.box()
    return d


def residual_variance() -> Derivation:
    """The residual sum of squares averages ``(n - p) sigma^2``."""
    d = Derivation(
        "Why we divide by $n - p$",
        idea="The squared length of $epsilon$ averages $n sigma^2$, shared equally among $n$ "
        "perpendicular directions. The fit absorbs the $p$ shares that lie in the column space, "
        "and $e$ keeps the rest.",
        diagram=_plane_diagram(
            "The error vector, epsilon, rises out of the column space. Its part in that plane is "
            "H epsilon, and its part at a right angle to the plane is the residual vector e.",
            ("ε", "series2"),
            "Hε",
        ),
        colours={"epsilon": "series2", "H": "ols", "e": "negative"},
        matrices=_SAMPLING,
    )
    _assume_model(d)
    with d.unseen():
        d.assume(_EQUAL_VARIANCES)
        d.let(_HAT)
    d.let("e = y - H y", "The residuals are the data minus the fitted values.")
    d.step(
        "= (I - H) epsilon",
        "Put in $y = X beta + epsilon$. Since $X beta$ is already in the column space, "
        "$H$ leaves it alone, and it cancels.",
    )
    d.step(
        "e^T e = epsilon^T (I - 2 H + H H) epsilon",
        "Multiply out. The matrix $H$ is symmetric, as you can check by transposing its formula.",
    )
    d.step("= epsilon^T (I - H) epsilon", "Projecting twice is projecting once, so $H H = H$.")
    d.step(
        "expect(e^T e) = sigma^2 trace(I - H)",
        "Written out, the line above is a sum: each entry of $I - H$ times the errors of its "
        "row and its column. On the diagonal their product is a square, which averages "
        "$sigma^2$. Elsewhere it averages zero.",
    )
    d.step(
        "trace(H) = trace((X^T X)^(-1) X^T X) = p",
        "Move the first $X$ to the end. That makes an identity with $p$ ones on its diagonal.",
    )
    d.step(
        "expect(e^T e) = (n - p) sigma^2", "The $n$ ones of $I$ add up to $n$. Subtract the $p$."
    )
    d.box()
    return d


def gauss_markov() -> Derivation:
    """A linear unbiased rival ``C y`` has the covariance of least squares, and ``G`` besides."""
    d = Derivation(
        "The Gauss–Markov theorem",
        idea="An unbiased rival is least squares plus an extra part, $D y$, that is pure noise. "
        "The two parts are uncorrelated, so their variances add.",
        matrices=_SAMPLING | {"C": "p n"},
    )
    _assume_model(d)
    with d.unseen():
        d.assume(_EQUAL_VARIANCES)
        d.let(_ESTIMATOR)
        d.let("D = C - A")
    d.step("expect(C y) = C X beta", "Put in the model. The errors average zero, as before.")
    d.set("C X = I", "The rival is unbiased, so that average must be $beta$, whatever $beta$ is.")
    d.step("D X = C X - A X = 0", "Both products are the identity.")
    d.step("D A^T = D X (X^T X)^(-1) = 0", "Write out $A^T$, and use the line above.")
    d.step("cov(C y) = sigma^2 C C^T", "The steps that gave $sigma^2 A A^T$ work for $C$ too.")
    d.step(
        "= sigma^2 (A A^T + D D^T)",
        "Put in $C = A + D$, and multiply out. Both $D A^T$ and its transpose are zero.",
    )
    d.let("G = cov(C y) - cov(A y)", "Subtract the covariance matrix of least squares.")
    d.step("= sigma^2 D D^T", "That takes away $sigma^2 A A^T$.")
    d.box()
    return d
