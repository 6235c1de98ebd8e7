/** Simulated experiments on a known line, with errors in both variables. */

import {
  type Figure,
  FITS,
  fixed,
  labelOf,
  lineOf,
  type Measure,
  medianOf,
  moments,
  type Plot,
  type Point,
} from "../_web/kit";
import { firstExperiment, slopes } from "./model";
import type { State } from "./traits";

const METHODS: Measure[] = ["ols", "orthogonal", "conjugate"];

function drawExperiment(plot: Plot, state: State): void {
  const trips = firstExperiment(state);
  const points = trips.map(([, measured]) => measured);
  const [sums, few] = [moments(points), state.count < 100];
  plot.frame({ x: [2, 18], y: [2, 18], xLabel: "measured x", yLabel: "measured y" });
  if (few) plot.segments(trips, { tone: "muted", opacity: 0.4 });
  plot.dots(points, { size: few ? 3 : 1.7, opacity: 0.7 });
  for (const tone of METHODS) {
    const { line } = FITS[tone](sums);
    if (line) plot.line(line, { tone });
  }
  plot.line(lineOf(...state.truth), { tone: "truth" });
}

/** Draws a method's slopes as a swarm, and returns their median. */
function drawSwarm(chart: Plot, found: number[], row: number, tone: Measure): string {
  const median = fixed(medianOf(found));
  const swarm = found.map((slope, i): Point => [slope, row + 0.12 + 0.42 * ((i * 0.618) % 1)]);
  chart.dots(swarm, { tone, size: 2, opacity: 0.65 });
  const text = `${labelOf(tone)}: ${median}`;
  chart.text([chart.axes.x[1], row + 0.78], text, { tone, anchor: "end", name: `median-${tone}` });
  return text;
}

/** Draws every method's slopes beside the true one, and returns their medians. */
function drawSlopes(chart: Plot, state: State): string[] {
  const [a] = state.truth;
  const yLabel = "100 experiments, and their median";
  chart.frame({ x: [0, 2.6], y: [0, 3.4], xLabel: "slope", yLabel, yTicks: [] });
  chart.curve(
    [0, 2.9].map((y) => [a, y]),
    { tone: "truth", width: 1.5 },
  );
  chart.text([a, 3.2], `truth: ${fixed(a)}`, { tone: "truth" });
  return METHODS.map((tone, k) => drawSwarm(chart, slopes(state, tone), 2 - k, tone));
}

export default function setup(figure: Figure<State>) {
  figure.hint("Set the two errors, and see which line has the true slope.");
  const plot = figure.stage.plot({ label: "One simulated experiment", equal: true });
  const format = (value: number) => fixed(value, 1);
  figure.panel.slider("x_error", { label: "Error in x", step: 0.1, format });
  figure.panel.slider("y_error", { label: "Error in y", step: 0.1, format });
  const chart = figure.panel.plot({ label: "The slopes of 100 experiments", aspect: 1.5 });
  figure.panel.choice("count", {
    label: "Points in each experiment",
    options: Object.keys(figure.state.runs).map((count) => [+count as State["count"], count]),
  });

  return (state: State): string => {
    drawExperiment(plot, state);
    const medians = drawSlopes(chart, state).join(", ");
    return `The true slope is ${fixed(state.truth[0])}. The median slopes are ${medians}.`;
  };
}
