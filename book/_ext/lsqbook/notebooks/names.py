"""A notebook's cells share their names, whereas a coding exercise on the page has its own."""

import ast
import symtable


def _symbols(code: str) -> list[symtable.Symbol]:
    try:
        return symtable.symtable(code, "cell", "exec").get_symbols()
    except SyntaxError:  # The page's kernel reports it, with its line.
        return []


def assigned(code: str) -> set[str]:
    """Return the variables that some code sets outside its functions."""
    return {s.get_name() for s in _symbols(code) if s.is_assigned() and not s.is_namespace()}


def binds(code: str, name: str) -> bool:
    """Tell whether some code sets, defines or imports a name outside its functions."""
    return any(
        s.get_name() == name and (s.is_assigned() or s.is_imported()) for s in _symbols(code)
    )


def sparing(taken: set[str], code: str) -> str:
    """Return an exercise's starting code, with its example's `x` as `my_x` if `x` is taken."""
    scopes = symtable.symtable(code, "cell", "exec").get_children()
    needed = {s.get_name() for scope in scopes for s in scope.get_symbols() if s.is_global()}
    clashes = (assigned(code) & taken) - needed
    example = [part for part in ast.parse(code).body if not isinstance(part, ast.FunctionDef)]
    names = [node for part in example for node in ast.walk(part) if isinstance(node, ast.Name)]
    places = [(name.lineno - 1, name.col_offset) for name in names if name.id in clashes]
    lines = code.encode().split(b"\n")  # A column is counted in bytes.
    for row, column in sorted(places, reverse=True):
        lines[row] = lines[row][:column] + b"my_" + lines[row][column:]
    return b"\n".join(lines).decode()
