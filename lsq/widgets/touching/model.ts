/** An exponential curve, fitted by vertical and by orthogonal distance. */

import { minimise, squares } from "../_topics/curves";
import { clamp, distance, type Point } from "../_web/math/geometry";
import { meanOf } from "../_web/math/summary";

/** A curve is the logarithm of A, and k. */
export const height = (x: number, [logA, k]: Point): number => Math.exp(logA - k * x);

export const below = ([x]: Point, beta: Point): Point => [x, height(x, beta)];

const [SAMPLES, MOST_STEPS, SETTLED] = [12, 40, 1e-9];

/** Newton's method for the x at which the radius meets the curve squarely, kept within `reach`. */
function foot([x, y]: Point, [logA, k]: Point, start: number, reach: number): number {
  let [t, low, high] = [start, start - reach, start + reach];
  for (let i = 0; i < MOST_STEPS; i++) {
    const h = Math.exp(logA - k * t);
    const slope = t - x - k * h * (h - y);
    if (slope > 0) high = t;
    else low = t;
    const newton = t - slope / (1 + k * k * h * (2 * h - y));
    const next = newton >= low && newton <= high ? newton : (low + high) / 2;
    if (Math.abs(next - t) < SETTLED) return next;
    t = next;
  }
  return t;
}

/**
 * The nearest point lies towards the place where the curve is level with p, and is no farther off
 * than the curve is vertically. A steep curve can have two near places, so that stretch is sampled.
 */
export function nearest(p: Point, beta: Point): Point {
  const [[x, y], [logA, k]] = [p, beta];
  const [sideways, upright] = [(logA - Math.log(y)) / k - x || 0, Math.abs(y - height(x, beta))];
  const stride = clamp(sideways, -upright, upright) / SAMPLES;
  let [best, least] = [0, upright ** 2];
  for (let i = 1; i <= SAMPLES; i++) {
    const here = (i * stride) ** 2 + (Math.exp(logA - k * (x + i * stride)) - y) ** 2;
    if (here < least) [best, least] = [i, here];
  }
  return below([foot(p, beta, x + best * stride, Math.abs(stride)), 0], beta);
}

const signed = (p: Point, beta: Point, reach: typeof nearest) =>
  Math.sign(p[1] - height(p[0], beta)) * distance(p, reach(p, beta));

export const sumOf = (points: Point[], beta: Point, reach: typeof nearest): number =>
  squares(points.map((p) => signed(p, beta, reach)));

/** The search is over the curve's logarithm at the mean of x, which depends less on k than A does. */
function fit(points: Point[], reach: typeof nearest, [logA, k]: Point): Point {
  const x = meanOf(points.map((p) => p[0]));
  const curve = ([level, rate]: Point): Point => [level + rate * x, rate];
  const residuals = (centred: Point) => points.map((p) => signed(p, curve(centred), reach));
  return curve(minimise(residuals, [logA - k * x, k]));
}

/** Steeper than this, a curve cannot be told from an upright line, towards which the search runs. */
const STEEPEST = 8;

/** The vertical fit, and the orthogonal fit that starts from it, as the package's does. */
export function fits(points: Point[]): (Point | null)[] {
  if (points.every(([x]) => x === points[0][0])) return [null, null];
  const vertical = fit(points, below, [1, 0]);
  const found = [vertical, fit(points, nearest, vertical)];
  return found.map((beta) => (Math.abs(beta[1]) < STEEPEST ? beta : null));
}
