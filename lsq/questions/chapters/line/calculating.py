"""Finding the least squares line by hand."""

import numpy as np

from lsq._core.printing import listed
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Choice, Number, Option, require
from lsq.questions._model.settings import SETTINGS
from lsq.questions._model.text import display, factor, table, tex
from lsq.questions.chapters._least_squares import (
    added,
    centred,
    data_table,
    described,
    friendly_points,
    nonzero,
    numbers,
    terms,
)


@generator("Fit a line by hand", section="a-formula-for-the-slope", level="medium")
def fit_by_hand(draw: Draw) -> Number:
    setting = draw.one(SETTINGS)
    x, y, a = friendly_points(draw, setting.sign)
    mx, my = x.mean(), y.mean()
    u, v, b = x - mx, y - my, my - a * mx
    ends = (y[-1] - y[0]) / (x[-1] - x[0])
    require(round(ends - a, 6) != 0)
    working = (
        f"The centroid is $({tex(mx)}, {tex(my)})$. The deviations of $x$ are {numbers(u)}, and "
        f"those of $y$ are {numbers(v)}. Their products give $S_{{xy}} = {added(u * v)}$, and "
        f"$S_{{xx}} = {added(u * u)}$. The slope is $a = {tex(u @ v)}/{tex(u @ u)} = {tex(a)}$."
    )
    if (wanted := draw.one(["slope", "intercept"])) == "slope":
        key, mistakes = (
            a,
            [
                (ends, "That line joins the two end points, and ignores the others."),
                (
                    float(x @ y / (x @ x)),
                    r"That is $\sum x_i y_i / \sum x_i^2$. Subtract the means first.",
                ),
                (float(u @ v / (v @ v)), "You divided by $S_{yy}$. The slope is $S_{xy}/S_{xx}$."),
            ],
        )
    else:
        key, mistakes = (
            b,
            [
                (my + a * mx, r"Check the sign: $b = \bar y - a \bar x$."),
                (my, r"That is $\bar y$, the line's height at $\bar x$ and not at $x = 0$."),
                (a, "That is the slope. Now use the centroid to find the intercept."),
            ],
        )
        working += rf" The intercept is $b = {tex(my)} - {factor(a)} \cdot {tex(mx)} = {tex(b)}$."
    return number(
        prompt=f"{described(setting)}{data_table(x, y)}"
        f"What is the {wanted} of the least squares line $y = ax + b$?",
        facts={"x": x, "y": y, "wanted": wanted},
        key=key,
        mistakes=[*mistakes],
        hint="The slope is $S_{xy}/S_{xx}$, and the line passes through the centroid.",
        solution=working,
    )


@generator("Solve the normal equations", section="the-normal-equations", level="medium")
def from_sums(draw: Draw) -> Number:
    n, mx, sxx = draw.one([5, 8, 10, 20]), draw.integer(2, 5), 10 * draw.integer(2, 8)
    a, b = nonzero(draw, 6) / 2, nonzero(draw, 9)
    sx, sy, xx = n * mx, n * (a * mx + b), sxx + n * mx**2
    xy = a * xx + b * sx
    wanted = draw.one("ab")
    key, other = (a, b) if wanted == "a" else (b, a)
    mistakes = {
        "a": (xy / xx, "That drops the term in $b$, and fits a line through the origin."),
        "b": (sy - a * sx, "That is $nb$. The intercept is counted once for each point."),
    }
    sums = {
        "$n$": n,
        r"$\sum x_i$": sx,
        r"$\sum y_i$": sy,
        r"$\sum x_i^2$": xx,
        r"$\sum x_i y_i$": xy,
    }
    return number(
        prompt=f"Some points have these sums.{table(['Quantity', 'Value'], sums.items())}"
        f"What is ${wanted}$ in their least squares line $y = ax + b$?",
        facts={"n": n, "sums": (sx, sy, xx, xy), "wanted": wanted},
        key=key,
        mistakes=[mistakes[wanted], (other, "That is the other unknown.")],
        hint=r"Write $\sum e_i = 0$ and $\sum x_i e_i = 0$ in terms of $a$, $b$ and the sums.",
        solution="The normal equations are"
        + display(
            rf"\begin{{aligned}} {sx}a + {n}b &= {tex(sy)}, \\ {xx}a + {sx}b &= {tex(xy)}. "
            rf"\end{{aligned}}"
        )
        + f"Take {mx} times the first from the second to get ${sxx}a = {tex(a * sxx)}$, so "
        f"$a = {tex(a)}$. The first then gives ${n}b = {tex(n * b)}$, so $b = {b}$.",
    )


@generator("Take a partial derivative", section="one-direction-at-a-time", level="quick")
def partial_derivative(draw: Draw) -> Number:
    p, q, r, s = draw.integer(1, 4), nonzero(draw, 5), draw.integer(1, 4), nonzero(draw, 6)
    a, b, (by, held) = nonzero(draw, 4), nonzero(draw, 4), draw.shuffled("ab")
    f = terms((p, "a^2"), (q, "ab"), (r, "b^2"), (s, "a"))
    slopes = {"a": 2 * p * a + q * b + s, "b": q * a + 2 * r * b}
    formulas = {"a": terms((2 * p, "a"), (q, "b"), (s, "")), "b": terms((q, "a"), (2 * r, "b"))}
    key, cross, constant = (
        (slopes["a"], q * b, r * b * b) if by == "a" else (slopes["b"], q * a, p * a * a + s * a)
    )
    return number(
        prompt=rf"Let $f = {f}$. What is $\partial f/\partial {by}$ at $a = {a}$, $b = {b}$?",
        facts={"coefficients": (p, q, r, s), "at": (a, b), "by": by},
        key=key,
        places=0,
        mistakes=[
            (slopes[held], f"You varied ${held}$. Hold ${held}$ fixed instead, and vary ${by}$."),
            (key - cross, f"The term in $ab$ changes with ${by}$ too."),
            (
                key + constant,
                f"A term with no ${by}$ in it is constant, so its derivative is zero.",
            ),
        ],
        hint=f"Treat ${held}$ as a fixed number, and differentiate as usual.",
        solution=rf"With ${held}$ held fixed, $\partial f/\partial {by} = {formulas[by]}$. "
        f"At $a = {a}$ and $b = {b}$, that is ${key}$.",
    )


@generator("Recover a lost residual", section="the-normal-equations", level="hard")
def lost_residual(draw: Draw) -> Number:
    u, e = centred(draw)
    x, e = u - u[0] + draw.integer(0, 3), e * draw.integer(1, 3)
    i, j = draw.several(range(len(x)), 2)
    pull, turn = e[i] + e[j], x[i] * e[i] + x[j] * e[j]
    require(e[i] != 0)
    first, other = f"e_{i + 1}", f"e_{j + 1}"
    shown = [{i: f"${first}$", j: f"${other}$"}.get(k, e[k]) for k in range(len(x))]
    return number(
        prompt="A least squares line $y = ax + b$ was fitted to the points in this table, but two "
        f"of the residuals have been "
        f"lost.{table(['$x$', 'Residual'], zip(x, shown, strict=True))}What is ${first}$?",
        facts={"x": x, "shown": shown, "wanted": first},
        key=e[i],
        places=0,
        mistakes=[
            (pull, rf"That is ${first} + {other}$. Use $\sum x_i e_i = 0$ to separate the two."),
            (e[j], f"That is ${other}$."),
            (-e[i], "Check the signs. The lost residuals must cancel the known ones."),
        ],
        hint="The two normal equations are two conditions on the residuals.",
        solution=rf"The residuals $e_i$ obey $\sum e_i = 0$, so ${first} + {other} = {tex(pull)}$. "
        r"They also obey $\sum x_i e_i = 0$, so "
        f"${terms((x[i], first), (x[j], other))} = {tex(turn)}$. "
        f"Together these give ${first} = {tex(e[i])}$ and ${other} = {tex(e[j])}$.",
    )


@generator("Move the origin or change the units", section="straighten-the-valley", level="medium")
def new_coordinates(draw: Draw) -> Number:
    a, b, k = nonzero(draw, 8), draw.integer(10, 60), draw.one([2, 4, 5, 10])
    changes = {
        f"Every $x$ is multiplied by {k}": (
            (k, 0, 1, 0),
            f"$x/{k}$ for $x$",
            (a / k, b),
            (a * k, b * k),
        ),
        f"Every $y$ is multiplied by {k}": (
            (1, 0, k, 0),
            f"$y/{k}$ for $y$",
            (a * k, b * k),
            (a / k, b / k),
        ),
        f"Every $x$ is reduced by {k}": (
            (1, -k, 1, 0),
            f"$x + {k}$ for $x$",
            (a, b + a * k),
            (a - k, b - a * k),
        ),
        f"Every $y$ is reduced by {k}": (
            (1, 0, 1, -k),
            f"$y + {k}$ for $y$",
            (a, b - k),
            (a - k, b + k),
        ),
    }
    words, i = draw.one(changes), draw.integer(0, 1)
    change, substitute, new, slips = changes[words]
    wanted, line = ("slope", "intercept")[i], terms((new[0], "x"), (new[1], ""))
    slip = (
        "You have the change the wrong way round."
        if new[i] != (a, b)[i]
        else f"This change leaves the {wanted} alone."
    )
    return number(
        prompt=f"Some points have the least squares line $y = {terms((a, 'x'), (b, ''))}$. "
        f"{words}, and the line is fitted again. What is its {wanted} now?",
        facts={"line": (a, b), "change": change, "wanted": wanted},
        key=new[i],
        mistakes=[(slips[i], slip), ((a, b)[i], f"This change does alter the {wanted}.")],
        hint="The line moves with the points. Write the old coordinates in terms of the new.",
        solution=f"The line moves with the points, so put {substitute} in the old equation. "
        f"That gives $y = {line}$, whose {wanted} is ${tex(new[i])}$.",
    )


@generator("Classify a stationary point", section="is-it-really-the-bottom", level="hard")
def level_place(draw: Draw) -> Choice:
    tests = {
        "A minimum": "$D > 0$ and $f_{bb} > 0$",
        "A maximum": "$D > 0$ and $f_{bb} < 0$",
        "A saddle": "$D < 0$",
        "A level trough or ridge": "$D = 0$",
    }
    kind, sign = draw.one(tests), draw.one([1, 1, -1])
    sign = {"A minimum": 1, "A maximum": -1}.get(kind, sign)
    m, n, k = draw.integer(1, 3), draw.integer(1, 2), draw.integer(1, 2)
    level = 2 * m * n * k  # With this much twist, the determinant is zero.
    twist = {"A saddle": level + draw.integer(1, 4), "A level trough or ridge": level}
    q = draw.one([-1, 1]) * twist.get(kind, draw.integer(max(1, level - 4), level - 1))
    p, r = sign * k * m * m, sign * k * n * n
    found = f"$D = {4 * p * r - q * q}$"
    second = listed([f"$f_{{aa}} = {2 * p}$", f"$f_{{bb}} = {2 * r}$", f"$f_{{ab}} = {q}$"])
    return Choice(
        prompt=f"Both partial derivatives of $f = {terms((p, 'a^2'), (q, 'ab'), (r, 'b^2'))}$ are "
        "zero at the origin. Which best describes the surface there?",
        facts={"hessian": np.array([[2 * p, q], [q, 2 * r]])},
        options=[
            Option(name, f"That needs {test}, where $D = f_{{aa}} f_{{bb}} - f_{{ab}}^2$.")
            if name != kind
            else Option(name, f"The Hessian's determinant is {found}.", True)
            for name, test in draw.shuffled(tests.items())
        ],
        solution=f"The second derivatives are {second}. The Hessian's determinant is "
        rf"$D = {2 * p} \cdot {factor(2 * r)} - {factor(q)}^2 = {4 * p * r - q * q}$. "
        f"We have {tests[kind]}, which for a quadratic means {kind.lower()}.",
    )
