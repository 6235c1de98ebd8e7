"""Read the tables that ship with the package."""

import csv
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

_HERE = files("lsq.datasets")


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """A table of published figures. ``data["column"]`` gives one column as an array.

    Attributes
    ----------
    name : str
        The name that `load` takes.
    title : str
        What the table holds.
    origin : {"measured", "constructed"}
        Whether the figures were observed, or made up by their author to show something.
    source : str
        Who published the figures.
    copy : str
        Where our copy came from.
    note : str
        Anything to beware of.
    units : dict
        The unit of each column.
    columns : dict
        The columns: text for labels, otherwise floats with NaN for a missing value.
    """

    name: str
    title: str
    origin: Literal["measured", "constructed"]
    source: str
    units: Mapping[str, str]
    columns: Mapping[str, NDArray[Any]]
    copy: str = ""
    note: str = ""

    def __getitem__(self, column: str) -> NDArray[Any]:
        if column not in self.columns:
            raise KeyError(f"{self.name} has no column {column!r}; it has {list(self.columns)}.")
        return self.columns[column]

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def points(self, *columns: str) -> NDArray[np.float64]:
        """Return the named columns side by side, one point a row."""
        return np.column_stack([self[column] for column in columns]).astype(np.float64)

    def __repr__(self) -> str:
        columns = ", ".join(f"{column} ({unit})" for column, unit in self.units.items())
        lines = [f"{self.title} ({self.origin}, {len(self)} rows)", f"Columns: {columns}"]
        return "\n".join(filter(None, [*lines, f"Source: {self.source}", self.note]))


@cache
def _catalogue() -> dict[str, Any]:
    return tomllib.loads((_HERE / "catalogue.toml").read_text(encoding="utf-8"))


def _column(cells: Sequence[str], unit: str) -> NDArray[Any]:
    return np.array(cells if unit == "label" else [float(cell or "nan") for cell in cells])


def names() -> list[str]:
    """Return the name of every table that `load` knows."""
    return list(_catalogue())


def load(name: str) -> Dataset:
    """Return a fresh copy of one table, with its source and units.

    Raises
    ------
    KeyError
        If `name` is not one of `names`.

    Examples
    --------
    >>> from lsq import datasets
    >>> engel = datasets.load("engel")
    >>> len(engel), engel.units["income"]
    (235, 'francs a year')
    """
    if name not in _catalogue():
        raise KeyError(f"There is no data set {name!r}; choose from {names()}.")
    entry = _catalogue()[name]
    units = dict(entry["units"])
    text = (_HERE / "files" / f"{name}.csv").read_text(encoding="utf-8")
    rows = list(csv.DictReader(text.splitlines()))
    columns = {key: _column([row[key] for row in rows], unit) for key, unit in units.items()}
    return Dataset(**{**entry, "name": name, "units": units, "columns": columns})
