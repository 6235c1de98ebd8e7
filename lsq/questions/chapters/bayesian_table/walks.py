"""The feasible region, and a walk in it."""

import numpy as np

from lsq._sketch.chart import Chart
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Number, require
from lsq.questions._model.text import factor, plain, points, tex
from lsq.questions.chapters._economies import SECTORS, sales


@generator("Count the free cells", section="every-table-that-fits", level="quick")
def free_cells(draw: Draw) -> Number:
    rows, columns = draw.integers(3, 9, 2)
    known, cells = draw.one(["row", "column", "row and column", "row and column"]), rows * columns
    equations = {"row": rows, "column": columns}.get(known, rows + columns - 1)
    if "and" in known:
        count = (
            f"There are {rows + columns} totals, but rows and columns share a grand total, so only "
            f"{equations} count."
        )
        mistake = (
            cells - rows - columns,
            "One equation follows from the rest, because of the grand total.",
        )
    else:
        count = f"The {equations} {known} totals involve different cells, so all of them count."
        mistake = ((rows - 1) * (columns - 1), f"Only the {known} totals are known.")
    return number(
        prompt=f"A table has {rows} sellers as its rows, and {columns} buyers as its columns. You "
        f"know all its {known} totals, and nothing else. If cells may be negative, how many of "
        "them can be chosen freely?",
        facts={"rows": rows, "columns": columns, "known": known},
        key=cells - equations,
        places=0,
        mistakes=[
            mistake,
            (
                equations,
                "That is the number of independent equations. Subtract it from the number of "
                "cells.",
            ),
        ],
        hint="Count the cells, and take away the equations that say something new.",
        solution=f"There are {cells} cells. {count} That leaves ${cells} - {equations} = "
        f"{cells - equations}$ free.",
    )


@generator("Build a move that keeps the totals", section="moves-that-keep-the-totals", level="hard")
def build_move(draw: Draw) -> Number:
    x, step = draw.several([100, 200, 400, 500], 2), draw.one([-0.04, -0.02, 0.02, 0.04, 0.06])
    row = draw.integer(1, 2)
    across = -step * x[0] / x[1]
    key = across if row == 1 else -across
    return number(
        prompt="In a made-up economy of two sectors, $a_{ij}$ is what sector $i$ sells to sector "
        "$j$ "
        f"for each unit of $j$'s output. The outputs are $x_1 = {x[0]}$ and $x_2 = {x[1]}$. A move "
        "changes the four coefficients, but keeps each sector's sales, $a_{i1} x_1 + a_{i2} x_2$, "
        "and each column sum, "
        f"$a_{{1j}} + a_{{2j}}$. It changes $a_{{11}}$ by {plain(step)}. What is the change in "
        f"$a_{{{row}2}}$? Give a fall as a negative number.",
        facts={"x": x, "step": step, "row": row},
        key=key,
        places=3,
        mistakes=[
            (-key, "Check the sign. Neighbouring cells move in opposite directions."),
            (key * x[1] / x[0], "That would be right only if the two outputs were equal."),
            (
                key * (x[1] / x[0]) ** 2,
                "The larger buyer's coefficient needs the *smaller* change.",
            ),
        ],
        hint="First find the change in $a_{12}$ that keeps sector 1's sales.",
        solution=rf"Sector 1's sales to itself change by ${factor(step)} \cdot {x[0]} = "
        rf"{tex(step * x[0])}$. "
        f"To cancel that, $a_{{12}}$ changes by ${tex(-step * x[0])}/{x[1]} = {tex(across)}$."
        + (row == 2)
        * f" To keep the second column's sum, $a_{{22}}$ changes by {plain(key)}.",
    )


@generator("One step of a Gibbs sampler", section="a-walk-among-the-tables", level="medium")
def gibbs_step(draw: Draw) -> Number:
    names, cells = draw.several(SECTORS, 2), 5 * np.reshape(draw.several(range(1, 10), 4), (2, 2))
    now, back, ahead = cells[0, 0], cells.diagonal().min(), min(cells[0, 1], cells[1, 0])
    low, high = now - back, now + ahead
    cut, side = 5 * draw.integer(low // 5 + 1, high // 5 - 1), draw.one(["above", "below"])
    part = high - cut if side == "above" else cut - low
    row = cells[0].sum()
    return number(
        prompt=f"A Gibbs sampler with a flat prior stands at this table of made-up "
        f"flows.{sales(names, cells)}"
        "Its next step redraws the top left cell, and adjusts the other three to keep every row "
        "and "
        "column sum. Cells need not be whole numbers, but none may be negative. What is the "
        f"probability, as a decimal, that the top left cell lands {side} {cut}?",
        facts={"cells": cells, "cut": cut, "side": side},
        key=part / (high - low),
        places=2,
        mistakes=[
            (1 - part / (high - low), "That is the probability of the other side."),
            (
                (high - cut if side == "above" else cut) / high,
                "The cell cannot fall to zero: the bottom right cell gets there first.",
            ),
            (
                (row - cut if side == "above" else cut) / row,
                "The top row alone does not set the limits. Check the bottom row too.",
            ),
        ],
        hint="Opposite corners move together. How far can the cell go each way before one reaches "
        "zero?",
        solution="The bottom right cell moves with the top left, and the other two move against "
        "it. "
        f"The top left cell can therefore fall by {back} or rise by {ahead}, and is uniform from "
        f"{low} to {high}. The probability is ${part}/{high - low}$, or "
        f"{tex(part / (high - low), 2)}.",
    )


@generator(
    "Probability from a feasible region",
    section="from-possible-to-probable",
    level="hard",
    skill="read a plot",
)
def read_region(draw: Draw) -> Number:
    width, height = draw.integers(4, 8, 2)
    near, far = draw.one([0, 2, 3, 4]), draw.integer(2, 4)
    require(max(near, far) < min(width, height))
    outline = [
        (near, 0),
        (width, 0),
        (width, height - far),
        (width - far, height),
        (0, height),
        (0, near),
    ]
    corners = list(dict.fromkeys(outline))
    cut = draw.integer(1, width - 1)
    require(near <= cut <= width - far)
    left, right = cut * height - near**2 / 2, (width - cut) * height - far**2 / 2
    side = draw.one(["less", "greater"])
    part, strip = (left, cut) if side == "less" else (right, width - cut)
    alt = f"A polygon with corners {points(*zip(*corners, strict=True)).replace('$', '')}."
    chart = Chart((0, 9), (0, 9), alt, ("first free cell", "second free cell"), equal=True)
    chart.polygon(*corners, tone="ols")
    chart.path(*corners, corners[0], tone="ols")
    lost = f"${cut} \\cdot {height}" + bool(near) * f" - {near}^2/2"
    return number(
        prompt="The totals of a made-up table leave two cells free. The shaded region holds every "
        "table with those totals and no negative cell. Under a flat prior, what is the posterior "
        f"probability, as a decimal, that the first free cell is {side} than {cut}?",
        picture=chart,
        facts={"corners": corners, "cut": cut, "side": side},
        key=part / (left + right),
        places=2,
        mistakes=[
            (strip / width, "That compares widths, but the region is not equally tall everywhere."),
            (
                part / (width * height),
                "Divide by the area of the region, not of the rectangle round it.",
            ),
            (1 - part / (left + right), "That is the probability of the other side."),
        ],
        hint="The posterior is spread evenly over the region, so compare areas.",
        solution=f"The posterior is spread evenly over the region. To the left of {cut} its area "
        f"is "
        rf"{lost} = {tex(left)}$. To the right it is a rectangle less a triangle, ${width - cut} "
        rf"\cdot {height} - {far}^2/2 = {tex(right)}$. The probability is ${tex(part)}/"
        f"{tex(left + right)}$, or {tex(part / (left + right), 2)}.",
    )
