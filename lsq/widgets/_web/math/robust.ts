/** The robust lines that follow a drag. `lsq._lines.medians` and `lsq._lines.huber` are the reference. */

import type { Fit } from "./fit";
import { clamp, lineAlong, type Point, type Range, total } from "./geometry";
import { indexOfLeast, medianOf } from "./summary";

type Coefficients = [slope: number, intercept: number];

const TUNING = 1.345;
const NORMAL_MEDIAN = 0.6744897501960817;
/** Huber's scale over the majority's scatter: when to search again, and when to refuse. */
const [SUSPECT, CAPTURED] = [3, 10];

const absoluteResiduals = (points: readonly Point[], [a, b]: Coefficients) =>
  points.map(([x, y]) => Math.abs(y - a * x - b));

const sameX = (points: readonly Point[]) => points.every(([x]) => x === points[0][0]);

/** The points measured from their medians, so that an offset costs no digits, and the way back. */
function centred(original: readonly Point[]) {
  const [cx, cy] = [0, 1].map((axis) => medianOf(original.map((p) => p[axis])));
  const points = original.map(([x, y]): Point => [x - cx, y - cy]);
  return { points, placed: ([a, b]: Coefficients) => lineAlong([cx, cy + b], [1, a]) };
}

/** The line of slope a that has as many points above it as below. */
const medianLine = (points: readonly Point[], a: number): Coefficients => [
  a,
  medianOf(points.map(([x, y]) => y - a * x)),
];

export function fitTheilSen(original: readonly Point[]): Fit {
  if (sameX(original)) return { cause: "constant-x" };
  const { points, placed } = centred(original);
  const slopes: number[] = [];
  for (const [x, y] of points)
    for (const [u, v] of points) if (u > x) slopes.push((v - y) / (u - x));
  return { line: placed(medianLine(points, medianOf(slopes))) };
}

/** How far to the right of the lower half the upper half lies, about a line of slope a. */
function gain(points: readonly Point[], a: number): number {
  const xs = points.toSorted((p, q) => p[1] - q[1] - a * (p[0] - q[0])).map(([x]) => x);
  return total(xs.slice(0, xs.length >> 1).map((x, i) => xs[xs.length - 1 - i] - x));
}

/** The slope at which `past` turns true. Halving asinh of it finds a slope of any size. */
function crossing(past: (a: number) => boolean, unit: number): number {
  let [low, high] = [-300, 301];
  for (let turn = 0; turn < 64; turn++) {
    const middle = (low + high) / 2;
    if (past(unit * Math.sinh(middle))) high = middle;
    else low = middle;
  }
  return unit * Math.sinh(high);
}

/** The size of the usual value, leaving zeros aside. */
const typical = (values: number[]) => medianOf(values.filter(Boolean).map(Math.abs)) || 1;

/** Where a range of slopes shares the least sum, the line is the middle one and `tie` the range. */
export function fitLad(original: readonly Point[]): Fit & { tie?: Range } {
  if (sameX(original)) return { cause: "constant-x" };
  const { points, placed } = centred(original);
  const unit = typical(points.map((p) => p[1])) / typical(points.map((p) => p[0]));
  const rounding = 4 * Number.EPSILON * total(original.map(([x]) => Math.abs(x)));
  const low = crossing((a) => gain(points, a) <= rounding, unit);
  const high = crossing((a) => gain(points, a) < -rounding, unit);
  const slope = Math.abs(low + high) < 1e-14 * unit ? 0 : (low + high) / 2;
  const line = placed(medianLine(points, slope));
  return high - low > 1e-9 * (unit + Math.abs(slope)) ? { line, tie: [low, high] } : { line };
}

function weightedLine(points: readonly Point[], w = points.map(() => 1)): Coefficients {
  const sum = (term: (p: Point) => number) => points.reduce((s, p, i) => s + w[i] * term(p), 0);
  const [cx, cy] = [0, 1].map((axis) => sum((p) => p[axis]) / total(w));
  const a = sum((p) => (p[0] - cx) * (p[1] - cy)) / sum((p) => (p[0] - cx) ** 2);
  return [a, cy - a * cx];
}

/** The size below which a residual is taken for rounding error. */
const dust = (points: readonly Point[]) => 1e-12 * typical(points.map((p) => p[1]));

/** Refit again and again, with less weight on each point that the last line missed by over c. */
function reweighted(points: readonly Point[], start: Coefficients, c: number): Coefficients {
  const reach = points.reduce((most, [x]) => Math.max(most, Math.abs(x)), 0);
  const tolerance = 1e-11 * c + dust(points) / 100;
  let line = start;
  for (let turn = 0; turn < 2000; turn++) {
    const [a, b] = line;
    const weights = absoluteResiduals(points, line).map((size) => c / Math.max(size, c));
    line = weightedLine(points, weights);
    if (Math.abs(line[0] - a) * reach + Math.abs(line[1] - b) < tolerance) break;
  }
  return line;
}

const ownScale = (points: readonly Point[], line: Coefficients) =>
  medianOf(absoluteResiduals(points, line)) / NORMAL_MEDIAN;

/**
 * Find a scale that equals the scale of its own line's residuals, or pass the ceiling. There can be
 * several, so the search takes the same steps as Python's.
 */
function consistent(points: readonly Point[], line: Coefficients, scale: number, ceiling: number) {
  let below: [scale: number, excess: number] | undefined, above: typeof below;
  const least = dust(points);
  for (let turn = 0; turn < 2500 && scale > least; turn++) {
    line = reweighted(points, line, TUNING * scale);
    const excess = ownScale(points, line) - scale;
    if (Math.abs(excess) < 1e-8 * scale) break;
    if (excess > 0 && scale > ceiling) return { line, scale: Infinity };
    if (excess > 0) below = [scale, excess];
    else above = [scale, excess];
    if (below && above) {
      if (Math.abs(above[0] - below[0]) < 1e-10 * scale) break;
      const share = turn % 2 ? below[1] / (below[1] - above[1]) : 0.5;
      scale = below[0] + share * (above[0] - below[0]);
    } else scale *= excess > 0 ? 1.25 : clamp(1 + excess / scale, 1e-3, 0.8);
  }
  return { line, scale };
}

const majoritySize = (n: number) => n - Math.max(1, n >> 2);

/** The three quarters of the points that lie nearest to some line through two. */
function majority(points: readonly Point[]): Point[] {
  const sample = points.filter((_, i) => i % Math.ceil(points.length / 30) === 0);
  const rulers = sample.flatMap(([x, y]) =>
    sample
      .filter(([u]) => u > x)
      .map(
        ([u, v]) =>
          (p: Point) =>
            Math.abs(p[1] - y - ((v - y) / (u - x)) * (p[0] - x)),
      ),
  );
  if (points.length < 4 || rulers.length === 0) return [];
  const rank = majoritySize(sample.length) - 1;
  const distanceOf =
    rulers[indexOfLeast(rulers.map((r) => Float64Array.from(sample, r).sort()[rank]))];
  return points
    .toSorted((p, q) => distanceOf(p) - distanceOf(q))
    .slice(0, majoritySize(points.length));
}

export function fitHuber(original: readonly Point[]): Fit {
  if (sameX(original)) return { cause: "constant-x" };
  const { points, placed } = centred(original);
  const [start, agree] = [weightedLine(points), majority(points)];
  let found = consistent(points, start, ownScale(points, start), Infinity);
  if (!sameX(agree)) {
    const line = weightedLine(agree);
    const deviation = Math.sqrt(
      total(absoluteResiduals(agree, line).map((e) => e * e)) / (agree.length - 2),
    );
    const whole = original.every(([, y]) => Number.isInteger(y)) ? Math.sqrt(1 / 12) : 0;
    const scatter = Math.max(deviation, whole, 2 * dust(points));
    if (found.scale > SUSPECT * scatter) {
      const second = consistent(points, line, scatter, Math.min(found.scale, CAPTURED * scatter));
      if (second.scale < found.scale) found = second;
    }
    if (found.scale > CAPTURED * scatter) return { cause: "breakdown" };
  }
  const threshold = Math.max(TUNING * found.scale * (1 - 1e-6), 100 * dust(points));
  const sizes = absoluteResiduals(points, found.line);
  const small = points.filter((_, i) => sizes[i] < threshold);
  if (sameX(small)) return { cause: "not-unique" };
  return { line: placed(found.scale > dust(points) ? found.line : weightedLine(small)) };
}
