"""Seeing a correlation, and judging what it shows."""

import math

import numpy as np

from lsq._core.printing import listed
from lsq._sketch.chart import Chart
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.question import Choice, Option, require
from lsq.questions._model.settings import SETTINGS
from lsq.questions._model.text import plain, tex
from lsq.questions.chapters._least_squares import Case, Vector, described, find_flaw, match


def _cloud(draw: Draw, r: float) -> tuple[Vector, Vector]:
    """Return points in standard units whose correlation is exactly `r`."""
    u, e = draw.normal(50), draw.normal(50)
    u = (u - u.mean()) / u.std()
    e = e - e.mean() - u * np.mean(u * e)
    return u, r * u + math.sqrt(1 - r * r) * e / e.std()


@generator(
    "Judge a correlation by eye",
    section="guess-the-correlation",
    level="quick",
    skill="read a plot",
)
def by_eye(draw: Draw) -> Choice:
    looks = {0.95: "a narrow band", 0.6: "a broad oval", 0: "a shapeless cloud"}
    offered = [-0.95, -0.6, 0, 0.6, 0.95]
    r, stretch = draw.one(offered), draw.one([0.9, 1.15, 1.4])
    u, v = _cloud(draw, r)
    require(max(abs(u).max(), abs(v).max()) < 2.8)

    def look(r: float) -> str:
        return (
            f"{looks[abs(r)]} that {'rises' if r > 0 else 'falls'} to the right"
            if r
            else f"{looks[0]} with no tilt"
        )

    x, y = 5 + 1.6 * u, 5 + 1.2 * stretch * v
    groups = y[x.round(6).argsort(kind="stable")].reshape(5, 10)
    means = listed(plain(g.mean(), 1) for g in groups)
    ranges = listed(plain(np.ptp(g), 1) for g in groups)
    alt = (
        f"Fifty points. Taking them ten at a time from the left, the means of y are {means}. "
        f"Within those groups, the highest y exceeds the lowest by {ranges}."
    )
    chart = Chart((0, 10), (0, 10), alt)
    chart.points(*zip(x, y, strict=True), size=6)
    return Choice(
        prompt="The plot shows simulated points. Which value is nearest to their correlation?",
        picture=chart,
        facts={"x": x, "y": y},
        options=[
            Option(
                f"$r = {tex(value)}$",
                f"Points with this correlation form {look(value)}.",
                value == r,
            )
            for value in offered
        ],
        solution=f"The points form {look(r)}, and $r = {tex(r)}$. The direction of any tilt gives "
        f"the sign. The strength comes "
        "from how thin the cloud is compared with its whole height, and not from how steep it is.",
    )


@generator(
    "Choose the line or the number",
    section="the-conjugate-line",
    level="medium",
    skill="choose a method",
)
def choose_tool(draw: Draw) -> Choice:
    setting = draw.one(SETTINGS)
    x, y = setting.x, setting.y
    cases = [
        Case(
            f"predict {y} from {x}, with the smallest squared errors",
            "The least squares line of $y$ on $x$.",
            "The errors of these predictions are in $y$, and this line makes their squares "
            "smallest.",
            "That line is for predicting $y$. Solving it for $x$ puts the predictions too far from "
            "the mean.",
        ),
        Case(
            f"predict {x} from {y}, with the smallest squared errors",
            "The least squares line of $x$ on $y$.",
            "The errors of these predictions are in $x$, and this line makes their squares "
            "smallest, whichever variable is the cause.",
            "That line is for predicting $x$. Solving it for $y$ puts the predictions too far from "
            "the mean.",
        ),
        Case(
            "give the direction and strength of the straight-line relation in one number that has "
            "no units",
            "The correlation $r$.",
            "Its sign gives the direction, its absolute value gives the strength, and the units "
            "cancel.",
            "That gives the direction and strength of a straight-line relation, and no more.",
        ),
        Case(
            f"say what fraction of the variance of {y} a straight line explains",
            "The squared correlation $r^2$.",
            "The line removes the fraction $r^2$ of the sum of the squared deviations.",
            "That gives the fraction of the variance that a line explains. It has no sign, and "
            "shows no shape.",
        ),
        Case(
            "find out whether the relation is straight or curved",
            "A scatter plot of the points.",
            "Straight and curved clouds can have the same lines and the same correlation, so you "
            "must look.",
            "A plot shows the shape, but it does not calculate what is wanted here.",
        ),
    ]
    data = f"{described(setting)} You have {draw.integer(20, 90)} pairs of values."
    method = (
        "Ask what kind of answer is wanted. A prediction needs a line, fitted to the errors in "
        "the variable being predicted. A measure of strength needs $r$, or $r^2$ if it is to be "
        "a fraction of the variance. Neither a line nor a number shows the shape of the relation."
    )
    return match(draw, cases, f"{data} You want to @. What should you use?", method)


@generator(
    "Judge a claim about correlation",
    section="what-correlation-misses",
    level="medium",
    skill="find the flaw",
)
def flaw(draw: Draw) -> Choice:
    r, k = draw.integer(35, 85) / 100, draw.one([2, 4, 5])
    faint = draw.one([-1, 1]) * draw.integer(11, 49) / 1000
    goods = draw.one(["ice cream and of sun cream", "umbrellas and of boots", "gloves and of soup"])
    chosen = draw.one(
        [
            "pupils with the lowest marks were given a tutor",
            "branches with the lowest sales were given new managers",
            "players with the lowest scores were given new rackets",
        ]
    )
    cases = [
        Case(
            f"Results in successive years usually have $r = {r}$. Last year the {chosen}. This "
            f"year they were nearer to the average, so the change worked.",
            "It mistakes regression to the mean for an effect.",
            "Cases chosen for being extreme tend to be less extreme next time, even if nothing is "
            "done.",
            "That arises when cases are chosen for being extreme and then measured again, which is "
            "not done here.",
            "They were likely to move towards the average anyway. To judge the change, I need a "
            "group that did equally badly and was left alone.",
        ),
        Case(
            f"Across the days of a year, sales of "
            f"{goods} have $r = {r}$. Promoting the first will therefore sell more of the second.",
            "It overlooks a third variable that moves both.",
            "The weather moves both, and would make them correlated even if neither affected the "
            "other.",
            "This argument does not claim that one of two correlated variables causes the other.",
            "The two sell on the same days. To learn whether a promotion helps, I would run it "
            "on days chosen at random.",
        ),
        Case(
            f"A building's use of energy and the outdoor temperature have $r = {faint}$, so "
            f"temperature is of no use in predicting it.",
            "It overlooks relations that are not straight.",
            "Heating on cold days and cooling on hot ones would give a strong, U-shaped relation "
            "with $r$ near zero.",
            "This argument does not take a correlation near zero to mean that there is no "
            "relation.",
            "A straight line in temperature is of almost no use. I should plot the points before "
            "ruling out a curve.",
        ),
        Case(
            f"With $r = {r}$, the slope of $y$ on $x$ is {k}. The slope of $x$ on $y$ is therefore "
            f"{plain(1 / k)}.",
            "It assumes that one line predicts in both directions.",
            f"The two slopes multiply to $r^2$ and not to 1, so the second is "
            f"${tex(r * r)}/{k} = {tex(r * r / k, 6)}$.",
            "This argument does not turn a line round to predict the other variable.",
            f"The slope of $x$ on $y$ is $r^2/{k}$. It would be {plain(1 / k)} only if all the "
            "points lay on one line.",
        ),
        Case(
            f"The correlation is $r = {r}$, so the two regression lines cross at an angle whose "
            f"cosine is {r}.",
            "It confuses the fitted lines with the centred vectors.",
            "The correlation is the cosine of the angle between the centred vectors. The angle "
            "between the lines changes with the units, while $r$ does not.",
            "This argument says nothing about an angle.",
            "The vector of deviations of $x$ and that of $y$ meet at an angle whose cosine is "
            f"{r}.",
        ),
        Case(
            f"The correlation is $r = {r}$, so the line explains {round(100 * r)}% of the variance "
            f"of $y$.",
            "It uses the correlation where its square is needed.",
            f"The fraction explained is $r^2$, which is {plain(100 * r * r)}%.",
            "This argument does not use $r$ as a fraction of the variance.",
            f"The line explains {plain(100 * r * r)}% of the variance of $y$, and the residuals "
            f"hold the other {plain(100 - 100 * r * r)}%.",
        ),
    ]
    return find_flaw(draw, cases, "The numbers here are made up, and $r$ is a correlation.")
