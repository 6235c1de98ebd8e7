"""The playground's fits against lsq's."""

import numpy as np
import pytest

import lsq

FOLDER = "lsq/widgets/playground"


@pytest.mark.parametrize(
    "method", ["ols", "conjugate", "orthogonal", "deming", "lad", "theil_sen", "huber"]
)
@pytest.mark.parametrize(("offset", "scale", "wild"), [(0, 1, 0), (1e9, 1, 0), (0, 1e-9, 1e4)])
def test_lines_errors_and_residuals_are_those_of_lsq(js, method, offset, scale, wild):
    points = np.random.default_rng(1).normal(size=(25, 2)) @ [[2, 1], [0, 1]]
    points[0] += wild
    points = offset + scale * points
    sums = js("lsq/widgets/_web/math/fit.ts", "(m, points) => m.moments(points)", points)
    code = """(m, method, points, sums) => {
      const fit = m.fitBy(method, points, sums, 4);
      return { ...fit, residuals: points.map(p => m.residualOf(method, p, fit.line, 4)) };
    }"""
    theirs = js(f"{FOLDER}/model.ts", code, method, points, sums)
    ours = getattr(lsq, f"fit_{method}")(*points.T, *([4] if method == "deming" else []))
    assert theirs["line"]["direction"] == pytest.approx(ours.direction, rel=1e-5)
    assert theirs["residuals"] == pytest.approx(ours.residuals, abs=1e-4 * scale)
    if "errors" in theirs:
        assert theirs["errors"] == pytest.approx(ours.stderr[::-1], rel=1e-5, abs=0)
