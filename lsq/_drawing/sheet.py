"""One drawing, or several side by side, as SVG for a page or a file."""

import os
from collections.abc import Sequence
from functools import cached_property
from html import escape
from pathlib import Path

from lsq._core.errors import FitError
from lsq._core.text import plain_text
from lsq._drawing.description import Drawing
from lsq._drawing.lettering import printable
from lsq._drawing.panel import Panel
from lsq._drawing.scene import Scene
from lsq._sketch.picture import Picture

NARROW, WIDE = 320, 640
_PANEL_SHAPE = 0.56

# A difference of widths, much magnified and then clamped, is a switch that needs no stylesheet.
_IF_NARROW, _IF_WIDE = "(519.5px - 100%)*9999", "(100% - 519.5px)*9999"


class Sheet:
    """A picture as SVG. It shows itself in a notebook.

    Attributes
    ----------
    svg : str
        The picture as a file of its own, 640 pixels wide, in the light colours.
    html : str
        The picture for a page. It fits the room that it has, and needs no stylesheet.
    alt : str
        What the picture shows, in words.
    """

    def __init__(self, drawings: Sequence[Drawing]) -> None:
        self._scenes = [Scene(drawing) for drawing in drawings]
        self.alt = printable(" ".join(f"{s.drawing.alt} {s.note}" for s in self._scenes))

    @cached_property
    def svg(self) -> str:
        panels = self._panels(themed=False) or [Panel(self._scenes[0], WIDE, themed=False)]
        parts, height = [], 0
        for row in (panels[k : k + 2] for k in range(0, len(panels), 2)):
            for k, panel in enumerate(row):
                place = f'x="{k * NARROW}" y="{height}" width="{panel.width}"'
                parts.append(f'<svg {place} height="{panel.height}">{panel.markup}</svg>')
            height += max(panel.height for panel in row)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{escape(self.alt)}" '
            f'width="{WIDE}" height="{height}" viewBox="0 0 {WIDE} {height}">'
            f'<rect width="100%" height="100%" fill="#fff"/>{"".join(parts)}</svg>'
        )

    @cached_property
    def html(self) -> str:
        if panels := self._panels(themed=True):
            width = f"clamp(50%,{_IF_NARROW},min(100%,400px))"
            parts = [_inline(panel, width, "inline-block") for panel in panels]
        else:
            narrow, wide = (Panel(self._scenes[0], w, themed=True) for w in (NARROW, WIDE))
            parts = [
                _inline(narrow, f"clamp(0px,{_IF_NARROW},min(100%,400px))", "block"),
                _inline(wide, f"clamp(0px,{_IF_WIDE},min(100%,{WIDE}px))", "block"),
            ]
        return (
            '<div class="lsq-drawing tex2jax_ignore mathjax_ignore" role="img" '
            f'aria-label="{escape(self.alt)}" style="width:100%;max-width:700px">'
            f"{''.join(parts)}</div>"
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to a file whose name ends in ``.svg``."""
        if Path(path).suffix.lower() != ".svg":
            raise FitError(
                f"A sketch is SVG, and {Path(path).name!r} does not end in .svg; for another "
                "format, use plot().figure.savefig.",
                "bad-argument",
            )
        Path(path).write_text(self.svg, encoding="utf-8")

    def captioned(self, caption: str, *, name: str = "") -> Picture:
        """Return the picture with a caption beneath it."""
        return Picture(self.html, self.alt, caption, name)

    def _panels(self, *, themed: bool) -> list[Panel]:
        """Return the panels of a sheet of several drawings, and none for a single drawing."""
        scenes = self._scenes if len(self._scenes) > 1 else []
        return [Panel(scene, NARROW, themed=themed, shape=_PANEL_SHAPE) for scene in scenes]

    def __repr__(self) -> str:
        return plain_text(f"<Picture: {self.alt}>")

    def _repr_html_(self) -> str:
        return self.html


def _inline(panel: Panel, width: str, display: str) -> str:
    return (
        f'<svg viewBox="0 0 {panel.width} {panel.height}" aria-hidden="true" '
        f'style="display:{display};vertical-align:top;width:{width};height:auto">{panel.markup}</svg>'
    )
