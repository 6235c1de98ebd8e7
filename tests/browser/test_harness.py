"""What the other browser tests rely on: a closed network, faithful excerpts and clean tabs."""

import pytest

from scripts.chromium import new_page
from tests.browser.driver import PHONE, FigureDriver, on_each_screen
from tests.browser.parts import Parts

CHAPTER = "book/orthogonal/least-circles.html"
FETCH = "url => fetch(url, {mode: 'no-cors'}).then(() => 'arrived', () => 'refused')"


def test_a_request_to_another_host_is_recorded_and_refused(browser, served):
    """The other host is our own server, under a name that browsers know to mean this machine."""
    page, problems = new_page(browser)
    page.goto(f"{served}search.html")
    elsewhere = served.replace("127.0.0.1", "elsewhere.localhost")
    assert [page.evaluate(FETCH, url) for url in (served, elsewhere)] == ["arrived", "refused"]
    page.context.close()
    assert [p for p in problems if p.startswith("outside")] == [f"outside request: {elsewhere}"]


@on_each_screen
def test_a_figure_is_drawn_in_an_excerpt_as_it_is_in_its_chapter(figure, visit, screen):
    drivers = figure(CHAPTER, "shrink", **screen), FigureDriver(visit(CHAPTER, **screen), "shrink")
    assert [driver.page.locator("h1").count() for driver in drivers] == [0, 1]
    alone, within = (driver.root.bounding_box() for driver in drivers)
    assert alone == pytest.approx(within, abs=1)
    assert drivers[0].shown() == drivers[1].shown()


def test_a_tab_that_is_used_again_keeps_nothing(tabs, served):
    with tabs.borrow(**PHONE) as page:
        page.goto(f"{served}search.html")
        page.evaluate("localStorage.kept = sessionStorage.kept = 1")
        page.set_viewport_size({"width": 500, "height": 500})
    with tabs.borrow(**PHONE) as again:
        again.goto(f"{served}search.html")
        assert again is page
        assert again.evaluate("[localStorage.length, sessionStorage.length]") == [0, 0]
        assert again.evaluate("[innerWidth, navigator.maxTouchPoints]") == [360, 1]
    with tabs.borrow() as desk:
        assert desk.evaluate("[innerWidth, navigator.maxTouchPoints]") == [1280, 0]


def test_an_error_in_a_borrowed_tab_fails_its_test_and_no_other(tabs, served):
    def complain():
        with tabs.borrow() as page:
            page.evaluate("console.error('broken')")

    with pytest.raises(AssertionError):
        complain()
    with tabs.borrow() as page:
        page.goto(f"{served}search.html")


def test_a_button_that_is_replaced_while_a_press_waits_for_it_is_still_pressed(browse):
    page = browse("search.html")
    page.evaluate("""() => {
      document.body.innerHTML = "<button disabled>Go</button>";
      const fresh = `<button onclick="this.textContent = 'Gone'">Go</button>`;
      setTimeout(() => document.body.innerHTML = fresh, 200);
    }""")
    Parts(page, "button", "Go").click()
    assert page.inner_text("body") == "Gone"


def test_a_part_can_be_awaited_before_the_page_has_a_body(browse):
    page = browse("search.html")
    page.evaluate("""() => {
      document.open();
      setTimeout(() => (document.write("<button>Go</button>"), document.close()), 200);
    }""")
    assert Parts(page, "button").evaluate("e => e.textContent") == "Go"
