"""The labs' model reports, and the tables that their readers make, on a phone."""

import lsq
from lsq import datasets

LAB = "book/labs/least-squares.html"
OVERFLOW = "boxes => boxes.map(box => box.scrollWidth - box.clientWidth)"


def test_a_model_report_shows_its_tables_whole_and_its_code_only_when_asked(visit):
    report = visit(LAB, 360).locator(".solution")
    report.get_by_text("Solution", exact=True).click()
    first = report.locator(".lsq-run").first
    assert first.locator("table").is_visible()
    assert not first.locator("pre").is_visible()
    assert set(report.locator(".table-box").evaluate_all(OVERFLOW)) == {0}
    first.get_by_text("Show the code").click()
    assert first.get_by_role("button", name="Run and edit").is_visible()


def test_a_summary_fits_a_phone_with_each_number_under_its_heading(visit):
    birds = datasets.load("penguins")
    columns = {name: birds[name] for name in ("bill_depth_mm", "bill_length_mm", "species")}
    summary = lsq.fit_formula("bill_depth_mm ~ bill_length_mm + species", columns).summary()
    page = visit(LAB, 360)
    page.locator("h1").evaluate(
        "(title, table) => title.insertAdjacentHTML('afterend', table)",
        f'<div class="table-box" id="summary">{summary._repr_html_()}</div>',
    )
    assert page.locator("#summary").evaluate_all(OVERFLOW) == [0]
    places = page.locator("#summary :is(thead, tbody) tr").evaluate_all("""rows => rows.map(row =>
        [...row.cells].slice(1).map(cell => cell.getBoundingClientRect()).map((box, _, [first]) =>
            [Math.round(box.right), box.top > first.top]))""")
    assert len({tuple(place) for place in places[0]}) == 6
    assert places == [places[0]] * 5
