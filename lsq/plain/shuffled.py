import numpy as np


def shuffled(
    path: np.ndarray,
    rng: np.random.Generator,
) -> np.ndarray:
    """Shuffle each column's steps."""
    steps = np.diff(path, axis=0)
    steps = rng.permuted(steps, axis=0)
    rows = np.vstack([path[0], steps])
    return rows.cumsum(axis=0)
