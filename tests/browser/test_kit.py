"""What the kit does for every figure: its fold, its animation, and keeping its picture in view."""

import numpy as np
import pytest

import lsq
from lsq.widgets import FitFigure
from tests.browser.driver import PHONE, FigureDriver, coefficients, numbers, on_each_screen
from tests.browser.excerpts import excerpt

PAGE = "book/orthogonal/least-circles.html"
KEEP = "<script>addEventListener('lsq-started', (e) => (window.mounted = e.detail))</script>"


@pytest.fixture
def show(visit):
    """Opens a fit figure, folded. With `moving`, it is animated by a clock that the test winds."""

    def open_with(screen=None, moving=False, **traits):
        figure = FitFigure("nievergelt", ["square", "iron_slag"], name="kit", **traits)
        motion = {"reduced_motion": "no-preference"} if moving else {}
        page = visit(excerpt(PAGE, [KEEP, figure._repr_html_()]), **(screen or {}), **motion)
        driver = FigureDriver(page, "kit", folded=True)
        if moving:
            page.clock.install(time=0)
            page.clock.pause_at(1000)
        return driver

    return open_with


def in_view(driver):
    parts = driver.root.locator(":is([data-control], [data-button]):visible")
    return parts.evaluate_all("all => all.map(e => e.dataset.control ?? e.dataset.button)")


def move_to(driver, **patch):
    driver.page.evaluate("patch => mounted.moveTo(patch)", patch)


def click(driver, label):
    driver.button(label).evaluate("e => e.click()")


@on_each_screen
def test_the_fold_hides_what_is_not_named_until_it_is_opened(show, screen):
    driver = show(screen, show=["noise", "Add a point"], tuck=["conjugate-slope"])
    note = driver.root.locator("[data-note=conjugate-slope]")
    assert (in_view(driver), note.is_visible()) == (["noise", "Add a point"], False)
    driver.tap_buttons("More controls")
    assert (len(in_view(driver)), note.is_visible()) == (9, True)
    driver.button("More controls").press("Enter")
    assert in_view(driver) == ["noise", "Add a point"]
    driver.page.keyboard.press("Enter")
    assert driver.ask("e => e.matches(':focus')", "[data-control=own_line] input")


def test_a_tucked_control_comes_out_when_a_link_or_the_text_sets_it(show):
    driver = show()
    assert in_view(driver) == ["residuals", "preset"]
    move_to(driver, rotation=30, noise=0)
    assert in_view(driver) == ["residuals", "rotation", "preset"]
    link = driver.link()
    driver.press("Reset")
    assert in_view(driver) == ["residuals", "preset"]
    driver.page.goto(link)
    driver.page.reload()
    assert (driver.value("rotation"), in_view(driver)[1]) == ("30°", "rotation")


def test_a_wrong_name_is_answered_with_the_right_ones(show):
    notice = show(show=["nose"], controls=["noise"]).root.locator(".lsq-notice")
    assert notice.inner_text() == 'show names "nose"; this figure has ["noise","preset"].'


def test_a_slider_that_is_set_passes_through_true_states(show):
    driver = show(moving=True)
    move_to(driver, rotation=60)
    angles = []
    for _ in range(4):
        driver.page.clock.run_for(120)
        angles += numbers(driver.value("rotation"))
        fit = lsq.fit_ols(*FitFigure("nievergelt", rotation=angles[-1]).points.T)
        shown = coefficients(driver.reading("ols"))
        assert shown == pytest.approx([fit.slope, fit.intercept], abs=0.006)
    assert 0 < angles[0] < angles[1] < angles[2] < angles[3] == 60


def test_marks_glide_to_a_new_drawing_while_its_numbers_are_shown_at_once(show):
    driver, calm = show(moving=True, show=None), show(show=None)

    def feet(figure):
        return np.array(numbers(figure.ask("e => e.getAttribute('d')", "[data-mark=residuals]")))

    start = feet(driver)
    for figure in (driver, calm):
        click(figure, "horizontally")
    driver.page.clock.run_for(210)
    assert feet(driver) == pytest.approx((start + feet(calm)) / 2, abs=0.1 * np.ptp(start))
    assert start.tolist() != feet(driver).tolist() != feet(calm).tolist()
    for figure in (driver, calm):
        figure.select("preset", "iron_slag")
    driver.page.clock.run_for(100)
    assert driver.reading("ols") == calm.reading("ols")
    assert driver.root.locator("[data-ghost]").count() > 0
    driver.page.clock.run_for(400)
    assert driver.shown() == calm.shown()
    assert driver.root.locator("[data-ghost], [opacity]").count() == 0


@pytest.mark.parametrize("part", ["[data-handle=point]", "[data-handle=line]", "[data-mark=own]"])
def test_points_diamonds_and_lines_glide_back_on_a_reset(show, part):
    driver = show(moving=True, own_line=True)

    def place():
        box = "e => (({ x, y, width, height }) => [x, y, width, height])(e.getBBox())"
        return np.array(driver.ask(box, part))

    home = place()
    for name in ("point", "line"):
        driver.drag(driver.handles(name).first, 60, -60)
    away = place()
    click(driver, "Reset")
    driver.page.clock.run_for(210)
    assert np.abs(away - home).max() > 30
    assert place() == pytest.approx((home + away) / 2, abs=0.2 * np.abs(away - home).max())
    driver.page.clock.run_for(400)
    assert place().tolist() == home.tolist()


def test_a_point_keeps_its_colours_while_it_fades_and_in_a_still_picture(show, browse):
    paint = """selector => {
      const [knob, card] = [selector, ".lsq-card"].map(s => getComputedStyle(document.querySelector(s)));
      return [[knob.fill, knob.stroke], [card.color, card.backgroundColor]];
    }"""
    driver = show(moving=True, show=None)
    driver.select("preset", "iron_slag")
    driver.page.clock.run_for(100)
    still = browse("book/using.html", 360, java_script_enabled=False)
    for page, part in [(driver.page, "[data-handle]"), (driver.page, "[data-ghost]"), (still, "")]:
        drawn, ink_on_paper = page.evaluate(paint, f"{part} .lsq-dot")
        assert drawn == ink_on_paper


def test_a_figure_that_fills_the_window_covers_the_rest_of_its_chapter(browse):
    """A phone may refuse full screen, and the figure then lies among the layers of the text."""
    page = browse(PAGE)
    page.evaluate("void Object.defineProperty(document, 'fullscreenEnabled', { value: false })")
    driver = FigureDriver(page, "squares")
    driver.press("Full screen")
    driver.settle()
    assert page.evaluate("""() => [5, 200, 400, 600, 795].every(y =>
      !document.fullscreenElement && document.elementFromPoint(640, y).closest(".lsq-full"))""")


def test_a_drag_ends_an_animation_and_starts_none(show):
    driver, calm = show(moving=True), show()
    for figure in (driver, calm):
        x, y = figure.centre(figure.handles().first)
        click(figure, "squares")
        figure.page.mouse.move(x, y)
        figure.page.mouse.down()
        figure.page.mouse.move(x + 40, y - 30)
    assert driver.shown() == calm.shown()
    assert driver.root.locator("[data-ghost], [opacity]").count() == 0


@pytest.mark.parametrize("size", [(360, 640), (640, 360)], ids=["upright", "on its side"])
def test_a_phone_keeps_the_plot_in_view_and_off_the_control_that_has_the_focus(show, size):
    driver = show({**PHONE, "viewport": {"width": size[0], "height": size[1]}}, show=None)
    driver.button("Remove a point").evaluate("e => (e.scrollIntoView(false), e.focus())")
    for _ in range(14):
        driver.page.keyboard.press("Shift+Tab")
        driver.settle()
        plot = driver.root.locator(".lsq-plot").bounding_box()
        assert 51 <= plot["y"] <= size[1] - plot["height"] + 1
        assert driver.page.evaluate("""() => {
          const e = document.activeElement, b = e.getBoundingClientRect();
          return [b.top + 9, b.bottom - 9].every(y => document.elementFromPoint(b.x + b.width / 2, y) === e);
        }""")
