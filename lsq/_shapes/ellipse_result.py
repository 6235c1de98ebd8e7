"""The result of fitting an ellipse."""

import math
from dataclasses import dataclass

import numpy as np

from lsq._core.columns import Floats
from lsq._core.results import Summary
from lsq._drawing.description import Drawing
from lsq._inference.distributions import f_critical
from lsq._shapes import conics, ellipses
from lsq._shapes.shape import ShapeFit, arc_spanned, in_degrees


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class EllipseFit(ShapeFit):
    """An ellipse. Its angle is in degrees, as a line's is; ``angle_radians`` is the other.

    Its distances, sums and inliers mean what those of a `RoundFit` do.

    Attributes
    ----------
    coefficients : ndarray, shape (5,)
        The ``centre``, the ``semi_axes`` with the major first, and the ``angle`` in degrees.
    stderr : ndarray, shape (5,)
        Their standard errors, which are also ``centre_stderr``, ``semi_axes_stderr`` and
        ``angle_stderr``. On an arc the errors are far from symmetric, so use
        `coefficient_intervals`.
    covariance : ndarray, shape (5, 5)
        Their covariances.

    Examples
    --------
    >>> import lsq
    >>> oval = lsq.fit_ellipse([[2, 2], [-2, -2], [1, -1], [-1, 1], [2, 0.4], [-0.4, -2]])
    >>> oval.semi_axes.round(2), round(oval.angle, 1)
    (array([2.83, 1.41]), 45.0)
    """

    _doubt: float

    def _described(self) -> tuple[Floats, Floats]:
        values, jacobian = ellipses.describe(self._theta)
        if np.ptp(np.linalg.eigvalsh(conics.quadratic(self._theta))) <= 2 * self._doubt:
            values[4] = jacobian[4] = math.nan
        return values, jacobian

    def _in_units(self, scaled: Floats) -> Floats:
        """Put the five coefficients, along the last axis, in the caller's units."""
        parts = self._cloud.positions(scaled[..., :2]), self._cloud.lengths(scaled[..., 2:4])
        return np.concatenate([*parts, np.degrees(scaled[..., 4:])], axis=-1)

    @property
    def coefficients(self) -> Floats:
        """The centre, the major and minor semi-axes, and the angle in degrees."""
        return self._in_units(self._described()[0])

    @property
    def semi_axes(self) -> Floats:
        """Half the longest diameter, and half the shortest."""
        return self.coefficients[2:4]

    @property
    def semi_axes_stderr(self) -> Floats:
        """The standard errors of the semi-axes."""
        return self.stderr[2:4]

    @property
    def angle(self) -> float:
        """Degrees from the first coordinate's axis to the major axis, above −90 and up to 90.

        It is NaN for a circle.
        """
        return float(self.coefficients[4])

    @property
    def angle_radians(self) -> float:
        """The major axis's ``angle`` in radians."""
        return math.radians(self.angle)

    @property
    def angle_stderr(self) -> float:
        """The standard error of the angle, in degrees."""
        return float(self.stderr[4])

    @property
    def span(self) -> float:
        """The arc that holds the points in degrees, once the ellipse is squeezed to a circle."""
        x, y, a, b, angle = ellipses.describe(self._theta)[0]
        u, v = self._cloud.points
        turned = (u - x + 1j * (v - y)) * np.exp(-1j * angle)
        return arc_spanned(np.array([turned.real / a, turned.imag / b]))

    def _errors(self) -> Floats:
        errors = self._described()[1] @ self._spread
        return np.vstack([self._cloud.lengths(errors[:4]), np.degrees(errors[4])])

    def _nearest(self, points: Floats) -> tuple[Floats, Floats]:
        return conics.feet(self._theta, points)

    def _may_be_circle(self, level: float) -> bool:
        limit = 2 * f_critical(1 - level, 2, self.dof)
        return math.isnan(self.angle) or ellipses.may_be_circle(self._theta, self._spread, limit)

    def coefficient_intervals(self, level: float = 0.95) -> Floats:
        """Return intervals for the five coefficients, as rows of (low, high).

        If a parabola cannot be ruled out, the centre and the upper ends of the semi-axes are
        unbounded. If a circle cannot, the angle's interval is a whole half turn. It is centred on
        the estimate, and so may pass 90°.

        Examples
        --------
        >>> import lsq
        >>> hip = lsq.datasets.load("hip_prosthesis")
        >>> fit = lsq.fit_ellipse(np.column_stack([hip["v"], hip["h"]]))
        >>> fit.coefficient_intervals()[2:4].round(1)
        array([[3.5, 4.3],
               [3.1, 3.2]])
        """
        reach, (values, jacobian) = self._reach(level), self._described()
        if not self.dof:
            return np.full((5, 2), math.nan)
        ends = ellipses.length_intervals(self._theta, reach)
        turn = min(float(np.linalg.norm(jacobian[4] @ reach)), math.pi / 2)
        if self._may_be_circle(level):  # noise alone makes one axis the longer
            mean, margin = values[2:4].mean(), np.linalg.norm(jacobian[2:4].mean(axis=0) @ reach)
            ends[2, 0] = min(ends[2, 0], max(mean - margin, ends[3, 0]))
            ends[3, 1] = max(ends[3, 1], min(mean + margin, ends[2, 1]))
            turn = math.pi / 2
        return self._in_units(np.vstack([ends, values[4] + np.array([-turn, turn])]).T).T

    def _terms(self) -> list[str]:
        centre = (f"centre {name}" for name in self.names)
        return [*centre, "major semi-axis", "minor semi-axis", "angle (degrees)"]

    def _summary(self) -> Summary:
        words = [f"The points span {in_degrees(self.span)} of the ellipse."]
        if not self.dof:
            words += ["It passes through every point, so its errors are unknown."]
        elif ellipses.may_be_open(self._theta, self._reach(0.95)):
            words += ["They cannot be told from a parabola, so the standard errors are no guide."]
        elif self._may_be_circle(0.95):
            words += ["They cannot be told from a circle, which has no angle."]
        return self._printout("Ellipse, geometric fit", words)

    def _drawing(self) -> Drawing:
        major, minor = self.semi_axes
        return self._outline((major, minor), 0 if math.isnan(self.angle) else self.angle, "ellipse")
