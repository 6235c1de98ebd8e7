"""What the site holds besides its pages: the package, Python for the browser, and a zip."""

import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path

from sphinx.application import Sphinx

from lsqbook import browser_python
from lsqbook.installing import WHEEL
from lsqbook.ledger import Ledger
from lsqbook.paths import ROOT, digest_files, files_in
from lsqbook.reading import focus

ZIP = "least-squares-least-circles.zip"


def _build_wheel(wheel: Path) -> None:
    """The figures are bundled by now, so the wheel is complete and installs without Node."""
    for old in wheel.parent.glob("*.whl"):
        old.unlink()
    hatch = [sys.executable, "-m", "hatchling", "build", "--target=wheel", "--no-hooks"]
    subprocess.run([*hatch, "-d", str(wheel.parent)], cwd=ROOT, check=True, capture_output=True)


def _packed(site: Path) -> list[Path]:
    """Python is left out of the zip: it is most of the weight, and does not start from file://."""
    left_out = (ZIP, "python", "share", "reports", ".buildinfo")
    return [file for file in files_in(site) if file.relative_to(site).parts[0] not in left_out]


def _pack(target: Path) -> None:
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in _packed(target.parent):
            archive.write(file, Path(target.stem, file.relative_to(target.parent)))


def _finish(app: Sphinx, error: Exception | None) -> None:
    site, made = Path(app.outdir), Ledger(app, "downloads")

    def refresh(name: str, make: Callable[[Path], None], stamp: str) -> None:
        if made.read().get(name) != stamp or not (site / name).exists():
            made.update({name: None})
            make(site / name)
            made.update({name: stamp})

    if error is not None:
        return
    shutil.rmtree(site / "reports", ignore_errors=True)  # The traces of cells that once failed.
    settings = [ROOT / name for name in ("pyproject.toml", "package-lock.json")]
    refresh(
        WHEEL,
        _build_wheel,
        digest_files(
            [
                *(f for f in files_in(ROOT / "lsq") if f.suffix != ".ts"),
                ROOT / "README.md",
                *settings,
            ]
        ),
    )
    refresh("python", browser_python.install, browser_python.version())
    if not focus():
        refresh(ZIP, _pack, digest_files(_packed(site)))


def setup(app: Sphinx) -> None:
    app.connect("build-finished", _finish, priority=900)  # after index.html is written
