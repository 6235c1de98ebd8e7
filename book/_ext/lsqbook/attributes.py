"""An entry in the reference for each of a class's fields and properties.

Napoleon reads the rest of a docstring. It would take a colon in a property's docstring for the
end of a type, and it knows nothing of the attributes that a class inherits.
"""

import inspect
import re
import textwrap
from functools import cached_property
from typing import Any, Literal, get_args, get_origin

from sphinx.application import Sphinx

_SECTION = re.compile(r"(?m)^Attributes\n-+\n(?:.+\n?)+")
_ENTRY = re.compile(r"(?m)^(\S.*?) : (.+)\n((?: +.+\n?)+)")
_WORDS = {"Any": "", "UnionType": "", "Mapping": "dict", "Sequence": "sequence"}

Attributes = dict[str, tuple[str, str]]
"""The type and the description of each, by name."""


def _type_name(kind: Any) -> str:
    """Return a property's annotation in a docstring's words, or nothing if it says too little."""
    origin = get_origin(kind) or kind
    if origin is Literal:
        return type(get_args(kind)[0]).__name__
    name = origin.__name__ if inspect.isclass(origin) else ""
    return _WORDS.get(name, name)


def _own_attributes(cls: type) -> Attributes:
    section = _SECTION.search(inspect.cleandoc(cls.__doc__ or ""))
    entries = _ENTRY.findall(section[0]) if section else []
    found = {name: (kind, textwrap.dedent(words)) for name, kind, words in entries}
    for name, member in vars(cls).items():
        if isinstance(member, property | cached_property) and not name.startswith("_"):
            getter = member.fget if isinstance(member, property) else member.func
            kind = _type_name(getter.__annotations__.get("return"))
            found.setdefault(name, (kind, inspect.getdoc(getter) or ""))
    return found


def _attributes(cls: type, documented: set[str]) -> Attributes:
    """Return a class's attributes, less those of a base that has an entry of its own."""
    found: Attributes = {}
    for base in cls.__mro__:
        if base is not cls and base.__name__ in documented:
            break
        if base.__module__.partition(".")[0] == "lsq":
            found |= {name: it for name, it in _own_attributes(base).items() if name not in found}
    return found


def _take_section(app: Sphinx, what: str, name: str, cls: Any, _: Any, lines: list[str]) -> None:
    if what in ("class", "exception"):
        lines[:] = _SECTION.sub("", "\n".join(lines)).splitlines()


def _add_entries(
    app: Sphinx, what: str, name: str, cls: Any, options: Any, lines: list[str]
) -> None:
    if what in ("class", "exception"):
        found = _attributes(cls, options.inherited_members or set())
        lines += ["", ".. rubric:: Attributes"] * bool(found)
        for key, (kind, words) in found.items():
            typed = [f"   :type: {kind}"] * bool(kind)
            description = textwrap.indent(words, "   ").splitlines()
            lines += ["", f".. py:attribute:: {key}", *typed, "", *description, ""]


def _skip(app: Sphinx, what: str, name: str, member: Any, skip: bool, _: Any) -> bool | None:
    """Of a class's members, autodoc is left with the methods."""
    is_method = inspect.isfunction(member) or inspect.ismethod(member)
    return True if what in ("class", "exception") and not is_method else None


def setup(app: Sphinx) -> None:
    # Napoleon runs between these two.
    app.connect("autodoc-process-docstring", _take_section, priority=400)
    app.connect("autodoc-process-docstring", _add_entries, priority=600)
    app.connect("autodoc-skip-member", _skip, priority=400)
