"""A built page with only some elements of its text, for tests that work nothing else.

Laying out a chapter's mathematics, and searching it for every locator, costs more than working a
figure does. An excerpt keeps the page's address, styles, scripts and column, and it still scrolls.
"""

import re
from urllib.parse import urlsplit

from scripts.serve import Quiet
from tests.browser.site import TEXT

ROOM = '<div style="height: 200vh"></div>'
MADE = {}


def elements(page, name):
    """The markup of each element on a page that has this id or class."""
    text, found = TEXT[page], []
    for mark in re.finditer(rf' (?:id|class)="(?:[^"]* )?{name}[ "]', text):
        start, depth = text.rindex("<", 0, mark.start()), 0
        kind = text[start + 1 : mark.end()].split()[0]
        for tag in re.compile(rf"<{kind}\b|(</{kind}>)").finditer(text, start):
            depth += -1 if tag[1] else 1
            if depth == 0:
                found.append(text[start : tag.end()])
                break
    assert found, f"{page} has no {name}."
    return found


def excerpt(page, parts):
    """The path at which `Excerpts` serves a page with `parts` in place of its text."""
    whole = TEXT[page]
    before = whole[: whole.index(">", whole.index("<main")) + 1]
    after = whole[whole.rindex("</main>") :]
    text, query = "".join(parts), f"excerpt={len(MADE)}"
    for script, kind in re.findall(r"(<script [^>]*/figures/(\w+)\.js[^>]*></script>)", before):
        if f'data-kind="{kind}"' not in text:
            before = before.replace(script, "")
    MADE[query] = f"{before}<section>{ROOM}{text}{ROOM}</section>{after}".encode()
    return f"{page}?{query}"


class Excerpts(Quiet):
    """The site does not change during a run, so a tab may keep its scripts, styles and fonts."""

    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def end_headers(self):
        if "/_static/" in self.path:
            self.send_header("Cache-Control", "max-age=86400")
        super().end_headers()

    def do_GET(self):
        if not (body := MADE.get(urlsplit(self.path).query.removesuffix("&alone"))):
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
