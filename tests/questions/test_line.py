import re

import numpy as np
import pytest

from lsq.questions import generators
from tests.questions.answers import check_generator
from tests.questions.least_squares import by_cue, estimates, fit


def read_residual(point, line):
    return point[1] - np.polyval(line, point[0])


def printed_fit(printed, k, comparing):
    line = np.poly1d([estimates(printed)[name] for name in ("slope", "intercept")])
    return line(3 + k) - line(3) if comparing else line(k)


def choose_formula(situation):
    x, y = np.array([1.0, 2, 4, 7]), np.array([3.3, 1.1, 8.2, 9.7])
    k = int(next(iter(re.findall(r"\d+", situation)), 1))
    columns, rest = {
        "$y = cx$": ([x], y),
        f"$y = cx + {k}$": ([x], y - k),
        f"$y = {k}x + c$": ([x**0], y - k * x),
        "$y = c$": ([x**0], y),
    }.get(situation, ([x, x**0], y))
    best = np.linalg.lstsq(np.transpose(columns), rest)[0][0]
    u = x - x.mean()
    formulas = {
        r"\sum x_i y_i /": x @ y / (x @ x),
        r"\sum x_i (y_i -": x @ (y - k) / (x @ x),
        r"c = \bar y -": y.mean() - k * x.mean(),
        r"\sum y_i / n": y.mean(),
        r"\bar x) y_i": u @ y / (u @ u),
    }
    return min(formulas, key=lambda formula: abs(formulas[formula] - best))


flaw = by_cue(
    {
        "the line gives": "outside the range",
        "exactly": "every case",
        "twice": "origin",
        "add up to zero": "any data",
        "true line": "an error",
    }
)


def fit_by_hand(x, y, wanted):
    return fit(x, y)[wanted]


def from_sums(n, sums, wanted):
    sx, sy, xx, xy = sums
    return np.linalg.solve([[xx, sx], [sx, n]], [xy, sy])["ab".index(wanted)]


def partial_derivative(coefficients, at, by):
    def f(a, b):
        return np.dot(coefficients, [a * a, a * b, b * b, a])

    step = np.eye(2)["ab".index(by)]
    return (f(*(at + step)) - f(*(at - step))) / 2


def lost_residual(x, shown, wanted):
    lost = [k for k, e in enumerate(shown) if isinstance(e, str)]
    known = np.array([0 if isinstance(e, str) else e for e in shown])
    lines = np.polyfit(x, np.column_stack([np.eye(len(x))[:, lost], known]), 1)
    # Residuals have the line y = 0.
    return np.linalg.solve(lines[:, :2], -lines[:, 2])[lost.index(shown.index(f"${wanted}$"))]


def new_coordinates(line, change, wanted):
    x = np.arange(3.0)
    y = np.polyval(line, x) + np.array([1, -2, 1])
    return fit(np.polyval(change[:2], x), np.polyval(change[2:], y))[wanted]


def level_place(hessian):
    signs = tuple(np.sign(np.linalg.eigvalsh(hessian).round(9)))
    return {(1, 1): "minimum", (-1, -1): "maximum", (-1, 1): "saddle"}.get(signs, "trough")


@pytest.mark.parametrize("name", [source.name for source in generators("line")])
def test_every_variant_is_fair_and_its_key_is_right(name):
    check_generator(name, globals()[name.split(".")[1].replace("-", "_")])
