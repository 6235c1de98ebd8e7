"""Put a Matplotlib figure in a page, with alt text, in the colours of the reader's theme."""

import io
import re
from html import escape

import matplotlib as mpl
import matplotlib.pyplot as plt
from matplotlib.figure import Figure

from lsq._drawing.style import TONES
from lsq._sketch.picture import Picture


def picture(figure: Figure, *, alt: str, caption: str, name: str = "") -> Picture:
    """Close a figure and return it as a picture. Colours from `TONES` follow the theme."""
    buffer = io.StringIO()
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": alt}):
        figure.savefig(buffer, format="svg", metadata=dict.fromkeys(["Date", "Creator"]))
    plt.close(figure)
    svg = buffer.getvalue()
    # Matplotlib's stylesheet would apply to the whole page, and its group ids repeat.
    svg = re.sub(r"<(metadata|style)\b.*?</\1>", "", svg[svg.index("<svg ") :], flags=re.S)
    svg = re.sub(r'<g id="[^"]*"', "<g", svg)
    for key, tone in TONES.items():
        svg = svg.replace(f": {tone.light}", f": var(--lsq-{key}, {tone.light})")
    svg = svg.replace("<svg ", f'<svg role="img" aria-label="{escape(alt)}" ', 1)
    return Picture(svg, alt, caption, name)
