/** Sample after sample from one true line, and the pile of their slopes. */

import { tally } from "../_topics/sampling";
import { drawBars, drawButtons, ends } from "../_topics/sampling-view";
import {
  type Figure,
  fixed,
  lineOf,
  meanOf,
  player,
  type Plot,
  type Point,
  type Range,
  varianceOf,
} from "../_web/kit";
import { errorsFrom, INTERCEPT, type Sample, sample, SLOPE } from "./model";
import type { State } from "./traits";

const VIEW: Range = [-0.5, 10.5];
const SLOPES: Range = [-0.6, 1.6];
const [GHOSTS, BIN] = [30, 0.05];

export default function setup(figure: Figure<State>) {
  const errors = errorsFrom(figure.state.seed);
  figure.hint("Draw a few samples one at a time, then let them pile up.");
  const plot = figure.stage.plot({ label: "The latest sample and its line", aspect: 2 });
  const pile = figure.stage.plot({ label: "A histogram of the slopes so far", aspect: 2 });
  const { readout, rivalry } = addPanel(figure);

  return ({ drawn, count, sigma, rival }: State): string => {
    const samples = errors(drawn).map((row) => sample(row, count, sigma));
    const slopes = samples.map((s) => s.slope);
    const rivals = rival ? samples.map((s) => s.rival) : [];
    drawSamples(plot, samples, rival);
    drawHistogram(pile, slopes, rivals);
    readout.set(summary(slopes), `σ/√Sxx = ${fixed(samples[drawn - 1].stderr)}`);
    rivalry.set(rival ? summary(rivals) : "", "", rival);
    const other = rival ? ` Joining the end points gives ${summary(rivals)}.` : "";
    return `The true slope is ${SLOPE}. By sample ${drawn}, least squares gives ${summary(slopes)}.${other}`;
  };
}

function addPanel(figure: Figure<State>) {
  player(drawButtons(figure), "drawn", { range: () => [1, 400], seconds: 10 });
  const readout = figure.panel.readout("slopes", { tone: "ols", label: "least squares" });
  const onToggle = (rival: boolean) => figure.set({ rival });
  const rivalry = figure.panel.readout("rival", { tone: "series2", label: "end to end", onToggle });
  figure.panel.slider("count", { label: "Points in a sample, n" });
  figure.panel.slider("sigma", { label: "Standard deviation of the errors, σ", step: 0.1 });
  return { readout, rivalry };
}

function drawSamples(plot: Plot, samples: Sample[], rival: boolean): void {
  const latest = samples[samples.length - 1];
  const { points } = latest;
  plot.frame({ x: VIEW, y: [-3, 12], yLabel: `y against x, sample ${samples.length}` });
  const ghosts = samples.slice(-GHOSTS).map((one) => ends(VIEW, one));
  plot.segments(ghosts, { tone: "ols", opacity: 0.2, width: 1 });
  plot.line(lineOf(SLOPE, INTERCEPT), { tone: "truth" });
  plot.curve(ends(VIEW, latest), { tone: "ols" });
  if (rival) plot.curve([points[0], points[points.length - 1]], { tone: "series2" });
  plot.dots(points, { size: 3.5 });
}

/** The least squares slopes stand above the axis, and their rivals hang below it. */
function drawHistogram(pile: Plot, slopes: number[], rivals: number[]): void {
  const [above, below] = [tally(slopes, BIN), tally(rivals, BIN)];
  const top = 1.2 * Math.max(8, ...above.values(), ...below.values());
  const y: Range = [rivals.length > 0 ? -0.7 * top : 0, top];
  const include = [...below].map(([, n]): Point => [SLOPE, -n]);
  pile.frame({ x: SLOPES, y, include, xLabel: "estimated slope", yTicks: [] });
  drawBars(pile, above, BIN, "ols");
  drawBars(pile, below, BIN, "series2", { side: -1 });
  pile.curve(
    y.map((height) => [SLOPE, height]),
    { tone: "truth", width: 2 },
  );
  pile.text([SLOPE, top], "true slope", { tone: "truth", anchor: "start", offset: [6, 2] });
  if (rivals.length > 0) {
    pile.text([SLOPES[1], 0.55 * top], "least squares", { tone: "ols", anchor: "end" });
    pile.text([SLOPES[1], -0.5 * top], "end to end", { tone: "series2", anchor: "end" });
  }
  const latest = slopes[slopes.length - 1];
  pile.dots([[latest, above.get(Math.round(latest / BIN)) ?? 0]], { tone: "ols" });
}

function summary(slopes: number[]): string {
  if (slopes.length === 1) return `slope ${fixed(slopes[0])}`;
  return `mean ${fixed(meanOf(slopes))}, s.d. ${fixed(Math.sqrt(varianceOf(slopes)))}`;
}
