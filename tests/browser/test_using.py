"""What "How to use this book" says about its figure, done by hand."""

import numpy as np
import pytest

from tests.browser.driver import FigureDriver, coefficients, on_each_screen


def slopes(driver):
    """The three lines' slopes in the picture."""
    a, conjugate, orthogonal = (
        coefficients(driver.reading(method))[0] for method in ("ols", "conjugate", "orthogonal")
    )
    return np.array([a, 1 / conjugate, orthogonal])


@on_each_screen
def test_the_text_can_be_followed_after_the_drag_that_the_hint_invites(browse, screen):
    driver = FigureDriver(browse("book/using.html", **screen), "welcome")
    driver.drag_until(driver.handles().first, 20, -80, stride=10)
    advice = driver.page.locator("main p", has_text="noise to zero").inner_text()
    if "Reset" in advice.partition("noise to zero")[0]:
        driver.tap(driver.button("Reset"))
    driver.slide_until("noise", 0, stride=10)
    assert slopes(driver) == pytest.approx([0.8] * 3)

    driver.slide_until("noise", 0.5, stride=10)
    before = np.arctan(slopes(driver))
    driver.slide_until("rotation", 0.25, stride=10)
    turns = np.degrees(np.arctan(slopes(driver)) - before)
    with_the_cloud = abs(turns - driver.state()["rotation"]) < 0.1
    assert with_the_cloud.tolist() == [False, False, True]
    driver.select("preset", "square")
    assert driver.reading("orthogonal").startswith("Not unique")
