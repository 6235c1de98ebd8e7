/** A line through three points, shown again as one point of a plane in space. */

import {
  type Box,
  edgeOn,
  type Figure,
  fixed,
  lineOf,
  linspace,
  type Plot,
  type Point,
  Space,
  type Tone,
  tuple,
  type Vec,
  vec,
} from "../_web/kit";
import { type Attempt, attempt, columnSpace, fitted, ONES, ORIGIN } from "./model";
import type { State } from "./traits";

const BOX: Box = [
  [-1, 3],
  [-1, 4],
  [-1.5, 5.5],
];
const INTERCEPTS = linspace(-0.5, 2.5, 7);
const SLOPES = linspace(-0.5, 1.5, 5);

const toneOf = ({ isBest }: Attempt): Tone => (isBest ? "ols" : "own");

export default function setup(figure: Figure<State>) {
  const { x, y } = figure.state;
  figure.hint("Bring ŷ as near to y as you can, then turn the plane edge-on.");
  const space = new Space(figure.stage, { label: "The data and the fit as two points in space" });
  figure.panel.slider("intercept", { label: "Intercept, β₀", step: 0.1 });
  figure.panel.slider("slope", { label: "Slope, β₁", step: 0.1 });
  const chart = figure.panel.plot({ label: "The three points and your line", aspect: 2.2 });
  const report = addReport(figure);
  figure.panel.button("Edge-on", () =>
    space.turnTo(edgeOn(columnSpace(x).normal, { azimuth: 27, elevation: 4 })),
  );

  return (state: State): string => {
    const mine = attempt(x, y, state.intercept, state.slope);
    space.frame({ box: BOX, labels: ["first y", "second y", "third y"] });
    drawColumnSpace(space, x);
    drawVectors(space, y, mine);
    drawLine(chart, state, mine);
    return report(mine);
  };
}

/** The plane, ruled by intercept and slope, and the two columns that span it. */
function drawColumnSpace(space: Space<State>, x: Vec): void {
  const across = INTERCEPTS.map((b) => [SLOPES[0], SLOPES[4]].map((a) => fitted(x, b, a)));
  const along = SLOPES.map((a) => [INTERCEPTS[0], INTERCEPTS[6]].map((b) => fitted(x, b, a)));
  const corners = [...along[0], ...along[4].toReversed()];
  space.plane(columnSpace(x), { corners, tone: "muted" });
  space.segments([...across, ...along], { tone: "muted", width: 0.6, opacity: 0.5 });
  for (const [name, column] of [
    ["1", ONES],
    ["x", x],
  ] as const) {
    space.arrow(ORIGIN, column, { tone: "muted" });
    space.text(column, name, { tone: "muted", offset: [9, 5] });
  }
}

function drawVectors(space: Space<State>, y: Vec, mine: Attempt): void {
  const [{ yhat }, tone] = [mine, toneOf(mine)];
  space.arrow(ORIGIN, y);
  space.arrow(ORIGIN, yhat, { tone });
  space.segments([[yhat, y]], { tone: "negative", width: 2.5, name: "residual" });
  if (mine.isBest)
    space.segments([rightAngle(yhat, y, ORIGIN)], { tone: "negative", name: "right-angle" });
  space.dots([y]);
  space.dots([yhat], { tone });
  space.text(y, "y", { offset: [-10, -10] });
  space.text(yhat, "ŷ", { tone, offset: [12, -6] });
  space.text(vec.mix(y, yhat, 0.5), "e", { tone: "negative", offset: [4, -12] });
}

/** Two sides of a small square, in the corner at `foot` between the ways to `p` and to `q`. */
function rightAngle(foot: Vec, p: Vec, q: Vec): Vec[] {
  const [u, v] = [p, q].map((end) => vec.scale(vec.unit(vec.sub(end, foot)), 0.35));
  return [vec.add(foot, u), vec.add(vec.add(foot, u), v), vec.add(foot, v)];
}

function drawLine(chart: Plot, { x, y, intercept, slope }: State, mine: Attempt): void {
  const points = x.map((value, i): Point => [value, y[i]]);
  const xTicks = x.map((value): [number, string] => [value, `x = ${value}`]);
  chart.frame({ x: [-0.3, 2.3], y: [-1, 5.5], xTicks });
  chart.segments(
    points.map((p, i) => [p, [p[0], mine.yhat[i]]]),
    { tone: "negative", width: 2.5 },
  );
  chart.line(lineOf(slope, intercept), { tone: toneOf(mine), label: "" });
  chart.dots(points, { size: 5 });
}

/** Adds the readouts, and returns what fills them and describes the state. */
function addReport({ panel }: Figure<State>) {
  const readout = panel.readout("residuals", { label: "Residuals, e" });
  const note = panel.note("angle");
  return ({ yhat, e, sumSquares, degrees, isBest }: Attempt): string => {
    const words = `e meets the plane at ${isBest ? "a right angle" : `${fixed(degrees, 0)}°`}.`;
    readout.set(tuple(e, 1), `length² = E = ${fixed(sumSquares)}`);
    note.set(words);
    return `The fitted values are ${tuple(yhat, 1)} and the residuals ${tuple(e, 1)}. The vector ${words}`;
  };
}
