"""Reading a fitted curve, and choosing how to fit one."""

import numpy as np

from lsq._sketch.chart import Chart
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Choice, Number, Option
from lsq.questions._model.text import equals, table, tex
from lsq.questions.chapters._least_squares import Case, match


@generator(
    "Follow a search downhill", section="the-wrong-valley", level="quick", skill="read a plot"
)
def where_it_stops(draw: Draw) -> Number:
    valleys = [draw.integer(1, 2), 5, draw.integer(8, 9)]
    depths = draw.several([1, 2, 3, 4], 3)
    peaks = [(valleys[0] + 5) / 2, (valleys[2] + 5) / 2]
    places = [-0.5, valleys[0], peaks[0], 5, peaks[1], valleys[2], 10.5]
    heights = [9, depths[0], draw.integer(6, 8), depths[1], draw.integer(6, 8), depths[2], 9]
    k = draw.integer(0, 2)
    start = valleys[k] + draw.one([-0.8, 0.8])
    xs = np.append(np.linspace(0, 10, 101), start)
    whole, part = np.divmod(np.interp(xs, places, range(7)), 1)
    ys = np.interp(whole + (1 - np.cos(np.pi * part)) / 2, range(7), heights)
    turns = ", ".join(f"({tex(a)}, {b})" for a, b in zip(places[1:-1], heights[1:-1], strict=True))
    alt = f"A curve falls and rises in turn, turning at {turns}. S is on it at {tex(start)}."
    chart = Chart((0, 10), (0, 10), alt, ("coefficient", "sum of squares"))
    chart.path(*zip(xs[:-1], ys[:-1], strict=True))
    chart.points((start, ys[-1]), tone="own", size=10)
    chart.symbol((start, ys[-1]), "S", "left" if start < valleys[k] else "right", "own")
    best = valleys[int(np.argmin(depths))]
    verdict = (
        "the global minimum" if best == valleys[k] else f"only a local minimum: {best} is better"
    )
    return number(
        prompt="The plot shows a made-up sum of squares against a curve's one "
        "coefficient. A search "
        "starts at $S$, and takes very short steps downhill. "
        "At what value of the coefficient does it stop?",
        picture=chart,
        facts={"places": places, "heights": heights, "start": start},
        key=valleys[k],
        places=0,
        mistakes=[(v, "The search would have to climb a hill to get there.") for v in valleys],
        hint="Follow the curve down from $S$, and read the horizontal axis.",
        solution=f"The search never climbs, so it stops at the bottom of the valley in which it "
        f"starts, at {valleys[k]}. That is {verdict}.",
    )


@generator("Use a fitted decay", section="your-own-curve", level="medium", skill="interpret output")
def printed_fit(draw: Draw) -> Number:
    A, h, B = 80 * draw.integer(2, 9), draw.integer(3, 12), draw.integer(11, 39)
    errors = [draw.integer(5, 15), draw.integer(2, 6) / 10, draw.integer(2, 4)]
    n = draw.integer(2, 4)
    left, upper = A / 2**n, h + 2 * errors[1]
    asked = draw.one(["count", "time", "upper"])
    question, key, mistakes, solution = {
        "count": (
            f"What count does the curve predict at $t = {n * h}$?",
            left + B,
            [(left, "Add the background."), ((A + B) / 2**n, "The background does not decay.")],
            f"That is {n} half-lives, so the count is ${A}/2^{n} + {B} {equals(left + B)}$.",
        ),
        "time": (
            f"At what $t$ does the fitted count fall to {tex(left + B)}?",
            n * h,
            [(n, "That is the number of half-lives. Multiply it by $h$.")],
            f"Without the background the count is {tex(left)}, which is {A} halved {n} times. So "
            rf"$t = {n} \cdot {h} = {n * h}$.",
        ),
        "upper": (
            "An approximate 95% interval reaches two standard errors each way. "
            "What is its upper end "
            "for the half-life?",
            upper,
            [
                (h + errors[1], "Go two standard errors, not one."),
                (2 * errors[1], "Add the estimate."),
            ],
            rf"The half-life is $h$, "
            rf"so the upper end is ${h} + 2 \cdot {tex(errors[1])} = {tex(upper)}$.",
        ),
    }[asked]
    shown = table(
        ["", "Estimate", "Standard error"],
        zip(["$A$", "$h$", "$B$"], [A, h, B], errors, strict=True),
    )
    return number(
        prompt=rf"The curve $y = A \cdot 2^{{-t/h}} + B$ is fitted to made-up "
        rf"counts $y$, at times $t$ "
        f"in minutes.{shown}{question}",
        facts={"beta": (A, h, B), "stderr": errors, "question": question},
        key=key,
        places=1,
        mistakes=mistakes,
        hint="The part above the background $B$ halves every $h$ minutes.",
        solution=solution,
    )


_TANGLED = [
    (r"a \exp(b + @x) + cx", r"only $a \exp(b)$ matters"),
    (r"ab x^2 + c + @x", "only the product $ab$ matters"),
    (r"a (x + b) + c + @x^2", "only $ab + c$ matters in the constant term"),
    (r"ax/(b + cx) + @", "doubling all three coefficients changes nothing"),
    (r"a \log(bx) + c + @x", r"only $a \log b + c$ matters in the constant term"),
    (r"a (bx)^c + @", "only $a b^c$ matters in the multiplier"),
]
_SEPARATE = [
    (r"a \exp(bx) + c + @x", "a size, a rate and a background"),
    (r"ax/(b + x) + c + @x", "a limit, a half-way point and a background"),
    (r"a x^b + cx + @", "a multiplier, a power and a slope"),
    (r"a (x - b)^2 + c + @x", "a curvature and the two coordinates of a vertex"),
    (r"a/(@ + \exp(b - cx))", "a limit, a position and a steepness"),
    (r"a \exp(bx + cx^2) + @", "a size, a position and a width"),
]


@generator(
    "Check a model's coefficients",
    section="coefficients-that-the-data-cannot-separate",
    level="hard",
    skill="find the flaw",
)
def identifiable(draw: Draw) -> Choice:
    k = str(draw.integer(2, 9))
    (model, why), others = draw.one(_TANGLED), draw.several(_SEPARATE, 3)
    right = Option(f"$y = {model.replace('@', k)}$", f"Here {why}.", True)
    wrong = [
        Option(f"$y = {m.replace('@', k)}$", f"The data can find {parts}.") for m, parts in others
    ]
    options = draw.shuffled([right, *wrong])
    return Choice(
        prompt=f"You can measure {5 * draw.integer(6, 90)} points very "
        f"precisely, over a wide range "
        "of positive $x$. No true coefficient is 0 or 1. For which model can the data still "
        "not determine all of $a$, $b$ and $c$?",
        options=options,
        facts={"models": [option.text for option in options]},
        solution="Look for a change in one coefficient that the others can undo at every $x$. In "
        f"{right.text}, {why}. Many sets of coefficients then give the same curve, so one of "
        "them must be fixed.",
    )


@generator(
    "Choose a distance", section="straighten-it-first", level="medium", skill="choose a method"
)
def choose_fit(draw: Draw) -> Choice:
    k = draw.integer(2, 9)
    model = draw.one([r"A \exp(-kx)", "A x^k", "Vx/(K + x)"])
    cases = [
        Case(
            f"The $x$ values are exact. Repeated readings of $y$ vary by about {k} units, "
            f"whether $y$ is large or small.",
            "Least squares on $y$, with equal weights.",
            "The errors already have equal variances on the plain scale.",
            "That suits errors of equal variance, in $y$ alone.",
        ),
        Case(
            f"The $x$ values are exact. "
            f"Repeated readings of $y$ vary by about {k}% of their value.",
            r"Least squares on $\log y$, with equal weights.",
            "An error of a fixed percentage is a fixed amount in the logarithm.",
            "That suits errors that are proportional to $y$, in $y$ alone.",
        ),
        Case(
            f"The $x$ values are exact. Each $y$ is a random count over {k} minutes, "
            f"whose variance equals its mean.",
            r"Least squares on $y$, with weights $1/\hat y$.",
            r"A weight should be one over the variance, which the fitted value $\hat y$ estimates.",
            "That suits errors whose variance is proportional to $y$, in $y$ alone.",
        ),
        Case(
            f"The $x$ values are exact. Each $y$ is one over a time, "
            f"and every time has an error of about 0.0{k} seconds.",
            "Least squares on $1/y$, with equal weights.",
            "The reciprocals are the times, whose errors have equal variances.",
            "That suits errors of equal variance in the reciprocal of $y$.",
        ),
        Case(
            f"Both $x$ and $y$ are read from a photograph, "
            f"each with an error of about {k} pixels, and the curve is steep in places.",
            "Orthogonal distance, with equal weights.",
            "The errors are equal in the two directions, "
            "so the shortest distance is the right one.",
            "That suits errors of the same variance in both $x$ and $y$.",
        ),
    ]
    return match(
        draw,
        cases,
        f"You want the coefficients of $y = {model}$ in a made-up experiment. "
        f"@ Which fit suits these errors best?",
        "Measure the residuals so that every point's error has the same variance.",
    )
