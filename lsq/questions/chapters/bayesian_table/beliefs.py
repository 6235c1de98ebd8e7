"""Priors, posteriors, and how far to trust them."""

import numpy as np

from lsq._sketch.chart import Chart
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Choice, Number
from lsq.questions._model.text import plain, table, tex
from lsq.questions.chapters._economies import options
from lsq.questions.chapters._solutions import repaired

RECIPES = (
    "the steel in a euro's worth of cars",
    "the flour in a euro's worth of bread",
    "the timber in a euro's worth of furniture",
    "the fuel in a euro's worth of air travel",
    "the cloth in a euro's worth of clothing",
)


@generator("Combine a prior and a survey", section="one-cell", level="medium")
def one_cell(draw: Draw) -> Number:
    s, sd, n = draw.one(
        [(2, 4, 6), (2, 4, 12), (2, 6, 6), (3, 6, 6), (3, 6, 16), (4, 8, 12), (2, 8, 4), (5, 10, 6)]
    )
    prior, survey = draw.several(range(20, 50, 5), 2)
    own, new = 1 / s**2, n / sd**2
    mode, width = prior + (survey - prior) * new / (own + new), (own + new) ** -0.5
    story = (
        f"In a made-up economy, your prior for {draw.one(RECIPES)} is normal, with mean {prior} "
        f"cents and standard deviation {s} cents. You survey {n} firms, and their answers average "
        f"{survey} cents. Each answer has an independent normal error, with standard deviation "
        f"{sd} "
        "cents. What is the posterior's "
    )
    weights = (
        f"A weight is one over a variance. The prior's is $1/{s**2}$, and that of the survey's "
        f"mean "
        f"is ${n}/{sd**2}$. "
    )
    facts = {"prior": prior, "s": s, "survey": survey, "sd": sd, "n": n}
    hint = "Give each source a weight, one over its variance. The survey counts once for each firm."
    if draw.integer(0, 2):
        share = new / (own + new)
        return number(
            prompt=f"{story}mode, in cents?",
            facts=facts | {"asked": "mode"},
            key=mode,
            places=1,
            mistakes=[
                ((prior + survey) / 2, "That is halfway, but the two weights are not equal."),
                (prior + survey - mode, "That gives more weight to the less certain source."),
                (
                    (prior * own + survey / sd**2) / (own + 1 / sd**2),
                    f"There are {n} answers, so the survey has {n} times that weight.",
                ),
                (survey, "That ignores the prior."),
            ],
            hint=hint,
            solution=f"{weights}The survey has {tex(share)} of their total, so the mode is "
            rf"${tex(1 - share)} \cdot {prior} + {tex(share)} \cdot {survey} = {tex(mode)}$ cents.",
        )
    return number(
        prompt=f"{story}standard deviation, in cents?",
        facts=facts | {"asked": "sd"},
        key=width,
        places=2,
        mistakes=[
            (width**2, "That is the variance. Take its square root."),
            (
                (1 / own + 1 / new) ** 0.5,
                "Add the weights, not the variances. Evidence narrows the curve.",
            ),
            (new**-0.5, "That is the survey's alone. The prior adds weight too."),
            (
                (own + 1 / sd**2) ** -0.5,
                f"There are {n} answers, so the survey has {n} times that weight.",
            ),
        ],
        hint=hint,
        solution=f"{weights}They add to ${tex((own + new) * sd**2)}/{sd**2}$, so the posterior's "
        f"variance is {tex(width**2)}. Its standard deviation is {tex(width, 2)} cents, less than "
        "that of either source.",
    )


@generator("Recognise a posterior", section="one-cell", level="medium", skill="read a plot")
def which_posterior(draw: Draw) -> Choice:
    means = draw.shuffled([draw.one([15, 20, 25]), draw.one([35, 40, 45])])
    sds = draw.shuffled(draw.one([(2, 4), (3, 6), (2, 6), (2.5, 5)]))
    names, narrow = ("prior", "likelihood"), int(sds[1] < sds[0])
    alt = " ".join(
        f"The {name} is a normal curve at {mean}, with standard deviation {sd}."
        for name, mean, sd in zip(names, means, sds, strict=True)
    )
    chart = Chart((0, 60), (0, 0.25), alt, ("coefficient (cents)", "density"))
    x = np.linspace(0, 60, 121)
    for name, mean, sd, tone in zip(names, means, sds, ("muted", "ols"), strict=True):
        height = np.exp(-0.5 * ((x - mean) / sd) ** 2) / (sd * (2 * np.pi) ** 0.5)
        chart.path(*np.c_[x, height].tolist(), tone=tone, dash=name == "prior")
        chart.words((mean, height.max()), name, tone=tone)
    low = f"The {names[narrow]} is the narrower curve, so it has more weight."
    thin = "The weights add, so the posterior is narrower than both, however much they disagree."
    claims = {
        f"{k} {width}": (
            f"It peaks nearer the {name}'s peak, and is {width}.",
            thin if k == narrow else low,
        )
        for k, name in enumerate(names)
        for width in (
            "narrower than both curves",
            "between the curves in width",
            "wider than both curves",
        )
    }
    return Choice(
        prompt=f"The plot shows a made-up prior and likelihood for {draw.one(RECIPES)}. Both are "
        "normal curves. What does the posterior look like?",
        picture=chart,
        facts={"means": means, "sds": sds},
        options=options(draw, claims, f"{narrow} narrower than both curves", f"{low} {thin}"),
        solution=f"The posterior is proportional to the product of the two curves. Its peak is a "
        f"weighted mean of theirs, with one over each variance as the weight. {low} {thin}",
    )


@generator(
    "Check a sampler's run",
    section="has-it-walked-far-enough",
    level="quick",
    skill="interpret output",
)
def diagnostics(draw: Draw) -> Choice:
    cells = [f"({i}, {j})" for i in (1, 2) for j in (1, 2)]
    rhat, ess = [1 + k / 1000 for k in draw.integers(1, 7, 4)], draw.integers(600, 3000, 4)
    widths = [k / 100 for k in draw.several(range(2, 45), 4)]
    kind, bad = draw.one(["rhat", "ess", "rhat", "ess", "fine"]), draw.integer(0, 3)
    why = "Every R-hat is at most 1.01, and every effective sample size is at least 400."
    if kind == "rhat":
        rhat[bad], ess[bad] = 1 + draw.integer(8, 40) / 100, draw.integer(10, 40)
        why = (
            f"Cell {cells[bad]} has an R-hat of {plain(rhat[bad])}: its chains have not explored "
            f"the same region."
        )
    if kind == "ess":
        ess[bad] = draw.integer(60, 95)
        why = (
            f"The draws of cell {cells[bad]} are worth only {ess[bad]} independent ones, which is "
            f"too few."
        )
    claims = {
        cell: (
            f"Yes, because of cell {cell}.",
            "That cell passes both checks. The width of its interval describes the posterior, not "
            "the walk.",
        )
        for cell in cells
    } | {"fine": ("No, every cell passes.", why)}
    return Choice(
        prompt="Several Markov chains have sampled the posterior of a made-up table. For four "
        "cells, "
        "here are R-hat, the effective sample size (ESS) and the width of the 90% credible "
        "interval."
        + table(
            ["Cell", "R-hat", "ESS", "Width"],
            zip(cells, (f"{r:.3f}" for r in rhat), ess, (f"{w:.2f}" for w in widths), strict=True),
        )
        + "By the usual checks, is there a reason to run the chains for longer?",
        facts={"cells": cells, "rhat": rhat, "ess": ess},
        options=options(draw, claims, "fine" if kind == "fine" else cells[bad], why),
        solution="We ask for an R-hat of at most 1.01, and an effective sample size of at least "
        "400. "
        f"{why} A wide interval is no fault of the walk, and more steps would not narrow it.",
    )


_FLAWS = {
    "truth": (
        "Convergence does not show that the prior is sound.",
        "The argument does not take convergence as proof that the intervals hold the truth.",
    ),
    "flat": (
        "A flat prior is itself an assumption.",
        "The argument does not rest on the prior's being flat.",
    ),
    "reach": (
        "The walk cannot reach every feasible table.",
        "Nothing suggests that part of the feasible region is out of reach.",
    ),
    "width": (
        "More draws do not narrow the posterior.",
        "The argument does not rest on taking more draws.",
    ),
    "linked": (
        "The cells are not independent of each other.",
        "The argument does not combine the uncertainties of several cells.",
    ),
}
_ARGUMENTS = {
    "truth": (
        "Every R-hat is below 1.01, so about 90% of my 90% intervals must hold the true values.",
        "R-hat only compares the chains with each other. Coverage must be checked against true "
        "values.",
        "My chains agree about the posterior. Whether its intervals hold the true values depends "
        "on how well the prior describes real tables.",
    ),
    "flat": (
        "I gave every feasible table the same prior weight, so my intervals depend on the totals "
        "alone and cannot mislead.",
        "Real tables have patterns, such as a strong diagonal, that a flat prior treats as "
        "unlikely.",
        "My intervals depend on the totals and on my choice of a flat prior. I should see how "
        "much they change under another prior.",
    ),
    "reach": (
        "To save time I used only one move, round the same four cells. Each step preserves the "
        "posterior, so a long walk will sample all of it.",
        "Preserving the posterior is not enough. With one move, the other cells never change.",
        "I need enough different moves to lead from any feasible table to any other.",
    ),
    "width": (
        "My chains have converged, but the intervals are too wide to be useful. With 100 times as "
        "many draws they will be a tenth as wide.",
        "More draws locate an interval's ends more precisely. Only more information brings them "
        "together.",
        "My chains have converged, so this width is what the totals and the prior leave unknown. "
        "To reduce it, I need more data.",
    ),
    "linked": (
        "I added up the posterior variances of the cells in one column, to get the posterior "
        "variance of that column's sum.",
        "Cells that share a total are negatively correlated. This sum is known, so its variance is "
        "zero.",
        "I should add up the column in each sampled table, and take the variance of those sums.",
    ),
}


@generator(
    "Find the flaw in a claim about a posterior",
    section="the-lost-table",
    level="medium",
    skill="find the flaw",
)
def doubtful_claim(draw: Draw) -> Choice:
    kind, size = draw.one(_ARGUMENTS), draw.integer(4, 30)
    argument, why, sound = _ARGUMENTS[kind]
    return Choice(
        prompt=f"An analyst knows the row and column totals of a table of {size} sectors, samples "
        f"its posterior by Markov chain Monte Carlo, and says this.\n\n> {argument}\n\nWhat is the "
        f"main flaw?",
        facts={"argument": argument},
        options=options(draw, _FLAWS, kind, why),
        solution=repaired(_FLAWS[kind][0], why, sound),
    )
