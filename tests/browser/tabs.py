"""Tabs that are wiped and used again, which halves the cost of opening a figure."""

from collections import defaultdict
from contextlib import contextmanager

from scripts.chromium import new_page
from tests.browser.driver import SESSIONS, session

# With no GPU, filling in pixels is a tenth of the work, and only axe minds a transparent page.
UNPAINT = """document.adoptedStyleSheets = [new CSSStyleSheet({ media: "screen" })];
document.adoptedStyleSheets[0].replaceSync("html { opacity: 0 }")"""
PAINT = "document.documentElement.style.opacity = 1"


def new_tab(browser, width=1280, **options):
    """A page in a context of its own, and the list of its problems."""
    page, problems = new_page(browser, width, **{"reduced_motion": "reduce", **options})
    page.context.add_init_script(UNPAINT)
    return page, problems


class Tabs:
    """Each has a context of its own, and only ever serves tests that ask for the same screen."""

    def __init__(self, browser, origin):
        self.browser, self.origin, self.idle = browser, origin, defaultdict(list)

    @contextmanager
    def borrow(self, **screen):
        idle = self.idle[str(sorted(screen.items()))]
        page, problems = idle.pop() if idle else new_tab(self.browser, **screen)
        size = page.viewport_size
        yield page
        self.wipe(page, size)
        found, problems[:] = problems[:], []
        idle.append((page, problems))
        assert not found, found

    def wipe(self, page, size):
        """Undo what a reader can do: storage, a held button or finger, and the window's size."""
        page.evaluate("origin === 'null' || sessionStorage.clear()")
        page.goto("about:blank")
        stored = {"origin": self.origin, "storageTypes": "local_storage,indexeddb,cookies"}
        session(page).send("Storage.clearDataForOrigin", stored)
        session(page).detach()  # A finger belongs to its session.
        del SESSIONS[page]
        page.mouse.up()
        page.mouse.move(0, 0)
        if page.viewport_size != size:
            page.set_viewport_size(size)
