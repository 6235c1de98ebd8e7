"""Sums, and the early rules for a line, by hand."""

import math

import numpy as np

from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Number, require
from lsq.questions._model.text import points, table, tex
from lsq.questions.chapters._least_squares import (
    added,
    centred,
    data_table,
    nonzero,
    numbers,
    terms,
)


@generator("Add up a line's residuals", section="two-rules", level="quick")
def score(draw: Draw) -> Number:
    a, b = nonzero(draw, 2), draw.integer(1, 6)
    b += 14 if a < 0 else 2
    x = np.array(sorted(draw.several(range(6), 4)), dtype=float)
    e = np.array(draw.integers(-3, 4, 4), dtype=float)
    require(e.min() < 0 < e.max() and abs(e).max() > 1)
    y, power = a * x + b + e, draw.integer(1, 2)
    key = float(np.sum(abs(e) ** power))
    names = {1: r"sum of absolute values, $\sum |e_i|$", 2: r"sum of squares, $\sum e_i^2$"}
    return number(
        prompt=f"The line $y = {terms((a, 'x'), (b, ''))}$ is proposed for the points "
        f"{points(x, y)}. "
        f"Each residual $e_i$ is the point's height minus the line's. What is their "
        f"{names[power]}?",
        facts={"x": x, "y": y, "line": (a, b), "power": power},
        key=key,
        places=0,
        mistakes=[
            (np.sum(abs(e) ** (3 - power)), f"That is the {names[3 - power]}."),
            (
                abs(e.sum()) ** power,
                "You added first, so the residuals cancelled. Remove each sign before you add.",
            ),
            (np.sum(np.sign(e) * abs(e) ** power), "No term of this sum can be negative."),
        ],
        hint="Find the line's height at each $x$, and subtract it from the point's $y$.",
        solution=f"The line's heights are {numbers(y - e)}, so the residuals are {numbers(e)}. "
        f"Their {'squares' if power == 2 else 'absolute values'} add up to "
        f"${added(abs(e) ** power)}$.",
    )


@generator("Use the rules of sums", section="two-rules", level="quick")
def sum_rules(draw: Draw) -> Number:
    n, sx, sy, c, k = (
        draw.integer(4, 9),
        draw.integer(10, 30),
        draw.integer(10, 30),
        draw.integer(2, 5),
        nonzero(draw, 5),
    )
    m = draw.one([0, 1, -1, 2, -2])
    inside = terms((c, "x_i"), (m, "y_i"), (k, ""))
    key = c * sx + m * sy + n * k
    also = rf" and $\sum y_i = {sy}$" if m else ""
    split = terms((c, r"\sum x_i"), (m, r"\sum y_i"), (k, "n"))
    return number(
        prompt=rf"A table has $n = {n}$ rows, with $\sum x_i = {sx}${also}. What is "
        rf"$\sum ({inside})$?",
        facts={"n": n, "sums": (sx, sy), "multipliers": (c, m, k)},
        key=key,
        places=0,
        mistakes=[
            (key - (n - 1) * k, f"The constant is inside the sum, so it is counted {n} times."),
            (key + (c - 1) * n * k, f"The {c} multiplies only $x_i$, and not the constant."),
            (
                key + (n - 1) * c * sx,
                r"Do not multiply $\sum x_i$ by $n$. It already covers every row.",
            ),
        ],
        hint="Split the sum, take out the common factors, and count the constant once a row.",
        solution=f"Split the sum, take out the common factors, and count the constant $n$ times. "
        f"That gives ${split}$, which is ${added([t for t in (c * sx, m * sy, n * k) if t])}$.",
    )


@generator("Add equations in groups", section="mayer-adds-them-up", level="medium")
def groups(draw: Draw) -> Number:
    size, a, b = draw.integer(2, 3), nonzero(draw, 6) / 2, draw.integer(2, 9)
    b += 28 if a < 0 else 0
    x = np.array(sorted(draw.several(range(1, 10), 2 * size)))
    y = np.round(a * x + b) + draw.integers(-2, 2, 2 * size)
    (x1, x2), (y1, y2) = x.reshape(2, -1).sum(1), y.reshape(2, -1).sum(1)
    a = (y2 - y1) / (x2 - x1)
    b = (y1 - a * x1) / size
    require(a != 0 and round(4 * a, 6) % 1 == 0 and round(4 * b, 6) % 1 == 0)
    wanted, order = draw.one("ab"), draw.shuffled(range(2 * size))
    key, count = a if wanted == "a" else b, "two" if size == 2 else "three"
    mistakes = {
        "a": [
            ((y[-1] - y[0]) / (x[-1] - x[0]), "That uses only two of the equations."),
            (b, "That is $b$."),
        ],
        "b": [(size * b, f"Each sum contains ${size}b$, and not just $b$."), (a, "That is $a$.")],
    }
    return number(
        prompt=f"Each row of this made-up table gives an equation "
        f"$ax + b = y$.{data_table(x[order], y[order])}"
        f"Follow Mayer's method: add the {count} equations with the smallest $x$, add the other "
        f"{count}, and solve the two sums. What is ${wanted}$?",
        facts={"x": x[order], "y": y[order], "wanted": wanted},
        key=key,
        mistakes=[*mistakes[wanted]],
        hint="Both sums contain the same multiple of $b$. Subtract one from the other.",
        solution=f"The two sums are ${x1}a + {size}b = {tex(y1)}$ and "
        f"${x2}a + {size}b = {tex(y2)}$. "
        f"Subtracting gives ${x2 - x1}a = {tex(y2 - y1)}$, so $a = {tex(a)}$. The first sum then "
        f"gives ${size}b = {tex(size * b)}$, so $b = {tex(b)}$.",
    )


@generator("Find a slope by Legendre's rule", section="two-rules", level="medium")
def legendre_slope(draw: Draw) -> Number:
    (dx, e), a = centred(draw), nonzero(draw, 6) / 2
    dy = a * dx + e
    return number(
        prompt=r"Measured from their centre, some points $(\tilde x, \tilde y)$ are "
        rf"{points(dx, dy)}. Which slope $a$ makes the sum of squares "
        r"$\sum (\tilde y_i - a \tilde x_i)^2$ smallest?",
        facts={"dx": dx, "dy": dy},
        key=a,
        mistakes=[
            (1 / a, "The fraction is upside down."),
            (
                np.mean(dy[dx != 0] / dx[dx != 0]),
                r"You averaged the slopes $\tilde y_i/\tilde x_i$. Least squares gives distant "
                "points more weight.",
            ),
            (
                float(dx @ dy / (dy @ dy)),
                r"Divide by $\sum \tilde x_i^2$, and not by $\sum \tilde y_i^2$.",
            ),
        ],
        hint="Differentiate the sum with respect to $a$, and set the result to zero.",
        solution=r"The derivative is zero at $a = \sum \tilde x_i \tilde y_i / \sum \tilde x_i^2$. "
        rf"Here $\sum \tilde x_i \tilde y_i = {added(dx * dy)}$ and "
        rf"$\sum \tilde x_i^2 = {added(dx * dx)}$, so $a = {tex(a)}$.",
    )


@generator("Find a slope by Boscovich's rule", section="two-rules", level="hard")
def boscovich_slope(draw: Draw) -> Number:
    dx = np.array(
        draw.one([(-4, -1, 1, 4), (-4, -2, 1, 5), (-5, -1, 2, 4), (-4, 1, 1, 2), (-2, -2, -1, 5)]),
        dtype=float,
    )
    dy = nonzero(draw, 2) * dx + draw.integers(-3, 3, 4)
    dy[-1] -= dy.sum()
    corners = np.unique((dy / dx).round(6))
    sums = np.array([abs(dy - a * dx).sum() for a in corners]).round(6)
    require(len(corners) > 2 and np.sum(sums == sums.min()) == 1)
    key = corners[sums.argmin()]
    return number(
        prompt=r"Measured from their centre, four points $(\tilde x, \tilde y)$ are "
        rf"{points(dx, dy)}. Which slope $a$ makes the sum of absolute values "
        r"$\sum |\tilde y_i - a \tilde x_i|$ smallest?",
        facts={"dx": dx, "dy": dy},
        key=key,
        mistakes=[
            (
                dx @ dy / (dx @ dx),
                "That is the least squares slope, which is best by a different rule.",
            ),
            (
                np.median(dy / dx),
                r"That is the median of the slopes $\tilde y_i/\tilde x_i$, but distant points "
                "count for more.",
            ),
        ],
        hint="One of the best lines passes through a data point. Find the sum for each such line.",
        solution="Plotted against $a$, the sum is straight except for a corner at each "
        r"$a = \tilde y_i/\tilde x_i$. It is therefore least at a corner, and we need only try "
        f"those.{table(['Slope', 'Sum'], zip(corners, sums, strict=True))}"
        f"The smallest sum is at $a = {tex(key)}$.",
    )


@generator("Compare two likelihoods", section="what-gauss-and-laplace-added", level="hard")
def likelihood_ratio(draw: Draw) -> Number:
    sigma, first, gain = (
        draw.one([2, 3, 4, 5]),
        draw.integer(3, 9),
        draw.one([0.5, 1, 1.5, 2, 2.5, 3]),
    )
    low = first * sigma**2
    high = low + 2 * gain * sigma**2
    sums = draw.shuffled([low, high])
    better, worse = "AB" if sums[0] == low else "BA"
    return number(
        prompt=rf"Errors are independent and normal, with $\sigma = {sigma}$, so the bell curve's "
        rf"height at an error $e$ is "
        rf"proportional to $\exp(-e^2/(2\sigma^2))$. On the same points, line A has "
        rf"$\sum e_i^2 = {tex(sums[0])}$ "
        rf"and line B has $\sum e_i^2 = {tex(sums[1])}$. What is the larger of their likelihoods "
        rf"divided by the smaller?",
        facts={"sigma": sigma, "sums": sums},
        key=math.exp(gain),
        places=1,
        mistakes=[
            (gain, "That is the logarithm of the ratio."),
            (
                high / low,
                "The likelihood depends on the sum through an exponential, so subtract the sums.",
            ),
            (math.exp(2 * gain), r"The exponent's divisor is $2\sigma^2$, and not $\sigma^2$."),
        ],
        hint="A likelihood is a product of heights, and multiplying them adds their exponents.",
        solution=r"Multiplying the heights gives a likelihood proportional to "
        r"$\exp(-\sum e_i^2/(2\sigma^2))$. "
        f"Line {better} has the smaller sum, so its likelihood is larger than line {worse}'s. The "
        f"exponents "
        f"differ by $({tex(high)} - {tex(low)})/{2 * sigma**2} = {tex(gain)}$, so the ratio is "
        rf"$\exp({tex(gain)}) \approx {tex(math.exp(gain), 1)}$.",
    )
