import numpy as np
import pytest
from scipy import optimize

from lsq.questions import generators
from tests.questions.answers import check_generator
from tests.questions.least_squares import by_cue


def left_out(y, fitted, leverage=None, without=None):
    """A weighted mean of the point and the rest gives the point a leverage equal to its share."""

    def gap(share, rest):
        return np.average([y, rest], weights=[share, 1 - share]) - fitted

    if without is None:
        return optimize.brentq(lambda rest: gap(leverage, rest), -100, 100)
    return optimize.brentq(gap, 0, 1, args=(without,))


def pool_folds(y, forward):
    squares = []
    for k, fold in enumerate(y):
        if fitted := y[:k] + ([] if forward else y[k + 1 :]):
            squares += [(value - np.mean(fitted)) ** 2 for value in fold]
    return np.mean(squares) ** 0.5


def expected_error(degree, n, sigma, bias=None, total=None):
    X = np.vander(np.linspace(-1, 1, n), degree + 1)
    new_less_fitted = sigma * np.hstack([np.eye(n), -X @ np.linalg.pinv(X)])
    scatter = np.sum(new_less_fitted**2) / n
    return bias + scatter if total is None else total - scatter


def shrunk(x, y, penalty):
    return np.linalg.lstsq(np.c_[[*x, penalty**0.5]], [*y, 0])[0][0]


def ridge_slope(x, y, penalty=None, slope=None):
    if slope is None:
        return shrunk(x, y, penalty)
    return optimize.brentq(lambda tried: shrunk(x, y, tried) - slope, 0, 2000)


def ridge_units(penalty, column, scale):
    x, y = np.array([-2.0, -1, 3]), np.array([-3.0, 1, 2])
    across, up = (scale, 1) if column == "x" else (1, scale)
    return ridge_slope(across * x, up * y, slope=shrunk(x, y, penalty) * up / across)


def read_errors(test, asked):
    if min(test) == test[asked - 1]:
        return "predicts best"
    return "underfits" if min(test) in test[asked:] else "overfits"


def choose_degree(shuffled, forward, task):
    errors = forward if "forecast" in task else shuffled
    assert errors.count(min(errors)) == 1
    return 1 + np.argmin(errors)


def choose_folds(situation):
    return {
        (True, False): "later weeks of all",
        (False, True): "all the weeks of some",
        (False, False): "at random",
        (True, True): "later weeks of some",
    }["next month" in situation, "other shops" in situation]


flaw = by_cue(
    {
        "went up": "training data",
        "The least error was": "pick the winner",
        "twice the largest": "extrapolation",
        "biased": "forgets the variance",
        "millimetres": "units",
    }
)


@pytest.mark.parametrize("name", [source.name for source in generators("too-good")])
def test_every_variant_is_fair_and_its_key_is_right(name):
    check_generator(name, globals()[name.split(".")[1].replace("-", "_")])
