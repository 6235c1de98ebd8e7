/** Points and lines in the plane. */

export type Point = [x: number, y: number];
export type Range = [low: number, high: number];

/** A point and a unit direction, so that a vertical line is an ordinary one. */
export interface Line {
  point: Point;
  direction: Point;
}

/** The direction in which a residual is measured, named for the fit that minimises it. */
export type Measure = "ols" | "conjugate" | "orthogonal";

/** One degree, in radians. */
export const DEGREE = Math.PI / 180;

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const total = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const distance = (p: Point, q: Point): number => Math.hypot(p[0] - q[0], p[1] - q[1]);

export const linspace = (low: number, high: number, count: number): number[] =>
  Array.from({ length: count }, (_, i) => low + ((high - low) * i) / (count - 1));

export function lineAlong(point: Point, { 0: dx, 1: dy }: Point): Line {
  const length = Math.hypot(dx, dy) * (dx < 0 || (dx === 0 && dy < 0) ? -1 : 1);
  return { point, direction: [dx / length, dy / length] };
}

export const lineThrough = (p: Point, q: Point): Line | null =>
  distance(p, q) === 0 ? null : lineAlong(p, [q[0] - p[0], q[1] - p[1]]);

/** The line y = slope · x + intercept. */
export const lineOf = (slope: number, intercept: number): Line =>
  lineAlong([0, intercept], [1, slope]);

export const slopeOf = ({ direction }: Line): number => direction[1] / direction[0];

export const heightAt = (line: Line, x: number): number =>
  line.point[1] + slopeOf(line) * (x - line.point[0]);

export const along = ({ point, direction }: Line, t: number): Point => [
  point[0] + t * direction[0],
  point[1] + t * direction[1],
];

export function rotate([x, y]: Point, radians: number, [cx, cy]: Point = [0, 0]): Point {
  if (radians === 0) return [x, y];
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return [cx + cos * (x - cx) - sin * (y - cy), cy + sin * (x - cx) + cos * (y - cy)];
}

/** The line at an angle to the x axis. Past the vertical it points left, so it keeps its sides. */
export const lineAtAngle = (point: Point, degrees: number): Line => ({
  point,
  direction: rotate([1, 0], degrees * DEGREE),
});

/** The angle of a direction from the x axis, from −180 to 180 degrees. */
export const angleOf = ([x, y]: Point): number => Math.atan2(y, x) / DEGREE;

/** An ellipse as a closed path of so many sides, turned by `tilt` radians. */
export const oval = ([x, y]: Point, [a, b]: Point, sides: number, tilt = 0): Point[] =>
  linspace(0, 2 * Math.PI, sides + 1).map((t) =>
    rotate([x + a * Math.cos(t), y + b * Math.sin(t)], tilt, [x, y]),
  );

/** Observed minus fitted. Not finite when the line runs in the direction of measurement. */
export function residual(p: Point, { point, direction }: Line, measure: Measure): number {
  const across = direction[0] * (p[1] - point[1]) - direction[1] * (p[0] - point[0]);
  if (measure === "orthogonal") return across;
  return measure === "ols" ? across / direction[0] : -across / direction[1];
}

/** Where a point's residual meets the line. */
export function foot(p: Point, line: Line, measure: Measure): Point {
  const e = residual(p, line, measure);
  if (measure === "ols") return [p[0], p[1] - e];
  if (measure === "conjugate") return [p[0] - e, p[1]];
  return [p[0] + e * line.direction[1], p[1] - e * line.direction[0]];
}

export const sumSquares = (points: readonly Point[], line: Line, measure: Measure): number =>
  total(points.map((p) => residual(p, line, measure) ** 2));

/** The square that stands on a residual, on the side where the line does not cross it. */
export function squareOn(p: Point, q: Point, line: Line): Point[] {
  const dx = p[0] - q[0];
  const dy = p[1] - q[1];
  const { 0: ux, 1: uy } = line.direction;
  const side = (dx * ux + dy * uy) * (dx * uy - dy * ux) > 1e-9 * (dx * dx + dy * dy) ? -1 : 1;
  const sx = -side * dy;
  const sy = side * dx;
  return [q, p, [p[0] + sx, p[1] + sy], [q[0] + sx, q[1] + sy]];
}

/** The ends of the part of a line inside a box, or null if it passes by. */
export function clip(line: Line, x: Range, y: Range): [Point, Point] | null {
  let from = -Infinity;
  let to = Infinity;
  for (let axis = 0; axis < 2; axis++) {
    const { 0: low, 1: high } = axis ? y : x;
    const start = line.point[axis];
    const step = line.direction[axis];
    if (step === 0 && (start < low || start > high)) return null;
    if (step === 0) continue;
    const a = (low - start) / step;
    const b = (high - start) / step;
    from = Math.max(from, Math.min(a, b));
    to = Math.min(to, Math.max(a, b));
  }
  return from < to ? [along(line, from), along(line, to)] : null;
}
