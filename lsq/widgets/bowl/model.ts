/** The sum of squares E as a function of a line's slope a and intercept b. */

import { type Line, lineAlong, linspace, type Point, total } from "../_web/math/geometry";
import { moments } from "../_web/math/fit";

export interface Surface {
  /** The slope and intercept at the bottom, and E there. */
  bottom: Point;
  least: number;
  height(at: Point): number;
  /** How far E is above the least, as a share of the least. */
  excess(at: Point): number;
  /** The partial derivatives by a and by b. */
  partials(at: Point): Point;
  /** The lowest place that can be reached by changing only a (axis 0) or only b (axis 1). */
  levelled(at: Point, axis: number): Point;
  /** All the places where that partial derivative is zero: a normal equation. */
  floor(axis: number): Line;
  contour(level: number): Point[];
}

/** The height of the line with slope a and intercept b, at `run` to the right of the origin. */
export const heightOf = ([a, b]: Point, run: number): number => b + a * run;

/** The surface of some points, with x measured from `origin`. */
export function surface(points: readonly Point[], origin: number): Surface {
  const { n, centroid, xx, xy, yy } = moments(points);
  const [xbar, ybar] = [centroid[0] - origin, centroid[1]];
  const bottom: Point = [xy / xx, ybar - (xy / xx) * xbar];
  const least = yy - xy ** 2 / xx;
  const squares = xx + n * xbar ** 2;
  const residuals = ([a, b]: Point) => points.map(([x, y]) => y - a * (x - origin) - b);
  const height = (at: Point) => total(residuals(at).map((e) => e * e));
  const partials = (at: Point): Point => [
    -2 * total(residuals(at).map((e, i) => (points[i][0] - origin) * e)),
    -2 * total(residuals(at)),
  ];
  return {
    bottom,
    least,
    partials,
    height,
    excess: (at) => height(at) / least - 1,
    levelled: (at, axis) =>
      at.with(axis, at[axis] - partials(at)[axis] / (2 * [squares, n][axis])) as Point,
    floor: (axis) => lineAlong(bottom, axis === 0 ? [n * xbar, -squares] : [1, -xbar]),
    // E = least + S_xx (a − best a)² + n (the centroid's residual)².
    contour: (level) =>
      linspace(0, 2 * Math.PI, 97).map((turn) => {
        const a = bottom[0] + Math.sqrt((level - least) / xx) * Math.sin(turn);
        return [a, ybar - a * xbar + Math.sqrt((level - least) / n) * Math.cos(turn)];
      }),
  };
}
