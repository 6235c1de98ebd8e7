"""Words in the prose that set a figure or point at it, and the numbers of figures."""

import json
import re
from html import unescape

import pytest
from playwright.sync_api import expect

from tests.browser.excerpts import ROOM, elements, excerpt
from tests.browser.site import CHAPTERS, PAGES, TEXT

WITH_WORDS = [page for page in PAGES if 'class="lsq-words' in TEXT[page]]
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}

# Presses each in turn, and returns what is wrong.
PRESS_ALL = """async () => {
  const faults = [], frame = () => new Promise(requestAnimationFrame);
  for (const words of document.querySelectorAll(".lsq-words")) {
    const { figure, set, point } = words.dataset, root = document.getElementById(`figure-${figure}`);
    words.scrollIntoView({ block: "center" });
    words.click();
    if (set) {
      const wanted = Object.entries(JSON.parse(set)), { store } = started.get(root);
      const isSet = () => wanted.every(([key, value]) => `${store.state[key]}` === `${value}`);
      for (const end = Date.now() + 10000; !isSet() && Date.now() < end; ) await frame();
      if (!isSet()) faults.push(`${words.textContent}: the figure does not keep this state`);
    }
    for (const n of point?.split(" ") ?? []) {
      const parts = `.lsq-tone-${n},[data-mark="${n}"],[data-readout="${n}"],[data-control="${n}"]`;
      if (![...root.querySelectorAll(parts)].some((part) => part.checkVisibility()))
        faults.push(`${words.textContent}: ${n} is not shown`);
    }
    if (/NaN|undefined/.test(root.textContent)) faults.push(`${words.textContent}: NaN`);
  }
  return faults;
}"""
NOTE_STARTS = """<script>started = new Map();
addEventListener("lsq-started", (event) => started.set(event.target, event.detail));</script>"""


def apart(page, words):
    """A page's words, two screens below their figures."""
    names = dict.fromkeys(re.findall(r'data-figure="([^"]+)"', "".join(words)))
    figures = [elements(page, f"figure-{name}")[0] for name in names]
    return excerpt(page, [NOTE_STARTS, *figures, ROOM, *(f"<p>{one}</p>" for one in words)])


def open_apart(browse, page, words, **options):
    tab = browse(apart(page, words), **options)
    expect(tab.locator(".lsq-words[role=button]")).to_have_count(len(words))
    return tab


def first(suits):
    return next((p, w) for p in WITH_WORDS for w in elements(p, "lsq-words") if suits(p, w))


def points_at_a_line(page, words):
    name, tone = (re.search(rf'data-{key}="([^"]*)"', words) for key in ("figure", "point"))
    return tone and f"lsq-line lsq-tone-{tone[1]}" in elements(page, f"figure-{name[1]}")[0]


@pytest.mark.parametrize("page", WITH_WORDS)
def test_all_words_set_their_figure_or_find_their_part(browse, page):
    assert open_apart(browse, page, elements(page, "lsq-words")).evaluate(PRESS_ALL) == []


def test_a_figure_off_the_screen_comes_to_the_words_and_goes_back(browse):
    page, markup = first(lambda _, words: "data-set" in words)
    tab = open_apart(browse, page, [markup], **PHONE)
    words, stage = tab.locator(".lsq-words"), tab.locator(".lsq-peek .lsq-stage")
    words.evaluate("words => words.scrollIntoView({block: 'center'})")
    before = words.bounding_box()
    words.tap()
    state = json.loads(unescape(re.search(r'data-set="([^"]*)"', markup)[1]))
    is_set = """wanted => Object.entries(wanted).every(
      ([key, value]) => `${[...started.values()][0].store.state[key]}` === `${value}`)"""
    tab.wait_for_function(is_set, arg=state)
    expect(stage).to_be_in_viewport(ratio=0.6)
    assert words.bounding_box() == pytest.approx(before, abs=1)
    sheet = tab.locator(".lsq-peek").bounding_box()
    is_above = sheet["y"] + sheet["height"] <= before["y"]
    assert is_above or sheet["y"] >= before["y"] + before["height"]
    tab.evaluate("scrollBy(0, 100)")
    expect(tab.locator(".lsq-peek, .lsq-lent")).to_have_count(0)
    expect(tab.locator(".lsq-body .lsq-stage")).to_have_count(1)


@pytest.mark.parametrize(("width", "height", "readouts"), [(1280, 720, 2), (360, 740, 1)])
def test_a_sheet_holds_whole_the_readouts_that_it_has_room_for(browse, width, height, readouts):
    page, markup = first(lambda _, words: "add a rival method" in words)
    tab = open_apart(browse, page, [markup], viewport={"width": width, "height": height})
    tab.add_style_tag(content="body { padding-bottom: 100vh }")
    words, sheet = tab.locator(".lsq-words"), tab.locator(".lsq-peek")
    words.evaluate("words => words.scrollIntoView({block: 'center'})")
    words.click()
    expect(sheet.locator(".lsq-stage")).to_contain_text("end to end")
    expect(sheet.locator(".lsq-readout")).to_have_count(readouts)
    assert sheet.evaluate("sheet => sheet.scrollHeight - sheet.clientHeight") <= 1


def test_pointing_by_keyboard_dims_the_rest_until_the_focus_leaves(browse):
    page, markup = first(points_at_a_line)
    tab = open_apart(browse, page, [markup])
    tone = re.search(r"lsq-tone-\w+", markup)[0]
    opacities = "marks => marks.map(mark => +getComputedStyle(mark).opacity)"
    marks = ".lsq-plot :is(.lsq-line, .lsq-dots, .lsq-shape, .lsq-handles > g)"
    lit, rest = tab.locator(f"{marks}.{tone}"), tab.locator(f"{marks}:not(.{tone})")
    before = [lit.evaluate_all(opacities), rest.evaluate_all(opacities)]
    tab.locator(".lsq-words").focus()
    assert lit.evaluate_all(opacities) == before[0]
    assert max(rest.evaluate_all(opacities)) < 0.5
    tab.keyboard.press("Enter")
    expect(tab.locator(".lsq-peek .lsq-stage")).to_be_in_viewport()
    tab.keyboard.press("Escape")
    expect(tab.locator(".lsq-peek")).to_have_count(0)
    assert rest.evaluate_all(opacities) == before[1]


@pytest.mark.parametrize("page", CHAPTERS)
def test_a_chapters_figures_are_numbered_in_order_and_its_slides_are_not(page):
    chapter = re.search(r'(?s)<h1.*?section-number">\D*(\d+)', TEXT[page])[1]
    numbers = re.findall(r'class="lsq-number">Figure\D[^<]*?(\d+\.\d+)<', TEXT[page])
    assert numbers == [f"{chapter}.{k + 1}" for k in range(max(1, len(numbers)))]
    assert 'class="lsq-number"' not in TEXT[page.replace(".html", "-slides.html")]
