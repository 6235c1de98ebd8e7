"""Links copied from the first release, one for each figure. Add to them; never change one."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.driver import FigureDriver, state_in
from tests.browser.excerpts import elements, excerpt
from tests.browser.site import MOVED

LINKS = [*map(urlsplit, Path(__file__).with_name("format-1-links.txt").read_text().split())]
MANY, SURE = (f"book/least-squares/{name}.html" for name in ("many-variables", "how-sure"))
on_each_scheme = pytest.mark.parametrize("scheme", ["http", "file"])


def name_in(link):
    return parse_qs(link.fragment)["figure"][0]


def new_home(link):
    return MOVED.get((link.path, f"figure-{name_in(link)}"), [None])[0]


def assert_opened_whole(page, link):
    kept, state = state_in(link.geturl()), FigureDriver(page, name_in(link)).state()
    assert {key: state.get(key) for key in kept} == kept, name_in(link)


for_each_moved_link = pytest.mark.parametrize("link", [*filter(new_home, LINKS)], ids=name_in)


@pytest.mark.parametrize("path", sorted({link.path for link in LINKS}))
def test_a_kept_link_opens_its_figure_with_every_setting(browse, path):
    page = browse(path)
    for link in (link for link in LINKS if link.path == path and not new_home(link)):
        page.evaluate(
            "hash => new Promise(done => { onhashchange = done; location.hash = hash }).then(() => 0)",
            link.fragment,
        )
        assert_opened_whole(page, link)


def follow(page, address, arrival):
    """Go to an address as a link does, and wait to be sent on."""
    page.evaluate("address => void setTimeout(() => location.assign(address))", address)
    page.wait_for_url(f"**/{arrival}")


@for_each_moved_link
@on_each_scheme
@pytest.mark.parametrize("query", ["", "?alone"])
def test_a_link_to_a_moved_figure_opens_it_whole_and_back_still_works(browse, link, scheme, query):
    page = browse("search.html", scheme=scheme)
    start, ending = page.url, f"{query}#{link.fragment}"
    follow(page, link.path + ending, new_home(link) + ending)
    expect(page.locator(f"#figure-{name_in(link)}")).to_be_in_viewport()
    assert page.locator("body.alone").count() == bool(query)
    assert_opened_whole(page, link)
    page.go_back()
    assert page.url == start


STAYING = {link.path: link for link in reversed(LINKS) if not new_home(link)}


@pytest.mark.parametrize(
    "link", [link for link in LINKS if new_home(link) and link.path in STAYING], ids=name_in
)
@pytest.mark.parametrize("query", ["", "?alone"])
def test_an_open_page_forwards_a_new_fragment(browse, link, query):
    other = STAYING[link.path]
    page = browse(f"{link.path}{query}#{other.fragment}")
    follow(page, f"#{link.fragment}", f"{new_home(link)}{query}#{link.fragment}")
    assert_opened_whole(page, link)
    page.go_back()
    assert_opened_whole(page, other)


@for_each_moved_link
def test_an_old_embed_shows_the_moved_figure(browse, served, link):
    page = browse("search.html")
    page.set_content(f'<iframe src="{served}{link.geturl()}" width="700" height="560"></iframe>')
    frame = page.frame_locator("iframe")
    expect(frame.locator(f"body.alone #figure-{name_in(link)}")).to_be_in_viewport(ratio=0.99)
    expect(frame.locator(".source")).to_have_attribute("href", re.compile(re.escape(link.fragment)))


def test_an_old_anchor_lands_on_the_section_that_replaced_it(browse):
    page = browse("search.html", scheme="file")
    follow(page, f"{MANY}#the-centre-of-the-pile", f"{SURE}#the-slope-is-a-weighted-sum")
    expect(page.locator("#the-slope-is-a-weighted-sum > h2")).to_be_in_viewport()


@pytest.mark.parametrize("query", ["", "&alone"])
def test_a_course_without_the_new_page_says_so(browse, query):
    (note,) = elements(MANY, "lsq-moved")
    left_out = re.sub("<a .*</a>", "How sure are we? (not in this course)", note)
    page = browse(f"{excerpt(MANY, [left_out])}{query}#figure=samples")
    expect(page.get_by_text("not in this course")).to_be_in_viewport()


def test_an_answer_to_a_moved_exercise_shows_in_its_new_chapter(browse):
    given = {"many-inflation": "7.1", "many-slope-error": "sigma^2 (1/n + q^2/S_xx)"}
    answers = {name: {"given": text, "right": True} for name, text in given.items()}
    page = browse("search.html")
    saved = json.dumps({"format": "lsq-progress", "version": 1, "answers": answers})
    page.evaluate("saved => localStorage.setItem('lsq-progress', saved)", saved)
    follow(page, f"{MANY}#many-inflation", f"{SURE}#many-inflation")
    for name, text in given.items():
        expect(page.locator(f"#{name} input")).to_have_value(text)
        expect(page.locator(f"#{name} .lsq-feedback")).to_contain_text("Right.")
