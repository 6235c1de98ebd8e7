"""A book of a few pages, in a copy of the project, to be built again and again."""

import os
import re
import runpy
import shutil
import sys

from scripts.build import ROOT
from scripts.forking import run_apart

HEAD = "---\nfile_format: mystnb\nkernelspec: {name: python3}\n---\n\n"


def _build_in(folder, variables, log):
    """Do there what `python -m scripts.build` does, with all of its output going to `log`."""
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    sys.path.insert(0, str(folder))
    sys.argv[1:] = []
    with log.open("w") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    runpy.run_path("scripts/build.py", run_name="__main__")


def cell(code):
    return f"```{{code-cell}} ipython3\n{code}\n```\n\n"


class Book:
    """A small book in a copy of the project. It starts with the project's own bundles."""

    def __init__(self, folder):
        self.folder = folder
        (folder / "node_modules").symlink_to(ROOT / "node_modules")
        for made in ("_build/front", "lsq/widgets/static"):
            shutil.copytree(ROOT / made, folder / made)
        (folder / "book/complete.json").write_text("{}")
        for page in folder.glob("book/**/*.md"):
            page.unlink()

    def write(self, **pages):
        for name, text in pages.items():
            source = f"{HEAD if '{code-cell}' in text else ''}# Page {name}\n\n{text}\n"
            (self.folder / f"book/{name}.md").write_text(source, encoding="utf-8")
        first, *rest = (f"book/{name}" for name in pages)
        chapters = "".join(f"- file: {name}\n" for name in rest)
        toc = f"format: jb-book\nroot: {first}\nchapters:\n{chapters}"
        (self.folder / "_toc.yml").write_text(toc)

    def edit(self, name, old, new):
        text = (self.folder / name).read_text(encoding="utf-8")
        assert old in text
        (self.folder / name).write_text(text.replace(old, new), encoding="utf-8")

    def run(self, **variables):
        """Returns whether a build succeeded, and what it printed."""
        log = self.folder.parent / "build.log"
        succeeded = run_apart(_build_in, self.folder, os.environ | variables, log)
        return succeeded, log.read_text(encoding="utf-8")

    def build(self, **variables):
        """Returns the pages that were read again, and those that were written."""
        before = [self.times("*.doctree", ".doctrees"), self.times("*.html", "html")]
        succeeded, printed = self.run(**variables)
        assert succeeded, printed
        after = [self.times("*.doctree", ".doctrees"), self.times("*.html", "html")]
        return [
            " ".join(sorted(page for page in new if new[page] != old.get(page)))
            for old, new in zip(before, after, strict=True)
        ]

    def times(self, pattern, folder):
        files = (self.folder / "_build" / folder / "book").glob(pattern)
        return {file.stem: file.stat().st_mtime_ns for file in files}

    def html(self, name):
        return (self.folder / f"_build/html/book/{name}.html").read_text(encoding="utf-8")

    def faults(self):
        succeeded, printed = self.run()
        assert not succeeded
        return re.search(r"The build failed, with .*:\n((?:.*\n)*)\Z", printed)[1].splitlines()
