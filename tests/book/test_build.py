"""The build lists every fault, redoes little, and serves no old number."""

import subprocess
import sys
import urllib.request

import pytest

from tests.book.small_book import Book, cell

pytestmark = pytest.mark.long
FIGURE = "lsq/widgets/circles"
QUESTION = """::::{exercise} Sum
:name: sum
:level: quick

:::{number}
:places: 0
What is 1 + 1?

- `2` Yes.
- `1` That is the product.
- Count again.
:::

:::{solution}
Two.
:::
::::
"""


@pytest.fixture
def book(checkout):
    return Book(checkout)


def test_a_failed_build_ends_with_every_fault_and_its_line(book):
    wrong = "from lsq.symbolic import Derivation\nDerivation('T').step('a + a = 3 a', 'No.')"
    book.write(
        a="See [this](nowhere.md).\n\nAnd [that](elsewhere.md).\n\n$\\nosuchcommand$",
        b=cell("x = 1 / 0") + "It is {eval}`x`, or {eval}`2 * x`.",
        c=cell("import warnings; warnings.warn('careful')") + "{eval}`missing`\n\n" + cell(wrong),
        d=cell("from math import pi as check") + QUESTION,
    )
    expected = [
        ("a.md:3", "nowhere"),
        ("a.md:5", "elsewhere"),
        ("a.md:7", "nosuchcommand"),
        ("b.md:8", "ZeroDivisionError"),
        ("c.md:8", "stderr"),
        ("c.md:12", "missing"),
        ("c.md:14", "DerivationError"),
        ("d.md:9", "marks answers with `check`"),
    ]
    faults = book.faults()
    assert [line.split(": ")[0] for line in faults] == [f"book/{at}" for at, _ in expected], faults
    assert all(words in line for line, (_, words) in zip(faults, expected, strict=True)), faults
    book.edit("book/a.md", "[this](nowhere.md)", "this")
    assert book.faults() == faults[1:]

    book.edit("book/_theme/src/book.ts", "export { kit,", "export { kit,,")
    assert [line.split(":")[0] for line in book.faults()] == ["book/_theme/src/book.ts"]


def test_a_rebuild_redoes_what_a_change_can_affect_and_no_more(book):
    load = "from lsq import datasets\nfirst = datasets.load('nievergelt')['y'][0]"
    draw = "from lsq.widgets.circles import CirclesFigure\nCirclesFigure('shrink', name='c')"
    dawdle = "import time\nprint(7, end='+'); time.sleep(0.3); print(8)"
    book.write(
        a="See [](b.md) and [the end](#end).",
        b=cell(load) + "It is {eval}`f'{first} high'`, in round figures.",
        c=cell("from lsq.prose import percent") + "{eval}`percent(0.5)`\n\n(end)=\n## End",
        d=cell(draw) + cell(dawdle),
    )
    assert book.build() == ["a b c d", "a b c d"]
    assert "4.0 high" in book.html("b")
    assert "7+8" in book.html("d"), "What a cell prints depends on how long it takes."
    assert book.build() == ["", ""]

    book.edit("lsq/prose.py", "\ndef percent", "\n# A comment.\ndef percent")
    book.edit("lsq/datasets/files/nievergelt.csv", "1,4", "1,4.5")
    assert book.build()[0] == "b d"
    assert "4.5 high" in book.html("b")
    (excerpts,) = book.folder.glob("_build/html/_static/search/*/text-0.js")
    assert "4.5 high" in excerpts.read_text(encoding="utf-8")

    # Sphinx always writes the first page.
    book.edit("lsq/prose.py", "def percent(", "def percent(*_):\n    return 'half'\n\n\ndef old(")
    book.edit(
        f"{FIGURE}/index.ts",
        "plot.circles(points, radii, { tone,",
        "plot.circles(points, radii, { tone, opacity: 0.123,",
    )
    book.edit("book/b.md", "It is", "Now it is")
    assert book.build(LSQ_PAGES="book/b") == ["b", "a b"]
    assert book.build() == ["c", "a c d"]
    assert "half" in book.html("c")
    assert "0.123" in book.html("d")

    book.edit("book/b.md", "# Page b", "# Renamed")
    assert book.build()[0] == "b"
    assert "Renamed" in book.html("d")
    book.edit("book/c.md", "(end)=", "")
    book.edit("lsq/questions/_model/form.py", "Use these symbols.", "Use these.")
    before = book.times("*.doctree", ".doctrees")
    assert [line.split(": ")[0] for line in book.faults()] == ["book/a.md:3"]
    assert book.times("*.doctree", ".doctrees")["d"] != before["d"]


def test_a_preview_follows_a_saved_file(book):
    book.write(a="First.", b="Old words.")
    command = [sys.executable, "-m", "scripts.preview", "b", "--port", "0"]
    with subprocess.Popen(command, cwd=book.folder, stdout=subprocess.PIPE, text=True) as preview:
        try:
            address = preview.stdout.readline().split()[-1]
            book.edit("book/b.md", "Old", "New")
            assert preview.stdout.readline().split()[-1] == address
            with urllib.request.urlopen(address) as reply:
                page = reply.read().decode()
        finally:
            preview.terminate()
    assert "New words." in page
    assert "location.reload()" in page
