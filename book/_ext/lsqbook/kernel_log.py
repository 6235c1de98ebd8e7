"""Run by each page's kernel as it starts, to log the project's files that the page reads."""

import gc
import os
import sys
from importlib.util import source_from_cache
from typing import Any

_ROOT = os.environ["LSQ_ROOT"]
_LOG = os.open(os.environ["LSQ_READS"], os.O_WRONLY | os.O_APPEND)


def _log_read(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in ("open", "os.listdir", "os.scandir") or isinstance(arguments[0], int):
        return
    path = os.path.abspath(os.fsdecode(arguments[0] or "."))
    if not path.startswith(_ROOT):
        return
    if not sys._getframe(1).f_code.co_filename.startswith("<frozen importlib"):
        os.write(_LOG, f"data {path}\n".encode())
    elif path.endswith(".pyc"):  # An import looks for this first, whether or not it exists.
        os.write(_LOG, f"code {source_from_cache(path)}\n".encode())


sys.addaudithook(_log_read)
gc.set_threshold(100_000)  # Collecting at the default rate slows every import.
