"""Comparing ways to combine more measurements than there are unknowns."""

from itertools import combinations

import numpy as np

from lsq._core.printing import listed
from lsq._sketch.chart import Chart
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Choice, Number, Option, require
from lsq.questions._model.settings import SETTINGS
from lsq.questions._model.text import points, table, tex
from lsq.questions.chapters._least_squares import Case, find_flaw


@generator("Trust two points", section="too-many-answers", level="quick", skill="read a plot")
def two_points(draw: Draw) -> Number:
    setting = draw.one(SETTINGS)
    xs = sorted(draw.several(range(1, 10), 4))
    ys = [round(5 + setting.sign * 0.6 * (x - 5)) + draw.integer(-1, 1) for x in xs]
    pairs = list(combinations(range(4), 2))
    slopes = [(ys[j] - ys[i]) / (xs[j] - xs[i]) for i, j in pairs]
    wanted = draw.one(["greatest", "least"])
    key, other = (max(slopes), min(slopes)) if wanted == "greatest" else (min(slopes), max(slopes))
    require(key != 0)
    i, j = pairs[slopes.index(key)]
    chart = Chart(
        (0, 10),
        (0, 10),
        f"Four points: {listed(f'({x}, {y})' for x, y in zip(xs, ys, strict=True))}.",
        setting.labels,
    )
    chart.points(*zip(xs, ys, strict=True))
    return number(
        prompt=f"The plot shows made-up data on four {setting.things}. Each pair of points fixes a "
        f"line, so there are six slopes to choose from. What is the {wanted} of them, taking "
        "signs into account?",
        picture=chart,
        facts={"x": xs, "y": ys, "wanted": wanted},
        key=key,
        mistakes=[
            (slopes[2], "That joins the two end points. Close pairs give more extreme slopes."),
            (other, "That slope is at the other extreme."),
            (ys[j] - ys[i], "That is the rise. Divide it by the change in $x$."),
        ],
        hint="A slope is the change in $y$ over the change in $x$. Try neighbouring points.",
        solution=f"The points are {points(xs, ys)}. The {wanted} slope joins "
        f"{points([xs[i], xs[j]], [ys[i], ys[j]])}. "
        f"It is $({ys[j]} - {ys[i]})/({xs[j]} - {xs[i]})$, or ${tex(key, 2)}$. The slope at the "
        f"other "
        f"extreme is ${tex(other, 2)}$, so the answer depends on which pair we trust.",
    )


@generator(
    "Choose the groups", section="mayer-adds-them-up", level="medium", skill="choose a method"
)
def choose_groups(draw: Draw) -> Choice:
    xs = draw.several(range(1, 20), 6)
    rows = "ABCDEF"
    gaps = {
        listed(rows[i] for i in group): abs(2 * sum(xs[i] for i in group) - sum(xs))
        for group in combinations(range(6), 3)
        if 0 in group
    }
    offered = draw.several(gaps, 4)
    best, second = sorted(offered, key=gaps.__getitem__, reverse=True)[:2]
    require(gaps[best] >= gaps[second] + 4)
    return Choice(
        prompt="Six equally careful measurements of $y$ will be made at these values of $x$. Each "
        "gives "
        f"an equation $ax + b = y$.{table(['Equation', '$x$'], zip(rows, xs, strict=True))}"
        "You will add three equations, add the other three, and solve the two sums. With which "
        "of these groups will errors in $y$ disturb the slope least?",
        facts={"x": dict(zip(rows, xs, strict=True)), "offered": offered},
        options=[
            Option(
                f"{group} against the rest",
                f"The two totals of $x$ differ by {gaps[group]}. "
                + (
                    "No other choice here sets them so far apart."
                    if group == best
                    else "Another choice sets them further apart."
                ),
                group == best,
            )
            for group in offered
        ],
        solution="The slope is the difference between the groups' totals of $y$, divided by the "
        "difference "
        "between their totals of $x$. The same six errors enter whichever groups we choose, so we "
        "want "
        f"the largest divisor. Taking {best} gives {gaps[best]}, and the next best choice gives "
        f"{gaps[second]}.",
    )


@generator("Judge lines by a rule", section="two-rules", level="medium", skill="interpret output")
def judge_lines(draw: Draw) -> Choice:
    u = np.array([-2, -1, 0, 1, 2])
    e = np.array(draw.integers(-2, 2, 5))
    e[draw.one([0, 4])] += draw.one([-6, -5, 5, 6])
    moves = draw.several([(h, k) for h in (-1, 0, 1) for k in (-1, 0, 1)], 3)
    residuals = np.array([e - h * u - k for h, k in moves])
    scores = {"absolute values": abs(residuals).sum(1), "squares": (residuals**2).sum(1)}
    rule, rival = draw.shuffled(scores)
    require(all(np.sum(s == s.min()) == 1 for s in scores.values()))
    best, other = int(scores[rule].argmin()), int(scores[rival].argmin())
    require(best != other)
    remarks = {best: " That is the least.", other: f" It would win if we added {rival}."}
    return Choice(
        prompt="A program lists the residuals of three lines, A, B and C, at the same five points."
        + table(["Point", *"ABC"], [(i + 1, *row) for i, row in enumerate(residuals.T)])
        + f"Which line is best, if we judge by the sum of the {rule} of the residuals?",
        facts={"residuals": residuals, "rule": rule},
        options=[
            Option(
                f"Line {name}",
                f"Its sum of {rule} is "
                f"{scores[rule][i]}.{remarks.get(i, ' Another line does better.')}",
                i == best,
            )
            for i, name in enumerate("ABC")
        ],
        solution=f"The sums of {rule} for A, B and C are {listed(map(str, scores[rule]))}, so line "
        f"{'ABC'[best]} is best. "
        f"The sums of {rival} are {listed(map(str, scores[rival]))}, which would favour line "
        f"{'ABC'[other]}. "
        "The rules can disagree because squaring gives a large residual more weight.",
    )


@generator(
    "Judge an argument about fitting", section="two-rules", level="medium", skill="find the flaw"
)
def flaw(draw: Draw) -> Choice:
    n, k, low = draw.integer(5, 12), draw.integer(2, 6), draw.integer(11, 19)
    cases = [
        Case(
            "My line's residuals add up to zero, so it passes through every point.",
            "It forgets that positive and negative residuals cancel.",
            f"Residuals of ${k}$ and $-{k}$ add up to zero too. That is why we add squares or "
            f"absolute values.",
            "This argument does not add up residuals with their signs.",
            "My line passes through the centroid. It passes through every point only if its sum "
            "of squares is zero.",
        ),
        Case(
            f"My line passes exactly through two of the points, so it must have the least sum of "
            f"squares over all {n}.",
            "It judges a line by only some of the measurements.",
            f"Every pair of points has such a line, and its residuals at the other {n - 2} may be "
            f"large.",
            "This argument does not single out any of the measurements.",
            f"Two of my residuals are zero. I must add the squares of the other {n - 2} before I "
            "can compare my line with another.",
        ),
        Case(
            f"My line's sum of absolute residuals is {low}, the least possible, so no line has a "
            f"smaller sum of squares.",
            "It assumes that two different rules choose the same line.",
            "Squaring gives large residuals more weight, so the two rules usually choose different "
            "lines.",
            "This argument does not pass from one rule for judging a line to another.",
            "No line has a smaller sum of absolute residuals, but another may well have a "
            "smaller sum of squares.",
        ),
        Case(
            f"My line's sum of squares is {low}, the least possible, so its slope is the true "
            f"slope.",
            "It takes the best fit to noisy data to be the truth.",
            "The fit depends on the errors in these measurements. New measurements would give "
            "another slope.",
            "This argument makes no claim to have found the true line.",
            f"My slope fits these {n} measurements best by the rule of squares. It is an estimate "
            "of the true slope.",
        ),
        Case(
            f"No line satisfies all {n} equations, so I must have written one of them down "
            f"wrongly.",
            "It blames a slip for what ordinary errors explain.",
            f"With {n} equations and two unknowns, ordinary errors of measurement are enough to "
            f"leave no exact solution.",
            "This argument does not blame anything on a slip.",
            f"No line satisfies all {n} equations, so I need a rule for choosing the line that "
            "comes closest.",
        ),
    ]
    return find_flaw(
        draw,
        cases,
        f"A line $y = ax + b$ is to be fitted to {n} measurements, each with some error.",
    )
