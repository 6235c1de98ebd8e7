"""Figures and equations are numbered in the course's order, and references to them are checked."""

import json
import re

import pytest
from bs4 import BeautifulSoup

from tests.book.small_book import Book, cell

pytestmark = pytest.mark.long
PICTURE = "from lsq._sketch.picture import Picture\nPicture('', 'Alt', 'Words.', {!r})"
LIVE = "from lsq.widgets.circles import CirclesFigure\nCirclesFigure('shrink', caption='Words.')"
WRONG = {
    "{fig}`a/nothing`": "'a/nothing'",
    "{eq}`nothing`": "'nothing'",
    "$$\nz\n$$ (unused)": "Nothing refers",
    '{set}`far <circles: {"shrink": 101}>`': "cannot be 101",
    '{set}`odd <circles: {"colour": true}>`': "no control colour",
    "{point}`it <circles: nowhere>`": "named nowhere",
    "{point}`it <absent: ols>`": "named absent",
    "{point}`bare words`": "Write {point}",
}


def test_numbers_follow_the_course_and_its_changes(checkout):
    book = Book(checkout)

    def outline(*pages):
        chapters = [{"file": f"book/{page}"} for page in pages]
        parts = [{"numbered": 1, "chapters": chapters}]
        toc = {"format": "jb-book", "root": "book/home", "parts": parts}
        (checkout / "_toc.yml").write_text(json.dumps(toc))

    def words(page):
        return " ".join(BeautifulSoup(book.html(page), "html.parser").main.text.split())

    book.write(
        home="Welcome.",
        b="See {fig}`a/p` and {eq}`sum`.",
        a=cell(LIVE) + cell(PICTURE.format("p")) + "$$\nx\n$$ (sum)\n\n" + "\n\n".join(WRONG),
    )
    outline("b", "a")
    faults = book.faults()
    assert len(faults) == len(WRONG), faults
    assert [part for part in WRONG.values() if part not in "".join(faults)] == []
    assert "See Figure 2.2 and (2.1)." in words("b")

    book.edit("book/a.md", "\n\n".join(WRONG), "")
    book.edit("book/a.md", cell(LIVE), "")
    assert book.build()[0] == "a"
    assert "See Figure 2.1 and (2.1)." in words("b")
    assert re.search(r"Figure 2\.1 Words\..*\(2\.1\)", words("a"))

    (checkout / "book/complete.json").write_text('{"book/a": "Page a"}')
    outline("b")
    book.build()
    gone = "a figure of Page a (not in this course) and (in Page a, not in this course)"
    assert gone in words("b")
