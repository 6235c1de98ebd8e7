"""Saved answers and code: tabs, files, and storage that fails."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.editing import code_in, expect_code, field, write
from tests.browser.excerpts import elements, excerpt
from tests.browser.site import SITE, TEXT

CHAPTER, PROGRESS = "book/orthogonal/least-circles.html", "book/appendix/progress.html"
EXERCISES = excerpt(CHAPTER, elements(CHAPTER, "exercise"))
TOTAL = sum(TEXT[path].count("data-question=") for path in TEXT if path != PROGRESS)
# The edition with format 1 exported this, and stored the same text. Readers keep such files, so
# never change this one; add another for a new format.
FORMAT_1 = Path(__file__).with_name("progress-format-1.json").read_text(encoding="utf-8")
ANSWERS = json.loads(FORMAT_1)["answers"]
CODE = ANSWERS["circles-code"]["given"]

BLOCK = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('No', 'SecurityError') }})"
FILL = """for (let size = 2 ** 22; size >= 1; size /= 2)
  try { localStorage[size] = "x".repeat(size) } catch {}"""
ASLEEP = "addEventListener('storage', event => event.stopImmediatePropagation())"
# As in Firefox, where each page opened from a file has its own storage.
APART = """if (location.protocol === "file:") {
  const shared = localStorage, own = location.pathname + " ";
  const methods = {
    getItem: (key) => shared.getItem(own + key),
    setItem: (key, text) => shared.setItem(own + key, text),
    removeItem: (key) => shared.removeItem(own + key),
  };
  const value = new Proxy(methods, {
    ownKeys: () => Object.keys(shared).filter((key) => key.startsWith(own)).map((key) => key.slice(own.length)),
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  });
  Object.defineProperty(window, "localStorage", { value });
}"""


def progress_file(answers, version=1):
    return json.dumps({"format": "lsq-progress", "version": version, "answers": answers})


def store(page, text, key="lsq-progress"):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def tab(page, path, script=""):
    """Open another page of the same copy of the book, in the same browser."""
    other = page.context.new_page()
    other.add_init_script(script)
    other.goto(page.url.split("book/")[0] + path)
    return other


def answer(page, text):
    page.locator("#circles-parabola input").fill(text)
    page.locator("#circles-parabola input").press("Enter")


def editor(page):
    return page.locator(".lsq-run[data-question]")


def status(page):
    return page.locator(".lsq-progress [role=status]")


def upload(page, contents):
    contents = contents.encode() if isinstance(contents, str) else contents
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": contents}
    page.locator("input[type=file]").set_input_files(file)
    return status(page)


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_text(encoding="utf-8")


def exported(page):
    return json.loads(downloaded(page, page.get_by_role("button", name="Export")))["answers"]


def test_answers_and_code_are_remembered_counted_and_exported(visit):
    page = visit(CHAPTER)
    answer(page, "45%")
    expect(page.locator("#circles-parabola")).to_contain_text("Right. “45%” was read as 0.45.")
    page.locator("#circles-other-scores input").nth(1).check()
    page.locator("#circles-other-scores .lsq-check button").click()
    write(editor(page), CODE)
    progress = tab(page, PROGRESS)
    expect(status(progress)).to_have_text(f"You have 1 of {TOTAL} right.")
    saved = exported(progress)
    (event,) = saved.pop("least-circles.other-scores")["history"]  # for the practice page
    assert event.endswith("wrong")
    assert saved == {
        "circles-parabola": {"given": "45%", "right": True},
        "circles-other-scores": {"given": "2", "right": False},
        "circles-code": {"given": CODE, "right": False},
    }


def test_a_question_that_asks_for_a_percentage_takes_one(visit):
    page = visit("book/least-squares/misleading.html")
    check = page.locator(".lsq-check", has_text="what percentage of the points")
    check.locator("input").fill("29%")
    check.locator("input").press("Enter")
    expect(check.locator(".lsq-feedback")).to_contain_text("Right.")


def test_names_units_mixed_numbers_and_short_decimals_are_understood(visit):
    page, feedback = visit(EXERCISES), {}
    for typed in ("a=0.45", "0.45 kg", "1 3/4", "0.5"):
        answer(page, typed)
        feedback[typed] = page.locator("#circles-parabola .lsq-feedback").inner_text()
    assert feedback["a=0.45"].startswith("Right.")
    assert feedback["0.45 kg"].startswith("Right.")
    assert "Not yet. “1 3/4” was read as 1.75" in feedback["1 3/4"]
    assert "too few digits" in feedback["0.5"]


def test_reset_asks_first_and_can_be_undone(visit):
    page = visit(PROGRESS)
    store(page, FORMAT_1)
    chapter = tab(page, EXERCISES)
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="Reset").click()
    assert exported(page) == ANSWERS
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Reset").click()
    expect(status(page)).to_contain_text("You have 0 of")
    assert code_in(editor(chapter)) != CODE
    assert page.evaluate("localStorage.length") == 0
    page.get_by_role("button", name="Undo").click()
    assert exported(page) == ANSWERS
    expect_code(editor(chapter), CODE)


@pytest.mark.parametrize("source", ["storage", "file"])
def test_progress_of_format_1_opens_whole(visit, source):
    page = visit(PROGRESS)
    if source == "file":
        upload(page, FORMAT_1.replace("\n", "\r\n").encode("utf-8-sig"))
    else:
        store(page, FORMAT_1)
        page.reload()
    expect(status(page)).to_contain_text("You have 2 of")
    assert exported(page) == ANSWERS
    chapter = tab(page, CHAPTER)
    expect(chapter.locator("#circles-parabola .lsq-feedback")).to_contain_text("Right.")
    expect(chapter.locator("#circles-one-circle .lsq-feedback")).to_contain_text("Not yet.")
    expect(chapter.locator("#circles-other-scores input").nth(1)).to_be_checked()
    expect_code(editor(chapter), CODE)


def test_a_tab_of_the_old_edition_is_heard_but_replaces_nothing(visit):
    old = visit("search.html")
    store(old, FORMAT_1)
    page = old.context.new_page()
    page.goto(old.url.replace("search.html", EXERCISES))
    stale = {"circles-code": {"given": "stale = 1", "right": True}}
    store(old, progress_file({**stale, "circles-parabola": {"given": "3", "right": False}}))
    expect(page.locator(".lsq-version pre")).to_have_text("stale = 1")
    expect_code(editor(page), CODE)
    expect(page.locator("#circles-parabola input")).to_have_value("9/20")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete").click()
    page.reload()
    expect_code(editor(page), CODE)
    expect(page.locator(".lsq-version")).to_have_count(0)


def test_tabs_follow_one_another(visit):
    page = visit(EXERCISES)
    other = tab(page, EXERCISES)
    other.locator("#circles-one-circle input").fill("still typ")
    page.locator("#circles-one-circle input").fill("4")
    page.locator("#circles-one-circle input").press("Enter")
    answer(page, "0.45")
    write(editor(page), "first = 1")
    expect_code(editor(other), "first = 1")
    expect(other.locator("#circles-parabola .lsq-feedback")).to_contain_text("Right.")
    expect(other.locator("#circles-one-circle input")).to_have_value("still typ")
    write(editor(other), "second = 2")
    expect_code(editor(page), "second = 2")
    expect(page.locator(".lsq-versions")).to_have_count(0)


def test_a_tab_that_missed_a_change_destroys_nothing(visit):
    page = visit(EXERCISES)
    stale = tab(page, EXERCISES, ASLEEP)
    expect(field(editor(stale))).to_be_focused()
    answer(page, "0.45")
    write(editor(page), "solution = 1")
    stale.wait_for_function("JSON.stringify(localStorage).includes('solution = 1')")
    answer(stale, "3")
    expect(stale.locator("#circles-parabola .lsq-feedback")).to_contain_text("Not yet.")
    write(editor(stale), "draft = 2")
    stale.reload()
    expect(stale.locator("#circles-parabola input")).to_have_value("0.45")
    for each in (stale, page):
        expect_code(editor(each), "draft = 2")
        expect(each.locator(".lsq-version pre:visible")).to_have_text("solution = 1")
    page.get_by_role("button", name="Use this version").click()
    expect_code(editor(page), "solution = 1")
    expect(page.locator(".lsq-version pre")).to_have_text("draft = 2")


def test_writes_that_cross_are_both_kept(visit):
    page = visit(EXERCISES)
    behind = tab(page, EXERCISES, f"{ASLEEP}; Storage.prototype.getItem = () => null")
    answer(page, "0.45")
    write(editor(page), "solution = 1")
    answer(behind, "3")
    write(editor(behind), "draft = 2")
    expect_code(editor(page), "draft = 2")
    page.reload()
    expect(page.locator(".lsq-version pre")).to_have_text("solution = 1")
    expect(page.locator("#circles-parabola input")).to_have_value("0.45")


def test_import_keeps_both_versions_of_code_and_undoes_no_success(visit):
    page = visit(EXERCISES)
    write(editor(page), "newer = 'and longer'")
    answer(page, "0.45")
    progress = tab(page, PROGRESS)
    draft = {"given": "old = 1", "right": False}
    older = progress_file({"circles-code": draft, "circles-parabola": {**draft, "given": "3"}})
    for _ in range(2):
        expect(upload(progress, older)).to_contain_text("two versions in 1 exercise")
    expect_code(editor(page), "newer = 'and longer'")
    expect(page.locator(".lsq-version pre:visible")).to_have_text("old = 1")
    page.get_by_role("button", name="Keep the code in the editor").click()
    expect(status(progress)).not_to_contain_text("two versions")
    assert exported(progress) == {
        "circles-code": {"given": "newer = 'and longer'", "right": False, "others": [draft]},
        "circles-parabola": {"given": "0.45", "right": True},
    }


def test_a_bad_file_is_named_and_changes_nothing(visit, tmp_path):
    page = visit(PROGRESS)
    expect(upload(page, FORMAT_1)).to_contain_text("Imported")
    expect(upload(page, "x,y\n1,2")).to_contain_text("not a progress file")
    expect(upload(page, progress_file({}, version=99))).to_contain_text("later edition")
    (tmp_path / "huge.json").write_text(" " * 20_000_001)
    page.locator("input[type=file]").set_input_files(tmp_path / "huge.json")
    expect(status(page)).to_contain_text("over 20 MB")
    assert exported(page) == ANSWERS


def test_a_damaged_entry_in_a_file_costs_only_itself(visit):
    page = visit(PROGRESS)
    expect(upload(page, progress_file({"bad": 1, **ANSWERS}))).to_contain_text("left out (bad)")
    assert exported(page) == ANSWERS


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("lsq-progress", progress_file({**ANSWERS, "circles-parabola": None})),
        ("lsq-progress:circles-parabola", '{"format": "lsq-prog'),
    ],
    ids=["format 1", "format 2"],
)
def test_a_damaged_entry_in_storage_costs_only_itself(visit, key, text):
    page = visit(PROGRESS)
    rest = {name: entry for name, entry in ANSWERS.items() if name != "circles-parabola"}
    store(page, progress_file(rest))
    store(page, text, key)
    page.reload()
    assert exported(page) == rest
    expect(status(page)).to_contain_text("1 stored entry is damaged")
    chapter = tab(page, EXERCISES)
    expect(chapter.locator(".lsq-unsaved")).to_contain_text("Not restored")
    answer(chapter, "9/20")
    expect(status(page)).to_contain_text("You have 2 of")
    assert exported(page) == ANSWERS


@pytest.mark.parametrize(
    ("text", "words"),
    [(FORMAT_1[:200], "damaged"), (progress_file({}, 99), "later edition")],
    ids=["corrupt", "newer"],
)
def test_unreadable_progress_is_reported_left_alone_and_blocks_nothing(visit, text, words):
    page = visit(EXERCISES)
    store(page, text)
    write(editor(page), "mine = 1")
    expect(page.locator(".lsq-run .lsq-unsaved")).to_contain_text(words)
    page.reload()
    expect_code(editor(page), "mine = 1")
    assert page.evaluate("localStorage.getItem('lsq-progress')") == text


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (BLOCK, "does not let the book store"),
        (FILL, "storage is full"),
        (f"localStorage['lsq-progress:circles-code'] = '{progress_file({}, 99)}'", "later edition"),
    ],
    ids=["blocked", "full", "newer"],
)
def test_work_that_cannot_be_saved_says_so_and_can_be_downloaded(visit, script, words):
    page = tab(visit(PROGRESS), EXERCISES, script)
    answer(page, "0.45")
    write(editor(page), "mine = 1")
    notice = page.locator(".lsq-run .lsq-unsaved")
    expect(notice).to_contain_text("Not saved.")
    expect(notice).to_contain_text(words)
    with page.expect_event("dialog") as leaving:
        page.close(run_before_unload=True)
    leaving.value.dismiss()
    file = downloaded(page, notice.get_by_role("button"))
    elsewhere = visit(PROGRESS)
    expect(upload(elsewhere, file)).to_contain_text("Imported. You have 1 of")
    expect_code(editor(tab(elsewhere, EXERCISES)), "mine = 1")


def test_saving_resumes_when_there_is_room(visit):
    page = visit(EXERCISES)
    page.evaluate(FILL)
    write(editor(page), "mine = 1")
    expect(page.locator(".lsq-unsaved")).to_be_visible()
    page.evaluate("localStorage.removeItem(2 ** 22)")
    write(editor(page), "mine = 12")
    expect(page.locator(".lsq-unsaved")).to_have_count(0)
    page.reload()
    expect_code(editor(page), "mine = 12")


def test_blocked_storage_gives_no_false_count_and_breaks_nothing(visit):
    page = tab(visit(PROGRESS), PROGRESS, BLOCK)
    expect(status(page)).to_contain_text("marked but not remembered")
    expect(page.locator(".lsq-progress")).not_to_contain_text("0 of")
    expect(upload(page, FORMAT_1)).to_contain_text("5 answers of 5 could not be stored")
    page.get_by_role("button", name="Switch between light and dark").click()
    assert page.locator("html").get_attribute("data-theme") == "dark"


def test_progress_is_whole_where_each_file_has_its_own_storage(visit):
    page = visit(CHAPTER, scheme="file")
    page.context.add_init_script(APART)
    page.reload()
    answer(page, "9/20")
    progress = page.context.new_page()
    progress.goto((SITE / PROGRESS).as_uri())
    expect(status(progress)).to_have_text(f"You have 1 of {TOTAL} right.", timeout=120_000)
    expect(upload(progress, FORMAT_1)).to_contain_text("You have 2 of")
    expect_code(editor(page), CODE)
    assert exported(progress) == ANSWERS
    progress.once("dialog", lambda dialog: dialog.accept())
    progress.get_by_role("button", name="Reset").click()
    expect(page.locator("#circles-parabola input")).to_have_value("")
