"""A course made by editing `_toc.yml` reads as if it had been written that way."""

import json
import re
import zipfile

import pytest
import yaml
from bs4 import BeautifulSoup

from tests.book.small_book import HEAD, Book, cell
from tests.conftest import ROOT

HEADWORD = re.compile(r"(?m)^([^:\n].*)\n: ")
TYPED = re.compile(
    r"\b(?:[Cc]hapters?|[Ee]xercises?)\s+\d|\bParts?\s+[IVX]+\b"
    r"|\b(?i:(?:next|last|previous|first|later|earlier)\s+(?:two\s+)?(?:chapter|lecture)s?)\b"
)


def test_no_page_types_a_number_or_a_position_that_a_course_could_change():
    files = [*ROOT.glob("book/**/*.md"), *ROOT.glob("lsq/questions/**/*.py"), ROOT / "_toc.yml"]
    typed = [(f.name, words) for f in files for words in TYPED.findall(f.read_text("utf-8"))]
    assert typed == [], "Write {chapter}`line`, {part}`orthogonal` or {exercise}`its-name`."


def test_the_glossary_is_in_alphabetical_order_and_has_no_term_twice():
    text = (ROOT / "book/appendix/glossary.md").read_text("utf-8")
    terms = [re.sub(r",.*|[^a-z]", "", term.lower()) for term in HEADWORD.findall(text)]
    assert terms
    assert terms == sorted(set(terms))


def exercise(name, solution="Simple."):
    head = f"::::{{exercise}} Task\n:name: {name}\n:level: quick\n\nDo it.\n\n"
    return f"{head}:::{{solution}}\n{solution}\n:::\n::::\n\n"


def lecture(name):
    return f":::{{lecture}} {name}\n:figure: f\n\nNeeds nothing.\n\nShow it.\n:::\n\n"


GUIDE = (ROOT / "book/appendix/teaching.md").read_text("utf-8")
RECIPE = re.findall(r"(?s)```text\n(::::\{slide\}.*?)```", GUIDE)[0]
WORKSHEET = (
    ":::::{worksheet}\n::::{work} Core\n\nSlice it.\n\n:::{key}\nTimbuktu.\n:::\n::::\n:::::"
)
SEMESTER = (
    "::::{semester}\n:::{meeting} after one\nTest.\n\nRest.\n:::\n\n"
    ":::{meeting} after economies\nAudit.\n\nRest.\n:::\n\n"
    ":::{meeting} with leek\nWash.\n:::\n\n:::{meeting} last\nExam.\n\nRest.\n:::\n::::\n\n"
)
PDF = "least-squares-least-circles.pdf"
PAGES = {
    "welcome": ":::{part} one\n{part}`one` is fruit.\n:::\n\n"
    ":::{part} two\n{part}`two` is veg.\n:::\n\n"
    ":::{part} economies\n{part}`economies` is money.\n:::\n\n"
    ":::{if} solutions\nSolved.\n:::\n\n:::{if} no solutions\nUnsolved.\n:::",
    "one/apple": cell("x = 1")
    + "See {chapter}`leek pear`, [Coin](../economies/coin.md), [cash](../economies/note.md) and "
    "[tails](#tails), then {exercise}`peel`.\n\n:::{if} coin note\nNow for money.\n:::\n\n"
    + exercise("pick", "Zanzibar {cite:p}`deming`.\n\n```{worked}\nlen('Zanzibar')\n```")
    + exercise("peel")
    + "::::{slide} End\n:::{notes}\nSet {homework}`peel pick`. See {chapter}`leek`.\n:::\n::::\n\n"
    + f"{RECIPE}\n{WORKSHEET}",
    "one/pear": "Pears {cite:p}`kummell`.\n\n## A pip\n\n`pip`, [pip](apple.md), pip-like, mint, "
    "pips, pip and {term}`coins <mint>`.",
    "labs/orchard": "Dig.",
    "two/leek": "Leeks.",
    "economies/coin": "(tails)=\n## Tails\n\nDoubloon, with **Pips** from the **mint**.",
    "economies/note": "Banknote.",
    "guide": "```{plan}\n{chapter}`apple`.\n\n{chapter}`leek`.\n{chapter}`coin`.\n\n"
    "{chapter}`note`.\n```\n\n" + SEMESTER + "".join(map(lecture, ["apple", "leek", "coin"])),
    "terms": "```{prune}\n```\n\n```{terms}\n:everyday: mint\n```\n\n"
    "Pip\n: A seed. {chapter}`apple coin`\n\n"
    "Mint\n: {chapter}`coin`\n\n"
    "## Banks\n\n{chapter}`note` follows {cite:t}`lugovoy`.\n\n## Works\n\n```{bibliography}\n```",
}
PARTS = {
    "Fruit": ["one/apple", "one/pear", "labs/orchard"],
    "Veg": ["two/leek"],
    "Money": ["economies/coin", "economies/note"],
}


class Course(Book):
    def outline(self, parts):
        def listed(names):
            return [{"file": f"book/{name}"} for name in names]

        lists = [{"caption": c, "numbered": 1, "chapters": listed(n)} for c, n in parts.items()]
        lists.append({"caption": "Appendices", "chapters": listed(["guide", "terms"])})
        toc = {"format": "jb-book", "root": "book/welcome", "parts": lists}
        (self.folder / "_toc.yml").write_text(yaml.safe_dump(toc))

    def text(self, name, selector="main"):
        found = BeautifulSoup(self.html(name), "html.parser").select(selector)
        return " ".join(" ".join(element.text for element in found).split())

    def files_with(self, word):
        """The files of the site, and of its zip, that hold a word."""
        site = self.folder / "_build" / "html"
        files = {file.name: file.read_bytes() for file in site.rglob("*") if file.is_file()}
        with zipfile.ZipFile(next(site.glob("*.zip"))) as archive:
            files |= {name: archive.read(name) for name in archive.namelist()}
        return {name for name, contents in files.items() if word.encode() in contents.lower()}


@pytest.fixture
def course(checkout):
    made, titles = Course(checkout), {f"book/{n}": n.split("/")[-1].title() for n in PAGES}
    for (page, title), text in zip(titles.items(), PAGES.values(), strict=True):
        (checkout / page).parent.mkdir(exist_ok=True)
        (checkout / f"{page}.md").write_text(f"{HEAD * ('{code-' in text)}# {title}\n\n{text}\n")
    (checkout / "book/complete.json").write_text(json.dumps(titles))
    table = "\ufeffGröße (m),<b>span</b>,residual\r\n1,3,0\r\n2,5,0\r\n4,9,0\r\n"
    (checkout / "book/one/class.csv").write_text(table, encoding="utf-8")
    made.outline(PARTS)
    return made


def check_the_complete_book(course):
    course.build()
    assert course.text("welcome", "#contents .caption, #contents .toctree-l1") == (
        "Welcome Part I. Fruit 1. Apple 2. Pear Orchard Part II. Veg 3. Leek "
        "Part III. Money 4. Coin 5. Note Appendices Guide Terms"
    )
    assert "Part III is money. Solved." in course.text("welcome")
    assert "See Chapters 2 and 3, Coin, cash and tails, then Exercise 2. Now for money." in (
        course.text("one/apple")
    )
    assert (
        course.text("one/apple-slides", "[data-slide='0'] .notes")
        == "Set Exercises 1 and 2. See Chapter 3."
    )
    assert all(name in course.text("terms") for name in ("Mint", "Deming", "Lugovoy"))
    assert {"apple.html", "apple.ipynb", "words-za.js"} <= course.files_with("zanzibar")
    assert course.text("one/pear", "a.term") == "pips coins"
    assert course.text("economies/coin", "strong#term-pip, a.term") == "Pips"
    assert 'href="economies/coin.html#term-pip"' in course.html("terms")


def check_the_lecture_and_the_semester(course):
    assert course.files_with("timbuktu") == {
        "apple-notes.html",
        f"{PDF[:-4]}/book/one/apple-notes.html",
    }
    assert {name.split("/")[-1] for name in course.files_with("slice it")} == {
        "apple-notes.html",
        "apple-handout.html",
    }
    own = course.text("one/apple-handout", ".lsq-figure")
    assert all(words in own for words in ("Größe (m)", "<b>span</b>", "y = 2x + 1"))
    deck = BeautifulSoup(course.html("one/apple-slides"), "html.parser")
    live = str([json.loads(figure["data-snapshot"]) for figure in deck.select(".lsq-figure")])
    assert all(words in live for words in ("Größe (m)", "<b>span</b>"))
    assert deck.select(".lsq-figure b") == []
    assert course.text("guide", ".semester td:nth-child(2) > :first-child") == (
        "1. Apple 2. Pear Orchard Test. 3. Leek 4. Coin 5. Note Audit. Exam."
    )
    assert course.text("guide", ".semester td:first-child") == "1 2 3 4 5"
    assert "4 minutes" in course.text("guide", ".semester tr:first-child")
    assert "do Exercises 1 and 2." in course.text("guide", ".semester tr:first-child")


def check_that_a_pdf_is_offered_once_it_is_printed(course):
    assert course.files_with(PDF) == set()
    edition = json.loads((course.folder / "_build/outline.json").read_text())["edition"]
    (course.folder / "_build" / PDF).write_text(f"/Edition ({edition}) Gutenberg")
    course.build()
    assert course.files_with("gutenberg") == {PDF, f"{PDF[:-4]}/{PDF}"}
    assert f'href="../../{PDF}"' in course.html("one/apple")


def check_a_new_exercise_and_broken_references(course):
    course.edit("book/one/apple.md", "::::{exercise}", exercise("wash") + "::::{exercise}")
    course.edit("book/one/apple.md", exercise("wash") + exercise("peel"), exercise("peel"))
    broken = ["[a](plum.md)", "[a](#plum)", "{chapter}`plum`", "{part}`plum`", "{exercise}`plum`"]
    course.edit("book/two/leek.md", "Leeks.", "\n\n".join([*broken, ":::{if} plum\nNo.\n:::"]))
    assert [fault.split(": ")[0] for fault in course.faults() if "plum" in fault] == [
        f"book/two/leek.md:{line}" for line in range(3, 15, 2)
    ]
    assert "Homework: Exercises 2 and 3." in course.text("guide")
    assert PDF not in course.html("one/pear")
    assert not (course.folder / "_build/html" / PDF).exists()
    (course.folder / "book/two/leek.md").write_text("# Leek\n")


def check_the_fork(course):
    course.outline({"Veg": ["two/leek"], "Fruit": ["one/pear", "labs/orchard", "one/apple"]})
    (course.folder / "book/economies/coin.md").unlink()
    course.build(LSQ_SOLUTIONS="no")
    assert course.text("welcome", "#contents .caption, #contents .toctree-l1") == (
        "Welcome Part I. Veg 1. Leek Part II. Fruit 2. Pear Orchard 3. Apple Appendices Guide Terms"
    )
    assert course.text("welcome", "main p") == "Part I is veg. Part II is fruit. Unsolved."
    assert course.text("one/apple", "main section > p").startswith(
        "See Chapters 1 and 2, Coin (not in this course), cash and tails, then Exercise 3."
    )
    assert (
        course.text("one/apple-slides", "[data-slide='0'] .notes")
        == "Set Exercises 2 and 3. See Chapter 1."
    )
    assert course.text("guide", "table:not(.semester) td") == "1 Chapter 1. Chapter 3."
    assert course.text("guide", "dt") == "1. Leek 3. Apple"
    assert course.text("terms", "dl") == "PipA seed. Chapter 3"
    assert course.text("one/pear", "a.term") == "pips"
    assert "Kummell" in course.text("terms")
    assert not re.search("Banks|Deming|Lugovoy", course.html("terms"))
    assert course.text("guide", ".semester td:nth-child(2) > :first-child") == (
        "1. Leek 2. Pear Orchard 3. Apple Test. Exam."
    )
    assert course.text("guide", ".semester tbody tr:first-child").endswith("Wash.")
    assert "Slice it." in course.text("one/apple-notes")
    for word in ("timbuktu", "gutenberg", PDF):
        assert course.files_with(word) == set(), word
    for word in ("zanzibar", "doubloon", "banknot", "now for money", "economies/coin", "#tails"):
        assert course.files_with(word) == set(), word


@pytest.mark.long
def test_a_rebuild_follows_new_exercises_a_new_outline_and_the_loss_of_solutions(course):
    check_the_complete_book(course)
    check_the_lecture_and_the_semester(course)
    check_that_a_pdf_is_offered_once_it_is_printed(course)
    check_a_new_exercise_and_broken_references(course)
    check_the_fork(course)
