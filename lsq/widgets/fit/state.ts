/** The fit figure's state, and the changes that the reader makes to its points. */

import { settle } from "../_web/math/format";
import { type Line, type Measure, type Point, sumSquares } from "../_web/math/geometry";
import { middle, span } from "../_web/math/scale";
import { nextDraw, resize, type Seed, seedAt, type Shake, shaken } from "./model";
import type { Preset, State } from "./traits";

export const MOST_POINTS = 300;

export const presetOf = (state: State): Preset => state.presets[state.preset];

export const spansOf = (state: State): Point => [span(presetOf(state).x), span(presetOf(state).y)];

function shakeOf(state: State): Shake {
  const { x, y, stretch } = presetOf(state);
  const noise = (state.noise * Math.max(span(x), span(y) / stretch)) / 10;
  return { noise, degrees: state.rotation, pivot: [middle(x), middle(y)], stretch };
}

/** Whether squares, circles or right angles are drawn, which are true only on equal scales. */
export const drawsShapes = ({ residuals, measure }: State): boolean =>
  residuals === "segments" ? measure === "orthogonal" : residuals !== "none";

/** The size against which residuals are judged: the view's, in the way that they are measured. */
export function reachOf(state: State, measure: Measure): number {
  const [width, height] = spansOf(state);
  return { ols: height, conjugate: width, orthogonal: Math.min(width, height) }[measure];
}

/** A line's sum of squares, which is zero if it is no more than rounding error. */
export const scoreOf = (state: State, points: Point[], line: Line, measure: Measure): number =>
  settle(sumSquares(points, line, measure), reachOf(state, measure) ** 2);

/** `state.seeds` is null until the reader edits the preset's points. */
const seedsOf = (state: State): Seed[] =>
  resize(state.seeds ?? presetOf(state).seeds, state.count, shakeOf(state).pivot);

export function pointsOf(state: State): Point[] {
  const shake = shakeOf(state);
  return seedsOf(state).map((seed) => shaken(seed, shake));
}

/** The two handles of the reader's line, which starts out level. */
export function ownPointsOf(state: State): Point[] {
  const { x, y } = presetOf(state);
  const at = (share: number): Point => [x[0] + share * span(x), middle(y)];
  return state.own_points ?? [at(0.1), at(0.9)];
}

export function isAltered(state: State): boolean {
  const { seeds, noise } = presetOf(state);
  return !!state.seeds || state.count !== seeds.length || state.noise !== noise || !!state.rotation;
}

export function chosen(state: State, preset: string): Partial<State> {
  const { seeds, noise } = state.presets[preset];
  return { preset, seeds: null, count: seeds.length, noise, rotation: 0, own_points: null };
}

export function moved(state: State, index: number, to: Point): Partial<State> {
  const seeds = seedsOf(state);
  return { seeds: seeds.with(index, seedAt(to, seeds[index][2], shakeOf(state))) };
}

export function added(state: State, point: Point): Partial<State> {
  const seeds = seedsOf(state);
  if (seeds.length >= MOST_POINTS) return {};
  seeds.push(seedAt(point, nextDraw(seeds), shakeOf(state)));
  return { seeds, count: seeds.length };
}

export function removed(state: State, index: number): Partial<State> {
  const seeds = seedsOf(state).filter((_, i) => i !== index);
  return { seeds, count: seeds.length };
}
