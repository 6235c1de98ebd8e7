"""The split of the pooled slope, against fits to the penguins."""

import numpy as np
import pytest

import lsq
from lsq.symbolic import groups
from tests.symbolic.book import made


def test_the_weighted_mean_of_the_two_slopes_is_the_penguins_pooled_slope():
    birds = lsq.datasets.load("penguins")
    x, y = (lsq.fit_formula(f"bill_{name}_mm ~ species", birds) for name in ("length", "depth"))
    parts = {"f": x.fitted, "g": y.fitted, "l": x.residuals, "m": y.residuals}
    w, within, between = (
        made(groups.pooled_slope).evaluate(k, **parts) for k in ("w", "a_W", "a_B")
    )
    pooled = np.polyfit(x.fitted + x.residuals, y.fitted + y.residuals, 1)[0]
    assert w * within + (1 - w) * between == pytest.approx(pooled)
    assert within == pytest.approx(0.19989428095)
