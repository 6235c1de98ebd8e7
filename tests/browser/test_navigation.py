import pytest
from playwright.sync_api import expect

from tests.browser.test_pages import violations

PAPER = "getComputedStyle(document.body).backgroundColor"


@pytest.mark.parametrize("scheme", ["http", "file"])
def test_the_phone_menu_and_search_work(visit, scheme):
    page = visit("index.html", 360, scheme, has_touch=True, is_mobile=True)
    chapter = page.locator("#contents").get_by_role("link", name="Least circles")
    page.wait_for_url("**/welcome.html")
    expect(chapter).to_be_hidden()
    page.get_by_role("button", name="Contents").tap()
    assert violations(page) == []
    chapter.tap()
    expect(page.locator("h1")).to_contain_text("Least circles")

    page.get_by_role("button", name="Contents").tap()
    page.get_by_role("searchbox").fill("least circles")
    page.keyboard.press("Enter")
    result = page.locator("a[data-result][href*=least-circles]").first
    expect(result).to_be_visible()
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    result.tap()
    expect(page.locator("h1")).to_contain_text("Least circles")


def test_the_theme_follows_the_system_until_the_reader_chooses(visit):
    page = visit("book/welcome.html", color_scheme="dark")
    assert page.evaluate(PAPER) == "rgb(20, 24, 31)"
    page.get_by_role("button", name="Switch between light and dark").click()
    page.reload()
    assert page.evaluate(PAPER) == "rgb(253, 251, 247)"
