"""The index: the glossary's terms, their other names, and the people in people.txt."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from html import escape
from itertools import groupby
from pathlib import Path

from bs4.element import NavigableString

from scripts.pdf.leaves import SCHEME, Leaf, parse, words
from scripts.pdf.press import Piece, Run

_MOST_USES = 5
_NOT_PROSE = {"exercise", "lsq-check", "citation", "lsq-card"}
_PEOPLE = {
    person.split(",")[0]: person
    for person in Path(__file__).with_name("people.txt").read_text(encoding="utf-8").splitlines()
}
_SURNAME = re.compile(rf"(?<![\w–-])(?:{'|'.join(_PEOPLE)})(?![\w–-])")


@dataclass
class Entry:
    definitions: list[str] = field(default_factory=list)
    uses: list[tuple[int, str]] = field(default_factory=list)
    """For each chapter, how often it uses the name, and the place where it first does."""
    see: str = ""


Index = defaultdict[str, Entry]


def _capitalised(name: str) -> str:
    """A name that starts with a symbol, such as "p-value", keeps it."""
    return name[0].upper() + name[1:] if name[1:2].islower() else name


def _order(name: str) -> str:
    return re.sub(r"[^a-z0-9 ]", "", unicodedata.normalize("NFKD", name.lower().replace("-", " ")))


def _read_glossary(leaves: list[Leaf], index: Index) -> dict[str, str]:
    """Enter each term's other names, and return the terms by their anchors."""
    terms, others = dict[str, str](), dict[str, str]()
    for heading in (dt for leaf in leaves for dt in leaf.main.select("dl.glossary > dt")):
        term, *names = re.split(r",\s+(?:or )?| \(", words(heading))
        for line in heading.find_next_siblings(limit=3):
            if line.name == "dt":
                break
            if "other-names" in line.get_attribute_list("class"):
                names += words(line).partition(": ")[2].removesuffix(".").split(", ")
        terms[str(heading["id"])] = term
        others |= {_capitalised(re.sub(r"^([^(]*)\)$", r"\1", name)): term for name in names}
    for name, term in others.items():
        if name not in terms.values() and not name.startswith(term):  # It would be the next line.
            index[name].see = term
    return terms


def _enter_terms(leaf: Leaf, terms: dict[str, str], index: Index) -> None:
    for bold in leaf.main.find_all("strong", attrs={"data-term": True}):
        index[terms[str(bold["id"])]].definitions.append(leaf.place(bold))
    text, seen = words(leaf.main).lower(), set()
    for use in leaf.main.find_all("a", class_="term"):
        term = terms[str(use["href"]).partition("#")[2]]
        if term not in seen:
            index[term].uses.append((text.count(words(use).lower()), leaf.place(use)))
        seen.add(term)


def _is_prose(text: NavigableString) -> bool:
    classes = {name for parent in text.parents for name in parent.get_attribute_list("class")}
    return text.find_parent("p") is not None and not classes & _NOT_PROSE


def _enter_people(leaf: Leaf, index: Index) -> None:
    """Mark each surname where a chapter first has it, other than in a method's double name."""
    text, seen = leaf.main.text, set[str]()

    def mark(name: re.Match[str]) -> str:
        if name[0] in seen:
            return name[0]
        seen.add(name[0])
        anchor = f"person-{len(seen)}"
        index[_PEOPLE[name[0]]].uses.append((text.count(name[0]), f"{leaf.page}#{anchor}"))
        return f'<span id="{anchor}">{name[0]}</span>'

    for naming in filter(_is_prose, leaf.main.find_all(string=_SURNAME)):
        naming.replace_with(parse(_SURNAME.sub(mark, escape(naming))))


def gather_index(leaves: list[Leaf]) -> Index:
    """Return the entries, and mark their places in the pages."""
    index: Index = defaultdict(Entry)
    terms = _read_glossary(leaves, index)
    for leaf in leaves:
        if leaf.teaches:
            _enter_terms(leaf, terms, index)
            _enter_people(leaf, index)
        for use in leaf.main.find_all("a", class_="term"):
            use.name = "span"
            del use["href"], use["class"]
    return index


def _folios(entry: Entry, body: Run) -> str:
    uses = [place for _, place in sorted(entry.uses, key=lambda use: -use[0])[:_MOST_USES]]
    links = {}
    for places, form in ((uses, "{}"), (entry.definitions, "<b>{}</b>")):
        for place in (place for place in places if place in body.places):
            found = body.places[place]
            links[found.number] = f'<a href="{SCHEME}{place}">{form.format(found.folio)}</a>'
    return ", ".join(links[number] for number in sorted(links))


def index_piece(index: Index, body: Run) -> Piece:
    lines = {name: _folios(entry, body) for name, entry in index.items()}
    lines |= {n: f"<i>see</i> {escape(e.see)}" for n, e in index.items() if lines.get(e.see)}
    names = sorted((name for name in lines if lines[name]), key=_order)
    letters = "".join(
        f"<div>{''.join(f'<p>{escape(name)}, {lines[name]}</p>' for name in group)}</div>"
        for _, group in groupby(names, lambda name: _order(name)[:1])
    )
    key = '<p class="of-part">A term is defined on the page whose number is <b>bold</b>.</p>'
    main = f'<main class="index"><h1>Index</h1>{key}<div class="columns">{letters}</div></main>'
    return Piece("index", main, ("Index", "Index"))
