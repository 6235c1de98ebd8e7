"""Search, as a student uses it. No test depends on a chapter's sentences."""

import gzip
import re
from pathlib import Path
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.site import SITE, TEXT

QUERIES = [
    (query, places.split())
    for query, places in re.findall(
        r"(?m)^([^#\n].*) = (.*)", Path(__file__).with_name("queries.txt").read_text("utf-8")
    )
]
ASK = """async query => {
  const root = document.getElementById("search");
  root.querySelector("input").value = query;
  root.querySelector("form").requestSubmit();
  while (root.dataset.answered !== query) await new Promise(r => setTimeout(r, 5));
  return [...root.querySelectorAll("a[data-result]")].map(a => a.getAttribute("href"));
}"""


def places_at(href):
    """The page that a result leads to, its anchor, and the terms that its paragraph defines."""
    address = urlsplit(href)
    rest = TEXT[address.path].split(f' id="{address.fragment}"')[1]
    terms = re.findall(r'<strong [^>]*?id="(term-[^"]+)"', rest.split("</p>")[0])
    return {Path(address.path).stem, address.fragment.replace("term-", "entry-"), *terms}


def test_a_students_query_lands_first_where_it_should(browse):
    page = browse("search.html", scheme="file")
    astray = {}
    for query, places in QUERIES:
        found = page.evaluate(ASK, query)
        if not found or not places_at(found[0]) & set(places):
            astray[query] = places, found[:1]
    assert len(QUERIES) >= 60
    # A term or a name has one right place. Where a topic lands depends on the wording of the day.
    assert [q for q, (places, _) in astray.items() if re.match(r"term-|lsq\.", places[0])] == []
    assert len(astray) <= len(QUERIES) / 9, astray


def test_teaching_comes_before_exercises_and_the_api_comes_last(browse):
    page = browse("search.html?q=leverage")
    expect(page.locator("a[data-result]").first).to_be_visible()
    while (more := page.get_by_role("button", name="Show more")).is_visible():
        shown = page.locator("a[data-result]").count()
        more.click()
        expect(page.locator("a[data-result]").nth(shown)).to_be_focused()
    tiers = {"Definition": 0, "Exercise": 2, "Solution": 2, "Python": 3}
    labels = page.locator("#search small").all_inner_texts()
    order = [tiers.get(label.split(" · ")[0], 1) for label in labels]
    assert order == sorted(order)
    assert set(order) == {0, 1, 2, 3}
    assert not re.search(r"[\\${}]|import ", page.locator("#search ol").inner_text())


@pytest.mark.parametrize("scheme", ["http", "file"])
def test_a_result_opens_with_its_words_marked_and_in_view(browse, scheme):
    page = browse("search.html", 360, scheme)
    page.get_by_label("Words to find").press_sequentially("outleir")
    expect(page.get_by_role("status")).to_contain_text("Taking “outleir” as “Outlier”")
    page.locator("a[data-result]").first.click()
    expect(page.locator("#term-outlier mark")).to_be_in_viewport()
    assert "mark=" not in page.url
    page.go_back()
    expect(page.get_by_label("Words to find")).to_have_value("outleir")
    expect(page.locator("a[data-result]").first).to_be_visible()


def test_a_result_in_a_solution_unfolds_it(browse):
    path = "book/least-squares/misleading.html"
    pattern = r'(?s)<details class="solution">.*?<p id="(p\d+)">[^<]*?\b([a-z]{4,})\b'
    anchor, word = re.search(pattern, TEXT[path]).groups()
    page = browse(f"{path}?mark={word}#{anchor}")
    expect(page.locator(f"#{anchor} mark").first).to_be_in_viewport()


def test_search_says_what_it_assumed_and_helps_when_it_finds_nothing(browse):
    page = browse("search.html")
    for query, said in {
        "multicollinearity": "Including results for “Collinearity”.",
        "outlier zzqzzq": "The book does not use “zzqzzq”. No paragraph has all",
        "constructor __proto__ the": "",
        "<img src=zzq>": "Nothing was found for “<img src=zzq>”.",
    }.items():
        page.evaluate(ASK, query)
        expect(page.get_by_role("status")).to_contain_text(said)
    expect(page.locator("#search").get_by_role("link", name="glossary")).to_be_visible()


def test_a_long_and_misspelt_query_keeps_the_page_within_its_weight(visit):
    page = visit(f"search.html?q={quote('standard error of the regresion slope in OLS')}")
    expect(page.locator("a[data-result]").first).to_be_visible()
    names = page.evaluate(
        "document.fonts.ready.then(() => performance.getEntriesByType('resource').map(r => r.name))"
    )
    files = {SITE / urlsplit(name).path.split("/", 2)[2] for name in [page.url, *names]}
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= 220_000
