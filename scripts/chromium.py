"""Open pages in a Chromium that cannot leave this machine."""

from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, ConsoleMessage, Page, Playwright, Request

from scripts.browsers import advice, find

LOOPBACK = ("127.0.0.1", "localhost")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    # No other name or address resolves. Intercepting each request would turn the cache off.
    "--no-proxy-server",
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {', EXCLUDE '.join(LOOPBACK)}",
    # With fewer processes, and a frame that outlives its document, a page opens in half the time.
    # These two lists replace Playwright's, so they go on with what we need of its own.
    "--disable-features=RenderDocument,PaintHolding,SuppressFullscreenFromUnfocusedView,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "ThirdPartyStoragePartitioning",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
    "--in-process-gpu",
]


def launch(playwright: Playwright) -> Browser:
    path = find("chromium", playwright)
    if path is None:
        raise RuntimeError(advice("chromium"))
    return playwright.chromium.launch(executable_path=path, args=FLAGS)


def new_page(browser: Browser, width: int = 1280, **options: Any) -> tuple[Page, list[str]]:
    """Open a page, with a list that collects its errors and its requests to other hosts.

    In a browser from `launch`, those requests fail before they are sent.
    """
    context = browser.new_context(**{"viewport": {"width": width, "height": 800}, **options})
    problems: list[str] = []

    def note_request(request: Request) -> None:
        parts = urlsplit(request.url)
        if parts.hostname not in LOOPBACK and parts.scheme not in ("file", "data", "blob"):
            problems.append(f"outside request: {request.url}")

    def note_message(message: ConsoleMessage) -> None:
        if message.type == "error":
            problems.append(f"console: {message.text}")

    context.on("request", note_request)
    context.on("weberror", lambda error: problems.append(f"exception: {error.error}"))
    context.on("console", note_message)
    return context.new_page(), problems
