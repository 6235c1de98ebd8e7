"""Each Try it of the primers' figures, done by a finger at 360 px and by a mouse at 1280 px."""

import numpy as np
import pytest
from playwright.sync_api import expect

import lsq
from tests.browser.driver import numbers, on_each_screen
from tests.browser.editing import code_in, run
from tests.browser.excerpts import elements, excerpt

PYTHON, MATRICES = "book/primers/python.html", "book/primers/matrices.html"


@pytest.fixture
def alone(figure):
    def open_figure(path, name, **screen):
        return figure(excerpt(path, elements(path, f"figure-{name}")), name, **screen)

    return open_figure


def put(driver, name, place, index=0):
    """Drag a handle to a place that is read off the axes."""
    gap = np.subtract(place, driver.plotted(name)[index])
    dx, dy = (driver.pixels(axis, length) for axis, length in zip("xy", gap, strict=True))
    driver.drag_until(driver.handles(name).nth(index), dx, dy, stride=60)


def set_columns(driver, first, second):
    put(driver, "column-2", second)
    put(driver, "column-1", first)
    rows = driver.root.locator("[data-readout=matrix] td").all_inner_texts()
    assert numbers(" ".join(rows)) == list(np.column_stack([first, second]).flat)


@on_each_screen
def test_the_least_sum_of_squares_of_the_five_points_can_be_reached(alone, screen):
    driver = alone(PYTHON, "five-points", **screen)
    fit = lsq.fit_ols(*driver.plotted().T)
    for end, x in enumerate((0, 8)):
        put(driver, "line", (x, fit.predict(x)), end)
    assert driver.note("verdict") == "You have found the best line."


@on_each_screen
def test_the_dot_product_can_be_made_zero_negative_and_a_squared_length(alone, screen):
    driver, u = alone(MATRICES, "dot-product", **screen), np.array([2, 1])
    for v in [(-1, 2), (-2, 4), (1, -2), (-5, -1), (2, 1)]:
        put(driver, "v", v)
        angle = np.degrees(abs(np.angle(complex(*v) / complex(*u))))
        assert numbers(driver.reading("dot"))[-1] == u @ v
        assert numbers(driver.reading("angle")) == pytest.approx([angle], abs=0.051)
        assert numbers(driver.detail("v")) == pytest.approx([np.hypot(*v)], abs=0.0051)
        assert ("perpendicular" in driver.note("advice")) == (u @ v == 0)
    put(driver, "v", (0, 0))
    assert (driver.reading("u"), driver.reading("angle")) == ("(2, 1)", "none")


@on_each_screen
def test_the_nearest_multiple_can_be_reached_even_between_the_sliders_steps(alone, screen):
    driver = alone(MATRICES, "nearest", **screen)
    for u, v, towards in [((2, 1), (1, 5), 1), ((3, 2), (-4, -1), 0)]:
        put(driver, "u", u)
        put(driver, "v", v)
        assert driver.slide_until("c", towards, lambda: "nearest" in driver.note("advice"), 3)
        c, squared = np.linalg.lstsq(np.transpose([u]), v)[:2]
        assert numbers(driver.value("c")) == pytest.approx(c, abs=0.001)
        assert numbers(driver.reading("distance")) == pytest.approx(squared**0.5, abs=0.001)
        assert driver.root.locator("[data-mark=right-angle]").count() == 1


@on_each_screen
def test_the_letter_can_be_put_back_turned_and_mirrored(alone, screen):
    driver = alone(MATRICES, "columns", **screen)
    for first, second, words in [
        ((1, 0), (0, 1), "identity"),
        ((0, 1), (-1, 0), "90° anticlockwise"),
        ((0, -1), (1, 0), "90° clockwise"),
        ((-1, 0), (0, 1), "reflection"),
    ]:
        set_columns(driver, first, second)
        assert words in driver.note("advice")
        corner = np.column_stack([first, second]) @ [1, 2]
        assert numbers(driver.reading("result"))[-2:] == list(corner)


@on_each_screen
def test_the_determinant_can_be_made_zero_and_negative(alone, screen):
    driver = alone(MATRICES, "determinant", **screen)
    for second, words in [((-1, -0.5), "no inverse"), ((1.5, -2), "turned over")]:
        set_columns(driver, (2, 1), second)
        assert words in driver.note("advice")
        shown = numbers(driver.reading("result"))[-1]
        assert shown == pytest.approx(np.linalg.det([(2, 1), second]))


@on_each_screen
def test_each_eigenvector_can_be_reached_and_the_rotation_has_none(alone, screen):
    driver = alone(MATRICES, "unturned", **screen)
    for name, matrix in [("Symmetric", [[1, 2], [2, 1]]), ("Triangular", [[3, 1], [0, 2]])]:
        driver.tap_buttons(name)
        values, vectors = np.linalg.eig(matrix)
        for value, vector in zip(values, vectors.T, strict=True):
            put(driver, "v", vector)
            assert numbers(driver.note("advice")) == pytest.approx([value])
            assert numbers(driver.reading("w")) == pytest.approx(value * vector, abs=0.0051)
    driver.tap_buttons("Rotation")
    assert "not an eigenvector" in driver.note("advice")


@pytest.mark.long
def test_the_errors_that_the_python_primer_promises_are_those_that_the_page_gives(visit):
    page = visit(PYTHON)
    cell = page.locator("#reading-an-error-message .lsq-run")
    quoted = page.locator("#reading-an-error-message blockquote").inner_text()
    expect(run(cell, code_in(cell).replace(" - 1", ""))).to_have_text(quoted)
    for item in page.locator("#reading-an-error-message li").all():
        error, *examples = item.locator("code").all_inner_texts()
        expect(run(cell, examples[-1])).to_contain_text(error)
