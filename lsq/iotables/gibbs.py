"""A Gibbs sampler on ξ in z = z₀ + M ξ: move along one cycle at a time, by a random amount."""

import math
from dataclasses import dataclass

import numpy as np

from lsq._core.columns import Floats
from lsq.iotables.cycles import cycle_basis, disjoint_batches
from lsq.iotables.model import Model
from lsq.iotables.network import Indices

SETTLING_STAGES = 10
COOLING = 4.0  # the priors' variances shrink by this factor at each earlier stage of warm-up


@dataclass(frozen=True)
class Move:
    """Disjoint cycles. The axes are position in the cycle, cycle, and chain.

    Bounds and means are those of sign × cell, which a move of t raises by t.
    """

    cells: Indices
    sign: Floats
    floor: Floats
    ceiling: Floats
    mean: Floats
    precision: Floats
    curvature: Floats | None  # the total precision of each cycle; None if all are flat


def _move(cells: Indices, model: Model, heat: float) -> Move:
    sign = np.resize([1.0, -1.0], (len(cells), 1, 1))
    tables = model.region.lower, model.region.upper, model.mean, model.precision / heat
    lower, upper, mean, precision = (table.take(cells)[..., None] for table in tables)
    floor, ceiling = np.where(sign > 0, lower, -upper), np.where(sign > 0, upper, -lower)
    curvature = precision.sum(axis=0) if precision.any() else None
    return Move(cells, sign, floor, ceiling, sign * mean, precision, curvature)


def plan_sweep(z: Floats, model: Model, heat: float, rng: np.random.Generator) -> list[Move]:
    """Choose a random basis of cycles that suits how much room the cells now have."""
    region = model.region
    now = z.mean(axis=1).reshape(region.free.shape)
    with np.errstate(divide="ignore", over="ignore"):
        tightness = model.precision / heat + (now - region.lower) ** -2 + (region.upper - now) ** -2
        looseness = tightness**-0.5 * rng.lognormal(sigma=0.5, size=now.shape)
    cycles = cycle_basis(looseness, region.free, rng)
    return [_move(cells, model, heat) for cells in disjoint_batches(cycles, now.size - 1)]


def _slice(slope: Floats, curvature: Floats, height: Floats) -> tuple[Floats, Floats]:
    """Return the interval of t where slope t + curvature t² / 2 is below ``height``."""
    root = np.abs(slope) + np.sqrt(slope**2 + 2 * curvature * height)
    uphill, downhill = 2 * height / root, root / curvature  # a flat cycle gives inf and NaN
    rising = slope > 0
    return -np.where(rising, downhill, uphill), np.where(rising, uphill, downhill)


def sweep(z: Floats, moves: list[Move], rng: np.random.Generator) -> None:
    """Move every chain (a column of z) once along every cycle, in place.

    Under a flat prior the step t is uniform on the interval that keeps every cell within bounds.
    A normal prior narrows it to where the density exceeds a random fraction of its present value.
    This is slice sampling, which stays exact far out in a tail.
    """
    with np.errstate(divide="ignore", invalid="ignore"):
        for move in moves:
            signed = move.sign * z.take(move.cells, axis=0)
            low, high = (move.floor - signed).max(axis=0), (move.ceiling - signed).min(axis=0)
            if move.curvature is not None:
                slope = (move.precision * (signed - move.mean)).sum(axis=0)
                left, right = _slice(slope, move.curvature, rng.standard_exponential(low.shape))
                low, high = np.fmax(low, left), np.fmin(high, right)
            t = low + (high - low) * rng.random(low.shape)
            z[move.cells] = move.sign * (signed + t)


def warmup_heats(model: Model) -> list[float]:
    """Return what to multiply the priors' variances by in each stage of warm-up.

    The chains first spread out as if the prior were flat. It then tightens gradually, so that
    they are never jammed against a bound.
    """
    lower = model.region.lower
    widest = np.minimum.outer(-lower[:-1, -1], -lower[-1, :-1]) + model.mean[:-1, :-1]
    hottest = max(1.0, float((model.precision[:-1, :-1] * widest**2).max()))
    stages = math.ceil(math.log(hottest, COOLING))
    return [COOLING**k for k in range(stages, 0, -1)] + [1.0] * SETTLING_STAGES
