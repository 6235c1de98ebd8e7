from contextlib import ExitStack
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import launch
from scripts.serve import serving
from tests.browser.driver import FigureDriver
from tests.browser.excerpts import Excerpts, elements, excerpt
from tests.browser.site import PAGES, SITE
from tests.browser.tabs import Tabs, new_tab

SCREEN = {"width", "viewport", "has_touch", "is_mobile"}
# These pages keep a reader's work, or drive their figure from the text.
WHOLE = ("book/playground.html", "book/welcome.html")
expect.set_options(timeout=30_000)  # As long as every other wait, since the workers share cores.


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def served():
    """The site's address on loopback, under a sub-path."""
    with serving(SITE.parent, handler=Excerpts) as address:
        yield f"{address}{SITE.name}/"


def address_of(path, scheme, served):
    return path if "://" in path else (served if scheme == "http" else f"{SITE.as_uri()}/") + path


@pytest.fixture
def visit(browser, served):
    """Opens pages. The test fails if one logs an error or asks another host for anything."""
    opened = []

    def open_page(path, width=1280, scheme="http", **options):
        page, problems = new_tab(browser, width, **options)
        opened.append((page, problems))
        page.goto(address_of(path, scheme, served))
        return page

    yield open_page
    for page, _ in opened:
        page.context.close()
    assert [problem for _, problems in opened for problem in problems] == []


@pytest.fixture(scope="package")
def tabs(browser, served):
    return Tabs(browser, urljoin(served, "/").rstrip("/"))


@pytest.fixture
def browse(tabs, served):
    """As `visit`, but cheaper, in a tab that later tests use again.

    So give the page no clock, script, route or listener, and save nothing in it from a file.
    """

    def open_page(path, width=1280, scheme="http", **options):
        page = borrowed.enter_context(tabs.borrow(width=width, **options))
        page.goto(address_of(path, scheme, served))
        return page

    with ExitStack() as borrowed:
        yield open_page


@pytest.fixture
def figure(visit, browse):
    """`figure(path, name)` opens a page and returns a driver for one of its figures.

    A figure comes without the rest of its page, in a tab that later tests use again.
    For the whole page, or to give it a clock, script or route, use `FigureDriver(visit(path), name)`.
    Any option other than the screen's does the same.
    """

    def open_figure(path, name, folded=False, **options):
        if options.keys() <= SCREEN and path in PAGES and path not in WHOLE:
            path = excerpt(path, elements(path, f"figure-{name}"))
        opener = browse if "?excerpt=" in path else visit
        return FigureDriver(opener(path, **options), name, folded)

    return open_figure
