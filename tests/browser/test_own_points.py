"""The fit figure with a reader's own points, in the units that they come in."""

import json
import re
from html import escape

import numpy as np
import pytest

import lsq
from lsq.widgets import FitFigure
from tests.browser.driver import FigureDriver, coefficients, numbers, on_each_screen
from tests.browser.site import SITE

WELCOME = "book/using.html"
CLOUD = np.random.default_rng(3).normal(size=(12, 2)) @ [[1, 0.8], [0, 0.5]]
FLATS = CLOUD * [20, 6e4] + [100, 3e5]
UNITS = {
    "flats": FLATS,
    "tiny": CLOUD * [1e3, 1e-9],
    "negative": CLOUD * [0.01, -40] - [5, 900],
    "offset": CLOUD * [2e9, 2e-6] + [1.7e12, 51.5],
}


@pytest.fixture
def show(visit, served):
    """Puts a figure in the place of the one named welcome."""

    def open_with(points, screen, **traits):
        snapshot = escape(json.dumps(FitFigure(points, name="welcome", **traits).snapshot()))
        text = (SITE / WELCOME).read_text(encoding="utf-8")
        text = re.sub('(?<=data-snapshot=")[^"]*', lambda _: snapshot, text, count=1)
        page = visit(WELCOME, **screen)
        page.route(served + WELCOME, lambda r: r.fulfill(body=text, content_type="text/html"))
        page.reload()
        return FigureDriver(page, "welcome")

    return open_with


def filled(driver):
    """The share of the plot's width and height over which the points spread."""
    box = driver.root.locator(".lsq-plot").bounding_box()
    return np.ptp(driver.places(), axis=0) / [box["width"], box["height"]]


@pytest.mark.parametrize("points", UNITS.values(), ids=UNITS)
def test_points_fill_the_plot_and_can_be_read_off_its_axes(show, points):
    driver = show(points, {"width": 360})
    assert (filled(driver) > 0.5).all()
    assert (abs(driver.plotted() - points) < np.ptp(points, axis=0) / 200).all()
    for method in ("ols", "conjugate", "orthogonal"):
        fit = getattr(lsq, f"fit_{method}")(*points.T)
        assert numbers(driver.detail(method)) == pytest.approx([fit.sum_squares], rel=5e-3, abs=0)


def test_the_scales_are_equal_just_while_a_square_circle_or_right_angle_is_drawn(show):
    points = CLOUD * [1, 5]
    driver = show(points, {})
    steps = {"squares": 1, "circles": 1, "segments": 0, "at right angles": 1, "none": 0}
    for button, equal in steps.items():
        driver.press(button)
        across, up = np.ptp(driver.places(), axis=0) / np.ptp(points, axis=0)
        assert across / up == pytest.approx(1, abs=0.01) if equal else across / up > 3
        assert bool(driver.note("scales")) == bool(equal)


@on_each_screen
def test_the_controls_work_on_areas_and_prices(show, screen):
    driver = show(FLATS, screen)
    driver.tap(driver.root.get_by_role("button", name="Add a point"))
    driver.slide_until("noise", 0.3, stride=40)
    driver.slide_until("rotation", 0.75, stride=40)
    assert driver.value("rotation") == "90°"
    assert (filled(driver) > 0.45).all()
    points = FitFigure(FLATS, **driver.state()).points
    best = np.polyfit(*points.T, 1)
    assert coefficients(driver.reading("ols")) == pytest.approx(best, rel=1e-3)
    driver.tap(driver.root.get_by_label("Try a line of your own"))
    per_unit = -driver.pixels("y", 1)
    for end, (x, y) in zip(driver.handles("line").all(), driver.plotted("line"), strict=True):
        driver.drag_until(end, 0, (y - np.polyval(best, x)) * per_unit + 2, stride=30)
    assert driver.note("verdict") == "You have found the best line."
