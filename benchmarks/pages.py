"""Measure each page's cold weight, and the main thread's time for one move of a drag.

    python -m benchmarks.pages

Build the site first. Exits with 1 if a target is missed.
"""

import gzip
import statistics
import sys
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, Request, sync_playwright

from scripts.chromium import launch, new_page
from scripts.serve import serving

SITE = Path(__file__).resolve().parents[1] / "_build" / "html"
MOST_KB, MOST_RATIO = 220, 2
MOVES, ROUNDS = 100, 15
OTHER_FIGURES = {
    "5 points, in a long chapter": ("book/orthogonal/least-circles.html", "#figure-squares"),
    "the home page's story": ("book/welcome.html", "[data-kind=story]"),
}

BARE = """<svg width="500" height="500"><circle cx="250" cy="250" r="8" /></svg><script>
const circle = document.querySelector("circle");
circle.onpointerdown = (e) => { e.preventDefault(); circle.setPointerCapture(e.pointerId) };
circle.onpointermove = (e) => {
  if (!e.buttons) return;
  circle.setAttribute("cx", e.clientX - 8);
  circle.setAttribute("cy", e.clientY - 8);
};
</script>"""


READ_TO_THE_END = """async () => {
  for (const solution of document.querySelectorAll(".solution")) solution.open = true;
  for (let top = 0; top < document.documentElement.scrollHeight; top += innerHeight) {
    scrollTo({ top, behavior: "instant" });
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  }
  await document.fonts.ready;
}"""


def cold_kilobytes(browser: Browser, url: str) -> float:
    """Everything fetched for a reader who unfolds the solutions and scrolls to the end, gzipped."""
    page, _ = new_page(browser)
    requests: list[Request] = []
    page.on("request", lambda request: requests.append(request))
    page.goto(url)
    page.evaluate(READ_TO_THE_END)
    size, counted = 0, 0
    while counted < len(requests):  # What has arrived may ask for more.
        response = requests[counted].response()
        counted += 1
        if response and response.url.startswith("http"):
            size += len(gzip.compress(response.body(), 6))
        if counted == len(requests):
            page.wait_for_timeout(500)
    page.context.close()
    return size / 1000


def milliseconds_a_move(page: Page, handle: Locator) -> float:
    """Drag to and fro, one move a frame, and share out the CPU time of the main thread's tasks."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))

    handle.scroll_into_view_if_needed()
    box = handle.bounding_box()
    assert box is not None
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    before = busy()
    for step in range(1, MOVES + 1):
        offset = 3 * (10 - abs(step % 20 - 10))
        page.mouse.move(x + offset, y - offset)
    spent = busy() - before
    page.mouse.up()
    session.detach()
    return 1000 * spent / MOVES


def drag_times(browser: Browser, address: str) -> dict[str, float]:
    """The median of several rounds, in which the rivals take turns."""
    bare, _ = new_page(browser)
    bare.set_content(BARE)
    rivals = {"bare page, one circle": (bare, bare.locator("circle"))}
    for count in (20, 200):
        page, _ = new_page(browser)
        page.goto(f"{address}book/using.html")
        page.get_by_role("button", name="More controls").click()
        page.locator("[data-control=count] input").fill(str(count))
        rivals[f"{count} points"] = (page, page.locator("[data-handle=point]").first)
    for name, (path, figure) in OTHER_FIGURES.items():
        page, _ = new_page(browser)
        page.goto(address + path)
        rivals[name] = (page, page.locator(f"{figure} [data-handle=point]").first)
    rounds = [{name: milliseconds_a_move(*r) for name, r in rivals.items()} for _ in range(ROUNDS)]
    return {name: statistics.median(times[name] for times in rounds) for name in rivals}


def main() -> None:
    paths = [path.relative_to(SITE).as_posix() for path in sorted(SITE.glob("book/**/*.html"))]
    with sync_playwright() as playwright, serving(SITE) as address:
        browser = launch(playwright)
        weights = {
            path: cold_kilobytes(browser, address + path) for path in [*paths, "search.html"]
        }
        times = drag_times(browser, address)
    print(f"| Page | kB, gzipped (at most {MOST_KB}) |\n|---|--:|")
    for path, weight in weights.items():
        print(f"| {path} | {weight:.0f} |")
    bare = times["bare page, one circle"]
    print("\n| Drag | ms a move | Against the bare page |\n|---|--:|--:|")
    for name, time in times.items():
        print(f"| {name} | {time:.2f} | {time / bare:.1f}× |")
    sys.exit(max(weights.values()) > MOST_KB or times["20 points"] > MOST_RATIO * bare)


if __name__ == "__main__":
    main()
