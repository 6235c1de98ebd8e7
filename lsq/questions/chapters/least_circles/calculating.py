"""Squares, circles and touching circles, by hand."""

import math

from lsq._core.printing import listed
from lsq._sketch.chart import Chart
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Number, require
from lsq.questions._model.text import display, equals, factor, plain, points, tex
from lsq.questions.chapters._least_squares import terms
from lsq.questions.chapters._orthogonal import F_MEANS, friendly_sums


@generator(
    "Find the radius of a touching circle",
    section="shrink-the-circles",
    level="medium",
    skill="read a plot",
)
def touching_radius(draw: Draw) -> Number:
    run, rise = draw.one([(4, 3), (3, 4), (4, -3), (3, -4)])
    x0, y0 = draw.integer(2, 4), draw.integer(2, 4) + (4 if rise < 0 else 0)
    x1, y1, a = x0 + run, y0 + rise, rise / run
    (x, fitted), e = draw.one([(x0, y0), (x1, y1)]), draw.one([1, -1]) * draw.integer(2, 6)
    y, root = fitted + e, 5 / run
    require(1 <= y <= 9)
    alt = f"A line through ({x0}, {y0}) and ({x1}, {y1}), and a point P at ({x}, {y})."
    chart = Chart((0, 10), (0, 10), alt, equal=True)
    chart.line((x0, y0), (run, rise), "own")
    chart.points((x0, y0), (x1, y1), tone="own", size=7)
    chart.points((x, y))
    chart.symbol((x, y), "P", "right" if e * rise < 0 else "left")
    return number(
        prompt="The line in the plot passes through the two grid points marked on it. What is the "
        "radius of the circle, centred on $P$, that just touches the line?",
        picture=chart,
        facts={"on_line": [(x0, y0), (x1, y1)], "point": (x, y)},
        key=abs(e) / root,
        mistakes=[
            (abs(e), "That is the vertical distance. A circle so large cuts the line."),
            (abs(e) / root**2, r"Divide the vertical distance by $\sqrt{1 + a^2}$, with the root."),
            (e**2 / root**2, "That is the square of the radius. Take its root."),
            (abs(e) * root, "Divide, since no way to the line is shorter than the perpendicular."),
            (abs(e / a), "That is the horizontal distance. The perpendicular is shorter."),
        ],
        hint="Read off the slope $a$ and the residual $e$. Then use $d^2 = e^2/(1 + a^2)$.",
        solution=rf"The slope is $a = {rise}/{run}$, so $\sqrt{{1 + a^2}} = 5/{run}$. At $x = {x}$ "
        f"the line's height is {fitted} and $P$'s is {y}, so the residual is $e = {e}$. The "
        "radius is"
        + display(
            rf"\frac{{|e|}}{{\sqrt{{1 + a^2}}}} = \frac{{{abs(e)}}}{{5/{run}}} = "
            f"{tex(abs(e) / root)}."
        ),
    )


@generator("Add up the areas of circles", section="shrink-the-circles", level="quick")
def score(draw: Draw) -> Number:
    a, b = draw.one([-3, -2, -1, 1, 2, 3]), draw.integer(-2, 5)
    xs, es = sorted(draw.several(range(-1, 5), 3)), draw.several([-3, -2, -1, 1, 2, 3, 4], 3)
    ys = [a * x + b + e for x, e in zip(xs, es, strict=True)]
    E, divisor, touching = sum(e**2 for e in es), 1 + a**2, draw.one([True, True, False])
    if touching:
        radius, key = "just touches the line", E / divisor
        last = rf"Touching circles have $d^2 = e^2/(1 + a^2)$, so $k = {E}/{divisor} = {tex(key)}$."
        mistakes = [
            (E, "Those circles have vertical radii, and cut the line. Divide by $1 + a^2$."),
            (E / math.sqrt(divisor), "Squared distances are divided by $1 + a^2$, with no root."),
        ]
    else:
        radius, key = "has the point's vertical distance from the line as its radius", E
        last = rf"Each circle has area $\pi e^2$, so $k = {E}$."
        mistakes = [
            (
                E / divisor,
                "That is for circles that only touch the line. These radii are vertical.",
            ),
            (sum(map(abs, es)), "That is the sum of the radii. An area needs the radius squared."),
        ]
    return number(
        prompt=f"Take the line $y = {terms((a, 'x'), (b, ''))}$ and the points {points(xs, ys)}. "
        f"Each point is the centre of a circle that {radius}. The three areas add up to "
        r"$k\pi$. What is $k$?",
        facts={"xs": xs, "ys": ys, "line": (a, b), "touching": touching},
        key=key,
        mistakes=[*mistakes, (math.pi * key, r"That is the whole area. Leave out the $\pi$.")],
        hint="Begin with each point's residual, observed minus fitted.",
        solution=f"The fitted values are {listed(plain(a * x + b) for x in xs)}, so the residuals "
        f"are {listed(map(plain, es))}. Their squares add up to $E = {E}$. {last}",
    )


@generator("Minimise a total area", section="a-different-best-line", level="hard")
def best_slope(draw: Draw) -> Number:
    S, touching = friendly_sums(draw), draw.one([True, False])
    ols, best = S.xy / S.xx, S.slope
    sign = "-" if S.xy > 0 else "+"
    opening = (
        "For some points, the line of slope $a$ through the centroid has this sum of squared "
        "vertical residuals:" + display(f"E = {S.xx}a^2 {sign} {abs(2 * S.xy)}a + {S.yy}.")
    )
    if not touching:
        return number(
            prompt=opening + "Each point is the centre of a circle whose radius is its vertical "
            "distance from the line. Which slope makes the circles' total area smallest?",
            facts={"coefficients": (S.xx, -2 * S.xy, S.yy), "touching": False},
            key=ols,
            mistakes=[
                (best, "That slope is best for touching circles. These have vertical radii."),
                (2 * ols, "The derivative of $a^2$ is $2a$. You have lost the 2."),
                (-ols, "Check the sign when you solve for $a$."),
                (math.pi * ols, r"The factor $\pi$ multiplies the area, and not the best slope."),
            ],
            hint=r"The total area is $\pi E$. Set its derivative to zero.",
            solution=r"The total area is $\pi E$, and $\pi$ does not affect the best slope. "
            f"Setting the derivative of $E$ to zero gives ${2 * S.xx}a = {2 * S.xy}$, so the best "
            f"slope is the least squares slope, ${tex(ols, 2)}$.",
        )
    return number(
        prompt=opening + "Each point is the centre of a circle that just touches the line. Which "
        "slope makes the circles' total area smallest?",
        facts={"coefficients": (S.xx, -2 * S.xy, S.yy), "touching": True},
        key=best,
        mistakes=[
            (ols, "That slope makes $E$ smallest. Divide $E$ by $1 + a^2$ first."),
            (-1 / best, "The derivative is zero there too, but the area is at its largest."),
            (S.yy / S.xy, "That slope is best for horizontal distances."),
        ],
        hint="Differentiate $F = E/(1 + a^2)$, and compare $F$ at the two roots.",
        solution=r"The total area is $\pi F$, where $F = E/(1 + a^2)$. By the quotient rule, its "
        "derivative is zero when"
        + display(f"{S.xy}(a^2 - 1) = {tex(-2 * S.K)}a.")
        + f"The roots are ${tex(best, 2)}$ and ${tex(-1 / best, 2)}$, where $F$ is "
        f"{plain(S.M - S.R)} and {plain(S.M + S.R)} respectively. The best slope is "
        f"${tex(best, 2)}$.",
    )


@generator("Find when a cloud becomes round", section="where-touching-circles-fail", level="hard")
def overturn(draw: Draw) -> Number:
    arms, centre = draw.several(range(1, 7), draw.integer(1, 3)), draw.integer(0, 8)
    xs = sorted(centre + side * arm for arm in arms for side in (1, -1))
    m, upright = len(xs), 2 * sum(arm**2 for arm in arms)
    key = math.sqrt(upright * (m + 1) / m)
    return number(
        prompt=f"There are {m} points on the $x$-axis, where $x$ is {listed(map(plain, xs))}. "
        f"One more is at $({centre}, z)$. {F_MEANS} As $z$ grows from zero, the line with the "
        "least $F$ stays horizontal, until it suddenly becomes vertical. At what $z$ does that "
        "happen?",
        facts={"xs": xs, "centre": centre},
        key=key,
        mistakes=[
            (math.sqrt(upright), "The best horizontal line rises with the centroid."),
            (math.sqrt(upright) * (m + 1) / m, "The points on the axis are off that line too."),
            (key**2, "That is $z^2$. Take its root."),
        ],
        hint="Find $F$ for the horizontal and the vertical line through the centroid.",
        solution=f"The vertical line $x = {centre}$ has $F = {upright}$, whatever $z$ is. The "
        f"horizontal line through the centroid has height $z/{m + 1}$. It is that far from {m} "
        f"points, and ${m}z/{m + 1}$ from the last, so it has $F = {m}z^2/{m + 1}$. The two tie "
        "when"
        + display(rf"z^2 = \frac{{{m + 1} \cdot {factor(upright)}}}{{{m}}},")
        + f"which gives $z {equals(key, 2)}$. At that height the cloud is round.",
    )
