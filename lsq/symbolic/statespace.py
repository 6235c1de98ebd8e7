"""What a plane says about an economy, and why a short path is bound to look flat."""

from itertools import pairwise

import numpy as np

from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation


def _slice_diagram() -> Sketch:
    u_x, u_y = 0.48, 0.8
    slope = -u_x / u_y
    s = Sketch(
        (-1.1, 1.75),
        (-1.15, 1),
        "At a fixed inflation, the plane is a falling line of growth against unemployment. "
        "The normal leaves it at right angles, going u x across and u y up. "
        "A step of 1 across and a in growth stays on the line.",
    )
    s.path((-0.95, 0.95), (-0.95, -0.9), (1.7, -0.9), tone="muted", width=1)
    s.words((0.4, -0.9), "unemployment", "below", "muted")
    s.words((-1.02, 0), "growth", "on", "muted", turn=-90)
    s.path((-0.85, -0.85 * slope), (1.35, 1.35 * slope), tone="orthogonal")
    s.words((-0.45, 0.15), "plane", "below", "orthogonal")
    s.angle((0, 0), (u_x, u_y), (1, slope), "muted")
    s.path((0, 0), (0, u_y), tone="series1", width=3)
    s.symbol((0, 0.55), "u_y", "left", "series1")
    s.path((0, u_y), (u_x, u_y), tone="series3", width=3)
    s.symbol((u_x / 2, u_y), "u_x", "above", "series3")
    s.arrow((0, 0), (u_x, u_y))
    s.words((0.38, 0.5), "normal", "right")
    s.path((0, 0), (0, slope), tone="series4", width=3)
    s.symbol((0, slope / 2), "a", "left", "series4")
    s.path((0, slope), (1, slope), tone="muted", width=1.5)
    s.symbol((0.5, slope), "1", "below", "muted")
    s.points((0, 0), (1, slope))
    return s


def trade_off() -> Derivation:
    """The slope ``a`` of growth against unemployment within a plane, at fixed inflation."""
    d = Derivation(
        "A slope from the normal",
        idea="One more point of unemployment lifts the state off the plane by $u_x$. "
        "Growth must change by just enough to bring it back.",
        diagram=_slice_diagram(),
        colours={"u_x": "series3", "u_y": "series1", "a": "series4"},
    )
    d.let(
        "h(x, y, z) = u_x x + u_y y + u_z z",
        "This dot product is a state's height along the normal. It is the same all over the plane.",
    )
    d.step(
        "h(x + 1, y + a, z) - h(x, y, z) = u_x + u_y a",
        "Add 1 to $x$ and $a$ to $y$, and hold $z$ fixed.",
    )
    d.set("= 0", "To stay in the plane, the height must not change.")
    with d.unseen():
        d.assume("u_y != 0")
    d.solve("a = -u_x/u_y", "Solve for $a$. This needs $u_y != 0$.")
    d.box()
    return d


def _shares_diagram() -> Sketch:
    ends = np.cumsum([0, 0.48, 0.32, 0.2])
    s = Sketch(
        (0, 1),
        (-1.7, 2.3),
        "A bar is divided into three sums of squares, from the largest to the smallest. "
        "The first two lie within the plane, and together reach past two thirds of the bar.",
        height=130,
    )
    for k, (left, right) in enumerate(pairwise(ends), 1):
        s.polygon((left, 0), (right, 0), (right, 1), (left, 1), tone=f"series{k}")
        s.symbol(((left + right) / 2, 0.5), f"λ_{k}", "on", f"series{k}")
    s.path((0, 1.2), (0, 1.45), (ends[2], 1.45), (ends[2], 1.2), tone="muted", width=1)
    s.words((ends[2] / 2, 1.45), "within the plane")
    s.path((0, -0.45), (1, -0.45), tone="muted", width=1)
    for k, name in enumerate(["0", "T/3", "2T/3", "T"]):
        s.path((k / 3, -0.3), (k / 3, -0.6), tone="muted", width=1)
        s.symbol((k / 3, -0.6), name, "below")
    return s


def least_flatness() -> Derivation:
    """The share ``f`` of the variance that the best plane holds is at least two thirds."""
    d = Derivation(
        "The flatness is always at least two thirds",
        idea="The plane leaves out only the smallest of three sums of squares, "
        "and the smallest of three parts cannot be more than a third of the whole.",
        diagram=_shares_diagram(),
        colours={f"lambda_{k}": f"series{k}" for k in (1, 2, 3)},
    )
    d.let("T = lambda_1 + lambda_2 + lambda_3", "This is the total sum of squares.")
    with d.unseen():
        d.assume("T > 0")
        d.assume("lambda_1 >= lambda_3")
        d.assume("lambda_2 >= lambda_3")
        d.step("(lambda_1 - lambda_3)/T + (lambda_2 - lambda_3)/T >= 0")
    d.step("T >= 3 lambda_3", "Each of its three terms is at least $lambda_3$.")
    d.let("f = (lambda_1 + lambda_2)/T", "The flatness is the share that lies within the plane.")
    d.step("= 1 - lambda_3/T", "This is 1 minus the share that lies along the normal.")
    d.step(
        ">= 2/3",
        "That share is at most a third, and reaches it only when all three sums are equal.",
    )
    d.box()
    return d


def wrong_entry() -> Derivation:
    """One entry that is off by ``Delta`` moves the mean by ``Delta / n``."""
    d = Derivation(
        "The mistake behind a wrong mean",
        idea="A mean shares one entry's error among all $n$ entries, "
        "so the mistake is $n$ times the change in the mean.",
    )
    d.let("m = (Delta + sum(z_i))/n", "Whichever entry is wrong, the total is out by $Delta$.")
    d.step("= Delta/n + zbar", "Divide each term by $n$.")
    d.step("Delta = n (m - zbar)", "Subtract $zbar$, and multiply by $n$.")
    d.box()
    return d
