"""Which exponential, power, saturation or logistic curve fits best?"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from lsq import curves
from lsq._analysis import residuals
from lsq._analysis.refusals import in_own_words
from lsq._analysis.report import INDEPENDENT, Report, estimates_of
from lsq._analysis.table import ErrorBars, Table, meaning
from lsq._analysis.wording import Estimate, named, rounded
from lsq._core.columns import Floats
from lsq._core.errors import Cause
from lsq._core.printing import listed, number
from lsq._curves.fits import fit_curve
from lsq._curves.result import CurveFit

_FAMILIES = {
    f.__name__: f for f in (curves.exponential, curves.power, curves.saturation, curves.logistic)
}
_SCALED = "The intervals are scaled by the scatter that is seen."
_WIDENED = "The intervals are widened if the counts scatter more than that, and never narrowed."
_LINEARISED = "They treat the curve as linear in its coefficients near the best fit."
_TRY = "Try another curve, or type all its starting values yourself."
_REFUSALS: Mapping[Cause | None, str] = {
    "no-convergence": "No best curve of this kind was found. That happens when the data lack its "
    f"shape, as when they never begin to level off. {_TRY}",
    "not-unique": "These data cannot tell the curve's coefficients apart: many different values "
    f"fit equally well. Data over a wider range of x would help. {_TRY}",
    "bad-model": "The curve cannot be computed for every row, from these starting values or on the "
    f"way to a fit. {_TRY}",
    "negative": "The curve falls to 0 or below, where it cannot describe a count. Add up the "
    "counts over longer periods, or untick “y is a count”.",
}


def _half_life(rate: Estimate) -> Estimate:
    """The interval's ends are those of the rate's, so it is not symmetric."""
    fast, slow = (-rate.low, -rate.high) if rate.value < 0 else (rate.high, rate.low)
    time, low, high = (
        math.log(2) / r if r > 0 else math.inf for r in (abs(rate.value), fast, slow)
    )
    name = "half-life" if rate.value < 0 else "doubling time"
    return Estimate(name, time, low, high, rate.stderr * time * time / math.log(2))


def _story(family: str, found: Sequence[Estimate], x: str, y: str) -> tuple[str, list[Estimate]]:
    """Return what the coefficients mean, and anything that is worked out from them."""
    first, second, last = found[0], found[1], found[-1]
    if family == "power":
        return f"{y} is in proportion to {x} raised to the power {second.words()}.", []
    if family != "exponential":
        middle = f"is half way there when {x} is {last.words()}"
        return f"{y} levels off at {first.words()}, and {middle}.", []
    time = _half_life(second)
    way = "decays" if first.value > 0 else "rises"
    trend = f"{way} towards" if second.value < 0 else "moves ever faster away from"
    return (
        f"The {time.name} is {time.words()}, in the unit of {x}. {y} {trend} a background of "
        f"{last.words()}.",
        [time],
    )


def _fit(
    family: str,
    anchor: Mapping[str, float],
    start: Mapping[str, float | None],
    **data: Any,
) -> CurveFit:
    """A starting value that is not given is the one that the curve finds for itself."""
    fit = partial(fit_curve, partial(_FAMILIES[family], **anchor), **data)
    given = {name: value for name, value in start.items() if value is not None}
    with in_own_words(_REFUSALS):
        if given and len(given) == len(start):
            return fit(start=given)
        own = fit()
        return fit(start=dict(zip(own.names, own.start, strict=True)) | given) if given else own


def _judge_scatter(report: Report, fit: CurveFit, has_error_bars: bool) -> None:
    if has_error_bars:
        excess = "The intervals allow for this, but the curve may have the wrong shape."
        return report.judge_error_bars(fit.chi2, fit.dof, excess)
    spread = fit.residual_std
    report.conclusion.append(f"The residuals have a standard deviation of {rounded(spread)}.")
    report.add_figure("residual standard deviation", spread)


def _warn(
    report: Report,
    fit: CurveFit,
    found: Sequence[Estimate],
    x: Floats,
    scaled: Floats,
    rows: Sequence[int],
) -> None:
    """`scaled` are the residuals, over their error bars if they have any."""
    if residuals.is_exact(fit.residuals, fit.fitted):
        return
    report.point_out("The curve", np.array(rows)[residuals.are_far(scaled)])
    warnings, sizes = (
        report.warnings,
        [e for e in found if e.name not in ("background", "midpoint")],
    )
    if loose := [e.name for e in sizes if e.stderr > abs(e.value) / 3]:
        warnings.append(
            f"The data fix the {listed(loose)} only loosely, so the intervals are rough. Rows over "
            "a wider range of x would help."
        )
    if residuals.come_in_runs(x, scaled):
        warnings.append(
            "Neighbouring residuals are alike. Either the curve has the wrong shape or the errors "
            "are not independent, and in both cases the intervals are too narrow."
        )
    if residuals.fans_out(fit.fitted, scaled):
        warnings.append(
            "The scatter changes along the curve, so the intervals may mislead. Give error bars "
            "that follow it, or tick “y is a count” if it is one."
        )


def _errors(table: Table, y: str, sy: ErrorBars | None, counts: bool) -> tuple[Floats | None, str]:
    """Return each y's error bar if it has one, and what was assumed of its scatter."""
    if sy:
        return table.deviations(sy, y), meaning(sy, named(y))
    if not counts:
        return None, "Every row has the same scatter, which is roughly normal."
    table.require(y, table[y] >= 0, "A count cannot be negative. Untick “y is a count”.")
    return None, "Each count's error is the square root of its fitted value."


def _add_starts(report: Report, fit: CurveFit, family: str) -> None:
    starts = dict(zip(fit.names, map(number, fit.start), strict=True))
    report.found = {f"start {family} {name}": value for name, value in starts.items()}
    each = listed(f"{name.replace('_', ' ')} = {value}" for name, value in starts.items())
    report.assumptions.append(f"The search started from {each}. Another start may end elsewhere.")


def curve(
    table: Table,
    x: str,
    y: str,
    family: str,
    start: Mapping[str, float | None],
    anchor: Mapping[str, float] | None = None,
    sy: ErrorBars | None = None,
    counts: bool = False,
) -> Report:
    """`anchor` says where x is measured from. With `counts`, y has Poisson's errors."""
    table.require_rows(len(start) + 1, "This curve, with its uncertainty,")
    table.require_varying(x, y)
    if family == "power":
        table.require(x, table[x] >= 0, "A power needs x to be 0 or more. Choose another curve.")
    (bars, scatter), counts = _errors(table, y, sy, counts), counts and not sy
    fit = _fit(family, anchor or {}, start, x=table[x], y=table[y], sy=bars, counts=counts)
    fit, sigma = replace(fit, response=y, _predictors=(x,)), fit._data.sy
    found = estimates_of(fit, [name.replace("_", " ") for name in fit.names])
    story, derived = _story(family, found, named(x), named(y))
    report = Report(f"{family.title()} curve of {y} against {x}", [story])
    intervals = f"{_WIDENED if counts else _SCALED} {_LINEARISED}"
    report.assumptions = [f"{named(x)} is known exactly.", scatter, intervals, INDEPENDENT]
    formula = f"y = {curves.formula(fit.model).replace('_', ' ')}"
    report.add_estimates(f"The coefficients of {formula}", [*found, *derived])
    _judge_scatter(report, fit, sigma is not None)
    _warn(report, fit, found, table[x], fit.residuals / (1 if sigma is None else sigma), table.rows)
    _add_starts(report, fit, family)
    report.add_picture(f"The points, and the curve {formula}.", fit._drawing())
    report.add_diagnostics(fit, table.rows)
    return report
