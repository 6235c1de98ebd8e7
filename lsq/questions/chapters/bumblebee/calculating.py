"""Distances, angles and slopes in space."""

import math

import numpy as np

from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Number, require
from lsq.questions._model.text import display, tex
from lsq.questions.chapters._economies import angle_question, direction, products, vector

FLIERS = ("bee", "bat", "drone", "swallow", "dragonfly", "moth")


def _sighting(draw: Draw) -> tuple[list[int], int, list[int], list[int], int]:
    """Return a direction, its length, a place, a step from there, and the step's part along it."""
    v, length = direction(draw)
    steps = (draw.integers(-5, 5, 3) for _ in range(30))
    q = next((q for q in steps if np.dot(q, v) % length == 0), [0, 0, 0])
    along = int(np.dot(q, v)) // length
    require(1 < along**2 < np.dot(q, q))
    return v, length, draw.integers(1, 6, 3), q, along


@generator("Distance from a line in space", section="the-best-line-in-space", level="medium")
def distance_to_line(draw: Draw) -> Number:
    v, length, c, q, along = _sighting(draw)
    seen, total = np.add(c, q).tolist(), int(np.dot(q, q))
    square = total - along**2
    return number(
        prompt=f"A {draw.one(FLIERS)}'s course is the line through $c = {vector(c)}$ in the "
        f"direction ${vector(v)}$. It is seen at ${vector(seen)}$. All coordinates are in metres. "
        "What is the perpendicular distance of this sighting from the line?",
        facts={"c": c, "v": v, "seen": seen},
        key=math.sqrt(square),
        places=2,
        mistakes=[
            (square, "That is the squared distance. Take its square root."),
            (abs(along), "That is how far the sighting lies *along* the line from $c$."),
            (math.sqrt(total), "That is the distance from $c$. Take away the part along the line."),
        ],
        hint="Find the step from $c$ to the sighting and its part along the line, which needs a "
        "direction of length 1. Then use Pythagoras' theorem.",
        solution=f"The step from $c$ is $q = {vector(q)}$, with squared length {total}. The "
        f"direction has length {length}, and its dot product with $q$ is ${along * length}$, so "
        f"the part of $q$ along the line is ${along * length}/{length} = {along}$. By Pythagoras' "
        rf"theorem the distance is $\sqrt{{{total} - {along**2}}}$, or {tex(square**0.5, 2)} m.",
    )


@generator("Distance from a plane", section="a-plane-for-a-bee", level="quick")
def distance_to_plane(draw: Draw) -> Number:
    u, length, c, q, along = _sighting(draw)
    seen = np.add(c, q).tolist()
    return number(
        prompt=f"A plane passes through $c = {vector(c)}$, at right angles to the vector "
        f"${vector(u)}$. A {draw.one(FLIERS)} is seen at ${vector(seen)}$. All coordinates are in "
        "metres. How far is it from the plane?",
        facts={"c": c, "u": u, "seen": seen},
        key=abs(along),
        places=1,
        mistakes=[
            (abs(along) * length, "The normal must have length 1. Divide by its length."),
            (-abs(along), "A distance is never negative. Take the absolute value."),
            (abs(np.dot(seen, u)) / length, "The plane passes through $c$. Subtract $c$ first."),
            (math.hypot(*q), "That is the distance to $c$. Another point of the plane is nearer."),
        ],
        hint="Take the step from $c$ to the sighting, and find its part along the unit normal.",
        solution=f"The step from $c$ is ${vector(q)}$. Its dot product with the given vector is "
        f"${products(q, u)} = {along * length}$. That vector has length {length}, so the distance "
        f"is ${abs(along) * length}/{length} = {abs(along)}$ m.",
    )


@generator("Angle between two lines", section="the-best-line-in-space", level="medium")
def off_course(draw: Draw) -> Number:
    prompt = (
        f"A {draw.one(FLIERS)}'s true course is a line along ${{}}$. A line fitted to its first "
        "few sightings runs along ${}$. What is the angle between the two lines, from 0 to 90 "
        "degrees?"
    )
    return angle_question(draw, prompt, "line")


@generator("Regress on a noisy coordinate", section="one-coordinate-at-a-time", level="hard")
def flattened_slope(draw: Draw) -> Number:
    x, y = draw.several(["distance east", "distance north", "height"], 2)
    run, slope = draw.one([6, 12]), draw.one([0.5, 1.5, 2, 3])
    spread = run**2 // 12
    noise = draw.one([1, 2, 3] if run == 6 else [3, 4, 8])
    share = spread / (spread + noise)
    return number(
        prompt=f"On a simulated straight flight, a {draw.one(FLIERS)}'s {x} grows by "
        f"{run} m while its {y} grows by {tex(slope * run)} m. Along the true course, {x} has a "
        f"variance of {spread} m². Each coordinate of each sighting has its own independent error, "
        f"with mean 0 and variance {noise} m². With very many sightings, what slope does the "
        f"least squares regression of {y} on {x} give?",
        facts={"run": run, "rise": slope * run, "spread": spread, "noise": noise},
        key=slope * share,
        places=2,
        mistakes=[
            (slope, "That is the true slope. Errors in the predictor flatten the fitted one."),
            (share, "That is the factor by which the slope shrinks. Multiply the slope by it."),
            (share / slope, f"The predictor is {x}, so its change goes in the denominator."),
        ],
        hint="The slope is the covariance over the predictor's variance. Which do errors change?",
        solution=f"The true slope is ${tex(slope * run)}/{run} = {tex(slope)}$, so the covariance "
        rf"is ${tex(slope)} \cdot {spread} = {tex(slope * spread)}$. Independent errors leave "
        f"that alone, but raise the variance of {x} to ${spread} + {noise} = {spread + noise}$. "
        f"The fitted slope tends to ${tex(slope * spread)}/{spread + noise}$, or "
        f"{tex(slope * share, 2)}, which is less than the true slope.",
    )


@generator("Sightings needed to measure a tilt", section="a-plane-for-a-bee", level="hard")
def sightings_needed(draw: Draw) -> Number:
    small, large = draw.one([(1, 2), (1, 3), (2, 3), (1, 4), (2, 5), (3, 4), (3, 5)])
    target = draw.one([0.02, 0.025, 0.03, 0.04, 0.05, 0.06, 0.075, 0.1])
    ratio = small * large / (large**2 - small**2)
    exact = round((ratio / target) ** 2, 6)
    require(exact > 10 and (exact % 1 == 0 or (exact < 150 and 0.2 < exact % 1 < 0.8)))
    n, first = math.ceil(exact) + 3, 10 * draw.integer(4, 9)
    return number(
        prompt=f"A plane is fitted to $n$ sightings of a {draw.one(FLIERS)}. The sums of squares "
        r"along the principal axes, $\lambda_1 : \lambda_2 : \lambda_3$, stay in the "
        f"proportions ${first} : {large**2} : {small**2}$ as $n$ grows. The standard error of the "
        "plane's tilt, in radians, is about"
        + display(r"\frac{\sqrt{\lambda_2 \lambda_3}}{(\lambda_2 - \lambda_3)\sqrt{n - 3}} .")
        + f"What is the least $n$ for which this formula gives at most {target} radians?",
        facts={"second": large**2, "third": small**2, "target": target},
        key=n,
        places=0,
        mistakes=[
            (n - 3, "That is $n - 3$. Add the 3."),
            (n - 1, "That is just too few. Round up, not down."),
            (math.ceil(round(ratio / target, 6)) + 3, r"Square $\sqrt{n - 3}$ before you add 3."),
        ],
        hint=r"A common factor of the spreads cancels. Solve for $\sqrt{n - 3}$, then square it.",
        solution=f"A common factor of the spreads cancels, so we can use {large**2} and "
        rf"{small**2}. We need $\sqrt{{n - 3}} \ge {small * large}/({large**2 - small**2} \cdot "
        f"{target})$. Squaring shows that $n - 3$ must be at least {tex(exact, 2)}, so $n = {n}$.",
    )
