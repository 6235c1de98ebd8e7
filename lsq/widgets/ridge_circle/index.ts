/** Ridge regression as the place where an ellipse of equal fit touches a circle about zero. */

import {
  clamp,
  distance,
  type Figure,
  fixed,
  KNOB,
  type Plot,
  type Point,
  tuple,
} from "../_web/kit";
import { contour, nearest, overlap, ridge, ridgePath, type Solution, sumSquares } from "./model";
import type { State } from "./traits";

/** Coefficients this near to the path are on it. */
const TOUCHING = 0.01;
/** This near, the overlap is too thin to see. */
const CLOSE = 0.2;

export default function setup(figure: Figure<State>) {
  figure.hint("Drag the diamond until the circle and the ellipse only touch.");
  const plot = figure.stage.plot({ label: "The plane of two coefficients", equal: true });
  const fit = figure.panel.bar("squares", { label: "Sum of squares E", tone: "ols" });
  const size = figure.panel.bar("size", { label: "Squared distance from 0", tone: "series3" });
  figure.panel.toggle("path", { label: "Show where they touch" });
  const note = figure.panel.note("touch");
  const path = ridgePath(figure.state.rows);
  const move = (_: number, [b1, b2]: Point) =>
    figure.set({ beta_1: clamp(b1, -2, 5), beta_2: clamp(b2, -3.5, 3.5) });

  return (state: State): string => {
    const beta: Point = [state.beta_1, state.beta_2];
    const [squares, length] = [sumSquares(state.rows, beta), Math.hypot(...beta) ** 2];
    const words = `Your coefficients are ${tuple(beta)}. ${remark(nearest(path, beta), beta)}`;
    drawPlane(plot, state, beta);
    const route = path.filter((_, i) => i % 9 === 0).map((solution) => solution.beta);
    if (state.path) plot.curve(route, { tone: "ridge", name: "path" });
    plot.handles("beta", [beta], {
      ...KNOB,
      label: () => `Your coefficients: ${tuple(beta)}`,
      goals: (_, to) => [nearest(path, to).beta],
      move,
    });
    fit.set(squares / 26, fixed(squares));
    size.set(length / 26, fixed(length));
    note.set(words);
    return words;
  };
}

function drawPlane(plot: Plot, { rows }: State, beta: Point): void {
  plot.frame({ x: [-2, 5], y: [-3.5, 3.5], xLabel: "β₁", yLabel: "β₂" });
  plot.polygons([contour(rows, beta)], { tone: "ols", fill: 0.07, width: 2 });
  plot.circles([[0, 0]], [Math.hypot(...beta)], { tone: "series3", fill: 0.07, width: 2 });
  plot.polygons([overlap(rows, beta)], { tone: "own", fill: 0.3, width: 0, name: "overlap" });
  for (const [at, name, tone] of [
    [[0, 0], "zero", "series3"],
    [ridge(rows, 0), "least squares", "ols"],
  ] as [Point, string, "series3" | "ols"][]) {
    plot.dots([at], { tone });
    plot.text(at, name, { tone, offset: [0, 17] });
  }
}

function remark({ penalty, beta }: Solution, own: Point): string {
  const away = distance(beta, own);
  if (away > CLOSE)
    return "Every place in the shaded overlap fits better, and is also nearer to zero.";
  if (away > TOUCHING) return "You are close. Only a very thin overlap is left.";
  const value = penalty > 100 ? "over 100" : `of about ${fixed(penalty, penalty < 1 ? 2 : 1)}`;
  return `The curves touch. This is the ridge solution for a penalty α ${value}.`;
}
