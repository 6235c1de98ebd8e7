"""Read two columns of a lecturer's own CSV file, for a slide. Nothing is guessed or passed over."""

import csv
import math
from pathlib import Path

_REMEDY = "Open the file in the playground, and use the file that Save the data gives you."


def _column(names: list[str], wanted: str | None, otherwise: int) -> int:
    if wanted is not None and names.count(wanted) != 1:
        raise ValueError(f"It needs one column named {wanted!r}, and its columns are {names}.")
    return otherwise if wanted is None else names.index(wanted)


def _number(cell: str) -> float | None:
    try:
        return value if math.isfinite(value := float(cell)) else None
    except ValueError:
        return None


def _rows(file: Path) -> list[tuple[int, list[str]]]:
    """Return the rows that are not empty, with their numbers in a spreadsheet."""
    try:
        with file.open(encoding="utf-8-sig", newline="") as lines:
            rows = [[cell.strip() for cell in row] for row in csv.reader(lines)]
    except OSError as error:
        raise ValueError(f"{error.strerror}. Put it in the chapter's folder.") from error
    except (UnicodeError, csv.Error) as error:
        raise ValueError(f"It is not CSV in UTF-8. {_REMEDY}") from error
    return [(number, row) for number, row in enumerate(rows, 1) if any(row)]


def read_columns(file: Path, x: str | None, y: str | None) -> tuple[list[str], list[list[float]]]:
    """Return the names of two columns, by default the first two, and their rows."""
    (_, names), *rows = _rows(file) or [(0, [])]
    if len(names) < 2 or (None in (x, y) and None not in map(_number, names[:2])):
        raise ValueError(f"Its first row must name two columns, with a comma between. {_REMEDY}")
    chosen = _column(names, x, 0), _column(names, y, 1)
    for number, row in rows:
        if len(row) != len(names):
            raise ValueError(f"Row {number} has {len(row)} cells, not {len(names)}. {_REMEDY}")
        if bad := [row[k] for k in chosen if _number(row[k]) is None]:
            raise ValueError(f"Row {number} has {bad[0]!r} in place of a number. {_REMEDY}")
    return [names[k] for k in chosen], [[float(row[k]) for k in chosen] for _, row in rows]
