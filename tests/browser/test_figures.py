"""What holds for every figure. The figures are found in the built site."""

import pytest

from tests.browser.driver import PHONE
from tests.browser.parts import REACH, SHOWS
from tests.browser.site import FIGURES

pytestmark = pytest.mark.parametrize(("path", "name"), FIGURES)

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
SMALL_TARGETS = """root => [...root.querySelectorAll("button, select, input, [data-handle]")]
  .map(e => e.type === "checkbox" ? e.closest("label") : e)
  .filter(e => { const b = e.getBoundingClientRect(); return b.width && Math.min(b.width, b.height) < 43.9 })
  .map(e => e.outerHTML.slice(0, 90))"""
CLIPPED_WORDS = """root => [...root.querySelectorAll(".lsq-plot text, .lsq-body span, .lsq-body button")]
  .filter(e => {
    const [b, box] = [e, e.closest(".lsq-plot, .lsq-card")].map(e => e.getBoundingClientRect());
    return b.width && (b.left < box.left - 2 || b.right > box.right + 2
      || b.top < box.top - 3 || b.bottom > box.bottom + 3);
  }).map(e => e.textContent)"""
EMPTY_SPOT = """plot => {
  const b = plot.getBoundingClientRect();
  for (const v of [0.5, 0.7, 0.3, 0.85]) for (const u of [0.9, 0.25, 0.6, 0.02]) {
    const [x, y] = [b.left + u * b.width, b.top + v * b.height];
    const around = [[0, 0], [16, 0], [-16, 0], [0, 16], [0, -16]];
    if (around.every(([i, j]) => !document.elementFromPoint(x + i, y + j)?.closest("[data-handle]")))
      return [x, y];
  }
}"""

TO_THE_MIDDLE = "e => e.scrollIntoView({block: 'center'})"
KINDS = "handles => handles.map(h => h.dataset.handle)"
NONSENSE = r"""card => [...card.innerHTML.matchAll(/NaN|Infinity|\[object|\bnull\b/g)]
  .map(({ input, index }) => input.slice(Math.max(0, index - 40), index + 30))"""
FOCUS = "e => (e.focus(), true)"
IS_USABLE = f"e => ({SHOWS})(e) && !e.matches(':disabled, [aria-disabled=true]')"
CHOOSE_EACH = f"""async (menu, backwards) => {{
  const [order, nonsense] = [[...menu.options].map((_, index) => index), []];
  for (const index of backwards ? order.reverse() : order) {{
    menu.selectedIndex = index;
    for (const type of ["input", "change"]) menu.dispatchEvent(new Event(type, {{ bubbles: true }}));
    await new Promise(requestAnimationFrame);
    nonsense.push(...({NONSENSE})(menu.closest(".lsq-card")));
  }}
  return nonsense;
}}"""

# How much taller the live figure is than its still picture, which is fetched again.
GROWTH = """async root => {
  const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  const still = root.parentElement.insertBefore(page.getElementById(root.id), root.nextSibling);
  const growth = root.offsetHeight - still.offsetHeight;
  still.remove();
  return growth;
}"""
PLOT_SEEN_FROM_THE_LAST_CONTROL = """body => {
  const shown = [...body.querySelectorAll("button, input, select")].filter(e => e.checkVisibility());
  (shown.at(-1) ?? body).scrollIntoView({block: "end"});
  return [...body.querySelectorAll(".lsq-stage .lsq-plot")].map(plot => plot.getBoundingClientRect())
    .some(box => box.height && box.top >= 51 && box.bottom <= innerHeight + 1);
}"""
WIDTH_ONCE = """async (card, wanted) => {
  for (let frames = 0; frames < 1000 && card.offsetWidth !== wanted; frames++)
    await new Promise(requestAnimationFrame);
  return card.offsetWidth;
}"""
RESET_FOR_A_MOMENT = f"""async card => {{
  card.querySelector("[data-tool=reset]").click();
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  return ({NONSENSE})(card);
}}"""


def assert_sound(driver):
    """Nothing on show is NaN, and no number is missing without a word of explanation."""
    assert driver.ask(NONSENSE, ".lsq-card") == []


def each_shown(driver, parts, script):
    """Call a script on each such part that can be used when its turn comes, and yield its answer."""
    found = driver.page.evaluate_handle(
        "selector => [...document.querySelectorAll(selector)]",
        f"{driver.selector} .lsq-body :is({parts})",
    )
    turn = f"""async rest => {{
      while (rest.length && !({IS_USABLE})(rest[0])) rest.shift();
      return rest.length ? [await ({script})(rest.shift())] : [];
    }}"""
    while answer := found.evaluate(turn):
        yield from answer


def work_everything(driver, end):
    """Push each slider to one end, press each button, and drag a handle of each kind far away."""
    choose = f"menu => ({CHOOSE_EACH})(menu, {int(end == 'Home')})"
    for nonsense in each_shown(driver, "select", choose):
        assert nonsense == []
    for _ in each_shown(driver, "input[type=range]", FOCUS):
        driver.page.keyboard.press(end)
        assert_sound(driver)
    for place in each_shown(driver, "button, input[type=checkbox]", REACH):
        driver.page.mouse.click(*place)
        assert_sound(driver)
    for kind in sorted(set(driver.parts("[data-handle]").evaluate_all(KINDS))):
        for handle in driver.handles(kind).all()[-1:]:
            driver.drag(handle, *((300, -300) if end == "End" else (-300, 300)))
            assert_sound(driver)


def check_reset_is_sound_on_its_way(driver):
    driver.page.emulate_media(reduced_motion="no-preference")
    try:
        assert driver.ask(RESET_FOR_A_MOMENT, ".lsq-card") == []
    finally:
        driver.page.emulate_media(reduced_motion="reduce")


def check_it_starts_without_a_jump(driver):
    """The playground is excused, since its table and its questions need a script."""
    if driver.ask("e => e.dataset.kind") != "playground":
        assert abs(driver.ask(GROWTH)) <= 3


def check_its_picture_dominates_and_fits_the_window(driver):
    width, height = driver.ask("e => [e.offsetWidth, e.offsetHeight]", ".lsq-body")
    assert height <= 720 - 52, "It does not fit under the masthead. Tuck more away."
    assert driver.ask("e => e.offsetWidth", ".lsq-stage") >= 0.45 * width


def check_extremes_then_link_and_reset(driver, start, open_link):
    work_everything(driver, "End")
    first = driver.shown()
    work_everything(driver, "Home")
    assert {first, driver.shown()} != {start}, "Nothing in the figure changes anything."
    link = driver.link()
    assert open_link(link).shown() == driver.shown()
    check_reset_is_sound_on_its_way(driver)
    driver.press("Reset")
    driver.settle()
    assert driver.shown() == start

    driver.page.goto(link[:-12])
    driver.parts(".lsq-notice").wait_for()
    driver.settle()
    assert "damaged" in driver.text(".lsq-notice")
    assert driver.shown() == start


def check_handles_answer_to_keys(driver):
    for handle in driver.parts("[data-handle]").all()[:1]:
        handle.evaluate(FOCUS)
        seen = {driver.shown()}
        for key in ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"):
            driver.page.keyboard.press(key)
            seen.add(driver.shown())
        assert len(seen) > 1


def check_it_grows_for_a_projector(driver):
    width = driver.ask("e => e.offsetWidth", ".lsq-card")
    driver.press("Full screen")
    driver.settle()
    assert driver.ask("e => e.getBoundingClientRect().width", ".lsq-card") == 1280
    assert driver.ask("e => parseFloat(getComputedStyle(e).fontSize)", ".lsq-card") >= 19
    overflow = driver.ask("e => e.scrollHeight - e.clientHeight", ".lsq-card")
    assert overflow <= 1, "It overflows 1280 × 720."
    assert driver.ask("e => e.getScreenCTM().a", ".lsq-plot > svg") > 1.25
    driver.press("Leave full screen")
    assert driver.ask(f"card => ({WIDTH_ONCE})(card, {width})", ".lsq-card") == width


def test_it_answers_to_keys_fills_a_projector_and_survives_its_extremes(figure, path, name):
    """Opening a figure costs as much as any one of these checks, so they share a page."""
    driver = figure(path, name, folded=True, **PROJECTOR)
    check_it_starts_without_a_jump(driver)
    check_its_picture_dominates_and_fits_the_window(driver)
    driver.unfold()
    driver.settle()
    start = driver.shown()
    check_handles_answer_to_keys(driver)
    check_it_grows_for_a_projector(driver)
    driver.press("Reset")
    driver.settle()
    assert driver.shown() == start
    check_extremes_then_link_and_reset(driver, start, lambda link: figure(link, name, **PROJECTOR))


@pytest.mark.long  # It mostly waits for its swipes, so it runs best beside the builds.
def test_it_fits_a_phone_and_answers_to_a_finger(figure, path, name):
    driver = figure(path, name, folded=True, **PHONE)
    check_it_starts_without_a_jump(driver)
    driver.unfold()
    driver.settle()
    assert driver.ask(PLOT_SEEN_FROM_THE_LAST_CONTROL, ".lsq-body")
    assert driver.ask(SMALL_TARGETS) == []
    assert driver.ask(CLIPPED_WORDS) == []
    driver.ask(TO_THE_MIDDLE, ".lsq-plot")
    start = driver.shown()
    for handle in driver.parts("[data-handle]").all()[:1]:
        assert driver.swipe(handle, 36, -36) == 0
        moved = driver.shown() != start
        assert driver.swipe(handle, -36, 36) == 0
        if not moved and driver.shown() == start:  # It runs on a track, across both swipes.
            assert driver.swipe(handle, 36, 36) == 0
            assert driver.shown() != start
    driver.ask(TO_THE_MIDDLE, ".lsq-plot")
    driver.settle()
    assert driver.swipe(driver.ask(EMPTY_SPOT, ".lsq-plot"), 0, -90) > 30
