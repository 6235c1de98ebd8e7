/** Choose two cells of a 2 × 3 table, and the totals fix the other four. */

import { clamp, type Figure, fixed, linspace, type Plot, type Point, snap } from "../_web/kit";
import { cellsAt } from "../_topics/hexagon";
import { marginsOf } from "../_topics/margins";
import { negativeCells, wallsOf } from "./model";
import type { State } from "./traits";

const SELLERS = ["Steel", "Plastic"];
/** The width of one cell of a miniature table. */
const PITCH = 0.024;
const CELLS = ["a₁₁", "a₁₂", "a₁₃", "a₂₁", "a₂₂", "a₂₃"];

function rows(z: number[]): string[][] {
  const table = [z.slice(0, 3), z.slice(3)];
  const [rowSums, columnSums] = marginsOf(table);
  const written = (values: number[]) => values.map((value) => fixed(value));
  return [
    ["", "Cars", "Boats", "Bikes", "sum"],
    ...table.map((row, i) => [SELLERS[i], ...written([...row, rowSums[i]])]),
    ["sum", ...written(columnSums), ""],
  ];
}

/** A table as six squares about its own point, each with an area in proportion to its cell. */
const miniature = (state: State, [x, y]: Point): Point[][] =>
  cellsAt(state, [x, y]).map((cell, k) => {
    const [across, up] = [x + PITCH * ((k % 3) - 1), y + PITCH * (k < 3 ? 0.5 : -0.5)];
    const half = 0.66 * PITCH * Math.sqrt(cell);
    return [-half, half].map((side): Point => [across + side, up + side]);
  });

function drawMiniatures(plot: Plot, state: State): void {
  const steps = linspace(0.05, 0.55, 6);
  const places = steps.flatMap((x) => steps.map((y): Point => [x, y]));
  const inside = places.filter((at) => Math.min(...cellsAt(state, at)) > 0.01);
  const squares = inside.flatMap((at) => miniature(state, at));
  plot.rectangles(squares, { tone: "bayes", fill: 0.6, width: 0 });
}

/** Each edge is labelled with the cell that is zero along it. */
function drawHexagon(plot: Plot, state: State): void {
  plot.frame({
    x: [-0.18, 0.78],
    y: [-0.12, 0.62],
    xLabel: "steel in cars, a₁₁",
    yLabel: "steel in boats, a₁₂",
  });
  plot.polygons([state.corners], { tone: "bayes", width: 2, fill: 0.08 });
  drawMiniatures(plot, state);
  wallsOf(state, state.corners).forEach(([p, q], k) => {
    const [u, v] = state.basis[k];
    const middle: Point = [(p[0] + q[0]) / 2, (p[1] + q[1]) / 2];
    const anchor = u > 0 ? "end" : u < 0 ? "start" : "middle";
    plot.text(middle, `${CELLS[k]} = 0`, { anchor, offset: [-5 * u, 11 * v], plain: true });
  });
}

function drawKnob(figure: Figure<State>, plot: Plot, at: Point, possible: boolean): void {
  plot.handles("table", [at], {
    tone: possible ? "own" : "negative",
    shape: "diamond",
    step: [0.01, 0.01],
    label: () => `First two cells: ${fixed(at[0])} and ${fixed(at[1])}`,
    move: (_, [p, q]) =>
      figure.set({
        first: clamp(snap(p, 0.01), -0.1, 0.7),
        second: clamp(snap(q, 0.01), -0.1, 0.6),
      }),
  });
}

const verdict = (negative: string[]) =>
  negative.length
    ? `Impossible: the sums are right, but ${negative.join(" and ")} would be negative.`
    : "A possible table: the sums are right, and no cell is negative.";

export default function setup(figure: Figure<State>) {
  figure.hint("Drag the diamond to choose two cells.");
  const plot = figure.stage.plot({
    label: "The tables that meet the totals",
    equal: true,
    aspect: 1.2,
  });
  const table = figure.panel.table("table", "The table at the diamond");
  const note = figure.panel.note("verdict");

  return (state: State): string => {
    const at: Point = [state.first, state.second];
    const z = cellsAt(state, at);
    const negative = negativeCells(z).map((k) => CELLS[k]);
    drawHexagon(plot, state);
    drawKnob(figure, plot, at, negative.length === 0);
    const words = verdict(negative);
    table.set(rows(z));
    note.set(words);
    return `The cells are ${z.map((a) => fixed(a)).join(", ")}. ${words}`;
  };
}
