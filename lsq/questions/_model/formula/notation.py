"""From an author's name for a symbol, its LaTeX and every way in which a reader may type it."""

import re
import unicodedata
from collections.abc import Collection

from lsq.questions._model.formula.tokens import FUNCTIONS

_SMALL = {
    unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda"): letter
    for letter in "αβγδεζηθικλμνξρστυφχψω"
}
_GREEK = _SMALL | {
    name.title(): _SMALL[name].upper()
    for name in ("gamma", "delta", "theta", "lambda", "phi", "psi", "omega")
}
_ACCENTS = {"bar": "\u0304", "hat": "\u0302"}
_NAME = re.compile(rf"({'|'.join(_GREEK)}|[A-Z]{{2,}}|[A-Za-z])(bar|hat)?(?:_([A-Za-z0-9]+))?('*)")


def _letters(name: str) -> tuple[str, str]:
    if name == "epsilon":
        return r"\varepsilon", "(?:epsilon|eps|ε)"
    if name in _GREEK:
        return rf"\{name}", f"(?:{name}|{_GREEK[name]})"
    if (half := name[: len(name) // 2]) in _GREEK and name == 2 * half:
        tex, pattern = _letters(half)
        return 2 * tex, 2 * pattern
    return (rf"\mathrm{{{name}}}" if re.fullmatch("[A-Z]{2,}|[a-z]{3,}", name) else name), name


def _symbol(name: str, others: Collection[str]) -> tuple[str, str] | None:
    if not (parts := _NAME.fullmatch(name)):
        return None
    base, accent, subscript, primes = parts.groups()
    tex, pattern = _letters(base)
    if accent:
        after = rf"{pattern}(?:[_ ]?{accent}| ?{_ACCENTS[accent]})"
        tex, pattern = rf"\{accent}{{{tex}}}", rf"(?:{after}|{accent}(?:\({pattern}\)| ?{pattern}))"
    if subscript:
        written, spelt = _letters(subscript)
        if base == "S" and len(subscript) == 2 and f"S_{subscript[::-1]}" not in {*others} - {name}:
            spelt = f"(?:{subscript}|{subscript[::-1]})"
        optional = "?" if subscript == "i" and name.replace("_i", "") not in others else ""
        bracket = "_?" if subscript == "i" else "_"
        tex, pattern = (
            f"{tex}_{{{written}}}",
            rf"{pattern}(?:_?{spelt}|{bracket}\({spelt}\)){optional}",
        )
    return tex + primes, pattern + primes


def notation(name: str, others: Collection[str] = ()) -> tuple[str, str] | None:
    r"""Return the LaTeX and the regular expression for a name, or None if it is not a name.

    >>> [notation(name)[0] for name in ("S_xy", "betahat_1", "a'", "dE/da", "var(a)")]
    ['S_{xy}', '\\hat{\\beta}_{1}', "a'", '\\partial E/\\partial a', '\\mathrm{var}(a)']
    """
    if slope := re.fullmatch(r"d(.+)/d(.+)", name):
        top, bottom = (_symbol(part, others) for part in slope.groups())
        if top and bottom:
            tex = rf"\partial {top[0]}/\partial {bottom[0]}"
            return tex, f"[d∂]{top[1]} ?/ ?[d∂]{bottom[1]}"
    call = re.fullmatch(r"([A-Za-z]+)\((.+)\)", name)
    if call and call[1] not in {*FUNCTIONS, *others} and (inner := _symbol(call[2], others)):
        head = call[1] if len(call[1]) == 1 else rf"\mathrm{{{call[1]}}}"
        return f"{head}({inner[0]})", rf"{call[1]} ?\({inner[1]}\)"
    return _symbol(name, others)
