"""A figure shared by its link, and embedded in a course page."""

import pytest
from playwright.sync_api import expect

from scripts.serve import serving
from tests.browser.driver import FigureDriver

CHAPTER, DECK = "book/orthogonal/least-circles.html", "book/orthogonal/least-circles-slides.html"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
# The part of the frame that the page takes, from its top to its bottom, and the size of its type.
FIT = """async main => {
  await document.fonts.ready;
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
  const { left, right, top, bottom, width } = main.getBoundingClientRect();
  const inside = left > -1 && top > -1 && right < innerWidth + 1;
  return [inside && bottom / innerHeight, 15 * width / main.offsetWidth];
}"""


def copied(place, words):
    place.get_by_text(words).wait_for()
    return place.evaluate("navigator.clipboard.readText()")


def embed_code(driver):
    driver.press("Copy link")
    driver.press("Copy the code that embeds it")
    return copied(driver.root, "Paste it")


@pytest.fixture
def course(visit, tmp_path):
    """`course(code, widths)` pastes code into a column of each width, and yields the frame."""

    def columns(code, widths):
        head = '<!doctype html><link rel="icon" href="data:,">'
        (tmp_path / "index.html").write_text(f"{head}<article>{code}</article>", encoding="utf-8")
        page = visit(address)
        frame = page.frame_locator("iframe")
        frame.locator("body.alone").wait_for(state="attached")
        for width in widths:
            page.locator("article").evaluate(f"e => e.style.width = '{width}px'")
            page.frames[1].wait_for_function(f"innerWidth === {width}")
            yield frame

    with serving(tmp_path) as address:
        yield columns


def test_a_figure_opens_alone_and_embeds_in_the_state_it_was_left_in(figure, visit, course):
    driver = figure(CHAPTER, "shrink", **CLIPBOARD)
    driver.slide("shrink", 100)
    driver.press("Copy link")
    alone = visit(copied(driver.root, "Link copied"), 360)
    assert FigureDriver(alone, "shrink").detail("own") == "total area 41.67"
    assert alone.locator(".lsq-figure, h1, nav").count() == 1
    for frame in course(embed_code(driver), [800]):
        expect(frame.locator("[data-detail=own]")).to_have_text("total area 41.67")


@pytest.mark.parametrize(
    ("path", "name", "width"),
    [
        ("book/using.html", "welcome", 1280),
        ("book/least-squares/line.html", "by-eye", 360),
        ("book/economies/bayesian-table.html", "lost", 1280),
    ],
)
def test_an_embed_fills_its_frame_legibly_in_any_column(figure, course, path, name, width):
    code = embed_code(figure(path, name, width=width, **CLIPBOARD))
    for frame in course(code, [320, 420, 620, 640, 800, 1200]):
        share, type_size = frame.locator("main").evaluate(FIT)
        assert 0.75 < share <= 1
        assert type_size > 14


def test_a_frame_of_fixed_height_shows_the_whole_figure_and_it_still_works(figure, course):
    """The first release's code gave a frame the figure's height in its chapter, and 50 more."""
    driver = figure("book/economies/input-output.html", "nearest", **CLIPBOARD)
    link = driver.link().replace("#", "?alone#")
    height = driver.root.bounding_box()["height"] + 50
    code = f'<iframe src="{link}" width="100%" height="{height:.0f}" style="border: 0"></iframe>'
    for frame in course(code, [1200, 620, 480]):
        assert 0.5 < frame.locator("main").evaluate(FIT)[0] <= 1
    handle = frame.locator("[data-handle]")
    handle.hover()
    mouse, start = handle.page.mouse, handle.bounding_box()
    mouse.down()
    mouse.move(start["x"] + start["width"] / 2 - 50, start["y"], steps=3)
    mouse.up()
    assert handle.bounding_box()["x"] == pytest.approx(start["x"] - 50, abs=4)


def test_a_link_copied_in_a_lecture_opens_the_chapters_figure(visit):
    page = visit(f"{DECK}#/4", viewport={"width": 1280, "height": 720}, **CLIPBOARD)
    page.locator("section.present [data-control=factor] input").fill("12")
    page.locator("section.present [data-tool=link]").click()
    alone = visit(copied(page, "Link copied"))
    assert FigureDriver(alone, "factor").detail("own") == "total area 50.11"


@pytest.mark.parametrize(("scheme", "warns"), [("file", True), ("http", False)])
def test_a_file_address_is_said_to_work_only_on_this_computer(figure, scheme, warns):
    driver = figure(CHAPTER, "shrink", scheme=scheme)
    notice = driver.root.locator(".lsq-notice")
    for label, buttons in [("Copy link", 1), ("Copy the code that embeds it", 0)]:
        driver.press(label)
        expect(notice.get_by_role("button")).to_have_count(buttons)
        assert ("only on this computer" in notice.inner_text()) == warns
