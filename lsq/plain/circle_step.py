import numpy as np


def circle_step(
    x: np.ndarray,
    y: np.ndarray,
    circle: np.ndarray,
) -> np.ndarray:
    """Improve x0, y0 and R, once."""
    x0, y0, R = circle
    dx, dy = x - x0, y - y0
    D = np.hypot(dx, dy)
    ones = np.ones(len(x))
    J = -np.column_stack(
        [dx / D, dy / D, ones]
    )
    step = np.linalg.lstsq(J, R - D)[0]
    return np.array(circle + step)
