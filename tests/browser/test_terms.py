"""The glossary, the definitions that open beside a word, and citations."""

import re
from urllib.parse import urldefrag, urljoin

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.browser.site import TEXT
from tests.browser.test_pages import violations

GLOSSARY = "book/appendix/glossary.html"
CHAPTER = "book/least-squares/misleading.html"


def test_every_entry_leads_to_the_bold_words_that_define_it():
    entries = BeautifulSoup(TEXT[GLOSSARY], "html.parser").select("dl.glossary > dt")
    missing = []
    for entry in entries:
        links = entry.find_next("dd").select("a:not(.term)")
        places = [urldefrag(urljoin(GLOSSARY, link["href"])) for link in links]
        missing += [] if places else [f"{entry.text} names no chapter"]
        missing += [
            f"{page} does not have {entry.text!r} in bold"
            for page, anchor in places
            if not re.search(f'<strong [^>]*id="{anchor}"', TEXT[page])
        ]
    assert entries
    assert missing == []


def test_terms_are_marked_only_in_prose_and_not_where_they_are_taught():
    page = BeautifulSoup(TEXT[CHAPTER], "html.parser")
    marked = {link["href"].partition("#")[2] for link in page.select("a.term")}
    assert "term-residual" in marked
    assert not marked & {bold["id"] for bold in page.select("strong[data-term]")}
    assert page.select(":is(h1, h2, h3, a, code, figure, .lsq-check) a.term") == []


@pytest.mark.parametrize(("width", "scheme"), [(360, "file"), (1280, "http")])
def test_a_term_shows_its_definition_beside_it(browse, width, scheme):
    page = browse(CHAPTER, width, scheme, has_touch=width == 360)
    term, note = page.locator("a.term[href$=term-residual]").first, page.locator(".definition")
    press = term.tap if width == 360 else term.click
    press()
    expect(note.locator("math").first).to_be_visible()
    expect(note).to_be_in_viewport(ratio=0.99)
    word, box = term.bounding_box(), note.bounding_box()
    gaps = box["y"] - word["y"] - word["height"], word["y"] - box["y"] - box["height"]
    assert 0 < max(gaps) < 20
    press()
    expect(note).to_have_count(0)

    term.press("Enter")
    expect(note).to_be_focused()
    page.keyboard.press("Escape")
    expect(note).to_have_count(0)
    expect(term).to_be_focused()

    press()
    note.get_by_role("link", name="Chapter").first.click()
    expect(page.locator("strong#term-residual")).to_be_in_viewport()


def test_an_open_definition_is_accessible(browse):
    page = browse(CHAPTER, 360, color_scheme="dark")
    page.locator("a.term").first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.evaluate("""() => {
      const main = document.querySelector("main"), kept = main.querySelector(".definition");
      for (const part of main.querySelectorAll("section, .cell")) if (!part.contains(kept)) part.remove();
    }""")
    assert violations(page) == []


def test_without_scripts_a_term_leads_to_its_entry(browse):
    page = browse(CHAPTER, java_script_enabled=False)
    page.locator("a.term[href$=term-residual]").first.click()
    expect(page.locator("dt:target")).to_have_text("Residual")
    page.get_by_role("link", name="L", exact=True).click()
    expect(page.locator("dt:target")).to_have_text(re.compile("^L"))


def test_following_a_citation_marks_its_entry(browse):
    page = browse("book/least-squares/history.html")
    citation = page.locator(".bibtex-citation a").first
    year = citation.inner_text()[-4:]
    citation.click()
    entry = page.locator(".citation:target")
    expect(entry).to_contain_text(year)
    expect(entry).to_be_in_viewport()
    expect(entry).not_to_have_css("box-shadow", "none")
    expect(page.locator(".citation:not(:target)").first).to_have_css("box-shadow", "none")
