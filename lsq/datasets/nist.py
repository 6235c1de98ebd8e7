"""NIST's eleven reference problems for linear least squares, with their certified answers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Literal

import numpy as np

from lsq._core.columns import Floats
from lsq._regression.fits import fit_linear, fit_polynomial
from lsq._regression.result import Regression

_NAMES: tuple[str, ...] = ("Norris", "Pontius", "NoInt1", "NoInt2", "Filip", "Longley")
_NAMES += tuple(f"Wampler{k}" for k in range(1, 6))


class NistFile:
    """One of NIST's files: sixty lines of description, and then the data, y first."""

    def __init__(self, folder: str, name: str, names: list[str]) -> None:
        if name not in names:
            raise KeyError(f"There is no NIST problem {name!r}; choose from {names}.")
        path = files("lsq.datasets") / "files" / folder / f"{name}.dat"
        self.name, self.text = name, path.read_text(encoding="ascii")

    def field(self, pattern: str) -> str:
        return " ".join(re.findall(pattern, self.text, re.DOTALL)[0].split())

    def shared(self) -> dict[str, Any]:
        """Return the credit and the data, which linear and nonlinear problems write alike."""
        data = np.loadtxt(self.text.splitlines()[60:])
        reference = self.field(r"Reference:(.*?)Data:")
        return {
            "name": self.name,
            "difficulty": self.field(r"(\w+) Level of Difficulty").lower(),
            "source": f"NIST Statistical Reference Datasets; {reference}",
            "origin": "measured" if "Observed Data" in self.text else "constructed",
            "x": data[:, 1] if data.shape[1] == 2 else data[:, 1:],
            "y": data[:, 0],
        }


@dataclass(frozen=True, eq=False, repr=False)
class Reference:
    """What every one of NIST's problems has.

    Attributes
    ----------
    name : str
        NIST's name for the problem.
    difficulty : str
        NIST's grade for it: lower, average or higher.
    source : str
        The reference that NIST gives for it.
    origin : {"measured", "constructed"}
        Whether the figures were observed or generated.
    """

    name: str
    difficulty: str
    source: str
    origin: Literal["measured", "constructed"]
    x: Floats
    y: Floats
    coefficients: Floats
    stderr: Floats
    residual_std: float
    sum_squares: float

    def _describe(self, model: str) -> str:
        facts = f"{model}, {len(self.y)} {self.origin} points, {self.difficulty} difficulty"
        return f"{self.name}: {facts}\nSource: {self.source}"


@dataclass(frozen=True, eq=False, repr=False)
class NistProblem(Reference):
    """One of NIST's Statistical Reference Datasets for linear regression.

    Attributes
    ----------
    units : dict
        The unit of each variable. NIST's files state none.
    x : ndarray, shape (n,), or (n, 6) for Longley
        The predictors.
    y : ndarray, shape (n,)
        The response.
    degree : int
        The degree of the model in x.
    intercept : bool
        Whether the model has a constant term.
    coefficients : ndarray
        The certified coefficients, constant first, to 15 digits.
    stderr : ndarray
        Their certified standard errors.
    residual_std : float
        The certified residual standard deviation.
    r_squared : float
        The certified R².
    sum_squares : float
        The certified residual sum of squares.
    """

    units: Mapping[str, str]
    degree: int
    intercept: bool
    r_squared: float

    @property
    def model(self) -> str:
        """The model in words."""
        if self.x.ndim == 2:
            return f"linear in {self.x.shape[1]} variables"
        if self.degree > 1:
            return f"polynomial of degree {self.degree}"
        return "line" if self.intercept else "line through the origin"

    @property
    def design(self) -> Floats:
        """The matrix X of y = Xβ + ε, for a general solver. Its powers are rounded to floats."""
        powers = [self.x**k for k in range(1, self.degree + 1)]
        return np.column_stack([np.ones(len(self.y)), *powers] if self.intercept else powers)

    def fit(self) -> Regression:
        """Solve the problem with `lsq.fit_polynomial` or `lsq.fit_linear`."""
        if self.degree > 1:
            return fit_polynomial(self.x, self.y, self.degree)
        return fit_linear(self.x, self.y, intercept=self.intercept)

    def __repr__(self) -> str:
        return self._describe(self.model)


def nist_names() -> list[str]:
    """Return the name of every problem that `load_nist` knows, in order of difficulty.

    Examples
    --------
    >>> nist_names()[:3]
    ['Norris', 'Pontius', 'NoInt1']
    """
    return list(_NAMES)


def load_nist(name: str) -> NistProblem:
    """Return one of NIST's reference problems, with its data, model and certified values.

    Raises
    ------
    KeyError
        If `name` is not one of `nist_names`.

    Examples
    --------
    >>> longley = load_nist("Longley")
    >>> longley.x.shape, round(longley.r_squared, 6), round(longley.fit().r_squared, 6)
    ((16, 6), 0.995479, 0.995479)
    """
    file = NistFile("nist", name, nist_names())
    shared = file.shared()
    certified = np.array(re.findall(r"(?m)^ +B(\d+) +(\S+) +(\S+) *$", file.text), dtype=float)
    single = shared["x"].ndim == 1
    predictors = ["x"] if single else [f"x{j + 1}" for j in range(shared["x"].shape[1])]
    return NistProblem(
        **shared,
        units=dict.fromkeys(["y", *predictors], "not stated"),
        degree=int(certified[-1, 0]) if single else 1,
        intercept=bool(certified[0, 0] == 0),
        coefficients=certified[:, 1],
        stderr=certified[:, 2],
        residual_std=float(file.field(r"Residual\s+Standard Deviation +(\S+)")),
        r_squared=float(file.field(r"R-Squared +(\S+)")),
        sum_squares=float(file.field(r"\nResidual +\d+ +(\S+)")),
    )
