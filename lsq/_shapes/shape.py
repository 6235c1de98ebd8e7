"""What the results for circles, spheres and ellipses share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from lsq._arithmetic.blocked_qr import length
from lsq._core.columns import Floats
from lsq._core.errors import FitError
from lsq._core.inputs import read_new_rows
from lsq._core.printing import number
from lsq._core.results import Summary
from lsq._drawing.description import Curve, Drawing
from lsq._drawing.drawable import Drawable
from lsq._drawing.marks import ellipse
from lsq._flats.candidates import Mask
from lsq._flats.showing import Sample, is_one, labelled_like
from lsq._inference.estimates import Estimates
from lsq._inference.settings import read_critical
from lsq._shapes.cloud import Cloud

FURTHEST = 1e50  # in the cloud's unit; beyond it a point's distance is that from the origin


def arc_spanned(directions: Floats) -> float:
    """Return in degrees the shortest arc that holds some directions in the plane."""
    angles = np.sort(np.arctan2(directions[1], directions[0]))
    return math.degrees(min(angles[-1] - angles[0], 2 * math.pi - np.diff(angles).max()))


def in_degrees(span: float) -> str:
    """Write an arc's span."""
    return f"{span:.0f} degrees" if span >= 10 else f"{span:.2g} degrees"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ShapeFit(Estimates, Drawable):
    """A shape with the equation ``_theta`` in the coordinates of ``_cloud``.

    Attributes
    ----------
    names : tuple of str
        The names of the coordinates, taken from the columns of a data frame.
    stderr_kind : str
        How the standard errors were found.
    distances : ndarray, shape (n,)
        Each point's distance, negative inside, whether or not it was fitted.
    residuals : ndarray, shape (n,)
        The same as ``distances``.
    sum_squares : float
        The sum of the inliers' squared distances, each times its weight.
    rms : float
        The root of their weighted mean square.
    dof : int
        The number of inliers less the number of coefficients.
    residual_std : float
        The root of ``sum_squares / dof``.
    inliers : ndarray of bool, shape (n,)
        True for the rows that were fitted. Outliers and rows of zero weight are false.
    tolerance : float
        The greatest distance that a robust fit allowed an inlier. Otherwise it is infinite.
    """

    names: tuple[str, ...]
    distances: Floats
    residuals: Floats
    sum_squares: float
    rms: float
    residual_std: float
    dof: int
    inliers: Mask
    tolerance: float
    stderr_kind: str
    _cloud: Cloud
    _sample: Sample
    _theta: Floats
    _spread: Floats

    def _nearest(self, points: Floats) -> tuple[Floats, Floats]:
        """The feet and the signed distances of scaled points."""
        raise NotImplementedError

    def _errors(self) -> Floats:
        """The matrix whose product with its own transpose is the covariance."""
        raise NotImplementedError

    @property
    def stderr(self) -> Floats:
        """The standard error of each coefficient."""
        return length(self._errors(), axis=1)

    @property
    def covariance(self) -> Floats:
        """The covariances of the coefficients."""
        errors = self._errors()
        with np.errstate(all="ignore"):
            return errors @ errors.T

    @property
    def centre(self) -> Floats:
        """The centre's coordinates."""
        return self.coefficients[: len(self.names)]

    @property
    def centre_stderr(self) -> Floats:
        """The standard errors of the centre's coordinates."""
        return self.stderr[: len(self.names)]

    def _reach(self, level: float) -> Floats:
        """The spread of θ, times Student's t."""
        return self._spread * read_critical(level, self.dof)

    def _placed(self, points: ArrayLike) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            placed = self._cloud.place(read_new_rows(points, "points", self.names))
        if not abs(placed).max() < FURTHEST:
            raise FitError("The points lie too far beyond the data; check them.", "out-of-range")
        return placed

    def project(self, points: ArrayLike) -> Any:
        """Return the nearest point of the shape to each point, in the form of ``points``.

        A point that has several, as the centre does, is given one of them.

        Examples
        --------
        >>> import lsq
        >>> lsq.fit_circle([[5, 0], [0, 5], [-5, 0]]).project([6, 8]).round(6)
        array([3., 4.])
        """
        feet = self._nearest(self._placed(points))[0]
        return labelled_like(self.names, points, self._cloud.positions(feet.T))

    def signed_distance(self, points: ArrayLike) -> Any:
        """Return `distance`, negative inside the shape.

        Examples
        --------
        >>> import lsq
        >>> round(lsq.fit_circle([[5, 0], [0, 5], [-5, 0]]).signed_distance([0, 1]), 6)
        -4.0
        """
        distances = self._cloud.lengths(self._nearest(self._placed(points))[1])
        return float(distances[0]) if is_one(points) else distances

    def distance(self, points: ArrayLike) -> Any:
        """Return the distance from the shape: a float for one point, an array for a table.

        Examples
        --------
        >>> import lsq
        >>> lsq.fit_circle([[5, 0], [0, 5], [-5, 0]]).distance([[0, 1], [6, 8]]).round(6)
        array([4., 5.])
        """
        return abs(self.signed_distance(points))

    def _headings(self) -> dict[str, str]:
        """A test of whether a radius or a centre is zero would answer no one's question."""
        return {key: text for key, text in super()._headings().items() if key not in ("t", "p")}

    def _printout(self, title: str, sentences: Sequence[str]) -> Summary:
        scales = np.fmin(self.stderr, self._cloud.lengths(np.ones(1)))
        estimates = map(number, self.coefficients, scales)
        figures = {"n": self._sample.count, **self._sample.misfit(self.sum_squares, self.rms)}
        terms = zip(self._terms(), estimates, self.stderr, strict=True)
        table = self._table(title, terms, figures)
        note = "\n".join([*self._sample.words(), *sentences, table.note]).strip()
        return Summary(title, table.header, table.rows, figures, note)

    def _outline(self, radii: tuple[float, float], angle: float, kind: str) -> Drawing:
        """Draw the points and the whole shape, or only its near part if it would dwarf them."""
        curve, fitted = ellipse(self.centre, radii, angle, "orthogonal", kind), self._cloud.points
        if radii[0] > 8 * self._cloud.lengths(np.ptp(fitted, axis=1)).max():
            middle = fitted.mean(axis=1, keepdims=True)
            along = np.linalg.eigh(np.cov(fitted))[1][:, -1]
            places = along @ (fitted - middle)
            chord = middle + np.outer(along, np.linspace(places.min(), places.max(), 101) * 1.1)
            x, y = self._cloud.positions(self._nearest(chord)[0].T).T
            curve = Curve(x, y, "orthogonal", f"part of the {kind}")
        x, y = self._sample.near()[0].T
        return self._sample.drawing(self.names, x, y, curve, f"their {kind}", "")
