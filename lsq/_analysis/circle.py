"""Where is the centre of a circle, an ellipse or a sphere, and how large is it?"""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lsq._analysis import residuals
from lsq._analysis.refusals import in_own_words
from lsq._analysis.report import Report, estimates_of
from lsq._analysis.table import ErrorBars, Table, weighting
from lsq._analysis.wording import Estimate, named, rounded, rows_named
from lsq._core.columns import Floats
from lsq._core.printing import listed
from lsq._drawing.description import Drawing, Points
from lsq._drawing.marks import level
from lsq._shapes.fits import fit_circle, fit_ellipse, fit_sphere
from lsq._shapes.result import EllipseFit, RoundFit

Fit = RoundFit | EllipseFit
_LEAST = {"circle": 3, "sphere": 4, "ellipse": 5}


def _fit(
    shape: str, points: Floats, weights: Floats | None, robust: bool, tolerance: float | None
) -> Fit:
    flat = "in one plane" if shape == "sphere" else "on a straight line"
    few = f"Too few different points lie near any one {shape}."
    with in_own_words(
        {
            "collinear": f"The points lie {flat}, or so nearly that no {shape} fits them better.",
            "bad-model": "An open curve fits these points better than any ellipse. Try a circle, "
            "or measure more of the way round.",
            "too-few": few + " Allow a greater distance." * (tolerance is not None),
            "no-convergence": f"No best {shape} was found. Check the columns for outliers.",
        }
    ):
        if shape == "ellipse":
            return fit_ellipse(points, weights=weights)
        fit = fit_sphere if shape == "sphere" else fit_circle
        return fit(points, weights=weights, robust=robust, tolerance=tolerance)


def _conclusion(fit: Fit, found: Sequence[Estimate], shape: str) -> list[str]:
    k = len(fit.names)
    centre = listed(
        f"{named(name)} = {e.words()}" for name, e in zip(fit.names, found[:k], strict=True)
    )
    size = f"The radius is {found[k].words()}."
    if shape == "ellipse":
        size = f"The semi-axes are {found[k].words()} and {found[k + 1].words()}."
        if found[-1].high - found[-1].low < 179:
            size += (
                f" The longer is at {found[-1].words('°')} to the axis of {named(fit.names[0])}."
            )
        else:
            size += " The points cannot be told from a circle, so the angle is unknown."
    span = rounded(fit.span, min(fit.span, 10))
    return [
        size,
        f"The centre is at {centre}.",
        f"The points cover {span}° of the {shape}. Their root mean square distance from it is "
        f"{rounded(fit.rms)}.",
    ]


def _warnings(fit: Fit, size: Estimate, shape: str) -> list[str]:
    if not fit.dof:
        return [f"The {shape} passes through all of so few points, so its errors are unknown."]
    if math.isinf(size.high):
        return [
            f"The points curve too little to set an upper limit on the {shape}'s size, so the "
            "standard errors are no guide. Measure more of the way round."
        ]
    return [
        "On so short an arc the errors in the centre and the size are magnified, and move "
        f"together. Points further round the {shape} would help more than extra points here."
    ] * (fit.span < 90)


def _round_the_rim(report: Report, fit: Fit, points: Floats, shape: str) -> None:
    """Distances too small to see beside the whole shape show when they are drawn by themselves."""
    turns = ((points - fit.centre) @ [1, 1j])[fit.inliers]
    middle = np.angle(turns.mean()) if fit.span < 270 else 0
    angles = np.degrees(middle + np.angle(turns * np.exp(-1j * middle)))
    distances = fit.distances[fit.inliers]
    if not residuals.is_exact(distances, points) and residuals.come_in_runs(angles, distances):
        report.warnings.append(
            f"Neighbouring points lie on the same side. Either this is not quite a true {shape} "
            "or the errors are not independent, and in both cases the intervals are too narrow."
        )
    words = f"Each fitted point's distance from the {shape}, against its direction from the centre."
    labels = f"degrees from the axis of {fit.names[0]}", f"distance outside the {shape}"
    drawing = Drawing(*labels, [Points(angles, distances), level(0)], alt=words)
    report.add_picture(f"{words} A wave means that this is not a true {shape}.", drawing)


def _tell_inliers(report: Report, fit: Fit, rows: Sequence[int], is_weighted: bool) -> None:
    outliers, limit = np.array(rows)[~fit.inliers], rounded(fit.tolerance)
    within = f"within {limit} of it{', allowing for their weights' * is_weighted}"
    report.found["tolerance"] = limit
    report.conclusion.append(
        f"Only the {fit.inliers.sum()} points that lie {within} were fitted. Set aside as "
        f"outliers: {rows_named(outliers)}."
        if len(outliers)
        else f"All the points lie {within}, so none was set aside as an outlier."
    )


def circle(
    table: Table,
    shape: str,
    columns: Sequence[str],
    bars: ErrorBars | None = None,
    weights: str | None = None,
    robust: bool = False,
    tolerance: float | None = None,
) -> Report:
    """`bars` is the error of each position, and `tolerance` an inlier's greatest distance."""
    table.require_rows(_LEAST[shape], f"The {shape}")
    points, w = (
        np.column_stack([table[name] for name in columns]),
        table.weights(weights, bars, None),
    )
    fit = replace(_fit(shape, points, w, robust, tolerance), names=tuple(columns))
    found = estimates_of(fit, fit._terms())
    report = Report(f"The best {shape}", _conclusion(fit, found, shape))
    report.warnings = _warnings(fit, found[len(columns)], shape)
    report.add_estimates("The estimates", found)
    report.add_figure("root mean square distance", fit.rms)
    report.assumptions = [
        f"{listed(map(named, columns))} are in the same unit.",
        f"The best {shape} is the one with the least sum of squared distances to the points.",
        *(weighting(weights, bars, "each point's position") or ["All points are equally precise."]),
        "The points' errors are independent. The intervals come from the scatter that is seen.",
    ]
    if robust and fit.dof:
        _tell_inliers(report, fit, table.rows, w is not None)
    elif not residuals.is_exact(fit.distances, points):
        far = residuals.are_far(fit.distances * (1 if w is None else np.sqrt(w)))
        report.point_out(f"The {shape}", np.array(table.rows)[far])
    if bars:
        excess = f"The intervals allow for this, but this may not be a true {shape}."
        report.judge_error_bars(fit.sum_squares, fit.dof, excess)
    report.add_picture(f"The points and their {shape}.", fit._drawing())
    if shape != "sphere":
        _round_the_rim(report, fit, points, shape)
    return report
