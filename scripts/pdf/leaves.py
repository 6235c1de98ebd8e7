"""The site's pages, read and made ready for paper."""

import json
import posixpath
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup, Tag

SCREEN_ONLY = ("gallery", "playground", "practice", "progress", "homework")
_TEACHING_APPENDICES = ("computers", "table-experiments")
SCHEME = "book:"
"""Begins a link within the print. What follows is a place: "PAGE" or "PAGE#ID"."""


@dataclass(frozen=True)
class Edition:
    """What the build says of the site, in outline.json."""

    site: Path
    mark: str
    title: str
    author: str
    pages: list[dict[str, str]]


@dataclass(frozen=True)
class Leaf:
    """One page of the site."""

    page: str
    part: str
    is_below_another: bool
    number: str
    """The chapter's number, if it has one."""
    title: str
    description: str
    styles: tuple[str, ...]
    main: Tag

    @property
    def heading(self) -> str:
        return f"{self.number}. {self.title}" if self.number else self.title

    @property
    def teaches(self) -> bool:
        return "/appendix/" not in self.page or Path(self.page).stem in _TEACHING_APPENDICES

    def place(self, element: Tag) -> str:
        """Return an element's place, giving it an id if it has none."""
        if not element.has_attr("id"):
            serial = self.main["data-places"] = str(int(str(self.main.get("data-places", "0"))) + 1)
            element["id"] = f"place-{serial}"
        return f"{self.page}#{element['id']}"

    def sections(self) -> list[tuple[str, str]]:
        """Return the title and place of each of a chapter's sections."""
        headings = self.main.select("section > h2") if self.number else []
        return [(words(heading), self.place(heading)) for heading in headings]


def words(element: Tag) -> str:
    return " ".join(element.text.split())


def parse(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def read_edition(site: Path) -> Edition:
    facts = json.loads((site.parent / "outline.json").read_text(encoding="utf-8"))
    pages = [entry for entry in facts["pages"] if Path(entry["page"]).stem not in SCREEN_ONLY]
    return Edition(site, facts["edition"], facts["title"], facts["author"], pages)


def _lead_within_the_print(main: Tag, page: str, address: str) -> None:
    for link in main.find_all("a", href=True):
        target = urlsplit(str(link["href"]))
        if not target.scheme:
            file = posixpath.normpath(urljoin(page, target.path))
            link["href"] = f"{SCHEME}{file}#{target.fragment}".removesuffix("#")
    for image in main.find_all("img"):
        image["src"], image["loading"] = urljoin(address, str(image["src"])), "eager"


def read_leaf(edition: Edition, entry: dict[str, str]) -> Leaf:
    file = edition.site / entry["page"]
    soup = parse(file.read_text(encoding="utf-8"))
    main = soup.find_all("main")[0].extract()
    for unprinted in main.find_all(class_=["headerlink", "pdf-offer", "hide"]):
        unprinted.extract()
    for fold in main.find_all("details"):
        fold["open"] = ""
    _lead_within_the_print(main, entry["page"], file.as_uri())
    if entry["below"]:
        main["class"] = "look-up"
    heading = main.find_all("h1")[0]
    number, title = "", words(heading)
    for label in heading.select(".section-number"):
        number, _, title = title.partition(". ")
        label.string = f"Chapter {number} "
    sheets = (str(link["href"]) for link in soup.select("link[rel=stylesheet]"))
    return Leaf(
        page=entry["page"],
        part=entry["part"],
        is_below_another=bool(entry["below"]),
        number=number,
        title="Welcome" if title == edition.title else title,
        description="".join(str(meta["content"]) for meta in soup.select("meta[name=description]")),
        styles=tuple(urljoin(file.as_uri(), sheet) for sheet in sheets),
        main=main,
    )
