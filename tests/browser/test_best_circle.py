"""Each Try it of "The best circle", against lsq."""

import pytest

import lsq
from lsq.widgets._topics import coins
from lsq.widgets.shrinking import ShrinkingFigure
from tests.browser.driver import numbers, on_each_screen

CHAPTER = "book/beyond/best-circle.html"


def shown(driver, key):
    return numbers(driver.reading(key))[0]


def magnification(driver, coin):
    width = driver.root.locator("image").bounding_box()["width"]
    return width / (2 * coins.photograph(coin)["reach"])


@on_each_screen
def test_marks_round_the_rim_give_the_radius_of_the_coin(figure, screen):
    driver = figure(CHAPTER, "coin", **screen)
    driver.tap_buttons("Clear")
    assert "three marks" in driver.note("marks")
    (x, y), scale = driver.centre(driver.parts("image")), magnification(driver, 6)
    for right, up in coins.traced_rim(6)[::47]:
        driver.tap((x + scale * right, y - scale * up), slip=(0, 0))
    assert shown(driver, "circle") == pytest.approx(28.8, abs=0.6)
    driver.button("Add a mark").press("Enter")
    driver.handles().last.press("Shift+ArrowUp")
    points = driver.state()["points"]
    assert len(points) == 6
    assert shown(driver, "circle") == pytest.approx(lsq.fit_circle(points).radius, abs=0.051)


@on_each_screen
def test_hiding_the_rim_shrinks_the_algebraic_circle(figure, screen):
    driver = figure(CHAPTER, "hidden-rim", **screen)
    assert driver.slide_until("span", 0, lambda: driver.value("span") == "44°", stride=12)
    driver.drag_until(driver.handles("arc"), 150, 0, stride=50)
    middle = driver.state()["middle"]
    assert middle < 100
    arc = coins.arc(coins.edge_pixels(), middle, 44)
    for key, method in [("algebraic", "kasa"), ("geometric", "geometric")]:
        assert shown(driver, key) == pytest.approx(lsq.fit_circle(arc, method).radius, abs=0.051)


def test_the_two_scores_are_least_at_the_radii_of_the_two_fits(figure):
    driver, points = figure(CHAPTER, "shrinking"), ShrinkingFigure().points
    for key, method in [("F", "geometric"), ("G", "kasa")]:
        assert driver.slide_until("radius", 0, lambda k=key: "least" in driver.detail(k), stride=4)
        radius = lsq.fit_circle(points, method).radius
        assert numbers(driver.value("radius"))[0] == pytest.approx(radius, abs=1)


@on_each_screen
def test_with_no_bend_the_circle_is_the_line(figure, screen):
    driver = figure(CHAPTER, "flatten", **screen)
    assert shown(driver, "geometric") < shown(driver, "line")
    driver.slide_until("bend", 0.5, stride=25)
    assert driver.detail("geometric") == "a straight line"
    assert shown(driver, "geometric") == shown(driver, "line") < shown(driver, "algebraic")


@on_each_screen
def test_a_triple_wins_the_votes_of_the_points_near_its_circle(figure, screen):
    driver, rim = figure(CHAPTER, "votes", **screen), coins.traced_rim(12)
    right, up = magnification(driver, 12) * (rim[98] - rim[72])
    driver.drag_until(driver.handles().nth(1), right, -up, stride=20)
    assert shown(driver, "votes") > 150
    driver.tap_buttons(*["Draw three"] * 4, "Show the winner")
    driver.tap(driver.parts("[type=checkbox]"))
    voters = rim[lsq.fit_circle(rim[driver.state()["triple"]]).distance(rim) <= 1]
    assert shown(driver, "votes") == len(voters) > 150
    assert shown(driver, "refit") == pytest.approx(lsq.fit_circle(voters).radius, abs=0.051)
    assert shown(driver, "refit") == pytest.approx(lsq.fit_circle(rim, robust=True).radius, abs=0.1)
