/** A line that turns about the centroid, beside the wave of its sum of squared distances. */

import {
  along,
  angleOf,
  clamp,
  equation,
  type Figure,
  fitOrthogonal,
  fixed,
  foot,
  KNOB,
  type Line,
  lineAtAngle,
  linspace,
  type Moments,
  moments,
  type Plot,
  type Point,
  type Range,
  REFUSALS,
  snap,
  span,
} from "../_web/kit";
import { ellipse, score, type Wave, waveOf } from "../_web/math/wave";
import { extremeAt, extremes, spreads } from "./model";
import type { State } from "./traits";

type Turn = (degrees: number) => void;

const ANGLES = [0, 45, 90, 135, 180].map((v): [number, string] => [v, `${v}°`]);

const knobLabel = (angle: number) => `Angle of your line: ${angle % 180}°`;

export default function setup(figure: Figure<State>) {
  const plot = figure.stage.plot({ label: "Points, their ellipse and a line", equal: true });
  const chart = figure.panel.plot({ label: "F against the line's angle", aspect: 1.55 });
  return (figure.state.cloud === "slag" ? turning : squeezing)(figure, plot, chart);
}

/** Fixed points, and a line for the reader to turn. */
function turning(figure: Figure<State>, plot: Plot, chart: Plot) {
  figure.hint("Drag either diamond to turn your line.");
  const across = figure.panel.bar("across", { label: "Spread across the line, F", tone: "own" });
  const lengthways = figure.panel.bar("along", { label: "Spread along it", tone: "series3" });
  const note = figure.panel.note("advice");
  const turn: Turn = (degrees) => figure.set({ angle: (snap(degrees, 0.5) + 360) % 360 });

  return (state: State): string => {
    const { points, angle } = state;
    const sums = moments(points);
    const [wave, line] = [waveOf(sums), lineAtAngle(sums.centroid, angle)];
    drawEllipse(plot, state, sums, points);
    drawOwnLine(plot, state, line);
    drawLineKnob(plot, state, line, wave, turn);
    drawWave(chart, wave, state.highest, true);
    drawAngleKnob(chart, angle, wave, turn);
    const [[f, g], words] = [spreads(wave, angle), remark(wave, angle)];
    across.set(f / (f + g), fixed(f, 0));
    lengthways.set(g / (f + g), fixed(g, 0));
    note.set(words);
    return `${knobLabel(angle)}. Spread across ${fixed(f, 0)}, along ${fixed(g, 0)}. ${words}`;
  };
}

/** Points for the reader to squeeze and drag, and their orthogonal line. */
function squeezing(figure: Figure<State>, plot: Plot, chart: Plot) {
  figure.hint("Change the width, or drag a point.");
  figure.stage.slider("width", { label: "Width", step: 0.05, format: (v) => `× ${fixed(v)}` });
  const readout = figure.panel.readout("orthogonal", { tone: "orthogonal" });
  const note = figure.panel.note("wave");

  return (state: State): string => {
    const points = state.points.map(([x, y]): Point => [x * state.width, y]);
    const sums = moments(points);
    const [wave, { line, cause }] = [waveOf(sums), fitOrthogonal(sums)];
    drawEllipse(plot, state, sums, points);
    if (line) plot.line(line, { tone: "orthogonal" });
    plot.handles("point", points, { move: (index, to) => movePoint(figure, index, to) });
    drawWave(chart, wave, state.highest, !cause);
    const text = line ? equation(line) : REFUSALS[cause];
    const words = `The wave swings by ${fixed(wave.amplitude)} either side of ${fixed(wave.middle)}.`;
    readout.set(text, line ? `at ${fixed(wave.best, 1)}°` : "");
    note.set(words);
    return `Orthogonal line: ${text}. ${words}`;
  };
}

/** The state holds each point as it is at a width of 1. */
function movePoint(figure: Figure<State>, index: number, [x, y]: Point): void {
  const { points, width } = figure.state;
  figure.set({ points: points.with(index, [x / width, y]) });
}

function drawEllipse(plot: Plot, { view, labels }: State, sums: Moments, points: Point[]): void {
  plot.frame({ x: view[0], y: view[1], xLabel: labels[0], yLabel: labels[1], include: points });
  const outline = ellipse(sums);
  plot.polygons([outline], { tone: "muted", fill: 0.08, name: "ellipse" });
  if (!fitOrthogonal(sums).line) return;
  const axes = [0, 18].map((tip) => [outline[tip], outline[tip + 36]]);
  plot.segments(axes, { tone: "muted", guide: true });
}

/** The reader's line, whose `point` is the centroid, and each point's foot on it. */
function drawOwnLine(plot: Plot, { points, angle }: State, line: Line): void {
  const feet = points.map((p) => foot(p, line, "orthogonal"));
  const perpendiculars = points.map((p, i) => [p, feet[i]]);
  plot.segments(perpendiculars, { tone: "own", width: 1, opacity: 0.5 });
  plot.line(line, { tone: "own", label: `θ = ${fixed(angle % 180, 1)}°` });
  plot.dots(points, { size: 3 });
  plot.dots(feet, { tone: "series3", size: 3 });
  plot.centroid(line.point);
}

function drawLineKnob(
  plot: Plot,
  { view, angle }: State,
  line: Line,
  wave: Wave,
  turn: Turn,
): void {
  const [cx, cy] = line.point;
  plot.handles("line", [along(line, 0.45 * span(view[0]))], {
    ...KNOB,
    label: () => knobLabel(angle),
    goals: (_, to) => extremes(wave).map((a) => foot(to, lineAtAngle([cx, cy], a), "orthogonal")),
    move: (_, [x, y]) => turn(angleOf([x - cx, y - cy])),
  });
}

function drawWave(chart: Plot, wave: Wave, highest: number, unique: boolean): void {
  const y: Range = [0, Math.max(highest, 1.2 * (wave.middle + wave.amplitude))];
  chart.frame({ x: [-8, 188], y, xTicks: ANGLES, xLabel: "angle θ", yLabel: "F" });
  chart.segments([[0, 180].map((angle) => [angle, wave.middle])], { tone: "muted", guide: true });
  chart.curve(
    linspace(0, 180, 61).map((angle) => [angle, score(wave, angle)]),
    { tone: "muted", name: "wave" },
  );
  if (!unique) return;
  const [best, worst] = extremes(wave);
  for (const [text, angle, tone] of [
    ["best", best, "orthogonal"],
    ["worst", worst, "muted"],
  ] as const) {
    const height = score(wave, angle);
    chart.dots([[angle, height]], { tone });
    chart.text([clamp(angle, 12, 168), height], text, { tone, offset: [0, -18] });
  }
}

function drawAngleKnob(chart: Plot, angle: number, wave: Wave, turn: Turn): void {
  chart.handles("angle", [[angle % 180, score(wave, angle)]], {
    ...KNOB,
    step: [0.5, 1],
    goals: (_, [, y]) => extremes(wave).map((a) => [a, y]),
    label: () => knobLabel(angle),
    move: (_, [to]) => turn(clamp(to, 0, 179.5)),
  });
}

function remark(wave: Wave, angle: number): string {
  const extreme = extremeAt(wave, angle);
  if (extreme === "best") return "The best line: the long axis of the ellipse.";
  if (extreme === "worst") return "The worst line: the short axis of the ellipse.";
  return `Across and along add up to ${fixed(2 * wave.middle, 0)}.`;
}
