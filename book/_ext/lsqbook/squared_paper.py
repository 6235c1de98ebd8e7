"""Squared paper with numbered axes, for a worksheet's sketches."""

import ast
import re
from dataclasses import dataclass
from html import escape

_SQUARE = 24
_MOST_SQUARES = 20
_NUMBER = r"(-?\d+(?:\.\d+)?)"
_AXIS = re.compile(rf"\s*(.+?) from {_NUMBER} to {_NUMBER}(?: by {_NUMBER})?\s*")

Point = tuple[float, float]


def _written(number: float) -> str:
    return f"{round(number, 9) + 0:g}".replace("-", "\N{MINUS SIGN}")


@dataclass(frozen=True)
class Axis:
    name: str
    low: float
    high: float
    step: float

    @property
    def squares(self) -> int:
        return round((self.high - self.low) / self.step)

    def place(self, value: float) -> float:
        """Return the distance in pixels from the low end, for the nearest value on the axis."""
        return _SQUARE * (min(max(value, self.low), self.high) - self.low) / self.step

    def ticks(self) -> list[tuple[float, str]]:
        """Return the numbered places. Long numbers go at every other line."""
        values = [self.low + k * self.step for k in range(self.squares + 1)]
        is_crowded = max(len(_written(value)) for value in values) > 3
        return [(self.place(value), _written(value)) for value in values[:: 1 + is_crowded]]


def _read_axis(text: str) -> Axis:
    if not (found := _AXIS.fullmatch(text)):
        raise ValueError(f'write an axis as "x from 0 to 40 by 5", not {text.strip()!r}')
    axis = Axis(found[1], float(found[2]), float(found[3]), float(found[4] or 1))
    is_whole = axis.step > 0 and abs(axis.low + axis.squares * axis.step - axis.high) < 1e-9
    if not is_whole or not 1 <= axis.squares <= _MOST_SQUARES:
        raise ValueError(f"{text.strip()!r} must make 1 to {_MOST_SQUARES} whole squares")
    return axis


def read_axes(text: str | None) -> tuple[Axis, Axis]:
    """Read two axes, such as "x from 0 to 8, mass from 0 to 40 by 5"."""
    across, _, up = (text or "").partition(",")
    return _read_axis(across), _read_axis(up)


def read_points(text: str | None) -> list[Point]:
    """Read points, such as "(1, 2), (3, 5)"."""
    try:
        return [(float(x), float(y)) for x, y in ast.literal_eval(f"[{text}]")]
    except (SyntaxError, TypeError, ValueError) as error:
        raise ValueError(f'write points as "(1, 2), (3, 5)", not {text!r}') from error


def _text(x: float, y: float, anchor: str, words: str, css: str = "tick") -> str:
    return f'<text class="{css}" x="{x:g}" y="{y:g}" text-anchor="{anchor}">{escape(words)}</text>'


def squared_paper(x: Axis, y: Axis, points: list[Point]) -> str:
    """Return the paper as SVG. The axes cross at zero, or at the edge that is nearest to it."""
    for a, b in points:
        if not (x.low <= a <= x.high and y.low <= b <= y.high):
            raise ValueError(f"The point ({a:g}, {b:g}) lies outside the grid.")
    width, height = x.place(x.high), y.place(y.high)
    rules = [f"M{k * _SQUARE} 0v{-height:g}" for k in range(x.squares + 1)]
    rules += [f"M0 {-k * _SQUARE}h{width:g}" for k in range(y.squares + 1)]
    parts = [
        f'<path class="rules" d="{"".join(rules)}"/>',
        f'<path class="axes" d="M{x.place(0):g} 0v{-height:g}M0 {-y.place(0):g}h{width:g}"/>',
        *(_text(place, 14, "middle", words) for place, words in x.ticks()),
        *(_text(-5, 4 - place, "end", words) for place, words in y.ticks()),
        _text(width, 30, "end", x.name, "name"),
        _text(-12, -height - 11, "start", y.name, "name"),
        *(f'<circle cx="{x.place(a):g}" cy="{-y.place(b):g}" r="3.5"/>' for a, b in points),
    ]
    ranges = (f"{axis.name} from {axis.low:g} to {axis.high:g}" for axis in (x, y))
    marked = "".join(f" A point at ({a:g}, {b:g})." for a, b in points)
    label = escape(f"Squared paper, with {' and '.join(ranges)}.{marked}")
    box = f'viewBox="-36 {-height - 26:g} {width + 50:g} {height + 62:g}" width="{width + 50:g}"'
    return f'<svg class="squared" role="img" aria-label="{label}" {box}>{"".join(parts)}</svg>'
