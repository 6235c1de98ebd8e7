"""A page on its way to being a notebook: HTML in which cells have taken some elements' places."""

import re
from typing import Any
from urllib.parse import quote, urljoin

import nbformat.v4 as nb
from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

HEADING = re.compile(r"^h[1-6]$")
_MARK = "CODECELL"
_PAGE_ONLY = (
    ".headerlink, .unseen, .section-number, .lsq-install, .lsq-notebook, .needs-script, "
    "[hidden]:not(.lsq-workspace), button, input"
)
_RENAMED = {".admonition": "blockquote", ".lsq-prompt, dl, dd": "div"}


def folded(title: str, code: str) -> Any:
    """Return a cell of which JupyterLab and Colab show only the first line, until it is opened."""
    metadata = {"jupyter": {"source_hidden": True}, "cellView": "form"}
    return nb.new_code_cell(f"# @title {title}\n{code}", metadata=metadata)


def _anchor(heading: Tag) -> str:
    """Return the name that JupyterLab gives to a heading."""
    return "-".join(heading.text.split())


class _Markdown(MarkdownConverter):
    def process_tag(self, node: Tag, parent_tags: Any = None) -> str:
        if "math" in node.get_attribute_list("class"):
            numbers = [number.extract().text.strip("()") for number in node.select(".eqno")]
            tex = re.sub(r"^\\[(\[]|\\[)\]]$", "", node.text.strip()).strip()
            tex += "".join(rf" \tag{{{number}}}" for number in numbers)
            return f"${' '.join(tex.split())}$" if node.name == "span" else f"\n\n$$\n{tex}\n$$\n\n"
        text: str = super().process_tag(node, parent_tags)  # type: ignore[misc]
        if node.name == "summary":
            return f"<summary>{node.text}</summary>\n\n"
        if node.has_attr("data-linked"):  # Colab gives its headings no names.
            return f'\n\n<a name="{quote(_anchor(node))}"></a>{text}'
        return f"\n\n<details>{text.strip()}\n\n</details>\n\n" if node.name == "details" else text

    def escape(self, text: str, parent_tags: Any) -> str:
        escaped: str = super().escape(text, parent_tags)  # type: ignore[misc]
        return escaped.replace("$", r"\$").replace("<", "&lt;")


class Sheet:
    def __init__(self, body: str) -> None:
        self.html = BeautifulSoup(body, "html.parser")
        self._cells: list[tuple[Any, ...]] = []
        for element in self.html.select(_PAGE_ONLY):
            element.extract()
        for term in self.html.select("a.term"):
            term.unwrap()

    def element(self, name: str, *children: Tag | str) -> Tag:
        made = self.html.new_tag(name)
        made.extend(children)
        return made

    def place(self, *cells: Any) -> Tag:
        """Return an element that stands for some cells. With none, it only ends a cell of text."""
        self._cells.append(cells)
        return self.element("p", f"{_MARK}{len(self._cells) - 1}")

    def link(self, words: str, heading: Tag) -> Tag:
        link = self.element("a", words)
        self._point(link, heading)
        return link

    def _point(self, link: Tag, heading: Tag) -> None:
        heading["data-linked"], link["href"] = "", f"#{quote(_anchor(heading))}"

    def redirect_links(self, address: str) -> None:
        """Lead each link to a heading or to the site. One that can reach neither becomes words."""
        for link in self.html.select('.lsq-cited > a[href^="#"]'):
            link.unwrap()
        for link in self.html.select("a[href]:not([href^=http])"):
            href = str(link["href"])
            target = self.html.find(id=href[1:]) if href.startswith("#") else None
            del link["title"]
            if target and (heading := target.find_next(HEADING)) and heading.parent is not None:
                opens_it = heading.parent in (target, target.parent)
                self._point(link, heading if opens_it else target.find_previous(HEADING) or heading)
            elif address:
                link["href"] = urljoin(address, href)
            else:
                link.unwrap()

    def _simplify(self) -> None:
        """Turn the book's own elements into ones that Markdown has."""
        for box in self.html.select("details"):
            if _MARK in box.text and box.summary:  # A fold cannot span cells.
                box.name, box.summary.name = "div", "dt"
        for title in self.html.select(".admonition-title, dt"):
            title.wrap(self.element("p"))
            title.name = "strong"
        for selector, name in _RENAMED.items():
            for element in self.html.select(selector):
                element.name = name
        for heading in self.html.select("h2, h3"):
            heading.insert_before(self.place())

    def cells(self) -> list[Any]:
        self._simplify()
        converter = _Markdown(heading_style="ATX", bullets="-", code_language="python")
        text = re.sub(r"\n{3,}", "\n\n", converter.convert_soup(self.html))
        cells: list[Any] = []
        for k, piece in enumerate(re.split(rf"(?m)^.*{_MARK}(\d+)$", text)):
            if k % 2:
                cells += self._cells[int(piece)]
            elif words := re.sub(r"\A(>?\s*\n)+|(\n>?\s*)+\Z", "", piece):
                cells.append(nb.new_markdown_cell(words))
        return cells
