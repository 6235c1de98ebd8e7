"""The numbers on show in the figures of economies, against lsq, and their goals by gesture."""

import numpy as np
import pytest

import lsq
from lsq import datasets, statespace
from tests.browser.driver import numbers, on_each_screen

CHAPTER = "book/economies/state-space.html"
APPENDIX = "book/appendix/published-planes.html"
V4 = statespace.v4()
US = datasets.load("us_macro").points(*statespace.VARIABLES)


def outline(driver, mark):
    paths = driver.root.locator(f"[data-mark={mark}]")
    drawn = paths.evaluate_all("paths => paths.map(p => p.getAttribute('d')).join(' ')")
    return np.reshape(numbers(drawn), (-1, 2))


@on_each_screen
def test_the_charts_list_the_chosen_years_states(figure, screen):
    driver = figure(CHAPTER, "timelines", **screen)
    assert driver.slide_until("year", 1, lambda: driver.value("year") == "1998", stride=20)
    states = np.array([path[4] for path in V4.values()])
    assert numbers(driver.reading("states")) == [1998, *states.T.ravel()]


@on_each_screen
def test_a_trajectory_can_be_stepped_through_and_turned_until_it_is_a_line(figure, screen):
    driver = figure(CHAPTER, "trajectories", **screen)
    driver.tap_buttons("PL", "Step", "Step")
    assert numbers(driver.reading("facts")) == [1995, *V4["PL"][1]]
    assert driver.slide_until("year", 1, lambda: driver.value("year") == "2000", stride=60)
    driver.tap_buttons("SK")

    def thin():
        return lsq.fit_line(outline(driver, "path")).explained > 0.95

    x, y = driver.centre(driver.parts(".lsq-space"))
    assert not thin()
    assert driver.drag_until((x + 130, y), -270, 0, thin, stride=10)


def test_a_paused_year_is_the_same_on_the_slider_its_label_and_the_table(figure):
    driver = figure(CHAPTER, "trajectories", reduced_motion="no-preference")
    driver.page.clock.install(time=0)
    driver.page.clock.pause_at(1000)
    driver.press("Play")
    driver.page.clock.run_for(2350)  # Late in 1996.
    driver.press("Pause")
    year = driver.root.locator("[data-control=year] input").input_value()
    assert year == driver.value("year") == "1997"
    assert numbers(driver.reading("facts")) == [1997, *V4["SK"][3]]
    assert driver.state()["year"] == 1997


@on_each_screen
def test_each_plane_is_pythons_and_turns_edge_on_with_its_path_spread_out(figure, screen):
    driver = figure(CHAPTER, "planes", **screen)
    driver.drag_until(driver.handles("turn"), -70, 40, stride=35)
    for code, path in V4.items():
        driver.tap_buttons(code, "Edge-on")
        plane = lsq.fit_plane(path)
        assert numbers(driver.reading("facts")) == [
            *plane.normal.round(4),
            *plane.centroid.round(2),
            round(100 * plane.explained, 1),
        ]
        edge = lsq.fit_line(outline(driver, "plane"))
        assert edge.distances.max() < 0.2
        drawn = outline(driver, "path")
        shape = edge.distance(drawn).max() / np.ptp(edge.coordinates(drawn))
        longest = np.ptp(plane.coordinates(path)[:, 0])
        assert shape == pytest.approx(plane.distances.max() / longest, rel=0.05)


@on_each_screen
def test_only_1996_swings_hungarys_plane_into_the_printed_one(figure, screen):
    driver = figure(APPENDIX, "hungary", **screen)
    driver.tap_buttons("1996")
    assert numbers(driver.reading("ours")) == [0.3044, 0.9415, 0.1446]
    driver.tap_buttons("Flip 23.6 to 13.6")
    for row, year in enumerate(range(1994, 2001)):
        driver.tap_buttons(str(year))
        plane = lsq.fit_plane(V4["HU"] - 10 * np.outer(np.eye(7)[row], [0, 0, 1]))
        assert numbers(driver.reading("ours")) == plane.normal.round(4).tolist()
        assert numbers(driver.detail("ours")) == [round(plane.sum_distances, 4)]
        assert driver.note("verdict").startswith("Found") == (year == 1996)
        assert (driver.reading("ours") == driver.reading("printed")) == (year == 1996)


@on_each_screen
def test_the_refitted_planes_are_pythons(figure, screen):
    driver = figure(CHAPTER, "refit", **screen)
    for year, plane in enumerate(statespace.leave_one_out(V4["HU"]), start=1994):
        driver.tap_buttons(str(year))
        turn = lsq.angle_between(plane, lsq.fit_plane(V4["HU"]))
        assert numbers(driver.reading("turn")) == [round(turn, 1)]
    driver.tap_buttons("none")
    driver.tap(driver.parts("[data-control=standardise] input"))
    for code, path in V4.items():
        driver.tap_buttons(code)
        expected = statespace.standardised_normal(path).round(4).tolist()
        assert numbers(driver.reading("normal")) == expected
        assert numbers(driver.reading("turn")) == [round(statespace.standardised_turn(path), 1)]


@on_each_screen
def test_the_tally_counts_pythons_walks(figure, screen):
    driver = figure(CHAPTER, "walks", **screen)
    driver.tap_buttons("Deal one")
    for _ in range(4):
        driver.tap_buttons("Deal 50")
    for code, path in V4.items():
        driver.tap_buttons(code)
        flatter = round(200 * statespace.chance_as_flat(path, 200))
        assert numbers(driver.note("tally"))[:2] == [flatter, 200]


@on_each_screen
def test_the_sliding_window_shows_its_own_plane(figure, screen):
    driver = figure(CHAPTER, "sliding", **screen)
    for width, dx, end in [(7, 200, 2008), (25, -200, 1984)]:
        driver.tap_buttons(f"{width} years")
        driver.drag_until(driver.handles("window"), dx, 0, stride=50)
        first, last, flatness, turn = numbers(driver.note("window"))
        plane = lsq.fit_plane(US[int(first) - 1960 :][:width])
        assert (first, last) == (end - width + 1, end)
        assert flatness == round(100 * plane.explained, 1)
        assert turn == round(lsq.angle_between(plane, lsq.fit_plane(US)))


@on_each_screen
def test_okuns_law_holds_in_the_first_and_last_windows(figure, visit, screen):
    driver = figure(CHAPTER, "okun", **screen)

    def row(x, years):
        x, y = x[years], US[1:, 1][years]
        return [np.polyfit(x, y, 1)[0], np.corrcoef(x, y)[0, 1]]

    views = [("unemployment", US[1:, 0], 1), ("its change", np.diff(US[:, 0]), 0)]
    for label, x, end in views:
        driver.tap_buttons(label)
        driver.slide_until("first", end, stride=60)
        expected = [*row(x, slice(None)), *row(x, slice(33 * end, 33 * end + 15))]
        assert numbers(driver.reading("fits")) == pytest.approx(expected, abs=0.0051)
    assert numbers(driver.reading("fits"))[1] == -0.85
    assert "Okun’s law" in visit(CHAPTER).locator("main").inner_text()
