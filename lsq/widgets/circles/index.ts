/** From squares to circles to touching circles, beside the curve of their total area. */

import {
  along,
  clamp,
  equation,
  type Figure,
  fixed,
  KNOB,
  lineAlong,
  linspace,
  num,
  type Plot,
  snap,
  span,
  type Tone,
} from "../_web/kit";
import { radius, roundedSquare, tip, totalArea } from "./model";
import type { State } from "./traits";

const FACTORS = [-1, -0.5, 0, 0.5, 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 2.75, Math.PI];

const lineAt = ({ centroid }: State, slope: number) => lineAlong(centroid, [1, slope]);
const areaAt = (state: State, slope: number) =>
  totalArea(state.points, lineAt(state, slope), state.factor, state.shrink);
const bestSlope = ({ best_slopes, shrink }: State) => best_slopes[shrink];
const toneOf = ({ shrink }: State): Tone =>
  shrink === 0 ? "ols" : shrink === 100 ? "orthogonal" : "muted";
const knobLabel = (slope: number) => `Slope of your line: ${fixed(slope)}`;

export default function setup(figure: Figure<State>) {
  const task = figure.state.step === "shrink" ? "Shrink the circles" : "Change c";
  figure.hint(`${task}, then drag a diamond to turn your line.`);
  const plot = figure.stage.plot({ label: "Points, a line and its residuals", equal: true });
  addSlider(figure);
  const chart = figure.panel.plot({ label: "Total area against slope", aspect: 1.65 });
  const readout = figure.panel.readout("own", { tone: "own" });
  const note = figure.panel.note("advice");
  const turn = (slope: number) =>
    figure.set({ slope: clamp(snap(slope, 0.01), ...figure.state.slopes) });

  return (state: State): string => {
    drawScene(plot, state);
    drawLineKnob(plot, state, turn);
    drawAreaCurve(chart, state);
    drawSlopeKnob(chart, state, turn);
    const { slope } = state;
    readout.set(equation(lineAt(state, slope)), `total area ${fixed(areaAt(state, slope))}`);
    note.set(advice(state));
    return describe(state);
  };
}

function addSlider({ state, panel }: Figure<State>): void {
  if (state.step === "shrink") {
    panel.slider("shrink", { label: "Shrink the circles", format: (v) => `${v}%` });
  } else {
    const format = (c: number) => (c === Math.PI ? "π" : num(c));
    panel.slider("factor", { label: "Factor c", stops: FACTORS, format });
  }
}

function drawScene(plot: Plot, state: State): void {
  const { points, centroid, view, slope } = state;
  plot.frame({ x: view[0], y: view[1], xLabel: "x", yLabel: "y" });
  drawShapes(plot, state);
  plot.line(lineAt(state, slope), { tone: "own" });
  plot.centroid(centroid);
  plot.dots(points, { size: 5 });
}

function drawShapes(plot: Plot, state: State): void {
  const { points, slope, factor, shrink } = state;
  const [line, tone] = [lineAt(state, slope), toneOf(state)];
  if (shrink > 0 || factor === Math.PI) {
    const radii = points.map((p) => radius(p, line, shrink));
    plot.circles(points, radii, { tone, name: "circles" });
  } else if (factor > 0) {
    const shapes = points.map((p) => roundedSquare(p, line, factor));
    plot.polygons(shapes, { tone, name: "shapes" });
  }
  const spokes = points.map((p) => [p, tip(p, line, shrink)]);
  plot.segments(spokes, { tone, name: "radii" });
}

function drawLineKnob(plot: Plot, state: State, turn: (slope: number) => void): void {
  const { centroid, view, slope } = state;
  const place = (a: number) => along(lineAt(state, a), 0.42 * span(view[0]));
  plot.handles("line", [place(slope)], {
    ...KNOB,
    step: [0.1, 0.1],
    label: () => knobLabel(slope),
    goals: () => [place(bestSlope(state))],
    move: (_, [x, y]) => turn((y - centroid[1]) / Math.max(x - centroid[0], 1e-9)),
  });
}

function drawAreaCurve(chart: Plot, state: State): void {
  const { slopes, areas, factor } = state;
  const [best, tone] = [bestSlope(state), toneOf(state)];
  chart.frame({ x: slopes, y: areas, xLabel: "slope", yLabel: "total area" });
  if (areas[0] < 0) chart.segments([slopes.map((a) => [a, 0])], { tone: "rule" });
  chart.curve(
    linspace(...slopes, 60).map((a) => [a, areaAt(state, a)]),
    { tone, name: "area" },
  );
  if (factor === 0) return;
  chart.segments([areas.map((y) => [best, y])], { tone, guide: true });
  const text = `${factor > 0 ? "lowest" : "highest"} at ${fixed(best)}`;
  chart.text([best, areas[1]], text, { tone, anchor: "start", offset: [6, 4], name: "best" });
}

function drawSlopeKnob(chart: Plot, state: State, turn: (slope: number) => void): void {
  const { slope, areas } = state;
  chart.handles("slope", [[slope, clamp(areaAt(state, slope), ...areas)]], {
    ...KNOB,
    step: [0.01, 1],
    label: () => knobLabel(slope),
    goals: (_, [, y]) => [[bestSlope(state), y]],
    move: (_, [a]) => turn(a),
  });
}

function advice(state: State): string {
  const { factor, shrink, slope } = state;
  if (factor === 0) return "Every line has a total of zero, so none is best.";
  if (factor < 0) return "The curve is upside down: the minimum has become a maximum.";
  const best = bestSlope(state);
  const touching = shrink === 100 ? "The circles touch the line. " : "";
  if (Math.abs(slope - best) < 0.0125) return `${touching}No other slope gives less area.`;
  return `${touching}A ${slope < best ? "steeper" : "flatter"} line would give less area.`;
}

function describe(state: State): string {
  const { slope, factor } = state;
  const best = bestSlope(state);
  const [mine, least] = [slope, best].map((a) => fixed(areaAt(state, a)));
  const lowest = factor > 0 ? ` The least is ${least}, at slope ${fixed(best)}.` : "";
  const line = equation(lineAt(state, slope));
  return `Your line is ${line}, with total area ${mine}.${lowest} ${advice(state)}`;
}
