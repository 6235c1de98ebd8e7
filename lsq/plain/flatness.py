import numpy as np


def flatness(path: np.ndarray) -> float:
    """Return the path's flatness."""
    Q = path - path.mean(axis=0)
    sums = np.linalg.svdvals(Q) ** 2
    held = sums[0] + sums[1]
    return float(held / sums.sum())
