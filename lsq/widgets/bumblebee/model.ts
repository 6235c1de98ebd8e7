/** Where the simulated bee is seen, and the lines that least squares fits to it. */

import { linspace, total } from "../_web/math/geometry";
import * as vec from "../_web/math/space";
import { meanOf } from "../_web/math/summary";
import type { State } from "./traits";

export const PREDICTORS: State["predictor"][] = ["east", "north", "height", "time"];
const RADIUS = 1.6;

export const heading = ({ ends }: State): vec.Vec => vec.unit(vec.sub(ends[1], ends[0]));

/** Which sighting the reader may drag. */
export const gusted = ({ count }: State): number => Math.floor(count / 5);

/** Two unit vectors at right angles to a direction and to each other. The first is level. */
export function across(direction: vec.Vec): [side: vec.Vec, above: vec.Vec] {
  const side = vec.unit(vec.cross([0, 0, 1], direction));
  return [side, vec.cross(direction, side)];
}

export function sightings(state: State): vec.Vec[] {
  const { scene, ends, strays, count, wobble, flight, turns } = state;
  const [side, above] = across(heading(state));
  return linspace(0, 1, count).map((t, i) => {
    const p = vec.add(vec.mix(...ends, t), strays[(i + 53 * flight) % strays.length], wobble);
    if (scene !== "spiral") return i === gusted(state) ? vec.add(p, state.gust as vec.Vec) : p;
    const angle = 2 * Math.PI * turns * t;
    return vec.add(vec.add(p, side, RADIUS * Math.cos(angle)), above, RADIUS * Math.sin(angle));
  });
}

/** The time flown, in a unit that puts sighting number i at time i. */
export const clock = ({ flown, count }: State): number => (flown * (count - 1)) / 100;

/** The sightings made so far. */
export const seen = (state: State): vec.Vec[] =>
  sightings(state).slice(0, Math.floor(clock(state) + 1e-9) + 1);

/** A smooth path through the sightings (a Catmull-Rom spline), as far as sighting number `end`. */
export function trail(points: vec.Vec[], end: number): vec.Vec[] {
  const at = (i: number) => points[Math.max(0, Math.min(points.length - 1, i))];
  const steps = Math.ceil(end * Math.max(2, 120 / points.length));
  return linspace(0, end, Math.max(2, steps + 1)).map((time) => {
    const [i, t] = [Math.floor(time), time % 1];
    const [p, q] = [at(i), at(i + 1)];
    const eased = vec.mix(p, q, t * t * (3 - 2 * t));
    const leaving = vec.add(eased, vec.sub(q, at(i - 1)), (t * (1 - t) ** 2) / 2);
    return vec.add(leaving, vec.sub(at(i + 2), p), (t * t * (t - 1)) / 2);
  });
}

/** The line made by regressing each coordinate on one predictor, or null for a lone sighting. */
export function regress(points: vec.Vec[], name: State["predictor"]): vec.Line3 | null {
  if (points.length < 2) return null;
  const predictor = points.map((p, time) => [...p, time][PREDICTORS.indexOf(name)]);
  const mean = meanOf(predictor);
  const slopes = vec.each((k) => total(points.map((p, i) => p[k] * (predictor[i] - mean))));
  return { point: vec.mean(points), direction: vec.unit(slopes) };
}

/** The orthogonal line with the root mean square of its distances, or null if none is unique. */
export function closestLine(points: vec.Vec[]): (vec.Line3 & { rms: number }) | null {
  const line = vec.fitLine(points);
  return line && { ...line, rms: Math.sqrt(line.sumSquares / points.length) };
}

/** The angle between a line and the true course, in degrees. */
export const offCourse = ({ direction }: vec.Line3, state: State): number =>
  vec.angle(direction, heading(state));
