"""Cross-validation equals refitting by hand, and never lets a fit see the rows that it predicts."""

import numpy as np
import pandas as pd
import polars as pl
import pytest

import lsq
from tests.numerics.exact import close, refusal

RNG = np.random.default_rng(3)
X = np.sort(RNG.uniform(1, 9, 14))
Y, W = X**2 / 9 + RNG.normal(size=14), RNG.uniform(1, 5, 14)


def by_polyfit(fold, degree, weights=X**0, training=np.not_equal):
    predictions = np.full(14, np.nan)
    for k in range(fold.max() + 1):
        rows = training(fold, k)
        beta = np.polyfit(X[rows], Y[rows], degree, w=weights[rows] ** 0.5)
        predictions[fold == k] = np.polyval(beta, X[fold == k])
    return predictions


def test_shuffled_folds_are_equal_and_give_the_errors_of_refitting():
    found = lsq.cross_validate(lsq.fit_polynomial, X, Y, 2, folds=7)
    assert np.bincount(found.fold).tolist() == [2] * 7
    expected = by_polyfit(found.fold, 2)
    close([found.predictions, found.residuals], [expected, Y - expected], 1e-10)
    means = np.bincount(found.fold, (Y - expected) ** 2) / 2
    close([found.rmse, *found.fold_rmse], np.sqrt([means.mean(), *means]), 1e-10)
    close(found.stderr, means.std(ddof=1) / 7**0.5 / (2 * found.rmse), 1e-10)
    close(found.training_rmse, np.std(Y - np.polyval(np.polyfit(X, Y, 2), X)), 1e-10)


def test_a_seed_gives_rival_models_the_same_folds():
    first, other = (lsq.cross_validate(lsq.fit_ols, y=Y, x=X, rng=seed) for seed in (0, 1))
    assert (first.fold == lsq.cross_validate(lsq.fit_ridge, X, Y, 1).fold).all()
    assert (first.fold != other.fold).any()
    close(first.predictions, by_polyfit(first.fold, 1), 1e-10)


@pytest.mark.parametrize("degree", [1, 6])
def test_leaving_one_out_by_leverage_equals_refitting_with_weights(degree):
    found = lsq.cross_validate(lsq.fit_polynomial, X, Y, degree, W, folds="leave-one-out")
    expected = by_polyfit(np.arange(14), degree, W)
    close(found.predictions, expected, 1e-7)
    close(found.rmse**2, np.average((Y - expected) ** 2, weights=W), 1e-7)


@pytest.mark.parametrize("standardise", [False, True])
def test_ridge_learns_nothing_from_the_row_left_out(standardise):
    def fit(rows):
        return lsq.fit_ridge(X[rows], Y[rows], 9, standardise=standardise)

    found = lsq.cross_validate(lsq.fit_ridge, X, Y, 9, folds=14, standardise=standardise)
    close(found.predictions, [fit(x != X).predict(x) for x in X], 1e-11)


def test_blocks_keep_neighbours_together_and_forward_folds_see_only_the_past():
    blocks = lsq.cross_validate(lsq.fit_ols, X, Y, folds=3, split="blocks")
    assert blocks.fold.tolist() == [0] * 5 + [1] * 5 + [2] * 4
    ahead = lsq.cross_validate(lsq.fit_ols, X, Y, folds=3, split="forward")
    assert ahead.fold.tolist() == [-1] * 5 + [0] * 3 + [1] * 3 + [2] * 3
    close(ahead.predictions, by_polyfit(ahead.fold, 1, training=np.less), 1e-11)
    years = 2000 - np.arange(14) // 5
    dated = lsq.cross_validate(lsq.fit_ols, X, Y, folds=years, split="forward")
    assert dated.fold_labels == (1999, 2000)
    close(dated.predictions, by_polyfit(years - 1999, 1, training=np.less), 1e-11)


@pytest.mark.parametrize("column", [list, pl.Series, lambda v: pd.Series(v, dtype="category")])
def test_rows_of_one_label_are_held_out_together(column):
    found = lsq.cross_validate(lsq.fit_ols, X, Y, folds=column(list("abc" * 5)[:14]))
    assert found.fold_labels == ("a", "b", "c")
    close(found.predictions, by_polyfit(np.arange(14) % 3, 1), 1e-11)


def test_rows_of_weight_zero_are_neither_fitted_nor_scored():
    found = lsq.cross_validate(lsq.fit_linear, X, Y, weights=np.arange(14) > 1, folds=3)
    rest = lsq.cross_validate(lsq.fit_linear, X[2:], Y[2:], folds=3)
    close([found.rmse, *found.residuals], [rest.rmse, np.nan, np.nan, *rest.residuals])


@pytest.mark.parametrize("unit", [1e-200, 1e200])
def test_the_errors_scale_with_y(unit):
    plain, scaled = (lsq.cross_validate(lsq.fit_ols, X, Y * k, folds=3) for k in (1, unit))
    close([scaled.rmse / unit, scaled.stderr / unit], [plain.rmse, plain.stderr], 1e-12)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"folds": 1}, "bad-argument"),
        ({"folds": 15}, "bad-argument"),
        ({"folds": "loo"}, "bad-argument"),
        ({"split": "random"}, "bad-argument"),
        ({"folds": [0, 1]}, "length-mismatch"),
        ({"folds": [7] * 14}, "too-few"),
        ({"folds": [0, np.nan] * 7}, "missing"),
        ({"folds": ["a", None] * 7}, "missing"),
        ({"folds": ["May", "June"] * 7, "split": "forward"}, "not-numeric"),
        ({"folds": pd.Series([0, 1] * 7)[::-1]}, "index-mismatch"),
    ],
)
def test_bad_folds_are_refused(options, cause):
    assert refusal(lsq.cross_validate, lsq.fit_ols, pd.Series(X), Y, **options).cause == cause


def test_a_fold_that_cannot_be_predicted_is_named_and_not_skipped():
    columns = np.c_[X, np.arange(14) == 4]
    error = refusal(lsq.cross_validate, lsq.fit_linear, columns, Y, folds="leave-one-out")
    assert (error.cause, str(error)[:7]) == ("collinear", "Fold 4 ")


def test_a_fit_that_does_not_predict_the_y_given_is_refused():
    for fit in (
        lambda x, y: lsq.fit_linear(x, np.exp(y)),
        lambda x, y: lsq.fit_ols(y, x),
        lambda x, y: lsq.fit_line(np.c_[x, y]),
    ):
        assert refusal(lsq.cross_validate, fit, X, Y).cause == "bad-argument"


GROUPS = {"x": X, "y": np.exp(Y / 9), "kind": list("ab" * 7), "w": W}


@pytest.mark.parametrize("table", [dict, pd.DataFrame, pl.DataFrame])
def test_a_formula_is_refitted_on_its_complete_rows_and_scored_on_its_own_response(table):
    data = table(GROUPS | {"x": np.where(np.arange(14) == 3, np.nan, X)})
    found = lsq.cross_validate(lsq.fit_formula, "log(y) ~ scale(x) + kind", data, weights="w")
    columns, kept = np.c_[X, np.arange(14) % 2], np.arange(14) != 3
    plain = lsq.cross_validate(lsq.fit_linear, columns[kept], Y[kept] / 9, weights=W[kept])
    close(found.residuals, np.insert(plain.residuals, 3, np.nan), 1e-10)
    close(found.rmse, plain.rmse, 1e-10)


@pytest.mark.parametrize("formula", ["log(y) ~ x * kind + I(x**2)", "y ~ 0 + center(x)"])
def test_leaving_one_out_of_a_formula_equals_refitting_it(formula):
    data = GROUPS | {"x": np.where(np.arange(14) == 3, np.nan, X), "w": W * (np.arange(14) != 8)}
    quick, refitted = (
        lsq.cross_validate(fit, formula, data, weights="w", folds="leave-one-out")
        for fit in (
            lsq.fit_formula,
            lambda *given, weights: lsq.fit_formula(*given, weights=weights),
        )
    )
    assert np.flatnonzero(np.isnan(quick.residuals)).tolist() == [3, 8]
    close(quick.residuals, refitted.residuals, 1e-10)


def test_a_response_that_is_learnt_from_the_rows_is_refused():
    assert (
        refusal(lsq.cross_validate, lsq.fit_formula, "scale(y) ~ x", GROUPS).cause == "bad-argument"
    )


def test_a_curve_is_refitted_with_its_own_start_and_error_bars():
    def parabola(x, a, b, c):
        return a + b * x + c * x * x

    found = lsq.cross_validate(lsq.fit_curve, parabola, X, Y, [1, 1, 1], sy=W**-0.5, folds=3)
    close(found.predictions, by_polyfit(found.fold, 2, W), 1e-7)
