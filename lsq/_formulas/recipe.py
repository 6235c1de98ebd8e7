"""What a formula learnt from the fitted rows, and the columns of X that it makes from any rows."""

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lsq._core.columns import Column
from lsq._core.errors import FitError
from lsq._core.printing import listed
from lsq._core.refusals import check_count
from lsq._formulas.coding import Amount, Category, Part, learn, level_name, product
from lsq._formulas.design import as_column
from lsq._formulas.expressions import Scope
from lsq._formulas.parsing import Factor, Term, codings
from lsq._formulas.quoting import quote
from lsq._formulas.table import Variable

MAX_COEFFICIENTS = 1000


@dataclass(frozen=True)
class Rows:
    """Columns with nothing missing, and the positions of their rows in the caller's table."""

    variables: Mapping[str, Variable]
    positions: NDArray[np.intp]


class Recipe:
    """A formula's terms, with the levels, means and polynomials of the rows that were fitted."""

    def __init__(self, terms: Sequence[Term], rows: Rows) -> None:
        self._learnt: dict[str, Any] = {}
        self._terms, scope = terms, self._scope(rows)
        factors = dict.fromkeys(itertools.chain(*terms))
        self.coders = {factor: learn(factor, scope) for factor in factors}
        self.categories = {f: c for f, c in self.coders.items() if isinstance(c, Category)}
        coded = codings(terms, {factor: factor in self.categories for factor in factors})
        self._codings = [coding for coding in coded if coding]
        self.intercept = () in coded

    @property
    def variables(self) -> list[str]:
        """The columns that a new row must have."""
        return columns_used(self.coders)

    @property
    def is_fixed(self) -> bool:
        """Whether each row's numbers are its own, with no mean or scale learnt from the others."""
        return not self._learnt

    @property
    def references(self) -> dict[str, Any]:
        reduced = {factor for coding in self._codings for factor, omits in coding if omits}
        return {c.title(f): c.reference for f, c in self.categories.items() if f in reduced}

    def check(self, rows: Rows, used: NDArray[np.bool_]) -> None:
        """Refuse a model that the rows of positive weight cannot determine, before building X."""
        count = self.intercept + sum(
            math.prod(len(self.coders[factor].names(reduced)) for factor, reduced in coding)
            for coding in self._codings
        )
        if count > MAX_COEFFICIENTS:
            raise FitError(
                f"The formula has {count} coefficients, and the limit is {MAX_COEFFICIENTS}; use "
                "fewer interactions, or categories with fewer levels.",
                "too-large",
            )
        codes = self.codes(rows)
        for term in self._terms:
            _check_cells({self.categories[f]: codes[f][used].tolist() for f in term if f in codes})
        check_count(int(used.sum()), count, f"a model with {count} coefficients")

    def codes(self, rows: Rows) -> dict[Factor, NDArray[np.intp]]:
        """Return the place of each row's level, for each category."""
        scope = self._scope(rows)
        return {factor: category.codes(scope) for factor, category in self.categories.items()}

    def columns(self, rows: Rows) -> list[Column]:
        """Return the columns of X but the intercept, or the intercept if it is all there is."""
        scope, parts = self._scope(rows), []
        for coding in self._codings:
            blocks = [self.coders[factor].parts(scope, reduced) for factor, reduced in coding]
            for backwards in itertools.product(*blocks[::-1]):  # The first factor varies fastest.
                chosen = backwards[::-1]
                parts.append(product(":".join(part.name for part in chosen), chosen))
        ones = Part("Intercept", np.ones(len(rows.positions), dtype=bool))
        return [as_column(part, rows.positions) for part in parts or [ones]]

    def response(self, factor: Factor, rows: Rows) -> Column:
        (part,) = Amount(factor.title, factor.tree).parts(self._scope(rows))
        return as_column(Part(part.name, part.values), rows.positions)

    def _scope(self, rows: Rows) -> Scope:
        variables = {quote(name): variable for name, variable in rows.variables.items()}
        return Scope(variables, rows.positions, self._learnt)


def columns_used(factors: Iterable[Factor]) -> list[str]:
    return list(dict.fromkeys(name for factor in factors for name in factor.columns.values()))


def _check_cells(groups: Mapping[Category, list[int]]) -> None:
    """A term needs a row in every combination of its categories' levels."""
    filled = set(zip(*groups.values(), strict=True))
    for cell in itertools.product(*(range(len(group.levels)) for group in groups)):
        if cell and cell not in filled:
            facts = [
                f"{g.label} = {level_name(g.levels[j])}" for g, j in zip(groups, cell, strict=True)
            ]
            term = ":".join(group.label for group in groups)
            remedy = "leave the interaction out, or merge" if len(groups) > 1 else "remove or merge"
            raise FitError(
                f"No fitted row has {listed(facts)}, so {term} is not determined; {remedy} levels.",
                "collinear",
            )
