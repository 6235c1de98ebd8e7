/** The two regression lines, closing like scissors as the correlation grows. */

import {
  along,
  type Figure,
  fixed,
  type Line,
  type Plot,
  type Point,
  type Range,
} from "../_web/kit";
import { correlated, scissorsOf } from "./model";
import type { State } from "./traits";

const VIEW: Range = [-3, 3];

/** The two wedges between the blades, reaching out of sight. */
const wedges = (blades: Line[]): Point[][] =>
  [-20, 20].map((reach) => [blades[0].point, ...blades.map((blade) => along(blade, reach))]);

function remark(r: number, degrees: number): string {
  if (Math.abs(r) === 1) return "Shut: every point is on the line.";
  if (r === 0) return "Wide open: neither variable helps to predict the other.";
  return `The blades are ${fixed(degrees, 0)}° apart.`;
}

function drawScissors(plot: Plot, points: Point[], blades: Line[]): void {
  plot.frame({ x: VIEW, y: VIEW, xLabel: "x", yLabel: "y" });
  plot.polygons(wedges(blades), { tone: "muted", fill: 0.13, width: 0 });
  plot.dots(points, { size: 3, opacity: 0.7, name: "cloud" });
  plot.line(blades[0], { tone: "ols" });
  plot.line(blades[1], { tone: "conjugate", width: 3 });
  plot.centroid(blades[0].point);
}

export default function setup(figure: Figure<State>) {
  figure.hint("Slide r to open and close the scissors.");
  const plot = figure.stage.plot({ label: "A cloud and its two regression lines", equal: true });
  const { panel } = figure;
  panel.slider("r", { label: "Correlation r", step: 0.01, goals: () => [0, 0.5], format: fixed });
  panel.slider("spread", { label: "Standard deviation of y", step: 0.05, format: fixed });
  const ols = panel.readout("ols", { tone: "ols" });
  const conjugate = panel.readout("conjugate", { tone: "conjugate" });
  const bar = panel.bar("product", { label: "Product a × a′" });
  const note = panel.note("angle");

  return ({ cloud, r, spread }: State): string => {
    const points = correlated(cloud, r, spread);
    const { blades, slopes, product, degrees } = scissorsOf(points);
    drawScissors(plot, points, blades);

    const [a, conjugateSlope] = slopes;
    const words = remark(r, degrees);
    const equations = [`y = ${fixed(a, 3)}x`, `x = ${fixed(conjugateSlope, 3)}y`];
    const both = fixed(product, 4);
    ols.set(equations[0], `a = ${fixed(a, 3)}`);
    conjugate.set(equations[1], `a′ = ${fixed(conjugateSlope, 3)}`);
    bar.set(product, both);
    note.set(words);
    return `The lines are ${equations.join(" and ")}. Their slopes multiply to ${both}. ${words}`;
  };
}
