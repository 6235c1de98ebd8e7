"""Following a difference equation."""

import math

from lsq._sketch.chart import Chart
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Choice, Number, require
from lsq.questions._model.text import display, factor, plain, tex
from lsq.questions.chapters._economies import options

SERIES = (
    "a town's budget",
    "a firm's sales",
    "a lake's fish stock",
    "a port's trade",
    "a farm's harvest",
)


def _rule(a: float, b: float) -> str:
    multiplier = {1.0: "", -1.0: "-"}.get(a, rf"{tex(a)}\,")
    return display(f"y(t+1) = {multiplier}y(t) {'-' if b < 0 else '+'} {tex(abs(b))} .")


@generator("Leap ahead with a rule", section="a-rule-for-next-year", level="quick")
def leap_ahead(draw: Draw) -> Number:
    a, t = draw.one([(0.5, 3), (0.5, 4), (-0.5, 3), (-0.5, 4), (0.8, 2), (0.75, 2), (1.5, 3)])
    m, gap = 20 * draw.integer(3, 8), draw.one([-1, 1]) * (draw.one([25, 50]) if a == 0.8 else 16)
    b, start, key = m * (1 - a), m + gap, m + a**t * gap
    return number(
        prompt=f"In a made-up model, an index of {draw.one(SERIES)} in year $t$ obeys{_rule(a, b)}"
        f"It starts at $y(0) = {start}$. What is $y({t})$?",
        facts={"a": a, "b": b, "start": start, "t": t},
        key=key,
        places=0,
        mistakes=[
            (m + a ** (t - 1) * gap, f"That is $y({t - 1})$. Apply the rule once more."),
            (a**t * start + b, "The constant enters every year, not only once."),
            (a**t * start + t * b, "Each year's constant is itself multiplied in later years."),
            (m, "That is the equilibrium. Add what is left of the gap."),
        ],
        hint="Apply the rule year by year, or find the equilibrium and follow the gap from it.",
        solution=f"The equilibrium is $m = {tex(b)}/(1 - {factor(a)}) = {m}$, so the first gap is "
        f"{plain(gap)}. Each year multiplies the gap by {plain(a)}, which gives "
        rf"$y({t}) = {m} + {factor(a)}^{t} \cdot {factor(gap)} = {tex(key)}$.",
    )


@generator("Follow a cobweb", section="a-rule-for-next-year", level="medium", skill="read a plot")
def read_cobweb(draw: Draw) -> Number:
    a, m, gap = draw.one([0.5, -0.5]), draw.integer(2, 8), draw.one([-8, -4, 4, 8])
    start, one, two = (round(m + gap * a**t) for t in range(3))
    require(0 <= start <= 10 and 0 <= one <= 10)
    b, years = m * (1 - a), draw.one([1, 2, 2, 0])
    alt = f"A dashed diagonal, and a solid line from (0, {plain(b)}) to (10, {plain(b + 10 * a)})."
    chart = Chart((0, 10), (0, 10), alt, ("this year", "next year"), equal=True)
    chart.path((0, 0), (10, 10), tone="muted", width=1.5, dash=True)
    chart.line((m, m), (1, a))
    replies = {
        1: (one, "That is the value after one year."),
        2: (two, "That is the value after two years."),
        0: (m, "That is the equilibrium, which the path only approaches."),
    }
    key, _ = replies.pop(years)
    asked = (
        f"What is $y({years})$?" if years else "What value does $y(t)$ approach in the long run?"
    )
    crop = draw.one(["wheat", "rice", "maize", "barley", "coffee", "cocoa", "cotton", "sugar"])
    return number(
        prompt=f"The solid line is a made-up rule that gives next year's stock of {crop}, "
        "$y(t+1)$, from this year's, $y(t)$. On the dashed diagonal the two are equal. Start at "
        f"$y(0) = {start}$. {asked}",
        picture=chart,
        facts={"ends": (b, b + 10 * a), "start": start, "years": years or 60},
        key=key,
        places=0,
        mistakes=replies.values(),
        hint="Go up from this year's value to the rule, across to the diagonal, and repeat.",
        solution=f"At {start} on the horizontal axis the rule has height {one}, so $y(1) = {one}$. "
        f"At {one} it has height {two}, so $y(2) = {two}$. The path approaches {m}, where the rule "
        "crosses the diagonal.",
    )


_FATES = {
    "settles": ("It approaches a level from one side.", "$0 < a < 1$", (0.3, 0.6, 0.8, 0.95)),
    "zigzags": ("It zigzags, and settles at a level.", "$-1 < a < 0$", (-0.4, -0.7, -0.9)),
    "swings": ("It zigzags ever more widely.", "$a < -1$", (-1.1, -1.2, -1.5)),
    "explodes": ("It moves one way, in growing steps.", "$a > 1$", (1.02, 1.1, 1.3)),
    "drifts": ("It moves one way, in equal steps.", "$a = 1$", (1.0,)),
}


@generator("Where does a rule lead?", section="a-rule-for-next-year", level="quick")
def long_run(draw: Draw) -> Choice:
    kind = draw.one(_FATES)
    text, condition, values = _FATES[kind]
    a, b, start = draw.one(values), draw.one([-8, -3, -0.5, 0.2, 2, 5, 40]), draw.integer(1, 20)
    first = a * start + b - start
    require(abs(first) > 0.05)
    claims = {
        k: (t, f"That needs {c}, where $a$ multiplies $y(t)$.") for k, (t, c, _) in _FATES.items()
    }
    why = f"The multiplier of $y(t)$ is $a = {tex(a)}$, and this is what happens when {condition}."
    return Choice(
        prompt=f"A series starts at $y(0) = {start}$, and obeys{_rule(a, b)}What does it do?",
        facts={"a": a, "b": b, "start": start},
        options=options(draw, claims, kind, why),
        solution=f"The first step is {plain(first)}. Each step is {plain(a)} times the one before, "
        f"whatever the constant, so the next two are {plain(a * first, 3)} and "
        f"{plain(a * a * first, 3)}. {text}",
    )


@generator("How fast a shock fades", section="the-shock", level="medium")
def fading(draw: Draw) -> Number:
    a, left = draw.integer(12, 19) / 20, draw.one([50, 25, 20, 10])
    key = math.log(left / 100) / math.log(a)
    return number(
        prompt=f"In a made-up model, an index of {draw.one(SERIES)} in year $t$ obeys"
        f"{_rule(a, draw.integer(2, 9))}A shock pushes it away from its equilibrium. After how "
        f"many years is {left}% of the gap left? Allow a fraction of a year.",
        facts={"a": a, "left": left},
        key=key,
        places=1,
        mistakes=[
            ((1 - left / 100) / (1 - a), "Each year removes a share of what is *left* of the gap."),
            (
                math.log(left / 100) / math.log(1 - a),
                f"A year leaves {tex(a)} of the gap, not {tex(1 - a)}.",
            ),
            (1 / key, "The ratio of the logarithms is upside down."),
        ],
        hint="Each year multiplies the gap by the same number. Take logarithms.",
        solution=f"Each year multiplies the gap by {tex(a)}, whatever the constant. We need "
        rf"${tex(a)}^t = {tex(left / 100)}$, so $t = \ln {tex(left / 100)} / \ln {tex(a)}$, or "
        f"about {tex(key, 1)} years.",
    )
