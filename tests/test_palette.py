"""axe cannot judge the contrast of words in an SVG, so the colours of a plot are judged here."""

import json

import numpy as np
import pytest
from matplotlib.colors import to_rgb

from tests.conftest import ROOT

PALETTE = json.loads((ROOT / "lsq/plots/palette.json").read_bytes())
GROUNDS = ["paper", "wash"]


def contrast(*colours):
    """WCAG's ratio, from 1 to 21."""
    channels = np.array([to_rgb(colour) for colour in colours])
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    darker, lighter = np.sort(linear @ [0.2126, 0.7152, 0.0722]) + 0.05
    return lighter / darker


def test_the_ratio_is_that_of_the_standard():
    assert contrast("black", "white") == pytest.approx(21)
    assert contrast("#777777", "white") < 4.5 < contrast("#767676", "white")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("ground", GROUNDS)
def test_words_in_any_tone_can_be_read(scheme, ground):
    colours = {name: tone[scheme] for name, tone in PALETTE.items()}
    inks = colours.keys() - {*GROUNDS, "rule"}
    assert [name for name in inks if contrast(colours[name], colours[ground]) < 4.5] == []
