"""The instructor's page makes the same files as its command, and the exams print whole."""

import os
import re
import shlex
import subprocess
import sys
import zipfile
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from lsq.questions.__main__ import main
from tests.browser.site import SITE

PAGE = "book/appendix/homework.html"
TITLE = '-Ann\'s <img src=x> "$HOME" `id` ]]> \\(z\\) ../最小\x07二乗'
SLOW = 600_000


def button(page, name):
    return page.locator(".lsq-homework").get_by_role("button", name=name, exact=True)


def status(page):
    return page.locator(".lsq-homework [role=status]")


def command(page):
    return page.locator(".lsq-homework fieldset pre").text_content()


def choose(page, *names):
    for name in names:
        box = page.locator(f"[data-chapter='{name}'], [type=checkbox][value='{name}']")
        box.evaluate("box => box.closest('details').open = true")
        box.check()


def downloads(page):
    for each in page.get_by_role("button", name="Download").all():
        with page.expect_download(timeout=SLOW) as started:
            each.click()
        yield started.value.suggested_filename, started.value.path().read_bytes()


@pytest.mark.long
def test_the_page_and_its_command_give_the_same_bytes_for_every_question(
    visit, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    page = visit(PAGE)
    choose(page, *page.eval_on_selector_all("[data-chapter]", "b => b.map(b => b.dataset.chapter)"))
    page.get_by_label("Title").fill(TITLE)
    page.get_by_label("Private seed").fill("-é $it's secret")
    page.get_by_label("Variants of each").fill(os.getenv("LSQ_VARIANTS", "3"))
    made = {}
    for name in ("moodle", "qti", "html"):
        page.locator(f"[type=radio][value={name}]").check()
        made |= downloads(page)
        main(shlex.split(command(page))[3:])
    stem = "ann-s-img-src-x-home-id-z-最小-二乗"
    endings = (".xml", ".zip", ".html", "-keys.html", "-solutions.html")
    assert list(made) == [stem + ending for ending in endings]
    assert [name for name in made if (tmp_path / name).read_bytes() != made[name]] == []
    assert page.url.endswith(PAGE)

    button(page, "Preview").click()
    cards = page.locator(".lsq-homework-card")
    expect(cards.locator("math").first).to_be_visible(timeout=SLOW)
    assert cards.count() == page.locator("[type=checkbox][value]").count()
    assert cards.locator(".math:not(:has(math))").count() == 0
    first = cards.first.text_content()
    button(page, "Next").click()
    expect(page.get_by_text("Variant 2 of")).to_be_visible(timeout=SLOW)
    assert cards.first.text_content() != first
    button(page, "New seed").click()
    expect(cards.first).to_be_hidden()


def test_choices_survive_a_reload_and_bad_ones_are_refused_without_python(visit):
    page = visit(PAGE, 360)
    expect(status(page)).to_have_text("Choose at least one question.")
    choose(page, "line.flaw")
    for variants in ("0", "-1", "2.5", "1000000", ""):
        page.get_by_label("Variants of each").fill(variants)
        expect(status(page)).to_contain_text("from 1 to 200")
        expect(button(page, "Preview")).to_be_disabled()
    page.get_by_label("Variants of each").fill("7")
    page.get_by_label("Title").fill("Week 3")
    page.get_by_label("Printed exam").check()
    page.get_by_label("Private seed").press("Enter")
    seed = page.get_by_label("Private seed").input_value()
    assert len(seed) > 20
    assert page.workers == []
    page.reload()
    expect(status(page)).to_have_text("1 question, in 7 versions.")
    assert command(page) == (
        "python -m lsq.questions export line.flaw --format html --variants 7 "
        f"--seed {seed} --title 'Week 3' -o week-3.html"
    )
    assert page.url.endswith(PAGE)


def test_from_a_file_the_page_gives_a_command_that_the_wheel_can_run(visit, tmp_path):
    page = visit(PAGE, scheme="file")
    expect(status(page)).to_contain_text("opened from a file")
    choose(page, "line.read-residual")
    page.get_by_label("Printed exam").check()
    expect(button(page, "Download papers")).to_be_disabled()
    (wheel,) = SITE.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
    arguments = [sys.executable, *shlex.split(command(page))[1:]]
    subprocess.run(arguments, cwd=tmp_path, env={"PATH": str(tmp_path)}, check=True)
    assert "Version T" in (tmp_path / "exam.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_an_exam_prints_with_no_network_and_no_question_split(visit, tmp_path, paper):
    exam = tmp_path / "exam.html"
    names = ["line.read-residual", "line.fit-by-hand", "line.from-sums", "line.lost-residual"]
    main(["export", *names, "--format=html", "--variants=3", "--seed=1", f"--output={exam}"])
    page = visit(exam.as_uri(), color_scheme="dark")
    assert page.locator("math").count() == page.locator(".math").count() > 0
    assert page.evaluate("document.fonts.load('1em Book Math').then(fonts => fonts.length)") == 1

    def printed():
        return [sheet.extract_text() for sheet in PdfReader(BytesIO(page.pdf(format=paper))).pages]

    sheets = printed()
    assert sum("Student number" in sheet for sheet in sheets) == 3
    for sheet in sheets:
        assert sum(f"Version {name}" in sheet for name in "ABC") == 1
        numbers = re.findall(r"(?m)^[1-4] ?\.(?!\d)", sheet)  # Kerning can read as a space.
        assert len(numbers) == sheet.count("Answer, to") > 0
    page.get_by_label("Version").select_option("B")
    assert all("Version B" in sheet for sheet in printed())
