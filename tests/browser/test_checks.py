"""Questions marked in the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.excerpts import elements, excerpt
from tests.browser.site import CHAPTERS

CHAPTER, NAME = "book/least-squares/line.html", "line-known-intercept"
READ_AS = ".lsq-understood math"


@pytest.mark.parametrize("path", CHAPTERS)
def test_each_listed_answer_gets_its_own_feedback_and_only_the_key_is_right(browse, path):
    page = browse(excerpt(path, elements(path, "lsq-check")))
    forms = page.evaluate("""async () => {
        const found = [];
        for (const form of document.querySelectorAll("form.lsq-check")) {
            const [inputs, feedback] = [form.querySelectorAll("input"), form.querySelector(".lsq-feedback")];
            const marks = [];
            for (const [i, reply] of form.querySelectorAll(".lsq-replies > *").entries()) {
                const { value } = reply.dataset;
                if (value) inputs[0].value = value === "nan" ? "-987654321" : value;
                else inputs[i].click();
                await new Promise((marked) => {
                    new MutationObserver(marked).observe(feedback, { childList: true });
                    form.requestSubmit();
                });
                marks.push(feedback.textContent.endsWith(reply.textContent) ? form.dataset.verdict : feedback.textContent);
            }
            found.push([form.dataset.question, marks]);
        }
        return found;
    }""")
    assert forms
    for name, verdicts in forms:
        assert sorted(verdicts) == ["right"] + ["wrong"] * (len(verdicts) - 1), name


def test_a_formula_is_typeset_as_it_is_typed_and_is_kept_even_from_files(visit):
    page = visit(CHAPTER, scheme="file")
    form = page.locator(f"#{NAME} .lsq-check")
    field, scripts = (
        form.locator("input"),
        page.locator("script:is([src*=book-formula], [src*=typeset])"),
    )
    assert scripts.count() == 0
    field.press_sequentially("Sxy/")
    expect(form.locator(f"{READ_AS} mfrac > *")).to_have_text(["Sxy", "□"])
    field.fill("<img src=x>")
    field.press("Enter")
    expect(form).to_have_attribute("data-verdict", "unread")
    assert form.locator("img").count() == 0
    field.fill("a = (Σxy − n b x̄)/Σx²")
    field.press("Enter")
    expect(form).to_have_attribute("data-verdict", "right")
    page.reload()
    expect(form).to_have_attribute("data-verdict", "right")
    expect(field).to_have_value("a = (Σxy − n b x̄)/Σx²")
    expect(form.locator(f"{READ_AS} mfrac > :last-child")).to_have_text("∑xi2")


def test_on_a_phone_the_keys_type_at_the_caret_and_leave_the_field_in_focus(visit):
    page = visit(excerpt(CHAPTER, elements(CHAPTER, NAME)), 360, has_touch=True, is_mobile=True)
    field = page.locator(".lsq-entry input")
    for name in ("S_xy", "S_xx"):
        page.get_by_role("button", name=name).tap()
    for _ in "S_xx":
        page.keyboard.press("ArrowLeft")
    page.get_by_role("button", name="divided by").tap()
    expect(field).to_have_value("S_xy/S_xx")
    expect(field).to_be_focused()
    page.get_by_role("button", name="Check").tap()
    expect(page.locator(".lsq-feedback")).to_contain_text("intercept is fitted too")
    field.fill("+".join(["xbar"] * 30))
    expect(page.locator(f"{READ_AS} mover")).to_have_count(30)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
