"""The geometry of SVG: path data and transforms, with each point as a complex number."""

import cmath
import math
import re
from collections.abc import Callable, Iterator
from itertools import pairwise

Stroke = list[complex]
"""The corners of a connected run. It is closed if it ends where it starts."""
Box = tuple[complex, complex]
Transform = Callable[[complex], complex]

_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "q": 4, "c": 6, "a": 7}


def numbers(text: str) -> list[float]:
    return [float(found) for found in re.findall(r"-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?", text)]


def _arc(start: complex, end: complex, radius: float, large: float, sweep: float) -> Stroke:
    if start == end or not radius:
        return [end]
    half = (end - start) / 2
    rise = math.sqrt(max(0, (radius / abs(half)) ** 2 - 1)) * (1 if large != sweep else -1)
    centre = start + half + 1j * half * rise
    turn = cmath.phase((end - centre) / (start - centre)) % math.tau - (0 if sweep else math.tau)
    return [*(centre + (start - centre) * cmath.rect(1, turn * k / 6) for k in range(1, 6)), end]


def _midpoint(curve: Stroke) -> complex:
    """Return the point half way along a Bézier curve."""
    return _midpoint([(p + q) / 2 for p, q in pairwise(curve)]) if curve[1:] else curve[0]


def _advance(at: complex, command: str, values: list[float]) -> Stroke:
    origin, kind = at if command.islower() else 0j, command.lower()
    if kind == "h":
        return [complex(origin.real + values[0], at.imag)]
    if kind == "v":
        return [complex(at.real, origin.imag + values[0])]
    if kind == "a":
        return _arc(at, origin + complex(*values[5:]), values[0], values[3], values[4])
    points = [origin + complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
    return [_midpoint([at, *points]), points[-1]] if points[1:] else points


def strokes(data: str) -> list[Stroke]:
    """Return a path's runs, with its curves made of straight pieces."""
    found: list[Stroke] = []
    for command, text in re.findall(r"(?i)([mlhvqcaz])([^mlhvqcaz]*)", data):
        if command in "zZ":
            found[-1] += found[-1][:1] if found[-1][0] != found[-1][-1] else []
            continue
        values, count = numbers(text), _ARGUMENTS[command.lower()]
        for i in range(0, len(values) - count + 1, count):
            points = _advance(found[-1][-1] if found else 0j, command, values[i : i + count])
            found += [[]] if command in "mM" and i == 0 else []
            found[-1] += points
    return found


def oval(centre: complex, across: float, down: float) -> Stroke:
    turns = [cmath.rect(1, math.tau * k / 24) for k in (*range(24), 0)]
    return [centre + complex(across * turn.real, down * turn.imag) for turn in turns]


def transform(text: str, outer: Transform) -> Transform:
    """Return what a `transform` attribute does to a point, followed by `outer`."""

    def within(name: str, v: list[float], then: Transform) -> Transform:
        if name == "translate":
            return lambda p: then(p + complex(*v))
        if name == "scale":
            return lambda p: then(complex(v[0] * p.real, v[-1] * p.imag))
        if name == "rotate":
            pivot, turn = complex(*v[1:]), cmath.rect(1, math.radians(v[0]))
            return lambda p: then(pivot + (p - pivot) * turn)
        return lambda p: then(
            complex(*v[:2]) * p.real + complex(*v[2:4]) * p.imag + complex(*v[4:])
        )

    for name, values in re.findall(r"(\w+)\(([^)]*)\)", text):
        outer = within(name, numbers(values), outer)
    return outer


def bounds(points: list[complex]) -> Box:
    xs, ys = [p.real for p in points], [p.imag for p in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def nearest_in(box: Box, p: complex) -> complex:
    low, high = box
    return complex(min(max(p.real, low.real), high.real), min(max(p.imag, low.imag), high.imag))


def as_circle(stroke: Stroke) -> tuple[complex, float] | None:
    """Return the centre and radius of a run that is a circle."""
    if len(stroke) < 12 or abs(stroke[0] - stroke[-1]) > 0.2:
        return None
    centre = sum(bounds(stroke)) / 2
    radii = [abs(p - centre) for p in stroke]
    return (centre, max(radii)) if min(radii) >= 0.96 * max(radii) else None


def _part_in(box: Box, p: complex, q: complex) -> Stroke:
    first, last = 0.0, 1.0
    for axis in ("real", "imag"):
        low, high, start, step = (getattr(z, axis) for z in (*box, p, q - p))
        if step:
            near, far = sorted([(low - start) / step, (high - start) / step])
            first, last = max(first, near), min(last, far)
        elif not low <= start <= high:
            return []
    return [p + first * (q - p), q if last == 1 else p + last * (q - p)] if first <= last else []


def clipped(stroke: Stroke, box: Box) -> Iterator[Stroke]:
    """Yield the parts of a run that lie in a box."""
    run: Stroke = []
    for part in filter(None, (_part_in(box, p, q) for p, q in pairwise(stroke))):
        if run and run[-1] != part[0]:
            yield run
            run = []
        run += part[1:] if run else part
    if run:
        yield run


def straightened(stroke: Stroke, tolerance: float) -> Stroke:
    """Drop the corners that hardly bend a run, as Ramer, Douglas and Peucker do."""
    kept, spans = {0, len(stroke) - 1}, [(0, len(stroke) - 1)]
    while spans:
        first, last = spans.pop()
        start, chord = stroke[first], stroke[last] - stroke[first]

        def gap(p: complex, start: complex = start, chord: complex = chord) -> float:
            share = min(max(((p - start) / chord).real, 0), 1) if chord else 0
            return abs(p - start - share * chord)

        worst, i = max(((gap(stroke[i]), i) for i in range(first + 1, last)), default=(0, 0))
        if worst > tolerance:
            kept.add(i)
            spans += [(first, i), (i, last)]
    return [stroke[i] for i in sorted(kept)]
