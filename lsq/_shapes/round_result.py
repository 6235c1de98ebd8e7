"""The result of fitting a circle or a sphere."""

import math
from dataclasses import dataclass

import numpy as np

from lsq._core.columns import Floats
from lsq._core.printing import number
from lsq._core.results import Summary
from lsq._drawing.description import Drawing
from lsq._shapes import spheres
from lsq._shapes.shape import ShapeFit, arc_spanned, in_degrees

METHODS = {"geometric": "geometric", "kasa": "Kasa's", "pratt": "Pratt's", "taubin": "Taubin's"}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class RoundFit(ShapeFit):
    """A circle or a sphere. Whatever is undefined is NaN, as an algebraic fit's errors are.

    Attributes
    ----------
    method : str
        "geometric", "kasa", "pratt" or "taubin".
    coefficients : ndarray
        The coordinates of the ``centre``, and then the ``radius``.
    stderr : ndarray
        Their standard errors, which are also ``centre_stderr`` and ``radius_stderr``. On a short
        arc the errors are far from symmetric, so use `coefficient_intervals`.
    covariance : ndarray
        Their covariances.

    Examples
    --------
    >>> import lsq
    >>> circle = lsq.fit_circle([[5, 0], [4, 3.1], [3, 3.9], [0, 5], [-3, 4.1], [-4, 3]])
    >>> round(circle.radius, 2), round(circle.radius_stderr, 2), round(circle.span)
    (5.03, 0.08, 142)
    """

    method: str

    @property
    def _kind(self) -> str:
        return "circle" if len(self.names) == 2 else "sphere"

    def _ratios(self) -> Floats:
        """The scaled centre −b / κ and the radius 1 / κ."""
        ratios: Floats = np.append(-self._theta[1:-1], 1) / self._theta[-1]
        return ratios

    def _pulls(self, spread: Floats) -> Floats:
        """The spread of κ times each of the `_ratios`, less that of its numerator."""
        numerators = np.vstack([-spread[1:-1], np.zeros(spread.shape[1])])
        pulls: Floats = np.outer(self._ratios(), spread[-1]) - numerators
        return pulls

    def _in_units(self, scaled: Floats) -> Floats:
        """Put the centre and the radius, along the last axis, in the caller's units."""
        centre, radius = scaled[..., :-1], scaled[..., -1:]
        return np.concatenate([self._cloud.positions(centre), self._cloud.lengths(radius)], -1)

    @property
    def coefficients(self) -> Floats:
        """The coordinates of the centre, and then the radius."""
        return self._in_units(self._ratios())

    @property
    def radius(self) -> float:
        """The radius."""
        return float(self.coefficients[-1])

    @property
    def radius_stderr(self) -> float:
        """The standard error of the radius."""
        return float(self.stderr[-1])

    @property
    def curvature(self) -> float:
        """The reciprocal of the radius."""
        return 1 / self.radius

    @property
    def curvature_stderr(self) -> float:
        """The standard error of the curvature, whose error is symmetric even on a short arc."""
        return self.radius_stderr / self.radius / self.radius

    @property
    def span(self) -> float:
        """The arc that holds the inliers in degrees, or the width of a cap about their middle."""
        directions = spheres.normals(self._theta, self._cloud.points)
        if len(directions) == 2:
            return arc_spanned(directions)
        return 2 * float(self._from_middle(directions).max())

    def _from_middle(self, directions: Floats) -> Floats:
        """The angle in degrees from the inliers' mean direction to each of some directions."""
        mean = spheres.normals(self._theta, self._cloud.points).mean(axis=1)
        mean = mean if np.linalg.norm(mean) > 1e-9 else np.eye(3)[2]
        across = np.linalg.norm(np.cross(mean, directions.T), axis=1)
        angles: Floats = np.degrees(np.arctan2(across, mean @ directions))
        return angles

    def _errors(self) -> Floats:
        return self._cloud.lengths(self._pulls(self._spread) / self._theta[-1])

    def _nearest(self, points: Floats) -> tuple[Floats, Floats]:
        distances = spheres.distances(self._theta, points)
        return spheres.feet(self._theta, points, distances), distances

    def coefficient_intervals(self, level: float = 0.95) -> Floats:
        """Return intervals for the centre's coordinates and the radius, as rows of (low, high).

        Each is a ratio with the curvature below, and has Fieller's interval. If a curvature of zero
        cannot be ruled out, the radius has no upper bound, and the centre none on either side.

        Examples
        --------
        >>> import lsq
        >>> arc = [[-2, 0], [-1, 0.2], [0, 0.1], [1, 0.2], [2, 0]]
        >>> lsq.fit_circle(arc).coefficient_intervals()[-1].round(1)
        array([3.6, inf])
        """
        reach, kappa = self._reach(level), self._theta[-1]
        pulls, margin = self._pulls(reach), float(np.linalg.norm(reach[-1]))
        if margin >= kappa:
            ends = np.repeat([[-math.inf], [math.inf]], len(pulls), axis=1)
            ends[0, -1] = 1 / (kappa + margin)
            return self._in_units(ends).T
        # A change δ is allowed while |δκ| ≤ |pull + δ reach of κ|, which is a quadratic in δ.
        a, b = kappa**2 - margin**2, pulls @ reach[-1]
        root = np.sqrt(b * b + a * np.vecdot(pulls, pulls))
        return self._in_units(self._ratios() + np.array([b - root, b + root]) / a).T

    def radius_interval(self, level: float = 0.95) -> tuple[float, float]:
        """Return the interval for the radius: the reciprocals of the ends of the curvature's.

        Examples
        --------
        >>> import lsq
        >>> arc = [[-2, 0], [-1, 0.29], [0, 0.42], [1, 0.3], [2, 0]]
        >>> [round(end, 1) for end in lsq.fit_circle(arc).radius_interval()]
        [4.4, 6.2]
        """
        low, high = self.coefficient_intervals(level)[-1]
        return float(low), float(high)

    def _terms(self) -> list[str]:
        return [*(f"centre {name}" for name in self.names), "radius"]

    def _about_errors(self) -> list[str]:
        if self.method != "geometric":
            return ["An algebraic fit is biased, so it has no standard errors; the geometric has."]
        if not self.dof:
            return [f"The {self._kind} passes through every point, so its errors are unknown."]
        low, high = (number(end, self.radius_stderr) for end in self.radius_interval())
        flat = "line" if len(self.names) == 2 else "plane"
        if high == "inf":
            return [
                f"With 95% confidence the radius is at least {low}. The points cannot be told "
                f"from a {flat}, so the standard errors are no guide."
            ]
        bias = (len(self.names) - 1) / 2 * self.rms * (self.rms / self.radius)
        biased = f"Noise in all directions would make the radius too large by about {bias:.2g}."
        interval = f"The 95% interval for the radius is {low} to {high}."
        return [interval] + [biased] * (bias > self.radius_stderr / 2)

    def _summary(self) -> Summary:
        how = METHODS[self.method] + " algebraic" * (self.method != "geometric")
        span = f"The points span {in_degrees(self.span)} of the {self._kind}."
        return self._printout(f"{self._kind.title()}, {how} fit", [span, *self._about_errors()])

    def _drawing(self) -> Drawing:
        if len(self.names) == 2:
            return self._outline((self.radius, self.radius), 0, "circle")
        points, distances, _ = self._sample.near()
        angles = self._from_middle(spheres.normals(self._theta, self._placed(points)))
        label, view = "degrees from the middle of the points", "Points above the line lie outside."
        return self._sample.distances_drawing(label, angles, distances, "sphere", view)
