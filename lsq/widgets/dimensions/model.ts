/** The closest point, line or plane to a cloud. `lsq.fit_flat` is the reference. */

import { total } from "../_web/math/geometry";
import * as vec from "../_web/math/space";

export interface Flat extends vec.Spread {
  /** Each point, with the place on the flat that is nearest to it. */
  residuals: vec.Vec[][];
  sumSquares: number;
}

/** The cloud when each point keeps `lift` percent of its height. */
export const lifted = (points: vec.Vec[], lift: number): vec.Vec[] =>
  points.map(([x, y, z]) => [x, y, (z * lift) / 100]);

/** The flat through the centroid that keeps the `dim` widest principal axes. */
export function closestFlat(points: vec.Vec[], dim: number): Flat {
  const spread = vec.spread(points);
  const { centroid } = spread;
  const kept = spread.axes.slice(0, dim);
  const residuals = points.map((p) => [
    p,
    kept.reduce((q, axis) => vec.add(q, axis, vec.dot(vec.sub(p, centroid), axis)), centroid),
  ]);
  const sumSquares = total(residuals.map(([p, q]) => vec.norm(vec.sub(p, q)) ** 2));
  return { ...spread, residuals, sumSquares };
}
