"""Run a page's cells as the browser will, with only the packages that it has.

This is a script. It reads the cells and the numbers of those to try, and writes what came of each.
"""

import contextlib
import gc
import json
import sys
from typing import Any

from lsq._page.running import Run
from lsq._page.showing import Transcript
from lsq._page.standins import stand_in

_AT_HAND = {"lsq", "numpy", "sympy", "mpmath", "traitlets", *sys.stdlib_module_names}
_AT_HAND |= {"markdown_it", "mdit_py_plugins", "mdurl"}
_AT_HAND |= {"formulaic", "interface_meta", "typing_extensions", "wrapt"}


class _Browser:
    """Refuses the imports that would fail in a page."""

    def find_spec(self, name: str, *details: Any) -> None:
        if name.split(".")[0] not in _AT_HAND and not name.startswith("_"):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def _try(earlier: list[str], code: str) -> dict[str, Any]:
    run, trouble = Run(), {}
    try:
        with contextlib.redirect_stdout(Transcript()):
            run.prepare(code, earlier, {})
            run.execute(code)
    except ModuleNotFoundError as error:
        trouble = {"needs": str(error.name).split(".")[0]}
    except Exception as error:
        trouble = {"error": f"{type(error).__name__}: {error}"}
    return {"used": sorted(run.used), **trouble}


if __name__ == "__main__":
    gc.set_threshold(100_000)
    sources, chosen = json.load(sys.stdin)
    stand_in()
    sys.meta_path.insert(0, _Browser())
    json.dump([_try(sources[:cell], sources[cell]) for cell in chosen], sys.stdout)
    gc.freeze()  # or Python would search all that was imported for cycles as it exits
