"""Every deck can carry a class."""

import pytest
from bs4 import BeautifulSoup

from tests.browser.site import CHAPTERS, TEXT


@pytest.mark.parametrize("path", CHAPTERS)
def test_a_lecture_sets_up_its_first_vote_fills_a_meeting_and_has_a_worksheet(path):
    copy = BeautifulSoup(TEXT[path.replace(".html", "-notes.html")], "html.parser")
    slides = copy.select(".frame")
    minutes = [int(slide["data-minutes"]) for slide in slides]
    assert "vote" not in slides[0]["class"]
    assert min(minutes) > 0
    assert sum(minutes) in (50, 75)
    assert all(len(slide.select(".notes > *")) >= 2 for slide in slides)  # the time, and words
    assert len(copy.select(".worksheet-task")) >= 3
    assert any("worksheet" in notes.text.lower() for notes in copy.select(".notes"))
