"""Reading a line, and judging what is said about it."""

import lsq
from lsq._sketch.chart import Chart
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Choice, Number, require
from lsq.questions._model.settings import SETTINGS
from lsq.questions._model.text import factor, output, tex
from lsq.questions.chapters._least_squares import (
    Case,
    described,
    find_flaw,
    friendly_points,
    match,
    terms,
)


@generator("Read a residual", section="fit-it-by-eye", level="quick", skill="read a plot")
def read_residual(draw: Draw) -> Number:
    setting = draw.one(SETTINGS)
    a = setting.sign * draw.one([0.5, 1])
    b = draw.integer(1, 3) if a > 0 else draw.integer(8, 9)
    xs = sorted(draw.several(range(1, 8), 5))
    ys = [round(a * x + b) + draw.integer(-2, 2) for x in xs]
    x, y = draw.one(zip(xs, ys, strict=True))
    fitted = a * x + b
    require(min(ys) >= 1 and max(ys) <= 9 and y != fitted)
    alt = f"A line, and five points. The point P is at ({x}, {y})."
    chart = Chart((0, 8), (0, 10), alt, setting.labels)
    chart.line((0, b), (1, a), "own")
    chart.points(*zip(xs, ys, strict=True))
    chart.symbol((x, y), "P", "above" if y > fitted else "below")
    return number(
        prompt=f"The plot shows made-up data on five {setting.things}, and the line "
        f"$y = {terms((a, 'x'), (b, ''))}$. "
        f"What is the residual of the point $P$, in {setting.y_unit}?",
        picture=chart,
        facts={"point": (x, y), "line": (a, b)},
        key=y - fitted,
        places=1,
        mistakes=[
            (fitted - y, "A residual is observed minus fitted, in that order."),
            (fitted, "That is the fitted value. Subtract it from the observed one."),
        ],
        hint=f"Read $P$ off the grid, and find the line's height at $x = {x}$.",
        solution=f"The point is $({x}, {y})$. Its fitted value is "
        rf"${factor(a)} \cdot {x} + {b} = {tex(fitted)}$, so its residual is "
        f"${y} - {tex(fitted)} = {tex(y - fitted)}$.",
    )


@generator("Use a printed fit", section="reading-the-line", level="quick", skill="interpret output")
def printed_fit(draw: Draw) -> Number:
    setting = draw.one(SETTINGS)
    x, y, a = friendly_points(draw, setting.sign)
    b, k = y.mean() - a * x.mean(), draw.integer(int(x[0]) + 1, int(x[-1]))
    require(b != 0 and b != a)
    # Only the table, since the title would give the equation away.
    printed = "\n".join(str(lsq.fit_ols(x, y)).splitlines()[1:4])
    if comparing := draw.one([True, False]):
        k = draw.integer(2, int(x[-1] - x[0]))
        ask = (
            f"Two {setting.things} differ in {setting.x} by {k} {setting.x_unit}. What is the "
            "fitted $y$ of the one with the larger $x$, minus the fitted $y$ of the other?"
        )
        key, other = a * k, (a * k + b, "The intercept is in both fitted values, so it cancels.")
        working = rf"The intercept cancels in a difference, which leaves ${tex(a)} \cdot {k}"
    else:
        ask = f"What {setting.y} does the line predict at $x = {k}$, in {setting.y_unit}?"
        key, other = a * k + b, (a * k, "A prediction needs the intercept too.")
        working = rf"The prediction is ${tex(a)} \cdot {k} + {factor(b)}"
    swapped = b * k + (0 if comparing else a)
    return number(
        prompt=f"{described(setting)} A least squares fit of $y$ on $x$ prints this table."
        f"{output(printed)}{ask}",
        facts={"printed": printed, "k": k, "comparing": comparing},
        key=key,
        places=1,
        mistakes=[other, (swapped, "It is the slope that multiplies $x$.")],
        hint="Write down the line's equation from the column of estimates.",
        solution=f"The estimates give the line $y = {terms((a, 'x'), (b, ''))}$. "
        f"{working} = {tex(key)}$. The standard errors are not needed.",
    )


@generator(
    "Choose the formula", section="the-normal-equations", level="hard", skill="choose a method"
)
def choose_formula(draw: Draw) -> Choice:
    k = draw.integer(2, 19)
    cases = [
        Case(
            "$y = cx$",
            r"$c = \sum x_i y_i / \sum x_i^2$.",
            r"The derivative of $\sum (y_i - c x_i)^2$ is zero when $\sum x_i (y_i - c x_i) = 0$.",
            "That is the best slope for a line that must pass through the origin.",
        ),
        Case(
            f"$y = cx + {k}$",
            rf"$c = \sum x_i (y_i - {k}) / \sum x_i^2$.",
            rf"The derivative of the sum of squares is zero when "
            rf"$\sum x_i (y_i - c x_i - {k}) = 0$.",
            f"That is the best slope when the intercept is fixed at {k}.",
        ),
        Case(
            f"$y = {k}x + c$",
            rf"$c = \bar y - {k} \bar x$.",
            rf"The derivative of the sum of squares is zero when $\sum (y_i - {k} x_i - c) = 0$.",
            f"That is the best intercept when the slope is fixed at {k}.",
        ),
        Case(
            "$y = c$",
            r"$c = \sum y_i / n$.",
            r"The derivative of $\sum (y_i - c)^2$ is zero when $\sum (y_i - c) = 0$.",
            "That is the best height for a line that must be level.",
        ),
        Case(
            "$y = cx + b$, where $b$ is fitted too",
            r"$c = \sum (x_i - \bar x) y_i / \sum (x_i - \bar x)^2$.",
            r"The normal equations give $S_{xy}/S_{xx}$. Deviations sum to zero, so "
            r"$S_{xy} = \sum (x_i - \bar x) y_i$.",
            "That is the best slope when the intercept is free as well.",
        ),
    ]
    return match(
        draw,
        cases,
        rf"You have $n = {draw.integer(6, 40)}$ points $(x_i, y_i)$, with means $\bar x$ and "
        r"$\bar y$. Theory says to fit the line @. Which formula gives the least squares value "
        "of $c$, whatever the data?",
        "There is no need to remember a formula for each model. Write down its residual, "
        "observed minus fitted, and add up the squares. Then set each partial derivative "
        "to zero, and solve for $c$.",
    )


@generator(
    "Judge a claim about a line", section="reading-the-line", level="medium", skill="find the flaw"
)
def flaw(draw: Draw) -> Choice:
    setting = draw.one(s for s in SETTINGS if s.sign > 0)
    a, b, k, far = (
        draw.integer(2, 3),
        draw.integer(4, 9),
        draw.integer(2, 4),
        draw.integer(6, 9) * 10,
    )
    cases = [
        Case(
            f"At $x = {far}$ the line gives {a * far + b}, so that will be the average {setting.y} "
            f"there.",
            "It trusts the line far outside the range of the data.",
            f"The data stop at $x = 10$, and cannot show that the relation stays straight up to "
            f"{far}.",
            "That is extrapolation, but this argument makes no prediction beyond $x = 10$.",
            f"The line estimates the average {setting.y} for $x$ from 1 to 10. To say what "
            f"happens at {far}, I need data from near there.",
        ),
        Case(
            f"The slope is {a}, so of any two {setting.things} in the study whose $x$ differs by "
            f"{k}, one has a $y$ exactly {a * k} higher.",
            "It treats an average difference as true of every case.",
            f"The fitted values differ by {a * k}, but each observed value has its own residual "
            f"too.",
            "This argument does not use the slope to compare two individual cases.",
            f"Where $x$ is higher by {k}, the line predicts a $y$ that is higher by {a * k}. A "
            "particular pair may differ by more or less.",
        ),
        Case(
            f"The line is straight, so the fitted value at $x = {2 * k}$ is twice that at "
            f"$x = {k}$.",
            "It reasons as if the line passed through the origin.",
            f"The fitted values are {a * k + b} and {2 * a * k + b}. Doubling $x$ does not double "
            f"the intercept.",
            "This argument does not take $y$ to be proportional to $x$.",
            f"The line is straight, so the fitted value rises by {a * k} from $x = 0$ to "
            f"$x = {k}$, and by {a * k} again from there to $x = {2 * k}$.",
        ),
        Case(
            "The residuals add up to zero, which shows that a straight line suits these data.",
            "It takes as evidence something that holds for any data.",
            "The normal equations make the residuals sum to zero even if the points lie on a "
            "curve.",
            "That would be so if it appealed to a normal equation, such as residuals that sum to "
            "zero.",
            "The residuals add up to zero, as they must. To see whether a straight line suits "
            "the data, I should plot them against $x$.",
        ),
        Case(
            f"One point lies {k} above the fitted line, so it lies {k} above the true line.",
            "It takes a residual to be the same thing as an error.",
            "A residual is measured from the fitted line, which only estimates the true line. "
            "The error is measured from the true line, and is unknown.",
            "This argument does not measure any point from the true line.",
            f"This point's residual is {k}. Its error is near {k} if the fitted line is near the "
            "true one.",
        ),
    ]
    return find_flaw(
        draw,
        cases,
        f"{described(setting)} The values of $x$ run from 1 to 10, and the points scatter about "
        f"their least squares line, $y = {a}x + {b}$.",
    )
