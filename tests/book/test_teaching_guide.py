"""The teaching guide agrees with the chapters and their slides."""

import re

import pytest
from bs4 import BeautifulSoup

from tests.browser.site import CHAPTERS, ROOT, TEXT

GUIDE = (ROOT / "book" / "appendix" / "teaching.md").read_text(encoding="utf-8")
NEEDS = dict(re.findall(r"\{lecture\} (\S+)\n:figure:.*\n\n(.*)", GUIDE))
SOURCES = {
    file.stem: " ".join(file.read_text(encoding="utf-8").split())
    for file in (ROOT / page.replace(".html", ".md") for page in CHAPTERS)
}
TEACH_ERRORS = {name for name, text in SOURCES.items() if "**standard error**" in text}
USE_ERRORS = {name for name, text in SOURCES.items() if "standard error" in text}


def chapters_in(text):
    return " ".join(re.findall(r"\{chapter\}`(.*?)`", text)).split()


@pytest.fixture(scope="module")
def guide():
    return BeautifulSoup(TEXT["book/appendix/teaching.html"], "html.parser")


@pytest.mark.parametrize("page", CHAPTERS)
def test_the_guide_and_the_slides_set_the_exercises_that_the_chapter_names(page, guide):
    (names,) = re.findall(r"\{homework\}`(.*?)`", SOURCES[page.split("/")[-1][:-5]])
    titles = dict(re.findall(r'class="exercise" id="(.*?)">\s*<h3><span>(\d+)\.', TEXT[page]))
    numbers = sorted((titles[name] for name in names.split()), key=int)
    words = f"Exercises {', '.join(numbers[:-1])} and {numbers[-1]}"
    entry = guide.select_one(f'dt a[href$="{page.removeprefix("book")}"]').find_parent("dl")
    assert f"Homework: {words}." in entry.text
    assert words in TEXT[page.replace(".html", "-slides.html")]


@pytest.mark.parametrize("name", sorted(USE_ERRORS - TEACH_ERRORS))
def test_a_chapter_that_uses_standard_errors_needs_the_one_that_teaches_them(name):
    assert set(chapters_in(NEEDS[name])) >= TEACH_ERRORS


@pytest.mark.parametrize(
    "plan", re.findall(r"```\{plan\}(.*?)```", GUIDE, re.S), ids=["short", "whole"]
)
def test_a_plan_teaches_standard_errors_before_it_uses_them(plan):
    assert next(name for name in chapters_in(plan) if name in USE_ERRORS) in TEACH_ERRORS


@pytest.mark.parametrize("section", ["a-full-semester", "a-shorter-term"])
def test_a_plan_for_the_whole_course_teaches_every_chapter_once_and_in_order(guide, section):
    taught = re.findall(r"Chapter (\d+)", guide.select_one(f"#{section} table").text)
    assert taught == [str(number) for number in range(1, len(CHAPTERS) + 1)]


def test_every_chapter_has_a_lecture_that_needs_only_earlier_ones():
    outline = re.findall(r"file: book/\S*/(\S+)", (ROOT / "_toc.yml").read_text(encoding="utf-8"))
    assert set(NEEDS) == set(SOURCES)
    for name, needs in NEEDS.items():
        assert set(chapters_in(needs)) <= set(outline[: outline.index(name)]), name


def test_the_semester_is_fifteen_weeks_of_two_meetings_and_ends_with_the_final(guide):
    meetings = guide.select(".semester tbody tr")
    assert len(meetings) == 2 * 15
    assert meetings[-1].text.split()[:2] == ["Final", "exam."]


def test_no_chapter_that_is_left_needs_one_that_has_been_cut():
    cuts = chapters_in(GUIDE.partition("### What to cut")[2].partition("## ")[0])
    assert cuts
    for last in range(len(cuts)):
        needed = {n for name in NEEDS.keys() - cuts[: last + 1] for n in chapters_in(NEEDS[name])}
        assert cuts[last] not in needed
