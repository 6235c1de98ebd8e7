"""Thumbnails keep a picture's marks, and the cards and gallery follow the course."""

import json
import re

import numpy as np
import pytest
import yaml
from bs4 import BeautifulSoup
from matplotlib.figure import Figure

from lsq import plots
from lsq._sketch.sketch import Sketch
from tests.book.small_book import Book
from tests.conftest import ROOT


@pytest.fixture
def paths(monkeypatch):
    """Gives the paths of a picture's small thumbnail."""
    monkeypatch.syspath_prepend(ROOT / "book" / "_ext")
    from lsqbook.front.thumbnails import SMALL, thumbnail

    def of(svg):
        small = BeautifulSoup(thumbnail(svg, SMALL), "html.parser")
        assert small.text == ""
        return {re.search(r"--lsq-(\w+)", p["style"])[1]: p["d"] for p in small.select("path")}

    return of


def dots(data):
    return np.cumsum(
        np.reshape(re.findall(r"-?\d+", data.replace("h0", "")), (-1, 2)).astype(int), 0
    )


def test_a_thumbnail_keeps_shapes_and_tones_and_drops_words(paths):
    sketch = Sketch((0, 4), (0, 3), "A circle about one of three points")
    sketch.circle((2, 1.5), 1, "orthogonal")
    sketch.points((0, 0), (2, 1.5), (4, 3))
    sketch.words((1, 1), "here")
    found = paths(sketch.svg)
    assert set(found) == {"orthogonal", "ink"}
    first, middle, last = dots(found["ink"])
    unit = (last - first)[0] / 4
    left, height, radius = map(int, re.findall(r"\d+", found["orthogonal"])[:3])
    assert (left + radius, height, radius) == pytest.approx((*middle, unit), abs=1)
    assert (last - first)[1] == pytest.approx(-3 * unit, abs=1.5)


def test_a_crowd_is_thinned_without_losing_its_outlier_and_matplotlibs_axes_go(paths):
    figure = Figure(figsize=(4, 3))
    axes, cloud = figure.subplots(), np.random.default_rng(0).normal(size=(2, 1000))
    axes.scatter(*np.c_[cloud, [20, 0]], s=9, color=plots.TONES["ols"].light)
    axes.set_xlabel("weight")
    found = paths(plots.picture(figure, alt="A cloud", caption="").svg)
    assert set(found) == {"ols"}
    across = dots(found["ols"])[:, 0]
    assert 50 < len(across) <= 150
    assert across[-1] - across[-2] > 150


def chapter(sentence, tone):
    drawing = f'<svg viewBox="0 0 9 9"><path d="M0 0L9 9" stroke="var(--lsq-{tone})"/></svg>'
    figure = f'<figure class="lsq-picture">{drawing}</figure>'
    return f'---\ndescription: "{sentence}"\n---\n\n# About {tone}\n\n{figure}\n'


@pytest.mark.long
def test_cards_and_share_images_follow_a_change_to_a_chapter_and_to_the_course(checkout):
    book, site = Book(checkout), checkout / "_build" / "html"
    book.write(home="```{start} Go\n```\n\n```{cards}\n```")
    (checkout / "book/a.md").write_text(chapter("Isn't x < y?", "ols"))
    (checkout / "book/b.md").write_text(chapter("Two.", "york"))

    def build(*pages, **variables):
        part = {
            "caption": "Fruit",
            "numbered": 1,
            "chapters": [{"file": f"book/{p}"} for p in pages],
        }
        toc = {"format": "jb-book", "root": "book/home", "parts": [part]}
        (checkout / "_toc.yml").write_text(json.dumps(toc))
        book.build(**variables)
        home = BeautifulSoup(book.html("home"), "html.parser")
        assert home.select_one(".part h3").text == "Part I Fruit"
        assert home.select_one(".start a")["href"] == f"{pages[0]}.html"
        cards = home.select(".cards > li")
        return [(card.h4.text, card.p.text, card.path["style"][17:-1]) for card in cards]

    def images():
        return {file.stem: file.stat().st_mtime_ns for file in site.glob("share/*.png")}

    assert build("a", "b") == [
        ("1 About ols", "Isn’t x < y?", "ols"),
        ("2 About york", "Two.", "york"),
    ]
    before = images()
    book.edit("book/b.md", "lsq-york", "lsq-ridge")
    book.edit("book/b.md", "Two.", "Three.")
    assert build("a", "b")[1] == ("2 About york", "Three.", "ridge")
    assert [name for name, time in images().items() if time != before[name]] == ["b"]

    assert build("b", LSQ_ADDRESS="https://example.org/fit") == [
        ("1 About york", "Three.", "ridge")
    ]
    assert set(images()) == {"home", "b"}
    assert 'content="https://example.org/fit/share/b.png"' in book.html("b")
    assert 'content="https://example.org/fit/share/home.png"' in (site / "index.html").read_text()


def test_every_page_has_a_description_of_its_own():
    found = {}
    for file in ROOT.glob("book/**/*.md"):
        matter = re.match(r"---\n(.*?)\n---\n", file.read_text("utf-8"), re.S)
        found[file] = yaml.safe_load(matter[1]).get("description", "") if matter else ""
    assert [file.name for file, text in found.items() if not 0 < len(text) <= 150] == []
    assert len(set(found.values())) == len(found)
