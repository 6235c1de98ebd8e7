"""The story's lines are Python's, and its shapes are what its words say they are."""

import numpy as np
import pytest

import lsq
from lsq.widgets.story import StoryFigure

MODEL = "lsq/widgets/story/model.ts"
CLOUDS = [StoryFigure().points, *np.random.default_rng(0).uniform(0, 10, (8, 7, 2)).tolist()]


def slope(line):
    return line["direction"][1] / line["direction"][0]


@pytest.mark.parametrize("points", CLOUDS)
def test_the_line_swings_steeper_from_least_squares_to_orthogonal_and_saves_area(js, points):
    code = """(m, points) => {
      const lines = m.linesOf(points);
      const saving = m.saving(points, lines.ols, lines.orthogonal);
      return [[0, 0.5, 1].map((t) => m.swung(lines, t)), saving];
    }"""
    lines, saving = js(MODEL, code, points)
    x, y = np.transpose(points)
    squares, circles = lsq.fit_ols(x, y), lsq.fit_orthogonal(x, y)
    first, half, last = map(slope, lines)
    assert (first, last) == pytest.approx((squares.slope, circles.slope))
    assert abs(first) < abs(half) < abs(last)
    assert [line["point"] for line in lines] == [pytest.approx([x.mean(), y.mean()])] * 3
    before = squares.sum_squares / (1 + squares.slope**2)
    assert saving == pytest.approx(1 - circles.sum_squares / before)


@pytest.mark.parametrize(
    ("points", "found"),
    [
        ([[1, 1], [1, 2], [1, 4]], ["orthogonal"]),
        ([[0, 0], [0, 2], [2, 0], [2, 2]], ["ols"]),
        ([[1, 1]] * 3, []),
    ],
)
def test_a_line_that_does_not_exist_or_is_not_unique_is_missing(js, points, found):
    assert list(js(MODEL, "(m, points) => m.linesOf(points)", points)) == found


def test_a_cap_is_the_part_of_a_circle_across_the_line(js):
    level = {"point": [0, 0], "direction": [1, 0]}
    code = "(m, line) => [5, 3].map((radius) => m.cap([0, 3], radius, line))"
    crossing, touching = js(MODEL, code, level)
    assert np.array(crossing)[[0, 7, -1]] == pytest.approx(np.array([[-4, 0], [0, -2], [4, 0]]))
    assert touching == []
