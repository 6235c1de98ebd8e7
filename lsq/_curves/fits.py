"""Fit any curve, y = f(x, β) + ε, by vertical or orthogonal distance."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from lsq._arithmetic.blocked_qr import length
from lsq._arithmetic.damped import norm
from lsq._arithmetic.minimum import Minimum
from lsq._core.errors import FitError
from lsq._core.inputs import read_column
from lsq._core.refusals import check_count, check_paired
from lsq._curves.common import find_start, formula
from lsq._curves.counts import as_counts, reweighted
from lsq._curves.failures import failure
from lsq._curves.model import (
    Function,
    Model,
    Observations,
    read_predictors,
    read_start,
    read_sx,
    read_sy,
)
from lsq._curves.orthogonal import Orthogonal
from lsq._curves.result import CurveFit
from lsq._curves.search import search
from lsq._curves.vertical import Vertical
from lsq._inference.settings import read_switch


@np.errstate(all="ignore")  # a trial step may overflow, or leave the model's domain
def fit_curve(
    model: Function,
    x: ArrayLike,
    y: ArrayLike,
    start: ArrayLike | Mapping[str, float] | None = None,
    sy: ArrayLike | None = None,
    sx: ArrayLike | None = None,
    *,
    counts: bool = False,
) -> CurveFit:
    """Fit ``y = model(x, *coefficients)`` with the least sum of squared distances.

    The answer is a local minimum, downhill from the start. Another start may find a lower one.

    Parameters
    ----------
    model : callable
        Takes all of x as an array, then each coefficient, and returns one y a row. It needs no
        derivatives.
    x : array_like, shape (n,) or (n, k)
        The predictors. The model receives a float array of the same shape.
    y : array_like, shape (n,)
        The response.
    start : array_like, shape (p,), or dict
        A rough value for each coefficient, in order or by name. The curves of `lsq.curves` find
        their own if it is left out.
    sy : float or array_like, shape (n,), optional
        The standard deviation of each y, or any multiple of them.
    sx : float or array_like, optional
        The standard deviation of each x: one number, an array shaped like x, or one for each of
        several predictors. It makes the fit an orthogonal distance regression, with the least sum
        of (Δx / sx)² + (Δy / sy)². An sx of 0 fixes that x. Without ``sy``, sy is 1.
    counts : bool, default False
        Whether each y is a count with Poisson's errors, in place of ``sy``. Each error is then the
        square root of the fitted value, which gives the maximum likelihood. The standard errors
        grow if the counts scatter more than this allows, and do not shrink if they scatter less.

    Returns
    -------
    CurveFit

    Raises
    ------
    FitError
        If the model gives NaN, noise or the wrong shape (``"bad-model"``); if the data cannot tell
        some coefficients apart (``"not-unique"``); or if the search ends anywhere but at a
        minimum (``"no-convergence"``). The message names the coefficients concerned.

    Examples
    --------
    >>> def decay(t, height, lifetime):
    ...     return height * np.exp(-t / lifetime)
    >>> fit = fit_curve(decay, [0, 1, 2, 3, 4], [10.1, 6.0, 3.7, 2.3, 1.3], start=[1, 1])
    >>> fit.coefficients.round(2), fit.stderr.round(2)
    (array([10.07,  1.98]), array([0.07, 0.03]))
    """
    if not callable(model):
        raise FitError(
            f"model must be a function such as lambda x, a, b: a * x**b, not {model!r:.40}; "
            "it comes before x and y.",
            "bad-model",
        )
    (predictors, table), response = read_predictors(x), read_column(y, "y")
    if len(predictors) == len(response) != len(table):
        raise FitError(
            f"x has shape {table.shape}, but it needs one row for each of the {len(response)} "
            "values of y; pass np.column_stack(x), and write x[:, 0] for the first predictor.",
            "length-mismatch",
        )
    check_paired(predictors[0], response)
    data = Observations(
        table,
        response.floats(),
        None if sy is None else read_sy(sy, [predictors[0], response]),
        None if sx is None else read_sx(sx, predictors, response),
    )
    if read_switch(counts, "counts"):
        data = as_counts(data)
    if start is None:
        model, start = find_start(model, data, predictors, response)
    names, first = read_start(model, start)
    check_count(len(response), len(names), f"a model with {len(names)} coefficients")
    curve = Model(model, names)
    curve.check_start(table, first)
    problem, found = search(curve, data, first)
    if counts:
        problem, found = reweighted(problem, found)
    if not found.converged:
        raise failure(problem, found, first)
    return CurveFit(
        model=model,
        names=names,
        response=response.name,
        start=first,
        steps=found.steps,
        coefficients=found.point.beta,
        **_distances(problem, found),
        **_errors(problem, found, counts),
        _predictors=tuple(column.name for column in predictors),
        _data=data,
    )


def anchored_like(refit: CurveFit, original: CurveFit) -> CurveFit:
    """Return a refit of a common curve with x measured from where the original measures it."""
    if refit.names != original.names or formula(refit.model) == formula(original.model):
        return refit
    data = refit._data
    return fit_curve(original.model, data.x, data.y, original.coefficients, data.sy, data.sx)


def _distances(problem: Vertical, found: Minimum) -> dict[str, Any]:
    """Return where each row meets the curve, and how far off it lies."""
    model, data, beta = problem.model, problem.data, found.point.beta
    x = (
        problem.nearest_x(beta).T.reshape(data.x.shape)
        if isinstance(problem, Orthogonal)
        else data.x
    )
    fitted = model(x, beta).copy()
    vertical = data.y - fitted
    return {
        "fitted": fitted,
        "residuals": vertical if data.sx is None else -problem.unit * found.point.residuals,
        "_nearest_x": x,
        "_rowwise": model.is_rowwise(x, beta, fitted, norm(vertical) / math.sqrt(len(x)) / 10),
    }


def _errors(problem: Vertical, found: Minimum, counts: bool) -> dict[str, Any]:
    """Return the sum of squares, and the covariance σ² (JᵀJ)⁻¹ = σ² R⁻¹ R⁻ᵀ."""
    data, point, inverse = problem.data, found.point, found.linear.inverse
    dof = len(data.y) - len(point.beta)
    scatter = point.sigma if dof else math.nan
    sigma = max(scatter, 1 / problem.unit) if counts else scatter
    spread = length(inverse, axis=1)
    stderr, directions = sigma * spread, inverse / spread[:, None]
    kind = "linearised, and scaled by the residuals"
    if counts:
        kind = "linearised, from Poisson's errors, and scaled up by any excess scatter"
    elif data.sy is not None:
        kind += " (stderr_known_sigma takes the error bars as exact)"
    elif data.sx is not None:
        kind += ", with sy taken as 1"
    return {
        "stderr": stderr,
        "stderr_known_sigma": spread / (math.nan if data.sy is None else problem.unit),
        "stderr_kind": kind,
        "covariance": stderr[:, None] * (directions @ directions.T) * stderr,
        "sum_squares": float((point.misfit * problem.unit) ** 2),
        "residual_std": float(scatter * problem.unit),
        "dof": dof,
        "_sigma": float(sigma * problem.unit),
        "_root": sigma * inverse,
        "_lengths": np.array([step.length for step in problem.differences.steps]),
    }
