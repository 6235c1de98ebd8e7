"""A picture drawn in the data's own coordinates and in the book's colours."""

import json
import math
import re
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from lsq._sketch.picture import Picture

Place = Sequence[float]
Side = Literal["above", "below", "left", "right", "on"]

PALETTE = json.loads((files("lsq") / "plots/palette.json").read_text(encoding="utf-8"))
WIDTH = 320
"""In pixels. At this width the type can be read on a phone without scaling."""

_SIDES = {
    "above": (0, -9, "middle"),
    "below": (0, 20, "middle"),
    "left": (-8, 5, "end"),
    "right": (8, 5, "start"),
    "on": (0, 5, "middle"),
}


def colour(tone: str) -> str:
    """Return a CSS colour that follows the book's theme, and is the light one anywhere else."""
    return f"var(--lsq-{tone},{PALETTE[tone]['light']})"


class Sketch:
    """A picture of the rectangle `x` by `y`, which `alt` describes for a screen reader.

    The axes have equal scales unless a `height` in pixels is given. `margins` are left, top, right
    and bottom, in pixels. Every `tone` is a name in plots/palette.json. Later marks lie on top.
    """

    def __init__(
        self,
        x: Place,
        y: Place,
        alt: str,
        *,
        height: float | None = None,
        margins: Sequence[float] = (8, 8, 8, 8),
    ) -> None:
        left, top, right, bottom = margins
        across = WIDTH - left - right
        up = height - top - bottom if height else across * (y[1] - y[0]) / (x[1] - x[0])
        self.x, self.y, self.alt, self.height = x, y, alt, round(up + top + bottom)
        self._scale = np.array([across / (x[1] - x[0]), -up / (y[1] - y[0])])
        self._shift = np.array([left, top]) - self._scale * [x[0], y[1]]
        self._marks: list[str] = []

    def path(self, *places: Place, tone: str = "ink", width: float = 2, dash: bool = False) -> None:
        """Join some places with straight strokes. Many close ones make a curve."""
        self._stroke(self._through(places), tone, width, "5 5" if dash else "")

    def line(self, point: Place, direction: Place, tone: str = "ols") -> None:
        """Draw a whole line, to the picture's edges, with its tone's own dashes."""
        start, end = -math.inf, math.inf
        for at, step, limits in zip(point, direction, (self.x, self.y), strict=True):
            if step:
                near, far = sorted((limit - at) / step for limit in limits)
                start, end = max(start, near), min(end, far)
        if start < end:
            ends = [np.add(point, np.multiply(t, direction)) for t in (start, end)]
            self._stroke(self._through(ends), tone, 2.2, " ".join(map(str, PALETTE[tone]["dash"])))

    def arrow(self, start: Place, end: Place, tone: str = "ink") -> None:
        tail, tip = self._pixels([start, end])
        u, v = 9 * (tail - tip) / np.hypot(*(tail - tip))
        barbs = [tip + np.array([u - side * v, v + side * u]) for side in (0.45, -0.45)]
        self._stroke(_path([tail, tip]) + _path([barbs[0], tip, barbs[1]]), tone, 2, "")

    def polygon(self, *corners: Place, tone: str = "ink") -> None:
        """Draw a translucent shape."""
        self._shape(f'path d="{self._through(corners)}Z"', tone)

    def circle(self, centre: Place, radius: float, tone: str = "ink") -> None:
        """Draw a translucent disc."""
        (x, y), (rx, ry) = self._pixels([centre])[0], abs(radius * self._scale)
        self._shape(f'ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{rx:.1f}" ry="{ry:.1f}"', tone)

    def points(self, *places: Place, tone: str = "ink", size: float = 8) -> None:
        self._stroke("".join(f"{_path([at])}h0" for at in self._pixels(places)), tone, size, "")

    def angle(self, corner: Place, one: Place, other: Place, tone: str = "ink") -> None:
        """Mark the angle between the rays to two places: a square if it is right, else an arc."""
        at, *ends = self._pixels([corner, one, other])
        u, v = ((end - at) / np.hypot(*(end - at)) for end in ends)
        if abs(u @ v) < 1e-6:
            return self._stroke(_path([at + 9 * u, at + 9 * (u + v), at + 9 * v]), tone, 1.2, "")
        (x, y), sweep = at + 28 * v, int(u[0] * v[1] > u[1] * v[0])
        self._stroke(f"{_path([at + 28 * u])}A28 28 0 0 {sweep} {x:.1f} {y:.1f}", tone, 1.5, "")

    def symbol(self, at: Place, name: str, side: Side = "above", tone: str = "ink") -> None:
        """Write mathematics, such as ``θ`` or ``(x_i, y_i)``. Letters after ``_`` are lowered."""
        markup = re.sub(r"_([^\W_]+)|([^\W\d_]+)|.", _typeset, name)
        self._text(at, markup, side, tone, "17px 'Times New Roman',serif")

    def words(
        self, at: Place, text: str, side: Side = "above", tone: str = "ink", turn: int = 0
    ) -> None:
        """Write plain text, turned clockwise by `turn` degrees."""
        self._text(at, escape(text), side, tone, "13px var(--lsq-sans,sans-serif)", turn)

    @property
    def svg(self) -> str:
        """The picture, for a page or as a file of its own."""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" class="lsq-sketch" role="img" '
            f'aria-label="{escape(self.alt)}" width="{WIDTH}" height="{self.height}" '
            f'viewBox="0 0 {WIDTH} {self.height}" fill="none" stroke-linecap="round" '
            f'stroke-linejoin="round"><rect width="100%" height="100%" '
            f'style="fill:{colour("paper")}"/>{"".join(self._marks)}</svg>'
        )

    def captioned(self, caption: str, *, name: str = "") -> Picture:
        """Return the sketch with a caption beneath it."""
        return Picture(self.svg, self.alt, caption, name)

    def _repr_html_(self) -> str:
        return self.svg

    def _pixels(self, places: ArrayLike) -> np.ndarray:
        # Rounded, so that the last digits of two machines' arithmetic give the same picture.
        pixels: np.ndarray = np.asarray(places, dtype=float) * self._scale + self._shift
        return pixels.round(7)

    def _through(self, places: ArrayLike) -> str:
        return _path(list(self._pixels(places)))

    def _stroke(self, path: str, tone: str, width: float, dash: str) -> None:
        dashes = f' stroke-dasharray="{dash}"' if dash else ""
        style = f'stroke-width="{width}"{dashes} style="stroke:{colour(tone)}"'
        self._marks.append(f'<path d="{path}" {style}/>')

    def _shape(self, element: str, tone: str) -> None:
        style = f"fill:{colour(tone)};stroke:{colour(tone)}"
        self._marks.append(f'<{element} fill-opacity=".14" style="{style}"/>')

    def _text(
        self, at: Place, markup: str, side: Side, tone: str, font: str, turn: int = 0
    ) -> None:
        dx, dy, anchor = _SIDES[side]
        x, y = self._pixels([at])[0] + [dx, dy]
        turned = f' transform="rotate({turn} {x:.1f} {y:.1f})"' if turn else ""
        self._marks.append(
            f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"{turned} '
            f'style="fill:{colour(tone)};font:{font}">{markup}</text>'
        )


def _path(pixels: Sequence[np.ndarray]) -> str:
    return "M" + "L".join(f"{x:z.1f} {y:z.1f}" for x, y in pixels)


def _typeset(piece: re.Match[str]) -> str:
    """One or two letters are a symbol, and are italic. More are a name, such as sin."""
    subscript, letters = piece.groups()
    text = subscript or letters
    if not text:
        return escape(piece[0])
    style = ' font-style="italic"' if text.isalpha() and len(text) < 3 else ""
    if subscript:  # Firefox has no baseline-shift, so an empty character climbs back.
        return f'<tspan dy="4" font-size="12"{style}>{text}</tspan><tspan dy="-4">\u200b</tspan>'
    return f"<tspan{style}>{text}</tspan>"
