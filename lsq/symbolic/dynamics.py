"""The difference equation y(t+1) = a y(t) + b."""

import numpy as np

from lsq._sketch.sketch import Sketch
from lsq.symbolic.engine.derivation import Derivation


def _gap_diagram() -> Sketch:
    a, b, y = 0.45, 1.1, 6.0
    m, after = b / (1 - a), a * y + b
    s = Sketch(
        (-0.5, 8),
        (-0.7, 5.2),
        "The rule crosses the diagonal at m. Going right from there by the gap y minus m, "
        "the rule rises by the smaller gap f of y minus m.",
    )
    s.path((0, 5.1), (0, 0), (7.9, 0), tone="muted", width=1)
    s.words((0, 4.9), "next year", "right", "muted")
    s.words((7.1, 0), "this year", "below", "muted")
    s.path((0, 0), (5, 5), tone="muted", width=1)
    s.words((4.3, 4.4), "diagonal", "left", "muted")
    s.path((0, b), (7.6, 7.6 * a + b), tone="ols")
    s.symbol((7.3, 7.3 * a + b), "f", "above", "ols")
    for at, name, tone in [(m, "m", "series3"), (y, "y", "series4")]:
        s.path((at, 0), (at, m), tone=tone, width=1, dash=True)
        s.symbol((at, 0), name, "below", tone)
    s.path((m, m), (y, m), (y, after), width=3)
    s.symbol(((m + y) / 2, m), "y − m", "below")
    s.symbol((y, (m + after) / 2), "f(y) − m", "right")
    s.points((m, m), tone="series3", size=10)
    return s


def equilibrium() -> Derivation:
    """The level ``m`` that the rule leaves alone, and what it does to a gap from that level."""
    d = Derivation(
        "The equilibrium, and the gap from it",
        idea="The rule $f$ is a line of slope $a$. Go any distance across from the equilibrium "
        "$m$, and the line rises $a$ times as far.",
        diagram=_gap_diagram(),
        colours={"f": "ols", "m": "series3", "y": "series4"},
    )
    d.let("f(y) = a y + b", "The rule takes this year's value to next year's.")
    d.set("a m + b = m", "Look for a level $m$ that the rule leaves unchanged.")
    with d.unseen():
        d.assume("a != 1")
    d.solve("m = b/(1 - a)", "Collect the terms in $m$, and divide. This needs $a != 1$.")
    d.box()
    d.step("f(y) - m = a y + b - (a m + b)", "For next year's gap, replace $m$ by $a m + b$.")
    d.step("= a (y - m)", "The constant $b$ cancels, leaving $a$ times this year's gap.")
    d.box()
    return d


def closed_form() -> Derivation:
    """The step of the induction: the solution for year n gives the solution for year n + 1."""
    d = Derivation(
        "From one year to the next",
        idea="If the formula is right in year $n$, one more year multiplies the gap by one more "
        "$a$. That gives the same formula, with $n + 1$ in place of $n$.",
    )
    with d.unseen():
        d.recall(equilibrium(), "m")
    d.let("y = m + a^n (y_0 - m)", "Take the value that the formula gives for year $n$.")
    d.step("a y + b = m + a (y - m)", "Apply the rule, which multiplies the gap by $a$.")
    d.step("= m + a^(n + 1) (y_0 - m)", "Put in the gap, which is $a^n (y_0 - m)$.")
    d.box()
    return d


def unit_root() -> Derivation:
    """The solution ``y(t)`` when a is 1."""
    d = Derivation(
        "The path $y_0 + b t$ obeys the rule with $a = 1$",
        idea="Adding $b$ once a year for $t$ years adds $b t$ in all.",
    )
    d.let("y(t) = y_0 + b t", "This path starts at $y_0$, as it should.")
    d.step("y(t + 1) = y_0 + b t + b", "Put $t + 1$ in place of $t$, and multiply out.")
    d.step("= y(t) + b", "The first two terms are this year's value.")
    d.box()
    return d


def _dummy_diagram() -> Sketch:
    x, y = np.array([[0.8, 1.9, 3.9, 4.8, 5.8, 6.6], [1.2, 1.1, 2.2, 1.8, 2.7, 2.5]])
    a, b = np.polyfit(x, y, 1)
    at, top, lift = 2.9, 4.3, 1.7
    foot = a * at + b
    s = Sketch(
        (-0.3, 7.4),
        (-0.3, 5),
        "A lag plot in which pair k lies a height e above the line. "
        "An arrow of length c lifts the prediction for that pair part of the way towards it.",
    )
    s.path((0, 4.9), (0, 0), (7.3, 0), tone="muted", width=1)
    s.path((0, b), (7.3, 7.3 * a + b), tone="ols")
    s.points(*zip(x, y, strict=True), tone="muted")
    s.words((5.5, 1.3), "the other pairs", "below", "muted")
    s.path((at, foot), (at, top), tone="series4", width=3)
    s.symbol((at, (foot + top) / 2), "e", "left", "series4")
    s.arrow((at + 0.25, foot), (at + 0.25, foot + lift), "series3")
    s.symbol((at + 0.25, foot + lift / 2), "c", "right", "series3")
    s.points((at, top))
    s.symbol((at, top), "(x_k, y_k)", "right")
    return s


def dummy() -> Derivation:
    """A dummy's coefficient ``c`` takes up its own pair's residual, which drops out of ``E``."""
    d = Derivation(
        "A dummy variable removes one pair from the fit",
        idea="The coefficient $c$ moves only one prediction, so it can cancel that pair's "
        "residual $e$ and affect no other. Only $R$, the other pairs' sum of squares, is left.",
        diagram=_dummy_diagram(),
        colours={"c": "series3", "e": "series4"},
        functions="R",
    )
    d.let("e = y_k - a x_k - b", "Pair $k$ goes from $x_k$ in one year to $y_k$ in the next.")
    d.let("E = R(a, b) + (e - c)^2", "The dummy adds $c$ to that pair's prediction alone.")
    d.step("partial(E, c) = -2 (e - c)", "Differentiate the only square that contains $c$.")
    d.set("= 0", "Set this to zero.")
    d.solve("c = e", "The best coefficient equals the residual, whatever the line is.")
    d.box()
    d.step("E = R(a, b)", "That square is now zero, so the line depends only on the rest.")
    d.box()
    return d
