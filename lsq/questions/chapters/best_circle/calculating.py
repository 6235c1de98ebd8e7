"""Calculations with circles, arcs and random draws."""

import math

from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Number, require
from lsq.questions._model.text import display, equals, factor, tex
from lsq.questions.chapters._least_squares import nonzero, terms

_TRIANGLES = [(3, 4, 5), (4, 3, 5), (6, 8, 10), (8, 6, 10), (5, 12, 13), (12, 5, 13)]


@generator("Measure a residual from a circle", section="the-algebraic-fit", level="quick")
def residual(draw: Draw) -> Number:
    across, up, D = draw.one(_TRIANGLES)
    u, v, R = nonzero(draw, 5), nonzero(draw, 5), D + nonzero(draw, 3)
    x, y = u + draw.one([-1, 1]) * across, v + draw.one([-1, 1]) * up
    power = draw.one([1, 2])
    kind, other = ("geometric", "algebraic")[:: 1 if power == 1 else -1]
    key = D**power - R**power
    return number(
        prompt=f"A circle has the centre $({u}, {v})$ and the radius {R}. What is the {kind} "
        f"residual of the point $({x}, {y})$, which the {kind} fit would square? Count it as "
        "positive outside the circle, and take the circle's equation to be "
        "$(x - x_0)^2 + (y - y_0)^2 - R^2 = 0$, with centre $(x_0, y_0)$ and radius $R$.",
        facts={"centre": (u, v), "radius": R, "point": (x, y), "kind": kind},
        key=key,
        places=0,
        mistakes=[
            (D ** (3 - power) - R ** (3 - power), f"That is the {other} residual."),
            (
                -key,
                "A point inside the circle has a negative residual, and one outside a positive.",
            ),
        ],
        hint="First find the point's distance from the centre.",
        solution=rf"The distance from the centre is $\sqrt{{{across}^2 + {up}^2}} = {D}$. "
        + (
            f"The geometric residual is that less the radius, ${D} - {R} = {key}$."
            if power == 1
            else f"The algebraic residual compares the squares, ${D}^2 - {R}^2 = {key}$."
        ),
    )


@generator(
    "Turn a regression into a circle",
    section="the-algebraic-fit",
    level="medium",
    skill="interpret output",
)
def from_regression(draw: Draw) -> Number:
    u, v, R = nonzero(draw, 6), nonzero(draw, 6), draw.integer(2, 12)
    c = R * R - u * u - v * v
    require(c != 0)
    size, times = draw.one([("radius", 1), ("diameter", 2)])
    unhalved = c + 4 * u * u + 4 * v * v
    return number(
        prompt="To fit a circle to some made-up points $(x, y)$ by Kåsa's method, you regress "
        "$z = x^2 + y^2$ on $x$ and $y$. The fitted equation is"
        f"{display('z = ' + terms((2 * u, 'x'), (2 * v, 'y'), (c, '')) + '.')}"
        f"What is the circle's {size}?",
        facts={"coefficients": (2 * u, 2 * v, c), "size": size},
        key=times * R,
        places=1,
        mistakes=[
            (times * math.sqrt(unhalved), "Halve the slopes to find the centre."),
            (times * R * R, "Take the square root to find the radius."),
            ((3 - times) * R, f"The question asks for the {size}."),
        ],
        hint="Move everything to one side, and complete the squares in $x$ and $y$.",
        solution=f"The centre is half the slopes, $({u}, {v})$. The squared radius is the "
        f"intercept plus the squares of these, ${c} + {factor(u)}^2 + {factor(v)}^2 = {R * R}$. "
        f"So the {size} is {times * R}.",
    )


@generator("Find a radius from a chord", section="hide-the-rim", level="medium")
def sagitta(draw: Draw) -> Number:
    thing = draw.one(["broken plate", "bent pipe", "piece of a wheel", "curved mirror"])
    H = draw.one([2, 4, 5, 8, 10])
    half = draw.integer(3, 12) * 5
    require(half > 2 * H)
    key = (half**2 + H**2) / (2 * H)
    return number(
        prompt=f"The edge of a {thing} is an arc of a circle. In a made-up measurement, its ends "
        f"are {2 * half} mm apart, and its middle is {H} mm from the chord that joins them. What "
        "is the radius of the circle through these three points, in millimetres?",
        facts={"chord": 2 * half, "bulge": H},
        key=key,
        places=1,
        mistakes=[
            (half**2 / (2 * H), "That approximation is close. Keep the square of the bulge too."),
            ((4 * half**2 + H**2) / (2 * H), "The right triangle has half the chord as a side."),
            (2 * key, "That is the diameter."),
        ],
        hint="Join the centre to one end of the chord and to its middle, and use Pythagoras.",
        solution=f"The centre is $R - {H}$ from the chord, so $R^2 = {half}^2 + (R - {H})^2$. "
        f"The $R^2$ cancels, which leaves ${2 * H}R = {half**2 + H**2}$, and $R {equals(key, 2)}$.",
    )


@generator("Predict the algebraic fit's bias", section="why-it-shrinks", level="hard")
def shrinkage(draw: Draw) -> Number:
    true, noise = draw.one([(2, 1), (3, 1), (1, 1), (4, 2), (4, 3), (6, 2), (6, 3)])
    radius, share = draw.integer(2, 12) * 50, true**2 / (true**2 + noise**2)
    forwards = draw.one([True, False])
    known, power = (radius, 1) if forwards else (round(radius * share), -1)
    ask = (
        f"The true radius is {known} mm. About what radius will Kåsa's algebraic fit give"
        if forwards
        else f"Kåsa's algebraic fit gives a radius of {known} mm. About what is the true radius"
    )
    return number(
        prompt="A simulated scanner measures very many points on a short, level arc. Their true "
        f"heights have a standard deviation of {tex(true / 10)} mm, and the errors in the heights "
        f"have one of {tex(noise / 10)} mm. {ask}, in millimetres?",
        facts={"spread": true / 10, "noise": noise / 10, "known": known, "forwards": forwards},
        key=known * share**power,
        places=0,
        mistakes=[
            (known * (true / (true + noise)) ** power, "Variances add, not standard deviations."),
            (known / share**power, "The algebraic radius is the smaller of the two."),
            (known, "Many points remove the scatter, but not the bias."),
        ],
        hint="The fit is a regression on the heights, and errors in a predictor attenuate it.",
        solution="The fitted radius is the true one times the share of the heights' variance that "
        f"is not error. That share is ${tex(true**2 / 100)}/{tex((true**2 + noise**2) / 100)} = "
        rf"{tex(share)}$, so the answer is ${known} \{'times' if forwards else 'div'} "
        f"{tex(share)} = {tex(known * share**power)}$.",
    )


@generator("Give an interval for a radius", section="a-surveyed-arc", level="medium")
def interval(draw: Draw) -> Number:
    curvature = draw.integer(3, 12)
    margin = draw.integer(1, curvature - 1)
    end, sign = draw.one([("lower", 1), ("upper", -1)])
    used = curvature + sign * margin
    return number(
        prompt=f"In a made-up survey, a bend has a fitted curvature of {curvature} per kilometre, "
        f"with a 95% interval from {curvature - margin} to {curvature + margin} per kilometre. "
        f"What is the {end} end of the 95% interval for its radius, in metres?",
        facts={"ends": (curvature - margin, curvature + margin), "end": end},
        key=1000 / used,
        places=0,
        mistakes=[
            (1000 / (curvature - sign * margin), "A greater curvature is a smaller radius."),
            (1000 / curvature, "That is the fitted radius."),
        ],
        hint="The radius is the reciprocal of the curvature.",
        solution=f"Taking reciprocals reverses the order, so the {end} end comes from the "
        f"curvature {used}. It is $1/{used}$ km, which in metres is $1000/{used} "
        f"{equals(1000 / used, 1)}$.",
    )


@generator("Count the draws for a consensus", section="let-the-points-vote", level="medium")
def draws(draw: Draw) -> Number:
    shape, size = draw.one([("line", 2), ("circle", 3), ("plane", 3), ("sphere", 4)])
    outliers, risk = draw.one([10, 20, 30, 40, 50, 60, 70]), draw.one([0.1, 0.5, 1, 2, 3, 5, 10])
    clean = (1 - outliers / 100) ** size
    exact = math.log(risk / 100) / math.log(1 - clean)
    require(0.1 < exact % 1 < 0.9)
    swapped = math.log(risk / 100) / math.log(1 - (outliers / 100) ** size)
    return number(
        prompt=f"In a very large simulated scan, {outliers}% of the points are outliers, and the "
        f"rest lie on a {shape}. Each draw of random sample consensus takes just enough random "
        f"points to fix a {shape}. What is the least number of draws that leaves at most a "
        f"{risk}% chance that every draw holds an outlier?",
        facts={"shape": shape, "outliers": outliers, "risk": risk},
        key=math.ceil(exact),
        places=0,
        mistakes=[
            (math.floor(exact), "Round up, or the chance of failure is a little too high."),
            (math.ceil(round(swapped, 6)), "A clean draw needs inliers, so use their share."),
        ],
        hint="Find the chance that one draw fails. All of them fail with a power of that chance.",
        solution=f"A {shape} takes {size} points, so a draw is clean with the chance "
        f"${tex(1 - outliers / 100)}^{size} = {tex(clean)}$. We need "
        rf"${tex(1 - clean)}^N \le {tex(risk / 100)}$. Taking logarithms, $N$ is at least "
        f"{tex(exact, 2)}, which rounds up to {math.ceil(exact)}.",
    )
