/** The normal equations, filled in with the sums of the reader's own points. */

import { NAMES, onGrid } from "../_topics/lattice";
import { drawGrid, drawPoints, GRID } from "../_topics/lattice-view";
import {
  drawResiduals,
  equation,
  type Figure,
  type Fit,
  fitOls,
  type Line,
  moments,
  type Plot,
  type Point,
  REFUSALS,
} from "../_web/kit";
import { tableOf } from "./model";
import type { State } from "./traits";

/** A place that no point has taken. Strides of 37 visit the whole grid, far apart. */
function vacancy(points: Point[]): Point {
  const places = GRID.map((_, i) => GRID[(96 + 37 * i) % GRID.length]);
  return places.filter(([x, y]) => !points.some((p) => p[0] === x && p[1] === y))[0];
}

function drawFit(plot: Plot, points: Point[], line: Line | undefined): void {
  drawGrid(plot);
  if (line) {
    drawResiduals(plot, points, line, { measure: "ols", shape: "segments" });
    plot.line(line, { tone: "ols" });
  }
}

/** What the reader can do to the points. */
function edits(figure: Figure<State>) {
  const add = (point: Point) => {
    const { points } = figure.state;
    if (points.length < NAMES.length) figure.set({ points: [...points, onGrid(point)] });
  };
  const remove = (index: number) => {
    const { points } = figure.state;
    if (points.length > 1) figure.set({ points: points.filter((_, i) => i !== index) });
  };
  const move = (index: number, to: Point) =>
    figure.set({ points: figure.state.points.with(index, to) });
  return { add, remove, move };
}

/** The table, the equations and their solution. Returns what fills them in and describes them. */
function workings(figure: Figure<State>) {
  const table = figure.panel.table("normal-sums", "The points and their sums");
  const first = figure.panel.readout("first", { label: "a Σx + n b = Σy" });
  const second = figure.panel.readout("second", { label: "a Σx² + b Σx = Σxy" });
  const solution = figure.panel.readout("ols", { tone: "ols", label: "Their solution" });

  return (points: Point[], { line, cause }: Fit): string => {
    const { rows, sums } = tableOf(points);
    table.set([
      [`n = ${points.length}`, "x", "y", "x²", "xy"],
      ...rows.map((row, i) => [NAMES[i], ...row.map(String)]),
      ["Σ", ...sums.map(String)],
    ]);
    const [x, y, xx, xy] = sums;
    const equations = [`${x}a + ${points.length}b = ${y}`, `${xx}a + ${x}b = ${xy}`];
    const answer = line ? equation(line, "y", [10, 10]) : REFUSALS[cause];
    first.set(equations[0]);
    second.set(equations[1]);
    solution.set(answer);
    return `The normal equations are ${equations.join(" and ")}. ${answer}.`;
  };
}

export default function setup(figure: Figure<State>) {
  const { add, remove, move } = edits(figure);
  figure.hint("Drag a point. Tap empty space to add one; tap one twice to remove it.");
  const label = "Your points and their least squares line";
  const plot = figure.stage.plot({ label, aspect: 1.1, onClick: add });
  const report = workings(figure);
  const buttons = figure.stage.row();
  const more = buttons.button("Add a point", () => add(vacancy(figure.state.points)));
  const fewer = buttons.button("Remove a point", () =>
    remove(plot.selected("point") ?? figure.state.points.length - 1),
  );

  return ({ points }: State): string => {
    const fit = fitOls(moments(points));
    drawFit(plot, points, fit.line);
    drawPoints(plot, points, { move, remove });
    more.update({ enabled: points.length < NAMES.length });
    fewer.update({ enabled: points.length > 1 });
    return report(points, fit);
  };
}
