import numpy as np


def slope_error(
    x: np.ndarray, y: np.ndarray
) -> float:
    """Return the usual estimate."""
    dx, dy = x - x.mean(), y - y.mean()
    S_xx = dx @ dx
    slope = (dx @ dy) / S_xx
    e = dy - slope * dx
    variance = (e @ e) / (len(x) - 2)
    root = np.sqrt(variance / S_xx)
    return float(root)
