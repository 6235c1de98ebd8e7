"""Choosing a model and its folds, and judging what is claimed for them."""

import numpy as np

from lsq._sketch.chart import Chart
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Choice, Number, Option, require
from lsq.questions._model.text import plain, table
from lsq.questions.chapters._least_squares import Case, find_flaw, match


@generator("Read two error curves", section="two-ways-to-fail", level="quick", skill="read a plot")
def read_errors(draw: Draw) -> Choice:
    degrees, best, floor = np.arange(1, 9), draw.integer(3, 6), draw.integer(3, 4)
    before, after = np.maximum(best - degrees, 0), np.maximum(degrees - best, 0)
    fall, rise = draw.uniform(0.7, 1, 1), draw.uniform(0.7, 1, 1)
    training = (floor - 0.7 + 0.9 * fall * before - 0.3 * after).round(1)
    test = (floor + fall * before + rise * after).round(1)
    asked = draw.one([draw.integer(1, best - 1), best, draw.integer(best + 1, 8)])
    listed = [", ".join(plain(value) for value in errors) for errors in (training, test)]
    alt = (
        f"For degrees 1 to 8, the training errors are {listed[0]}. The test errors are {listed[1]}."
    )
    chart = Chart((0.5, 8.5), (0, 10), alt, ("degree", "root mean square error"))
    for errors, tone, name in [(training, "ols", "training"), (test, "series4", "test")]:
        places = np.column_stack([degrees, errors]).tolist()
        chart.path(*places, tone=tone, dash=name == "test")
        chart.points(*places, tone=tone, size=6)
        chart.words(
            (7.4, errors[-1] + 0.1 if name == "test" else errors[-2] + 0.3), name, tone=tone
        )
    place = int(np.sign(asked - best))
    why = f"The test error is least at degree {best}."
    claims = [
        (-1, "It underfits: a higher degree predicts better."),
        (0, "It predicts best of the degrees shown."),
        (1, "It overfits: a lower degree predicts better."),
    ]
    options = [
        Option(text, why if side == place else "Find where the test error is least.", side == place)
        for side, text in claims
    ]
    return Choice(
        prompt="Polynomials are fitted to one made-up sample, and tested on new points from the "
        f"same range of $x$. What does the plot say about degree {asked}?",
        picture=chart,
        facts={"test": test.tolist(), "asked": asked},
        options=draw.shuffled(options),
        solution=f"The training error falls at every step, so it cannot choose a degree. {why} "
        f"Degree {asked}{dict(claims)[place].removeprefix('It')}",
    )


@generator(
    "Choose a degree from a table",
    section="hold-out-what-you-must-predict",
    level="medium",
    skill="interpret output",
)
def choose_degree(draw: Draw) -> Number:
    degrees, forecasting = np.arange(1, 8), draw.one([True, False])
    ahead, among = draw.integer(1, 3), draw.integer(4, 6)
    floor = draw.uniform(2, 5, 1)
    training = (floor - 0.2 * degrees + 0.2).round(1)
    shuffled = (floor - 0.15 * np.minimum(degrees, among) + 0.45).round(2)
    shuffled = (shuffled + 0.25 * np.maximum(degrees - among, 0)).round(2)
    forward = (floor + 0.8 + np.maximum(ahead - degrees, 0) * 0.6).round(1)
    forward = (forward * 2.0 ** np.maximum(degrees - ahead, 0)).round(1)
    require(training.min() > 0.5)
    task = "forecast the next year" if forecasting else "fill in a few scattered missing weeks"
    key, kind = (ahead, "forward") if forecasting else (among, "shuffled")
    rows = np.column_stack([degrees, training, shuffled, forward]).tolist()
    return number(
        prompt="Polynomials in time are fitted to a made-up weekly series. The table gives their "
        "training errors, and their cross-validation errors with shuffled and with forward folds."
        + table(["Degree", "Training", "Shuffled", "Forward"], rows)
        + f"You must {task}. Which degree has the least error with the folds that suit this task?",
        facts={"shuffled": shuffled.tolist(), "forward": forward.tolist(), "task": task},
        key=key,
        places=0,
        mistakes=[
            (7, "The training error always favours the highest degree."),
            (among, "Shuffled folds test the filling of gaps, and not a forecast."),
            (ahead, "Forward folds test a forecast, and not the filling of gaps."),
        ],
        hint="Which kind of fold holds out rows like those that you must predict?",
        solution="Shuffled folds predict weeks that have fitted neighbours on both sides, and "
        f"forward folds predict later weeks from earlier ones. To {task}, go by the {kind} "
        f"folds. Their error is least at degree {key}.",
    )


@generator(
    "Choose the folds",
    section="hold-out-what-you-must-predict",
    level="medium",
    skill="choose a method",
)
def choose_folds(draw: Draw) -> Choice:
    shops, weeks = draw.integer(12, 40), draw.integer(6, 15) * 10
    cases = [
        Case(
            "next month's sales in these same shops",
            "Hold out later weeks of all the shops, and fit the earlier weeks.",
            "The shops are known, but nothing is known of the weeks to be predicted.",
            "That tests a forecast for shops that are already in the data.",
        ),
        Case(
            "the sales of other shops, which kept no records, during these same weeks",
            "Hold out all the weeks of some shops, and fit the other shops.",
            "The weeks are known, but nothing is known of the shops to be predicted.",
            "That tests predictions for new shops, in weeks that are already in the data.",
        ),
        Case(
            "a few single entries that were lost at random from this table",
            "Hold out entries chosen at random, and fit the other entries.",
            "A lost entry has known neighbours, both in its shop and in its week.",
            "That tests the filling of gaps, where both the shop and the week are in the data.",
        ),
        Case(
            "next month's sales in other shops, which have kept no records",
            "Hold out later weeks of some shops, and fit earlier weeks of the others.",
            "Nothing is known of either the shops or the weeks to be predicted.",
            "That tests predictions where both the shop and the week are new.",
        ),
    ]
    return match(
        draw,
        cases,
        f"A made-up table has the sales of {shops} shops in each of the last {weeks} weeks. Sales "
        "in the same shop are alike, and so are sales in nearby weeks. You want to predict @. "
        "Which test best estimates the error that you will make?",
        "The held-out rows should be related to the fitted ones just as the real cases will be.",
    )


@generator(
    "Judge a claim about a model",
    section="the-winning-score-is-optimistic",
    level="hard",
    skill="find the flaw",
)
def flaw(draw: Draw) -> Choice:
    tried, more, error = draw.integer(2, 9) * 100, draw.integer(5, 12), draw.uniform(1.1, 4.9, 1)
    cases = [
        Case(
            f"With {more} more columns, $R^2$ went up, so the larger model will predict better.",
            "It judges predictions by the fit to the training data.",
            "No new column can lower $R^2$, even a column of random numbers.",
            "This argument does not rest on how closely the training data are fitted.",
            "A rise in $R^2$ was to be expected. I should compare the models by cross-validation.",
        ),
        Case(
            f"I cross-validated {tried} models. The least error was {error}, so that is what to "
            "expect from it on new rows.",
            "It reports the error that was used to pick the winner.",
            "The lowest of many errors is partly good luck, which will not be repeated.",
            "This argument does not pick the least of many errors.",
            "I should measure the winner's error on a test set that played no part in the choice.",
        ),
        Case(
            f"My only model had an error of {error} with shuffled folds, so I expect the same at "
            "twice the largest $x$ in the data.",
            "It uses a test among the data to vouch for an extrapolation.",
            "Shuffled folds hold out rows within or very near the range of the fitted ones.",
            "This argument makes no prediction beyond the range of the data.",
            f"I can expect an error of about {error} for new rows like the old ones.",
        ),
        Case(
            "Ridge estimates are biased, so their mean squared error must be larger than that of "
            "least squares.",
            "It counts the bias and forgets the variance.",
            "A small penalty removes more variance than it adds squared bias.",
            "This argument does not compare two estimates by their bias.",
            "Ridge adds bias and removes variance, so either estimate may have the smaller error.",
        ),
        Case(
            "I changed one column from metres to millimetres, and kept the same penalty on the "
            "unstandardised coefficients, so the ridge predictions cannot have changed.",
            "It assumes that the penalty is indifferent to units.",
            "That column now needs a far smaller coefficient, which is hardly penalised at all.",
            "This argument changes no units.",
            "If I standardise the columns first, their units will not affect the predictions.",
        ),
    ]
    rows = draw.integer(3, 9) * 10
    return find_flaw(draw, cases, f"Regressions are fitted to a made-up sample of {rows} rows.")
