"""Build the book as `jupyter-book build .` does, but start sooner and collect less garbage.

python -m scripts.build [options for jupyter-book]
"""

import gc
import sys
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

# An option of jsonschema's that no notebook needs, and that takes two seconds to import.
sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
# By default Python searches everything that it has imported for cycles, again and again.
gc.set_threshold(100_000)


def main(options: list[str]) -> None:
    import_module("jupyter_book.cli.main").main(["build", str(ROOT), *options])


if __name__ == "__main__":
    main(sys.argv[1:])
