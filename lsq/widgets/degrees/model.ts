/** Lines through two measured degrees, and the scores of lines through the centre of them all. */

import { moments } from "../_web/math/fit";
import { type Point, total } from "../_web/math/geometry";

export function through([p, q]: Point[]): [slope: number, intercept: number] {
  const slope = (q[1] - p[1]) / (q[0] - p[0]);
  return [slope, p[1] - slope * p[0]];
}

/** The height at x of the line through `centre` with a given slope. */
export const heightOf = (centre: Point, slope: number, x: number): number =>
  centre[1] + slope * (x - centre[0]);

/** Boscovich's score and Legendre's, for the line through the centroid with a given slope. */
export function scoresOf(points: readonly Point[], slope: number) {
  const { centroid } = moments(points);
  const residuals = points.map(([x, y]) => y - heightOf(centroid, slope, x));
  return { sizes: total(residuals.map(Math.abs)), squares: total(residuals.map((e) => e * e)) };
}
