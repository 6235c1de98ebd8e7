/** The story's two lines, and how far each of its changes has gone at a moment. */

import { fitOls, fitOrthogonal, moments } from "../_web/math/fit";
import {
  clamp,
  distance,
  foot,
  type Line,
  lineAlong,
  linspace,
  type Point,
  rotate,
  squareOn,
  sumSquares,
} from "../_web/math/geometry";

export const STEPS = ["Points", "Line", "Squares", "Circles", "Shrink", "Swing"] as const;
export type Step = (typeof STEPS)[number];

/** Either is missing if the points have no such line, or no single one. */
export interface Lines {
  ols?: Line;
  orthogonal?: Line;
}

export function linesOf(points: Point[]): Lines {
  const sums = moments(points);
  return { ols: fitOls(sums).line, orthogonal: fitOrthogonal(sums).line };
}

/**
 * How much of the change that leads to a step is done, from 0 to 1. `time` counts in steps, and
 * the change takes the part `from` to `to` of the step's own unit of it.
 */
export function progress(time: number, step: Step, from = 0, to = 1): number {
  const t = clamp((time - STEPS.indexOf(step) - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}

/** The line that has swung a share of the way from least squares to the orthogonal line. */
export function swung({ ols, orthogonal }: Lines, share: number): Line | undefined {
  if (share === 0) return ols;
  if (share === 1 || !ols || !orthogonal) return orthogonal;
  const [from, to] = [ols, orthogonal].map(({ direction: [x, y] }) => Math.atan2(y, x));
  return lineAlong(ols.point, rotate([1, 0], from + share * (to - from)));
}

/** The share of the touching circles' total area that the swing saves. */
export function saving(points: Point[], ols: Line, orthogonal: Line): number {
  const [before, after] = [ols, orthogonal].map((line) => sumSquares(points, line, "orthogonal"));
  return before > 1e-18 ? Math.max(0, 1 - after / before) : 0;
}

export const between = (p: Point, q: Point, share: number): Point => [
  p[0] + share * (q[0] - p[0]),
  p[1] + share * (q[1] - p[1]),
];

/** The square on a residual, drawn out sideways to a share of its width. */
export function openingSquare(p: Point, line: Line, share: number): Point[] {
  const [q, , farP, farQ] = squareOn(p, foot(p, line, "ols"), line);
  return [q, p, between(p, farP, share), between(q, farQ, share)];
}

/** The part of a circle that lies across the line from its centre. */
export function cap(centre: Point, radius: number, line: Line): Point[] {
  const nearest = foot(centre, line, "orthogonal");
  const gap = distance(centre, nearest);
  if (!(gap > 0 && gap < radius)) return [];
  const [top, half] = [between(centre, nearest, radius / gap), Math.acos(gap / radius)];
  return linspace(-half, half, 15).map((angle) => rotate(top, angle, centre));
}
