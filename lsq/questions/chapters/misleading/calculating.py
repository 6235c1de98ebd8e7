"""Leverage, influence and a robust slope, by hand."""

from itertools import combinations, pairwise
from statistics import median

import numpy as np

from lsq._core.printing import listed
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Number, require
from lsq.questions._model.settings import SETTINGS
from lsq.questions._model.text import display, equals, factor, plain, table, tex

# Deviations from a whole mean, whose squares add up to a friendly number.
_DEVIATIONS = (
    (-3, -2, -1, 0, 6),
    (-3, -1, 0, 1, 3),
    (-4, -2, 0, 2, 4),
    (-2, -1, 0, 1, 2),
    (-4, -3, 0, 3, 4),
    (-3, -1, 1, 3),
    (-2, -1, 1, 2),
    (-4, -3, 3, 4),
    (-2, -1, -1, -1, 1, 4),
    (-1, -1, -1, -1, 4),
)


def _design(draw: Draw) -> tuple[list[int], int, int]:
    """Return some x values, their mean and their centred sum of squares."""
    side = draw.one([1, -1])
    deviations = sorted(side * u for u in draw.one(_DEVIATIONS))
    mean = draw.integer(1, 3) - deviations[0]
    return [mean + u for u in deviations], mean, sum(u**2 for u in deviations)


@generator("Work out a leverage", section="the-lever", level="medium")
def leverage(draw: Draw) -> Number:
    xs, mean, S_xx = _design(draw)
    x, n = draw.one(x for x in xs if xs.count(x) == 1), len(xs)
    u, push = x - mean, draw.one([1, 1, 1, 5, 10, 20])
    h = 1 / n + u**2 / S_xx
    ask = f"What is the leverage of the point at $x = {x}$?"
    last = ""
    if push > 1:
        ask = (
            f"The point at $x = {x}$ is raised by {push}, and the line is fitted again. "
            f"By how much does the fitted value at $x = {x}$ rise?"
        )
        last = f"The line follows that fraction of the move, so it rises by ${tex(push * h, 2)}$."
    return number(
        prompt=f"A least squares line is fitted to {n} points, whose $x$ values are "
        f"{listed(map(str, xs))}. {ask}",
        facts={"xs": xs, "x": x, "push": push},
        key=push * h,
        mistakes=[
            (push * u**2 / S_xx, "Include the term $1/n$, for the rise of the centroid."),
            (push * (1 / n + u / S_xx), r"Square the deviation $x - \bar x$."),
            (push * 2 / n, "That uses the average leverage, $2/n$. This point has its own."),
            (h, "That is the leverage. Multiply it by the distance that the point moves."),
        ],
        hint=r"The leverage is $h = 1/n + (x - \bar x)^2/S_{xx}$. It needs no $y$ values.",
        solution=f"The mean of $x$ is {mean}, and the squared deviations from it add up to "
        f"$S_{{xx}} = {S_xx}$. This point's deviation is ${u}$, so its leverage is"
        + display(rf"h = \frac{{1}}{{{n}}} + \frac{{{u**2}}}{{{S_xx}}} {equals(h)}.")
        + last,
    )


@generator("Correct a slope after a typing error", section="the-lever", level="medium")
def corrected_slope(draw: Draw) -> Number:
    setting = draw.one(SETTINGS)
    xs, mean, S_xx = _design(draw)
    x = draw.one(x for x in xs if xs.count(x) == 1)
    u, slope = x - mean, setting.sign * draw.uniform(1, 3, 1)
    true, push = draw.integer(21, 29), draw.one([-10, -5, 5, 10])
    change = u * push / S_xx
    return number(
        prompt=f"In made-up data on {len(xs)} {setting.things}, $x$ is the {setting.x} and $y$ is "
        f"the {setting.y}. The $x$ values are {listed(map(str, xs))}, and the least squares slope "
        f"is ${tex(slope)}$. You then find that the $y$ value at $x = {x}$ was typed as "
        f"{true - push}, and should be {true}. What is the slope once that is corrected?",
        facts={"xs": xs, "x": x, "slope": slope, "typed": true - push, "true": true},
        key=slope + change,
        mistakes=[
            (
                slope - change,
                "Check the signs. Raising a point right of the mean adds to the slope.",
            ),
            (change, "That is the change in the slope. Add it to the old slope."),
            (slope + x * push / S_xx, r"The multiplier uses $x - \bar x$, not $x$ itself."),
            (slope + u * true / S_xx, r"$\Delta$ is the change in $y$, not its new value."),
        ],
        hint=r"Adding $\Delta$ to one $y$ adds $(x - \bar x)\Delta/S_{xx}$ to the slope.",
        solution=rf"Here $\bar x = {mean}$ and $S_{{xx}} = {S_xx}$. The correction changes $y$ by "
        rf"$\Delta = {push}$, so the slope changes by"
        + display(rf"\frac{{({x} - {mean}) \cdot {factor(push)}}}{{{S_xx}}} {equals(change)}.")
        + f"The corrected slope is ${tex(slope)} + {factor(change)} {equals(slope + change)}$.",
    )


@generator("Leave a point out", section="the-lever", level="hard", skill="interpret output")
def leave_out(draw: Draw) -> Number:
    h, gap = draw.one([0.4, 0.6, 0.75, 0.8, 0.9]), draw.one([1, -1]) * draw.one([2, 4, 5, 8, 10])
    y, e = draw.integer(15, 35), gap * (1 - h)
    row = [("Observed $y$", y), ("Fitted value", y - e), ("Leverage", h)]
    opening = "For one point of a least squares fit, a program reports these numbers."
    return number(
        prompt=opening
        + table(["Quantity", "Value"], row)
        + "The line is fitted again without this point. What $y$ does the new line predict at "
        "this point's $x$?",
        facts={"y": y, "fitted": round(y - e, 4), "h": h},
        key=y - gap,
        places=1,
        mistakes=[
            (y - e * (1 - h), "Without the point, the line moves away from it. Divide by $1 - h$."),
            (y - e / h, "Divide the residual by $1 - h$, not by $h$."),
            (y + gap, "Check the sign. The line moves away from the point, and does not cross it."),
            (gap, "That is the point's residual from the new line. Subtract it from $y$."),
            (y - e, "That is the old fitted value, which this point helped to decide."),
        ],
        hint="A point shrinks its own residual by the factor $1 - h$, where $h$ is its leverage.",
        solution=f"The residual is ${y} - {tex(y - e)} = {tex(e)}$. By pulling the line towards "
        f"itself, the point has multiplied its residual by $1 - h = {tex(1 - h)}$. Its residual "
        f"from the line of the other points is therefore ${tex(e)}/{tex(1 - h)} = {gap}$, and "
        f"that line predicts ${y} - {factor(gap)} = {y - gap}$.",
    )


@generator("Find a Theil-Sen slope", section="lines-that-resist", level="medium")
def theil_sen(draw: Draw) -> Number:
    start, trend = draw.integer(0, 3), draw.one([-3, -2, -1, 1, 2, 3])
    xs = list(range(start, start + 5))
    ys = [14 + trend * (k - 2) + draw.integer(-1, 1) for k in range(5)]
    ys[draw.one([0, 1, 3, 4])] += draw.one([12, 18, 24])
    pairs = combinations(zip(xs, ys, strict=True), 2)
    slopes = sorted((y2 - y1) / (x2 - x1) for (x1, y1), (x2, y2) in pairs)
    require(all((2 * slope).is_integer() for slope in slopes[4:6]))
    return number(
        prompt="One of these five made-up points is an outlier."
        + table(["$x$", *map(str, xs)], [["$y$", *ys]])
        + "What is the Theil-Sen slope of all five?",
        facts={"xs": xs, "ys": ys},
        key=median(slopes),
        mistakes=[
            (np.dot([-2, -1, 0, 1, 2], ys) / 10, "That is the least squares slope."),
            (sum(slopes) / 10, "That is the mean of the pairs' slopes. Take their median."),
            (median(b - a for a, b in pairwise(ys)), "Use all ten pairs, not only neighbours."),
        ],
        hint="List the slopes of all ten pairs of points in order, and find their median.",
        solution=f"In order, the slopes of the ten pairs are "
        f"{listed(plain(s, 2) for s in slopes)}. The middle two are {plain(slopes[4])} and "
        f"{plain(slopes[5])}, so the median is {plain(median(slopes))}. The outlier's four slopes "
        "are at the ends of the list, where their exact values do not matter.",
    )
