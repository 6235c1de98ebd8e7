"""The pictures on a page of the built site."""

import re
from dataclasses import dataclass
from html import unescape

_FIGURE = re.compile(r'<figure [^>]*?class="[^"]*\blsq-(?:figure|picture)\b.*?</figure>', re.S)
_HEADING = r'<h[23][^>]*>(.*?)(?:<a class="headerlink|<span class="exercise-level|</h[23]>)'
_LABEL = r'^<svg [^>]*?aria-label="([^"]*)"'


@dataclass(frozen=True)
class Picture:
    anchor: str
    """The id of a live figure, or "" for a picture that does not move."""
    svg: str
    number: str
    """Such as "Figure 8.2", or "" if it has none."""
    name: str
    """The heading that it is the first figure under, or else what a screen reader calls it."""


def _first_svg(markup: str) -> str:
    """Return a figure's first plot, or a picture's drawing, with any SVG that is nested in it."""
    start, depth = markup.find("<svg", max(0, markup.find("lsq-plot"))), 0
    for tag in re.compile(r"<svg\b[^>]*(?<!/)>|(</svg>)").finditer(markup, max(0, start)):
        depth += -1 if tag[1] else 1
        if depth == 0:
            return markup[start : tag.end()]
    return ""


def _words(pattern: str, markup: str) -> str:
    """Return the text of a pattern's last match."""
    found = re.findall(pattern, markup, flags=re.S)
    return unescape(re.sub(r"<[^>]*>", "", found[-1])).strip() if found else ""


def pictures_in(html: str) -> list[Picture]:
    """Return a page's figures and pictures, in order."""
    found, since = [], 0
    for figure in _FIGURE.finditer(html):
        if not (svg := _first_svg(figure[0])):
            continue
        live = re.match(r'<figure (?=[^>]*data-kind=)[^>]*?\bid="([^"]*)"', figure[0])
        number = _words(r'<span class="lsq-number">(.*?)</span>', figure[0])
        heading = _words(_HEADING, html[since : figure.start()])
        name = re.sub(r"^\d+\. ", "Exercise: ", heading) or _words(_LABEL, svg)
        found.append(Picture(unescape(live[1]) if live else "", svg, number, name))
        since = figure.end() if live else since
    return found
