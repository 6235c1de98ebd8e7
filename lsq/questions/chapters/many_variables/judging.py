"""Choosing a linear model, and reading what it says."""

import numpy as np

from lsq._core.printing import listed
from lsq._sketch.chart import Chart
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Choice, Number, Option, require
from lsq.questions._model.settings import SETTINGS
from lsq.questions._model.text import factor, plain, table, tex
from lsq.questions.chapters._least_squares import Case, described, find_flaw


@generator(
    "Compare two cases from a printed fit",
    section="other-things-being-equal",
    level="medium",
    skill="interpret output",
)
def printed_fit(draw: Draw) -> Number:
    thing, y, x, amount, dummy = draw.one(
        [
            ("flat", "weekly rent in euros", "area", "an area of {} m²", "balcony"),
            ("bicycle", "price in euros", "gears", "{} gears", "basket"),
            ("hotel room", "price in euros", "area", "an area of {} m²", "view"),
        ]
    )
    b0, b1, b2 = 5 * draw.integer(6, 18), draw.integer(3, 12) / 2, draw.integer(8, 30)
    sizes, has = draw.several(range(14, 28), 2), draw.one([(1, 0), (0, 1), (1, 1)])
    rows = [("intercept", b0), (x, b1), (dummy, b2)]
    gap, switch = sizes[0] - sizes[1], has[0] - has[1]
    key = b1 * gap + b2 * switch
    cases = [
        f"{amount.format(size)} and {'a' if flag else 'no'} {dummy}"
        for size, flag in zip(sizes, has, strict=True)
    ]
    return number(
        prompt=f"In a made-up regression for a {thing}'s {y}, the dummy variable *{dummy}* is 1 "
        f"for a {thing} with a {dummy}, and 0 for one without."
        + table(["Term", "Coefficient"], rows)
        + f"One {thing} has {cases[0]}. Another has {cases[1]}. What is the first one's fitted "
        f"value minus the second one's?",
        facts={"coefficients": (b0, b1, b2), "cases": list(zip(sizes, has, strict=True))},
        key=key,
        places=1,
        mistakes=[
            (b1 * gap, f"Only one of them has a {dummy}, so the dummy variable counts too."),
            (b2 * switch, f"That is the dummy variable's part. The variable *{x}* differs too."),
            (key + b0, "The intercept is in both fitted values, so it cancels."),
            (
                b1 * gap + b2,
                "The dummy variable's coefficient is multiplied by its first value minus its "
                "second.",
            ),
        ],
        hint="Multiply each coefficient by the difference in its own variable.",
        solution=f"The intercept cancels. The difference in *{x}* is ${gap}$, and in the dummy "
        f"variable it is ${switch}$. "
        rf"The fitted values differ by "
        rf"${tex(b1)} \cdot {factor(gap)} + {b2} \cdot {factor(switch)} = {tex(key)}$.",
    )


@generator(
    "Tell which models are linear",
    section="a-parabola-is-a-linear-model",
    level="quick",
    skill="choose a method",
)
def linear_model(draw: Draw) -> Choice:
    k = draw.integer(2, 4)
    columns = [f"x^{k}", r"\ln x", rf"\sin({k}x)", r"\sqrt{x}", f"e^{{-{k}x}}", f"{k}^x"]
    linear = [
        (
            rf"\beta_0 + \beta_1 {c}",
            f"The values of ${c}$ come from the data alone, so they make a column of $X$.",
        )
        for c in columns
    ]
    shapes = [
        r"x^{\beta_1}",
        r"\ln(x + \beta_1)",
        r"\sin(\beta_1 x)",
        r"\sqrt{x + \beta_1}",
        r"e^{-\beta_1 x}",
        r"1/(x + \beta_1)",
    ]
    curved = [
        (
            rf"\beta_0 + {c}",
            rf"The term ${c}$ is not $\beta_1$ times something that the data alone give.",
        )
        for c in shapes
    ]
    wanted = draw.one(["can", "cannot"])
    one, others = (linear, curved) if wanted == "can" else (curved, linear)
    right = draw.one(one)
    models = draw.shuffled([right, *draw.several(others, 3)])
    return Choice(
        prompt=f"{described(draw.one(SETTINGS))} There are {draw.integer(15, 60)} observations. "
        r"The normal equations fit any model of the form $\hat y = X\beta$. Which of these models "
        f"**{wanted}** be written in that form?",
        facts={"models": [model for model, _ in models], "wanted": wanted},
        options=[Option(rf"$\hat y = {model}$", why, model == right[0]) for model, why in models],
        solution=rf"A model is linear if each coefficient multiplies a column that we can fill in "
        rf"before fitting. The curve need not be straight. "
        rf"Here the odd one out is $\hat y = {right[0]}$. {right[1]}",
    )


@generator(
    "Mend a model from its residuals",
    section="a-parabola-is-a-linear-model",
    level="medium",
    skill="read a plot",
)
def missing_column(draw: Draw) -> Choice:
    x, at, sign = np.arange(40) / 4 + 0.125, draw.integer(4, 6), draw.one([-1, 1])
    mends = {
        "Add a column of $x^2$": (0.25 * (x - 5) ** 2, "a single smooth bend"),
        f"Add a dummy variable for $x > {at}$": (
            6.0 * (x > at),
            f"two sloping runs, with a sudden jump between them at {at}",
        ),
        r"Add columns of $\sin 2x$ and $\cos 2x$": (
            2.5 * np.sin(2 * x + draw.integer(0, 5)),
            "a wave that repeats about three times",
        ),
        "Keep the straight line as it is": (0 * x, "a level band with no pattern"),
    }
    right = draw.one(mends)
    pattern, look = mends[right]
    y = sign * pattern + (0.35 if pattern.any() else 1.2) * draw.normal(40)
    e = y - y.mean() - (x - 5) * ((x - 5) @ y) / np.sum((x - 5) ** 2)
    require(abs(e).max() < 4.8)
    # Noise can mimic a faint pattern by chance.
    rivals = [(x - 5) ** 2, x > at, np.sin(2 * x), np.cos(2 * x)]
    require(pattern.any() or abs(np.corrcoef([e, *rivals])[0, 1:]).max() < 0.2)
    told = listed(plain(value, 1) for value in e[::2])
    alt = f"From x = 0 to 10, in steps of a half, the residuals are about {told}."
    chart = Chart((0, 10), (-5, 5), alt, ("x", "residual"))
    chart.path((0, 0), (10, 0), tone="muted")
    chart.points(*zip(x, e, strict=True), size=6)
    return Choice(
        prompt="A straight line was fitted to simulated data, and the plot shows its residuals. "
        "What is the best next step? (Angles are in radians.)",
        picture=chart,
        facts={"x": x, "e": e, "at": at},
        options=[
            Option(f"{mend}.", f"That suits residuals that form {shape}.", mend == right)
            for mend, (_, shape) in draw.shuffled(mends.items())
        ],
        solution=f"The residuals form {look}. A new column helps if it matches a pattern that the "
        f"line has left in them. {right}.",
    )


@generator(
    "Judge a claim about a regression",
    section="when-variables-move-together",
    level="hard",
    skill="find the flaw",
)
def flaw(draw: Draw) -> Choice:
    n, k, share = 10 * draw.integer(3, 9), draw.integer(3, 8), draw.integer(50, 80)
    cases = [
        Case(
            f"I added {k} more variables, and $R^2$ rose from {share / 100} to "
            f"{(share + 1) / 100}. At least one of them must really be related to $y$.",
            "It takes as evidence a gain that even random columns bring.",
            "A new column can never raise the least sum of squares, and by chance it nearly always "
            "lowers it.",
            "This argument does not appeal to a better fit after adding columns.",
            f"Some rise in $R^2$ was to be expected. I should compare it with the rise that {k} "
            "columns of random numbers would give.",
        ),
        Case(
            f"The variables $x_1$ and $x_2$ have a correlation of 0.9{k + 1}. Dropping either one "
            "hardly changes the sum of squares, so I can drop both without harming the fit.",
            "It forgets that collinear variables can matter jointly.",
            "The data cannot say how to share the effect between the two, but their combined "
            "effect may be large and well measured.",
            "This argument does not dismiss variables that move together.",
            "I may be able to drop one of the two. Before dropping both, I should fit the model "
            "without them and compare the sums of squares.",
        ),
        Case(
            f"The coefficient of $x_1$ was {k} when it stood alone, and {k - 2} once I added "
            f"$x_2$. One of the fits must be miscalculated.",
            "It expects a coefficient to mean the same in every model.",
            "The second coefficient compares cases with equal $x_2$, and the first does not. They "
            "differ when the variables are correlated.",
            "This argument does not compare one coefficient across two models.",
            f"The slope of {k} included a part that came through $x_2$. Among households with "
            f"equal $x_2$, the slope is {k - 2}.",
        ),
        Case(
            f"The coefficient of $x_1$ is {k}, and the fit is very close. If we intervene to "
            f"raise $x_1$ by one, $y$ will therefore rise by {k} on average.",
            "It reads a comparison between cases as a cause.",
            "The coefficient may include the effect of a variable that was left out, and a close "
            "fit does not rule that out.",
            "This argument does not predict what would happen if we changed a variable ourselves.",
            "Among households that are alike in the other variables, those with one more unit of "
            f"$x_1$ have a $y$ that is higher by {k} on average.",
        ),
        Case(
            f"My model has columns for both $x_1$ and $x_1^2$. The coefficient of $x_1$ is {k}, so "
            f"the fitted $y$ rises by {k} with each unit of $x_1$.",
            "It treats a column as fixed when it has to change.",
            "The square changes whenever $x_1$ does, so its coefficient adds to the rise.",
            "This argument does not involve one column that is made from another.",
            "The rise depends on where $x_1$ starts. I should use both coefficients, and read the "
            "curve as a whole.",
        ),
    ]
    return find_flaw(
        draw,
        cases,
        f"A multiple regression of $y$ is fitted to a made-up survey of {n} households.",
    )
