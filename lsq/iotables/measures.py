"""How far an estimated table lies from the true one."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from lsq._core.columns import Floats
from lsq._core.errors import FitError
from lsq._core.results import Result, Summary
from lsq.iotables.reading import read_cells, read_sectors


@dataclass(frozen=True, repr=False)
class TableErrors(Result):
    """Four measures of error, and what the relative ones had to leave out.

    Attributes
    ----------
    rmse : float
        The root mean squared error, over all cells.
    mae : float
        The mean absolute error, over all cells.
    mape : float
        The mean absolute relative error, as a fraction (0.18 is 18%), over the cells whose true
        value is not zero. NaN if there are none.
    rmspe : float
        The root mean squared relative error, as a fraction, over those same cells.
    zero_cells : int
        How many cells are truly zero, and so have no relative error.
    missed_zeros : int
        How many of those the estimate did not set to zero.
    """

    rmse: float
    mae: float
    mape: float
    rmspe: float
    zero_cells: int
    missed_zeros: int

    def _summary(self) -> Summary:
        rows = [("absolute", [self.mae, self.rmse]), ("relative", [self.mape, self.rmspe])]
        left_out = {"zero cells left out": self.zero_cells, "of which missed": self.missed_zeros}
        return Summary("Errors of a table", ["mean", "root mean square"], rows, {**left_out})


def _mean_and_rms(errors: Floats) -> tuple[float, float]:
    if not errors.size:
        return math.nan, math.nan
    n = errors.size
    return float(np.abs(errors / n).sum()), math.hypot(*(errors / math.sqrt(n)).flat)


def table_errors(estimate: ArrayLike, truth: ArrayLike) -> TableErrors:
    """Measure an estimated table against the true one by RMSE, MAE, MAPE and RMSPE.

    Parameters
    ----------
    estimate, truth : array_like, shape (m, n)
        The two tables. Relative errors divide by `truth`.

    Raises
    ------
    FitError
        If the shapes differ.

    Examples
    --------
    >>> errors = table_errors([[1, 1], [3, 4]], [[2, 0], [3, 4]])
    >>> errors.mae, round(errors.mape, 4), errors.zero_cells
    (0.5, 0.1667, 1)
    """
    guess = read_cells(estimate, "estimate", signed=True)
    true = read_cells(truth, "truth", signed=True)
    if guess.shape != true.shape:
        raise FitError(f"estimate has shape {guess.shape} but truth has {true.shape}.", "shape")
    read_sectors({"estimate": estimate, "truth": truth}, {}, {})
    error, zero = true - guess, true == 0
    mae, rmse = _mean_and_rms(error)
    mape, rmspe = _mean_and_rms(error[~zero] / true[~zero])
    return TableErrors(rmse, mae, mape, rmspe, int(zero.sum()), int((error[zero] != 0).sum()))
