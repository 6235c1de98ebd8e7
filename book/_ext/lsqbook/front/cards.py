"""The directives `start`, `cards` and `gallery`.

The last two leave a marked place in their page, which is filled once every page is written.
"""

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config

from lsqbook import course
from lsqbook.faults import report
from lsqbook.front.pictures import Picture
from lsqbook.front.site import Page, Site, write_if_changed
from lsqbook.front.thumbnails import SMALL
from lsqbook.markup import PageDirective, Tag, tag
from lsqbook.references import is_in_course, is_named, link

_PLACE = re.compile(r"(<!--(cards|gallery) ?(.*?)-->).*?(?=<!--end-->)", re.S)


def _place(kind: str, names: list[str]) -> Tag:
    marks = nodes.raw("", f"<!--{' '.join([kind, *names])}--><!--end-->", format="html")
    return tag("div", marks, css="made")


class Start(PageDirective):
    """A button with the given words, which leads to the course's first chapter and names it."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        if not (chapters := course.chapters(self.config)):
            return []
        button, title = link(chapters[0].page, self.arguments[0]), link(chapters[0].page)
        lines = nodes.paragraph("", "", button), nodes.paragraph("", "Chapter 1: ", title)
        return [tag("div", *lines, css="start")]


def _part_title(config: Config, chapter: course.Chapter) -> str:
    """`course` has begun each Part's caption with its numeral."""
    captions = (part.caption or "" for part in config.external_site_map.root.subtrees)
    numeral = f"Part {chapter.part}. "
    return next((c.removeprefix(numeral) for c in captions if c.startswith(numeral)), "")


class Cards(PageDirective):
    """A card for each chapter, by Part. The `part` blocks within it introduce their Parts."""

    def run(self) -> list[nodes.Node]:
        blocks = [node for node in self.parse_content_to_nodes() if isinstance(node, nodes.Element)]
        parts: list[nodes.Node] = []
        for numeral, run in groupby(course.chapters(self.config), lambda one: one.part):
            first, *rest = run
            label, title = tag("small", f"Part {numeral}"), _part_title(self.config, first)
            words = [w for b in blocks if b.get("rank") == first.number for w in b.children]
            head = tag("header", tag("h3", label, f" {title}"), tag("div", *words))
            cards = _place("cards", [one.page for one in (first, *rest)])
            parts.append(tag("div", head, cards, css="part"))
        return parts


class Gallery(PageDirective):
    """Every live figure, by page, or only those that its lines name as PAGE/FIGURE."""

    def run(self) -> list[nodes.Node]:
        named, here = " ".join(self.content).split(), self.get_location()
        kept = [name for name in named if is_in_course(self.config, name.rpartition("/")[0], here)]
        return [_place("gallery", kept)] if kept or not named else []


def _address(site: Site, here: Page, page: Page) -> str:
    return site.app.builder.get_relative_uri(here.name, page.name)


def _card(site: Site, here: Page, page: Page) -> str:
    title = f"<span>{page.number}</span> {escape(page.title)}"
    sentence = page.description and f"<p>{escape(page.description)}</p>"
    return (
        f'<li><div class="plate">{site.opening(page)}</div>'
        f'<h4><a href="{_address(site, here, page)}">{title}</a></h4>{sentence}</li>'
    )


def _tile(site: Site, here: Page, page: Page, figure: Picture) -> str:
    number = figure.number and f"<small>{escape(figure.number)}</small> "
    return (
        f'<li><a href="{_address(site, here, page)}#{escape(figure.anchor)}">'
        f'<div class="plate">{site.thumbnail(figure, SMALL)}</div>'
        f"{number}{escape(figure.name)}</a></li>"
    )


def _all_figures(site: Site, here: Page) -> Iterator[str]:
    """The chapters come first, and then the other pages."""
    for page in sorted(site.pages.values(), key=lambda page: page.number is None):
        if tiles := "".join(_tile(site, here, page, one) for one in page.pictures if one.anchor):
            label = f"<small>Chapter {page.number}</small> " if page.number else ""
            title = f'<a href="{_address(site, here, page)}">{escape(page.title)}</a>'
            yield f'<div class="shelf"><h2>{label}{title}</h2><ul class="tiles">{tiles}</ul></div>'


def _named_figures(site: Site, here: Page, names: list[str]) -> Iterator[str]:
    for chapter, _, name in (name.rpartition("/") for name in names):
        pages = [page for page in site.pages.values() if is_named(page.name, chapter)]
        found = [(p, one) for p in pages for one in p.pictures if one.anchor == f"figure-{name}"]
        if not found:
            report(site.app, here.name, f"{chapter} has no figure {name!r}.", f"{chapter}/{name}")
        yield from (_tile(site, here, *pair) for pair in found)


def _contents(site: Site, here: Page, kind: str, names: list[str]) -> str:
    if kind == "cards":
        cards = (_card(site, here, site.pages[name]) for name in names if name in site.pages)
        return f'<ul class="cards">{"".join(cards)}</ul>'
    if names:
        return f'<ul class="tiles taste">{"".join(_named_figures(site, here, names))}</ul>'
    return "".join(_all_figures(site, here))


def _filled(site: Site, here: Page) -> str:
    return _PLACE.sub(lambda m: m[1] + _contents(site, here, m[2], m[3].split()), here.html)


def fill(site: Site) -> None:
    """Bring every page's cards and gallery up to date."""
    for page in site.pages.values():
        if "<!--end-->" in page.html:
            write_if_changed(site.path_of(page.name), _filled(site, page))


def setup(app: Sphinx) -> None:
    app.add_directive("start", Start)
    app.add_directive("cards", Cards)
    app.add_directive("gallery", Gallery)
