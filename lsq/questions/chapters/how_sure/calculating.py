"""Variances, intervals and tests, worked by hand."""

import math

from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Number, require
from lsq.questions._model.settings import SETTINGS
from lsq.questions._model.text import equals, factor, table, tex
from lsq.questions.chapters._least_squares import described, terms

_STUDENT = {4: 2.78, 6: 2.45, 8: 2.31, 10: 2.23, 12: 2.18, 14: 2.14}
"""The multiplier of a 95% interval, for some degrees of freedom."""


@generator("Combine independent errors", section="a-little-probability", level="quick")
def combine(draw: Draw) -> Number:
    sizes = draw.several(range(1, 8), 2)
    multipliers = draw.one([(1, 1), (1, -1), (2, 1), (2, -1), (1, -3), (0.5, 0.5), (3, -2)])
    parts = [c * size for c, size in zip(multipliers, sizes, strict=True)]
    variance, wanted = sum(part**2 for part in parts), draw.one(["variance", "standard deviation"])
    power = 1 if wanted == "variance" else 0.5
    unsquared = sum(abs(c) * size**2 for c, size in zip(multipliers, sizes, strict=True))
    working = " + ".join(
        rf"{factor(c)}^2 \cdot {size}^2" for c, size in zip(multipliers, sizes, strict=True)
    )
    root = rf" The standard deviation is $\sqrt{{{tex(variance)}}} {equals(variance**0.5, 2)}$."
    return number(
        prompt=f"Two readings, $y$ and $z$, have independent errors. The standard deviation of "
        f"$y$ is {sizes[0]}, and that of $z$ is {sizes[1]}. What is the {wanted} of "
        f"${terms(*zip(multipliers, 'yz', strict=True))}$?",
        facts={"sizes": sizes, "multipliers": multipliers, "wanted": wanted},
        key=variance**power,
        mistakes=[
            (variance ** (1.5 - power), "A standard deviation is the square root of a variance."),
            (sum(map(abs, parts)) ** (2 * power), "Add variances, and not standard deviations."),
            (unsquared**power, "A multiplier is squared when it comes outside a variance."),
            (
                abs(sum(part * abs(part) for part in parts)) ** power,
                "Variances add even in a difference, because the minus sign is squared.",
            ),
        ],
        hint="Square each multiplier and each standard deviation. Independent variances add.",
        solution="Each multiplier is squared, and the variances add. The variance is "
        f"${working} = {tex(variance)}$." + root * (power < 1),
    )


@generator(
    "Work out a confidence interval", section="count-the-intervals-that-miss", level="medium"
)
def interval(draw: Draw) -> Number:
    setting, dof = draw.one(SETTINGS), draw.one([6, 8, 10, 12])
    s, root, side = draw.integer(1, 4), draw.one([4, 5, 10]), draw.one([-1, 1])
    slope, n, total = setting.sign * draw.integer(3, 12) / 2, dof + 2, dof * s * s
    stderr, reach, end = s / root, _STUDENT[dof], "upper" if side > 0 else "lower"
    key = slope + side * reach * stderr
    require(round(key * 10_000) % 100 != 50, "The key would be a tie.")
    margins = [
        (1.96 * stderr, "With so few points, use Student's multiplier and not the normal one."),
        (_STUDENT[n] * stderr, "A line leaves $n - 2$ degrees of freedom. Use that row."),
        (reach * math.sqrt(total / n) / root, "Divide the sum of squares by $n - 2$, not by $n$."),
        (reach * stderr**2, "You used the slope's variance. Take its square root."),
        (stderr, "That is only one standard error from the estimate."),
        (-reach * stderr, "That is the other end."),
    ]
    return number(
        prompt=f"{described(setting)} A least squares line through {n} points has the slope "
        rf"${tex(slope)}$. Its squared residuals add up to {total}, and "
        rf"$S_{{xx}} = \sum (x_i - \bar x)^2 = {root**2}$. The errors are independent and normal, "
        "with one variance. Here are Student's multipliers for a 95% interval."
        + table(["Degrees of freedom", "Multiplier"], [(k, _STUDENT[k]) for k in (dof - 2, dof, n)])
        + f"What is the {end} end of the 95% confidence interval for the slope?",
        facts={"n": n, "slope": slope, "total": total, "xx": root**2, "end": end},
        key=key,
        mistakes=[(slope + side * margin, why) for margin, why in margins],
        hint=r"The standard error is $s/\sqrt{S_{xx}}$, where $s$ comes from the residuals.",
        solution=f"There are ${n} - 2 = {dof}$ degrees of freedom, so the errors' variance is "
        f"estimated by $s^2 = {total}/{dof} = {s * s}$. The standard error is "
        rf"$s/\sqrt{{S_{{xx}}}} = {s}/{root} = {tex(stderr)}$. The {end} end is "
        rf"${tex(slope)} {'+' if side > 0 else '-'} {reach} \cdot {tex(stderr)} {equals(key, 2)}$.",
    )


@generator(
    "Compare two nested models", section="testing-several-coefficients-at-once", level="medium"
)
def f_statistic(draw: Draw) -> Number:
    first, extra, dof = draw.integer(1, 3), draw.integer(2, 4), draw.one([10, 20, 30, 40])
    variance, key = 2 * draw.integer(1, 6), draw.integer(1, 16) / 2
    n, larger, fall = dof + first + extra + 1, variance * dof, key * variance * extra
    smaller = larger + fall
    return number(
        prompt=f"Two regressions are fitted to the same {n} made-up observations. Both have an "
        "intercept, and model B has all the explanatory variables of model A."
        + table(
            ["Model", "Variables", "Sum of squared residuals"],
            [("A", first, smaller), ("B", first + extra, larger)],
        )
        + "What is the F statistic for the null hypothesis that B's extra coefficients are all "
        "zero?",
        facts={"n": n, "variables": (first, first + extra), "sums": (smaller, larger)},
        key=key,
        mistakes=[
            (key * extra, "Share the fall in the sum of squares among the extra coefficients."),
            (key * (dof + 1) / dof, "The intercept uses up a degree of freedom too."),
            (key * n / dof, "Divide B's sum of squares by its degrees of freedom, not by $n$."),
            (fall / extra / (smaller / (dof + extra)), "Estimate the variance from model B."),
        ],
        hint="Divide the fall per extra coefficient by model B's estimate of the variance.",
        solution=f"The sum of squares falls by {tex(fall)}, which is {tex(fall / extra)} for each "
        f"of the {extra} extra coefficients. Model B has ${n} - {first + extra + 1} = {dof}$ "
        f"degrees of freedom, so it estimates the variance as ${larger}/{dof} = {variance}$. "
        f"The F statistic is ${tex(fall / extra)}/{variance} = {tex(key)}$.",
    )
