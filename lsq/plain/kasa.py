import numpy as np


def kasa(
    x: np.ndarray, y: np.ndarray
) -> np.ndarray:
    """Return x0, y0 and R."""
    X = np.column_stack(
        [2 * x, 2 * y, np.ones(len(x))]
    )
    z = x**2 + y**2
    x0, y0, c = np.linalg.lstsq(X, z)[0]
    R = np.sqrt(c + x0**2 + y0**2)
    return np.array([x0, y0, R])
