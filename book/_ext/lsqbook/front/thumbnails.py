"""A picture made small and light: cropped to its marks, thinned, and rounded to whole units."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from lsqbook.front.geometry import (
    Box,
    Stroke,
    as_circle,
    bounds,
    clipped,
    nearest_in,
    straightened,
)
from lsqbook.front.marks import Mark, Paint, marks_in

_PEN = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
_DOT = 7.5
"""A solid circle of up to this radius, in the picture's own units, is a data point."""


@dataclass(frozen=True)
class Detail:
    """A drawing's width, in units and in pixels on show, and its most dots and corners."""

    width: int
    pixels: int
    dots: int
    corners: int


SMALL, LARGE = Detail(300, 230, 150, 260), Detail(480, 290, 300, 700)


@dataclass
class _Layer:
    """Marks that are painted alike, and so make one path."""

    paint: Paint
    dots: list[complex] = field(default_factory=list)
    circles: list[tuple[complex, float]] = field(default_factory=list)
    runs: list[Stroke] = field(default_factory=list)

    def extent(self) -> Iterator[complex]:
        yield from self.dots
        yield from (centre + side * r for centre, r in self.circles for side in (1 + 1j, -1 - 1j))
        yield from (p for run in self.runs for p in run)


def _sorted_out(mark: Mark) -> Iterator[_Layer]:
    """Tell dots, circles and other runs apart, and drop what is out of sight."""
    paint, window = mark.paint, mark.window
    for run in mark.strokes:
        circle = as_circle(run)
        is_point = len(set(run)) == 1 and paint.width > 3
        if is_point or (circle and circle[1] <= _DOT and paint.fill > 0.2):
            centre, width = (circle[0], 2 * circle[1]) if circle else (run[0], paint.width)
            ink = Paint(paint.colour, 0, paint.fill or paint.stroke, round(width), ())
            yield _Layer(ink, dots=[centre] if nearest_in(window, centre) == centre else [])
        elif circle:
            yield _Layer(paint, circles=[circle])
        else:
            yield _Layer(paint, runs=[run] if paint.fill else list(clipped(run, window)))


def _layers(marks: list[Mark]) -> list[_Layer]:
    found: dict[tuple[Paint, bool], _Layer] = {}
    for part in (part for mark in marks for part in _sorted_out(mark)):
        layer = found.setdefault((part.paint, bool(part.dots)), _Layer(part.paint))
        layer.dots += part.dots
        layer.circles += part.circles
        layer.runs += part.runs
    return [layer for layer in found.values() if any(layer.extent())]


def _thin_dots(layers: list[_Layer], most: int, cell: float) -> None:
    """Keep one dot in each cell of a grid, so that a cloud keeps its outline and its outliers."""
    while sum(len(layer.dots) for layer in layers) > max(most, len(layers)):
        for layer in layers:
            cells = {(p.real // cell, p.imag // cell): p for p in layer.dots}
            layer.dots = list(cells.values())
        cell *= 1.15


def _thin_runs(layers: list[_Layer], most: int, unit: float) -> None:
    """Straighten every run, and then keep an even share of each crowd of lines or circles."""

    def cost() -> int:
        return sum(2 * len(layer.circles) + sum(map(len, layer.runs)) for layer in layers)

    for tolerance in (0.35, 0.7, 1.4):
        for layer in layers:
            layer.runs = [straightened(run, tolerance * unit) for run in layer.runs]
        if cost() <= most:
            return
    stride = math.ceil(cost() / most)
    for layer in layers:
        if len(layer.runs) > 16 and not layer.paint.fill:
            layer.runs = layer.runs[::stride]
        if len(layer.circles) > 16:
            layer.circles = layer.circles[::stride]


def _pair(p: complex) -> str:
    return f"{p.real:.0f} {p.imag:.0f}"


def _data(layer: _Layer, origin: complex, scale: float) -> str:
    """Return a layer's path, in small relative steps, since those compress best."""

    def place(p: complex) -> complex:
        return complex(round((p - origin).real * scale), round((p - origin).imag * scale))

    dots = sorted(set(map(place, layer.dots)), key=lambda p: (p.real, p.imag))
    parts = [f"m{_pair(q - p)}h0" for p, q in pairwise([0j, *dots])]
    for centre, radius in layer.circles:
        r = max(1, round(radius * scale))
        parts += [f"M{_pair(place(centre) - r)}a{r} {r} 0 0 0 {2 * r} 0 {r} {r} 0 0 0 {-2 * r} 0"]
    for run in ([place(p) for p in run] for run in layer.runs):
        if steps := [_pair(q - p) for p, q in pairwise(run) if q != p]:
            parts += [f"M{_pair(run[0])}l{' '.join(steps)}"]
    return "".join(parts).replace(" -", "-")


def _path(layer: _Layer, data: str, scale: float, unit: float) -> str:
    """Strokes shrink less than the picture does, or they would vanish. `unit` is a hairline."""
    paint = layer.paint
    width = max(paint.width * min(1.15 * scale, 1.6 * unit), 4.4 * unit if layer.dots else unit)
    attributes = {
        "stroke-width": round(width, 1),
        "stroke-opacity": paint.stroke if paint.stroke < 1 else None,
        "stroke-dasharray": " ".join(str(round(d * 1.2 * unit, 1)) for d in paint.dash) or None,
        "fill-opacity": paint.fill or None,
    }
    written = "".join(f' {name}="{v}"' for name, v in attributes.items() if v is not None)
    colours = f"stroke:{paint.colour}" + f";fill:{paint.colour}" * (paint.fill > 0)
    return f'<path style="{colours}"{written} d="{data}"/>'


def _crop(layers: list[_Layer], marks: list[Mark]) -> Box:
    window = bounds([corner for mark in marks for corner in mark.window])
    low, high = bounds([nearest_in(window, p) for layer in layers for p in layer.extent()])
    return low - (9 + 9j), high + (9 + 9j)


def thumbnail(svg: str, detail: Detail, *, crop: bool = True) -> str:
    """Return a picture as a decorative SVG in the proportions 4 : 3, or "" if it is empty."""
    marks, photographs = marks_in(svg), re.findall(r'<image[^>]* href="data:[^>]*/>', svg)
    if not (layers := _layers(marks)):
        return ""
    low, high = _crop(layers, marks) if crop and not photographs else marks[0].window
    frame = complex(detail.width, detail.width * 3 // 4)
    scale = min(frame.real / (high - low).real, frame.imag / (high - low).imag)
    _thin_dots(layers, detail.dots, 1 / scale)
    _thin_runs(layers, detail.corners, 1 / scale)
    drawn = [(layer, _data(layer, low, scale)) for layer in layers]
    paths = "".join(_path(*pair, scale, detail.width / detail.pixels) for pair in drawn if pair[1])
    if photographs:
        placed = f"scale({scale:.4f}) translate({_pair(-low)})"
        paths = f'<g transform="{placed}">{"".join(photographs)}</g>{paths}'
    size = (high - low) * scale
    window = 'x="{}" y="{}" width="{}" height="{}"'.format(
        *_pair((frame - size) / 2).split(), *_pair(size).split()
    )
    return (
        f'<svg class="thumbnail" viewBox="0 0 {_pair(frame)}" aria-hidden="true">'
        f"<svg {window} {_PEN}>{paths}</svg></svg>"
    )
