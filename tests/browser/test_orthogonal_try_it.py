"""Each Try it of Part II, done as it is worded, by a finger at 360 px and by a mouse at 1280 px."""

import numpy as np
import pytest

import lsq
from tests.browser.driver import coefficients, numbers, on_each_screen

CIRCLES, DERIVING, ARGUMENTS, WHICH, BEE = (
    f"book/orthogonal/{name}.html"
    for name in ("least-circles", "deriving", "five-arguments", "which-line", "bumblebee")
)
pytestmark = on_each_screen


def says(read, key, words):
    return lambda: words in read(key)


def slide_to(driver, key, towards, value, stride=3):
    assert driver.slide_until(key, towards, lambda: driver.value(key) == value, stride)


def slide_fully(driver, key, end):
    driver.slide_until(key, end, stride=40)


def drag_to(driver, name, index, place, done=lambda: False, stride=60):
    """Drag a handle towards a place that is read off the first plot's axes."""
    dx, dy = map(driver.pixels, "xy", place - driver.plotted(name)[index])
    return driver.drag_until(driver.handles(name).nth(index), dx, dy, done, stride)


def size_of(driver, mark):
    """The lesser of the width and the height of some marks, as a share of the plot's height."""
    box = driver.root.locator(f"[data-mark={mark}]").first.evaluate(
        "e => e.getBoundingClientRect()"
    )
    plot = driver.root.locator(".lsq-plot").bounding_box()
    assert plot["y"] < box["top"] < box["bottom"] < plot["y"] + plot["height"]
    return min(box["width"], box["height"]) / plot["height"]


def test_the_squares_can_be_made_as_small_as_possible(figure, screen):
    driver = figure(CIRCLES, "squares", **screen)
    for end, x in enumerate((0, 8)):
        drag_to(driver, "line", end, (x, 0.45 * x + 3.2))
    assert driver.note("verdict") == "You have found the best line."
    driver.tap(driver.parts("[type=checkbox]"))
    assert driver.reading("ols") == "y = 0.45x + 3.2"


def test_the_factor_reaches_pi_zero_and_minus_one_after_the_line_is_turned(figure, screen):
    driver = figure(CIRCLES, "factor", **screen)
    driver.drag_until(driver.handles("line"), 0, -40, stride=20)
    slide_to(driver, "factor", 1, "π", stride=10)
    assert driver.root.locator("[data-mark=best]").text_content() == "lowest at 0.45"
    slide_to(driver, "factor", 0, "0", stride=10)
    assert "none is best" in driver.note("advice")
    slide_fully(driver, "factor", 0)
    assert driver.root.locator("[data-mark=best]").text_content() == "highest at 0.45"


def test_either_diamond_finds_the_best_line_for_touching_circles(figure, screen):
    driver = figure(CIRCLES, "shrink", **screen)
    slide_fully(driver, "shrink", 1)
    assert (
        driver.note("advice") == "The circles touch the line. A steeper line would give less area."
    )
    found = says(driver.note, "advice", "No other slope")
    assert driver.drag_until(driver.handles("slope"), 120, 0, found, stride=5)
    driver.drag_until(driver.handles("slope"), -40, 0, stride=20)
    assert driver.drag_until(driver.handles("line"), -40, -50, found, stride=4)
    assert coefficients(driver.reading("own"))[0] == pytest.approx(1, abs=0.011)


def test_all_three_of_the_slags_slopes_can_be_read_off(figure, screen):
    driver = figure(CIRCLES, "slag", **screen)
    x, y = lsq.datasets.load("iron_slag").points("chemical", "magnetic").T
    assert "Altered" not in driver.note("credit")
    assert (
        coefficients(driver.reading("ols"))[0] < 1 < coefficients(driver.reading("orthogonal"))[0]
    )
    shown = np.array(numbers(driver.root.locator(".lsq-panel").inner_text()))
    assert abs(shown - 1 / np.polyfit(y, x, 1)[0]).min() < 0.005


def test_two_nudges_swing_the_orthogonal_line_of_a_square_but_not_y_on_x(figure, screen):
    driver = figure(CIRCLES, "round", **screen)
    angles = []
    for push in (15, -30):
        driver.drag_until(driver.handles().first, push, push, stride=5)
        angles.append(
            [np.arctan(coefficients(driver.reading(m))[0]) for m in ("ols", "orthogonal")]
        )
    ols, orthogonal = np.degrees(np.ptp(angles, axis=0))
    assert ols < 20 < 70 < orthogonal


def test_the_sliding_line_stops_on_the_centroid_at_any_angle(figure, screen):
    driver = figure(DERIVING, "slide", **screen)
    found = says(driver.note, "advice", "on the centroid")
    assert driver.drag_until(driver.handles("line"), 0, 120, found, stride=5)
    slide_to(driver, "angle", 1, "120°", stride=6)
    least = numbers(driver.reading("own"))
    driver.drag_until(driver.handles("gap"), -30, 0, stride=15)
    assert numbers(driver.reading("own")) > least
    assert driver.drag_until(driver.handles("gap"), 60, 0, found, stride=5)


def test_a_half_turn_meets_the_best_line_and_then_the_worst(figure, screen):
    driver = figure(DERIVING, "turn", **screen)
    best, worst = (says(driver.note, "advice", words) for words in ("The best", "The worst"))
    assert drag_to(driver, "line", 0, (28, 38), best, stride=4)
    assert driver.drag_until(driver.handles("angle"), 150, 0, worst, stride=5)


def test_both_eigenvectors_can_be_found_by_hand(figure, screen):
    driver = figure(DERIVING, "eigenvectors", **screen)
    for place, value in [((0.5, 1), "29.00"), ((-1, 0.7), "11.00")]:
        found = says(driver.note, "advice", f"eigenvalue is {value}")
        assert drag_to(driver, "arrow", 0, place, found, stride=2)


def test_the_slag_can_be_turned_level_and_round_even_if_it_is_squeezed_first(figure, screen):
    driver = figure(DERIVING, "svd", **screen)
    slide_fully(driver, "squeeze", 1)
    assert driver.slide_until("turn", 1, says(driver.note, "advice", "Round:"), stride=5)
    assert numbers(driver.reading("scatter")) == [1, 0, 0, 1]


def test_the_ring_stops_at_round_and_a_nudge_gives_it_a_line(figure, screen):
    driver = figure(DERIVING, "ring", **screen)
    assert driver.slide_until("width", 0, says(driver.reading, "orthogonal", "round"), stride=6)
    driver.drag_until(driver.handles().first, 12, -12, stride=4)
    assert coefficients(driver.reading("orthogonal"))[0] > 0


def test_a_line_drawn_along_each_cloud_is_nearer_the_orthogonal_one(figure, screen):
    driver = figure(ARGUMENTS, "eye", **screen)
    for cloud, tilt in enumerate(np.radians([58, 130, 35, 108])):
        if cloud:
            driver.tap_buttons("Next cloud")
        drag_to(driver, "line", 0, (4 * np.cos(tilt), 4 * np.sin(tilt)))
        driver.tap_buttons("Show the fitted lines")
    assert numbers(driver.note("tally")) == [4, 4]


def test_turning_the_axes_can_make_the_two_lines_agree_or_cross_squarely(figure, screen):
    driver = figure(ARGUMENTS, "turn-axes", **screen)

    def apart(degrees):
        return lambda: (
            round(np.ptp([numbers(driver.reading(m)) for m in ("ols", "orthogonal")]), 1) == degrees
        )

    assert driver.slide_until("turn", 1, apart(0), stride=5)
    assert driver.note("verdict") == "The two lines agree."
    assert driver.slide_until("turn", 0, apart(90), stride=5)


def test_the_axes_open_past_a_right_angle_and_return_to_sixty_degrees(figure, screen):
    driver = figure(ARGUMENTS, "tilt-axes", **screen)
    before = driver.reading("ols"), driver.reading("orthogonal")
    slide_fully(driver, "between", 1)
    assert driver.reading("ols") != before[0]
    assert driver.reading("orthogonal") == before[1]
    slide_to(driver, "between", 0, "60°", stride=10)
    driver.tap(driver.parts("[type=checkbox]"))
    assert numbers(driver.reading("naive")) != numbers(before[1])


def test_the_page_can_be_turned_over_fitted_again_and_turned_back(figure, screen):
    driver = figure(ARGUMENTS, "swap", **screen)
    slide_fully(driver, "flip", 1)
    driver.tap_buttons("Fit again")
    slide_fully(driver, "flip", 0)
    assert "two least squares lines, and one orthogonal line" in driver.note("advice")


def test_the_scissors_close_when_the_points_are_roughly_lined_up(figure, screen):
    driver = figure(ARGUMENTS, "scissors", **screen)
    for index, place in enumerate([(1, 1.1), (3, 2.9), (4.5, 4.6), (6, 5.9), (8, 8.1)]):
        drag_to(driver, "point", index, place)
    assert "closed" in driver.note("correlation")


@pytest.mark.parametrize("way", [-1, 1])
def test_a_round_trip_from_either_end_stays_on_the_plot(figure, screen, way):
    driver = figure(ARGUMENTS, "round-trip", **screen)
    drag_to(driver, "height", 0, (172 + 26 * way, 40))
    slide_fully(driver, "trips", 1)
    assert numbers(driver.reading("home"))[1] == pytest.approx(170.6, abs=1)
    driver.tap_buttons("Orthogonal")
    assert numbers(driver.reading("home"))[1] == {-1: 150, 1: 195}[way]
    assert driver.root.locator("[data-mark=path]").evaluate(
        """path => {
          const [b, view] = [path.getBBox(), path.ownerSVGElement.viewBox.baseVal];
          return b.y > view.y && b.y + b.height < view.y + view.height;
        }"""
    )


def test_each_flat_can_be_chosen_seen_end_on_and_lowered_to_the_floor(figure, screen):
    driver = figure(ARGUMENTS, "dimensions", **screen)
    driver.tap_buttons("Look along the line")
    assert size_of(driver, "residuals") > 0.25
    driver.tap_buttons("Plane")
    driver.tap_buttons("See the plane edge-on")
    slide_fully(driver, "lift", 0)
    assert driver.reading("sum") == "F = 0.00"


def test_metres_and_millimetres_move_only_the_orthogonal_line(figure, screen):
    driver = figure(WHICH, "units", **screen)
    answers = []
    for unit in ("m", "mm"):
        driver.tap_buttons(unit)
        answers.append([driver.detail("ols"), driver.detail("orthogonal")])
    assert np.equal(*answers).tolist() == [True, False]


def test_the_ellipses_slide_to_both_least_squares_lines(figure, screen):
    driver = figure(WHICH, "ellipses", **screen)
    for end, slope in enumerate([20 / 9, 9 / 20]):
        slide_fully(driver, "ratio", end)
        assert coefficients(driver.reading("deming"))[0] == pytest.approx(slope, abs=0.003)


def test_each_line_is_brought_to_the_truth_by_the_two_sliders(figure, screen):
    driver = figure(WHICH, "truth", **screen)
    driver.tap_buttons("500")

    def median(method):
        return numbers(driver.root.locator(f"[data-mark=median-{method}]").text_content())[0]

    slide_to(driver, "x_error", 1, "1.5", stride=10)
    assert median("orthogonal") == pytest.approx(0.8, abs=0.02)
    slide_fully(driver, "y_error", 0)
    assert median("conjugate") == pytest.approx(0.8, abs=0.02)


def test_the_strip_is_dragged_by_any_part_of_it(figure, screen):
    driver = figure(WHICH, "forecast", **screen)
    plot = driver.root.locator(".lsq-plot")

    def in_the_strip(height):
        plot.evaluate("e => e.scrollIntoView({block: 'center'})")
        x, box = driver.centre(driver.handles("strip"))[0], plot.bounding_box()
        return x + 8, box["y"] + height * box["height"]

    for height, dx, end in [(0.3, 400, "15.0"), (0.6, -400, "5.0")]:
        assert driver.drag_until(in_the_strip(height), dx, 9, says(driver.value, "centre", end), 20)
        misses = np.abs(numbers(driver.reading("forecasts"))[1::2])
        assert misses.argmin() == 0
    if screen.get("has_touch"):
        assert driver.swipe(in_the_strip(0.4), 0, -90) > 30
        assert driver.value("centre") == "5.0"


def test_the_slags_band_just_holds_one_and_a_ratio_gives_that_slope(figure, screen):
    driver = figure(WHICH, "slag", **screen)
    low, high = numbers(driver.detail("deming"))
    assert 0.9 < low < 1 < high
    slide_to(driver, "ratio", 1, "8", stride=6)
    assert coefficients(driver.reading("deming"))[0] == pytest.approx(1, abs=0.01)


def test_yorks_line_gives_way_less_for_long_bars_and_more_for_short_ones(figure, screen):
    driver = figure(WHICH, "york", **screen)

    def heights():
        lines = [coefficients(driver.reading(m)) for m in ("york", "orthogonal")]
        return np.array([np.polyval(line, driver.plotted()[:, 0]) for line in lines])

    for index, yields_more in [(0, 1), (6, 0)]:
        before = heights()
        drag_to(driver, "point", index, driver.plotted()[index] - (0, 2))
        assert abs(heights() - before)[:, index].argmax() == yields_more
        driver.tap_buttons("Reset")


@pytest.mark.parametrize("name", ["flight", "spiral"])
def test_looking_along_the_line_fills_the_plot_with_spokes(figure, screen, name):
    driver = figure(BEE, name, **screen)
    start = driver.shown()
    driver.drag_until(driver.handles("turn"), -90, 30, stride=30)
    driver.tap_buttons("Look along the line")
    assert size_of(driver, "residuals") > 0.4
    driver.tap_buttons("Back to the side view")
    assert driver.shown() == start


def test_enough_sightings_hold_the_course_after_a_gust_and_a_pause(figure, screen):
    driver = figure(BEE, "flight", **screen)
    calm = numbers(driver.reading("heading"))[0]
    reach = driver.root.locator(".lsq-plot").bounding_box()["width"] / 4
    driver.drag_until(driver.handles("gust"), -reach, -reach, stride=30)
    assert numbers(driver.reading("heading"))[0] > calm + 3
    driver.tap_buttons("Step")
    slide_fully(driver, "wobble", 1)
    slide_fully(driver, "count", 1)
    headings = []
    for _ in range(3):
        driver.tap_buttons("Another flight")
        headings += numbers(driver.reading("heading"))
    assert np.median(headings) < 3


def test_height_is_the_worst_predictor_and_half_a_spiral_the_worst_heading(figure, screen):
    driver = figure(BEE, "rivals", **screen)
    errors = []
    for name in ("east", "north", "height"):
        driver.tap_buttons(name)
        errors += numbers(driver.reading("rival"))
    assert np.argmax(errors) == 2
    spiral = figure(BEE, "spiral", **screen)
    before = numbers(spiral.reading("heading"))[0]
    slide_fully(spiral, "turns", 0)
    assert numbers(spiral.reading("heading"))[0] > 3 * before


def test_more_sightings_settle_the_tilt_of_a_narrow_loop(figure, screen):
    driver = figure(BEE, "meadow", **screen)
    slide_to(driver, "width", 0, "1.0 m")
    errors = {}
    for end, count in enumerate(["8", "128"]):
        slide_to(driver, "count", end, count, stride=20)
        errors[count] = []
        for _ in range(4):
            errors[count] += numbers(driver.reading("normal"))
            driver.tap_buttons("Another flight")
    assert np.mean(errors["128"]) < np.mean(errors["8"]) / 2
