"""What must come with a result when a later derivation recalls it."""

import re
from collections.abc import Iterable, Sequence

from lsq.symbolic.engine.ledger import Entry
from lsq.symbolic.engine.notation import CENTRED_SUM, DerivationError, Node, read_formula, read_line
from lsq.symbolic.engine.points import column_of


def result_about(entries: Sequence[Entry], left: str) -> int:
    """The place of the last result with this left side."""
    heads = {k: entry.head for k, entry in enumerate(entries) if entry.result}
    places = [k for k, head in heads.items() if read_formula(head) == read_formula(left)]
    if not places:
        raise DerivationError(f"Its results are about {', '.join(heads.values()) or 'nothing'}.")
    return places[-1]


def names_in(lines: Iterable[str], entries: Sequence[Entry]) -> set[str]:
    """The names in some lines, and in the definitions on which they rest."""
    found = {name for line in lines for node in read_line(line).members for name in _names(node)}
    for entry in reversed(entries):
        if defined_by(entry) in found:
            found |= names_in([entry.line], ())
    return found


def defined_by(entry: Entry) -> str:
    """The name that a line defines, if any."""
    return read_formula(entry.head).text if entry.kind in ("definition", "root") else ""


def _names(node: Node) -> set[str]:
    own = {node.text, column_of(node.text)} - {""} if node.kind in ("name", "call") else set()
    if summed := re.fullmatch(r"(\w+)bar", node.text) or CENTRED_SUM.fullmatch(node.text):
        own = {f"{column}_i" for column in summed.groups()}
    return own.union(*map(_names, node.parts))
