"""A derivation's steps, taken one at a time, folded away and printed."""

from playwright.sync_api import expect

CHAPTER = "book/least-squares/line.html"


def test_steps_come_one_at_a_time_under_a_still_finger_and_print_whole(visit):
    page = visit(CHAPTER, viewport={"width": 360, "height": 640})
    derivation = page.locator(".lsq-derivation").first
    reasons = derivation.locator(".lsq-step .lsq-step-reason:visible")
    total = derivation.locator(".lsq-step").count()
    expect(reasons).to_have_count(total)
    derivation.get_by_role("button", name="One at a time").press("Enter")
    button = derivation.locator(".lsq-steps-bar button")
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    for shown in range(1, total):
        expect(reasons).to_have_count(shown)
        assert abs(button.bounding_box()["y"] - box["y"]) < 2
        page.mouse.click(box["x"] + 20, box["y"] + 20)
    expect(derivation.get_by_role("status")).to_contain_text(reasons.last.inner_text()[-5:])
    derivation.get_by_role("button", name="Start again").click()
    expect(reasons).to_have_count(1)
    derivation.locator("summary").click()
    expect(reasons).to_have_count(0)
    expect(derivation.locator(".lsq-derivation-results")).to_be_visible()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    expect(reasons).to_have_count(total)


def test_a_symbol_has_a_colour_of_the_diagram_in_both_themes(visit):
    page = visit(CHAPTER)
    derivation = page.locator(".lsq-derivation:has(svg.lsq-sketch)").first
    colours = "(all, kind) => all.map(e => getComputedStyle(e)[kind])"
    themes = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        symbols = derivation.locator("math [style*=color]").evaluate_all(colours, "color")
        labels = derivation.locator(".lsq-sketch text").evaluate_all(colours, "fill")
        assert set(symbols) <= set(labels)
        themes.append(set(symbols))
    assert themes[0] != themes[1]
