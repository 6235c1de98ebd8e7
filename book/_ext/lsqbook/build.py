"""Prepare a build: bundle the front end, and discard pages that other tools or code made."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from jupyter_client.manager import KernelManager
from nbclient import NotebookClient
from sphinx.application import Sphinx
from sphinx.config import Config

from lsqbook import faults
from lsqbook.paths import FRONT, ROOT, digest, files_in
from lsqbook.reading import code_digest


def _bundle() -> None:
    command = [sys.executable, str(ROOT / "scripts" / "frontend.py"), "bundle"]
    done = subprocess.run(command, stderr=subprocess.PIPE, encoding="utf-8")
    places = re.findall(r"^(\S+):(\d+): (.*)", done.stderr, flags=re.M)
    if done.returncode:
        found = {faults.Fault(file, int(line), message) for file, line, message in places}
        faults.stop(found or [faults.Fault("scripts/bundle.ts", 1, done.stderr)])


def _tools() -> str:
    """Name what every page depends on: Python, the book's packages, and this extension."""
    pinned = re.findall(r"^([\w.-]+)==", (ROOT / "requirements.txt").read_text(), flags=re.M)
    names = {re.sub(r"[-.]", "_", name) for name in pinned}
    installed = (
        path.name.lower() for folder in sys.path for path in Path(folder).glob("*.dist-info")
    )
    versions = sorted({name for name in installed if name.split("-")[0] in names})
    extension = [code_digest(path.read_bytes()) for path in files_in(ROOT / "book" / "_ext")]
    return digest(sys.version, versions, extension)


def _forget_stale_pages(app: Sphinx) -> None:
    cache, tools = Path(app.doctreedir), _tools()
    stamp = cache / "made-with"
    if not stamp.exists() or stamp.read_text() != tools:
        shutil.rmtree(cache, ignore_errors=True)
        cache.mkdir(parents=True)
        stamp.write_text(tools)


def _prepare(app: Sphinx, config: Config) -> None:
    _bundle()
    # The reference and the kernels use this checkout's lsq, whichever one is installed.
    sys.path.insert(0, str(ROOT))
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.getenv("PYTHONPATH")]))
    # Otherwise each kernel warns that its connection is open to other users of the machine.
    KernelManager.transport_encryption.default_value = "auto"
    # A page's kernel leaves nothing to save, and would spend a third of a second tidying up.
    NotebookClient.shutdown_kernel.default_value = "immediate"
    _forget_stale_pages(app)
    config.html_static_path.append(str(FRONT / "static"))
    config.html_theme_options = {}  # Jupyter Book fills these in for its own theme.


def _refuse_skipped_cells(app: Sphinx, page: str, source: list[str]) -> None:
    """MyST-NB runs such a cell late or never, so the prose after it would quote older values."""
    if tags := re.search(r"^:tags:.*remove[-_]cell", source[0], flags=re.M):
        faults.report(app, page, "Tag the cell remove-input, not remove-cell.", tags[0])


def setup(app: Sphinx) -> None:
    app.add_html_theme("lsq", str(ROOT / "book" / "_theme" / "lsq"))
    app.connect("config-inited", _prepare)
    app.connect("source-read", _refuse_skipped_cells)
