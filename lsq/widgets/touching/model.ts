/** An exponential curve, fitted by vertical and by orthogonal distance. */

import { minimise, squares } from "../_topics/curves";
import { clamp, distance, type Point } from "../_web/math/geometry";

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

type Reach = typeof nearest;

const signed = (points: Point[], beta: Point, reach: Reach) =>
  points.map((p) => Math.sign(p[1] - height(p[0], beta)) * distance(p, reach(p, beta)));

export const sumOf = (points: Point[], beta: Point, reach: Reach): number =>
  squares(signed(points, beta, reach));

type Trial = { beta: Point; sum: number };

/** The search is over the curve's logarithm where x is `pivot`, which depends less on k than A does. */
function descend(points: Point[], reach: Reach, [logA, k]: Point, pivot: number): Trial {
  const curve = ([level, rate]: Point): Point => [level + rate * pivot, rate];
  const residuals = (centred: Point) => signed(points, curve(centred), reach);
  const beta = curve(minimise(residuals, [logA - k * pivot, k]));
  return { beta, sum: sumOf(points, beta, reach) };
}

/** The sum can go on falling as the curve steepens, towards an upright line and the x axis. */
export const isUpright = ([, k]: Point): boolean => Math.abs(k) > 8;

const RATES = [0.1, 0.3, 0.8, 2, 6, 40].flatMap((k) => [k, -k]);
const PROMISING = 1.6;
const bySum = (a: Trial, b: Trial) => a.sum - b.sum;

/**
 * Scattered points make several valleys. So each rate offers its best curve through one of the
 * points, and we descend from all of these that come near the least sum so far. An upright curve
 * can have a valley between any two points, so it is tried through them all.
 */
function fit(points: Point[], reach: Reach): Point {
  const through = (k: number) =>
    points.map(([x, y]) => {
      const beta: Point = [Math.log(y) + k * x, k];
      return { beta, x, sum: sumOf(points, beta, reach) };
    });
  const starts = RATES.map((k) => through(k).sort(bySum)[0]).sort(bySum);
  let best: Trial = starts[0];
  const tryFrom = ({ beta, x, sum }: Trial & { x: number }) => {
    if (sum <= PROMISING * best.sum) best = [best, descend(points, reach, beta, x)].sort(bySum)[0];
  };
  starts.forEach(tryFrom);
  if (isUpright(best.beta)) through(40 * Math.sign(best.beta[1])).forEach(tryFrom);
  return best.beta;
}

/** The vertical fit and the orthogonal fit. */
export function fits(points: Point[]): (Point | null)[] {
  if (points.every(([x]) => x === points[0][0])) return [null, null];
  return [fit(points, below), fit(points, nearest)];
}
