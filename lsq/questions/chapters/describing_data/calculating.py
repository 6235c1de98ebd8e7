"""Centres and spreads by hand."""

import math

import numpy as np

from lsq._core.printing import listed
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import Mistake, number
from lsq.questions._model.question import Number, require
from lsq.questions._model.text import factor, tex
from lsq.questions.chapters._least_squares import added, nonzero, numbers, terms

_MEASURES = (
    ("waiting times", "minutes"),
    ("parcel weights", "kg"),
    ("journey lengths", "km"),
    ("seedling heights", "cm"),
    ("lunch prices", "euros"),
)


@generator("Fit a single number", section="the-other-middle", level="quick")
def best_number(draw: Draw) -> Number:
    (things, unit), n = draw.one(_MEASURES), draw.one([5, 7])
    x = draw.shuffled([*draw.several(range(2, 16), n - 1), draw.integer(25, 60)])
    x[x.index(max(x))] += -sum(x) % n
    mean, median = sum(x) // n, sorted(x)[n // 2]
    if (power := draw.integer(1, 2)) == 1:
        key, other = median, (mean, "That is the mean, which is best for squares.")
        solution = (
            "The sum of absolute values is smallest at the median. In order, the values are "
            f"{numbers(sorted(x))}, and the middle one is {median}."
        )
    else:
        key, other = mean, (median, "That is the median, which is best for absolute values.")
        solution = (
            f"The sum of squares is smallest at the mean. The values add up to {sum(x)}, so it "
            f"is ${sum(x)}/{n} = {mean}$."
        )
    require(mean != median)
    score = r"\sum |x_i - m|" if power == 1 else r"\sum (x_i - m)^2"
    return number(
        prompt=f"Some made-up {things} $x_i$, in {unit}, are {listed(map(str, x))}. Which number "
        f"$m$ makes ${score}$ smallest?",
        facts={"x": x, "power": power},
        key=key,
        places=1,
        mistakes=[other, (x[n // 2], "That is only the middle of the list as it is written.")],
        hint="Decide whether this sum is smallest at the mean or at the median.",
        solution=solution,
    )


@generator("Combine two means", section="when-some-values-count-for-more", level="medium")
def combined_mean(draw: Draw) -> Number:
    group, people, what = draw.one(
        [
            ("class", "students", "mark"),
            ("team", "workers", "age"),
            ("choir", "singers", "age"),
            ("club", "players", "score"),
        ]
    )
    (p, q), size, step, whole = (
        draw.several(range(1, 5), 2),
        draw.one([4, 5, 10]),
        nonzero(draw, 4),
        draw.integer(40, 55),
    )
    counts, means = (p * size, q * size), (whole - q * step, whole + p * step)
    n, totals = sum(counts), [c * m for c, m in zip(counts, means, strict=True)]
    if draw.one([True, False]):
        key, given = whole, {"second": means[1]}
        ask = (
            f"Another has {counts[1]}, with a mean {what} of {means[1]}. What is the mean {what} "
            f"of all {n}?"
        )
        equal, swapped = sum(means) / 2, (q * means[0] + p * means[1]) / (p + q)
        working = (
            f"The two totals are {totals[0]} and {totals[1]}, so the mean of all is "
            f"${sum(totals)}/{n} = {whole}$."
        )
    else:
        key, given = means[1], {"whole": whole}
        ask = (
            f"When {counts[1]} more join, the mean of all {n} is {whole}. What is the mean "
            f"{what} of the newcomers?"
        )
        equal, swapped = 2 * whole - means[0], ((p + q) * whole - q * means[0]) / p
        working = (
            f"The first {counts[0]} have a total of {totals[0]}, and all {n} have {sum(totals)}. "
            f"The newcomers' mean is $({sum(totals)} - {totals[0]})/{counts[1]} = {key}$."
        )
    return number(
        prompt=f"One {group} has {counts[0]} {people}, with a mean {what} of {means[0]}. {ask}",
        facts={"counts": counts, "first": means[0], **given},
        key=key,
        places=1,
        mistakes=[
            (equal, "That weights the two groups equally, but their sizes differ."),
            (swapped, "You have swapped the two weights."),
        ],
        hint="Find each group's total, which is its size times its mean.",
        solution=f"A group's total is its size times its mean. {working}",
    )


@generator("Measure spread by hand", section="how-good-is-the-fit", level="medium")
def spread(draw: Draw) -> Number:
    (things, unit), n = draw.one(_MEASURES), draw.integer(4, 6)
    d = np.array(draw.integers(-5, 5, n))
    d[-1] -= d.sum()
    require(2 < abs(d).max() <= 7)
    mean, lost, root = draw.integer(9, 25), draw.integer(0, 1), draw.one([True, False])
    total, power = int(d @ d), 0.5 if root else 1
    variance, divisors = total / (n - lost), ("$n$", "$n - 1$")
    wanted, key = "standard deviation" if root else "variance", variance**power
    ending = f" The standard deviation is its square root, ${tex(key, 2)}$." if root else ""
    return number(
        prompt=f"Here are $n = {n}$ made-up {things}, in {unit}: {listed(map(str, mean + d))}. "
        f"What is their {wanted}, dividing by {divisors[lost]}?",
        facts={"x": mean + d, "lost": lost, "wanted": wanted},
        key=key,
        mistakes=[
            ((total / (n - 1 + lost)) ** power, f"You divided by {divisors[1 - lost]}."),
            (
                variance ** (1.5 - power),
                "The standard deviation is the square root of the variance. You have given the "
                "other one.",
            ),
            (total**power, f"Divide the sum of squares by {divisors[lost]}."),
            (abs(d).mean(), "That is the mean absolute deviation. Square the deviations instead."),
        ],
        hint="Subtract the mean from each value, and square the results.",
        solution=f"The mean is {mean}, so the deviations are {numbers(d)}. Their squares add up to "
        f"${added(d * d)}$. The variance is ${total}/{n - lost}$, or "
        f"${tex(variance, 2 + 2 * root)}$.{ending}",
    )


@generator("Use Huygens' theorem", section="a-shortcut-and-its-price", level="medium")
def huygens(draw: Draw) -> Number:
    (things, _), mean, s = draw.one(_MEASURES), draw.integer(8, 20), draw.integer(2, 6)
    squares = mean**2 + s**2
    values = {"mean": mean, "standard deviation": s, "mean square": squares}
    wanted = draw.one(values)
    given = {name: value for name, value in values.items() if name != wanted}
    workings: dict[str, tuple[str, list[Mistake]]] = {
        "mean": (
            rf"$\bar x^2 = {squares} - {s}^2 = {mean**2}$. The values are positive, so "
            rf"$\bar x = {mean}$.",
            [
                (mean**2, "That is the square of the mean."),
                (math.sqrt(squares - s), "Square the standard deviation to get the variance."),
            ],
        ),
        "standard deviation": (
            f"$s^2 = {squares} - {mean}^2 = {s**2}$, and $s = {s}$.",
            [
                (s**2, "That is the variance. Take its square root."),
                (math.sqrt(squares - mean), "Subtract the square of the mean."),
            ],
        ),
        "mean square": (
            f"the mean square is ${s}^2 + {mean}^2 = {squares}$.",
            [
                (mean**2, "That is the square of the mean, which is smaller by the variance."),
                (mean**2 + s, "Square the standard deviation to get the variance."),
                (mean**2 - s**2, "The mean square is never less than the square of the mean."),
            ],
        ),
    }
    return number(
        prompt=f"Some made-up {things} have "
        f"{listed(f'a {name} of {value}' for name, value in given.items())}. "
        rf"What is their {wanted}? (The mean square is $\sum x_i^2/n$, and the variance divides by "
        rf"$n$.)",
        facts={"given": given},
        key=values[wanted],
        places=1,
        mistakes=[*workings[wanted][1]],
        hint="Huygens' theorem links the variance, the mean square and the square of the mean.",
        solution=rf"The variance $s^2$ is the mean square minus the square of the mean, "
        rf"$\bar x^2$. Therefore {workings[wanted][0]}",
    )


@generator("Rescale and shift the data", section="how-good-is-the-fit", level="quick")
def rescale(draw: Draw) -> Number:
    mean, s, c, k = (
        draw.integer(10, 30),
        draw.integer(2, 6),
        draw.one([2, 3, 4, -2, -3, 0.5]),
        5 * nonzero(draw, 8),
    )
    shifted = "Adding a constant moves the mean too, so it changes no deviation."
    cases = {
        "mean": (
            c * mean + k,
            [
                (c * mean, "The constant is added to every value, so it moves the mean."),
                (c * (mean + k), "Multiply first, and then add."),
            ],
            rf"The mean changes just as each value does, to ${tex(c)} \cdot {mean} + {factor(k)}",
        ),
        "standard deviation": (
            abs(c) * s,
            [
                (abs(c) * s + k, shifted),
                (c * c * s, f"It is the variance that is multiplied by ${factor(c)}^2$."),
                (c * s, "A standard deviation is never negative."),
            ],
            rf"Each deviation is multiplied by ${tex(c)}$, and the constant drops out. The "
            rf"standard deviation becomes ${tex(abs(c))} \cdot {s}",
        ),
        "variance": (
            (c * s) ** 2,
            [
                ((c * s) ** 2 + k, shifted),
                (abs(c) * s * s, "The deviations are squared, and so is their multiplier."),
                (abs(c) * s, "That is the standard deviation."),
            ],
            rf"Each deviation is multiplied by ${tex(c)}$, and the constant drops out. The "
            rf"variance becomes ${factor(c)}^2 \cdot {s}^2",
        ),
    }
    wanted = draw.one(cases)
    key, mistakes, working = cases[wanted]
    return number(
        prompt=f"Some scores $x$ have mean {mean} and standard deviation {s}. Each is converted to "
        f"$z = {terms((c, 'x'), (k, ''))}$. What is the {wanted} of $z$?",
        facts={"mean": mean, "s": s, "change": (c, k), "wanted": wanted},
        key=key,
        mistakes=[*mistakes],
        hint="Work out what happens to the mean, and then to one deviation from it.",
        solution=f"{working} = {tex(key)}$.",
    )
