import numpy as np


def ras(
    z: np.ndarray,
    sold: np.ndarray,
    bought: np.ndarray,
) -> np.ndarray:
    """Scale z to the two margins."""
    for _ in range(100):
        r = sold / z.sum(axis=1)
        z = z * r[:, None]
        s = bought / z.sum(axis=0)
        z = z * s
    return z
