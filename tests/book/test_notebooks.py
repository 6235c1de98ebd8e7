"""Each notebook runs untouched on the site's wheel, outside the checkout, and marks answers."""

import os
import re
import zipfile
from functools import cache
from pathlib import Path
from urllib.parse import unquote

import nbformat
import pytest
from bs4 import BeautifulSoup
from jupyter_client.manager import start_new_kernel

from tests.browser.site import CHAPTERS, PAGES, SITE, TEXT, figure_count

WIDGET = "application/vnd.jupyter.widget-view+json"
WITH_NOTEBOOKS = [page for page in PAGES if "download>Notebook</a>" in TEXT[page]]
LITTER = (
    r"\{eval\}|\{cite|:::|```\{|<span|<div|CODECELL|Another like this|Type or press"
    r"|Run and edit(?!\*)"  # The prose may name this button, in italics.
)


def read(page):
    notebook = nbformat.read(SITE / "notebooks" / f"{Path(page).stem}.ipynb", as_version=4)
    nbformat.validate(notebook)
    return notebook.cells


@cache
def outline_of(page):
    """A page without its mathematics and drawings, which are most of its elements."""
    return BeautifulSoup(re.sub(r"(?s)<(math|svg)\b.*?</\1>", "", TEXT[page]), "html.parser")


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    """One kernel serves every notebook, since starting one and importing costs seconds."""
    packages, home = tmp_path_factory.mktemp("packages"), tmp_path_factory.mktemp("home")
    with zipfile.ZipFile(next(SITE.glob("*.whl"))) as wheel:
        wheel.extractall(packages)
    manager, client = start_new_kernel(
        cwd=home,
        env=os.environ | {"PYTHONPATH": str(packages)},
        extra_arguments=["--HistoryManager.enabled=False"],
    )
    client.execute_interactive("import gc; gc.set_threshold(100_000)")  # As in the build.
    yield client
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.fixture
def run(kernel):
    """Runs some code among fresh names, and returns the contents of its outputs."""

    def execute(code, may_fail=False):
        messages = []
        reply = kernel.execute_interactive(code, output_hook=messages.append, timeout=300)[
            "content"
        ]
        assert may_fail or reply["status"] == "ok", "\n".join([code, *reply["traceback"]])
        shown = ("stream", "display_data", "execute_result")
        return [message["content"] for message in messages if message["msg_type"] in shown]

    execute("import gc; gc.freeze()\n%reset -f")  # A reset searches all else for garbage.
    return execute


def plain(outputs):
    return "".join(out.get("text") or out["data"]["text/plain"] for out in outputs).split()


def test_every_chapter_has_a_notebook():
    assert set(CHAPTERS) <= set(WITH_NOTEBOOKS)


@pytest.mark.parametrize("page", WITH_NOTEBOOKS)
def test_a_notebook_has_room_for_every_answer_and_its_solutions_last(page):
    cells, html = read(page), outline_of(page)
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    assert re.findall(LITTER, prose) == []
    assert "install_lsq(" in next(cell.source for cell in cells if cell.cell_type == "code")

    headings = {"-".join(words.split()) for words in re.findall(r"(?m)^#+ (.*)", prose)}
    assert {unquote(name) for name in re.findall(r"\]\(#(.*?)\)", prose)} <= headings
    assert re.findall(r"\]\((?!#|http)\S+\.html", prose) == []

    outline = "".join(
        "\nANSWER\n" * ("answer" in c.metadata.get("tags", [])) + f"\n{c.source}" for c in cells
    )
    before, _, solutions = outline.partition("\n## Solutions\n")
    exercises = re.split(r"\n### Exercise \d+\n", before)[1:]
    for text, exercise in zip(exercises, html.select(".exercise"), strict=True):
        assert text.count("\nANSWER\n") >= max(1, len(exercise.select("[data-question]")))
    assert solutions.count("[Back to ") == len(html.select(".solution"))
    assert "\nANSWER\n" not in solutions


@pytest.mark.parametrize("page", WITH_NOTEBOOKS)
def test_an_untouched_notebook_runs_and_its_solutions_print_what_the_page_does(page, run):
    outputs = {}
    for cell in read(page):
        # The build has proved each derivation already, and that is most of a chapter's work.
        is_proof = re.fullmatch(r"# @title Show the derivation\n([\w.]+)\(\)", cell.source)
        if cell.cell_type == "code":
            may_fail = "raises-exception" in cell.metadata.get("tags", [])
            outputs[cell.source, cell.id] = run(is_proof[1] if is_proof else cell.source, may_fail)
    shown = [output for some in outputs.values() for output in some]
    assert [output["text"] for output in shown if output.get("name") == "stderr"] == []
    live = [output for output in shown if WIDGET in output.get("data", {})]
    assert len(live) >= figure_count(page)

    # Solutions run last, and an exercise's starting code must have left their variables alone.
    by_code = {source: some for (source, _), some in outputs.items()}
    for worked in outline_of(page).select(".solution [data-cell]"):
        code, printed = worked.select_one("pre").text.strip(), worked.select(".cell_output pre")
        if printed:
            assert plain(by_code[code]) == " ".join(pre.text for pre in printed).split(), code


@pytest.mark.parametrize(
    ("name", "typed", "verdict"),
    [
        ("line-one-residual", "...", "No answer yet."),
        ("line-one-residual", "2.5", "**Not yet.** A residual is observed minus fitted"),
        ("line-one-residual", "2 - 4.5", "**Right.**"),
        ("line-exam", "1", "**Not yet.** The line compares different students"),
        ("line-exam", "2", "**Right.**"),
        ("line-known-intercept", "'Sxy/Sxx'", "**Not yet.** That is the best slope when"),
        ("line-known-intercept", "'(sum(x_i y_i) - b n xbar)/sum(x_i^2)'", "**Right.**"),
        ("line-code", "0", "**Not yet.** Input 1 of"),
        ("line-code", "np.cov(x, y)[0, 1] / np.var(x, ddof=1)", "**Right.**"),
    ],
)
def test_an_answer_typed_into_its_cell_gets_the_pages_verdict(name, typed, verdict, run):
    code = [cell.source for cell in read("line") if cell.cell_type == "code"]
    place = next(k for k, source in enumerate(code) if f'check("{name}"' in source)
    run(next(source for source in code if "checker(" in source))
    if name == "line-code":
        run(code[place - 1].replace("return 0", f"return {typed}"))
    (output,) = run(code[place].replace("...", typed))
    assert verdict in output["data"]["text/markdown"]
