"""Means, variances and covariances."""

import numpy as np

from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation


def mean_minimises_squares() -> Derivation:
    """The number ``m`` with the least sum ``E`` of squared residuals is the mean."""
    d = Derivation(
        "The mean is a least squares fit",
        idea="The parabola is level where the positive and negative residuals cancel. "
        "For that, $n$ copies of $m$ must have the same total as the data.",
    )
    d.let("E = sum((x_i - m)^2)", "The data are fixed, so the sum of squares depends only on $m$.")
    d.step(
        "diff(E, m) = -2 sum(x_i - m)",
        "By the chain rule, each square gives twice its residual, times $-1$.",
    )
    d.step("= 2 n m - 2 sum(x_i)", "Split the sum, in which $m$ appears $n$ times.")
    d.set("= 0", "Set the derivative to zero, to find the bottom of the parabola.")
    d.solve("m = 1/n sum(x_i)", "Solve for $m$. This is the mean, $xbar$.")
    d.box()
    return d


def _balance_diagram() -> Sketch:
    x = np.array([1, 2, 3, 5, 9])
    mean = x.mean()
    s = Sketch(
        (0, 10),
        (-0.9, 4),
        "Five values, each joined to the mean by a bar. The three bars on the left of the mean "
        "have the same total length as the two on the right.",
    )
    s.path((mean, 0), (mean, 3.8), tone="ols", dash=True)
    s.symbol((mean, 0), "x̄", "below", "ols")
    for row, value in enumerate(x):
        height, tone = 0.5 + 0.7 * row, "positive" if value > mean else "negative"
        s.path((mean, height), (value, height), tone=tone, width=3.5)
        s.points((value, height))
        deviation = f"{value - mean:+.0f}".replace("-", "−")
        s.words((value, height), deviation, "right" if value > mean else "left", tone)
    return s


def deviations_sum_to_zero() -> Derivation:
    """The deviations from the mean cancel."""
    d = Derivation(
        "Deviations from the mean sum to zero",
        idea="The mean $xbar$ shares out the total equally. The amounts by which some values "
        "exceed it must therefore match the amounts by which the others fall short.",
        diagram=_balance_diagram(),
        colours={"xbar": "ols"},
    )
    d.step("xbar = 1/n sum(x_i)", "Start from the definition of the mean.")
    d.step(
        "sum(x_i - xbar) = sum(x_i) - n xbar", "Split the sum, which has $xbar$ in it $n$ times."
    )
    d.step("= 0", "By the first line, $n xbar$ is the total of the $x_i$.")
    d.box()
    return d


def weighted_mean() -> Derivation:
    """The number ``m`` with the least weighted sum of squares is the weighted mean."""
    d = Derivation(
        "The best number when squares have weights",
        idea="A value with the weight $w_i$ acts like $w_i$ copies of that value. "
        "It counts $w_i$ times in the total, and $w_i$ times in the number of values.",
    )
    with d.unseen():
        d.assume("w_i > 0")
    d.let("E = sum(w_i (x_i - m)^2)", "Multiply each squared residual by its weight.")
    d.step(
        "diff(E, m) = -2 sum(w_i (x_i - m))",
        "Differentiate as before. The weights are constants, so they stay as they are.",
    )
    d.set("= 0", "Set this to zero, to find the bottom of the parabola.")
    d.step("sum(w_i x_i) = m sum(w_i)", "Divide by $-2$, split the sum, and take $m$ outside.")
    d.solve("m = sum(w_i x_i)/sum(w_i)", "Divide by the total weight. Equal weights give $xbar$.")
    d.box()
    return d


def huygens() -> Derivation:
    """The variance ``s^2`` is the mean of the squares minus the square of the mean."""
    d = Derivation(
        "Huygens' theorem",
        idea="The mean $xbar$ is the same in every squared deviation. Once the squares are "
        "multiplied out, all the terms that contain it can be collected into one.",
    )
    with d.unseen():
        d.let("s = sqrt(S_xx/n)")
    d.step("s^2 = 1/n sum((x_i - xbar)^2)", "The variance is the mean of the squared deviations.")
    d.step("= 1/n sum(x_i^2 - 2 xbar x_i + xbar^2)", "Multiply out each square.")
    d.step(
        "= sum(x_i^2)/n - 2 xbar * sum(x_i)/n + xbar^2",
        "Average the three parts separately. The last is a constant, so it is its own average.",
    )
    d.step("= sum(x_i^2)/n - 2 xbar^2 + xbar^2", "The second fraction is the mean, $xbar$.")
    d.step("= sum(x_i^2)/n - xbar^2", "Collect the last two terms.")
    d.box()
    return d


def covariance_shortcut() -> Derivation:
    """The covariance ``s_xy`` is the mean of the products minus the product of the means."""
    d = Derivation(
        "A shortcut for the covariance",
        idea="Deviations sum to zero, and still do when all are multiplied by one constant. "
        "It is therefore enough to subtract the mean from only one of the two variables.",
    )
    d.let("s_xy = 1/n sum((x_i - xbar) (y_i - ybar))", "The covariance is the mean signed area.")
    d.step(
        "= 1/n sum((x_i - xbar) y_i)",
        "The part with $ybar$ is $ybar sum(x_i - xbar)$, which is zero, so leave it out.",
    )
    d.step("= sum(x_i y_i)/n - xbar * sum(y_i)/n", "Split the sum, and take $xbar$ outside.")
    d.step("= sum(x_i y_i)/n - xbar ybar", "The second fraction is the mean, $ybar$.")
    d.box()
    return d
