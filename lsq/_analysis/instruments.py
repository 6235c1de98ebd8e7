"""Do two instruments agree?"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from lsq._analysis.bias import add_bias
from lsq._analysis.refusals import Refusal, reason
from lsq._analysis.report import Report, estimates_of
from lsq._analysis.table import Table
from lsq._analysis.wording import Estimate, chance, exactly, named
from lsq._core.errors import Cause, FitError
from lsq._core.printing import listed
from lsq._drawing.marks import diagonal
from lsq._lines.agreement import Agreement, bland_altman
from lsq._lines.classical import fit_deming
from lsq._lines.pairwise import fit_passing_bablok
from lsq._lines.pairwise_result import PairwiseFit
from lsq._lines.result import LineFit
from lsq._lines.weighted_deming import fit_weighted_deming

_TITLES = {
    "passing_bablok": "Passing-Bablok",
    "deming": "Deming",
    "weighted_deming": "weighted Deming",
}
_ASSUMED = {
    "passing_bablok": "Passing and Bablok's line resists outliers. Its intervals come from ranks.",
    "deming": "Deming's line assumes that each instrument is equally precise at every reading.",
    "weighted_deming": "The weighted Deming line assumes that errors are a fixed percentage.",
}


def _lines(
    table: Table, names: tuple[str, str], ratio: float
) -> tuple[dict[str, LineFit], dict[str, str]]:
    """Return the lines that exist, and why each of the others does not."""
    fitters: dict[str, tuple[Callable[..., LineFit], str]] = {
        "passing_bablok": (fit_passing_bablok, "It needs readings that rise together."),
        "deming": (partial(fit_deming, variance_ratio=ratio), ""),
        "weighted_deming": (
            partial(fit_weighted_deming, variance_ratio=ratio),
            "It needs every reading to be above 0.",
        ),
    }
    fits, faults = {}, {}
    for key, (fitter, negative) in fitters.items():
        special: Mapping[Cause | None, str] = {
            "negative": negative,
            "no-convergence": "The points lie too far from any line with errors of that kind.",
        }
        try:
            fits[key] = replace(fitter(table[names[0]], table[names[1]]), names=names)
            fits[key].predict(0)  # A vertical line is refused here.
        except FitError as error:
            fits.pop(key, None)
            faults[key] = f"There is no {_TITLES[key]} line. {reason(error, special)}"
    return fits, faults


def _verdict(lower: Estimate, upper: Estimate, allowed: float | None, unit: str) -> str:
    if allowed is None:
        return "The instruments agree only if differences that large would not matter to you."
    limit = f"the {exactly(allowed)}{unit} either way that you allow"
    if max(-lower.low, upper.high) <= allowed:
        return f"Even with their uncertainty those are within {limit}, so the instruments agree."
    if max(-lower.high, upper.low) > allowed:
        return f"That is clearly more than {limit}, so the instruments do not agree."
    return f"Those limits are uncertain enough that we cannot tell whether they are within {limit}."


def _differences(report: Report, found: Agreement, allowed: float | None) -> None:
    (x, y), unit = map(named, found.names), "%" * found.percent
    mean = Estimate("mean difference", found.mean_difference, *found.mean_interval)
    spread = Estimate("standard deviation", found.sd, *found.sd_interval)
    limits = zip(("lower", "upper"), found.limits, found.limit_intervals, strict=True)
    lower, upper = (Estimate(f"{k} limit of agreement", at, *ends) for k, at, ends in limits)
    bias = "so there is no clear bias on average" if mean.holds(0) else "so there is a bias"
    low, high = (limit.written()[0] + unit for limit in (lower, upper))
    report.conclusion += [
        f"On average {y} minus {x} is {mean.words(unit)}, {bias}.",
        f"For 95% of samples the difference should lie between {low} and {high}, the limits of "
        f"agreement. {_verdict(lower, upper, allowed, unit)}",
    ]
    caption = f"The differences{', in per cent' * found.percent}"
    report.add_estimates(caption, [mean, spread, lower, upper])


def _line(report: Report, fit: LineFit, title: str, level: float | None) -> None:
    intercept, slope = estimates_of(fit, ["intercept", "slope"])
    biases = ["a bias that changes with the reading"] * (not slope.holds(1))
    biases += ["a constant bias"] * (not intercept.holds(0))
    report.conclusion.append(
        f"The {title} line has a slope of {slope.words()} and an intercept of {intercept.words()}. "
        "With no bias they would be 1 and 0, "
        + (f"so there is {listed(biases)}." if biases else "and both intervals allow that.")
    )
    if isinstance(fit, PairwiseFit) and fit.linearity_p_value < 0.05:
        curved = f"({chance(fit.linearity_p_value)}), so no line describes it well"
        report.warnings.append(f"The relation between the readings is curved {curved}.")
    add_bias(report, fit, title, level)


def _cautions(found: Agreement) -> list[str]:
    cautions = []
    if found.trend_p_value < 0.05:
        cautions.append(
            f"The differences rise or fall with the reading ({chance(found.trend_p_value)}), "
            "so one mean difference does not describe the whole range. Use the line instead."
        )
    if found.spread_trend and found.spread_p_value < 0.05:
        grows = found.spread_trend.slope > 0
        cautions.append(
            f"The differences scatter {'more' if grows else 'less'} at higher readings "
            f"({chance(found.spread_p_value)}), so no one pair of limits suits the whole range."
            + " Try differences in per cent."
            * bool(grows and not found.percent)
        )
    return cautions


def _add_pictures(report: Report, found: Agreement, fit: LineFit, title: str) -> None:
    caption = "The Bland-Altman plot: each sample's difference against the mean of its readings."
    report.add_picture(caption, replace(found._drawing(), note=""))
    drawing = fit._drawing()
    caption = f"The {title} line, and the line on which the two readings would be equal."
    report.add_picture(caption, replace(drawing, marks=[*drawing.marks, diagonal("y = x")]))


def _assumptions(x: str, y: str, ratio: float, percent: bool) -> list[str]:
    variances = f"{exactly(ratio)} times" if ratio != 1 else "the same as"
    return [
        "Each row is a different sample, read once by each instrument in the same unit.",
        "The limits of agreement take the differences to be roughly normal."
        + " Each is a percentage of the mean of its two readings." * percent,
        f"For the Deming lines, the variance of the errors in {named(y)} is {variances} that in "
        f"{named(x)}. Their intervals come from the jackknife.",
    ]


def instruments(
    table: Table,
    x: str,
    y: str,
    line: str = "passing_bablok",
    ratio: float = 1,
    percent: bool = False,
    allowed: float | None = None,
    level: float | None = None,
) -> Report:
    """`allowed` is the largest difference that would not matter, and `level` a decision level."""
    table.require_rows(3, "A comparison of instruments")
    table.require_varying(x, y)
    if percent:
        why = "A difference in per cent needs the mean of the two readings to be above 0."
        table.require(x, table[x] + table[y] > 0, f"{why} Use the readings' own unit.")
    found = replace(bland_altman(table[x], table[y], percent=percent), names=(x, y))
    fits, faults = _lines(table, (x, y), ratio)
    if line in faults:
        raise Refusal(f"{faults[line]} Choose another line, or other columns.")
    report = Report(f"Agreement of {y} with {x}", warnings=_cautions(found), found={"ratio": "1"})
    _differences(report, found, allowed)
    _line(report, fits[line], _TITLES[line], level)
    terms = {key: [f"{_TITLES[key]} {term}" for term in ("intercept", "slope")] for key in fits}
    lines = [e for key, fit in fits.items() for e in estimates_of(fit, terms[key])[::-1]]
    report.add_estimates("The lines", lines)
    _add_pictures(report, found, fits[line], _TITLES[line])
    notes = [faults.get(key, words) for key, words in _ASSUMED.items()]
    report.assumptions = [*_assumptions(x, y, ratio, percent), *notes]
    return report
