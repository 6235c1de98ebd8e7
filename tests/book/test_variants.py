"""The scripts that hold each generator's variants are complete, and never stale."""

import json
import re
import zlib
from base64 import b64decode

import pytest

from lsq.questions import generators
from lsq.questions._model.public import VARIANTS
from tests.book.small_book import Book
from tests.conftest import ROOT

GENERATORS = "lsq/questions/chapters"
SUMS = """from lsq.questions._model.generator import generator
from lsq.questions._model.question import Number


@generator("Add", section="adding", level="quick")
def add(draw):
    n = draw.integer(1, 99)
    return Number(
        prompt=f"What is ${n} + 1$?", key=n + 1, mistakes=[(n, "Add.")], hint="Count.",
        solution="Zanzibar",
    )
"""
CHAPTER = """# Sums

## Adding

::::{exercise} Task
:name: task
:level: quick

:::{solution}
Simple.
:::

```{another} sums.add
```
::::
"""
TOC = """format: jb-book
root: book/a
parts:
- {caption: One, numbered: 1, chapters: [{file: book/sums}]}
"""


@pytest.mark.long
def test_variants_follow_their_source_and_their_faults_fail_the_build(checkout, monkeypatch):
    monkeypatch.setenv("LSQ_SOLUTIONS", "no")
    monkeypatch.setenv("PYTHONPATH", str(checkout))
    book, folder = Book(checkout), checkout / "_build/html/_static/practice"
    book.write(a="Hello.")
    files = {"_toc.yml": TOC, "book/sums.md": CHAPTER, f"{GENERATORS}/sums.py": SUMS}
    for name, text in files.items():
        (checkout / name).write_text(text, encoding="utf-8")

    def variants():
        packed = (folder / "sums.add.js").read_text().split('"')[-2]
        return json.loads(zlib.decompress(b64decode(packed)))

    book.build()
    (script,) = folder.iterdir()
    written, page = script.stat().st_mtime_ns, book.html("sums")
    assert len({variant["form"] for variant in variants()}) == VARIANTS
    assert "Zanzibar" not in str(variants())
    assert "Practise this chapter" not in page  # This course has no practice page.

    book.edit(f"{GENERATORS}/sums.py", "def add(draw):", "def add(draw):  # A comment.")
    book.edit(f"{GENERATORS}/line/__init__.py", '"""\n', '"""\nCHANGED = True\n')
    assert book.build() == ["", ""]
    assert script.stat().st_mtime_ns == written

    book.edit(f"{GENERATORS}/sums.py", "+ 1$", r"\\plsu 1$")
    book.edit(f"{GENERATORS}/sums.py", '"adding"', '"nowhere"')
    refused, lost = book.faults()
    assert re.search(r"sums\.add.*Unsupported function.*plsu", refused)
    assert re.search(r"sums\.add.*nowhere", lost)
    assert "plsu" in variants()[0]["form"]
    assert re.findall(r"sums.add.js\?v=\w+", book.html("sums"))[0] not in page


def test_no_chapter_imports_the_generators_of_another():
    """The build would not know that its variants depend on them."""
    for file in (ROOT / GENERATORS).rglob("*.py"):
        own = file.relative_to(ROOT / GENERATORS).parts[0].removesuffix(".py")
        used = re.findall(r"chapters(?:\.| import )([a-z]\w*)", file.read_text(encoding="utf-8"))
        assert set(used) <= {own}, file


def test_every_generator_belongs_to_a_page_and_the_practice_page_counts_its_variants():
    pages = {page.stem for page in ROOT.glob("book/*/*.md")}
    assert {generator.chapter for generator in generators()} <= pages
    assert f"about {VARIANTS} different" in (ROOT / "book/practice.md").read_text(encoding="utf-8")
