"""Python in the page."""

from itertools import chain

import pytest
from playwright.sync_api import expect

from scripts.chromium import new_page
from tests.browser.editing import PATIENCE, expect_code, run, write
from tests.browser.excerpts import elements, excerpt
from tests.browser.site import CHAPTERS

CHAPTER = "book/orthogonal/least-circles.html"
EXERCISE = excerpt(CHAPTER, elements(CHAPTER, "circles-code"))
TASK = ".lsq-run[data-question]"


@pytest.mark.long
def test_the_model_answer_passes_and_the_starting_code_does_not(visit):
    """Every chapter's coding exercises are put on one page, so that Python starts once."""
    coding = [[e for e in elements(path, "exercise") if "data-function" in e] for path in CHAPTERS]
    assert all(coding)
    parts = list(chain(*coding))
    exercises = visit(excerpt(CHAPTER, parts)).locator(f".exercise:has({TASK})").all()
    assert len(exercises) == len(parts)
    for exercise in exercises:
        task = exercise.locator(TASK)
        expect(run(task, action="check")).to_contain_text("Not yet. Input")
        model = exercise.locator(".solution pre").first.text_content()
        expect(run(task, model, "check")).to_contain_text("Right.")


def test_results_are_shown_and_packages_load_only_when_needed(visit):
    page = visit(CHAPTER)
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.reload()
    task = page.locator(TASK)
    assert not [url for url in fetched if "/python/" in url or "work" in url]
    expect(run(task)).to_have_text("22")
    expect(run(task, "print('<img src=x>')")).to_have_text("<img src=x>")
    expect(run(task, "x = 1\nx / 0")).to_contain_text("Line 2: x / 0 ZeroDivisionError")
    expect(run(task, "n = input('How many?')")).to_contain_text("Put the value in your code")
    expect(run(task, "import scipy")).to_contain_text("needs SciPy")
    expect(run(task, "import lsq.plots").get_by_role("link")).to_have_text(
        "this chapter's notebook"
    )

    markup = '<table><td onclick="alert(1)"><img src=x><a href=x>7</a></td></table>'
    output = run(task, f"class T:\n    def _repr_html_(self): return {markup!r}\nT()")
    assert output.locator("td").evaluate("e => e.outerHTML") == (
        "<td><span></span><span>7</span></td>"
    )

    code = "from lsq.widgets import FitFigure\nFitFigure([(0, 1), (1, 3), (2, 5)])"
    output = run(task, code)
    expect(output.locator("[data-readout=ols]")).to_have_text("y = 2x + 1")
    output.locator("[data-handle=point]").first.press("ArrowUp")
    expect(output.locator("[data-readout=ols]")).not_to_have_text("y = 2x + 1")

    assert [url for url in fetched if "numpy" in url]
    assert not [url for url in fetched if "sympy" in url]
    output = run(task, "import sympy\nsympy.diff(sympy.Symbol('a') ** 3)")
    expect(output.locator("math mn + msup")).to_have_text("a2")
    output = run(task, "import lsq\nlsq.symbolic.positive_factor()")
    expect(output.locator(".lsq-step math").first).to_be_visible()


def test_a_run_asked_for_while_python_loads_is_made_and_stop_ends_an_endless_loop(visit):
    task = visit(EXERCISE).locator(TASK)
    write(task, "1 + 1")
    task.locator("[data-action=run]").click()
    expect(run(task, "2 + 3")).to_have_text("5")
    write(task, "while True: print('again')")
    task.locator("[data-action=run]").click()
    expect(task.locator(".lsq-run-output")).to_have_text("Running…", timeout=PATIENCE)
    task.locator("[data-action=stop]").click()
    expect(task.locator(".lsq-run-output")).to_have_text("Stopped.")
    expect(run(task, "6 * 7")).to_have_text("42")


def test_a_failed_download_is_named_and_can_be_retried(browser, served):
    page, problems = new_page(browser)
    page.context.route("**/python_stdlib.zip", lambda route: route.fulfill(status=503), times=1)
    page.goto(served + EXERCISE)
    output = run(page.locator(TASK), "6 * 7")
    expect(output).to_contain_text("python_stdlib.zip gave error 503")
    output.get_by_role("button", name="Try again").click()
    expect(output).to_have_text("42", timeout=PATIENCE)
    page.context.close()
    assert [problem for problem in problems if "503" not in problem] == []


def test_from_a_file_the_page_points_to_the_notebook(visit):
    output = run(visit(CHAPTER, scheme="file").locator(TASK))
    expect(output).to_contain_text("cannot start in a page opened from a file")
    assert output.get_by_role("link").get_attribute("href").endswith("least-circles.ipynb")


def test_the_editor_indents_and_does_not_trap_the_keyboard(visit):
    page = visit(EXERCISE)
    task = page.locator(TASK)
    write(task, "if True:")
    for key in ("Enter", "Tab", "x", "Escape", "Tab"):
        page.keyboard.press(key)
    expect_code(task, "if True:\n        x")
    expect(task.get_by_role("button", name="Run")).to_be_focused()


def test_tab_moves_selected_lines_in_and_shift_tab_moves_them_out(visit):
    page = visit(EXERCISE)
    task = page.locator(TASK)
    write(task, "a = 1\nb = 2\nc = 3")
    for key in ("Control+Home", "Shift+ArrowDown", "Shift+End", "Tab"):
        page.keyboard.press(key)
    expect_code(task, "    a = 1\n    b = 2\nc = 3")
    for key in ("Tab", "Shift+Tab", "Shift+Tab"):
        page.keyboard.press(key)
    expect_code(task, "a = 1\nb = 2\nc = 3")
    page.keyboard.press("Shift+Tab")
    expect(task.get_by_role("textbox")).not_to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(task.get_by_role("button", name="Run")).to_be_focused()
    expect_code(task, "a = 1\nb = 2\nc = 3")


def test_a_verdict_belongs_to_the_code_that_earned_it_in_every_tab(visit, served):
    page = visit(EXERCISE)
    other = page.context.new_page()
    other.goto(page.url)
    task, twin = page.locator(TASK), other.locator(TASK)
    model = page.locator("#circles-code .solution pre").first.text_content()
    expect(run(task, model, "check")).to_contain_text("Right.")
    expect_code(twin, model)
    twin.get_by_role("textbox").press("Control+End")
    twin.get_by_role("textbox").press("Space")
    for each in (twin, task):
        expect_code(each, model + " ")
        expect(each.locator(".lsq-run-output")).not_to_contain_text("Right.")
    twin.get_by_role("button", name="Start again").click()
    other.goto(served + "book/appendix/progress.html")
    expect(other.get_by_role("status")).to_contain_text("You have 1 of")
    page.reload()
    expect(task.locator(".lsq-run-output")).to_be_empty()
    task.get_by_text("Other versions of your code (2)").click()
    task.locator(".lsq-version", has_text="passed the check").get_by_text("Use this").click()
    expect_code(task, model)
    expect(task.locator(".lsq-run-output")).to_contain_text("Right.")


def test_code_changed_during_its_check_does_not_get_the_verdict(visit):
    page, held = visit(EXERCISE), []
    page.context.route("**/wheels.json", lambda route: held.append(route), times=1)
    task = page.locator(TASK)
    write(task, page.locator("#circles-code .solution pre").first.text_content())
    with page.context.expect_event("request", lambda r: "wheels" in r.url, timeout=PATIENCE):
        task.locator("[data-action=check]").click()
    write(task, "changed = True")
    held[0].continue_()
    expect(task.locator(".lsq-run-output")).to_contain_text("code has changed", timeout=PATIENCE)
    expect_code(task, "changed = True")
    expect(task.locator(".lsq-version")).to_contain_text("passed the check")
