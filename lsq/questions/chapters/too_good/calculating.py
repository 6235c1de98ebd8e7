"""Held-out errors, the parts of an expected error, and ridge slopes, by hand."""

import numpy as np

from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Number, require
from lsq.questions._model.settings import SETTINGS
from lsq.questions._model.text import equals, factor, points, table, tex
from lsq.questions.chapters._least_squares import added, described, nonzero


@generator("Leave one point out", section="cross-validation", level="quick")
def left_out(draw: Draw) -> Number:
    h, gap = draw.one([0.2, 0.25, 0.4, 0.6, 0.75, 0.8]), 2 * nonzero(draw, 5)
    y, e = draw.integer(15, 40), round(gap * (1 - h), 2)
    start = f"In a made-up least squares fit, one point has $y = {y}$"
    rule = r"The left-out residual is $e/(1 - h)$, where $e$ is the ordinary residual. "
    if draw.one([True, False]):
        return number(
            prompt=f"{start}, the fitted value ${tex(y - e)}$ and the leverage $h = {h}$. The "
            "model is fitted again without this point. What does it now predict for the point?",
            facts={"y": y, "fitted": y - e, "leverage": h},
            key=y - gap,
            places=1,
            mistakes=[
                (gap, "That is the left-out residual. Subtract it from $y$."),
                (y - e / h, "Divide the residual by $1 - h$, and not by $h$."),
                (y - e * (1 - h), "Without the point, the fit lies farther from it. Divide."),
            ],
            hint="Find the ordinary residual, and from it the left-out residual.",
            solution=f"{rule}That is ${tex(e)}/{tex(1 - h)} = {gap}$, so the prediction is "
            f"${y} - {factor(gap)} = {y - gap}$.",
        )
    return number(
        prompt=f"{start} and the fitted value ${tex(y - e)}$. Fitted again without this point, "
        f"the model predicts ${y - gap}$ for it. What is the point's leverage $h$?",
        facts={"y": y, "fitted": y - e, "without": y - gap},
        key=h,
        mistakes=[
            (1 - h, "The ratio of the two residuals is $1 - h$."),
            (1 / (1 - h), "That is $1/(1 - h)$. A leverage lies between 0 and 1."),
        ],
        hint="Find the point's residual from each fit, and compare them.",
        solution=f"{rule}So $1 - h = {tex(e)}/{factor(gap)} = {tex(1 - h)}$, and $h = {h}$.",
    )


@generator("Cross-validate a mean", section="cross-validation", level="medium")
def pool_folds(draw: Draw) -> Number:
    setting, forward = draw.one(SETTINGS), draw.one([True, False])
    means = 2 * np.array(draw.integers(4, 9, 3))
    spreads = np.array(draw.integers(0, 2, 3))
    y = np.column_stack([means - spreads, means + spreads])
    require(len(set(means)) > 1)
    held = [1, 2] if forward else [0, 1, 2]
    guesses = [float((y[:k] if forward else np.delete(y, k, 0)).mean()) for k in held]
    squares = ((y[held] - np.array(guesses)[:, None]) ** 2).ravel()
    plan = (
        "Use forward folds: predict fold 2 from fold 1, and fold 3 from folds 1 and 2."
        if forward
        else "Hold out each fold in turn, and predict it from the other two."
    )
    steps = " ".join(
        f"Fold {k + 1} is predicted by ${tex(g)}$." for k, g in zip(held, guesses, strict=True)
    )
    key = float(np.sqrt(squares.mean()))
    return number(
        prompt=f"Here are made-up values of {setting.y}, in {setting.y_unit}, for six "
        f"{setting.things}."
        + table(["Fold", "First", "Second"], [[k + 1, *row] for k, row in enumerate(y)])
        + f"The model predicts the mean of the values that it is fitted to. {plan} What is the "
        "root mean square error of all the held-out predictions?",
        facts={"y": y.tolist(), "forward": forward},
        key=key,
        mistakes=[
            (float(y.std()), "That is the training error. Leave each fold out of its own mean."),
            (key**2, "That is the mean square. Take its root."),
            (float(np.sqrt(squares.sum())), "Average the squares before you take the root."),
        ],
        hint="Each held-out fold has one prediction, and two residuals.",
        solution=f"{steps} The squared residuals add up to ${added(squares)}$. The RMSE is "
        rf"$\sqrt{{{tex(squares.sum())}/{len(squares)}}} {equals(key, 2)}$.",
    )


@generator("Add up an expected error", section="bias-and-variance", level="medium")
def expected_error(draw: Draw) -> Number:
    degree, n, sigma = draw.integer(1, 6), draw.one([10, 20, 25, 50]), draw.integer(2, 5)
    bias, p, noise = draw.uniform(0.2, 3, 1), degree + 1, sigma**2
    variance = p * noise / n
    total = round(bias + variance + noise, 2)
    start = (
        f"In a simulation, a polynomial of degree {degree}, with an intercept, is fitted by least "
        f"squares to {n} points. Their errors are independent, with standard deviation {sigma}. "
        "We predict a new $y$ at each of the same values of $x$, and average over the points. "
    )
    if draw.one([True, False]):
        ask = f"The squared bias is {tex(bias)}. What is the expected squared error?"
        facts, key, sign = {"bias": bias}, total, -1
        end = f"The total is ${added([bias, variance, noise])}$."
    else:
        ask = f"The expected squared error is {tex(total)}. What is the squared bias?"
        facts, key, sign = {"total": total}, bias, 1
        end = f"That leaves ${tex(total)} - {tex(variance)} - {noise} = {tex(bias)}$."
    return number(
        prompt=start + ask,
        facts={"degree": degree, "n": n, "sigma": sigma, **facts},
        key=key,
        mistakes=[
            (key + sign * noise, "A new observation also has noise of its own."),
            (key + sign * noise / n, f"With the intercept, there are {p} coefficients."),
            (key + sign * variance, "The fit also varies from sample to sample."),
        ],
        hint="The expected squared error is squared bias plus variance plus noise.",
        solution=rf"The noise is $\sigma^2 = {noise}$. With $p = {p}$ coefficients, the variance "
        rf"is $p\sigma^2/n = {p} \cdot {noise}/{n} = {tex(variance)}$. {end}",
    )


@generator("Shrink a slope", section="one-more-distance", level="medium")
def ridge_slope(draw: Draw) -> Number:
    x = sorted(draw.several(range(1, 6), 3))
    y = [at * 2 + draw.integer(-1, 3) for at in x]
    xx, xy = int(np.dot(x, x)), int(np.dot(x, y))
    start = (
        rf"Ridge regression fits $y = \beta x$, with no intercept, to the made-up points "
        rf"{points(x, y)}. It minimises $\sum (y_i - \beta x_i)^2 + \alpha \beta^2$. "
    )
    rule = (
        rf"The derivative is zero when $(\sum x_i^2 + \alpha)\beta = \sum x_i y_i$. Here "
        rf"$\sum x_i^2 = {xx}$ and $\sum x_i y_i = {xy}$, so "
    )
    hint = r"Set the derivative by $\beta$ to zero."
    if draw.one([True, False]):
        penalty = draw.one([40, 50, 100]) - xx
        require(penalty > 1)
        key = xy / (xx + penalty)
        return number(
            prompt=rf"{start}What is $\beta$ when $\alpha = {penalty}$?",
            facts={"x": x, "y": y, "penalty": penalty},
            key=key,
            mistakes=[
                (xy / xx, "That is the least squares slope, with no penalty."),
                (xy / (xx + 3 * penalty), "The penalty is counted once, and not for each point."),
            ],
            hint=hint,
            solution=rf"{rule}$\beta = {xy}/{xx + penalty} {equals(key, 2)}$.",
        )
    slope = draw.one([0.5, 1, 2])
    require(xy / slope > xx)
    return number(
        prompt=rf"{start}Which $\alpha$ gives $\beta = {slope}$?",
        facts={"x": x, "y": y, "slope": slope},
        key=xy / slope - xx,
        places=1,
        mistakes=[(xy / slope, r"That is $\sum x_i^2 + \alpha$. Subtract the sum.")],
        hint=hint,
        solution=rf"{rule}$\alpha = {xy}/{slope} - {xx} = {tex(xy / slope - xx)}$.",
    )


@generator("Change a ridge fit's units", section="what-the-penalty-buys", level="hard")
def ridge_units(draw: Draw) -> Number:
    setting, column = draw.one(SETTINGS), draw.one("xxy")
    size, grow = draw.one([2, 4, 5, 10]), draw.one([True, False])
    scale, penalty = size if grow else 1 / size, draw.integer(1, 9) * (1 if grow else size**2)
    key = penalty * scale**2 if column == "x" else penalty
    opposite, sign = ("divided", r"\cdot") if grow else ("multiplied", "/")
    why = (
        f"The same line now has its slope {opposite} by {size}, and its residuals are unchanged. "
        rf"To keep $\alpha\beta^2$ the same, the penalty must be "
        f"${penalty} {sign} {size}^2 = {tex(key)}$."
        if column == "x"
        else "The residuals and the slope change by the same factor, so both terms change by its "
        f"square. Their balance is as before, and the penalty stays at {penalty}."
    )
    return number(
        prompt=rf"{described(setting)} A line with slope $\beta$ and residuals $e_i$ is fitted by "
        rf"minimising $\sum e_i^2 + \alpha\beta^2$, with $\alpha = {penalty}$. Then a change of "
        f"unit {'multiplies' if grow else 'divides'} every ${column}$ by {size}. Which penalty "
        "now gives the same line, in the new units?",
        facts={"penalty": penalty, "column": column, "scale": scale},
        key=key,
        mistakes=[
            (penalty, "The slope changes and the residuals do not, so the balance shifts."),
            (penalty * scale, "Both terms are squares. How does each of them change?"),
            (penalty * scale**2, "The slope changes by the same factor as the residuals."),
            (penalty / scale**2, "Check which way the slope and the residuals change."),
        ],
        hint="Work out what happens to each of the two terms for one and the same line.",
        solution=why,
    )
