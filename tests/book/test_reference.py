"""The built reference says what the package has, attribute by attribute."""

import dataclasses
import inspect
import re
from functools import cached_property
from pkgutil import resolve_name

import pytest
from bs4 import BeautifulSoup

import lsq
from tests.browser.site import MOVED, TEXT

INDEX = "book/appendix/reference.html"
SOUPS = {p: BeautifulSoup(t, "html.parser") for p, t in TEXT.items() if "/reference/" in p}
ENTRIES = {dt["id"]: dt.parent for soup in SOUPS.values() for dt in soup.select("dt.sig[id]")}
CLASSES = {name: resolve_name(name) for name, dl in ENTRIES.items() if dl["class"][1] == "class"}


def letters(text):
    return re.sub(r"[^\w]|_", "", text)


def members(cls, kinds):
    bases = [base for base in reversed(cls.__mro__) if base.__module__.startswith("lsq")]
    found = {name: member for base in bases for name, member in vars(base).items()}
    return {name: it for name, it in found.items() if isinstance(it, kinds) and name[0] != "_"}


def entry_of(cls, key):
    """A member's entry, under its class or under the nearest base that has one."""
    homes = [name for base in cls.__mro__ for name, other in CLASSES.items() if other is base]
    found = [ENTRIES[f"{home}.{key}"] for home in homes if f"{home}.{key}" in ENTRIES]
    assert found, f"{cls.__name__}.{key} has no entry."
    return found[0]


def description_of(cls, key):
    """What the nearest class says of an attribute, in its docstring or in the property's."""
    for base in cls.__mro__:
        if listed := re.search(rf"(?m)^    {key} : .*\n((?:        .*\n)+)", base.__doc__ or ""):
            return listed[1]
        if isinstance(vars(base).get(key), property | cached_property):
            return vars(base)[key].__doc__
    raise AssertionError(f"{cls.__name__}.{key} has no description of its own.")


def test_everything_public_has_an_entry():
    assert {f"lsq.{name}" for name in lsq.__all__} - set(ENTRIES) == {"lsq.Cause"}


@pytest.mark.parametrize("name", [n for n, cls in CLASSES.items() if dataclasses.is_dataclass(cls)])
def test_a_class_lists_its_real_members_each_with_its_own_description(name):
    cls = CLASSES[name]
    fields = {field.name for field in dataclasses.fields(cls) if field.name[0] != "_"}
    attributes = fields | set(members(cls, property | cached_property))
    methods = set(members(cls, type(letters)))
    shown = {dt.select(".sig-name")[0].text for dt in ENTRIES[name].select("dd dt.sig")}
    assert shown <= attributes | methods
    for key in attributes:
        wanted = description_of(cls, key)
        assert letters(entry_of(cls, key).dd.text) == letters(wanted) != "", key
    for key in methods:
        summary = inspect.getdoc(getattr(cls, key)).splitlines()[0]
        assert letters(entry_of(cls, key).dd.text).startswith(letters(summary)), key


def test_each_attribute_has_a_line_of_its_own():
    names = [name.text for soup in SOUPS.values() for name in soup.select(".attribute .sig-name")]
    assert [name for name in names if not name.isidentifier()] == []


def test_no_description_is_mistaken_for_a_numbered_list():
    assert [name for name, entry in ENTRIES.items() if entry.select("ol")] == []


def test_a_stated_type_is_the_fields_own():
    simple = {float: "float", int: "int", bool: "bool", str: "str", lsq.LineFit: "LineFit"}
    for cls in filter(dataclasses.is_dataclass, CLASSES.values()):
        for field in dataclasses.fields(cls):
            if field.name[0] != "_" and field.type in simple:
                stated = entry_of(cls, field.name).dt.select(".property")[-1].text.strip(": ")
                is_fractional = (cls, field.name) == (lsq.RidgeFit, "dof")
                assert stated == ("float" if is_fractional else simple[field.type]), field.name


def test_a_class_is_a_link_wherever_it_is_a_type():
    names = {name.rpartition(".")[2]: name for name in [*CLASSES, "lsq.FitError"]}
    places = ".sig .property, .sig-return, .field-list em, .field-list strong"
    texts = [t for soup in SOUPS.values() for p in soup.select(places) for t in p.strings]
    types = [(text, word) for text in texts for word in text.split() if word.strip(",") in names]
    assert len(types) > 50
    for text, word in types:
        assert text.find_parent("a")["href"].endswith(f"#{names[word]}")


def test_an_address_on_the_first_page_leads_to_its_entry():
    assert {old for page, old in MOVED if page == INDEX} >= set(ENTRIES)
    for anchor in ("installing", "results", "lines-in-the-plane", "economies-in-state-space"):
        assert f' id="{anchor}"' in TEXT[INDEX]
