"""Testing a pattern before believing it."""

from lsq._core.printing import listed
from lsq._sketch.chart import Chart
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Choice, Number
from lsq.questions._model.text import plain, table
from lsq.questions.chapters._economies import options
from lsq.questions.chapters._solutions import reasoned

_FLATNESS = "Flatness is the share of a path's sum of squares that lies within its best plane."


@generator(
    "Read a p-value from a histogram",
    section="how-flat-is-chance",
    level="medium",
    skill="read a plot",
)
def read_p_value(draw: Draw) -> Number:
    counts = draw.shuffled([2, 3, 4]) + draw.shuffled([5, 6])
    for _ in range(3):
        giver, taker = draw.several(range(5), 2)
        if counts[giver] > 1 and counts[taker] < 8:
            counts[giver], counts[taker] = counts[giver] - 1, counts[taker] + 1
    counts, first = [10 * count for count in sorted(counts)], draw.integer(2, 4)
    real, tail = 90 + 2 * first, sum(counts[first:])
    alt = (
        "A histogram with five bars of equal width from 90% to 100%, of heights "
        f"{listed(map(str, counts))}. A dashed line stands at {real}%."
    )
    chart = Chart((90, 100), (0, 90), alt, ("flatness (%)", "shuffled histories"))
    for left, count in zip(range(90, 100, 2), counts, strict=True):
        chart.polygon((left, 0), (left, count), (left + 2, count), (left + 2, 0), tone="ols")
    chart.path((real, 0), (real, 90), dash=True)
    chart.words((real, 85), "observed", "left")
    return number(
        prompt="Is an imaginary economy's path flatter than chance would make it? Each variable's "
        "yearly steps were shuffled separately, to make 200 simulated histories. The histogram "
        f"shows their flatness, and the dashed line is that of the observed path. {_FLATNESS} What "
        "is the p-value of this permutation test, in percent?",
        picture=chart,
        facts={"counts": counts, "real": real},
        key=tail / 2,
        places=0,
        mistakes=[
            (100 - tail / 2, "Those histories are *less* flat than the observed path."),
            (tail, "That is a count. Divide it by the 200 histories."),
            (100 - real, "That is 100% minus the flatness. The p-value counts shuffled histories."),
            (counts[first] / 2, "Count all the bars beyond the line, not only the next one."),
        ],
        hint="Count the histories that are at least as flat as the observed path.",
        solution=f"To the right of {real}% there are {tail} of the 200 histories, so the p-value "
        f"is {tail // 2}%. Chance often gives a path this flat, though {real}% sounds high.",
    )


@generator(
    "Weigh the evidence for a plane",
    section="how-flat-is-chance",
    level="medium",
    skill="interpret output",
)
def strongest_evidence(draw: Draw) -> Choice:
    names = draw.several(["Northia", "Southia", "Eastia", "Westia", "Centria", "Islia"], 3)
    flat = [tenths / 10 for tenths in draw.several(range(940, 999), 3)]
    counts = [draw.integer(90, 300), draw.integer(320, 700), draw.integer(1, 6)]
    if draw.integer(0, 2) == 0:
        counts[2] = draw.integer(150, 600)
    rows = list(zip(names, flat, counts, strict=True))
    claims = {
        name: (
            f"Only {name}",
            f"Its p-value is {plain(count / 10)}%. Even with no link, its steps often make a path "
            f"as flat as {plain(f)}%.",
        )
        for name, f, count in rows
    }
    least = f"The smallest p-value is {plain(min(counts) / 10)}%"
    claims["no"] = ("Not one of the three", f"{least}, which is rare even in three tries.")
    right = names[2] if counts[2] < 10 else "no"
    why = (
        f"{least}, for {right}. That is rare even in three tries, and the other two are ordinary."
        if right != "no"
        else f"{least}, which is ordinary. There may still be links that these data cannot show."
    )
    return Choice(
        prompt="For each of three imaginary economies, every variable's yearly steps were shuffled "
        "separately, to make 1000 histories. The last column counts those that were at least as "
        f"flat as the observed path. {_FLATNESS}"
        + table(["Economy", "Flatness (%)", "At least as flat"], sorted(rows))
        + "Which economy shows good evidence of a link between its variables?",
        facts={"counts": dict(zip(names, counts, strict=True))},
        options=options(draw, claims, right, why),
        solution="High flatness is not itself evidence, since short random walks are usually flat. "
        f"Divide each count by 1000 to get a p-value. {why}",
    )


_CHECKS = {
    "year": (
        "Refit, leaving out each year in turn.",
        "shows whether the plane depends on a single year",
    ),
    "units": (
        "Refit, with each variable in standard units.",
        "shows whether the plane depends on the scales of the variables",
    ),
    "chance": (
        "Shuffle each variable's yearly steps separately.",
        "shows how flat a path would be with the same trends but no link",
    ),
    "later": (
        "Measure later years' distances from the plane.",
        "tests the plane on data that played no part in finding it",
    ),
    "rows": (
        "Shuffle the order of the years, and refit.",
        "shows nothing, because a plane ignores the order of its points",
    ),
}
_DOUBTS = (
    ("year", "the plane's tilt is caused by one crisis"),
    ("year", "a single mistyped entry could be deciding the normal"),
    ("units", "{} dominates the fit only because its numbers vary most"),
    ("units", "the plane would turn if {} were written as a fraction, not a percentage"),
    ("chance", "three unrelated random walks would look just as flat"),
    ("chance", "a steady trend in {} would make the path this flat without any link"),
    ("later", "the plane describes this period, but will not last"),
    ("later", "the plane would be of no use in forecasting"),
)


@generator(
    "Choose a check", section="does-the-plane-hold-still", level="quick", skill="choose a method"
)
def choose_check(draw: Draw) -> Choice:
    kind, doubt = draw.one(_DOUBTS)
    doubt = doubt.format(draw.one(["inflation", "unemployment"]))
    claims = {name: (text, f"That {does}.") for name, (text, does) in _CHECKS.items()}
    why = f"That {_CHECKS[kind][1]}."
    return Choice(
        prompt=f"A plane fitted by perpendicular distances to {draw.integer(7, 12)} years of an "
        f"imaginary economy's unemployment, growth and inflation holds {draw.integer(96, 99)}% of "
        f"the sum of squares. A critic suspects that {doubt}. "
        "Which check tests that most directly?",
        facts={"doubt": doubt},
        options=options(draw, claims, kind, why),
        solution=reasoned(
            "A good fit alone cannot answer the critic. Find what the doubt is about: one year, "
            "the units, chance, or the future. Then change that one thing, and see whether the "
            "result survives.",
            _CHECKS[kind][0],
            why,
        ),
    )
