"""Each deck on paper, for students and for the lecturer."""

from io import BytesIO

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from tests.browser.site import DECKS, HANDOUTS, ROOT, TEXT
from tests.browser.test_pages import violations

GROUPS = "book/beyond/groups"


def texts(root, selector):
    return [element.text.strip() for element in root.select(selector)]


@pytest.mark.parametrize("path", DECKS)
def test_the_handout_has_the_whole_deck_and_only_the_lecturer_has_the_answers(path):
    deck, handout, notes = (
        BeautifulSoup(TEXT[path.replace("-slides", form)], "html.parser")
        for form in ("-slides", "-handout", "-notes")
    )
    projected = texts(deck, ".slide > :is(h1, h2)")
    numbered = [title.split(" ", 1) for title in texts(handout, ".frame h2")]
    assert {title for _, title in numbered} == set(projected[1:])
    assert all(projected[int(number) - 1] == title for number, title in numbered)
    assert set(texts(handout, ".lsq-step")) == set(texts(deck, ".lsq-step"))
    assert handout.select(".notes, .vote-answer, .vote .lsq-figure, .worksheet-key") == []
    assert texts(notes, ".vote-answer .slide-words") == texts(deck, ".vote + .slide .slide-words")
    assert set(texts(notes, ".notes")) == set(texts(deck, ".notes"))
    assert len(notes.select(".worksheet-key")) == len(handout.select(".worksheet-task"))


def test_every_lecturers_copy_fits_a_phone(browse):
    for path in (path for path in HANDOUTS if path.endswith("-notes.html")):
        page = browse(path, width=360)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path


def test_printing_a_deck_leads_to_a_handout_whose_worksheet_fills_one_sheet(visit):
    page = visit(f"{GROUPS}-slides.html")
    page.locator(".reveal.ready").wait_for()
    (directions,) = PdfReader(BytesIO(page.pdf())).pages
    assert "groups-handout.html" in directions.extract_text()
    page.keyboard.press("Control+p")
    page.wait_for_url("**/groups-handout.html")
    for paper, width in (("A4", 595), ("Letter", 612)):
        sheet = PdfReader(BytesIO(page.pdf(format=paper, prefer_css_page_size=True))).pages[-1]
        assert sheet.mediabox.width == pytest.approx(width, abs=1.5)
        assert sheet.extract_text().count("Task ") == page.locator(".worksheet-task").count() > 0
    assert violations(page) == []


def test_a_worksheets_points_lie_at_their_numbers_on_the_axes():
    paper = BeautifulSoup(TEXT[f"{GROUPS}-handout.html"], "html.parser").select_one(".squared")
    across = {tick["x"]: tick.text for tick in paper.select(".tick[text-anchor=middle]")}
    up = {int(tick["y"]) - 4: tick.text for tick in paper.select(".tick[text-anchor=end]")}
    read = [f"({across[dot['cx']]}, {up[int(dot['cy'])]})" for dot in paper.select("circle")]
    assert f":points: {', '.join(read)}\n" in (ROOT / f"{GROUPS}.md").read_text(encoding="utf-8")
