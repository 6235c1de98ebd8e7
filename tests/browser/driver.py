"""Works a figure as a reader does, and reads what it shows."""

import base64
import json
import re
import time
from urllib.parse import parse_qs, urlsplit
from weakref import WeakKeyDictionary

import numpy as np
import pytest

from tests.browser.parts import BOX, Parts

PHONE = {"width": 360, "has_touch": True, "is_mobile": True}
on_each_screen = pytest.mark.parametrize("screen", [PHONE, {"width": 1280}], ids=["phone", "desk"])
READING = 0.125
"""A drag that pauses for this many seconds sees the numbers of each move."""
THUMB = 16
SESSIONS = WeakKeyDictionary()
RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−", "0123456789--")
PLACE = "handle => ['cx', 'cy'].map(name => +handle.firstChild.getAttribute(name))"
OUTLINE = "mark => mark.getAttribute('d') ?? mark.getAttribute('points')"
SETTLED = "document.fonts.ready.then(() => new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r))))"


def numbers(text):
    """Every number in some displayed text."""
    plain = text.replace("×10", "e").translate(RAISED).replace("- ", "-").replace("\u202f", "")
    return [float(found) for found in re.findall(r"-?\d+\.?\d*(?:e-?\d+)?", plain)]


def coefficients(equation):
    """The slope and the intercept of a displayed equation such as "y = x − 1"."""
    right = equation.split("=")[1]
    if not re.search("[xy]", right):
        return 0.0, numbers(right)[0]
    slope, intercept = re.split("[xy]", right)
    return (numbers(slope) or numbers(f"{slope}1"))[0], (numbers(intercept) or [0.0])[0]


def state_in(link):
    """The settings that a figure's link holds."""
    encoded = parse_qs(urlsplit(link).fragment)["s"][0]
    return json.loads(base64.urlsafe_b64decode(encoded + "=="))


def session(page):
    """The page's line to Chromium's own protocol."""
    if page not in SESSIONS:
        SESSIONS[page] = page.context.new_cdp_session(page)
    return SESSIONS[page]


class Pointer:
    """The mouse or a finger. It keeps its own clock, so a slow machine does not slow a gesture."""

    def __init__(self, page, touch, after):
        self.session = session(page)
        self.touch, self.clock = touch, max(time.time(), after)
        self.pauses = 0
        """Seconds spent reading the figure's numbers, which are counted but not waited for."""

    def wait(self, seconds):
        """Never runs ahead of real time, since the browser does not scroll by future events."""
        self.clock += seconds
        time.sleep(max(0, self.clock - time.time()))

    def down(self, x, y):
        self.wait(0.06)
        self.send("touchStart", "mousePressed", (x, y))

    def move(self, x, y):
        self.send("touchMove", "mouseMoved", (x, y))

    def up(self):
        self.send("touchEnd", "mouseReleased", self.at, pressed=0)

    def send(self, by_touch, by_mouse, at, pressed=1):
        self.wait(0.008)
        self.at, place, now = at, {"x": at[0], "y": at[1]}, {"timestamp": self.clock + self.pauses}
        if self.touch:
            event = {"type": by_touch, "touchPoints": [place] * pressed}
            self.session.send("Input.dispatchTouchEvent", event | now)
        else:
            event = {"type": by_mouse, "button": "left", "buttons": pressed, "clickCount": 1}
            self.session.send("Input.dispatchMouseEvent", event | place | now)


class FigureDriver:
    """It starts by opening the figure's fold, unless it is asked to leave it `folded`."""

    def __init__(self, page, name, folded=False):
        self.page, self.hand, self.selector = page, None, f"#figure-{name}"
        self.root = page.locator(self.selector)
        self.parts("[data-tool=reset]").wait_for()
        if not folded:
            self.unfold()
        self.ask(f"body => (body.scrollIntoView(), {SETTLED})", ".lsq-body")

    def ask(self, script, part=""):
        """Calls a script on the figure, or on the first such part of it, shown or not."""
        call = f"selector => ({script})(document.querySelector(selector))"
        return self.page.evaluate(call, f"{self.selector} {part}")

    def parts(self, selector, label=None):
        return Parts(self.page, f"{self.selector} :is({selector})", label)

    def unfold(self):
        """Press *More controls*, if the figure has any tucked away."""
        self.ask("more => more?.click()", "[data-tool=more][aria-expanded=false]")

    def settle(self):
        """Wait for the plots to take their size."""
        self.page.evaluate(SETTLED)

    def text(self, part):
        """The words of a part, of which there must be exactly one."""
        read = "selector => [...document.querySelectorAll(selector)].map(e => e.innerText)"
        (words,) = self.page.evaluate(read, f"{self.selector} {part}")
        return words

    def reading(self, key):
        return self.text(f'[data-readout="{key}"]')

    def detail(self, key):
        return self.text(f'[data-detail="{key}"]')

    def note(self, key):
        return self.text(f'[data-note="{key}"]')

    def shown(self):
        """All the words and marks on show, to compare one state with another."""
        return self.ask(
            f"""body => [body.innerText, ...[...body.querySelectorAll(":is(path, polyline, [data-handle]):not([hidden] *)")].map(
                 e => ({OUTLINE})(e) ?? e.getAttribute("transform") ?? ({PLACE})(e))].join(" ")""",
            ".lsq-body",
        )

    def handles(self, name="point"):
        return self.parts(f'[data-handle="{name}"]')

    def button(self, label):
        return self.parts("button", label)

    def press(self, label):
        self.button(label).click()

    def slide(self, key, position):
        self.parts(f'[data-control="{key}"] input').set(position)

    def select(self, key, value):
        self.parts(f'[data-control="{key}"] select').set(value)

    def toggle(self, key):
        self.parts(f'[data-control="{key}"] input').click()

    def link(self):
        self.page.evaluate("history.replaceState(null, '', '#')")
        self.press("Copy link")
        return self.page.evaluate("location.href")

    def state(self):
        """The reader's settings, which the figure's Python class also accepts."""
        return state_in(self.link())

    def centre(self, element):
        return tuple(element.evaluate(BOX)[:2])

    def drag(self, target, dx, dy, release=True):
        x, y = self.spot(target)
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + dx, y + dy, steps=3)
        if release:
            self.page.mouse.up()
        else:
            self.page.evaluate("new Promise(caughtUp => setTimeout(caughtUp, 150))")

    def swipe(self, start, dx, dy, hold=0):
        """Draw a finger across the screen, after `hold` seconds. Returns how far the page scrolled."""
        start = self.spot(start)
        before = self.page.evaluate("scrollY")
        finger = self.pointer(touch=True)
        finger.down(*start)
        finger.wait(hold)
        for step in range(1, 7):
            finger.move(start[0] + dx * step / 6, start[1] + dy * step / 6)
            self.settle()
            finger.clock = time.time()  # Scrolling also drops events that are stale.
        finger.wait(0.2)  # A finger that stops before it lifts does not fling the page.
        finger.up()
        self.settle()
        return self.page.evaluate("scrollY") - before

    def pointer(self, touch=False):
        """Starts a gesture: by finger on a page opened with `PHONE`, and otherwise by mouse."""
        touch = touch or self.page.evaluate("navigator.maxTouchPoints > 0")
        self.hand = Pointer(self.page, touch, after=self.hand.clock + 0.3 if self.hand else 0)
        return self.hand

    def spot(self, target):
        """A place on the screen: an element's centre, or a pair of coordinates as it is."""
        return target if isinstance(target, tuple | list) else self.centre(target)

    def tap(self, target, slip=(3, 2), times=1):
        """Tap or click, slipping a little as a hand does. `times=2` is a double tap."""
        (x, y), pointer = self.spot(target), self.pointer()
        for _ in range(times):
            pointer.down(x, y)
            pointer.move(x + slip[0], y + slip[1])
            pointer.up()
        self.settle()

    def tap_buttons(self, *labels):
        for label in labels:
            self.tap(self.button(label))

    def drag_until(self, target, dx, dy, done=None, stride=1):
        """Drag by up to (dx, dy), `stride` pixels at a time. Lets go and returns True if `done()`."""
        (x, y), pointer = self.spot(target), self.pointer()
        steps = max(1, round(max(abs(dx), abs(dy)) / stride))
        pointer.down(round(x), round(y))
        for step in range(1, steps + 1):
            pointer.pauses += READING if done else 0
            pointer.move(round(x + dx * step / steps), round(y + dy * step / steps))
            if done and done():
                break
        pointer.up()
        self.settle()
        return bool(done and done())

    def slide_until(self, key, towards, done=None, stride=1):
        """Drag a slider's thumb towards a share of its track, from 0 to 1, as `drag_until` does.

        The browser ignores a finger's first 15 pixels on a slider, so come at a goal from afar.
        """
        slider = self.parts(f'[data-control="{key}"] input')
        x, y, width = slider.evaluate(BOX)
        share, track = slider.evaluate("e => (e.value - e.min) / (e.max - e.min)"), width - THUMB
        thumb = (x + (share - 0.5) * track, y)
        return self.drag_until(thumb, (towards - share) * track, 0, done, stride)

    def value(self, key):
        """What a slider says that it is set to."""
        return self.text(f'[data-control="{key}"] .lsq-value')

    def scale(self, axis, plot=0):
        """A plot's ticks, as their pixels in the drawing and their values."""
        ticks = self.ask(
            f"""root => [...[...root.querySelectorAll(".lsq-plot")].at({plot}).querySelectorAll(".lsq-tick-{axis}")]
                 .map(t => [+t.getAttribute("{axis}"), t.textContent])"""
        )
        return np.transpose([(at, numbers(text)[0]) for at, text in ticks])

    def pixels(self, axis, length, plot=0):
        """How far right or down the screen a length along an axis reaches."""
        zoom = self.ask(
            f"root => [...root.querySelectorAll('.lsq-plot > svg')].at({plot}).getScreenCTM().a"
        )
        return zoom * length * np.polyfit(*self.scale(axis, plot)[::-1], 1)[0]

    def places(self, name="point"):
        """The handles' pixels in their drawing."""
        return np.array(self.handles(name).evaluate_all(f"handles => handles.map({PLACE})"))

    def plotted(self, name="point"):
        """The handles' coordinates, read off the first plot's axes as a reader would."""
        x, y = self.places(name).T
        scales = [np.polyfit(*self.scale(axis), 1) for axis in "xy"]
        return np.column_stack([np.polyval(scales[0], x), np.polyval(scales[1], y)])
