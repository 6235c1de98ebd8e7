"""A reader's file as the playground is given it, and the running of the code that it offers."""

import contextlib
import csv
import io
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
from scipy import optimize

PACKAGE = Path(__file__).parents[2] / "lsq"
SHIPPED, SAMPLES = PACKAGE / "datasets/files", PACKAGE / "widgets/playground/analyses/samples"
PENGUINS = SHIPPED / "penguins.csv"


def source_of(file, encoding="utf-8"):
    if file.suffix == ".xlsx":
        return {"name": file.name, "bytes": list(file.read_bytes())}
    return {"name": file.name, "text": file.read_bytes().decode(encoding), "encoding": encoding}


def table_text(rows, **options):
    text = io.StringIO()
    csv.writer(text, **options).writerows(rows)
    return text.getvalue()


def save_workbook(file, *sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for k, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Sheet {k + 1}")
        for cells in rows:
            sheet.append(cells)
    book.save(file)
    return file


def surveyed_arc():
    """Simulated: 40° of a circle of radius 250 in map coordinates, and its fit by SciPy."""
    rng, turns = np.random.default_rng(0), np.radians(np.linspace(160, 200, 15))
    near = 250 * np.column_stack([np.cos(turns), np.sin(turns)]) + rng.normal(0, 0.01, (15, 2))
    near, origin = near.round(3), np.array([512_345, 6_123_456, 0])
    fit = optimize.least_squares(
        lambda c: np.hypot(*(near - c[:2]).T) - c[2], [0, 0, 250], "3-point", xtol=1e-15, ftol=1e-15
    )
    errors = np.sqrt(np.diag(np.linalg.inv(fit.jac.T @ fit.jac)) * 2 * fit.cost / 12)
    table = pd.DataFrame((near + origin[:2]).round(3), columns=["Easting", "Northing"])
    return table.assign(peg=range(15))[["peg", "Northing", "Easting"]], fit.x + origin, errors


def run(code, folder):
    """Return the names that some code leaves, and what it prints as `printed`."""
    names = {}
    with contextlib.chdir(folder), contextlib.redirect_stdout(io.StringIO()) as out:
        exec(code, names)
    return {**names, "printed": out.getvalue()}


def likeliest_decay(t, n):
    """The amplitude, rate and background that maximise Poisson's likelihood, and their errors."""

    def mean_and_slopes(a, k, c):
        return c + a * np.exp(k * t), np.array([np.exp(k * t), a * t * np.exp(k * t), t**0])

    def score(beta):
        mean, slopes = mean_and_slopes(*beta)
        return slopes @ (n / mean - 1)

    best = optimize.root(score, [n[0], -0.005, n[-10:].mean()], tol=1e-12).x
    mean, slopes = mean_and_slopes(*best)
    scatter = max(1, np.sum((n - mean) ** 2 / mean) / (len(t) - 3))
    return best, np.sqrt(scatter * np.diag(np.linalg.inv(slopes / mean @ slopes.T)))
