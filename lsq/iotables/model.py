"""What is known about a table, checked and restated as bounds and priors on bordered flows."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from lsq._core.columns import Floats
from lsq._core.errors import FitError
from lsq._core.inputs import as_array
from lsq._core.labels import Labels
from lsq.iotables.network import Mask, Region, bordered, find_region
from lsq.iotables.reading import (
    divisors,
    read_cells,
    read_deviations,
    read_margin,
    read_output,
    read_sectors,
    refuse,
    unit_of,
)
from lsq.iotables.totals import reconciled, rounding_of

TIGHTEST = 1e-12  # the least prior deviation that floats can explore
MAX_SECTORS = 300
LARGEST = 1e6  # of a prior mean or a column sum

Bounds = tuple[Floats, Floats]


@dataclass(frozen=True)
class Between:
    """Bounds on a margin that is not known exactly.

    Attributes
    ----------
    low : float or array_like
        A finite lower bound, one for all sectors or one for each.
    high : float or array_like
        A finite upper bound, likewise. Equal bounds fix that sector's margin.
    """

    low: ArrayLike
    high: ArrayLike


@dataclass(frozen=True)
class Model:
    """Bordered flows in a region, with independent normal priors; zero precision is flat."""

    output: Floats  # x in the flows' unit
    region: Region
    mean: Floats
    precision: Floats
    labels: Labels


def _ends(margin: Any, name: str) -> dict[str, Any]:
    if isinstance(margin, Between):
        return {f"{name}.low": margin.low, f"{name}.high": margin.high}
    return {name: margin}


def _read_bounds(margin: Any, name: str, length: int) -> Bounds:
    ends = [
        read_margin(end if as_array(end, key).ndim else [end] * length, key, length)
        for key, end in _ends(margin, name).items()
    ]
    low, high = ends[0], ends[-1]
    refuse(low > high, low, f"{name}.low", "it must not exceed the upper bound", "bad-argument")
    return low, high


def _shape(sales: Any, columns: int) -> tuple[int, int]:
    """The table has a row for each entry of ``sales``, and is square if that is one number."""
    ends = [as_array(end, key) for key, end in _ends(sales, "sales").items()]
    shape = max((end.size for end in ends if end.ndim), default=columns), columns
    if max(shape) > MAX_SECTORS:
        raise FitError(f"The table is {shape}; the limit is {MAX_SECTORS} a side.", "too-large")
    return shape


def _read_prior(mean: Any, sd: Any, shape: tuple[int, int]) -> tuple[Floats, Floats]:
    if (mean is None) != (sd is None):
        raise FitError("Give prior_mean and prior_sd together, or neither.", "bad-argument")
    if mean is None:
        return np.zeros(shape), np.full(shape, np.inf)
    centre = read_cells(mean, "prior_mean")
    if centre.shape != shape:
        raise FitError(f"prior_mean has shape {centre.shape}; the table has {shape}.", "shape")
    spread = read_deviations(sd, "prior_sd", shape)
    refuse(centre > LARGEST, centre, "prior_mean", "give coefficients, not flows", "out-of-range")
    rule = f"the least is {TIGHTEST}, or 0 to fix the cell"
    refuse((spread > 0) & (spread < TIGHTEST), spread, "prior_sd", rule, "out-of-range")
    return centre, spread


def _read_zeros(zeros: Any, shape: tuple[int, int]) -> Mask:
    mask = np.zeros(shape, dtype=bool) if zeros is None else as_array(zeros, "zeros")
    if mask.shape != shape or mask.dtype != bool:
        raise FitError(f"zeros must be a table of True and False, of shape {shape}.", "shape")
    return mask


def _reachable(sales: Bounds, bought: Bounds, rounding: float, linked: Mask) -> Bounds:
    """Return the bounds on sales, refusing them unless their total can be that of the columns."""
    unit = unit_of(np.concatenate([sales[1], bought[1]]))
    low, high, least, most = ((bound / unit).sum() for bound in (*sales, *bought))
    if low >= most:
        return (met := reconciled(sales[0], bought[1], rounding, linked)), met
    if high <= least:
        return (met := reconciled(sales[1], bought[0], rounding, linked)), met
    return sales


def read_model(output: Any, sales: Any, shares: Any, mean: Any, sd: Any, zeros: Any) -> Model:
    """Check the arguments of `sample_tables`, and that some table satisfies them."""
    rows, columns = _ends(sales, "sales"), {"output": output, **_ends(shares, "shares")}
    labels = read_sectors({"prior_mean": mean, "prior_sd": sd, "zeros": zeros}, rows, columns)
    x = read_output(output)
    shape = _shape(sales, len(x))
    y_low, y_high = _read_bounds(sales, "sales", shape[0])
    c_low, c_high = _read_bounds(shares, "shares", shape[1])
    refuse(c_high > LARGEST, c_high, "shares", "give sums of coefficients", "out-of-range")
    centre, spread = _read_prior(mean, sd, shape)
    closed = _read_zeros(zeros, shape)
    rounding = rounding_of(*rows.values(), *columns.values())
    x, c_high, closed = divisors(x, c_low), c_high * (x > 0), closed | (x == 0)
    y_low, y_high = _reachable((y_low, y_high), (c_low * x, c_high * x), rounding, ~closed)

    unit = unit_of(x)
    x, fixed = x / unit, closed | (spread == 0)
    flows = np.where(closed, 0, centre * x)
    lower = bordered(np.where(fixed, flows, 0), -y_high / unit, -c_high * x, -np.inf)
    upper = bordered(np.where(fixed, flows, np.inf), -y_low / unit, -c_low * x, np.inf)
    precision = (1 / np.where(fixed, np.inf, spread) / x) ** 2
    region = find_region(lower, upper)
    return Model(x, region, np.pad(flows, (0, 1)), np.pad(precision, (0, 1)), labels)
