/** Every line in the book, with residuals and standard errors as `lsq` defines them. */

import { type Fit, fitConjugate, fitDeming, fitOls, type Moments, moments } from "../_web/math/fit";
import {
  heightAt,
  type Line,
  type Point,
  type Range,
  residual,
  slopeOf,
  total,
} from "../_web/math/geometry";
import { fitHuber, fitLad, fitTheilSen } from "../_web/math/robust";
import type { State } from "./traits";

export type Method = State["method"];

export const CLASSICAL: Method[] = ["ols", "conjugate", "orthogonal", "deming"];
export const ROBUST = { lad: fitLad, theil_sen: fitTheilSen, huber: fitHuber };
/** The robust lines are slow: all are fitted to few rows, and only the chosen one to more. */
export const [FEW_ROWS, MOST_ROBUST] = [200, 2000];

export type Result = Fit & { errors?: [slope: number, intercept: number]; tie?: Range };

/** The sums of all the points but one, about the same centroid moved to the origin. */
function without(sums: Moments, [x, y]: Point): Moments {
  const { n, centroid } = sums;
  const [u, v, k] = [x - centroid[0], y - centroid[1], n / (n - 1)];
  const [xx, xy, yy] = [sums.xx - k * u * u, sums.xy - k * u * v, sums.yy - k * v * v];
  return { ...sums, n: n - 1, centroid: [-u / (n - 1), -v / (n - 1)], xx, xy, yy };
}

/** Leave out each point in turn, and see how far the slope and the intercept move. */
function jackknife(points: Point[], sums: Moments, fit: (sums: Moments) => Fit): [number, number] {
  const [cx, cy] = sums.centroid;
  const [slopes, intercepts] = [new Float64Array(sums.n), new Float64Array(sums.n)];
  points.forEach((point, i) => {
    let rest = without(sums, point);
    if (rest.xx < sums.xx / 100 || rest.yy < sums.yy / 100) {
      // This point swamps the others, so subtracting it would leave only rounding error.
      rest = moments(points.toSpliced(i, 1).map(([x, y]) => [x - cx, y - cy]));
    }
    const { line } = fit(rest);
    [slopes[i], intercepts[i]] = line ? [slopeOf(line), heightAt(line, -cx)] : [NaN, NaN];
  });
  const error = (values: Float64Array) => {
    const mean = values.reduce((sum, value) => sum + (value - values[0]), 0) / sums.n + values[0];
    return Math.sqrt(
      values.reduce((sum, value) => sum + (value - mean) ** 2, 0) * (1 - 1 / sums.n),
    );
  };
  return [error(slopes), error(intercepts)];
}

function classical(points: Point[], { n, xx, centroid }: Moments, line: Line): [number, number] {
  const variance = total(points.map((p) => residual(p, line, "ols") ** 2)) / (n - 2);
  return [Math.sqrt(variance / xx), Math.sqrt(variance * (1 / n + centroid[0] ** 2 / xx))];
}

export function fitBy(method: Method, points: Point[], sums: Moments, ratio: number): Result {
  if (method === "lad" || method === "theil_sen" || method === "huber") {
    const { cause } = fitOls(sums);
    return cause ? { cause } : ROBUST[method](points);
  }
  const deming = (m: Moments) => fitDeming(m, method === "deming" ? ratio : 1);
  const fit = method === "ols" ? fitOls : method === "conjugate" ? fitConjugate : deming;
  const found = fit(sums);
  if (!found.line || sums.n < 3) return found;
  const errors =
    method === "ols" ? classical(points, sums, found.line) : jackknife(points, sums, fit);
  return { ...found, errors };
}

/** A point's residual, in the method's own distance. */
export function residualOf(method: Method, point: Point, line: Line, ratio: number): number {
  if (method === "conjugate" || method === "orthogonal") return residual(point, line, method);
  if (method !== "deming") return residual(point, line, "ols");
  const [dx, dy] = line.direction;
  return (
    residual(point, line, "orthogonal") /
    Math.sqrt((ratio * dx * dx + dy * dy) / Math.max(ratio, 1))
  );
}
