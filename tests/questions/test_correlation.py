import re

import numpy as np
import pytest
from scipy import optimize

from lsq.questions import generators
from lsq.questions._model.settings import SETTINGS
from tests.questions.answers import check_generator
from tests.questions.least_squares import by_cue, cloud, fit


def two_slopes(a, back=None, r=None):
    def other_slope(r):
        u, v = cloud(r)
        return fit(v * a / r, u)["slope"]

    if back is None:
        return other_slope(r)
    tries = np.sign(a) * np.arange(1, 10) / 10
    (found,) = [r for r in tries if abs(other_slope(r) - back) < 1e-9]
    return found


def by_hand(x, y):
    return np.corrcoef(x, y)[0, 1]


def predict(means, spreads, r, known, score):
    tests = [m + s * z for m, s, z in zip(means, spreads, cloud(r), strict=True)]
    return np.polyval(np.polyfit(tests[known], tests[1 - known], 1), score)


def unexplained(n, total, wanted, r=None, least=None, sign=None):
    def residuals(r):
        u, v = cloud(r)
        return (v - np.polyval(np.polyfit(u, v, 1), u)) * np.sqrt(total / n)

    if wanted == "r":
        return sign * optimize.brentq(lambda r: n * residuals(r).var() - least, 0, 1)
    return n * residuals(r).var() if wanted == "sum" else residuals(r).std()


def rescale(a, r, changed, c, wanted):
    x, v = cloud(r)
    y = v * a / r
    x, y = (c * x + 7, y) if changed == "x" else (x, c * y + 7)
    return {"a": fit(x, y)["slope"], "a'": fit(y, x)["slope"], "r": by_hand(x, y)}[wanted]


def by_eye(x, y):
    return f"= {by_hand(x, y).round(2):zg}$"


def choose_tool(situation):
    if asked := re.match(r"predict (.+?) from", situation):
        return "$y$ on $x$" if asked[1] in {s.y for s in SETTINGS} else "$x$ on $y$"
    return by_cue({"no units": "The correlation", "fraction": "squared", "curved": "plot"})(
        situation
    )


flaw = by_cue(
    {
        "lowest": "to the mean",
        "Promoting": "third",
        "no use": "not straight",
        "slope": "both directions",
        "cosine": "vectors",
        "% of": "square",
    }
)


@pytest.mark.parametrize("name", [source.name for source in generators("correlation")])
def test_every_variant_is_fair_and_its_key_is_right(name):
    check_generator(name, globals()[name.split(".")[1].replace("-", "_")])
