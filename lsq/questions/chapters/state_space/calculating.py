"""Numbers from an economy's plane, and from Okun's law."""

from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Number, require
from lsq.questions._model.text import display, factor, plain, table, tex
from lsq.questions.chapters._economies import angle_question, direction, vector

VARIABLES = ("unemployment", "growth", "inflation")


@generator("Flatness of a path", section="a-plane-for-each-country", level="quick")
def flatness(draw: Draw) -> Number:
    unit, third, second = draw.one([2, 3, 4, 5]), draw.integer(1, 12), draw.integer(14, 35)
    spreads = [unit * share for share in (100 - second - third, second, third)]
    total = sum(spreads)
    shown = draw.shuffled(spreads) if draw.integer(0, 1) else draw.several(spreads, 2)
    given = (
        "Its sums of squares along the three principal axes are {}, {} and {}, in no special order."
        if len(shown) == 3
        else f"Its total sum of squares about the centroid is {total}. Along two of its three "
        "principal axes, the sums of squares are {} and {}."
    )
    missing = (
        "" if len(shown) == 3 else f"The third is ${total} - {sum(shown)} = {total - sum(shown)}$. "
    )
    return number(
        prompt=f"An imaginary economy traces a path in three variables. {given.format(*shown)} "
        "What is its flatness, the percentage of the total that lies within the best plane?",
        facts={"shown": shown, "total": total},
        key=100 - third,
        places=0,
        mistakes=[
            (100 - second - third, "That is the share of the best *line*. A plane holds two axes."),
            (third, "That is the share that lies along the normal."),
            (100 * sum(shown[:2]) / total, "The plane holds the two *largest* sums of squares."),
        ],
        hint="The best plane leaves out only the axis with the smallest sum of squares.",
        solution=f"{missing}The smallest of the three, {spreads[2]}, lies along the normal. The "
        f"plane holds $({spreads[0]} + {spreads[1]})/{total}$ of the total, or {100 - third}%.",
    )


@generator("A slope within a plane", section="new-indicators", level="medium")
def trade_off(draw: Draw) -> Number:
    normal, _ = direction(draw)
    moved, asked, fixed = draw.shuffled(range(3))
    change = draw.one([-3, -2, -1, 1, 2, 3])
    require(normal[moved] and normal[asked])
    key = -normal[moved] * change / normal[asked]
    step = {moved: str(change), asked: "a", fixed: "0"}
    return number(
        prompt="An imaginary economy's states (unemployment, growth, inflation) lie in a plane at "
        f"right angles to ${vector(normal)}$. From one year to the next, {VARIABLES[moved]} "
        f"{'rises' if change > 0 else 'falls'} by {abs(change)} percentage "
        f"{'point' if abs(change) == 1 else 'points'}, and {VARIABLES[fixed]} stays the same. What "
        f"is the change in {VARIABLES[asked]}, in points? Give a fall as a negative number.",
        facts={"normal": normal, "moved": moved, "asked": asked, "change": change},
        key=key,
        places=2,
        mistakes=[
            (-key, "Check the sign. The two terms of the dot product must cancel."),
            (-normal[asked] * change / normal[moved], "The ratio is upside down."),
            (key / change, "That is the change for a rise of one point."),
        ],
        hint="A step within the plane has a dot product of zero with the normal.",
        solution=f"The step is $({step[0]}, {step[1]}, {step[2]})$, and its dot product with the "
        rf"normal must be zero: ${factor(normal[moved])} \cdot {factor(change)} + "
        rf"{factor(normal[asked])} \cdot a = 0$. This gives a change $a$ of {plain(key, 2)}.",
    )


@generator("Angle between two economies", section="new-indicators", level="medium")
def angle_between_planes(draw: Draw) -> Number:
    whose = draw.one(["two imaginary economies", "two decades of an imaginary economy"])
    prompt = (
        f"Planes are fitted to the states of {whose}. One is at right angles to ${{}}$, and the "
        "other to ${}$. What is the angle between the planes, from 0 to 90 degrees?"
    )
    return angle_question(draw, prompt, "plane")


@generator(
    "Trace a mistyped entry",
    section="does-the-plane-hold-still",
    level="medium",
    skill="find the flaw",
)
def mistyped_entry(draw: Draw) -> Number:
    n, which, slip = (
        draw.one([5, 8, 10, 20]),
        draw.integer(0, 2),
        draw.one([-10, -6, -4, -2, 2, 4, 6, 10]),
    )
    ours = [draw.uniform(8, 14, 1), draw.uniform(2, 5, 1), draw.uniform(5, 12, 1)]
    theirs = [round(mean + slip / n * (k == which), 2) for k, mean in enumerate(ours)]
    entry, year = round(ours[which] + draw.uniform(-1.5, 1.5, 1), 1), draw.integer(2, n)
    require(which > 0 or entry + slip > 0)
    return number(
        prompt=f"A report on an imaginary economy prints {n} years of data, and their centroid. "
        "You work out the centroid again from the printed data. No mean has been rounded."
        + table(["Mean (%)", "Yours", "Report"], zip(VARIABLES, ours, theirs, strict=True))
        + f"The authors mistyped one entry when they did their sums: {VARIABLES[which]} in year "
        f"{year}, which should be {plain(entry)}. What value did they use?",
        facts={"n": n, "ours": ours[which], "theirs": theirs[which], "entry": entry},
        key=entry + slip,
        places=1,
        mistakes=[
            (entry + slip / n, f"The mean moves by only $1/{n}$ of the error in one entry."),
            (entry - slip, "Check the direction: the wrong entry gave the *report's* mean."),
            (slip, "That is the error. Add it to the correct entry."),
        ],
        hint="How much do the two *sums* differ?",
        solution=f"The report's mean minus yours is {plain(slip / n)}. The sums therefore differ "
        rf"by ${n} \cdot {factor(slip / n)} = {slip}$, all of it from one entry. The authors used "
        f"${tex(entry)} + {factor(slip)} = {tex(entry + slip)}$.",
    )


@generator("Test many economies", section="how-flat-is-chance", level="medium")
def false_alarms(draw: Draw) -> Number:
    count, level = draw.integer(3, 40), draw.one([1, 2, 3, 4, 5, 10])
    quiet = (1 - level / 100) ** count
    return number(
        prompt=f"A researcher tests the flatness of {count} independent simulated economies, and "
        f"reports a law wherever the p-value is below {level}%. In truth none of them has any link "
        "between its variables. What is the chance, in percent, that at least one law is reported?",
        facts={"count": count, "level": level},
        key=100 * (1 - quiet),
        places=0,
        mistakes=[
            (level, "That is the chance for one economy."),
            (count * level, "Adding the chances overcounts the cases with several false alarms."),
            (100 * quiet, "That is the chance that no law is reported."),
        ],
        hint="First find the chance that no test reports a law.",
        solution=f"Each test raises a false alarm with probability {tex(level / 100)}. All {count} "
        rf"avoid one with probability ${tex(1 - level / 100)}^{{{count}}} \approx {tex(quiet)}$. "
        f"At least one law is reported about {tex(100 * (1 - quiet), 0)}% of the time.",
    )


@generator("Use Okun's law", section="a-law-that-does-hold", level="quick")
def okun(draw: Draw) -> Number:
    b, a = draw.one([2, 2.5, 3, 3.5, 4]), draw.one([1.5, 2, 2.5])
    before, change = draw.integer(5, 9), draw.one([-1.2, -0.8, -0.4, 0.4, 0.8, 1.2, 2])
    after, growth = round(before + change, 1), round(b - a * change, 1)
    law = (
        "In an imaginary economy, growth $y$ (in percent) and the change in the unemployment rate "
        r"since the year before, $\Delta x$ (in percentage points), follow Okun's law exactly:"
        + display(rf"y = {tex(b)} - {tex(a)}\,\Delta x .")
        + f"Last year unemployment was {before}%. "
    )
    facts = {"a": a, "b": b, "before": before}
    if draw.integer(0, 1):
        return number(
            prompt=f"{law}This year it is {plain(after)}%. What is this year's growth, in percent?",
            facts=facts | {"after": after},
            key=growth,
            places=1,
            mistakes=[
                (b - a * after, "The law uses the *change* in unemployment, not its level."),
                (b + a * change, "The change is this year's rate minus last year's."),
            ],
            hint="Find the change in unemployment first.",
            solution=rf"The change is $\Delta x = {tex(after)} - {before} = {tex(change)}$, so "
            rf"$y = {tex(b)} - {tex(a)} \cdot {factor(change)} = {tex(growth)}$.",
        )
    return number(
        prompt=f"{law}This year growth is {plain(growth)}%. What is unemployment now, in percent?",
        facts=facts | {"growth": growth},
        key=after,
        places=1,
        mistakes=[
            (change, "That is the change. Add it to last year's rate."),
            (before - change, f"Unemployment falls only if growth is above {tex(b)}%."),
        ],
        hint=r"Solve the law for $\Delta x$.",
        solution=rf"The law gives $\Delta x = ({tex(b)} - {factor(growth)})/{tex(a)} = "
        f"{tex(change)}$, so unemployment goes from {before}% to {plain(after)}%.",
    )
