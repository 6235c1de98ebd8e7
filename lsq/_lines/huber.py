"""Huber's line: squares for the small residuals and absolute values for the large ones."""

import math
from dataclasses import dataclass
from decimal import Decimal

import numpy as np
from numpy.typing import ArrayLike

from lsq._arithmetic.bisection import crossing
from lsq._arithmetic.blocked_qr import length
from lsq._arithmetic.decimals import two_to, wide_arithmetic
from lsq._core.columns import EPS, Floats
from lsq._core.errors import FitError
from lsq._core.inputs import read_number
from lsq._lines.result import LineFit
from lsq._lines.robust_errors import NORMAL_MEDIAN, huber_errors
from lsq._lines.robust_points import Line, Points

# Huber's scale, as a multiple of the scatter of the points that agree best:
_SUSPECT = 3  # above this, a smaller scale is looked for
_CAPTURED = 10  # above this, the line is refused
_LENIENT = 3  # a larger tuning asks for something close to least squares, which is not checked


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class HuberFit(LineFit):
    """A `LineFit` with the scale that separates small residuals from large ones.

    Attributes
    ----------
    scale : float
        The median absolute residual over 0.6745, which estimates a normal error's standard
        deviation. It is zero if more than half the points lie on the line.
    weights : ndarray, shape (n,)
        How much each point counts: 1 for a small residual, less for a large one.

    Examples
    --------
    >>> fit_huber([0, 1, 2, 3, 4], [1, 3, 50, 7, 9]).weights
    array([1., 1., 0., 1., 1.])
    """

    scale: float
    weights: Floats

    def _figures(self) -> dict[str, float]:
        return {"scale": self.scale}


@wide_arithmetic
def fit_huber(x: ArrayLike, y: ArrayLike, tuning: float = 1.345) -> HuberFit:
    """Fit a line that treats residuals beyond ``tuning`` times the scale as outliers.

    With c that threshold, a residual r costs r²/2 up to c, and c abs(r) − c²/2 beyond it.
    The scale is the median absolute residual of the final line, over 0.6745.

    Among very few points, or at a far x, a wild y can drag this line and its scale along with it.
    So the scale is compared with the scatter of the three quarters of the points that agree best.
    If it is over three times as large, a smaller scale that also meets the definition is looked
    for. If it is still over ten times as large, the line is refused. Three points or fewer cannot
    show which of them is wild, and are not checked; nor is a ``tuning`` above 3.

    Parameters
    ----------
    x, y : array_like, shape (n,)
        The points.
    tuning : float, default 1.345
        Above 0.6745, so that at least half the residuals count as small.

    Returns
    -------
    HuberFit
        With vertical residuals and sandwich standard errors, so the scatter may vary with x. They
        are NaN if most of the points, but not all, lie exactly on the line, or if one point alone
        fixes the slope.

    Raises
    ------
    FitError
        As `fit_ols` does; if wild points have captured the line (``"breakdown"``); or if the
        points with small residuals all share one x and the others leave the slope free
        (``"not-unique"``).

    Examples
    --------
    >>> fit = fit_huber([0, 1, 2, 3, 4, 5], [1.1, 2.9, 5.2, 30, 8.8, 11.1])
    >>> round(fit.slope, 2), round(fit.intercept, 2)
    (2.0, 1.09)
    """
    tuning = read_number(tuning, "tuning", 0.6745, 1e100)
    points = Points(x, y)
    search, scale = _resisting(points, tuning)
    line = search.final_line(scale)
    residuals = points.residuals(line)
    size = abs(residuals)
    threshold = tuning * scale
    small = size <= (threshold or search.rounding())
    return HuberFit(
        method="Huber line",
        scale=float(Decimal(scale) * two_to(points.y.exponent)),
        weights=np.where(small, 1, threshold / np.where(small, 1, size)),
        **points.fields(line, huber_errors(points, residuals, threshold, small)),
        stderr_kind="sandwich, so the scatter may vary with x",
        _tone="huber",
    )


def _resisting(points: Points, tuning: float) -> tuple["_Search", float]:
    """Search from the least squares line, and again from the majority's if that looks captured."""
    search = _Search(points, tuning, np.ones(points.n))
    scale = search.consistent_scale(search.own_scale())
    agree = _majority(points) if tuning <= _LENIENT else None
    if agree is None:
        return search, scale
    second = _Search(points, tuning, agree)
    scatter, wildest = second.scatter(agree), abs(second.r).argmax()
    if scale > _SUSPECT * scatter:
        smaller = second.consistent_scale(scatter, ceiling=min(scale, _CAPTURED * scatter))
        search, scale = (second, smaller) if smaller < scale else (search, scale)
    if scale > _CAPTURED * scatter:
        raise FitError(
            f"Huber's line cannot resist the value of {points.y.name} at position "
            f"{wildest}, which lies far off the line of the others: there are too "
            "few points near it. Check that value, or use fit_theil_sen.",
            "breakdown",
        )
    return search, scale


def _majority_size(n: int) -> int:
    return n - max(1, n // 4)


def _majority(points: Points) -> Floats | None:
    """Mark with 1 the three quarters of the points that lie nearest to some line through two."""
    rows = np.arange(0, points.n, math.ceil(points.n / 30))  # a sample is enough to find the line
    u, v = points.u[rows], points.v[rows]
    i, j = np.nonzero(u[:, None] < u)
    if points.n < 4 or not i.size:
        return None
    with np.errstate(over="ignore", invalid="ignore"):
        slopes = (v[j] - v[i]) / (u[j] - u[i])
        distances = np.sort(abs(v - v[i, None] - slopes[:, None] * (u - u[i, None])))
        k = np.argsort(distances[:, _majority_size(len(rows)) - 1], kind="stable")[0]
        order = np.argsort(
            abs(points.v - v[i[k]] - slopes[k] * (points.u - u[i[k]])), kind="stable"
        )
    agree = np.zeros(points.n)
    agree[order[: _majority_size(points.n)]] = 1
    return agree if np.ptp(points.u[agree > 0]) else None


class _Search:
    """The current line and its residuals, starting from the least squares line of some points."""

    def __init__(self, points: Points, tuning: float, counted: Floats) -> None:
        self.points, self.tuning = points, tuning
        self.line, self.r = Line(Decimal(0), Decimal(0)), points.v
        self.least = abs(points.v[points.v != 0]).min(initial=1)
        self.threshold = math.inf
        self._move(*self._newton(counted, counted * self.r))

    def _move(self, da: float, db: float) -> None:
        self.line = Line(self.line.a + Decimal(da), self.line.b + Decimal(db))
        self.r = self.points.residuals(self.line)

    def _newton(self, w: Floats, pull: Floats) -> tuple[float, float]:
        """Return the change in (a, b) that balances the pulls, if each eases at the rate w."""
        u = self.points.u - self.points.u[w.argmax()]
        centre = w @ u / w.sum()
        size = abs((u - centre) * np.sqrt(w)).max()
        t = (u - centre) / size
        da = float(t @ pull / ((w * t) @ t) / size)
        return da, float(pull.sum() / w.sum() - da * (centre + self.points.u[w.argmax()]))

    def rounding(self) -> float:
        """The size below which a typical residual is lost in the rounding of the data."""
        sizes = abs(self.points.v) + abs(float(self.line.a) * self.points.u)
        return 4 * EPS * max(float(np.median(sizes)), self.least)

    def own_scale(self) -> float:
        return float(np.median(abs(self.r))) / NORMAL_MEDIAN

    def scatter(self, counted: Floats) -> float:
        """The residual standard deviation of some points, or their rounding if that is larger."""
        points = self.points
        rounding = points.v_rounding + abs(float(self.line.a)) * points.u_rounding
        # Whole numbers are taken as rounded, so that a few falling exactly in line prove nothing.
        whole = 0 if (points.y.values % 1).any() else 2.0**-points.y.exponent / math.sqrt(12)
        deviation = float(length(counted * self.r)) / math.sqrt(counted.sum() - 2)
        return float(max(deviation, whole, (counted * rounding).max(), 2 * self.rounding()))

    def _pinned(self) -> bool:
        """Whether the points with small residuals have two different x, and so fix a line."""
        u = self.points.u[abs(self.r) < self.threshold * (1 - 1e-9)]
        return bool(u.size and np.ptp(u))

    def _stride(self, change: Floats) -> float:
        """Return the multiple of a step that lowers the cost most."""

        def rising(t: float) -> bool:
            pull = (self.r - t * change).clip(-self.threshold, self.threshold)
            return bool(pull / self.threshold @ change <= 0)

        with np.errstate(over="ignore"):
            return crossing(rising, 1e-30, 1e300, precision=44)[1]

    def scale_at(self, scale: float) -> float:
        """Minimise the cost for this scale by Newton's method; return the residuals' own scale."""
        c = self.threshold = self.tuning * scale
        for _ in range(200):
            pinned, pull = self._pinned(), np.clip(self.r, -c, c)
            sides = np.sign(self.r - pull)
            w = 1 - abs(sides) if pinned else (c / np.maximum(abs(self.r), c)) ** 2 + 1e-200
            da, db = self._newton(w, pull)
            change = da * self.points.u + db
            after = self.r - change
            exact = pinned and (np.sign(after - np.clip(after, -c, c)) == sides).all()
            t = 1.0 if exact else self._stride(change)
            self._move(t * da, t * db)
            if exact or t * abs(change).max() <= 1e-14 * c:
                break
        return self.own_scale()

    def consistent_scale(self, scale: float, ceiling: float = math.inf) -> float:
        """From a first guess, find a scale that equals the scale of its own line's residuals.

        The answer is infinite if the search passes the ceiling.
        """
        below = above = None  # (scale, excess) on either side of the answer
        earlier = math.nan
        for turn in range(2500):
            if below is None and scale <= self.rounding():
                self.scale_at(self.rounding())
                return 0.0
            excess = self.scale_at(scale) - scale
            below, above = ((scale, excess), above) if excess > 0 else (below, (scale, excess))
            if abs(excess) <= 1e-14 * scale:
                return scale
            if excess > 0 and scale > ceiling:
                return math.inf
            if below is None or above is None:
                # While a wild value dwarfs all the rest, every scale gives the same ratio.
                ratio = 1 + excess / scale
                shrink = 1e-3 if abs(ratio - earlier) <= 1e-12 else max(min(0.8, ratio), 1e-3)
                scale, earlier = scale * (1.25 if excess > 0 else shrink), ratio
            elif abs(above[0] - below[0]) <= 1e-14 * scale:
                return scale
            else:  # the excess is piecewise linear, so interpolation soon lands on its root
                share = below[1] / (below[1] - above[1]) if turn % 2 else 0.5
                scale = below[0] + share * (above[0] - below[0])
        raise FitError("Huber's scale did not settle; use fit_theil_sen.", "no-convergence")

    def final_line(self, scale: float) -> Line:
        if not self._pinned():
            raise FitError(
                "Huber's line is not unique: the points with small residuals share one x, and "
                "the others pull equally both ways. Add points, or use fit_theil_sen.",
                "not-unique",
            )
        if scale:
            return self.line
        return self.points.line_through(np.flatnonzero(abs(self.r) < self.threshold))
