"""NIST's 27 reference problems for nonlinear least squares, with their certified answers."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from lsq._core.columns import Floats
from lsq._core.inputs import read_integer
from lsq._curves.fits import fit_curve
from lsq._curves.result import CurveFit
from lsq.datasets.nist import NistFile, Reference
from lsq.datasets.nist_models import MODELS


@dataclass(frozen=True, eq=False, repr=False)
class NistCurve(Reference):
    """One of NIST's Statistical Reference Datasets for nonlinear regression.

    Attributes
    ----------
    x : ndarray, shape (n,), or (n, 2) for Nelson
        The predictors.
    y : ndarray, shape (n,)
        The response. Nelson's is the logarithm of the file's, which is what its model gives.
    formula : str
        The model, as NIST writes it.
    starts : ndarray, shape (2, p)
        NIST's two starts. The first is the further from the answer.
    coefficients : ndarray, shape (p,)
        The certified coefficients, to 11 digits.
    stderr : ndarray, shape (p,)
        Their certified standard errors.
    residual_std : float
        The certified residual standard deviation.
    sum_squares : float
        The certified residual sum of squares.
    """

    formula: str
    starts: Floats

    def model(self, x: Floats, *b: float) -> Any:
        """Return the model's y, given x and the coefficients b1, b2 and so on."""
        return MODELS[self.name](x, *b)

    def fit(self, start: int = 1) -> CurveFit:
        """Solve the problem with `lsq.fit_curve`, from NIST's start 1 or 2."""
        values = self.starts[read_integer(start, "start", 1, 2) - 1]
        return fit_curve(self.model, self.x, self.y, values)

    def __repr__(self) -> str:
        return self._describe(self.formula)


def nist_curve_names() -> list[str]:
    """Return the name of every problem that `load_nist_curve` knows, in order of difficulty.

    Examples
    --------
    >>> nist_curve_names()[:3]
    ['Misra1a', 'Chwirut2', 'Chwirut1']
    """
    return list(MODELS)


def load_nist_curve(name: str) -> NistCurve:
    """Return one of NIST's nonlinear problems, with its data, model, starts and certified values.

    Raises
    ------
    KeyError
        If `name` is not one of `nist_curve_names`.

    Examples
    --------
    >>> problem = load_nist_curve("BoxBOD")
    >>> problem.formula, problem.fit(start=1).coefficients.round(4).tolist()
    ('y = b1*(1-exp[-b2*x])', [213.8094, 0.5472])
    """
    file = NistFile("nist_nonlinear", name, nist_curve_names())
    table = np.array(re.findall(r"(?m)^ +b\d += +(\S+) +(\S+) +(\S+) +(\S+)", file.text), float)
    formula = file.field(r"Model:.*?\n +((?:y|log\[y\]) +=.*?)\+ +e\s")
    shared = file.shared()
    return NistCurve(
        **shared | {"y": np.log(shared["y"]) if formula.startswith("log") else shared["y"]},
        formula=formula,
        starts=table[:, :2].T,
        coefficients=table[:, 2],
        stderr=table[:, 3],
        residual_std=float(file.field(r"Residual Standard Deviation: +(\S+)")),
        sum_squares=float(file.field(r"Residual Sum of Squares: +(\S+)")),
    )
