"""Points, a fitted line and its residuals."""

from typing import Literal, NamedTuple

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import to_rgba
from matplotlib.patches import Circle, Polygon
from matplotlib.transforms import ScaledTranslation
from numpy.typing import ArrayLike

from lsq._core.columns import Floats
from lsq._core.errors import FitError
from lsq._core.inputs import as_array
from lsq._core.labels import Label, as_frame, check_labels, locate, name_of
from lsq._drawing.style import TONES, stroke, style
from lsq._flats.result import FlatFit
from lsq._lines.result import LineFit
from lsq._regression.result import Regression

Measure = Literal["ols", "conjugate", "orthogonal"]
Fit = LineFit | Regression | FlatFit


def _axes(ax: Axes | None) -> Axes:
    return plt.subplots()[1] if ax is None else ax


class _Line(NamedTuple):
    names: tuple[str, ...]
    point: Floats
    direction: Floats  # of length 1, and not to the left


def _line(fit: Fit) -> _Line:
    """Return any fit of a straight line in the plane as a point and a direction."""
    if isinstance(fit, LineFit):
        return _Line(fit.names, fit.point, fit.direction)
    if isinstance(fit, FlatFit) and fit.basis.shape == (1, 2):
        return _Line(fit.names, fit.centroid, fit.direction * (-1 if fit.direction[0] < 0 else 1))
    if isinstance(fit, Regression):
        design = fit._units.design
        if len(design.frames) == len(fit.names) - design.intercept == 1:
            (x,), slope = design.frames, fit.coefficients[-1]
            point = np.append(x.origin, fit.predict([x.origin]))
            return _Line((x.name, fit.response), point, np.array([1, slope]) / np.hypot(1, slope))
    raise FitError(
        "fit must be a straight line in two variables; draw a curve with ax.plot(x, "
        "fit.predict(x)), and a line or a plane in space with plot_flat.",
        "bad-argument",
    )


def _read_points(x: ArrayLike, y: ArrayLike) -> tuple[list[Floats], list[str]]:
    """Return the coordinates and their names. Unlike a fit, a plot may have gaps."""
    given = {"x": x, "y": y}
    check_labels(given, "entries")
    frames = {key: as_frame(data, key) for key, data in given.items()}
    names = [key if frame is None else name_of(frame, key) for key, frame in frames.items()]
    return [as_array(data, key) for key, data in given.items()], names


def plot_points(x: ArrayLike, y: ArrayLike, *, ax: Axes | None = None) -> Axes:
    """Draw points, on new axes in the book's style unless `ax` is given.

    Named series give their names to axes that have none.
    """
    coordinates, names = _read_points(x, y)
    with style():
        ax = _axes(ax)
        ax.plot(*coordinates, "o", color=TONES["ink"].light, markeredgewidth=0, zorder=3)
        for axis, name in zip((ax.xaxis, ax.yaxis), names, strict=True):
            if isinstance(name, Label) and not axis.get_label_text():
                axis.set_label_text(name, parse_math=False)
    return ax


def plot_line(
    fit: Fit,
    tone: str,
    *,
    label: str | None = None,
    below: bool = False,
    ax: Axes | None = None,
) -> Axes:
    """Draw a fitted line across the axes, in its method's colour and dash, and name it.

    The fit may be a `LineFit`, a straight `Regression` on one variable, or `fit_line` in the plane.
    Draw the points and set the limits first: the name goes where the line leaves the view,
    above it unless `below` is true.

    Examples
    --------
    >>> import lsq
    >>> x, y = [1, 3, 4, 5, 7], [4, 2, 6, 8, 5]
    >>> ax = plot_line(lsq.fit_ols(x, y), "ols", ax=plot_points(x, y))
    >>> ax.texts[0].get_text()
    'y on x'
    """
    line = _line(fit)
    with style():
        ax = _axes(ax)
        limits = np.sort([ax.get_xlim(), ax.get_ylim()])
        moving = line.direction != 0
        reach = ((limits - line.point[:, None])[moving] / line.direction[moving, None]).max(1).min()
        onward = line.point + (reach or 1) * line.direction
        ax.axline(tuple(line.point), tuple(onward), **stroke(tone))
        ax.set(xlim=limits[0], ylim=limits[1])
        shift = ScaledTranslation(0, (-3 if below else 2) / 72, ax.figure.dpi_scale_trans)
        x, y = line.point + 0.93 * reach * line.direction
        ax.text(
            x,
            y,
            TONES[tone].label if label is None else label,
            transform=ax.transData + shift,
            color=TONES[tone].light,
            fontweight="bold",
            rotation=np.degrees(np.arctan2(*line.direction[::-1])),
            rotation_mode="anchor",
            transform_rotates_text=True,
            horizontalalignment="right",
            verticalalignment="top" if below else "bottom",
        )
    return ax


def plot_misses(
    x: ArrayLike,
    y: ArrayLike,
    fit: Fit,
    measure: Measure,
    *,
    shape: Literal["segments", "squares", "circles"] = "segments",
    ax: Axes | None = None,
) -> Axes:
    """Draw each point's residual from a line, measured as the method `measure` would.

    Squares, circles and right angles give the axes equal scales.
    """
    line, (coordinates, names) = _line(fit), _read_points(x, y)
    for key, wanted, found in zip("xy", line.names, names, strict=True):
        locate([wanted], [found], key, "name")
    dx, dy = line.direction
    normal = np.array([-dy, dx])
    way = {"ols": np.array([0, 1]), "conjugate": np.array([1, 0]), "orthogonal": normal}[measure]
    if way @ normal == 0:
        raise ValueError(f"The line runs in the direction that {measure!r} measures along.")
    points = np.column_stack(coordinates).astype(float)
    residuals = np.outer((points - line.point) @ normal / (way @ normal), way)
    colour = TONES[measure].light
    face, edge = to_rgba(colour, 0.14), to_rgba(colour, 0.55)
    with style():
        ax = _axes(ax)
        ends = np.stack([points, points - residuals], axis=1)
        ax.add_collection(LineCollection(list(ends), colors=colour, linewidths=1))
        for (point, foot), residual in zip(ends, residuals, strict=True):
            side = np.array([-residual[1], residual[0]])
            side *= -1 if (side @ normal) * (residual @ normal) < 0 else 1  # away from the line
            if shape == "squares":
                ax.add_patch(Polygon([foot, point, point + side, foot + side], fc=face, ec=edge))
            elif shape == "circles":
                ax.add_patch(Circle(tuple(point), float(np.hypot(*residual)), fc=face, ec=edge))
        if shape != "segments" or measure == "orthogonal":
            ax.set_aspect("equal")
        ax.autoscale_view()
    return ax
