"""The result of fitting a line, a plane or another flat to points in any dimension."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from lsq._arithmetic.blocked_qr import length
from lsq._arithmetic.decimals import rescale
from lsq._core.columns import Floats
from lsq._core.errors import FitError
from lsq._core.inputs import read_new_rows
from lsq._core.printing import number, share
from lsq._core.results import Result, Summary
from lsq._drawing.description import Drawing, Line
from lsq._drawing.drawable import Drawable
from lsq._flats.axes import Axes
from lsq._flats.candidates import Mask
from lsq._flats.showing import Sample, is_one, labelled_like


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class FlatFit(Result, Drawable):
    """A flat of dimension k through the centroid of n points with d coordinates.

    Every vector has length 1. A component is *large* if it is at least 0.41 of the largest. The
    first large component of a direction is positive, and so is the last large component of a
    normal: a floor's normal points up, and noise does not reverse a vector near an axis.
    Where a cloud spreads equally along several rows of ``basis``, or of ``normals``, those
    rows are one choice among many, though the flat itself is unique.

    Attributes
    ----------
    names : tuple of str
        The names of the coordinates, taken from the columns of a data frame.
    centroid : ndarray, shape (d,)
        The mean point, which lies on the flat.
    basis : ndarray, shape (k, d)
        Perpendicular directions within the flat, that of the widest spread first.
    normals : ndarray, shape (d − k, d)
        Perpendicular directions out of the flat, that of the least spread last.
    distances : ndarray, shape (n,)
        Each point's distance from the flat, whether or not it was fitted.
    sum_distances : float
        The sum of the inliers' distances, weighted if the fit is.
    sum_squares : float
        The sum of their squared distances, weighted likewise, which the fit makes least. Beyond
        the range of floats either sum is infinite or zero.
    rms : float
        The root of their mean squared distance, weighted likewise.
    singular_values : ndarray, shape (d,)
        Of the centred points times the roots of their weights, largest first. Their squares are
        the scatter matrix's eigenvalues.
    variance_shares : ndarray, shape (d,)
        The share of the total variance along each row of ``basis``, then of ``normals``.
    explained : float
        The share of the total variance that lies within the flat.
    inliers : ndarray of bool, shape (n,)
        True for the rows that were fitted. Outliers and rows of zero weight are false.
    tolerance : float
        The greatest distance that a robust fit allowed an inlier. Otherwise it is infinite.

    Examples
    --------
    >>> import lsq
    >>> lsq.fit_line([[1, 4], [3, 2], [4, 6], [5, 8], [7, 5]])
    Line in 2 dimensions
        centroid  direction
    x1         4   0.707107
    x2         5   0.707107
    n = 5, sum of squares = 11, share of variance = 0.725
    """

    names: tuple[str, ...]
    centroid: Floats
    basis: Floats
    normals: Floats
    distances: Floats
    sum_distances: float
    sum_squares: float
    rms: float
    singular_values: Floats
    variance_shares: Floats
    explained: float
    inliers: Mask
    tolerance: float
    _axes: Axes
    _sample: Sample

    @property
    def dim(self) -> int:
        """The flat's dimension k: 1 for a line, 2 for a plane in space."""
        return len(self.basis)

    @property
    def direction(self) -> Floats:
        """A line's direction. Other flats have a ``basis`` instead."""
        if self.dim != 1:
            raise AttributeError("Only a line has a single direction; use basis.")
        return self.basis.reshape(-1)

    @property
    def normal(self) -> Floats:
        """The normal of a flat of dimension d − 1. Other flats have ``normals`` instead."""
        if len(self.normals) != 1:
            raise AttributeError("This flat has more than one normal; use normals.")
        return self.normals.reshape(-1)

    def _components(self, points: ArrayLike, vectors: Floats) -> tuple[Floats, Floats]:
        """Return the points as rows of floats, and their components along some vectors."""
        columns = read_new_rows(points, "points", self.names)
        with np.errstate(over="ignore", invalid="ignore"):
            components = self._axes.offsets(columns) @ vectors.T
        if not np.isfinite(components).all():
            raise FitError("The points lie too far beyond the data; check them.", "out-of-range")
        return np.column_stack([column.floats() for column in columns]), components

    def project(self, points: ArrayLike) -> Any:
        """Return the foot of each point's perpendicular, in the shape of ``points``.

        A data frame gives a data frame, which has the flat's coordinates and no other column.

        Examples
        --------
        >>> import lsq
        >>> lsq.fit_line([[0, 0], [2, 2]]).project([[4, 0]]).round(6)
        array([[2., 2.]])
        """
        rows, out = self._components(points, self.normals)
        _, along = self._components(points, self.basis)
        # Reach the foot by the shorter way, from the point or from the centroid: it rounds less.
        near = (length(out, axis=1) <= length(along, axis=1))[:, None]
        feet = np.where(near, rows - out @ self.normals, self.centroid + along @ self.basis)
        return labelled_like(self.names, points, feet)

    def coordinates(self, points: ArrayLike) -> Floats:
        """Return each point's position within the flat, along ``basis`` from the centroid.

        Examples
        --------
        >>> import lsq
        >>> lsq.fit_line([[0, 0], [6, 8]]).coordinates([[0, 0], [9, 12]]).round(6)
        array([[-5.],
               [10.]])
        """
        along = self._components(points, self.basis)[1]
        return along.reshape(-1) if is_one(points) else along

    def distance(self, points: ArrayLike) -> Any:
        """Return the distance from the flat: a float for one point, an array for a table.

        Examples
        --------
        >>> import lsq
        >>> round(lsq.fit_line([[0, 0], [6, 8]]).distance([4, -3]), 6)
        5.0
        """
        distances = length(self._components(points, self.normals)[1], axis=1)
        return float(distances[0]) if is_one(points) else distances

    def signed_distance(self, points: ArrayLike) -> Any:
        """Return `distance`, negative on the side away from `normal`.

        Examples
        --------
        >>> import lsq
        >>> lsq.fit_plane([[0, 0, 1], [1, 0, 1], [0, 1, 1]]).signed_distance([5, 5, -2])
        -3.0
        """
        distances = self._components(points, self.normal[None])[1][:, 0]
        return float(distances[0]) if is_one(points) else distances

    def _summary(self) -> Summary:
        kind = {0: "Point", 1: "Line", 2: "Plane"}.get(self.dim, f"Flat of dimension {self.dim}")
        table: dict[str, Any] = {"centroid": map(number, self.centroid, self._scales())}
        if self.dim == 1:
            table["direction"] = self.direction
        elif len(self.normals) == 1:
            table["normal"] = self.normal
        else:
            table |= {f"axis {k}": axis for k, axis in enumerate(self.basis[:4], start=1)}
        figures: dict[str, float | str] = {
            "n": self._sample.count,
            **self._sample.misfit(self.sum_squares, self.rms),
            "share of variance": share(self.explained),
        }
        rows = zip(self.names, zip(*table.values(), strict=True), strict=True)
        title = f"{kind} in {len(self.names)} dimensions"
        return Summary(title, list(table), rows, figures, "\n".join(self._sample.words()))

    def _drawing(self) -> Drawing:
        sample, kind = self._sample, {0: "centroid", 1: "line", 2: "plane"}.get(self.dim, "flat")
        points, distances, _ = sample.near()
        if self.dim == 1 and len(self.names) == 2:
            line = Line(self.centroid, self.direction, "orthogonal", kind)
            return sample.drawing(self.names, points[:, 0], points[:, 1], line, "their line", "")
        if len(self.normals) == 1:
            heights, view = self.signed_distance(points), f"The {kind} is seen edge on."
        else:
            heights, view = distances, "Each distance is drawn upward, whatever its direction."
        widest = self._components(points, np.vstack([self.basis, self.normals])[:1])[1][:, 0]
        return sample.distances_drawing(
            "position along the widest axis", widest, heights, kind, view
        )

    def _scales(self) -> Floats:
        """Each coordinate's spread, or the points' distance from the flat if that is less."""
        shares = np.vstack([self.basis, self.normals]).T
        with np.errstate(over="ignore", invalid="ignore"):
            deviations = self._axes.singular_values / self._axes.total_weight**0.5
            spreads = rescale(length(shares * deviations, axis=1), self._axes.exponent)
        scattered = self.rms > 1e-13 * np.maximum(abs(self.centroid), spreads.max())
        scales: Floats = np.where(scattered, np.fmin(spreads, self.rms), spreads)
        return scales
