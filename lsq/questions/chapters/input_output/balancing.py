"""Updating a table to new margins, and measuring its error."""

import numpy as np

from lsq._core.printing import listed
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Choice, Number, require
from lsq.questions._model.text import factor, plain, table, tex
from lsq.questions.chapters._economies import SECTORS, options, sales


def _problem(names: list[str], old: np.ndarray, u: np.ndarray, v: np.ndarray) -> str:
    return (
        f"Here is an old table of made-up flows.{sales(names, old)}The new row sums are {u[0]} and "
        f"{u[1]}, and the new column sums are {v[0]} and {v[1]}. "
    )


@generator("A sweep of RAS", section="new-totals-old-cells", level="medium")
def ras_sweep(draw: Draw) -> Number:
    names, old = draw.several(SECTORS, 2), 10 * np.reshape(draw.integers(1, 6, 4), (2, 2))
    r, s = np.array(draw.several([1, 1.5, 2, 3], 2)), draw.one([0.5, 0.8, 1.2, 1.5])
    i, j = draw.integers(0, 1, 2)
    scaled = (old * r[:, None]).astype(int)
    u, sums = scaled.sum(axis=1), scaled.sum(axis=0)
    require(round(s * sums[j], 6) % 1 == 0 and round(s * sums[j]) < u.sum() - 10)
    v = np.full(2, u.sum() - round(s * sums[j]))
    v[j] = round(s * sums[j])
    return number(
        prompt=f"{_problem(names, old, u, v)}Begin RAS: scale the rows once, and then the columns "
        f"once. What is now the flow from {names[i].lower()} to {names[j].lower()}?",
        facts={"old": old, "u": u, "v": v, "cell": (i, j)},
        key=scaled[i, j] * s,
        places=1,
        mistakes=[
            (scaled[i, j], "That is after the rows. Now scale the columns."),
            (
                scaled[i, j] * v[j] / old[:, j].sum(),
                "Add up the column afresh after scaling the rows.",
            ),
            (
                old[i, j] * v[j] / old[:, j].sum(),
                "That scales only the columns. Do the rows first.",
            ),
        ],
        hint="Multiply each row by its target over its sum. Do the same to the new columns.",
        solution=f"The row factors are ${u[0]}/{old[0].sum()} = {tex(r[0])}$ and "
        f"${u[1]}/{old[1].sum()} "
        f"= {tex(r[1])}$, which give{sales(names, scaled)}The column for {names[j].lower()} adds "
        f"to "
        f"{sums[j]}, so its factor is ${v[j]}/{sums[j]} = {tex(s)}$. The flow becomes "
        rf"${scaled[i, j]} \cdot {tex(s)} = {tex(scaled[i, j] * s)}$.",
    )


@generator("Balance by plain squares", section="least-squares-again", level="hard")
def plain_squares(draw: Draw) -> Number:
    names, old = draw.several(SECTORS, 2), 10 * np.reshape(draw.integers(1, 6, 4), (2, 2))
    new = old + 5 * np.add.outer(draw.several(range(-2, 4), 2), draw.several(range(-2, 3), 2))
    u, v, key = new.sum(axis=1), new.sum(axis=0), new[0, 0]
    require(min(*u, *v) > 0 and new.ravel()[1:].min() >= 0)
    wishes = [old[0, 0], u[0] - old[0, 1], v[0] - old[1, 0], old[1, 1] - u[1] + v[0]]
    corner = f"t {'-' if u[1] < v[0] else '+'} {abs(u[1] - v[0])}" if u[1] != v[0] else "t"
    return number(
        prompt=f"{_problem(names, old, u, v)}Of all tables with these margins, take the one with "
        "the least sum of squared changes, unweighted and with negative cells allowed. What is its "
        "top left cell?",
        facts={"old": old, "u": u, "v": v},
        key=key,
        places=1,
        mistakes=[
            (old[0, 0] * u[0] / old[0].sum(), "That scales the row. Least squares adds to it."),
            ((wishes[0] + wishes[1]) / 2, "That corrects the row, but not the column."),
            (old[0, 0], "That leaves this cell unchanged, but the other three changes count too."),
            (max(key, 0), "Negative cells are allowed here."),
        ],
        hint="Call the cell $t$, write the other three in terms of it, and add the squared "
        "changes.",
        solution=f"Call the cell $t$. The margins make the others ${u[0]} - t$, ${v[0]} - t$ and "
        f"${corner}$. The four cells would keep their old values if $t$ were "
        f"{listed(map(plain, wishes))} respectively. The sum of squared changes is the sum of "
        f"squared distances from $t$ to those numbers, so it is least at their mean, {plain(key)}.",
    )


@generator("Measure a table's error", section="how-wrong-is-the-new-table", level="medium")
def score(draw: Draw) -> Number:
    truth = np.array([*draw.several([10, 20, 30, 40, 50], 3), 0])
    percents = np.array(draw.several([-30, -20, -10, 10, 20, 50], 3))
    errors = np.append(truth[:3] * percents // 100, -draw.integer(1, 3))
    mae, rmse = np.abs(errors).mean(), np.sqrt(np.mean(errors**2))
    mape, rmspe = np.abs(percents).mean(), np.sqrt(np.mean(percents**2))
    cancel, zero = (
        "Take absolute values, so that errors do not cancel.",
        "Leave out the true zero, and divide by 3.",
    )
    measures = {
        "mean absolute error (MAE)": (
            mae,
            f"Their absolute values add to {np.abs(errors).sum()}. Dividing by 4",
            [(abs(errors.mean()), cancel), (rmse, "That is the RMSE. The MAE does not square.")],
        ),
        "root mean squared error (RMSE)": (
            rmse,
            f"Their squares add to {errors @ errors}. Dividing by 4 and taking the root",
            [
                (rmse**2, "Take the square root."),
                (mae, "That is the MAE. Square the errors."),
                (2 * rmse, "Divide by 4 before taking the root."),
            ],
        ),
        "mean absolute percentage error (MAPE)": (
            mape,
            f"Their absolute values add to {np.abs(percents).sum()}. Dividing by 3",
            [
                (0.75 * mape, zero),
                (abs(percents.mean()), cancel),
                (
                    100 * np.abs(errors / (truth - errors))[:3].mean(),
                    "Divide each error by the true value, not by the estimate.",
                ),
            ],
        ),
        "root mean squared percentage error (RMSPE)": (
            rmspe,
            f"Their squares add to {percents @ percents}. Dividing by 3 and taking the root",
            [(0.75**0.5 * rmspe, zero), (mape, "That is the MAPE. Square the percentages.")],
        ),
    }
    name = draw.one(measures)
    key, working, mistakes = measures[name]
    is_relative = "percentage" in name
    rows = draw.shuffled(zip(truth.tolist(), (truth - errors).tolist(), strict=True))
    shown = [100 * (t - e) / t for t, e in rows if t] if is_relative else [t - e for t, e in rows]
    return number(
        prompt=f"Here are four made-up flows, with their "
        f"estimates.{table(['True', 'Estimate'], rows)}"
        f"What is the {name}?"
        + is_relative
        * " Answer in percent, and leave out any cell whose true value is zero.",
        facts={"rows": rows, "name": name},
        key=key,
        places=1,
        mistakes=mistakes,
        hint="Find each error, true minus estimate. Do not let errors of opposite sign cancel.",
        solution=f"The errors{is_relative * ', as percentages of the non-zero true values,'} are "
        f"{listed(map(plain, shown))}. {working} gives {plain(key, 1)}{is_relative * '%'}.",
    )


_OUTCOMES = {
    "totals": (
        "It fails, because the grand totals disagree.",
        "The rows and columns have the same grand total.",
    ),
    "zero": ("It fails, although the grand totals agree.", ""),
    "edge": ("It converges, but a positive cell tends to zero.", ""),
    "fine": ("It converges, and no positive cell tends to zero.", ""),
}


@generator(
    "Can the margins be met?",
    section="where-balancing-fails",
    level="medium",
    skill="find the flaw",
)
def can_it_balance(draw: Draw) -> Choice:
    names, old = draw.several(SECTORS, 2), 10 * np.reshape(draw.integers(1, 6, 4), (2, 2))
    kind, (i, j) = draw.one(_OUTCOMES), draw.integers(0, 1, 2)
    old[i, j] = 0
    new = 10 * np.reshape(draw.integers(3, 7, 4), (2, 2))
    new[i, j] = 0
    rest = new[1 - i, 1 - j] = {"zero": -10 * draw.integer(1, 2), "edge": 0}.get(
        kind, new[1 - i, 1 - j]
    )
    u, v = new.sum(axis=1), new.sum(axis=0)
    why = (
        f"Both grand totals are {u.sum()}. The zero stays zero, so {names[i].lower()} must sell "
        f"all "
        f"their {u[i]} to {names[1 - j].lower()}, who buy {v[1 - j]} in all. That leaves "
        rf"${v[1 - j]} - {factor(u[i])} = {rest}$ for the other cell in that column"
        + {
            "zero": ", and RAS cannot make a cell negative.",
            "edge": ", which scaling can only approach.",
        }.get(kind, ", so there is room for it to stay positive.")
    )
    if kind == "totals":
        v[draw.integer(0, 1)] += draw.one([10, 20])
        why = (
            f"The rows ask for {u.sum()} in all and the columns for {v.sum()}, but both are sums "
            f"of the same cells."
        )
    reply = (
        "Add up each set of margins."
        if kind == "totals"
        else "The zero forces the other cell in its row. What is left in that cell's column?"
    )
    claims = {name: (text, own or reply) for name, (text, own) in _OUTCOMES.items()}
    return Choice(
        prompt=f"{_problem(names, old, u, v)}What happens if RAS scales the rows and columns in "
        f"turn, for ever?",
        facts={"old": old, "u": u, "v": v},
        options=options(draw, claims, kind, why),
        solution="RAS can meet the margins only if the rows and columns have the same grand total, "
        f"and some table with no negative cell meets them and keeps the old zero. {why} The answer "
        f"is: “{_OUTCOMES[kind][0]}”",
    )


@generator(
    "Recognise an update", section="the-distance-behind-ras", level="hard", skill="interpret output"
)
def which_method(draw: Draw) -> Choice:
    names, old = draw.several(SECTORS, 2), 10 * np.reshape(draw.several(range(1, 7), 4), (2, 2))
    kind = draw.one(["ras", "squares", "neither"])
    if kind == "ras":
        new = old * np.outer(draw.several([1, 1.5, 2], 2), draw.several([0.8, 1, 1.2], 2))
    else:
        new = old + 2 * np.add.outer(draw.several(range(6), 2), draw.several(range(-2, 5), 2))
        new = new + (kind == "neither") * draw.one([-4, 4]) * np.array([[1, -1], [-1, 1]])
    ratios, changes = (new / old).round(9), (new - old).round(9)
    factors, amounts = ratios[:, 1] / ratios[:, 0], changes[:, 1] - changes[:, 0]
    is_scaled, is_added = abs(factors[0] - factors[1]) < 0.0501, abs(amounts[0] - amounts[1]) < 1.5
    require((is_scaled, is_added) == (kind == "ras", kind == "squares"))
    scaling = (
        "Divide new by old, cell by cell. The right-hand ratio is "
        f"{plain(factors[0], 2)} times the left-hand one in the top row, and "
        f"{plain(factors[1], 2)} "
        f"times in the bottom row. RAS makes these two numbers equal."
    )
    adding = (
        "Subtract old from new. The right-hand change minus the left-hand one is "
        f"{plain(amounts[0])} in the top row, and {plain(amounts[1])} in the bottom row. Plain "
        "least squares makes these two numbers equal."
    )
    why = {"ras": "Only RAS fits.", "squares": "Only least squares fits."}.get(
        kind, "Neither fits."
    )
    claims = {
        "ras": ("RAS", scaling),
        "squares": ("Plain (unweighted) least squares", adding),
        "neither": ("Neither of these methods", scaling if is_scaled else adding),
    }
    return Choice(
        prompt=f"This table of made-up flows was updated to new margins.{sales(names, old)}The "
        f"result, with no rounding, is{sales(names, new)}Which method could have produced it?",
        facts={"old": old, "new": new},
        options=options(draw, claims, kind, {"ras": scaling, "squares": adding}.get(kind, why)),
        solution="RAS multiplies each cell by a factor for its row and one for its column. Plain "
        f"least squares adds an amount for each.\n\n{scaling}\n\n{adding} {why}",
    )
