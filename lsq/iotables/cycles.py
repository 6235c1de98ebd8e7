"""Directions in which a table can move without changing its margins.

Add t to a cell, take t from another in its column, add t to another in that one's row, and so on
back to the start: every sum is kept. Such a *cycle* is a column of M in z = z₀ + M ξ. The shortest
is a 2 × 2 sub-table; zeros can make longer ones necessary.
"""

from collections import deque
from itertools import pairwise, zip_longest

import numpy as np

from lsq._core.columns import Floats
from lsq.iotables.network import Indices, Mask

TRIES = 8  # random 2 × 2 sub-tables to try before searching
BIAS = 1.5  # above 1, looser partners are chosen more often


def _shortest_path(links: list[list[int]], start: int, end: int) -> list[int]:
    """Return the nodes from ``end`` back to ``start``, or none if they are not connected."""
    paths, queue = {start: [start]}, deque([start])
    while queue and end not in paths:
        node = queue.popleft()
        for other in links[node]:
            if other not in paths:
                paths[other] = [other, *paths[node]]
                queue.append(other)
    return paths.get(end, [])


def cycle_basis(looseness: Floats, free: Mask, rng: np.random.Generator) -> list[list[int]]:
    """Return cycles, as lists of flat cell indices, that span every move of the free cells.

    Cells join the network from the loosest to the tightest. One that links a row and column
    already connected closes a cycle, whose other cells are all looser. So no cell is held back by
    a tighter one, and since each cycle has a new cell, they are independent and form a basis.
    """
    m, n = free.shape
    order = np.argsort(-looseness[free], kind="stable")
    picks = (rng.random((len(order), TRIES, 2)) ** BIAS).tolist()
    links: list[list[int]] = [[] for _ in range(m + n)]  # rows are nodes 0 to m − 1
    cell: dict[tuple[int, int], int] = {}
    cycles = []
    for (i, column), tries in zip(np.argwhere(free)[order].tolist(), picks, strict=True):
        j, path = m + column, []
        for p, q in tries if links[i] and links[j] else ():
            other_i, other_j = links[j][int(p * len(links[j]))], links[i][int(q * len(links[i]))]
            if (other_i, other_j) in cell:
                path = [j, other_i, other_j, i]
                break
        cell[i, j] = cell[j, i] = i * n + column
        if path := path or _shortest_path(links, i, j):
            cycles.append([cell[link] for link in pairwise([i, *path])])
        links[i].append(j)
        links[j].append(i)
    return cycles


def disjoint_batches(cycles: list[list[int]], corner: int) -> list[Indices]:
    """Group cycles that share no cell, and so can move at once. Each is a column of its batch.

    The corner has no bound and no prior, so any cycles may share it, and it pads the short ones.
    """
    busy = [0] * (corner + 1)  # bit k says that batch k uses this cell
    batches: dict[int, list[list[int]]] = {}
    for cycle in cycles:
        taken = busy[corner] = 0
        for cell in cycle:
            taken |= busy[cell]
        first_free = ~taken & (taken + 1)
        batches.setdefault(first_free, []).append(cycle)
        for cell in cycle:
            busy[cell] |= first_free
    return [np.array(list(zip_longest(*batch, fillvalue=corner))) for batch in batches.values()]
