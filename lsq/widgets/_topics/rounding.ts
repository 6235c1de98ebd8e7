/** A residual's square, rounding into a circle that then shrinks until it touches the line. */

import {
  clamp,
  distance,
  foot,
  type Line,
  linspace,
  type Point,
  residual,
  rotate,
  squareOn,
} from "../_web/math/geometry";

/** Where a radius ends. It swings from the vertical to the perpendicular as `shrink` goes to 100. */
export function tip(p: Point, line: Line, shrink: number): Point {
  const angle = Math.atan2(line.direction[1], line.direction[0]);
  const swing = (angle * shrink) / 100;
  const length = residual(p, line, "orthogonal") / Math.cos(angle - swing);
  return rotate([p[0], p[1] - length], swing, p);
}

export const radius = (p: Point, line: Line, shrink: number): number =>
  distance(p, tip(p, line, shrink));

/** A shape of area c·e²: the square on a residual at c = 1, rounding into a circle at c = π. */
export function roundedSquare(p: Point, line: Line, c: number): Point[] {
  const [corner, , opposite] = squareOn(p, foot(p, line, "ols"), line);
  const roundness = clamp((c - 1) / (Math.PI - 1), 0, 1);
  const e = Math.abs(p[1] - corner[1]);
  const half = e * Math.sqrt(c / (4 - (4 - Math.PI) * roundness ** 2));
  const slide = (1 - roundness) * Math.min(1, Math.sqrt(c));
  const [x, y] = [0, 1].map((k) => p[k] + slide * ((corner[k] + opposite[k]) / 2 - p[k]));
  const [straight, curved] = [half * (1 - roundness), half * roundness];
  const arc = linspace(0, Math.PI / 2, 12).map((t): Point => [
    x + straight + curved * Math.cos(t),
    y + straight + curved * Math.sin(t),
  ]);
  return [0, 1, 2, 3].flatMap((k) => arc.map((q) => rotate(q, (k * Math.PI) / 2, [x, y])));
}
