import numpy as np


def within_slope(
    x: np.ndarray,
    y: np.ndarray,
    group: np.ndarray,
) -> float:
    """Return the slope in groups."""
    S_ll = S_lm = 0.0
    for name in np.unique(group):
        own = group == name
        dx = x[own] - x[own].mean()
        dy = y[own] - y[own].mean()
        S_ll += np.sum(dx * dx)
        S_lm += np.sum(dx * dy)
    return float(S_lm / S_ll)
