/** Lines fitted in the coordinates of graph paper that is turned or tilted on the page. */

import { fitOls, fitOrthogonal, moments } from "../_web/math/fit";
import {
  angleOf,
  DEGREE,
  foot,
  type Line,
  lineAlong,
  type Point,
  rotate,
  sumSquares,
} from "../_web/math/geometry";

type Mapping = (point: Point) => Point;

/** The graph paper. Its coordinates (g, h) are measured from the middle of the page. */
export interface Paper {
  /** From the page to (g, h). */
  read: Mapping;
  /** From (g, h) to perpendicular axes that share the paper's first axis. */
  square: Mapping;
  /** From those perpendicular axes to the page. */
  unturn: Mapping;
  /** From (g, h) to the page. */
  place: Mapping;
}

/** A line as it lies on the page, and the sum that it makes least. */
export interface Found {
  line: Line;
  sum: number;
}

/** In degrees: the direction of the first axis, and the angle from it to the second. */
export function paperOf(turn: number, between: number): Paper {
  const [cos, sin] = rotate([1, 0], between * DEGREE);
  const square: Mapping = ([g, h]) => [g + h * cos, h * sin];
  const unturn: Mapping = (p) => rotate(p, turn * DEGREE);
  const read: Mapping = (p) => {
    const [x, y] = rotate(p, -turn * DEGREE);
    return [x - (y * cos) / sin, y / sin];
  };
  return { read, square, unturn, place: (p) => unturn(square(p)) };
}

const carried = ({ point, direction }: Line, map: Mapping) => lineAlong(map(point), map(direction));

/** Least squares of h on g, with its residuals and the shapes that the paper calls their squares. */
export function olsOn({ read, place }: Paper, points: Point[]) {
  const readings = points.map(read);
  const { line } = fitOls(moments(readings));
  if (!line) return undefined;
  const residuals = readings.map((p) => [p, foot(p, line, "ols")]);
  const squares = residuals.map(([p, q]): Point[] => {
    const side = (q[1] - p[1]) * (line.direction[1] < 0 ? -1 : 1);
    return [p, q, [q[0] + side, q[1]], [p[0] + side, p[1]]];
  });
  return {
    line: carried(line, place),
    sum: sumSquares(readings, line, "ols"),
    residuals: residuals.map((shape) => shape.map(place)),
    squares: squares.map((shape) => shape.map(place)),
  };
}

function closestLine(points: Point[], toPage: Mapping): Found | undefined {
  const { line } = fitOrthogonal(moments(points));
  return line && { line: carried(line, toPage), sum: sumSquares(points, line, "orthogonal") };
}

/** The orthogonal line, found from the paper's coordinates with allowance for their tilt. */
export const orthogonalOn = ({ read, square, unturn }: Paper, points: Point[]) =>
  closestLine(points.map(read).map(square), unturn);

/** The line found by treating the paper's axes as perpendicular. */
export const naiveOn = ({ read, place }: Paper, points: Point[]) =>
  closestLine(points.map(read), place);

/** The turns that lay the first axis along the cloud's long axis, and along its short one. */
export function principalTurns(points: Point[]): number[] {
  const best = angleOf(fitOrthogonal(moments(points)).line?.direction ?? [1, 0]);
  return [best, best - 90 * Math.sign(best)];
}
