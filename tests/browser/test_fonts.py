"""The site's fonts are cut down, so they must still hold all that the book sets in them."""

import re
from html import unescape

from tests.browser.site import TEXT

SET = """async html => {
  document.querySelector("main").innerHTML = html;
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
}"""


def borrowed_fonts(page, html, selector):
    """The elements that are drawn with one of this machine's fonts, as their HTML."""
    page.evaluate(SET, html)
    session = page.context.new_cdp_session(page)
    session.send("DOM.enable")
    session.send("CSS.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    nodes = session.send("DOM.querySelectorAll", {"nodeId": root, "selector": selector})["nodeIds"]
    assert len(nodes) > 50
    return [
        session.send("DOM.getOuterHTML", {"nodeId": node})["outerHTML"]
        for node in nodes
        for font in session.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
        if not font["isCustomFont"]
    ]


def test_every_symbol_of_the_mathematics_is_in_the_books_own_font(visit):
    tokens = set(re.findall(r"<(mi|mo|mn|mtext)\b[^>]*>([^<]+)", "".join(TEXT.values())))
    symbols = {(kind, letter) for kind, text in tokens for letter in unescape(text)}
    html = "".join(f"<math><{kind}>&#{ord(letter)};</{kind}></math>" for kind, letter in symbols)
    assert borrowed_fonts(visit("search.html"), html, "math > *") == []
