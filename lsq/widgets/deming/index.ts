/** One slider that sweeps Deming's line from x on y, through orthogonal, to y on x. */

import {
  equation,
  type Figure,
  fitDeming,
  FITS,
  fixed,
  type Line,
  type Moments,
  moments,
  num,
  type Plot,
  type Point,
  slopeOf,
  type Tick,
  ticks,
} from "../_web/kit";
import { band, touching, typicalErrors } from "./model";
import type { State } from "./traits";

const ratioText = (ratio: number) => (ratio < 1 ? `1/${num(1 / ratio)}` : num(ratio));
const TICKS = [-2, 0, 2].map((power): Tick => [power, ratioText(10 ** power)]);

function drawPoints(plot: Plot, state: State, sums: Moments, line: Line): void {
  const { points, view, labels, measured, ratio } = state;
  const [xLabel, yLabel] = labels.map((label) => (measured ? `${label} (% iron)` : label));
  const shapes = points.map((p) => touching(p, line, ratio));
  const [ellipses, radii] = [shapes.map((s) => s.ellipse), shapes.map((s) => s.radius)];
  plot.frame({ x: view[0], y: view[1], xLabel, yLabel });
  if (!measured) plot.polygons(ellipses, { tone: "deming", name: "ellipses" });
  plot.segments(radii, { tone: "deming", opacity: measured ? 0.5 : 1 });
  for (const tone of ["ols", "conjugate"] as const) {
    const blade = FITS[tone](sums).line;
    if (blade) plot.line(blade, { tone, width: 1.8 });
  }
  plot.line(line, { tone: "deming", width: 3 });
  plot.dots(points, { size: measured ? 3 : 5 });
}

function drawSweep(chart: Plot, { sweep, slopes, measured, ratio }: State, slope: number): void {
  const marks = { xTicks: TICKS, yTicks: ticks(slopes, 4) };
  chart.frame({ x: [-3.2, 3.2], y: slopes, xLabel: "ratio δ", yLabel: "slope", ...marks });
  if (measured) {
    const edge = (end: number) => sweep.map((row): Point => [Math.log10(row[0]), band(row)[end]]);
    chart.polygons([[...edge(1), ...edge(0).reverse()]], { tone: "deming", width: 0 });
    chart.segments([chart.axes.x.map((x) => [x, 1])], { tone: "muted", guide: true });
  }
  const middle = sweep.map(([r, a]): Point => [Math.log10(r), a]);
  chart.segments([middle], { tone: "deming", width: 2.5 });
  const [left, centre, right] = [0, middle.length >> 1, middle.length - 1].map((k) => middle[k]);
  chart.text(left, "x on y", { tone: "conjugate", anchor: "start", offset: [0, -14] });
  chart.text(centre, "orthogonal", { tone: "orthogonal", anchor: "start", offset: [9, -9] });
  chart.text(right, "y on x", { tone: "ols", anchor: "end", offset: [0, 14] });
  chart.dots([[Math.log10(ratio), slope]], { size: 5.5 });
}

function blame(sums: Moments, slope: number, [xName, yName]: string[]): string {
  const [x, y] = typicalErrors(sums, slope).map((error) => fixed(error, 1));
  return `That makes the ${xName} test's typical error ${x}, and the ${yName} test's ${y}.`;
}

/** The ends of the band, at those ratios that have a standard error. */
function bandAt({ sweep, ratio }: State): string {
  const found = sweep.find(([r]) => r === ratio);
  if (!found) return "";
  const [low, high] = band(found);
  return `band ${fixed(low)} to ${fixed(high)}`;
}

export default function setup(figure: Figure<State>) {
  const { points, labels, measured, sweep } = figure.state;
  const sums = moments(points);
  figure.hint("Slide left if x has the larger errors, and right if y has.");
  const plot = figure.stage.plot({ label: "Points and Deming's line", equal: true });
  const stops = sweep.map(([ratio]) => ratio);
  figure.panel.slider("ratio", { label: "Ratio δ", stops, format: ratioText });
  const chart = figure.panel.plot({ label: "The slope for each ratio", aspect: 1.55 });
  const readout = figure.panel.readout("deming", { tone: "deming" });
  const note = figure.panel.note("blame");

  return (state: State): string => {
    const { line } = fitDeming(sums, state.ratio);
    if (!line) return "These points have no Deming line.";
    drawPoints(plot, state, sums, line);
    drawSweep(chart, state, slopeOf(line));
    const words = measured ? blame(sums, slopeOf(line), labels) : "";
    readout.set(equation(line), measured ? bandAt(state) : "");
    note.set(words);
    return `With ratio ${ratioText(state.ratio)}, Deming's line is ${equation(line)}. ${words}`;
  };
}
