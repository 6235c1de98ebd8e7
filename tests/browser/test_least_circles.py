"""The numbers on show in the fit and circles figures, against NumPy and against lsq."""

import numpy as np
import pytest
from playwright.sync_api import expect

import lsq
from lsq.widgets import FitFigure
from tests.browser.driver import FigureDriver, coefficients, numbers

WELCOME, CHAPTER = "book/using.html", "book/orthogonal/least-circles.html"
METHODS = ("ols", "conjugate", "orthogonal")


def assert_shows_what_python_gives(driver):
    state = driver.state()
    points = FitFigure(state["preset"], **state).points
    np.testing.assert_allclose(driver.plotted(), points, atol=np.ptp(points) / 1000)
    for method in METHODS:
        fit = getattr(lsq, f"fit_{method}")(*points.T)
        expected = (fit.slope, fit.intercept)
        if method == "conjugate":
            expected = (fit.conjugate_slope, fit.conjugate_intercept)
        assert coefficients(driver.reading(method)) == pytest.approx(expected, 5e-4, 5e-4)
        assert numbers(driver.detail(method)) == pytest.approx([fit.sum_squares], 5e-4, 5e-4)
    return points


@pytest.mark.parametrize("scheme", ["http", "file"])
@pytest.mark.parametrize("by", ["mouse", "touch", "keyboard"])
def test_dragging_nievergelts_points_changes_the_equations(figure, scheme, by):
    phone = {"width": 360, "has_touch": True, "is_mobile": True} if by == "touch" else {}
    driver = figure(WELCOME, "welcome", scheme=scheme, **phone)
    driver.select("preset", "nievergelt")
    equations = [driver.reading(method) for method in METHODS]
    assert equations == ["y = 0.45x + 3.2", "x = 0.45y + 1.75", "y = x + 1"]
    handle = driver.handles().first
    if by == "mouse":
        driver.drag(handle, 30, -70)
    elif by == "touch":
        driver.swipe(handle, 30, -70)
    else:
        for key in ("ArrowRight", "Shift+ArrowUp", "Shift+ArrowUp"):
            handle.press(key)
    points = assert_shows_what_python_gives(driver)
    assert (points[0] > [1, 4.5]).all()
    assert points[1:].tolist() == [[3, 2], [4, 6], [5, 8], [7, 5]]
    assert coefficients(driver.reading("ols")) == pytest.approx(np.polyfit(*points.T, 1), abs=1e-3)


def test_the_sliders_and_the_menu_give_pythons_points(figure):
    driver = figure(WELCOME, "welcome")
    for key, value in [("noise", 1.5), ("count", 200), ("rotation", 70)]:
        driver.slide(key, value)
        assert_shows_what_python_gives(driver)
    driver.drag(driver.handles().last, 40, 40)
    assert len(assert_shows_what_python_gives(driver)) == 200
    assert "Altered" in driver.note("credit")
    driver.select("preset", "iron_slag")
    assert len(assert_shows_what_python_gives(driver)) == 53
    driver.select("preset", "simulated")
    driver.slide("noise", 0)
    assert driver.reading("ols") == driver.reading("orthogonal") == "y = 0.8x + 1"
    assert driver.detail("ols") == "sum of squares 0"


def test_points_are_added_and_removed_until_no_line_is_left(figure):
    driver = figure(WELCOME, "welcome")
    driver.select("preset", "nievergelt")
    driver.root.locator(".lsq-plot").click(position={"x": 90, "y": 60})
    driver.press("Add a point")
    assert len(assert_shows_what_python_gives(driver)) == 7
    driver.page.mouse.dblclick(*driver.centre(driver.handles().first))
    driver.handles().first.press("Delete")
    assert assert_shows_what_python_gives(driver)[:3].tolist() == [[4, 6], [5, 8], [7, 5]]
    for _ in range(5):
        driver.press("Remove a point")
    assert {driver.reading(method) for method in METHODS} == {"No line: add more points"}


def test_a_missing_line_is_explained_in_words(figure):
    driver = figure(WELCOME, "welcome")
    driver.select("preset", "vertical")
    readings = [driver.reading(method) for method in METHODS]
    assert readings == ["No line: every x is the same", "x = 5", "x = 5"]
    driver.select("preset", "square")
    driver.slide("rotation", 17)
    assert driver.reading("orthogonal") == "Not unique: the cloud is round"
    expect(driver.root.locator(".lsq-description")).to_contain_text("the cloud is round")


def test_the_axes_are_equal_and_stay_still_during_a_drag(figure):
    driver = figure(WELCOME, "welcome")
    driver.slide("noise", 2)
    ticks = "ts => ts.map(t => [t.textContent, +t.getAttribute('x'), +t.getAttribute('y')])"
    before = driver.root.locator(".lsq-tick").evaluate_all(ticks)
    outermost = int(abs(driver.plotted() - 5).max(axis=1).argmax())
    driver.drag(driver.handles().nth(outermost), 500, 500, release=False)
    assert driver.root.locator(".lsq-tick").evaluate_all(ticks) == before
    scales = []
    for axis, column in (("x", 1), ("y", 2)):
        first, second = driver.root.locator(f".lsq-tick-{axis}").evaluate_all(ticks)[:2]
        rise = numbers(second[0])[0] - numbers(first[0])[0]
        scales.append(abs(second[column] - first[column]) / rise)
    assert scales[0] == pytest.approx(scales[1], rel=1e-3)


def test_the_readers_line_is_scored_against_the_best(figure):
    driver = figure(CHAPTER, "squares")
    x, y = lsq.datasets.load("nievergelt").points("x", "y").T
    driver.drag(driver.handles("line").first, 0, 60)
    slope, intercept = np.polyfit(*np.transpose(driver.state()["own_points"]), 1)
    mine = ((y - slope * x - intercept) ** 2).sum()
    assert numbers(driver.reading("own-sum")) == pytest.approx([mine], abs=0.006)
    assert numbers(driver.note("verdict")) == pytest.approx([100 * (mine / 15.95 - 1)], abs=0.06)
    driver.press("Reset")
    for end, key in enumerate(("ArrowDown", "ArrowUp")):
        for _ in range(28):
            driver.handles("line").nth(end).press(key)
    assert driver.reading("own") == "y = 0.45x + 3.2"
    assert driver.note("verdict") == "You have found the best line."


def drawn_area(driver, mark):
    """The area of the polygons on screen, in data units."""
    path = driver.root.locator(f"[data-mark={mark}]").get_attribute("d")
    ticks = driver.root.locator(".lsq-plot").first.locator(".lsq-tick-x").all()[:2]
    (a, p), (b, q) = ((numbers(t.text_content())[0], float(t.get_attribute("x"))) for t in ticks)
    polygons = [np.reshape(numbers(part), (-1, 2)).T for part in path.split("Z")[:-1]]
    shoelace = sum(abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2 for x, y in polygons)
    return shoelace * ((b - a) / (q - p)) ** 2


def test_the_opening_line_follows_a_dragged_point_and_is_not_the_least_squares_line(visit):
    driver = FigureDriver(visit(CHAPTER), "touching-circles")
    driver.drag(driver.handles().first, 0, 40)
    driver.page.get_by_role("button", name="compare the two lines").click()
    expect(driver.root.locator("[data-readout=ols]").last).to_contain_text("y =")
    driver.page.keyboard.press("Escape")
    driver.settle()
    points = driver.plotted()
    assert points[0, 1] < 3
    run, rise = np.linalg.svd(points - points.mean(axis=0))[2][0]
    slopes = [coefficients(driver.reading(method))[0] for method in ("orthogonal", "ols")]
    assert slopes == pytest.approx([rise / run, np.polyfit(*points.T, 1)[0]], abs=0.005)
    assert slopes[0] > slopes[1] + 0.1


def test_a_factor_scales_the_area_and_leaves_the_minimum(figure):
    driver = figure(CHAPTER, "factor")
    for stop, factor in [(3, 0.5), (4, 1), (8, 2), (12, np.pi)]:
        driver.slide("factor", stop)
        assert numbers(driver.detail("own")) == pytest.approx([15.95 * factor], abs=0.006)
        assert driver.root.locator("[data-mark=best]").text_content() == "lowest at 0.45"
        if factor < np.pi:
            assert drawn_area(driver, "shapes") == pytest.approx(15.95 * factor, rel=0.01)


def test_shrinking_the_circles_moves_the_minimum_to_the_orthogonal_line(figure):
    driver = figure(CHAPTER, "shrink")
    driver.slide("shrink", 100)
    assert numbers(driver.detail("own")) == pytest.approx([np.pi * 15.95 / 1.2025], abs=0.006)
    assert driver.root.locator("[data-mark=best]").text_content() == "lowest at 1.00"
    for _ in range(11):
        driver.handles("slope").press("Shift+ArrowRight")
    assert driver.reading("own") == "y = x + 1"
    assert numbers(driver.detail("own")) == pytest.approx([11 * np.pi], abs=0.006)


def test_the_two_weaknesses_are_put_down_to_touching_circles(visit):
    text = visit(CHAPTER).locator("section:has(> * #figure-round)").last.inner_text()
    assert "A touching circle needs one unit" in text
    assert "Circles have two weaknesses" not in text


def test_the_parabola_is_left_to_find_and_one_point_overturns_the_line_at_the_key(visit):
    page = visit(CHAPTER)
    assert "18a" not in page.locator("#circles-parabola").text_content()
    assert page.locator("#circles-centroid").count() == 0
    slopes = [lsq.fit_orthogonal([-3, -1, 1, 3, 0], [0, 0, 0, 0, h]).slope for h in (4.99, 5.01)]
    assert slopes == [0, np.inf]
    check = page.locator("#circles-overturn .lsq-check")
    check.locator("input").fill("5")
    check.locator("input").press("Enter")
    assert check.get_attribute("data-verdict") == "right"


@pytest.mark.parametrize(
    ("typed", "verdict", "words"),
    [
        ("0,45", "right", "cancels"),
        ("9/20", "right", "cancels"),
        ("1.41", "wrong", "multiplies the area"),
        ("7", "wrong", "Differentiate"),
        ("<b>half</b>", "unread", "Type one number"),
    ],
)
def test_a_typed_answer_is_marked(browse, typed, verdict, words):
    check = browse(CHAPTER).locator("#circles-parabola .lsq-check")
    check.locator("input").fill(typed)
    check.locator("input").press("Enter")
    assert check.get_attribute("data-verdict") == verdict
    assert words in check.locator(".lsq-feedback").inner_text()
