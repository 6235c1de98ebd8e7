/** A Gibbs sampler walks the hexagon of 2 × 3 tables, beside the histogram that it builds. */

import { type Figure, fixed, meanOf, player, type Plot, type Point } from "../_web/kit";
import { chord, histogram, pathOf } from "./model";
import type { State, Walk } from "./traits";

const [BINS, BIN, TRAIL] = [15, 0.04, 12];
const PRIORS: [State["prior"], string][] = [
  ["flat", "flat"],
  ["normal", "normal"],
];

function drawWalk(plot: Plot, state: State, walk: Walk, path: Point[]): void {
  const steps = path.length - 1;
  const here = path[steps];
  plot.frame({ x: [-0.03, 0.63], y: [-0.03, 0.53], xLabel: "ξ₁ = a₁₁", yLabel: "ξ₂ = a₁₂" });
  plot.polygons([state.corners], { tone: "muted", fill: 0.06, width: 2 });
  plot.dots(path, { tone: "bayes", size: steps > 100 ? 1.7 : 3, opacity: 0.6 });
  plot.segments(walk.rings, { tone: "series2", width: 1.8 });
  plot.segments([path.slice(-TRAIL)], { tone: "bayes", width: 1.8 });
  plot.segments([chord(state, here, steps % 2)], { tone: "ink", guide: true, name: "chord" });
  plot.dots([here], { tone: "ink", size: 6 });
  if (steps <= 20) plot.text(path[0], "start", { plain: true, offset: [-8, 12], anchor: "end" });
}

function drawHistogram(chart: Plot, walk: Walk, values: number[]): void {
  const heights = histogram(values, BINS, BIN);
  const peak = walk.density.reduce((best, p) => (p[1] > best[1] ? p : best));
  const y: Point = [0, Math.max(1.4 * peak[1], ...heights)];
  chart.frame({ x: [0, BINS * BIN], y, xLabel: "a₁₁", yLabel: "density", yTicks: [] });
  const bars = heights.map((height, k): Point[] => [
    [k * BIN, 0],
    [(k + 1) * BIN, height],
  ]);
  chart.rectangles(bars, { tone: "bayes", fill: 0.35 });
  chart.curve(walk.density, { tone: "ink", width: 2 });
  chart.text(peak, "exact", { offset: [0, -11] });
}

/** Returns what names the button after the step that it will take. */
function addControls(figure: Figure<State>) {
  const { stops } = figure.state;
  const buttons = figure.panel.row();
  const isSingle = (stop: number) => stops[stop + 1] === stops[stop] + 1;
  const next = buttons.button("Redraw", () => {
    figure.set({ stop: isSingle(figure.state.stop) ? figure.state.stop + 1 : 0 });
  });
  player(buttons, "stop", { range: () => [0, stops.length - 1], seconds: 24 });
  figure.panel.slider("stop", { label: "Steps", format: (k) => String(stops[k]) });
  return (stop: number) =>
    next.update({ label: isSingle(stop) ? `Redraw ξ${"₁₂"[stops[stop] % 2]}` : "Start again" });
}

export default function setup(figure: Figure<State>) {
  figure.hint("Each step redraws one coordinate at random.");
  const plot = figure.stage.plot({
    label: "A random walk among tables",
    equal: true,
    aspect: 1.15,
  });
  const showStop = addControls(figure);
  const chart = figure.panel.plot({ label: "Histogram of the first cell", aspect: 1.9 });
  const readout = figure.panel.readout("mean", { label: "Mean of a₁₁" });
  figure.tray.choice("prior", { label: "Prior", options: PRIORS });

  return (state: State): string => {
    const [walk, steps] = [state.walks[state.prior], state.stops[state.stop]];
    const path = pathOf(walk, steps);
    drawWalk(plot, state, walk, path);
    showStop(state.stop);
    const firsts = path.map(([first]) => first);
    const mean = fixed(meanOf(firsts), 3);
    drawHistogram(chart, walk, firsts);
    readout.set(`${mean} so far`, `exact ${fixed(walk.mean, 3)}`);
    return `After ${steps} steps the first cell averages ${mean}. Its exact mean is ${walk.mean}.`;
  };
}
