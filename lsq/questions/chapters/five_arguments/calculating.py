"""Distances, swaps, round trips and flats."""

import math

import numpy as np

from lsq._core.printing import listed
from lsq._sketch.chart import Chart
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Number, require
from lsq.questions._model.text import display, equals, factor, output, tex
from lsq.questions.chapters._least_squares import terms


@generator(
    "Compare three distances to a line", section="it-uses-the-natural-distance", level="quick"
)
def three_distances(draw: Draw) -> Number:
    angle, length = draw.one([20, 30, 40, 50, 60, 70, 80]), draw.integer(2, 12)
    north, shortest_given = draw.one([True, False]), draw.one([True, False])
    way, name = ("north", "cos") if north else ("east", "sin")
    ratio, other = (math.cos(math.radians(t)) for t in (angle, 90 - angle)[:: 1 if north else -1])
    power = -1 if shortest_given else 1
    key = length * ratio**power
    walk = f"walk due {way} to reach the road"
    ask = (
        f"A house is {length} m from the road by the shortest way, and you can {walk}. How many "
        "metres long is that walk?"
        if shortest_given
        else f"From a house, you must go {length} m if you {walk}. How many metres is the house "
        "from the road by the shortest way?"
    )
    operation = "/" if shortest_given else ""
    return number(
        prompt=f"A straight road runs {angle}° north of east. {ask}",
        facts={"angle": angle, "length": length, "north": north, "shortest_given": shortest_given},
        key=key,
        places=1,
        mistakes=[
            (length / ratio**power, "The perpendicular must be the shorter of the two distances."),
            (length * other**power, "Check which angle is which: you swapped sine and cosine."),
        ],
        hint=f"Sketch the right triangle. The walk due {way} is its hypotenuse.",
        solution=f"The walk due {way} is the hypotenuse of a right triangle, and the shortest way "
        rf"is one of its sides. The shortest way is $\{name} {angle}^\circ$ times as long as the "
        rf"walk, so the answer is ${length}{operation}\{name} {angle}^\circ {equals(key, 1)}$ m.",
    )


@generator("Measure on oblique axes", section="axes-at-60", level="medium")
def oblique_distance(draw: Draw) -> Number:
    angle, cosine = draw.one([(60, 0.5), (120, -0.5)])
    (g0, h0), g, h = draw.integers(0, 4, 2), draw.integer(1, 8), draw.integer(1, 8)
    h *= draw.one([1, -1])
    middle = round(2 * g * h * cosine)
    squared = g**2 + middle + h**2
    return number(
        prompt=f"The positive directions of two axes meet at {angle}°, and both have the same "
        "unit. The point $(g, h)$ is reached by going $g$ along the first axis, and then $h$ "
        f"parallel to the second. What is the true distance from $({g0}, {h0})$ to "
        f"$({g0 + g}, {h0 + h})$?",
        facts={"angle": angle, "start": (g0, h0), "end": (g0 + g, h0 + h)},
        key=math.sqrt(squared),
        mistakes=[
            (math.hypot(g, h), "Pythagoras' theorem needs a right angle. Add the middle term."),
            (math.sqrt(squared - 2 * middle), r"Check the sign of the term $2gh\cos\omega$."),
            (squared, "That is the squared distance. Take its root."),
        ],
        hint=r"On axes at an angle $\omega$, a squared length is $g^2 + 2gh\cos\omega + h^2$.",
        solution=rf"The step is $(g, h) = ({g}, {h})$, and $\cos {angle}^\circ = {cosine}$. Its "
        rf"squared length is $g^2 + 2gh\cos {angle}^\circ + h^2$, or"
        + display(f"{g**2} + {factor(middle)} + {h**2} = {squared}.")
        + rf"The distance is $\sqrt{{{squared}}} {equals(math.sqrt(squared), 2)}$.",
    )


@generator("Swap the variables and fit again", section="it-gives-one-line-not-two", level="medium")
def swap(draw: Draw) -> Number:
    sign, orthogonal = draw.one([1, -1]), draw.one([True, False])
    a, r = sign * draw.one([0.4, 0.5, 0.8, 2, 2.5, 4]), sign * draw.one([0.5, 0.6, 0.8, 0.9])
    b, method = draw.integer(1, 9), "orthogonal regression" if orthogonal else "least squares"
    if orthogonal:
        key, slip = 1 / a, (r**2 / a, "That is the rule for least squares, which finds a new line.")
        solution = "Swapping the variables changes no perpendicular distance, so the fit finds the "
        solution += f"same line. Solving for $x$ gives $a' = 1/{factor(a)} = {tex(key)}$. The "
        solution += "correlation is not needed."
    else:
        key, slip = r**2 / a, (1 / a, "Least squares finds a new line, not the old one rearranged.")
        solution = "The two least squares slopes are $S_{xy}/S_{xx}$ and $S_{xy}/S_{yy}$, whose "
        solution += f"product is $r^2$. So $a' = {tex(r**2)}/{factor(a)} = {tex(key)}$."
    return number(
        prompt=f"Some points have correlation $r = {r}$. Fitting them by {method} gives "
        f"$y = {terms((a, 'x'), (b, ''))}$. You swap the two variables, and fit $x = a'y + b'$ by "
        "the same method. What is $a'$?",
        facts={"a": a, "r": r, "orthogonal": orthogonal},
        key=key,
        mistakes=[
            slip,
            (
                a,
                "That slope is $y$ per unit of $x$. The new one is $x$ per unit of $y$.",
            ),
            (
                r / a,
                "The slopes multiply to $r^2$ for least squares, and to 1 for an orthogonal fit.",
            ),
        ],
        hint="Does this method measure the same distances after the swap as before it?",
        solution=solution,
    )


@generator(
    "Predict there and back",
    section="it-needs-no-cause-and-effect",
    level="medium",
    skill="read a plot",
)
def round_trip(draw: Draw) -> Number:
    sign, (x, y), trips = draw.one([1, -1]), draw.integers(4, 6, 2), draw.integer(1, 2)
    a, back = (sign * k for k in draw.one([(0.5, 1), (0.5, 0.5), (1, 0.5), (0.25, 1)]))
    u = draw.one([4, -4])
    require(0 < x + u < 10 and 0 < y + a * u < 10)
    alt = (
        f"Two lines cross at ({x}, {y}). The line y on x also passes through ({x + 4}, "
        f"{y + 4 * a:g}), and the line x on y through ({x + 4 * back:g}, {y + 4})."
    )
    chart = Chart((0, 10), (0, 10), alt, equal=True)
    chart.line((x, y), (1, a), "ols")
    chart.line((x, y), (back, 1), "conjugate")
    chart.points((x, y))
    chart.words((x + 2.6, y + 2.6 * a - sign * 0.9), "y on x", "right", "ols")
    chart.words((x + 3.4 * back * sign - 0.2, y + 3.4 * sign), "x on y", "left", "conjugate")
    kept = a * back
    key = x + u * kept**trips
    again = " From that $x$ you make the same round trip once more." if trips == 2 else ""
    return number(
        prompt="The plot shows the two least squares lines of a cloud. The solid line, *y on x*, "
        "predicts $y$, and the dotted line, *x on y*, predicts $x$. Starting from "
        f"$x = {x + u}$, you predict $y$, and from that $y$ you predict $x$.{again} At what $x$ do "
        "you end?",
        picture=chart,
        facts={"centroid": (x, y), "a": a, "back": back, "start": x + u, "trips": trips},
        key=key,
        mistakes=[
            (x + u, "You would return to the start only if one line served both ways."),
            (x + u * kept, "That is after one round trip. Make another."),
            (x + u / kept**trips, "You have exchanged the lines. Use *y on x* to predict $y$."),
            (key - x, "That is the deviation from the mean of $x$. Add the mean."),
        ],
        hint="Go vertically to *y on x*, and then horizontally to *x on y*.",
        solution=f"At $x = {x + u}$, *y on x* has height {tex(y + a * u)}. The line *x on y* has "
        f"that height at $x = {tex(x + u * kept)}$. The lines cross at the mean, $x = {x}$, so "
        f"the trip has multiplied the deviation from the mean by {tex(kept)}, which is $r^2$."
        + (f" A second trip does so again, and ends at {tex(key)}." if trips == 2 else ""),
    )


@generator(
    "Fit a flat in many dimensions",
    section="it-works-in-any-number-of-dimensions",
    level="medium",
    skill="interpret output",
)
def closest_flat(draw: Draw) -> Number:
    m = draw.integer(4, 6)
    sigma, k = sorted(draw.several(range(1, 13), m), reverse=True), draw.integer(0, 3)
    flat = ["single point", "line", "two-dimensional plane", "three-dimensional flat"][k]
    squares = [s**2 for s in sigma]
    keeps = ["no axis", "the longest axis", "the two longest axes", "the three longest axes"][k]
    return number(
        prompt=f"Each row of `Q` is a point in {m} dimensions, with the centroid subtracted. "
        "These are its singular values."
        + output(str(np.array(sigma, float)))
        + f"What is the sum of the squared distances from the points to the closest {flat}?"
        + (" (A flat is like a line or a plane, with more dimensions.)" if k == 3 else ""),
        facts={"sigma": sigma, "k": k},
        key=sum(squares[k:]),
        places=0,
        mistakes=[
            (sum(sigma[k:]), "The spread along an axis is the square of its singular value."),
            (sum(squares[:k]), "That is the spread that the flat keeps. We want the rest."),
            (squares[-1], "That is only the shortest axis. Add every axis that is left out."),
            (sum(squares[k + 1 :]), f"You kept one axis too many. A {flat} keeps {keeps}."),
        ],
        hint="The closest flat keeps as many of the longest axes as it has dimensions.",
        solution="The spreads along the principal axes are the squared singular values: "
        f"{listed(map(str, squares))}. The closest {flat} keeps {keeps}. The squared distances add "
        f"up to the spread that is left out, which is {sum(squares[k:])}.",
    )
