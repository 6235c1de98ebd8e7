import numpy as np


def resampled_slope(
    x: np.ndarray,
    y: np.ndarray,
    rng: np.random.Generator,
) -> float:
    """Fit one random resample."""
    n = len(x)
    rows = rng.integers(n, size=n)
    dx = x[rows] - x[rows].mean()
    slope = dx @ y[rows] / (dx @ dx)
    return float(slope)
