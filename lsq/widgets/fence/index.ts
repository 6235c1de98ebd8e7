/** A plane fitted to two correlated variables, rocking like a board on a fence. */

import {
  type Box,
  type Figure,
  fixed,
  player,
  type Plot,
  type Point,
  snap,
  Space,
  type Vec,
  vec,
} from "../_web/kit";
import { observe, slopes, TRUTH } from "./model";
import type { State } from "./traits";

const BOX: Box = [
  [-2, 2],
  [-2, 2],
  [-2.5, 2.5],
];
const STOPS = [0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99, 1];
const NO_PLANE = "The two variables are the same, so many planes fit equally well.";

export default function setup(figure: Figure<State>) {
  const { grid, errors } = figure.state;
  figure.hint("Run through the samples. Then raise the correlation, and run through them again.");
  const space = new Space(figure.stage, { label: "A sample and its fitted plane" });
  figure.panel.slider("correlation", { label: "Correlation of x₁ and x₂", stops: STOPS });
  player(figure.panel, "sample", { range: () => [1, errors.length], seconds: 24 });
  const report = addReport(figure);
  const label = "The two slopes of every sample";
  const chart = figure.panel.plot({ label, aspect: 1.3, equal: true });

  return (state: State): string => {
    const { correlation: r, sample } = state;
    const all = r < 1 ? errors.map((row) => slopes(observe(grid, r, row), r)) : [];
    const fit = all.at(sample - 1);
    drawSample(space, observe(grid, r, errors[sample - 1]), fit);
    drawSlopes(chart, all, fit);
    return report(state, fit);
  };
}

function drawSample(space: Space<State>, points: Vec[], fit?: Point): void {
  space.frame({ box: BOX, labels: ["x₁", "x₂", "y"] });
  space.shadow(points, { drop: true, opacity: 0.45 });
  space.dots(points);
  if (!fit) return;
  const normal = vec.unit([-fit[0], -fit[1], 1]);
  space.plane({ point: vec.mean(points), normal }, { tone: "ols" });
}

function drawSlopes(chart: Plot, all: Point[], fit?: Point): void {
  const labels = { xLabel: "slope of x₁", yLabel: "slope of x₂" };
  chart.frame({ x: [-1, 2], y: [-1, 2], include: all, ...labels });
  chart.line({ point: TRUTH, direction: [1, 0] }, { tone: "rule", width: 1 });
  chart.line({ point: TRUTH, direction: [0, 1] }, { tone: "rule", width: 1 });
  if (!fit) return;
  chart.dots(all, { tone: "ols", size: 2.2, opacity: 0.45 });
  chart.dots([fit], { tone: "ols", size: 5, fill: 0, width: 2 });
}

/** Adds the readouts, and returns what fills them and describes the state. */
function addReport({ panel }: Figure<State>) {
  const readout = panel.readout("slopes", { tone: "ols", label: "Slopes" });
  const note = panel.note("cause");
  return ({ correlation, sample }: State, fit?: Point): string => {
    note.set(fit ? "" : NO_PLANE);
    if (!fit) {
      readout.set("no single answer");
      return NO_PLANE;
    }
    const [b1, b2] = fit;
    const words = `${fixed(b1)} and ${fixed(b2)}`;
    readout.set(`${words}, sum ${fixed(snap(b1, 0.01) + snap(b2, 0.01))}`, `sample ${sample}`);
    return `With correlation ${correlation}, sample ${sample} gives slopes ${words}. Both are truly 0.5.`;
  };
}
