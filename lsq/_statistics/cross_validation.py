"""Cross-validation: judge a fit by how well it predicts rows that it has not seen."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from lsq._arithmetic.blocked_qr import length
from lsq._core.columns import Floats
from lsq._core.errors import FitError
from lsq._core.labels import check_labels
from lsq._core.refusals import check_count
from lsq._core.results import Result, Summary
from lsq._statistics.arguments import Rows
from lsq._statistics.folds import Folds, read_folds
from lsq._statistics.held_out import HeldOut

MAX_REFITS = 10_000


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CrossValidation(Result):
    """The errors of predictions, each made without the row that it predicts.

    Attributes
    ----------
    rmse : float
        The root of the mean squared held-out residual, weighted if the regression was.
    stderr : float
        The standard error of ``rmse``, from its scatter among the folds. It is only a guide,
        since the fits share most of their rows.
    training_rmse : float
        The root mean squared residual of the held-out rows from the fit to all the data, which
        has seen them.
    predictions : ndarray, shape (n,)
        The held-out prediction of each row given. NaN if it was not held out.
    residuals : ndarray, shape (n,)
        Each y less its held-out prediction. NaN if it was not held out.
    fold : ndarray, shape (n,)
        The fold of each row, counted from 0, or −1 if it was not held out.
    fold_labels : tuple
        The label of each fold.
    fold_rmse : ndarray
        The root of the mean squared held-out residual in each fold.
    method : str
        How the folds were made.
    weighted : bool
        Whether the means are weighted.

    Examples
    --------
    >>> import lsq
    >>> found = cross_validate(lsq.fit_ols, [1, 3, 4, 5, 7], [4, 2, 6, 8, 5], folds=5)
    >>> round(found.training_rmse, 2), round(found.rmse, 2)
    (1.79, 2.85)
    """

    rmse: float
    stderr: float
    training_rmse: float
    predictions: Floats
    residuals: Floats
    fold: Rows
    fold_labels: tuple[Any, ...]
    fold_rmse: Floats
    method: str
    weighted: bool

    def _summary(self) -> Summary:
        rows = [("held out", [self.rmse]), ("training", [self.training_rmse])]
        figures = {"standard error (held out)": self.stderr, "rows": int((self.fold >= 0).sum())}
        header = ["weighted " * self.weighted + "rms error"]
        return Summary(f"Cross-validation: {self.method}", header, rows, figures)


def cross_validate(
    fit: Callable[..., Any],
    *data: Any,
    folds: Any = None,
    split: str = "shuffled",
    rng: np.random.Generator | int | None = 0,
    **options: Any,
) -> CrossValidation:
    """Hold out each fold of the rows in turn, fit the others, and predict y for those held out.

    Parameters
    ----------
    fit : callable
        Any fit of a line, a regression or a curve, or a function of your own whose result has
        ``predict``. It is called as ``fit(*data, **options)``.
    *data, **options
        Its arguments. Those with one entry a row are split together, and the first two of them
        must be x and y. For `fit_formula`, they are the formula and the data.
    folds : int, "leave-one-out" or array_like, optional
        The number of folds: by default 10, or as many as the rows allow. Or give a label for
        each row, such as its site or its year, to hold out the rows of each label together.
    split : {"shuffled", "blocks", "forward"}, default "shuffled"
        How a number of folds is made. Shuffling suits independent rows, but flatters a fit to a
        series in time. ``"blocks"`` keeps neighbouring rows together. ``"forward"`` predicts
        each block from the rows before it alone, or each label from the smaller labels.
    rng : numpy.random.Generator, int or None, default 0
        The source of the shuffle or its seed. One seed gives rival models the same folds, if
        they use the same rows.

    Returns
    -------
    CrossValidation

    Raises
    ------
    FitError
        If some fold cannot be predicted from the other rows, since to skip it would flatter the
        model, or if it would take more than 10,000 fits (``"too-many"``).

    Examples
    --------
    >>> import lsq
    >>> x, y = [1, 2, 3, 4, 5, 6, 7, 8], [1, 3, 8, 17, 24, 37, 48, 66]
    >>> [round(cross_validate(lsq.fit_polynomial, x, y, d).rmse, 1) for d in (1, 2, 6)]
    [7.7, 1.6, 57.7]
    """
    held = HeldOut(fit, data, options)
    check_count(len(held.usable), 2, "cross-validation")
    plan = read_folds(folds, split, rng, held.usable, held.arguments.n)
    check_labels({"the data": next(iter(held.arguments.tables.values())), "folds": folds}, "rows")
    residuals = _residuals(held, plan)
    scored = plan.of_row >= 0
    weights = held.weights[scored]

    def on_every_row(values: np.ndarray, blank: float) -> np.ndarray:
        result = np.full(held.arguments.n, blank)
        result[held.usable] = values
        return result

    return CrossValidation(
        **_errors(residuals[scored], weights, plan.of_row[scored]),
        training_rmse=_rms(held.residuals[scored], weights),
        predictions=on_every_row(held.y - residuals, math.nan),
        residuals=on_every_row(residuals, math.nan),
        fold=on_every_row(plan.of_row, -1),
        fold_labels=tuple(plan.labels),
        method=plan.kind,
        weighted=bool(np.ptp(weights)),
    )


def _residuals(held: HeldOut, plan: Folds) -> Floats:
    """Return the held-out residual of each usable row."""
    singly = len(plan.labels) == len(held.y)
    residuals = held.without_refitting() if singly else np.full(len(held.y), np.nan)
    waiting = np.unique(plan.of_row[np.isnan(residuals) & (plan.of_row >= 0)])
    if len(waiting) > MAX_REFITS:
        raise FitError(
            f"These folds need {len(waiting)} fits, and the limit is {MAX_REFITS}; use fewer.",
            "too-many",
        )
    for fold in waiting:
        rows, training = np.flatnonzero(plan.of_row == fold), plan.training(fold)
        try:
            residuals[rows] = held.refit(training, rows)
            if not np.isfinite(residuals[rows]).all():
                raise FitError("A prediction is not finite; try a simpler model.", "not-finite")
        except FitError as error:
            raise FitError(
                f"Fold {plan.labels[fold]} cannot be predicted from {len(training)} other rows. "
                f"{error}",
                error.cause,
            ) from error
    return residuals


def _rms(residuals: Floats, weights: Floats) -> float:
    return float(length(np.sqrt(weights / weights.sum()) * residuals))


def _errors(residuals: Floats, weights: Floats, fold: Rows) -> dict[str, Any]:
    """With equal folds, the mean square's standard error is that of a mean of the folds' own."""
    rmse = _rms(residuals, weights)
    shares = np.bincount(fold, weights) / weights.sum()
    parts = np.bincount(fold, (np.sqrt(weights / weights.sum()) * residuals / (rmse or 1)) ** 2)
    k = len(shares)
    relative = math.sqrt(k / (k - 1)) * float(length(parts - shares)) if k > 1 else math.nan
    return {
        "rmse": rmse,
        "stderr": rmse * relative / 2,
        "fold_rmse": rmse * np.sqrt(parts / shares),
    }
