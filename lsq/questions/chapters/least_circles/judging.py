"""Which choices move the best line, and which do not."""

import numpy as np

from lsq._core.printing import listed
from lsq._sketch.chart import Chart
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.question import Choice, Option, require
from lsq.questions._model.text import equals, plain, table
from lsq.questions.chapters._orthogonal import (
    E_MEANS,
    F_MEANS,
    MEASURED_TWICE,
    Claim,
    Sums,
    friendly_sums,
    judge,
    offer,
)


@generator(
    "Compare things to minimise", section="multiply-by", level="quick", skill="choose a method"
)
def other_scores(draw: Draw) -> Choice:
    c, same = draw.integer(2, 9), draw.one([True, False])
    keeping = {
        f"{c}E": "A positive constant factor keeps all the lines in the same order.",
        f"E/{c}": "Dividing by a positive constant keeps all the lines in the same order.",
        rf"\pi E + {c}": "A positive factor and an added constant keep the lines in order.",
        r"\sqrt{E}": "A smaller $E$ always has a smaller root, so the lines keep their order.",
        "E^2": "$E$ is never negative, so squaring it keeps all the lines in the same order.",
    }
    changing = {
        "E/(1 + a^2)": "This divisor grows with the slope, so it favours steep lines.",
        "(1 + a^2)E": "This factor is positive but not constant, and it favours flat lines.",
        f"E + {c}a^2": "The added term depends on the slope, and favours flat lines.",
        f"{c} - E": "The minus sign reverses the order, so the minimum becomes a maximum.",
        "1/E": "A reciprocal reverses the order, so the minimum becomes a maximum.",
    }
    one, rest = (keeping, changing) if same else (changing, keeping)
    right = draw.one(one)
    scores = draw.shuffled([right, *draw.several(rest, 3)])
    asked = "is sure to pick" if same else "can **fail** to pick"
    return Choice(
        prompt=f"You are fitting $y = ax + b$ to {draw.integer(6, 60)} scattered points. {E_MEANS} "
        f"You choose a line by minimising one of these quantities. Which {asked} the least "
        "squares line?",
        facts={"scores": scores, "same": same},
        options=[Option(f"${s}$", (keeping | changing)[s], s == right) for s in scores],
        solution="A quantity picks the least squares line if it ranks all the lines as "
        f"$E$ does. The answer is ${right}$. {one[right]}",
    )


@generator(
    "Convert between E and F",
    section="a-different-best-line",
    level="medium",
    skill="interpret output",
)
def two_scores(draw: Draw) -> Choice:
    S, given = friendly_sums(draw), draw.one("EF")
    sign = 1 if S.xy > 0 else -1
    slopes = sorted(sign * a for a in draw.several([0, 0.5, 1, 1.5, 2, 3, 4], 4))
    up = [(1 + a**2) ** (1 if given == "F" else -1) for a in slopes]
    shown = [round(S.E(a) / (1 + a**2 if given == "F" else 1) + 1e-9, 2) for a in slopes]
    found = [round(value * k, 6) for value, k in zip(shown, up, strict=True)]
    best, wanted = found.index(min(found)), "E" if given == "F" else "F"
    require(sorted(found)[1] > 1.031 * found[best] and shown[best] > min(shown))
    rule = "$E = (1 + a^2)F$" if given == "F" else "$F = E/(1 + a^2)$"
    replies = {
        f"The line with $a = {a:zg}$": f"By {rule}, this line has ${wanted} {equals(value, 2)}$."
        + (f" It has the least ${given}$, but the two sums disagree." if seen == min(shown) else "")
        for a, seen, value in zip(slopes, shown, found, strict=True)
    }
    return Choice(
        prompt=f"{E_MEANS} {F_MEANS} A program tries four lines, of slope $a$, on the same points."
        + table(["$a$", f"${given}$"], zip(slopes, shown, strict=True))
        + f"Which of the four has the least ${wanted}$?",
        facts={"slopes": slopes, "shown": shown, "given": given},
        options=offer(replies, list(replies)[best]),
        solution=f"Use {rule}. In the table's order, the values of ${wanted}$ are "
        f"{listed(plain(value, 2) for value in found)}. The least belongs to the slope "
        f"{plain(slopes[best])}. The factor depends on the slope, so it changes which line is "
        "best.",
    )


_DISTANCES = {
    "vertical": "the flattest of the three. It is the least squares line, *y on x*",
    "perpendicular": "between the other two. It is the orthogonal line",
    "horizontal": "the steepest of the three. It is the conjugate line, *x on y*",
}


@generator(
    "Recognise three fitted lines", section="two-tests-for-iron", level="quick", skill="read a plot"
)
def three_lines(draw: Draw) -> Choice:
    asked, names, sign = draw.one(_DISTANCES), draw.shuffled("ABC"), draw.one([1, -1])
    shared = draw.normal(20)
    x, y = ((5 + 1.3 * k * shared + 1.1 * draw.normal(20) + 1e-8).round(1) for k in (1, sign))
    require(max(abs(x - 5).max(), abs(y - 5).max()) < 4.75)
    u, v = x - x.mean(), y - y.mean()
    S = Sums(u @ u, u @ v, v @ v)
    require(0.45 < sign * S.xy / np.sqrt(S.xx * S.yy) < 0.65 and 0.75 < S.yy / S.xx < 1.33)
    slopes = dict(zip(names, (S.xy / S.xx, S.slope, S.yy / S.xy), strict=True))
    told = listed(f"{name} has slope {plain(a, 2)}" for name, a in sorted(slopes.items()))
    chart = Chart((0, 10), (0, 10), f"Three lines cross in a cloud of points: {told}.", equal=True)
    chart.points(*zip(x, y, strict=True), tone="muted", size=6)
    for name, a in slopes.items():
        step = np.array([1, a]) / np.hypot(1, a)
        chart.line((x.mean(), y.mean()), step, "ink")
        at = np.array([x.mean(), y.mean()]) + 4 * step
        chart.points(at.tolist(), tone="paper", size=22)
        chart.symbol(at.tolist(), name, "on")
    replies = {
        f"Line ${name}$": f"Line ${name}$ is {role}, which minimises the squared {way} distances."
        for name, (way, role) in zip(names, _DISTANCES.items(), strict=True)
    }
    right = list(replies)[list(_DISTANCES).index(asked)]
    return Choice(
        prompt="Three lines are fitted to these simulated points. One minimises the sum of squared "
        "vertical distances, one that of horizontal distances, and one that of perpendicular "
        f"distances. Which line uses **{asked}** distances?",
        picture=chart,
        facts={"x": x, "y": y, "slopes": slopes, "asked": asked},
        options=offer(dict(sorted(replies.items())), right),
        solution="A steep line has long vertical distances from points beside it, so vertical "
        "distances favour a flat line. In the same way, horizontal distances favour a steep one. "
        + replies[right],
    )


_CLAIMS = (
    Claim(
        "Minimising the total area of circles with the residuals as radii gives the "
        "same line as least squares.",
        "Minimising the total area of circles with the residuals as radii gives a "
        "steeper line than least squares.",
        r"Each area is only multiplied by $\pi$, which keeps all the lines in the same order.",
    ),
    Claim(
        "The orthogonal line has the larger sum of squared vertical residuals.",
        "The orthogonal line has the smaller sum of squared vertical residuals.",
        "No line has a smaller sum of squared vertical residuals than the least squares line.",
    ),
    Claim(
        "The orthogonal line is the steeper of the two.",
        "The least squares line is the steeper of the two.",
        "Dividing by $1 + a^2$ favours steep lines, so the orthogonal line is never the flatter.",
    ),
    Claim(
        "With a new unit for $y$ alone, the orthogonal fit would find another line.",
        "With a new unit for $y$ alone, both fits would find the same lines as before.",
        "A perpendicular distance mixes steps in $x$ and $y$. After one axis is stretched, the fit "
        "finds a different line, even when its results are converted back.",
    ),
    Claim(
        "The orthogonal fit finds the same line whichever reading is called $x$.",
        "Least squares finds the same line whichever reading is called $x$.",
        "Swapping the axes leaves perpendicular distances as they were, but turns vertical "
        "distances into horizontal ones.",
    ),
    Claim(
        "In a nearly round cloud, a small change could swing the orthogonal line far.",
        "In a nearly round cloud, the orthogonal line would be the more stable one.",
        "In a round cloud all lines through the centroid tie on perpendicular distance, so a "
        "small change decides the winner. The least squares line stays nearly level.",
    ),
)


@generator(
    "Judge claims about squares and circles",
    section="where-touching-circles-fail",
    level="medium",
    skill="find the flaw",
)
def claims(draw: Draw) -> Choice:
    things, tools = draw.one(MEASURED_TWICE)
    situation = (
        f"Each of {draw.integer(3, 12) * 5} {things} is measured by {tools}, giving readings $x$ "
        f"and $y$ with a correlation of {plain(draw.uniform(0.6, 0.85, 2))}. You fit the least "
        "squares line of $y$ on $x$, and also the orthogonal line."
    )
    return judge(draw, situation, _CLAIMS)
