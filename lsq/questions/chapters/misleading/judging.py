"""Seeing that a line misleads, and deciding what to do."""

import numpy as np
from numpy.typing import NDArray

from lsq._core.printing import listed
from lsq._sketch.chart import Chart, span
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.question import Choice, require
from lsq.questions._model.settings import SETTINGS
from lsq.questions._model.text import plain, table
from lsq.questions.chapters._orthogonal import Claim, judge, offer
from lsq.questions.chapters._solutions import reasoned

Values = NDArray[np.float64]

_PATTERNS = {
    "curve": (
        "The relation is curved.",
        "A curve shows as an arch or a bowl: one sign at both ends, and the other in the middle.",
    ),
    "fan": (
        "The spread of the errors changes with $x$.",
        "Unequal spread, or heteroscedasticity, shows as a fan with both signs at its wide end.",
    ),
    "spike": (
        "One point is an outlier.",
        "An outlier shows as a single residual far larger than all the others.",
    ),
    "band": (
        "There is no sign of a fault.",
        "A sound fit leaves a level band of even width, with no residual far outside it.",
    ),
}


def _residuals(x: Values, y: Values) -> Values:
    u, v = x - x.mean(), y - y.mean()
    residuals: Values = (v - u * (u @ v) / (u @ u)).round(8)
    return residuals


def _errors(draw: Draw, pattern: str) -> Values:
    """Return twenty errors, in which the pattern is unmistakable."""
    levels = [level for _ in range(5) for level in draw.shuffled([-1, -0.4, 0.4, 1])]
    errors = np.array([level + draw.uniform(-0.3, 0.3, 2) for level in levels])
    along, side = np.linspace(-1, 1, 20), draw.one([1, -1])
    if pattern == "curve":
        errors = 0.6 * errors + 5 * side * along**2
    elif pattern == "fan":
        errors *= 0.2 + 1.1 * (1 + side * along) ** 2
    elif pattern == "spike":
        errors[draw.integer(5, 14)] = side * draw.integer(7, 9)
    return errors


@generator(
    "Read a residual plot", section="look-at-what-is-left", level="quick", skill="read a plot"
)
def residual_plot(draw: Draw) -> Choice:
    setting, pattern = draw.one(SETTINGS), draw.one(_PATTERNS)
    x = np.arange(1, 21) / 2
    e = _residuals(x, _errors(draw, pattern)).round(1)
    reach = 1.3 * abs(e).max()
    alt = f"From left to right, the residuals are {listed(plain(value) for value in e)}."
    chart = Chart((0, 10.5), (-reach, reach), alt, (setting.labels[0], "residual"))
    chart.line((0, 0), (1, 0))
    chart.points(*zip(x, e, strict=True), size=7)
    right, sign = _PATTERNS[pattern]
    thirds = listed(
        f"from {plain(part.min())} to {plain(part.max())} {place}"
        for part, place in zip(
            np.split(e, [6, 14]), ("on the left", "in the middle", "on the right"), strict=True
        )
    )
    return Choice(
        prompt=f"In simulated data on twenty {setting.things}, a least squares line predicts "
        f"{setting.y} from {setting.x}, $x$. What does its residual plot show?",
        picture=chart,
        facts={"x": x, "e": e},
        options=draw.shuffled(offer(dict(_PATTERNS.values()), right)),
        solution="Compare the level and the spread of the residuals along the plot. They run "
        f"{thirds}. {sign} The answer is: “{right}”",
    )


_MEASURES = {
    "leverage": ("has the greatest leverage", "Leverage grows with distance from the mean of $x$."),
    "residual": (
        "has the largest residual, in absolute value",
        "A residual is the vertical distance from the line.",
    ),
    "influence": (
        "would change the slope most if it alone were left out",
        "To change the slope, a point needs both a residual and an $x$ far from the mean.",
    ),
}


def _cloud_with_suspects(draw: Draw) -> tuple[Values, Values]:
    """Return points, of which the first three are far out in x, in y, and in both."""
    x = np.array([19, draw.integer(9, 10), draw.integer(2, 3), *np.arange(10, 28) / 2])
    off = [draw.one([1, -1]) * 7, draw.one([1, -1]) * 5]
    y = 12 + draw.one([-0.5, -0.3, 0.3, 0.5]) * (x - 10) + np.r_[0, off, 0.5 * draw.normal(18)]
    y[0] -= 1.2 * _residuals(x, y)[0]
    return draw.one([x, 20 - x]), (y + 1e-7).round(1)


@generator(
    "Tell leverage, residual and influence apart",
    section="the-lever",
    level="medium",
    skill="read a plot",
)
def three_suspects(draw: Draw) -> Choice:
    measure, names = draw.one(_MEASURES), draw.shuffled("PQR")
    x, y = _cloud_with_suspects(draw)
    u, e = x - x.mean(), _residuals(x, y)
    h = 1 / len(x) + u**2 / (u @ u)
    scores = {"leverage": h, "residual": abs(e), "influence": abs(u * e / (u @ u) / (1 - h))}
    score = scores[measure][:3].round(6)
    require(score.max() > 1.25 * np.sort(score)[1])
    places = sorted(
        f"{name} is at ({plain(x[k])}, {plain(y[k])}), where the line's height is "
        f"{plain(y[k] - e[k], 1)}."
        for k, name in enumerate(names)
    )
    alt = f"Most points lie close to a line, around x = {plain(x.mean(), 0)}. {' '.join(places)}"
    chart = Chart((0, 20), span([y.min() - 1, y.max() + 2]), alt)
    chart.line((x[0], y[0] - e[0]), (1, (u @ y) / (u @ u)))
    chart.points(*zip(x, y, strict=True), size=6)
    for k, name in enumerate(names):
        chart.points((x[k], y[k]), tone="own", size=9)
        chart.symbol((x[k], y[k]), name, "above", "own")
    roles = (
        "is furthest from the mean of $x$, but lies close to the line.",
        "is far from the line, but close to the mean of $x$.",
        "is both well off the line and well away from the mean of $x$.",
    )
    asked, rule = _MEASURES[measure]
    replies = {f"Point ${n}$": f"${n}$ {role} {rule}" for n, role in zip(names, roles, strict=True)}
    right = names[score.argmax()]
    return Choice(
        prompt="The plot shows simulated points and the least squares line of all of them. "
        f"Which of the three named points {asked}?",
        picture=chart,
        facts={"x": x, "y": y, "names": names, "measure": measure},
        options=offer(dict(sorted(replies.items())), f"Point ${right}$"),
        solution=f"{rule} The answer is ${right}$, which {roles[score.argmax()]} Calculation "
        "confirms it:"
        + table(
            ["Point", "Leverage", "Residual", "Slope change if left out"],
            sorted(
                [
                    f"${n}$",
                    *(plain(v, 2) for v in (h[k], e[k], -u[k] * e[k] / (u @ u) / (1 - h[k]))),
                ]
                for k, n in enumerate(names)
            ),
        ),
    )


_REMEDIES = {
    "Keep the least squares line.": (
        "The residuals form an even band and look normal, and no point has unusual leverage.",
        "Least squares is the most accurate choice when the line is straight and the errors are "
        "normal with equal spread. Outliers, a curve or a fan each call for something else.",
    ),
    "Use the Theil-Sen line.": (
        "Most points follow a line. Two unreliable records, which cannot be checked, lie far "
        "from it and have $x$ values far beyond all the others.",
        "Theil-Sen resists a few outliers even when they have high leverage. It does not mend a "
        "curve or unequal spread, and it is less accurate when all is well.",
    ),
    "Fit a parabola.": (
        "The residuals are negative at both ends and positive in the middle, and none stands out.",
        "A parabola is the remedy for an arch or a bowl in the residuals.",
    ),
    "Give the noisier points less weight.": (
        "The residuals are centred on zero throughout, but spread out steadily as $x$ grows.",
        "Weights are the remedy when the spread of the errors changes in a regular way.",
    ),
}


@generator(
    "Choose a remedy", section="why-not-always-be-robust", level="medium", skill="choose a method"
)
def remedy(draw: Draw) -> Choice:
    setting, right = draw.one(SETTINGS), draw.one(_REMEDIES)
    seen, reason = _REMEDIES[right]
    replies = {text: reply for text, (_, reply) in _REMEDIES.items()}
    replies["Use Huber's line."] = (
        "Huber's line limits the effect of a large residual, but not of high leverage. It suits "
        "outliers whose $x$ values are ordinary."
    )
    if "weight" in right:  # Huber's line would be a defensible answer too.
        del replies["Use Huber's line."]
    others = draw.several((text for text in replies if text != right), 3)
    return Choice(
        prompt=f"You fit a least squares line to {draw.integer(5, 12) * 5} {setting.things}, with "
        f"{setting.x} as $x$ and {setting.y} as $y$. {seen} Which choice will describe most "
        "accurately how $y$ changes with $x$?",
        facts={"seen": seen},
        options=draw.shuffled(offer({text: replies[text] for text in (right, *others)}, right)),
        solution=reasoned(
            "Least squares does best with a straight relation, errors of equal spread, and no "
            "outliers. Use the residuals to see which of these fails, if any, and mend only that "
            "one.",
            right,
            reason,
        ),
    )


_CLAIMS = (
    Claim(
        "The relation may be curved, in spite of the strong correlation.",
        "So strong a correlation shows that the relation is straight.",
        "A strong correlation says only that any bend is small compared with the whole change in "
        "$y$. A residual plot would show the bend.",
    ),
    Claim(
        "A point with a tiny residual may still be deciding the slope.",
        "A point with a tiny residual cannot be affecting the slope much.",
        "A point with leverage near 1 pulls the line almost on to itself.",
    ),
    Claim(
        "The leverages are fixed entirely by the $x$ values.",
        "Correcting a mistyped $y$ value might lower that point's leverage.",
        r"Leverage is $1/n + (x - \bar x)^2/S_{xx}$, in which $y$ does not appear.",
    ),
    Claim(
        "The residuals must be uncorrelated with $x$, however poor the fit.",
        "The residuals may turn out to be correlated with $x$, if the fit is poor.",
        "The normal equations leave the residuals with no linear trend, whatever the data.",
    ),
    Claim(
        "Raising a point that lies at the mean of $x$ never changes the slope.",
        "Raising a point that lies at the mean of $x$ could tilt the line a long way.",
        r"A point's multiplier in the slope is $(x - \bar x)/S_{xx}$, which is zero at the mean.",
    ),
    Claim(
        "Leaving out one point at a time can overlook a group of outliers.",
        "If no single point changes the slope much, no small group does.",
        "Outliers can mask each other: when one is left out, the rest still hold the line.",
    ),
    Claim(
        "Huber's line could agree with this one while both are badly wrong.",
        "If Huber's line agrees with this one, no outlier has tilted them.",
        "Outliers with high leverage can tilt both lines.",
    ),
    Claim(
        "Predictions far outside the range of the data could be badly wrong.",
        "If the residuals show no pattern, the line holds beyond the data too.",
        "That is extrapolation. The residuals say nothing about values of $x$ that were not seen.",
    ),
    Claim(
        "Changing $x$ on purpose might have no effect on $y$.",
        "The slope must be the effect on $y$ of raising $x$ by one unit.",
        "The slope compares cases that differ in $x$. They may differ in other ways too, so it "
        "need not measure a cause.",
    ),
)


@generator(
    "Judge conclusions drawn from a fit",
    section="what-no-plot-will-show",
    level="medium",
    skill="find the flaw",
)
def conclusions(draw: Draw) -> Choice:
    r = draw.one([1, -1]) * draw.uniform(0.93, 0.98, 2)
    situation = (
        f"A survey records two variables, $x$ and $y$, for {draw.integer(4, 12) * 5} cases. Its "
        f"author fits the least squares line and reports a correlation of {plain(r)}, but shows "
        "no plot."
    )
    return judge(draw, situation, _CLAIMS)
