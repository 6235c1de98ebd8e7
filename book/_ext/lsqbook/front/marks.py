"""What a picture draws, without its lettering and axes.

The picture is a figure's still, a sketch, or Matplotlib's SVG.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from bs4 import BeautifulSoup, Tag

from lsqbook.front.geometry import Box, Stroke, Transform, numbers, oval, strokes, transform
from lsqbook.paths import ROOT

PALETTE = json.loads((ROOT / "lsq/plots/palette.json").read_text(encoding="utf-8"))

_OWN_STYLES = sorted(f for f in ROOT.glob("lsq/widgets/*/*.css") if f.parent.name != "static")
_SHEETS = (file.read_text(encoding="utf-8") for file in _OWN_STYLES)
OWN_FILLS = dict(re.findall(r'\[data-mark="([\w-]+)"\] \{\s*fill: (#\w+)', "".join(_SHEETS)))
"""The marks that a figure's stylesheet gives a colour of their own."""

Style = dict[str, str]

_KIT: dict[str, Style] = {
    "lsq-line": {"fill": "none", "stroke": "tone", "stroke-width": "2.5", "dashed": "yes"},
    "lsq-segment": {"fill": "none", "stroke": "tone", "stroke-width": "1.3"},
    "lsq-shape": {"fill": "tone", "stroke": "tone", "fill-opacity": ".14", "stroke-opacity": ".55"},
    "lsq-dots": {"fill": "tone", "stroke": "tone"},
    "lsq-knob": {"fill": "tone"},
    "lsq-guide": {"stroke-dasharray": "3 4"},
}
"""What lsq/widgets/_web/styles/plot.css does for each class."""

_PAINT = ("fill", "stroke", "fill-opacity", "stroke-opacity", "stroke-width", "stroke-dasharray")
_LEFT_OUT = "text, defs, [hidden], .lsq-axis, .lsq-band, .lsq-reach"


@dataclass(frozen=True)
class Paint:
    colour: str
    fill: float
    """The opacity of the inside, and then of the outline."""
    stroke: float
    width: float
    dash: tuple[float, ...]


@dataclass(frozen=True)
class Mark:
    paint: Paint
    strokes: list[Stroke]
    window: Box
    """Only what lies in here shows."""


def _style(element: Tag, inherited: Style) -> Style:
    style = dict(inherited)
    for name in element.get_attribute_list("class"):
        is_tone = name and name.startswith("lsq-tone-")
        style |= {"tone": name.removeprefix("lsq-tone-")} if is_tone else _KIT.get(name, {})
    style |= {name: str(element[name]) for name in _PAINT if element.has_attr(name)}
    style |= dict(re.findall(r"([\w-]+): *([^;]+)", str(element.get("style", ""))))
    if fill := OWN_FILLS.get(str(element.get("data-mark"))):
        style["fill"] = fill
    own = float(style.pop("opacity", str(element.get("opacity", "1"))))
    return style | {"visible": str(own * float(inherited.get("visible", 1)))}


def _paint(style: Style) -> Paint:
    tone = style.get("tone", "ink")

    def opacity(part: str) -> float:
        return float(style["visible"]) * float(style.get(f"{part}-opacity", 1))

    width = numbers(style.get("stroke-width", "1"))[0]
    fill = 0 if style.get("fill", "none") == "none" else opacity("fill")
    stroke = 0 if style.get("stroke", "none") == "none" or not width else opacity("stroke")
    colour = style.get("stroke" if stroke and not fill else "fill", "tone")
    if stroke and "paper" in colour:  # A ring, with the paper showing through it.
        colour, fill = style["stroke"], 0
    named = re.match(r"var\(--lsq-(\w+)|tone", colour)
    dash = PALETTE[tone]["dash"] if "dashed" in style else []
    return Paint(
        f"var(--lsq-{named[1] or tone})" if named else colour,
        round(fill, 2),
        round(stroke, 2),
        round(width, 2),
        tuple(numbers(style.get("stroke-dasharray", "")) or dash),
    )


def _lengths(element: Tag, *names: str) -> list[float]:
    return [(numbers(str(element.get(name, ""))) or [0])[0] for name in names]


def _box(x: float, y: float, width: float, height: float) -> Box:
    return complex(x, y), complex(x + width, y + height)


def _outline(element: Tag) -> list[Stroke]:
    if element.name in ("circle", "ellipse"):
        x, y, r, rx, ry = _lengths(element, "cx", "cy", "r", "rx", "ry")
        return [oval(complex(x, y), r or rx, r or ry)]
    if element.name == "polyline":
        return strokes(f"M{element['points']}")
    return strokes(str(element.get("d", "")))


class _Reader:
    def __init__(self, root: Tag) -> None:
        self.named = {f"#{element['id']}": element for element in root.select("[id]")}
        self.whole = _box(*numbers(str(root["viewbox"])))
        # Matplotlib clips the data to its axes, and leaves the rest unclipped.
        self.first: Box | None = None if root.find("clippath") else self.whole
        for element in root.select(_LEFT_OUT):
            element.extract()

    def window(self, element: Tag, outer: Box | None) -> Box | None:
        if clip := self.named.get(str(element.get("clip-path"))[4:-1]):
            return _box(*_lengths(clip.rect, "x", "y", "width", "height")) if clip.rect else outer
        is_frame = element.name == "svg" and element.has_attr("x")
        return _box(*_lengths(element, "x", "y", "width", "height")) if is_frame else outer

    def marks(self, element: Tag, style: Style, to: Transform, box: Box | None) -> Iterator[Mark]:
        style, box = _style(element, style), self.window(element, box)
        to = transform(str(element.get("transform", "")), to)
        if element.name == "use":
            to = transform("translate({} {})".format(*_lengths(element, "x", "y")), to)
            element = self.named[str(element.get("xlink:href") or element["href"])]
        if box and (runs := _outline(element)):
            yield Mark(_paint(style), [[to(p) for p in run] for run in runs], box)
        for child in element.find_all(recursive=False):
            yield from self.marks(child, style, to, box)


def marks_in(svg: str) -> list[Mark]:
    """Return what can be seen in some SVG, from the bottom up."""
    root = BeautifulSoup(svg, "html.parser").select("svg")[0]
    if not root.has_attr("viewbox"):  # It cannot be scaled.
        return []
    reader = _Reader(root)
    found = reader.marks(root, {}, lambda p: p, reader.first)
    return [mark for mark in found if mark.paint.fill or mark.paint.stroke]
