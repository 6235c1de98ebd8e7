"""A lecture from the deck and the zip, and a lecturer's own file."""

import runpy
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.driver import FigureDriver
from tests.browser.site import ROOT, SITE, TEXT

DECK = "book/orthogonal/least-circles-slides.html"
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}


def test_dragging_never_turns_the_slide_and_the_clicker_still_does(visit):
    page = visit(f"{DECK}#/1", has_touch=True, **PROJECTOR)
    name = page.locator("section.present .lsq-figure").get_attribute("id").removeprefix("figure-")
    driver = FigureDriver(page, name)
    readings = {driver.reading("own")}
    handle = driver.handles("line").last
    driver.swipe(handle, -200, -40)
    readings.add(driver.reading("own"))
    page.wait_for_timeout(50)
    for key in ("ArrowRight", "ArrowDown"):
        handle.press(key)
    readings.add(driver.reading("own"))
    driver.drag(handle, 150, 60)
    readings.add(driver.reading("own"))
    assert len(readings) == 4
    assert page.url.endswith("#/1")
    driver.settle()
    page.keyboard.press("PageDown")
    expect(page.locator("section.present h2")).to_have_text("That was least squares")


def test_a_vote_is_answered_and_a_derivation_revealed_a_click_at_a_time(visit):
    page = visit(f"{DECK}#/3", **PROJECTOR)
    expect(page.locator("section.present .ballot li")).to_have_count(3)
    page.keyboard.press("ArrowRight")
    answer = page.locator("section.present .slide-words")
    expect(page.locator("section.present .lsq-plot").first).to_be_visible()
    expect(answer).to_be_hidden()
    page.keyboard.press("ArrowRight")
    expect(answer).to_have_text("B. stays where it is")
    for shown in (0, 1, 2, 3):
        page.keyboard.press("ArrowRight")
        expect(page.locator("section.present .lsq-step:visible")).to_have_count(shown)
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    expect(opened.value.get_by_text("pricing everything in cents")).to_be_visible(timeout=30_000)


def test_the_zip_holds_a_working_book(visit, tmp_path):
    with zipfile.ZipFile(SITE / "least-squares-least-circles.zip") as archive:
        archive.extractall(tmp_path)
    (folder,) = tmp_path.iterdir()
    assert all((folder / path).exists() for path in TEXT)
    page = visit((folder / "index.html").as_uri(), offline=True)
    page.get_by_role("main").get_by_role("link", name="How to use this book").click()
    driver = FigureDriver(page, "welcome")
    driver.select("preset", "nievergelt")
    assert driver.reading("orthogonal") == "y = x + 1"
    visit((folder / DECK).as_uri(), offline=True).locator(".reveal.ready").wait_for()


UNTIDY = """Körpermaße der Klasse;;;
Name;Größe;Spannweite;Schuh
Ada;1,62 m;158,5 cm;38
Bo;1,80 m;184 cm;44
Cem;1,75 m;n/a;43

Dai;1,68 m;170,5 cm;40
Eli;1,91 m;193 cm;46
Fay;1,55 m;151 cm;36
"""


def test_the_playground_turns_an_untidy_file_into_one_that_a_slide_can_read(figure, tmp_path):
    """This is the guide's first step. test_course.py takes the others."""
    read_columns = runpy.run_path(ROOT / "book/_ext/lsqbook/own_points.py")["read_columns"]
    untidy, driver = tmp_path / "untidy.csv", figure("book/playground.html", "playground")
    untidy.write_text(UNTIDY, encoding="cp1252")
    driver.root.locator("input[type=file]").set_input_files(untidy)
    expect(driver.root.locator(".lsq-stage")).to_contain_text("Spannweite")
    with driver.page.expect_download() as download:
        driver.press("Save the data")
    assert read_columns(download.value.path(), None, None) == (
        ["Größe (m)", "Spannweite (cm)"],
        [[1.62, 158.5], [1.8, 184], [1.68, 170.5], [1.91, 193], [1.55, 151]],
    )
    with pytest.raises(ValueError, match="playground"):
        read_columns(untidy, None, None)
