"""What every figure shares: it is a widget in Jupyter, and a snapshot on the static site."""

import json
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from typing import Any, ClassVar

import anywidget
import traitlets as t

from lsq.widgets._base.traits import plain, rule

_STATIC = files("lsq.widgets") / "static"


def _names(names: str | Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


class Figure(anywidget.AnyWidget):
    """A live figure. A subclass names its `kind`, which is the name of its folder.

    Parameters
    ----------
    name : str
        Identifies the figure in links. Readers keep links, so a published name never changes.
    caption : str
        Plain text shown under the figure.
    show : sequence of str, optional
        The controls to leave in view, by their attributes' names, and the buttons, by their labels.
        The rest are tucked away under *More controls*.
    tuck : sequence of str, optional
        Readouts, tables, notes and plots to tuck away too. A wrong name is answered with the list.
    **traits
        The starting value of any trait.
    """

    kind: ClassVar[str]
    default_show: ClassVar[Sequence[str] | None] = None
    default_tuck: ClassVar[Sequence[str]] = ()
    _is_made = False

    name = t.Unicode()
    caption = t.Unicode().tag(sync=True)
    _esm = t.Unicode().tag(sync=True)
    _css = t.Unicode().tag(sync=True)
    _fields = t.List(t.Unicode()).tag(sync=True)
    _inputs = t.Dict().tag(sync=True)
    _fold = t.Dict().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        show, tuck = traits.pop("show", self.default_show), traits.pop("tuck", self.default_tuck)
        if unknown := [key for key in traits if not self.has_trait(key)]:
            raise TypeError(f"{type(self).__name__} has no setting {unknown[0]!r}.")
        super().__init__(
            _esm=(_STATIC / f"{self.kind}.js").read_text(encoding="utf-8"),
            _css=(_STATIC / "figure.css").read_text(encoding="utf-8"),
            _fields=self.trait_names(field=bool),
            _inputs={key: rule(trait) for key, trait in self.traits(field="control").items()},
            _fold={"show": None if show is None else _names(show), "tuck": _names(tuck)},
            **traits,
        )
        self._is_made = True

    def __setattr__(self, name: str, value: Any) -> None:
        trait = getattr(type(self), name, None)
        if isinstance(trait, t.TraitType) and "field" in trait.metadata:
            if self._is_made and trait.metadata["field"] == "given":
                raise t.TraitError(f"{name} is fixed once the figure is made; make a new one.")
            value = plain(value, name)
        super().__setattr__(name, value)

    def snapshot(self) -> dict[str, Any]:
        """Return all that a page needs to show the figure with no kernel."""
        return {
            "name": self.name or self.kind,
            "caption": self.caption,
            "state": {key: getattr(self, key) for key in self._fields},
            "inputs": self._inputs,
            "fold": self._fold,
        }

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: a live figure, shown in Jupyter or in the book>"

    def _repr_html_(self) -> str:
        snapshot = json.dumps(self.snapshot(), separators=(",", ":"), allow_nan=False)
        return (
            f'<figure class="lsq-figure" data-kind="{self.kind}" '
            f'id="figure-{escape(self.name or self.kind)}" data-snapshot="{escape(snapshot)}">'
            f"<figcaption>{escape(self.caption or repr(self))}</figcaption></figure>"
        )
