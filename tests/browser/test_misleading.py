"""The numbers on show in "When the line misleads", against NumPy and against lsq."""

import numpy as np
import pytest

import lsq
from lsq.widgets.lever import LeverFigure
from tests.browser.driver import coefficients, numbers, on_each_screen

CHAPTER = "book/least-squares/misleading.html"


def marks(driver, name):
    return driver.root.locator(f"[data-mark={name}]").all_text_contents()


def test_the_quartet_shares_one_line_until_a_point_is_dragged(figure):
    driver = figure(CHAPTER, "quartet")
    assert marks(driver, "equation") == ["y = 0.50x + 3.00"] * 4
    driver.drag(driver.handles().nth(24), -10, 50)
    x, y = np.transpose(driver.state()["sets"][2])
    assert y.max() < 12
    assert coefficients(marks(driver, "equation")[2]) == pytest.approx(
        np.polyfit(x, y, 1), abs=0.0051
    )
    assert numbers(marks(driver, "r")[2]) == pytest.approx([np.corrcoef(x, y)[0, 1]], abs=0.0051)


def test_the_dinosaur_shows_its_own_statistics(figure):
    driver = figure(CHAPTER, "datasaurus")
    driver.slide("shape", 12)
    data = lsq.datasets.load("datasaurus")
    x, y = data.points("x", "y")[data["dataset"] == "dino"].T
    expected = [x.mean(), y.mean(), x.std(), y.std(), np.polyfit(x, y, 1)[0]]
    *shown, r = numbers(driver.reading("summary")) + numbers(driver.reading("ols"))
    assert shown == pytest.approx(expected, abs=0.051)
    assert r == pytest.approx(np.corrcoef(x, y)[0, 1], abs=0.0051)


def test_taking_the_line_away_leaves_the_residuals(figure):
    driver = figure(CHAPTER, "residuals")
    driver.slide("progress", 100)
    cell = lsq.datasets.load_nist("Pontius")
    residuals = cell.y - np.polyval(np.polyfit(cell.x, cell.y, 1), cell.x)
    discs = driver.root.locator("[data-mark=points]").get_attribute("d").split("M")[1:]
    ticks = driver.root.locator(".lsq-tick-y").all()
    scale = np.polyfit(
        [float(tick.get_attribute("y")) for tick in ticks],
        [numbers(tick.text_content())[0] for tick in ticks],
        1,
    )
    drawn = np.polyval(scale, [numbers(disc)[1] for disc in discs])
    assert drawn == pytest.approx(residuals, abs=1e-5)


def test_the_levers_bars_match_the_hat_matrix_and_a_refit(figure):
    driver = figure(CHAPTER, "lever")
    driver.drag(driver.handles().first, 160, 190)
    others = LeverFigure().others
    x, y = np.vstack([others, driver.state()["point"]]).T
    X = np.vander(x, 2)
    hat = X @ np.linalg.pinv(X)
    change = np.polyfit(x, y, 1)[0] - np.polyfit(x[:-1], y[:-1], 1)[0]
    shown = [numbers(driver.reading(key))[0] for key in ("leverage", "residual", "influence")]
    assert shown == pytest.approx([hat[-1, -1], (y - hat @ y)[-1], change], abs=0.0051)
    assert change < -0.2


def test_the_four_most_influential_stars_in_turn_are_the_giants(figure):
    driver = figure(CHAPTER, "stars")
    x, y = lsq.datasets.load("stars_cyg_ob1").points("log_temperature", "log_light").T
    kept = np.ones(len(x), bool)
    for giant in (34, 30, 20, 11):
        shown = numbers(driver.note("suspect"))
        before = np.polyfit(x[kept], y[kept], 1)
        kept[giant - 1] = False
        after = np.polyfit(x[kept], y[kept], 1)
        assert shown == pytest.approx([giant, before[0] - after[0]], abs=0.0051)
        driver.press("Leave out the most influential")
        assert coefficients(driver.reading("ols")) == pytest.approx(after, rel=5e-3)


def test_a_tap_leaves_the_swapped_record_out_and_another_puts_it_back(figure):
    driver = figure(CHAPTER, "davis")
    published = driver.reading("ols")
    spot = driver.centre(driver.parts(".lsq-dots.lsq-tone-negative"))
    driver.page.mouse.click(*spot)
    data = lsq.datasets.load("davis_height_weight")
    rest = data.points("height_cm", "weight_kg")[(data["sex"] == "F") & (data["id"] != 12)]
    assert coefficients(driver.reading("ols")) == pytest.approx(np.polyfit(*rest.T, 1), rel=2e-3)
    driver.page.mouse.click(*spot)
    assert driver.reading("ols") == published


def test_a_far_corner_captures_every_line_but_theil_sens(figure):
    driver = figure(CHAPTER, "robust")
    driver.drag(driver.handles().last, 400, 300)
    x, y = np.transpose(driver.state()["points"])
    for method in ("ols", "lad", "huber", "theil_sen"):
        fit = getattr(lsq, f"fit_{method}")(x, y)
        shown = coefficients(driver.reading(method))
        assert shown == pytest.approx((fit.slope, fit.intercept), rel=5e-3)
        assert (fit.slope > 0.4) == (method == "theil_sen")


def carry(driver, handle, to, plot=0):
    """Drag a handle to some coordinates, found on the axes as a reader would find them."""
    x, y = driver.centre(handle)
    ticks = driver.root.locator(".lsq-plot").nth(plot).locator
    script = """(ts, axis) => ts.map(t => {
        const at = new DOMPoint(+t.getAttribute("x"), +t.getAttribute("y"));
        return [+t.textContent, at.matrixTransform(t.getScreenCTM())[axis]];
    })"""
    scales = [np.array(ticks(f".lsq-tick-{axis}").evaluate_all(script, axis)) for axis in "xy"]
    u, v = (np.polyval(np.polyfit(*s.T, 1), value) for s, value in zip(scales, to, strict=True))
    driver.drag_until(handle, u - x, v - y, stride=max(abs(u - x), abs(v - y)) / 3)


@on_each_screen
def test_set_threes_stray_point_joins_the_row_and_set_fours_line_follows_its_own(figure, screen):
    driver = figure(CHAPTER, "quartet", **screen)
    carry(driver, driver.handles().first, (10, 14))
    carry(driver, driver.handles().nth(24), (13, 8.5), plot=2)
    assert marks(driver, "r")[2] == "r = 1.00"
    carry(driver, driver.handles().nth(40), (19, 2), plot=3)
    x, y = driver.state()["sets"][3][7]
    assert y < 3
    assert np.polyval(coefficients(marks(driver, "equation")[3]), x) == pytest.approx(y, abs=0.11)


@on_each_screen
def test_the_sliders_reach_the_dinosaur_and_each_residual_plot(figure, screen):
    driver = figure(CHAPTER, "datasaurus", **screen)
    assert driver.slide_until("shape", 1, lambda: "dino" in driver.value("shape"), stride=40)
    driver, verdicts = figure(CHAPTER, "residuals", **screen), set()
    for button in driver.root.locator("[data-control=data] button").all():
        driver.tap(button)
        driver.slide_until("progress", 0, stride=90)
        driver.slide_until("progress", 1, stride=90)
        assert driver.value("progress") == "residuals"
        verdicts.add(driver.note("verdict"))
    assert len(verdicts) == 3


@on_each_screen
def test_the_lever_has_a_place_of_great_influence_and_a_far_one_of_none(figure, screen):
    driver = figure(CHAPTER, "lever", **screen)
    assert driver.reading("influence") == "0.00"
    carry(driver, driver.handles(), (19, 2))
    assert numbers(driver.reading("influence"))[0] < -0.5
    carry(driver, driver.handles(), (19, 15.6))  # a pixel or three above the others' line
    assert driver.reading("influence") == "0.00"
    assert numbers(driver.reading("leverage"))[0] > 0.6


@on_each_screen
def test_a_slipping_tap_leaves_the_woman_out_and_the_button_the_giants(figure, screen):
    driver = figure(CHAPTER, "davis", **screen)
    driver.tap(driver.parts(".lsq-dots.lsq-tone-negative"))
    mended = coefficients(driver.reading("ols"))[0]
    driver.tap(driver.root.get_by_role("button", name="Leave out the most"))
    assert driver.detail("ols") == "2 left out"
    assert coefficients(driver.reading("ols"))[0] == pytest.approx(mended, abs=0.1)
    assert mended > 0.5
    driver, slopes = figure(CHAPTER, "stars", **screen), []
    for _ in range(12):
        driver.tap(driver.root.get_by_role("button", name="Leave out the most"))
        slopes.append(coefficients(driver.reading("ols"))[0])
    assert slopes[0] < 0 < 2 < slopes[3]
    assert driver.detail("ols") == "12 left out, the limit"


@on_each_screen
def test_the_lines_give_way_in_the_order_that_the_text_says(figure, screen):
    driver = figure(CHAPTER, "robust", **screen)

    def holding():
        methods = ("ols", "lad", "huber", "theil_sen")
        return [m for m in methods if 0.3 < coefficients(driver.reading(m))[0] < 0.85]

    carry(driver, driver.handles().last, (11.6, 25))
    assert holding() == ["lad", "huber", "theil_sen"]
    carry(driver, driver.handles().last, (33, 1))
    assert holding() == ["theil_sen"]
    for row in (9, 8, 7):
        carry(driver, driver.handles().nth(row), (23 + row, 1))
    assert holding() == []


def test_the_chapter_does_not_take_agreement_for_proof_or_the_file_for_the_article(visit):
    text = " ".join(visit(CHAPTER).locator("main").inner_text().split())
    assert "agree, on a slope of the wrong sign" in text
    assert "as published" not in text
    stars = lsq.datasets.load("stars_cyg_ob1").points("log_temperature", "log_light").T
    assert max(lsq.fit_ols(*stars).slope, lsq.fit_huber(*stars).slope) < 0
