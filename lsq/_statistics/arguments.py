"""The arguments of a fit, so that it can be called again on some of their rows."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lsq._core.inputs import as_array
from lsq._core.labels import as_frame, check_labels, take_rows

Rows = NDArray[np.intp]


class Arguments:
    """The first argument that has rows gives n. Those with n rows are data, and others settings."""

    def __init__(
        self, fit: Callable[..., Any], data: tuple[Any, ...], options: Mapping[str, Any]
    ) -> None:
        self._fit, self._keywords = fit, list(options)
        self._given = [*data, *options.values()]
        found = [_as_rows(value) for value in self._given]
        self.n = next((count for _, count in found if count), 0)
        self.tables = {k: value for k, (value, count) in enumerate(found) if count == self.n > 0}
        check_labels({f"input {k + 1}": value for k, value in self.tables.items()}, "rows")

    def fit(self, rows: Rows) -> Any:
        """Return the result of the fit on some rows."""
        drawn = [
            take(self.tables[k], rows) if k in self.tables else value
            for k, value in enumerate(self._given)
        ]
        split = len(drawn) - len(self._keywords)
        return self._fit(*drawn[:split], **dict(zip(self._keywords, drawn[split:], strict=True)))


def take(table: Any, rows: Rows) -> Any:
    """Return some rows of an array, a frame, a series or a dictionary of columns."""
    if type(table) is np.ndarray:
        return table[rows]
    if isinstance(table, Mapping):
        return {name: take(column, rows) for name, column in table.items()}
    return [table[k] for k in rows] if isinstance(table, list) else take_rows(table, rows)


def _as_rows(value: Any) -> tuple[Any, int]:
    """Return an argument in a form whose rows can be drawn, and their number: 0 for a setting."""
    if isinstance(getattr(value, "columns", None), Mapping):  # one of `lsq.datasets`
        value = value.columns
    if isinstance(value, Mapping):
        counts = {_as_rows(column)[1] for column in value.values()}
        return value, counts.pop() if len(counts) == 1 else 0
    if (frame := as_frame(value, "The data")) is not None:
        return value, len(frame)
    if not (array := as_array(value, "The data")).ndim:
        return value, 0
    array = array.T if array.ndim == 2 and len(array) == 1 else array
    return array, len(array)
