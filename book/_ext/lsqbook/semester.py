"""The directives `semester` and `meeting`: a timetable of every chapter and lab in the course."""

from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from lsqbook import course
from lsqbook.exercise_numbers import Exercises
from lsqbook.guide import lecture_links, table
from lsqbook.markup import PageDirective
from lsqbook.references import link

Row = tuple[nodes.entry, nodes.entry]
"""What is done in class, and then at home."""


def _line(*parts: nodes.Node | str) -> nodes.paragraph:
    return nodes.paragraph("", "", *(nodes.Text(p) if isinstance(p, str) else p for p in parts))


def _cell(*parts: nodes.Node | str) -> nodes.entry:
    return nodes.entry("", _line(*parts))


class Meeting(PageDirective):
    """A further meeting, "after" a chapter or a Part's folder, or "last". It has two paragraphs,
    for the class and for home. "With" a chapter, one paragraph adds to that meeting's homework."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        when, _, name = self.arguments[0].partition(" ")
        content = self.parse_content_to_nodes()
        if len(content) != {"after": 2, "last": 2, "with": 1}.get(when):
            raise self.error('Write "after NAME" or "last" and two paragraphs, or "with" and one.')
        pages = [*course.pages(self.config), *course.left_out(self.config)]
        if when != "last" and not any(name in Path(page).parts for page in pages):
            raise self.error(f"The book has no page or folder named {name!r}.")
        return [nodes.container("", *content, when=when, name=name)]


class Semester(PageDirective):
    """Two meetings a week: one for each chapter and lab, and those in the content."""

    def chapter(self, chapter: course.Chapter) -> Row:
        title = _line(f"{chapter.number}. ", link(chapter.page))
        lecture = nodes.entry("", title, lecture_links(self.env, chapter.page))
        read = link(chapter.page, f"Chapter {chapter.number}")
        return lecture, _cell("Read ", read, ", and do ", Exercises(page=chapter.page), ".")

    def taught(self) -> dict[str, list[Row]]:
        """Return each chapter's meeting, and that of any lab after it, in the course's order."""
        chapters = {chapter.page: chapter for chapter in course.chapters(self.config)}
        rows: dict[str, list[Row]] = {}
        for page in course.pages(self.config):
            if page in chapters:
                rows[page] = [self.chapter(chapters[page])]
            elif Path(page).parent.name == "labs":
                start = nodes.entry("", _line(link(page)), _line("Start the lab in pairs."))
                finish = _cell("Finish the lab, and hand in its report in a week.")
                rows.setdefault(next(reversed(rows), page), []).append((start, finish))
        return rows

    def run(self) -> list[nodes.Node]:
        rows, last = self.taught(), []
        for meeting in self.parse_content_to_nodes():
            if not isinstance(meeting, nodes.container) or "when" not in meeting:
                raise self.error("A semester holds only meetings.")
            pages = [page for page in rows if meeting["name"] in Path(page).parts]
            added = nodes.entry("", *meeting[:-1]), nodes.entry("", meeting[-1])
            if meeting["when"] == "last":
                last.append(added)
            elif pages and meeting["when"] == "after":
                rows[pages[-1]].append(added)
            elif pages:
                rows[pages[0]][0][1].extend(added[1].children)
        meetings = enumerate([*(row for group in rows.values() for row in group), *last])
        body = [[_cell("" if k % 2 else str(k // 2 + 1)), *row] for k, row in meetings]
        return [table(("Week", "In class", "Then, at home"), body, "semester")] if rows else []


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_directive("semester", Semester)
    app.add_directive("meeting", Meeting)
    return {"parallel_read_safe": True}
