"""Serve the book, and rebuild one page in the browser whenever a file is saved.

    python -m scripts.preview book/orthogonal/least-circles.md [--port 8001]

Other pages that an edit affects are left for the next full build.
"""

import argparse
import io
import os
import time
from collections.abc import Sequence
from contextlib import redirect_stdout
from http import HTTPStatus
from pathlib import Path

from watchfiles import DefaultFilter, watch

from scripts import build as builder
from scripts.build import ROOT
from scripts.forking import run_apart
from scripts.serve import Quiet, serving

SITE = ROOT / "_build" / "html"
_RELOAD = """<script>
setInterval(async () => {
  const now = await fetch("/built").then((reply) => reply.text(), () => "%s");
  if (now !== "%s") location.reload();
}, 300);
</script>"""


def page_file(name: str) -> Path:
    """Return the source of a page, given as a path or by its last part, such as `line`."""
    path = Path(name).with_suffix(".md")
    found = [path.resolve()] if path.is_file() else list(ROOT.glob(f"book/**/{path.name}"))
    if len(found) != 1:
        raise argparse.ArgumentTypeError(f"{len(found)} pages in book/ are called {name!r}")
    return found[0].relative_to(ROOT)


def _build_here(pages: Sequence[Path], options: Sequence[str]) -> None:
    os.environ["LSQ_PAGES"] = " ".join(page.with_suffix("").as_posix() for page in pages)
    with redirect_stdout(io.StringIO()):
        builder.main(["--quiet", *options])


def build(pages: Sequence[Path], *options: str) -> bool:
    """Bring some pages of the site up to date, and say whether they are free of faults."""
    return run_apart(_build_here, pages, options)


class _Reloading(Quiet):
    """Gives each page a script that reloads it when `built` changes."""

    built = ""

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        if self.path == "/built":
            self._send(self.built)
        elif file.suffix == ".html" and file.is_file():
            self._send(file.read_text(encoding="utf-8") + _RELOAD % (self.built, self.built))
        else:
            super().do_GET()

    def _send(self, text: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(text.encode())


def _refresh(page: Path, address: str) -> None:
    start = time.perf_counter()
    if build([page]):
        _Reloading.built = str(time.time())
        seconds, path = time.perf_counter() - start, page.with_suffix(".html").as_posix()
        print(f"Built in {seconds:.1f} s: {address}{path}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Show a page, and rebuild it on every save.")
    parser.add_argument("page", type=page_file)
    parser.add_argument("--port", type=int, default=8001)
    arguments = parser.parse_args()
    sources = DefaultFilter(ignore_paths=[ROOT / "lsq" / "widgets" / "static"])
    # The first, empty batch of changes comes once the watch has begun, so no save is missed.
    changes = watch(
        ROOT / "book",
        ROOT / "lsq",
        watch_filter=sources,
        rust_timeout=200,
        yield_on_timeout=True,
        raise_interrupt=False,
    )
    with serving(SITE, arguments.port, _Reloading) as address:
        for turn, changed in enumerate(changes):
            if changed or turn == 0:
                _refresh(arguments.page, address)


if __name__ == "__main__":
    main()
