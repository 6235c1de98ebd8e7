"""Add bytecode to the browser's Python, which would otherwise compile it anew at every start.

This is a script for Pyodide, in which the wheels are installed. It repacks each archive in /folder.
Only the modules that are commonly imported are compiled, to keep the download small.
"""

import marshal
import site
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_COMMON = """
argparse csv dataclasses decimal difflib fractions hashlib html importlib.resources json pkgutil
secrets statistics tomllib traceback xml.etree.ElementTree
numpy numpy.ma numpy.random numpy.typing markdown_it mdit_py_plugins.dollarmath traitlets
"""
_UNCHECKED = (1).to_bytes(4, "little")
"""Marks bytecode as good whatever its source's date, which unpacking changes."""


def _imported() -> set[str]:
    for name in _COMMON.split():
        import_module(name)
    sympy = import_module("sympy")  # It imports much of itself only when first used.
    x = sympy.Symbol("x")
    sympy.latex(sympy.simplify(sympy.solve(sympy.diff((x - 1) ** 2 + x / 2), x)[0] + sympy.sin(x)))
    return {getattr(module, "__file__", "") for module in list(sys.modules.values())}


def _bytecode(source: bytes, path: str) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True)
    return MAGIC_NUMBER + _UNCHECKED + source_hash(source) + marshal.dumps(code)


def _repack(archive: Path, imported: set[str]) -> None:
    """Leave out a wheel's tests and type stubs, which weigh about as much as its bytecode."""
    is_wheel = archive.suffix == ".whl"
    home = site.getsitepackages()[0] if is_wheel else next(p for p in sys.path if ".zip" in p)
    with ZipFile(archive) as old:
        used = [name for name in old.namelist() if "/tests/" not in name and name[-4:] != ".pyi"]
        files = {name: old.read(name) for name in used}
    for name in (name for name in used if f"{home}/{name}" in imported and name.endswith(".py")):
        compiled = cache_from_source(name) if is_wheel else f"{name}c"
        files[compiled] = _bytecode(files[name], f"{home}/{name}")
    with ZipFile(archive, "w") as new:
        for name, contents in files.items():
            new.writestr(ZipInfo(name), contents, ZIP_DEFLATED)


if __name__ == "__main__":
    common = _imported()
    for found in sorted(Path("/folder").iterdir()):
        _repack(found, common)
