"""Generated questions in a chapter, on the practice page, and in saved progress."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.site import SITE
from tests.browser.test_progress import (
    APART,
    BLOCK,
    PROGRESS,
    downloaded,
    exported,
    progress_file,
    status,
    store,
    tab,
    upload,
)

CHAPTER, PRACTICE = "book/least-squares/line.html", "book/practice.html"
SKILL = "line.read-residual"
DRILL = f"{PRACTICE}#on={SKILL}"
# As when another tab's write has not yet reached this one.
BEHIND = "Storage.prototype.getItem = () => null"


def card(page):
    return page.locator(".lsq-variant")


def answer(form, right):
    reply = form.locator(
        f".lsq-replies > {'[data-right]' if right else ':not([data-right])'}"
    ).first
    if value := reply.get_attribute("data-value"):
        form.locator("input").fill(value)
    else:
        form.locator("input").nth(
            reply.evaluate("e => [...e.parentNode.children].indexOf(e)")
        ).check()
    form.get_by_role("button", name="Check").click()
    expect(form.locator(".lsq-feedback")).to_contain_text("Right." if right else "Not yet.")


def move_on(page, act=None):
    shown = card(page).locator(".lsq-prompt").get_attribute("id")
    (act or page.locator(".lsq-next button").click)()
    expect(card(page).locator(".lsq-prompt")).not_to_have_id(shown)


def results(progress, skill=SKILL):
    events = exported(progress)[skill]["history"]
    return [event.split()[2] for event in events if not event.endswith("shown")]


def skill_in(progress, name=SKILL):
    return progress.locator(f"[data-generator='{name}']")


def history_file(*events):
    return progress_file({SKILL: {"history": events}}, 2)


def exercise_with_another(page):
    exercise = page.locator(".exercise:has(> form[data-places] ~ .lsq-another)").first
    skill = json.loads(exercise.locator(".lsq-another").first.get_attribute("data-skill"))
    return exercise, exercise.locator("form[data-question]").first, skill["name"]


@pytest.mark.parametrize("scheme", ["http", "file"])
def test_another_like_this_is_fetched_when_asked_and_leaves_the_exercise_alone(visit, scheme):
    page = visit(CHAPTER, 360, scheme)
    exercise, fixed, _ = exercise_with_another(page)
    answer(fixed, right=True)
    scripts = "[...document.scripts].filter(s => /_static.*(practice|another|typeset)/.test(s.src)).length"
    assert page.evaluate(scripts) == 0
    another, seen = exercise.get_by_role("button", name="Another like this").first, set()
    another.click()
    for _ in range(3):
        answer(card(page), right=True)
        seen.add(card(page).locator(".solution").text_content() + card(page).inner_text()[17:200])
        expect(card(page).locator(".math:not(:has(math)), .solution[open]")).to_have_count(0)
        counted = card(page).locator(".lsq-counted").inner_text()
        move_on(page, another.click)
    assert len(seen) == 3
    assert "mastered" in counted
    page.reload()
    expect(fixed.locator(".lsq-feedback")).to_contain_text("Right.")


def test_a_wrong_answer_in_a_chapter_comes_back_third_even_if_it_was_then_mended(visit):
    page = visit(CHAPTER)
    _, fixed, skill = exercise_with_another(page)
    answer(fixed, right=False)
    page.wait_for_function("key => localStorage[key]", arg=f"lsq-progress:{skill}")
    answer(fixed, right=True)
    page.get_by_role("link", name="Practise this chapter").click()
    for _ in range(2):
        expect(card(page)).not_to_contain_text("another try")
        move_on(page)
    expect(card(page)).to_contain_text("another try")


def test_practice_starts_with_the_chapters_worked_in_and_an_answer_left_wrong(visit):
    page = visit(CHAPTER)
    _, fixed, _ = exercise_with_another(page)
    store(page, progress_file({fixed.get_attribute("data-question"): {"given": "7"}}))
    practice = tab(page, PRACTICE)
    expect(card(practice)).to_contain_text("The least squares line · another try")
    assert practice.locator(".lsq-chooser :checked").get_attribute("value") == "line"


def test_the_choice_of_chapters_is_obeyed_and_outlives_a_reload(visit):
    page = visit(f"{PRACTICE}#on=line", 360)
    page.get_by_text("Choose chapters").click()
    page.get_by_role("button", name="None").click()
    expect(page.locator(".lsq-practice-sheet")).to_contain_text("Tick at least one")
    page.locator("[value=correlation]").check()
    title = page.locator(".lsq-chooser label:has(:checked)").inner_text()
    expect(card(page).locator(".lsq-source")).to_have_text(title)
    page.reload()
    expect(card(page).locator(".lsq-source")).to_have_text(title)


def test_the_keyboard_alone_masters_a_skill_and_progress_shows_it(visit):
    progress = visit(PROGRESS)
    progress.locator("details:has([data-generator^='line.']) summary").click()
    expect(skill_in(progress).get_by_role("link", name="Read “")).to_be_visible()
    address = skill_in(progress).get_by_role("link", name="Practise").evaluate("a => a.href")
    page = progress.context.new_page()
    page.goto(address)
    card(page).locator("input").focus()
    for _ in range(3):
        page.keyboard.type(card(page).locator("[data-right]").get_attribute("data-value") + "\n")
        expect(page.get_by_role("button", name="Next question")).to_be_focused()
        move_on(page, lambda: page.keyboard.press("Enter"))
    expect(skill_in(progress)).to_contain_text("✓ mastered")
    expect(progress.locator(".lsq-skills-total")).to_contain_text("Skills: 1 of")


def test_only_the_first_move_counts_and_reading_the_solution_first_is_not_right(visit):
    page = visit(DRILL)
    card(page).get_by_text("Solution").click()
    expect(card(page)).to_contain_text("does not count as right")
    answer(card(page), right=True)
    move_on(page)
    answer(card(page), right=False)
    answer(card(page), right=True)
    move_on(page)
    answer(card(page), right=True)
    card(page).get_by_text("Solution").click()
    assert results(tab(page, PROGRESS)) == ["helped", "wrong", "right"]


def test_two_tabs_lose_no_practice_even_when_their_writes_cross(visit):
    page = visit(DRILL)
    answer(card(page), right=True)
    answer(card(tab(page, DRILL, BEHIND)), right=False)
    page.wait_for_function(
        f"/right\"[^]*wrong\"/.test(localStorage['lsq-progress:{SKILL}'].split('history')[1])"
    )
    assert results(tab(page, PROGRESS)) == ["right", "wrong"]


def test_import_pools_practice_in_order_of_time_and_reset_clears_it(visit):
    page = visit(PROGRESS)
    upload(page, history_file("900 1 right", "3000 2 right"))
    for _ in range(2):
        upload(page, history_file("900 1 right", "2000 7 wrong", "4000 8 right"))
    expect(skill_in(page)).to_contain_text("2 right of the 3 needed")
    expect(upload(page, history_file("soon 1 right"))).to_contain_text(f"left out ({SKILL})")
    open_before = tab(page, DRILL)
    expect(card(open_before)).to_be_visible()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Reset").click()
    open_before.wait_for_function("localStorage.length == 0")
    answer(card(open_before), right=False)
    expect(skill_in(page)).to_contain_text("0 right")
    assert results(page) == ["wrong"]
    page.get_by_role("button", name="Undo").click()
    assert results(page) == ["right", "wrong", "right", "right", "wrong"]


def test_practice_that_cannot_be_saved_goes_on_says_so_and_can_be_downloaded(visit):
    progress = visit(PROGRESS)
    page = tab(progress, DRILL, BLOCK)
    for _ in range(2):
        answer(card(page), right=True)
        move_on(page)
    expect(page.locator(".lsq-unsaved")).to_contain_text("Not saved.")
    upload(progress, downloaded(page, page.get_by_role("button", name="Download my work")))
    assert results(progress) == ["right", "right"]


def test_a_damaged_history_is_reported_and_kept(visit):
    progress = visit(PROGRESS)
    store(progress, history_file(17), f"lsq-progress:{SKILL}")
    page = tab(progress, DRILL)
    answer(card(page), right=True)
    expect(page.locator(".lsq-unsaved")).to_contain_text("Not restored.")
    expect(status(progress)).to_contain_text("1 stored entry is damaged")
    assert results(progress) == ["right"]


def test_practice_is_kept_with_its_chapter_where_each_file_has_its_own_storage(visit):
    page = visit("search.html", scheme="file")
    page.context.add_init_script(APART)
    page.goto(f"{(SITE / PRACTICE).as_uri()}#on={SKILL}")
    answer(card(page), right=True)
    move_on(page)
    page.goto((SITE / CHAPTER).as_uri())
    assert (
        " right"
        in page.evaluate(f"localStorage.getItem('lsq-progress:{SKILL}')").split("history")[1]
    )
    page.goto((SITE / PROGRESS).as_uri())
    expect(skill_in(page)).to_contain_text("1 right of the 3", timeout=120_000)


def test_a_question_that_does_not_load_can_be_tried_again(visit):
    page = visit(DRILL)
    expect(card(page)).to_be_visible()
    page.evaluate("void (document.head.appendChild = (s) => (setTimeout(() => s.onerror()), s))")
    page.evaluate("location.hash = 'on=line.flaw'")
    expect(page.get_by_role("alert")).to_contain_text("did not load")
    page.evaluate("delete document.head.appendChild")
    move_on(page, page.get_by_role("button", name="Try again").click)
