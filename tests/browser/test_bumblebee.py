"""The bumblebee's displayed numbers against Python, and the 3D view as a reader works it."""

import numpy as np
import pytest

import lsq
from lsq.widgets.bumblebee import FLOWER, NEST, BumblebeeFigure
from lsq.widgets.meadow import MeadowFigure
from tests.browser.driver import numbers

PAGE = "book/orthogonal/bumblebee.html"
COURSE = np.subtract(FLOWER, NEST)


def degrees(u, v):
    return np.degrees(np.arccos(abs(u @ v) / np.linalg.norm(u) / np.linalg.norm(v)))


def sightings(state):
    n = state["count"]
    strays = np.roll(BumblebeeFigure().strays, -53 * state["flight"], axis=0)[:n]
    points = np.linspace(NEST, FLOWER, n) + state["wobble"] * strays
    points[n // 5] += state["gust"]
    return points


def eye(state):
    a, e = np.radians([state["azimuth"], state["elevation"]])
    return np.array([np.cos(e) * np.cos(a), np.cos(e) * np.sin(a), np.sin(e)])


def assert_line_shown(driver, points):
    fit = lsq.fit_line(points)
    error = degrees(fit.direction, COURSE)
    assert numbers(driver.reading("heading")) == pytest.approx([error], abs=0.051)
    assert numbers(driver.reading("residuals")) == pytest.approx([fit.rms], abs=0.0051)


def test_the_line_follows_the_wobble_a_gust_and_the_clock(figure):
    driver = figure(PAGE, "flight")
    driver.slide("wobble", 0.8)
    driver.press("Another flight")
    driver.drag(driver.handles("gust"), -10, -60)
    state = driver.state()
    assert state["gust"][2] > 1
    assert state["azimuth"] == BumblebeeFigure().azimuth
    assert_line_shown(driver, sightings(state))
    driver.press("Step")
    assert driver.reading("heading") == "no line yet"
    driver.press("Step")
    driver.press("Step")
    assert_line_shown(driver, sightings(state)[:6])
    driver.press("Look along the line")
    direction = lsq.fit_line(sightings(state)[:6]).direction
    assert np.cross(eye(driver.state()), direction) == pytest.approx([0, 0, 0], abs=1e-9)


def test_each_rival_is_a_regression_of_the_coordinates(figure):
    driver = figure(PAGE, "rivals")
    points = sightings(driver.state())
    predictors = [*points.T, np.arange(len(points))]
    for name, predictor in zip(["east", "north", "height", "time"], predictors, strict=True):
        driver.press(name)
        error = degrees(np.polyfit(predictor, points, 1)[0], COURSE)
        assert numbers(driver.reading("rival")) == pytest.approx([error], abs=0.051)


def test_half_a_spiral_fits_closely_and_points_the_wrong_way(figure):
    driver = figure(PAGE, "spiral")
    before = [numbers(driver.reading(key))[0] for key in ("heading", "residuals")]
    driver.slide("turns", 0.5)
    side = np.array([-0.6, 0.8, 0])
    above = np.cross(COURSE, side) / np.linalg.norm(COURSE)
    angles = np.linspace(0, np.pi, 60)[:, None]
    coil = 1.6 * (np.cos(angles) * side + np.sin(angles) * above)
    assert_line_shown(driver, sightings(driver.state()) + coil)
    assert numbers(driver.reading("heading"))[0] > 3 * before[0]
    assert numbers(driver.reading("residuals"))[0] < before[1] / 2


def test_a_narrow_loop_is_flat_but_its_normal_is_unsettled(figure):
    driver, meadow = figure(PAGE, "meadow"), MeadowFigure()
    angles = np.arange(16)[:, None] * np.pi / 8
    along, across, normal = np.array(meadow.axes)
    for flight, width in enumerate([6, 0, 0, 0]):
        driver.slide("width", width)
        loop = 5 * np.cos(angles) * along + width / 2 * np.sin(angles) * across
        fit = lsq.fit_plane(loop + meadow.strays[flight])
        error = degrees(fit.normal, normal)
        assert numbers(driver.reading("normal")) == pytest.approx([error], abs=0.051)
        assert numbers(driver.reading("share")) == pytest.approx([100 * fit.explained], abs=0.051)
        assert numbers(driver.reading("spreads")) == pytest.approx(
            fit.singular_values**2, abs=0.051
        )
        assert fit.explained > 0.99
        driver.press("Edge-on")
        assert eye(driver.state()) @ fit.normal == pytest.approx(0, abs=1e-9)
        driver.press("Another flight")


def test_the_standard_error_of_a_tilt_follows_the_number_of_points(visit):
    page = visit(PAGE)
    rows = page.locator("table", has_text="Degrees of tilt").locator("tbody tr").all_inner_texts()
    actual, formula = (np.array(numbers(row)) for row in rows)
    # A ball of radius 0.5 has variance 0.05 along any axis, and the loop has 0.125 across it.
    theory = np.degrees(np.sqrt(0.05 * 0.175 / np.array([32, 128])) / 0.125)
    assert actual[1:] == pytest.approx(theory, rel=0.15)
    assert formula[1:] == pytest.approx(theory, rel=0.15)
    assert formula[0] < actual[0]
    assert "legged stool" not in page.content()
    assert page.locator("#bee-tilt [data-question=bee-tilt]").count() == 1


def test_the_view_turns_by_mouse_and_keys_and_only_sideways_under_a_finger(figure):
    driver = figure(PAGE, "spiral", width=360, has_touch=True, is_mobile=True)
    plot = driver.root.locator(".lsq-plot")

    def camera():
        return numbers(driver.handles("turn").evaluate("e => e.ariaLabel"))

    driver.drag(plot, 40, 20)
    assert camera() == [-80, 30]
    driver.handles("turn").press("ArrowUp")
    assert camera() == [-80, 25]
    assert driver.swipe(plot, -60, 12) == 0
    assert camera() == [-50, 25]
    assert driver.swipe(plot, 0, -90) > 30
    assert camera() == [-50, 25]


def test_the_flight_plays_until_it_is_paused_or_reset(figure):
    driver = figure(PAGE, "flight", reduced_motion="no-preference")
    start, seen = driver.shown(), driver.root.locator('[data-detail="heading"]')
    driver.press("Play")
    seen.filter(has_not_text="15").filter(has_not_text="1 seen").wait_for()
    driver.press("Pause")
    paused = driver.shown()
    driver.settle()
    assert driver.shown() == paused != start
    driver.press("Play")
    driver.press("Reset")
    driver.settle()
    assert driver.shown() == start
