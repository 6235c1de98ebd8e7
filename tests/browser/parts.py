"""Parts of a figure, found afresh for each use.

Playwright's locators load a large script into each page, and its touch listeners change how
Chromium treats a finger. These add nothing to the page.
"""

from dataclasses import dataclass, replace

from playwright.sync_api import Page

# Unlike requestAnimationFrame, this comes even if a test has stopped the page's clock.
# A page that is still arriving has no body to watch.
FRAME = """new Promise(drawn => document.body
  ? new IntersectionObserver((_, observer) => drawn(observer.disconnect())).observe(document.body)
  : setTimeout(drawn, 16))"""
SHOWS = """e => e.checkVisibility({ visibilityProperty: true }) && e.getBoundingClientRect().width > 0"""
ALL = f"""([selector, label]) => [...document.querySelectorAll(selector)].filter({SHOWS})
  .filter(e => label === null || (e.ariaLabel ?? e.innerText).replace(/\\s+/g, " ").trim() === label)"""
ONE = f"""async ([selector, label, index]) => {{
  for (let frames = 0; frames < 2000; frames++, await {FRAME}) {{
    const found = ({ALL})([selector, label]);
    if (index === null && found.length > 1) throw new Error(`Several match ${{selector}} ${{label}}`);
    if (found.at(index)) return found.at(index);
  }}
  throw new Error(`Nothing shows that matches ${{selector}} ${{label}}`);
}}"""
# Scrolls to an element if need be, and gives its box once it shows and keeps still for a frame.
BOX = f"""async e => {{
  for (let frames = 0; frames < 1000 && e.isConnected; frames++) {{
    e.scrollIntoViewIfNeeded();
    const pinned = e.closest(".lsq-body")?.querySelector(".lsq-pinned");
    if (pinned && !pinned.contains(e)) {{
      const [own, cover] = [e, pinned].map(part => part.getBoundingClientRect());
      if (own.left < cover.right && own.top < cover.bottom - 1 && own.bottom > cover.top)
        scrollBy(0, own.top - cover.bottom - 4);
    }}
    const before = JSON.stringify(e.getBoundingClientRect());
    await {FRAME};
    const box = e.getBoundingClientRect();
    if (e.checkVisibility() && JSON.stringify(box) === before)
      return [box.x + box.width / 2, box.y + box.height / 2, box.width];
  }}
  throw new Error(`It is hidden, or never keeps still: ${{e.outerHTML}}`);
}}"""
# The centre of a control, once it is enabled and uncovered. Marks may overlap, so they use BOX.
REACH = f"""async e => {{
  for (let frames = 0; frames < 1000 && e.isConnected; frames++) {{
    const box = e.getBoundingClientRect(), place = [box.x + box.width / 2, box.y + box.height / 2];
    const isOnTop = e.contains(document.elementFromPoint(...place));
    if (!isOnTop) e.scrollIntoView({{ block: ["center", "end", "start"][frames % 3], inline: "center" }});
    await {FRAME};
    const isStill = JSON.stringify(e.getBoundingClientRect()) === JSON.stringify(box);
    if (isOnTop && isStill && !e.matches(":disabled, [aria-disabled=true]")) return place;
  }}
  throw new Error(`It is covered or disabled, or never keeps still: ${{e.outerHTML}}`);
}}"""
SET = """(e, value) => {
  e.value = value;
  if (e.disabled || e.value !== value) throw new Error(`It cannot be ${value}: ${e.outerHTML}`);
  for (const type of ["input", "change"]) e.dispatchEvent(new Event(type, { bubbles: true }));
}"""


@dataclass(frozen=True)
class Parts:
    """The elements on show that match a selector, and a label if one is given."""

    page: Page
    selector: str
    label: str | None = None
    index: int | None = None

    def nth(self, index):
        return replace(self, index=index)

    @property
    def first(self):
        return self.nth(0)

    @property
    def last(self):
        return self.nth(-1)

    def all(self):
        return [self.nth(k) for k in range(self.evaluate_all("found => found.length"))]

    def evaluate_all(self, script):
        call = f"wanted => ({script})(({ALL})(wanted))"
        return self.page.evaluate(call, [self.selector, self.label])

    def evaluate(self, script, given=None):
        """Call a script on the only such part, once it shows. If it is replaced, try the new one."""
        call = f"""async ([given, ...wanted]) => {{
          for (;;) {{
            const e = await ({ONE})(wanted);
            try {{ return await ({script})(e, given) }} catch (error) {{ if (e.isConnected) throw error }}
          }}
        }}"""
        return self.page.evaluate(call, [given, self.selector, self.label, self.index])

    def wait_for(self):
        self.evaluate("() => {}")

    def click(self):
        self.page.mouse.click(*self.evaluate(REACH))

    def press(self, key):
        self.evaluate("e => e.focus()")
        self.page.keyboard.press(key)

    def set(self, value):
        """Set a slider or a menu."""
        self.evaluate(SET, str(value))
