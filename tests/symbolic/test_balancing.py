"""The balancing derivations, evaluated on the tables that lsq.iotables finds."""

import numpy as np
import pytest
from scipy.special import kl_div

from lsq import iotables
from lsq.symbolic import balancing
from tests.symbolic.book import made

OLD, U, V = np.array([[10.0, 40.0], [30.0, 20.0]]), [90, 50], [70, 70]
RIVAL = np.array([[42.0, 48.0], [28.0, 22.0]])


def summed(d, formula, **tables):
    cells = zip(*(table.flat for table in np.broadcast_arrays(*tables.values())), strict=True)
    return sum(d.evaluate(formula, **dict(zip(tables, cell, strict=True))) for cell in cells)


def test_one_sector_makes_the_sum_of_its_rounds():
    rounds = 100 * 0.2 ** np.arange(40)
    assert made(balancing.one_sector).evaluate("x", a=0.2, d=100) == pytest.approx(rounds.sum())


def test_a_cells_cost_is_the_kullback_leibler_term():
    assert made(balancing.entropy_of_a_cell).evaluate("f(z)", z=3, z_0=7) == pytest.approx(
        kl_div(3, 7)
    )


def test_the_cross_terms_of_ras_add_to_zero():
    z = iotables.ras(OLD, U, V).table
    ratio = z / OLD
    cells = {"z_0": OLD, "t": RIVAL, "r": ratio[:, :1], "s": ratio[0] / ratio[0, 0]}
    d = made(balancing.ras_is_nearest)
    assert summed(d, "Q", **cells) == pytest.approx(kl_div(z, OLD).sum())
    assert summed(d, "C", **cells) == pytest.approx(0, abs=1e-8)


def test_the_cross_terms_of_least_squares_add_to_zero():
    z = iotables.least_squares(OLD, U, V).table
    shift = (z - OLD) / OLD
    cells = {"z_0": OLD, "t": RIVAL, "sigma": np.sqrt(OLD)}
    cells |= {"g": shift[:, :1], "h": shift[0] - shift[0, 0]}
    d = made(balancing.squares_are_additive)
    assert summed(d, "Q", **cells) == pytest.approx(((z - OLD) ** 2 / OLD).sum())
    assert summed(d, "C", **cells) == pytest.approx(0, abs=1e-8)
