"""Choosing a line, and knowing how far to trust it."""

from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.question import Choice, require
from lsq.questions._model.text import plain, table, tex
from lsq.questions.chapters._orthogonal import MEASURED_TWICE, Claim, judge, offer
from lsq.questions.chapters._solutions import reasoned

_USES = {
    "Least squares, $y$ on $x$.": "This is best for predicting $y$ from a measured $x$. It finds "
    "the true slope only when $x$ is exact.",
    "Least squares, $x$ on $y$.": "This is best for predicting $x$ from a measured $y$. It finds "
    "the true slope only when $y$ is exact.",
    "The orthogonal line.": "This finds the true slope when the two errors have equal variances. "
    "Even then it is not the best predictor.",
    "Deming's line": "Deming's line finds the true slope when it is given the true ratio of the "
    "error variances. It is not the best predictor.",
}


@generator("Choose a line", section="a-guide-to-choosing", level="medium", skill="choose a method")
def choose(draw: Draw) -> Choice:
    (things, tools), (small, large) = (
        draw.one(MEASURED_TWICE),
        sorted(draw.several([1, 2, 4, 5], 2)),
    )
    goal = draw.one(["y", "x", "law", "law", "law"])
    noisy = [(small, small), (small, large), (large, small)]
    sx, sy = draw.one([*noisy, (0, large), (large, 0)] if goal == "law" else noisy)
    y_on_x, x_on_y, orthogonal, deming = _USES
    if goal == "law":
        right = y_on_x if sx == 0 else x_on_y if sy == 0 else orthogonal if sx == sy else deming
        aim = "estimate the slope of the line that links the true values"
    else:
        right, other = (y_on_x, "x") if goal == "y" else (x_on_y, "y")
        aim = f"predict the reading ${goal}$ from the reading ${other}$, for new cases like these"
    # The ratio is named, since Deming's line with the right one would be a second right answer.
    ratio = (sy / sx) ** 2 if sx and sy and sx != sy else large**2
    named = rf"Deming's line with $\delta = {tex(ratio)}$."
    errors = [
        f"the error in ${name}$ " + (f"has standard deviation {s}" if s else "is negligible")
        for name, s in (("x", sx), ("y", sy))
    ]
    replies = {named if text == deming else text: use for text, use in _USES.items()}
    if goal == "law" and right != deming:
        replies[named] += f" Here the true ratio is not {tex(ratio)}."
    method = (
        "The aim is the true slope, so the errors decide. A reading should count for less if its "
        f"error variance is larger. Those variances are {sx**2} for $x$ and {sy**2} for $y$."
        if goal == "law"
        else "The aim is to predict, so the sizes of the errors do not affect the choice. We want "
        f"the line with the least sum of squared residuals in ${goal}$."
    )
    options = draw.shuffled(offer(replies, named if right == deming else right))
    return Choice(
        prompt=f"Many {things} are each measured by {tools}, giving $x$ and $y$ in the same unit. "
        f"The true values lie exactly on a line. Repeated readings show that {errors[0]}, and "
        rf"{errors[1]}. You want to {aim}. Which line should you fit? (Deming's $\delta$ is the "
        "variance of the error in $y$ divided by that in $x$.)",
        facts={"sx": sx, "sy": sy, "goal": goal, "ratio": round(ratio, 4)},
        options=options,
        solution=reasoned(method, named if right == deming else right, _USES[right]),
    )


@generator(
    "Say what the data tell us of the true slope",
    section="the-slag-once-more",
    level="medium",
    skill="interpret output",
)
def bracket(draw: Draw) -> Choice:
    things, tools = draw.one(MEASURED_TWICE)
    a, back = (draw.one([0.4, 0.5, 0.625, 0.8, 1.25, 1.6]) for _ in range(2))
    require(0.3 < a * back < 0.81)
    steep, where = 1 / back, draw.integer(0, 2)
    claimed = round([0.7 * a, (a + steep) / 2, 1.3 * steep][where] + 1e-9, 1)
    ends = f"between {plain(a)} and {plain(steep)}"
    replies = {
        "It is too low, whatever the errors.": f"Only a slope below {plain(a)} is too low.",
        "It is possible, for errors of some sizes.": f"The possible slopes lie {ends}.",
        "It is too high, whatever the errors.": f"Only a slope above {plain(steep)} is too high.",
        "It must be right, whatever the errors.": "The two fits give only a range of slopes. To "
        "choose one, we must know how the errors compare.",
    }
    return Choice(
        prompt=f"A very large number of {things} are measured by {tools}. The true values lie on a "
        "line, but the readings $x$ and $y$ have independent normal errors of unknown size. The "
        "true values are normally distributed too. Least squares gives these results."
        + table(
            ["Fit", "Coefficient of predictor"],
            [["$y$ predicted from $x$", a], ["$x$ predicted from $y$", back]],
        )
        + f"A colleague says that the true slope of $y$ against $x$ is {plain(claimed)}. What do "
        "the results say about that value?",
        facts={"a": a, "back": back, "claimed": claimed},
        options=offer(replies, list(replies)[where]),
        solution=f"As $y$ against $x$, the second fit has slope $1/{tex(back)} = {tex(steep)}$. "
        f"The true slope lies {ends}, and its place there depends on how the errors compare. The "
        f"value {plain(claimed)} is {['below', 'inside', 'above'][where]} that bracket.",
    )


_CLAIMS = (
    Claim(
        "However large the sample, *y on x* will tend to be too flat.",
        "With a large enough sample, *y on x* will find the true slope.",
        "Errors in $x$ attenuate the slope. That is a bias, which more data do not remove.",
    ),
    Claim(
        "The orthogonal line will tend to be too steep.",
        "The orthogonal line has no bias, since both readings have errors.",
        "The orthogonal line assumes equal errors. Here the error in $x$ is the smaller, so the "
        "line corrects too much.",
    ),
    Claim(
        "*y on x* predicts new readings of $y$ better than the true line does.",
        "The true line predicts new readings of $y$ better than *y on x* does.",
        "An extreme reading of $x$ is partly error, and the flatter line allows for that.",
    ),
    Claim(
        "Larger errors in $y$ would add no bias to the slope of *y on x*.",
        "Larger errors in $y$ would flatten the slope of *y on x* further.",
        "Errors in $y$ make the slope less precise, but only errors in $x$ attenuate it.",
    ),
    Claim(
        "A new unit for $y$ leaves Deming's line in place, if the variance ratio is converted too.",
        "A new unit for $y$ leaves Deming's line in place, if the old variance ratio is kept.",
        "The ratio of the error variances has units. Converting it with the data leaves the line "
        "where it was, and keeping the old number does not.",
    ),
    Claim(
        "If the errors came in long runs, the usual jackknife could not be trusted.",
        "If the errors came in long runs, the usual jackknife would allow for it.",
        "Leaving out one point at a time assumes independent points. With autocorrelation, leave "
        "out blocks of neighbours.",
    ),
)


@generator(
    "Judge claims about measurement error",
    section="which-line-predicts-best",
    level="hard",
    skill="find the flaw",
)
def claims(draw: Draw) -> Choice:
    (things, tools), sx = draw.one(MEASURED_TWICE), draw.integer(1, 4)
    situation = (
        f"Many {things} are each measured by {tools}, in the same unit. The true values lie on a "
        f"rising line. The readings have independent errors, with standard deviation {sx} in $x$ "
        f"and {sx + draw.integer(2, 5)} in $y$."
    )
    return judge(draw, situation, _CLAIMS)
