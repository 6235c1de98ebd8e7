/** RAS, one scaling at a time: the table with its sums and targets, and its largest error so far. */

import { type Figure, fixed, num, percent, type Plot, type Point } from "../_web/kit";
import { placesApart } from "../_topics/apart";
import { marginsOf } from "../_topics/margins";
import { changesFrom, factorsFor } from "./model";
import type { Run, State } from "./traits";

const SIDES = ["rows", "columns"];
const FLOOR = -6;
/** The width of the row headings and the height of the column headings, in cells. */
const [LEFT, TOP] = [1.1, 0.55];

/** The middle of a cell. The sums and the targets follow the table's own rows and columns. */
const at = (row: number, column: number): Point => [column + 0.5, -row - 0.5];

const tile = ([x, y]: Point): Point[] => [
  [x - 0.47, y - 0.47],
  [x + 0.47, y + 0.47],
];

function drawCells(plot: Plot, old: number[][], table: number[][], places: number): void {
  changesFrom(old, table).forEach((row, i) =>
    row.forEach((change, j) => {
      const text = `${change > 0 ? "+" : ""}${percent(change, 0)}`;
      const moved = Math.abs(change) >= 0.005;
      const tone = moved ? (change > 0 ? "positive" : "negative") : "muted";
      const fill = 0.08 + Math.min(0.26, 0.7 * Math.abs(change));
      plot.rectangles([tile(at(i, j))], { tone, fill, width: 0 });
      plot.text(at(i, j), fixed(table[i][j], places), {
        offset: [0, moved ? -7 : 0],
        name: "cell",
      });
      if (moved) plot.text(at(i, j), text, { offset: [0, 9], plain: true });
    }),
  );
}

const written = (factor: number | null) =>
  factor === null ? "" : `×${fixed(factor, placesApart(factor, 1, 3))}`;

/** One side's sums, with the factor that each still needs, and their targets. */
function drawMargin(plot: Plot, side: number, sums: number[], targets: number[], places: number) {
  const n = sums.length;
  const place = (k: number, out: number) => (side === 0 ? at(k, n + out) : at(n + out, k));
  const factors = factorsFor(sums, targets);
  sums.forEach((sum, k) => {
    const met = fixed(sum, places) === fixed(targets[k], places);
    const tone = met ? "ras" : "negative";
    plot.text(place(k, 0), fixed(sum, places), { tone, offset: [0, -7], name: "sum" });
    const needed = met ? "✓" : written(factors[k]);
    plot.text(place(k, 0), needed, { tone, offset: [0, 9], plain: true, name: "factor" });
    plot.text(place(k, 1), num(targets[k]), { offset: [0, -7], name: "target" });
  });
}

function drawSheet(plot: Plot, sectors: string[], { tables, targets }: Run, step: number): void {
  const [table, n] = [tables[step], sectors.length];
  const places = Math.max(...targets.flat()) < 1000 ? 1 : 0;
  plot.frame({ x: [-LEFT, n + 2], y: [-n - 1.7, TOP], bare: true });
  [...sectors, "sum", "target"].forEach((name, k) => {
    const style = { tone: k < n ? "ink" : "muted", plain: true } as const;
    plot.text([k + 0.5, TOP / 2], name, style);
    plot.text([-LEFT, -k - 0.5], name, { ...style, anchor: "start", offset: [1, k < n ? 0 : -7] });
  });
  drawCells(plot, tables[0], table, places);
  marginsOf(table).forEach((sums, side) => drawMargin(plot, side, sums, targets[side], places));
}

function drawMisses(chart: Plot, misses: number[], step: number): void {
  chart.frame({
    x: [-0.5, misses.length - 0.5],
    y: [FLOOR - 0.3, 0.3],
    xLabel: "step",
    yLabel: "largest error in a sum",
    yTicks: [0, -2, -4, FLOOR].map((power) => [
      power,
      percent(10 ** power, Math.max(0, -2 - power)),
    ]),
  });
  const trail = misses
    .slice(0, step + 1)
    .map((miss, k): Point => [k, Math.max(FLOOR, Math.log10(miss))]);
  chart.segments([trail], { tone: "ras" });
  chart.dots(trail, { tone: "ras", size: 3 });
}

/** Returns what names the button after the step that it will take. */
function addControls(figure: Figure<State>) {
  const { runs } = figure.state;
  const last = runs[0].tables.length - 1;
  const next = figure.panel.button("Scale the rows", () =>
    figure.set({ step: (figure.state.step + 1) % (last + 1) }),
  );
  if (runs.length > 1) {
    figure.panel.choice("problem", {
      label: "Problem",
      options: runs.map(({ label }, k) => [k, label]),
      set: (problem) => figure.set({ problem, step: 0 }),
    });
  }
  figure.panel.slider("step", { label: "Steps taken" });
  return (step: number) =>
    next.update({ label: step === last ? "Start again" : `Scale the ${SIDES[step % 2]}` });
}

export default function setup(figure: Figure<State>) {
  const { runs, sectors } = figure.state;
  figure.hint("Each press scales the rows or the columns. A tick marks a sum that is right.");
  const sheet = figure.stage.plot({ label: "The table, its sums and their targets", aspect: 1.35 });
  sheet.element.classList.add("lsq-sheet");
  const showStep = addControls(figure);
  const chart = figure.panel.plot({ label: "The largest error after each step", aspect: 1.9 });
  const note = figure.panel.note("miss");

  return ({ problem, step }: State): string => {
    const run = runs.at(problem) ?? runs[0];
    drawSheet(sheet, sectors, run, step);
    drawMisses(chart, run.misses, step);
    showStep(step);
    const words = `The largest error in a sum is ${num(100 * run.misses[step])}%.`;
    note.set(words);
    const rows = run.tables[step].map(
      (row, i) => `${sectors[i]} sells ${row.map(num).join(", ")}.`,
    );
    return `Step ${step}. ${words} ${rows.join(" ")}`;
  };
}
