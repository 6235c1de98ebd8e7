"""The correlation, and what follows from it, by hand."""

import math

import numpy as np

from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Number, require
from lsq.questions._model.settings import SETTINGS
from lsq.questions._model.text import display, equals, factor, plain, table, tex
from lsq.questions.chapters._least_squares import (
    added,
    centred,
    data_table,
    described,
    numbers,
    terms,
)


@generator("Link the two slopes", section="the-scissors", level="quick")
def two_slopes(draw: Draw) -> Number:
    sign, size, ratio = (
        draw.one([-1, 1]),
        draw.integer(3, 9) / 10,
        draw.one([0.5, 2, 0.2, 0.4, 2.5, 1.25]),
    )
    r = sign * size
    a, back = round(r * ratio, 6), round(r / ratio, 6)
    require(round(100 * a, 6) % 1 == 0 == round(100 * back, 6) % 1)
    line = (
        f"The least squares line of $y$ on $x$ is $y = {terms((a, 'x'), (draw.integer(2, 9), ''))}$"
    )
    if draw.one([True, False]):
        key, given = r, {"back": back}
        ask = (
            f"that of $x$ on $y$ is $x = {terms((back, 'y'), (draw.integer(2, 9), ''))}$. What "
            "is the correlation $r$?"
        )
        mistakes = [
            (r * r, "That is $r^2$."),
            (-r, "The correlation has the sign of the slopes."),
            ((a + back) / 2, "Multiply the slopes and take the root. Do not average them."),
        ]
        working = (
            rf"Here $r^2 = {factor(a)} \cdot {factor(back)} = {tex(r * r)}$. The root takes "
            rf"the sign of the slopes, so $r = {tex(r)}$."
        )
    else:
        key, given = back, {"r": r}
        ask = (
            f"the correlation is $r = {tex(r)}$. What is $a'$ in the least squares line of $x$ "
            "on $y$, written $x = a'y + b'$?"
        )
        mistakes = [
            (
                1 / a,
                "That solves the first line for $x$, which is right only if the points all lie on "
                "it.",
            ),
            (r / a, "The slopes multiply to $r^2$, and not to $r$."),
        ]
        working = f"Here $a' = {tex(r * r)}/{factor(a)} = {tex(back)}$."
    return number(
        prompt=f"{line}, and {ask}",
        facts={"a": a, **given},
        key=key,
        mistakes=[*mistakes],
        hint="What do you get if you multiply $S_{xy}/S_{xx}$ by $S_{xy}/S_{yy}$?",
        solution=f"The product of the two slopes is $r^2$. {working}",
    )


@generator("Find a correlation by hand", section="correlation-as-a-cosine", level="medium")
def by_hand(draw: Draw) -> Number:
    setting, (u, _), k = draw.one(SETTINGS), centred(draw), draw.integer(1, 3)
    v = k * np.array(draw.shuffled(u))  # The same values in another order, so the root is whole.
    v = v * setting.sign * np.sign(u @ v)
    xx, xy, yy = map(float, (u @ u, u @ v, v @ v))
    require(0 < abs(xy) < k * xx)
    mx, my, r = draw.integer(5, 6), draw.integer(14, 25), xy / (k * xx)
    return number(
        prompt=f"{described(setting)}{data_table(mx + u, my + v)}What is the correlation $r$?",
        facts={"x": mx + u, "y": my + v},
        key=r,
        mistakes=[
            (
                xy / xx,
                r"That is the slope of $y$ on $x$. Divide by $\sqrt{S_{xx} S_{yy}}$ instead.",
            ),
            (xy / len(u), "That is the covariance. Divide it by both standard deviations."),
            (r * r, "That is $r^2$."),
            (xy / (xx * yy), "Take the square root of the divisor."),
        ],
        hint="Subtract the means, and find the three centred sums.",
        solution=f"The means are {mx} and {my}. The deviations of $x$ are {numbers(u)}, and those "
        f"of $y$ are "
        f"{numbers(v)}. They give $S_{{xx}} = {tex(xx)}$, $S_{{yy}} = {tex(yy)}$ and "
        f"$S_{{xy}} = {added(u * v)}$. Therefore"
        + display(rf"r = \frac{{{tex(xy)}}}{{\sqrt{{{tex(xx)} \cdot {tex(yy)}}}}} {equals(r, 2)}.")
        + "This is the cosine of the angle between the two vectors of deviations.",
    )


@generator(
    "Predict in either direction",
    section="regression-to-the-mean",
    level="medium",
    skill="interpret output",
)
def predict(draw: Draw) -> Number:
    person, names = draw.one(
        [
            ("student", ("midterm", "final")),
            ("applicant", ("written", "oral")),
            ("pupil", ("reading", "spelling")),
            ("trainee", ("theory", "practical")),
        ]
    )
    means, spreads = (
        [5 * m for m in draw.several(range(10, 15), 2)],
        draw.several([4, 6, 8, 10, 12], 2),
    )
    r, z, (known, wanted) = (
        draw.integer(3, 8) / 10,
        draw.one([-2, -1.5, -1, 1, 1.5, 2]),
        draw.shuffled([0, 1]),
    )
    score, m, s = means[known] + z * spreads[known], means[wanted], spreads[wanted]
    key = m + r * z * s
    return number(
        prompt=f"Made-up scores in two tests have the correlation $r = {tex(r)}$, and this summary."
        + table(["Test", "Mean", "Standard deviation"], zip(names, means, spreads, strict=True))
        + f"One {person} scored {plain(score)} in the {names[known]} test. What does least squares "
        f"predict for their {names[wanted]} score?",
        facts={"means": means, "spreads": spreads, "r": r, "known": known, "score": score},
        key=key,
        places=1,
        mistakes=[
            (m + z * s, "That is just as extreme as the known score, which would need $r = 1$."),
            (
                m + z * s / r,
                "You solved the other line backwards. In standard units the slope is $r$ in both "
                "directions.",
            ),
            (
                m + r * z * spreads[known],
                "Convert back with the standard deviation of the test that you are predicting.",
            ),
            (m + r * r * z * s, "In standard units the slope is $r$, and not $r^2$."),
        ],
        hint="Put the known score into standard units. What is the slope in those units?",
        solution=f"In standard units the known score is "
        f"$({tex(score)} - {means[known]})/{spreads[known]} = {tex(z)}$. "
        rf"Multiplying by $r$ predicts ${tex(r * z)}$, which is nearer to the mean. The "
        rf"predicted {names[wanted]} score is ${m} + {factor(r * z)} \cdot {s} = {tex(key)}$.",
    )


@generator("Account for the sum of squares", section="how-much-does-the-line-explain", level="hard")
def unexplained(draw: Draw) -> Number:
    setting, size, s, n = (
        draw.one(SETTINGS),
        draw.integer(3, 9) / 10,
        draw.integer(2, 6),
        draw.one([25, 50, 100]),
    )
    r, total, left = setting.sign * size, n * s * s, 1 - size**2
    least = round(total * left, 6)
    cases = {
        "sum": (
            {"r": r},
            f"The correlation is $r = {tex(r)}$. What is the sum of the squared residuals from the "
            f"least squares line?",
            least,
            [
                (total * size**2, "That is the part that the line removes."),
                (total * (1 - size), "The line removes the fraction $r^2$, and not $|r|$."),
            ],
            rf"That is ${total} \cdot {tex(left)} = {tex(least)}$.",
        ),
        "spread": (
            {"r": r},
            f"The correlation is $r = {tex(r)}$. What is the standard deviation of the residuals "
            f"from the least squares line, dividing by $n$?",
            s * math.sqrt(left),
            [
                (s * left, r"The standard deviation shrinks by the square root of $1 - r^2$."),
                (s * s * left, "That is the variance of the residuals."),
                (s * (1 - size), "The line removes the fraction $r^2$ of the squares."),
            ],
            rf"That is ${total} \cdot {tex(left)} = {tex(least)}$. Divide by {n} and take the "
            rf"square root to get ${tex(s * math.sqrt(left), 2)}$.",
        ),
        "r": (
            {"least": least, "sign": setting.sign},
            f"The least squares line {'rises' if r > 0 else 'falls'}, and its squared residuals "
            f"add up to {plain(least)}. What is the correlation $r$?",
            r,
            [
                (r * r, "That is $r^2$."),
                (-r, "The correlation has the sign of the slope."),
                (
                    setting.sign * math.sqrt(left),
                    "The fraction that is left is $1 - r^2$, and not $r^2$.",
                ),
            ],
            f"Hence $r^2 = 1 - {tex(least)}/{total} = {tex(r * r)}$. With the sign of the slope, "
            f"$r = {tex(r)}$.",
        ),
    }
    wanted = draw.one(cases)
    given, ask, key, mistakes, working = cases[wanted]
    return number(
        prompt=rf"{described(setting)} The $n = {n}$ values of $y$ have "
        rf"$S_{{yy}} = \sum (y_i - \bar y)^2 = {total}$. {ask}",
        facts={"n": n, "total": total, "wanted": wanted, **given},
        key=key,
        mistakes=[*mistakes],
        hint="What fraction of $S_{yy}$ does the line remove, and what fraction does it leave?",
        solution=f"The squared residuals add up to $S_{{yy}}(1 - r^2)$. {working}",
    )


@generator("Rescale one variable", section="standard-units", level="medium")
def rescale(draw: Draw) -> Number:
    r, ratio, c = (
        draw.one([-0.8, -0.6, -0.4, 0.4, 0.6, 0.8]),
        draw.one([0.5, 2]),
        draw.one([2, 10, -2, -10, 0.5]),
    )
    old = {"a": r * ratio, "a'": r / ratio, "r": r}
    changed, wanted = draw.one("xy"), draw.one(old)
    rising = c if changed == "y" else 1 / c
    by = {"a": rising, "a'": 1 / rising, "r": math.copysign(1, c)}[wanted]
    formula = {"a": "S_{xy}/S_{xx}", "a'": "S_{xy}/S_{yy}", "r": r"S_{xy}/\sqrt{S_{xx} S_{yy}}"}[
        wanted
    ]
    key, slip = (
        old[wanted] * by,
        "The correlation has no units, so its absolute value cannot change."
        if wanted == "r"
        else "Check which centred sum is the divisor of this slope.",
    )
    a, back = old["a"], old["a'"]
    return number(
        prompt=f"For some points, the slope of $y$ on $x$ is $a = {tex(a)}$, the slope of $x$ on "
        f"$y$ is $a' = {tex(back)}$, and the correlation is $r = {tex(r)}$. "
        f"Every ${changed}$ is now multiplied by ${tex(c)}$, and then {draw.integer(2, 30)} is "
        f"added to it. What is the new ${wanted}$?",
        facts={"a": a, "r": r, "changed": changed, "c": c, "wanted": wanted},
        key=key,
        mistakes=[
            (old[wanted] * c, slip),
            (old[wanted] / c, slip),
            (
                old[wanted],
                "A negative multiplier turns the cloud over."
                if wanted == "r"
                else "A slope has units, so it changes with them.",
            ),
        ],
        hint="Work out what happens to each of the three centred sums.",
        solution=f"The added constant changes no deviation. The sum $S_{{xy}}$ is multiplied by "
        f"${tex(c)}$, and $S_{{{changed * 2}}}$ by ${tex(c * c)}$. "
        f"Therefore ${wanted} = {formula}$ is multiplied by ${tex(by)}$, and is now ${tex(key)}$.",
    )
