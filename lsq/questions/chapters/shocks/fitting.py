"""Fitting a rule to a series, and doubting the result."""

import numpy as np

from lsq._core.printing import listed
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Choice, Number, require
from lsq.questions._model.text import equals, factor, plain, points, table, tex
from lsq.questions.chapters._economies import options
from lsq.questions.chapters._solutions import repaired
from lsq.questions.chapters.shocks.rules import SERIES


@generator("Fit a rule to a series with a missing year", section="fit-the-rule", level="hard")
def lag_regression(draw: Draw) -> Number:
    a, middle, step = (
        draw.one([0.25, 0.5, 0.75, -0.25, -0.5]),
        draw.integer(9, 16),
        draw.one([4, -4]),
    )
    # The last pair's height is free, and is chosen to give the slope a.
    x = [middle - step, middle, middle + step]
    third = middle + draw.integer(-3, 3)
    y = [middle, third, middle + round(2 * a * step)]
    require(sum(y) % 3 == 0)
    mean, first = sum(y) // 3, draw.integer(2001, 2015)
    runs = draw.shuffled([[x[0], x[1], third], [x[2], y[2]]])
    values = [*runs[0], *runs[1]]
    years = [first + k + (k >= len(runs[0])) for k in range(5)]
    b = mean - a * middle
    wrong_a, wrong_b = np.polyfit(values[:-1], values[1:], 1)
    require(abs(1 - wrong_a) > 0.01)
    results = {
        "the slope $a$": (a, wrong_a),
        "the equilibrium": (b / (1 - a), wrong_b / (1 - wrong_a)),
    }
    asked = draw.one(results)
    key, bridged = results[asked]
    return number(
        prompt=f"Here is a made-up index of {draw.one(SERIES)}."
        + table(["Year", "Index"], zip(map(str, years), values, strict=True))
        + rf"Fit the yearly rule $y(t+1) = a\,y(t) + b$ by least squares. What is {asked}?",
        facts={"years": years, "values": values, "asked": asked},
        key=key,
        places=2,
        mistakes=[
            (bridged, "One year is missing. Pair only consecutive years."),
            (b, "That is the intercept $b$."),
            (a, "That is the slope. The equilibrium is $b/(1 - a)$."),
        ],
        hint="List the pairs (this year, next year). Check the years as you go.",
        solution=f"The year {first + len(runs[0])} is missing, so the only pairs are "
        f"{points(x, y)}. "
        f"Their centroid is $({middle}, {mean})$, with $S_{{xx}} = 32$ and $S_{{xy}} = "
        f"{tex(32 * a)}$. "
        rf"This gives $a = {tex(a)}$ and $b = {mean} - {factor(a)} \cdot {middle} = {tex(b)}$. The "
        f"equilibrium, $b/(1 - a)$, is {plain(b / (1 - a), 2)}.",
    )


@generator("Count the pairs in a lag plot", section="the-shock", level="quick")
def count_pairs(draw: Draw) -> Number:
    first, span = draw.integer(1980, 2005), draw.integer(9, 18)
    missing = sorted(draw.several(range(first + 1, first + span), draw.integer(2, 3)))
    lost = sorted({year - back for year in missing for back in (0, 1)})
    return number(
        prompt=f"A yearly record of {draw.one(SERIES)} runs from {first} to {first + span}, "
        f"inclusive. You leave out {listed(map(str, missing))}, which had shocks. How many points "
        "are left in the lag plot of each year's value against that of the year before?",
        facts={"first": first, "last": first + span, "missing": missing},
        key=span - len(lost),
        places=0,
        mistakes=[
            (span - len(missing), "That pairs some years that are not consecutive."),
            (span - 2 * len(missing), "Two neighbouring years share a pair. Remove it only once."),
            (span + 1 - len(missing), "That counts the years. Each point is a *pair* of years."),
        ],
        hint="A year ends one pair and begins another.",
        solution=f"The {span + 1} years make {span} pairs. We lose those that begin in "
        f"{listed(map(str, lost))}, which leaves ${span} - {len(lost)} = {span - len(lost)}$.",
    )


@generator(
    "Read a fit with a dummy", section="three-remedies", level="medium", skill="interpret output"
)
def dummy_output(draw: Draw) -> Number:
    a, m, shock = (
        draw.one([0.5, 0.6, 0.8, 0.9]),
        10 * draw.integer(4, 9),
        draw.one([-20, -10, 10, 20, 30]),
    )
    b, year, before = round(m * (1 - a)), draw.integer(2005, 2018), m + draw.one([-20, -10, 10, 20])
    plain_step = a * before + b
    hit, later = plain_step + shock, draw.integer(0, 1)
    after = a * hit + b
    mistakes = (
        [
            (after + shock, f"The dummy is 0 again in {year + 1}. Add the shock only once."),
            (a * plain_step + b, f"The shock of {year} carries into {year + 1}."),
            (hit, f"That is the value for {year}. Apply the rule once more."),
        ]
        if later
        else [
            (plain_step, f"The dummy is 1 in {year}, so add its coefficient."),
            (plain_step + a * shock, "The shock enters in full in its own year."),
        ]
    )
    return number(
        prompt=f"A made-up index of {draw.one(SERIES)} is regressed on its value the year before, "
        f"and on a dummy that is 1 when the year being predicted is {year}, and 0 otherwise."
        + table(["Term", "Coefficient"], [["intercept", b], ["year before", a], ["dummy", shock]])
        + f"In {year - 1} the index was {before}. Run the fitted model forward from there. What "
        f"does it give for {year + later}?",
        facts={"coefficients": (b, a, shock), "before": before, "years": 1 + later},
        key=after if later else hit,
        places=1,
        mistakes=mistakes,
        hint="Go one year at a time, and ask whether the dummy is 0 or 1.",
        solution=rf"In {year} the dummy is 1, and the model gives ${b} + {a} \cdot {before} + "
        f"{factor(shock)} = {tex(hit)}$."
        + later
        * rf" In {year + 1} it is 0, which gives ${b} + {a} \cdot {tex(hit)} = {tex(after)}$.",
    )


@generator("Allow for the slope's bias", section="the-slope-is-biased", level="hard")
def undo_bias(draw: Draw) -> Number:
    n, fitted = draw.one([13, 18, 23, 28, 43]), draw.integer(6, 15) / 20
    key = (n * fitted + 1) / (n - 3)
    require(key < 0.93)
    bias = (1 + 3 * fitted) / n
    return number(
        prompt=f"A lag regression on {n} pairs of years from a made-up index of {draw.one(SERIES)} "
        f"has slope {tex(fitted)}. With $n$ pairs "
        r"and a true slope $\beta_1$, the fitted slope is too low by about $(1 + 3\beta_1)/n$ on "
        "average. By this formula, which true slope gives an average fitted "
        f"slope of {tex(fitted)}?",
        facts={"n": n, "fitted": fitted},
        key=key,
        places=3,
        mistakes=[
            (fitted + bias, "That puts the fitted slope into a formula that needs the true one."),
            (fitted - bias, "The fitted slope is too low, so the true one is higher."),
        ],
        hint=r"Write the average fitted slope in terms of $\beta_1$, and solve for $\beta_1$.",
        solution=rf"We need $\beta_1 - (1 + 3\beta_1)/{n} = {tex(fitted)}$. Multiplying by {n} "
        rf"gives ${n - 3}\beta_1 - 1 = {tex(n * fitted)}$, so $\beta_1 {equals(key, 3)}$. "
        "Shocks last longer than the fitted slope suggests.",
    )


_FLAWS = {
    "window": (
        "The years were chosen after seeing the fits.",
        "Nothing says that several windows were tried.",
    ),
    "bias": (
        "A short series biases the slope downwards.",
        "The argument does not rest on the slope being below 1.",
    ),
    "step": (
        "One-step errors understate long-range errors.",
        "The argument makes no claim about the error of a forecast.",
    ),
    "gap": ("The pairs are not one year apart.", "Nothing says that any years were skipped."),
}
_ARGUMENTS = (
    (
        "window",
        "I tried every run of eight or more years in my {n}. The best has $r^2 = {r}$, which a run "
        "fixed in advance would rarely reach by chance. So each year depends on the last.",
        "Among so many windows, even pure noise often has one that fits well.",
        "I should run the same search on many series of pure noise, and see how often their best "
        "window fits as well as mine.",
    ),
    (
        "window",
        "My {n} years showed no link, so I moved the start and the end until $r^2$ reached {r}. So "
        "a rule held in those years.",
        "Searching for a window can find a rule in pure noise.",
        "The search has suggested a rule. I must test it on years that played no part in the "
        "search.",
    ),
    (
        "bias",
        "On all my {n} years the slope is {a}. That is below 1, so the series has an equilibrium "
        "and cannot be a random walk.",
        "A random walk of this length often gives a slope as low as that.",
        "I should simulate random walks of the same length, and see how often their slopes are "
        "as low as mine.",
    ),
    (
        "step",
        "Predicting each of my {n} years from the observed year before, the typical error is {e} "
        "points. So my forecast for ten years ahead will be out by about {e} points too.",
        "A long forecast starts each year from its own last value, so its errors accumulate.",
        "To judge a forecast for ten years ahead, I should run the rule for ten years from "
        "earlier dates, and measure those errors.",
    ),
    (
        "gap",
        "I have {n} records, one for every second year. Regressing each on the one before gives a "
        "slope of {a}. So each year multiplies the gap from equilibrium by {a}.",
        "Two years multiply the gap by the square of the yearly multiplier.",
        "My slope is the multiplier for two years. If the yearly multiplier is positive, it is "
        "the square root of my slope.",
    ),
)


@generator(
    "Doubt a fitted rule",
    section="choosing-the-window-after-looking",
    level="medium",
    skill="find the flaw",
)
def doubtful_claim(draw: Draw) -> Choice:
    kind, argument, why, sound = draw.one(_ARGUMENTS)
    n = draw.integer(200, 240) if kind == "gap" else draw.integer(18, 25)
    argument = argument.format(
        n=n, r=draw.integer(52, 62) / 100, a=draw.integer(76, 88) / 100, e=draw.integer(2, 6)
    )
    claims = dict(_FLAWS)
    if kind == "gap":
        claims["bias"] = (claims["bias"][0], f"With {n} records that bias is small.")
    return Choice(
        prompt=f"An analyst fits a lag regression to a made-up index of {draw.one(SERIES)}, and "
        f"argues as follows.\n\n> {argument}\n\nWhat is the main flaw?",
        facts={"argument": argument},
        options=options(draw, claims, kind, why),
        solution=repaired(_FLAWS[kind][0], why, sound),
    )
