import numpy as np
import pytest
from scipy import stats

from lsq.questions import generators
from tests.questions.answers import check_generator
from tests.questions.least_squares import by_cue, fit


def score(x, y, line, power):
    return np.linalg.norm(y - np.polyval(line, x), power) ** power


def sum_rules(n, sums, multipliers):
    rows = [(*sums, 1), *[(0, 0, 1)] * (n - 1)]
    return sum(np.dot(row, multipliers) for row in rows)


def groups(x, y, wanted):
    low = x < np.median(x)
    centres = [(x[group].mean(), y[group].mean()) for group in (low, ~low)]
    return np.polyfit(*np.transpose(centres), 1)["ab".index(wanted)]


def legendre_slope(dx, dy):
    assert dx.sum() == dy.sum() == 0
    return fit(dx, dy)["slope"]


def boscovich_slope(dx, dy):
    assert dx.sum() == dy.sum() == 0
    slopes = np.arange(-2000, 2000) / 100
    scores = abs(dy - np.outer(slopes, dx)).sum(1)
    (best,) = slopes[scores < scores.min() + 1e-9]
    return best


def likelihood_ratio(sigma, sums):
    heights = stats.norm.pdf(np.sqrt(sums), scale=sigma)
    return heights.max() / heights.min()


def two_points(x, y, wanted):
    neighbours = np.diff(y) / np.diff(x)
    return neighbours.max() if wanted == "greatest" else neighbours.min()


def choose_groups(x, offered):
    def variance(group):
        sums = np.array([[(row in group) == side for row in x] for side in (True, False)])
        weights = np.linalg.pinv(sums @ np.vander(list(x.values()), 2)) @ sums
        differ = len(set(sums @ list(x.values()))) == 2
        return weights[0] @ weights[0] if differ else np.inf

    return min(offered, key=variance)


def judge_lines(residuals, rule):
    lengths = np.linalg.norm(residuals, 2 if rule == "squares" else 1, axis=1)
    return f"Line {'ABC'[lengths.argmin()]}"


flaw = by_cue(
    {
        "add up to zero": "cancel",
        "two of the points": "only some",
        "absolute": "same line",
        "true slope": "truth",
        "wrongly": "a slip",
    }
)


@pytest.mark.parametrize("name", [source.name for source in generators("history")])
def test_every_variant_is_fair_and_its_key_is_right(name):
    check_generator(name, globals()[name.split(".")[1].replace("-", "_")])
