"""A deck on paper: the students' handout, and the lecturer's copy with its notes and answers."""

import re

from bs4 import BeautifulSoup
from sphinx.application import Sphinx

from lsqbook.pages import prerender

_FOR_THE_LECTURER = ".notes, .vote-answer, .worksheet-key"


def _deck_numbers(deck: str) -> dict[str, int]:
    """Return the number at which the projector first shows each slide. The title is slide 1."""
    shown = enumerate(re.findall(r'<section [^>]*?data-slide="(\d+)"', deck), 2)
    return {slide: number for number, slide in reversed(list(shown))}


def _join_votes(soup: BeautifulSoup) -> None:
    """On paper a vote is one slide, with its answer and its figure after the options."""
    for settled in soup.select(".vote + .frame"):
        vote = settled.find_previous_siblings("section")[0]
        for repeated in settled.select(":scope > :is(h2, .notes)"):
            repeated.decompose()
        settled.name, settled.attrs = "div", {"class": "vote-answer"}
        vote.select(".notes")[0].insert_before(settled)


def _set_beside_notes(soup: BeautifulSoup, numbers: dict[str, int]) -> None:
    for frame in soup.select(".frame"):
        number = str(numbers[str(frame["data-slide"])])
        frame.select("h2")[0].insert(0, soup.new_tag("small", string=f"{number} "))
        notes = frame.select(".notes")[0].extract()
        notes.name = "div"  # An aside would be a landmark, and a dozen alike help nobody.
        shown = soup.new_tag("div", attrs={"class": "frame-shown"})
        shown.extend(list(frame.contents))
        frame.extend([shown, notes])


def _parts(soup: BeautifulSoup) -> dict[str, str]:
    wanted = {"frames": ".frame", "worksheet": ".worksheet"}
    return {name: "".join(map(str, soup.select(selector))) for name, selector in wanted.items()}


def copies(
    app: Sphinx, page: str, slides: str, worksheet: str, deck: str
) -> dict[str, dict[str, str]]:
    """Return the parts of the "notes" and the "handout", given the slides and the finished deck."""
    # Under another class a slide keeps its derivation whole.
    frames = slides.replace('<section class="slide', '<section class="frame')
    soup = BeautifulSoup(prerender(app, page, "handout", frames + worksheet), "html.parser")
    for figure in soup.select("[data-snapshot]"):
        del figure["data-snapshot"]
    _join_votes(soup)
    _set_beside_notes(soup, _deck_numbers(deck))
    notes = _parts(soup)
    for private in soup.select(_FOR_THE_LECTURER):
        private.extract()
    return {"notes": notes, "handout": _parts(soup)}
