/**
 * The points of the fit figure, as a function of its sliders. cloud.py does the same sums.
 * Links store only the inputs, so these formulas and constants must never change.
 */

import { type Point, rotate } from "../_web/math/geometry";

/** A point before noise and rotation, with the number of the draw that gives it its noise. */
export type Seed = [x: number, y: number, draw: number];

export interface Shake {
  /** The standard deviation of the noise, in units of x. */
  noise: number;
  degrees: number;
  pivot: Point;
  /** How many units of y count as one of x. */
  stretch: number;
}

/** Multiples of an irrational number fill the unit interval evenly, however few are taken. */
const uniform = (draw: number, irrational: number) => ((draw + 1) * irrational) % 1;

function wobble(draw: number, { noise, stretch }: Shake): Point {
  const radius = noise * Math.sqrt(-2 * Math.log(0.02 + 0.98 * uniform(draw, 0.7548776662466927)));
  const angle = 2 * Math.PI * uniform(draw, 0.5698402909980532);
  return [radius * Math.cos(angle), stretch * radius * Math.sin(angle)];
}

export const nextDraw = (seeds: readonly Seed[]): number =>
  1 + Math.max(-1, ...seeds.map((seed) => seed[2]));

/** The first `count` seeds. Any that are lacking are simulated, each between two of the rest. */
export function resize(seeds: readonly Seed[], count: number, pivot: Point): Seed[] {
  if (count <= seeds.length) return seeds.slice(0, count);
  const first = nextDraw(seeds) - seeds.length;
  return Array.from({ length: count }, (_, i) => {
    if (i < seeds.length) return seeds[i];
    const draw = first + i;
    if (seeds.length === 0) return [...pivot, draw];
    const p = seeds[draw % seeds.length];
    const q = seeds[Math.floor(uniform(draw, 0.4142135623730951) * seeds.length)];
    const t = uniform(draw, 0.6180339887498949);
    return [p[0] + t * (q[0] - p[0]), p[1] + t * (q[1] - p[1]), draw];
  });
}

function turned(point: Point, degrees: number, { pivot, stretch }: Shake): Point {
  if (degrees === 0) return point;
  const [x, y] = point;
  const [u, v] = rotate([x - pivot[0], (y - pivot[1]) / stretch], (degrees * Math.PI) / 180);
  return [pivot[0] + u, pivot[1] + stretch * v];
}

export function shaken(seed: Seed, shake: Shake): Point {
  const shift = shake.noise ? wobble(seed[2], shake) : [0, 0];
  return turned([seed[0] + shift[0], seed[1] + shift[1]], shake.degrees, shake);
}

/** The seed that `shaken` takes to a given place. */
export function seedAt(point: Point, draw: number, shake: Shake): Seed {
  const [x, y] = turned(point, -shake.degrees, shake);
  const [dx, dy] = wobble(draw, shake);
  return [x - dx, y - dy, draw];
}
