"""Where the build finds things, and how it names their contents."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
FRONT = ROOT / "_build" / "front"
"""Where scripts/bundle.ts puts the site's scripts and styles."""

REFERENCE = "book/appendix/reference"
"""The first page of the package's reference, and the folder of the others."""


def digest(*parts: object) -> str:
    """Return a short name for some bytes, or for values that have a stable repr."""
    found = hashlib.sha256()
    for part in parts:
        found.update(part if isinstance(part, bytes) else repr(part).encode())
    return found.hexdigest()[:12]


def files_in(*folders: Path) -> list[Path]:
    found = (path for folder in folders for path in folder.rglob("*"))
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.parts)


def digest_files(files: Iterable[Path]) -> str:
    return digest(*(part for path in files for part in (path.name, path.read_bytes())))
