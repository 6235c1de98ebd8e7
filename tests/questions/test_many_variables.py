import numpy as np
import pytest
from scipy import optimize

from lsq.questions import generators
from tests.questions.answers import check_generator
from tests.questions.least_squares import by_cue, cloud, fit


def matrix_size(n, variables, matrix):
    X = np.column_stack([np.ones(n), *[np.ones(n) for _ in variables]])
    products = {"X": X, r"X^{\mathsf T} X": X.T @ X, r"X^{\mathsf T} y": X.T @ X[:, 0]}
    return products.get(matrix, X @ X[0]).size


def solve(x, y, column, wanted):
    return np.polyfit(x * x if column == "x^2" else abs(x), y, 1)[1 - wanted]


def perpendicular(x, vectors):
    (e,) = [v for v in vectors if np.allclose(np.polyfit(x, v, 1), 0)]
    return f"({', '.join(f'{value:zg}' for value in e)})"


def left_out(b2, drift, b1=None, alone=None):
    x1, noise = cloud(0)

    def slope(b1):
        return fit(x1, b1 * x1 + b2 * (drift * x1 + noise))["slope"]

    return slope(b1) if alone is None else optimize.brentq(lambda b: slope(b) - alone, -50, 50)


def printed_fit(coefficients, cases):
    first, second = (np.dot(coefficients, (1, *case)) for case in cases)
    return first - second


def linear_model(models, wanted):
    (model,) = [m for m in models if m.startswith(r"\beta_0 + \beta_1 ") == (wanted == "can")]
    return f"{model}$"


def missing_column(x, e, at):
    def left(*columns):
        return np.linalg.lstsq(np.column_stack([x**0, x, *columns]), e)[1][0] / (e @ e)

    shares = {"x^2": left(x * x), "dummy": left(x > at), "sin": left(np.sin(2 * x), np.cos(2 * x))}
    best = min(shares, key=shares.get)
    assert not 0.3 < shares[best] < 0.8
    return best if shares[best] < 0.3 else "Keep"


flaw = by_cue(
    {
        "R^2": "random columns",
        "drop both": "jointly",
        "miscalculated": "every model",
        "intervene": "cause",
        "columns for both": "has to change",
    }
)


@pytest.mark.parametrize("name", [source.name for source in generators("many-variables")])
def test_every_variant_is_fair_and_its_key_is_right(name):
    check_generator(name, globals()[name.split(".")[1].replace("-", "_")])
