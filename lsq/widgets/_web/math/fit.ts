/** The fits that must follow a drag. `lsq._lines.classical` is the reference, refusals included. */

import { type Line, lineAlong, type Measure, type Point } from "./geometry";

export type Cause =
  "too-few" | "constant-x" | "constant-y" | "coincident" | "not-unique" | "breakdown";

/** A line, or the cause of there being none. */
export type Fit = { line: Line; cause?: undefined } | { line?: undefined; cause: Cause };

export interface Moments {
  n: number;
  centroid: Point;
  /** The centred sums S_xx, S_xy and S_yy. */
  xx: number;
  xy: number;
  yy: number;
  /** How far rounding may have moved each coordinate, and whether that explains its spread. */
  rounding: Point;
  constant: [boolean, boolean];
}

/** One coordinate's mean, as an offset from its least value, which keeps its digits. */
function centre(points: readonly Point[], axis: number) {
  let low = Infinity;
  let high = -Infinity;
  for (const point of points) {
    low = Math.min(low, point[axis]);
    high = Math.max(high, point[axis]);
  }
  let sum = 0;
  for (const point of points) sum += point[axis] - low;
  const rounding = high > low ? Number.EPSILON * (Math.max(-low, high) + 4 * (high - low)) : 0;
  return { low, offset: sum / points.length, rounding, constant: high - low <= 2 * rounding };
}

export function moments(points: readonly Point[]): Moments {
  const x = centre(points, 0);
  const y = centre(points, 1);
  let [xx, xy, yy] = [0, 0, 0];
  for (const point of points) {
    const dx = point[0] - x.low - x.offset;
    const dy = point[1] - y.low - y.offset;
    xx += dx * dx;
    xy += dx * dy;
    yy += dy * dy;
  }
  return {
    n: points.length,
    centroid: [x.low + x.offset, y.low + y.offset],
    xx,
    xy,
    yy,
    rounding: [x.rounding, y.rounding],
    constant: [x.constant, y.constant],
  };
}

export function fitOls({ n, centroid, xx, xy, constant }: Moments): Fit {
  if (n < 2) return { cause: "too-few" };
  return constant[0] ? { cause: "constant-x" } : { line: lineAlong(centroid, [xx, xy]) };
}

export function fitConjugate({ n, centroid, xy, yy, constant }: Moments): Fit {
  if (n < 2) return { cause: "too-few" };
  return constant[1] ? { cause: "constant-y" } : { line: lineAlong(centroid, [xy, yy]) };
}

/** `ratio` is var(y error) / var(x error). */
export function fitDeming(sums: Moments, ratio: number): Fit {
  const { n, centroid, xx, xy, yy, rounding, constant } = sums;
  if (n < 2) return { cause: "too-few" };
  if (constant[0] && constant[1]) return { cause: "coincident" };
  const excess = ratio * xx - yy;
  const gap = Math.hypot(excess, 2 * Math.sqrt(ratio) * xy);
  const blur = Math.max(rounding[0] * Math.sqrt(ratio), rounding[1]);
  if (gap <= 2 * blur * Math.sqrt(n * (ratio * xx + yy))) return { cause: "not-unique" };
  const direction: Point = excess >= 0 ? [gap + excess, 2 * ratio * xy] : [2 * xy, gap - excess];
  return { line: lineAlong(centroid, direction) };
}

export const fitOrthogonal = (sums: Moments): Fit => fitDeming(sums, 1);

export const FITS: Record<Measure, (sums: Moments) => Fit> = {
  ols: fitOls,
  conjugate: fitConjugate,
  orthogonal: fitOrthogonal,
};

/** What stands in the place of an equation when there is no line. */
export const REFUSALS: Record<Cause, string> = {
  "too-few": "No line: add more points",
  "constant-x": "No line: every x is the same",
  "constant-y": "No line: every y is the same",
  coincident: "Not unique: points coincide",
  "not-unique": "Not unique: the cloud is round",
  breakdown: "No line: wild points capture it",
};

/** NaN when either coordinate is constant. */
export const correlation = ({ n, xx, xy, yy, constant }: Moments): number =>
  n < 2 || constant[0] || constant[1] ? NaN : xy / Math.sqrt(xx) / Math.sqrt(yy);
