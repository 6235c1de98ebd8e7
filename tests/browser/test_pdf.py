"""The printed book's page numbers, checked against the words on the pages that they name.

The sample has a page of every kind. `make pdf` prints them all.
"""

import re
from dataclasses import replace
from functools import cache
from io import BytesIO
from pathlib import Path
from unicodedata import normalize

import pytest
from pypdf import PdfReader

from scripts.pdf.book import print_book
from scripts.pdf.leaves import read_edition
from tests.browser.site import SITE, TEXT

pytestmark = pytest.mark.long
SAMPLE = ("welcome", "least-circles", "groups", "beyond", "midterm", "glossary")


def letters(text):
    return re.sub(r"\W", "", normalize("NFKC", text)).lower()


class Print:
    def __init__(self, browser, names):
        whole = read_edition(SITE)
        self.edition = replace(
            whole, pages=[p for p in whole.pages if Path(p["page"]).stem in names]
        )
        self.file = print_book(browser, self.edition)
        self.reader = PdfReader(BytesIO(self.file))
        self.folios = self.reader.page_labels
        self.text = cache(lambda folio: normalize("NFKC", self.sheet(folio).extract_text()))

    def sheet(self, folio):
        return self.reader.pages[self.folios.index(folio)]

    def run(self, pattern):
        return "\n".join(self.text(folio) for folio in self.folios if re.fullmatch(pattern, folio))

    def links(self, folio):
        links = [link.get_object() for link in self.sheet(folio).annotations]
        pages = [link["/Dest"][0].get_object() for link in links if "/Dest" in link]
        return {self.folios[self.reader.get_page_number(page)] for page in pages}


def check_the_contents_and_heads(book):
    chapters = re.findall(r"^(\d+) ?(\D+?) ?(\d+)$", book.run("iii"), flags=re.M)
    chapters = [found for found in chapters if "·" not in found[1]]
    assert [title[:6] for _, title, _ in chapters] == ["Least ", "Groups"]
    for number, title, folio in chapters:
        assert letters(f"Chapter {number} {title}") in letters(book.text(folio))
        assert folio in book.links("iii")
        for after in (int(folio) + 1, int(folio) + 2):
            head = f"{number}. {title} {after}" if after % 2 else f"{after} Part"
            assert letters(head) in letters(book.text(str(after)))
    assert book.folios.index("1") % 2 == book.folios.index("S-1") % 2 == 0


def check_the_solutions(book):
    count = sum(TEXT[entry["page"]].count('class="solution"') for entry in book.edition.pages)
    back = [
        (title, asked, folio)
        for folio in book.folios
        if folio.startswith("S-")
        for title, asked in re.findall(r"^(.*?) ?page\s(\d+)$", book.text(folio), flags=re.M)
    ]
    assert len(back) == count
    for title, asked, folio in back:
        assert letters(title) in letters(book.text(asked))
        assert asked in book.links(folio)
        near = [asked, str(int(asked) + 1)]
        assert any(re.search(rf"on page\s{folio}\b", book.text(one)) for one in near), title


def check_the_index(book):
    index = re.sub(r",\s*\n", ", ", book.run(r"I-\d+"))
    entries = dict(re.findall(r"^([^\d\n]+), (\d[\d, ]*)$", index, flags=re.M))
    assert {"Confounder", "Engel, Ernst", "Orthogonal line"} <= set(entries)
    for name, folios in entries.items():
        if name in ("Confounder", "Collider", "Elasticity", "Standard error") or ", " in name:
            for folio in folios.split(", "):
                assert letters(name.split(",")[0]) in letters(book.text(folio)), name
    others = re.findall(r", see ?(.+)$", index, flags=re.M)
    assert others
    assert all(any(name.startswith(term.strip()) for name in entries) for term in others)


def test_the_contents_the_solutions_and_the_index_name_the_right_pages(browser):
    book = Print(browser, SAMPLE)
    assert f"({book.edition.mark})".encode() in book.file  # as the build will look for it
    check_the_contents_and_heads(book)
    check_the_solutions(book)
    check_the_index(book)


def test_a_course_with_no_solutions_has_no_pages_for_them(browser):
    book = Print(browser, ["bibliography"])
    assert not any(folio.startswith("S-") for folio in book.folios)
    assert "Solutions" not in book.run("iii")
