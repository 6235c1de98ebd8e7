/** A line that slides without turning, beside the parabola of its sum of squared distances. */

import {
  along,
  clamp,
  distance,
  type Figure,
  fixed,
  foot,
  KNOB,
  type Line,
  linspace,
  moments,
  type Plot,
  type Point,
  type Range,
  residual,
  snap,
} from "../_web/kit";
import { type Passing, passing } from "./model";
import type { State } from "./traits";

type Slide = (gap: number) => void;

const GAPS: Range = [-3, 3];

const knobLabel = (gap: number) => `Position of your line: ${fixed(gap, 1)}`;

export default function setup(figure: Figure<State>) {
  figure.hint("Drag a diamond to slide your line. The slider turns it.");
  const plot = figure.stage.plot({ label: "Points and their distances from a line", equal: true });
  figure.panel.slider("angle", { label: "Angle θ", step: 5, format: (v) => `${v}°` });
  const chart = figure.panel.plot({ label: "F against the line's position", aspect: 1.65 });
  const readout = figure.panel.readout("own", { tone: "own" });
  const note = figure.panel.note("advice");
  const slide: Slide = (gap) => figure.set({ gap: clamp(snap(gap, 0.1), ...GAPS) });

  return (state: State): string => {
    const { points, angle, gap } = state;
    const mine = passing(points, angle, gap);
    drawScene(plot, points, mine);
    drawLineKnob(plot, state, mine.line, slide);
    drawParabola(chart, state, slide);
    const words = remark(gap, mine.balance);
    readout.set(`F = ${fixed(mine.score)}`);
    note.set(words);
    return `At ${angle}° and position ${fixed(gap, 1)}, F is ${fixed(mine.score)}. ${words}`;
  };
}

function drawScene(plot: Plot, points: Point[], { line, distances }: Passing): void {
  const { centroid } = moments(points);
  plot.frame({ x: [-1.3, 9.3], y: [-0.3, 10.3], xLabel: "x", yLabel: "y" });
  points.forEach((p, i) => drawDistance(plot, p, distances[i], line, centroid));
  plot.line(line, { tone: "own" });
  plot.centroid(centroid);
  plot.dots(points, { size: 5 });
}

function drawDistance(plot: Plot, p: Point, d: number, line: Line, centroid: Point): void {
  const [c, s] = line.direction;
  const [tone, side] = d < 0 ? (["negative", -1] as const) : (["positive", 1] as const);
  plot.segments([[p, foot(p, line, "orthogonal")]], { tone, width: 2 });
  const text = (d >= 0.05 ? "+" : "") + fixed(d, 1);
  // Beyond the end of its perpendicular, unless that is where the centroid is.
  const crowded = distance([p[0] - side * s, p[1] + side * c], centroid) < 1;
  const offset: Point = crowded ? [side * s < 0 ? 24 : -24, -4] : [-24 * side * s, -16 * side * c];
  plot.text(p, text, { tone, offset, name: "distance" });
}

function drawLineKnob(plot: Plot, { points, angle, gap }: State, line: Line, slide: Slide): void {
  plot.handles("line", [along(line, 3.9)], {
    ...KNOB,
    step: [0.2, 0.2],
    goals: (_, to) => [foot(to, passing(points, angle, 0).line, "orthogonal")],
    label: () => knobLabel(gap),
    move: (_, to) => slide(gap + residual(to, line, "orthogonal")),
  });
}

function drawParabola(chart: Plot, { points, angle, gap }: State, slide: Slide): void {
  const at = (g: number): Point => [g, passing(points, angle, g).score];
  chart.frame({ x: [-3.2, 3.2], y: [0, 80], xLabel: "position of the line", yLabel: "F" });
  chart.curve(linspace(...GAPS, 41).map(at), { tone: "muted" });
  chart.handles("gap", [at(gap)], {
    ...KNOB,
    step: [0.1, 1],
    goals: (_, [, y]) => [[0, y]],
    label: () => knobLabel(gap),
    move: (_, [g]) => slide(g),
  });
}

function remark(gap: number, balance: number): string {
  if (gap === 0) return "The distances cancel, and the line is on the centroid.";
  return `The signed distances add up to ${fixed(balance, 1)}.`;
}
