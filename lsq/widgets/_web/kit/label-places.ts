/** The places where a label might go, each with a cost for its distance from the best one. */

import { clamp, distance, type Point, rotate } from "../math/geometry";
import { type Area, confine, type Slab, slabAlong } from "../math/slab";

export interface Place extends Slab {
  cost: number;
  /** For a place far from what the label names: where a line to the label begins. */
  leader?: Point;
}

/** Places that cost at least `floor`. They are worked out only when they might be needed. */
export interface Tier {
  floor: number;
  /** It may leave out those that cost more than `most`. */
  places: (most?: number) => Place[];
}

const HALF_HEIGHT = 7;
const WAYS = Array.from({ length: 12 }, (_, i) => rotate([1, 0], (i * Math.PI) / 6));
/** How far to the side of a line its name goes, if it needs no leader. */
const BESIDE = 11;
/** In pixels of the plot's type, for the characters that differ much from a digit. */
const WIDTHS: [RegExp, number][] = [
  [/[ .,:;'’()Iijl-]/, 4],
  [/[frt°]/, 5.5],
  [/[mwMW%]/, 12],
  [/[A-Z]/, 9],
  [/[a-z]/, 7.8],
];

const known: Partial<Record<string, number>> = {};

/** Half the width and height of some words. Nothing is measured, since there may be no page. */
export function halfSize(text: string): Point {
  let width = 0;
  for (const character of text)
    width += known[character] ??= WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? 7.4;
  return [width / 2, HALF_HEIGHT];
}

/** The width of some words in ems. It errs on the wide side, unless they are bold. */
export const ems = (text: string): number => (2 * halfSize(text)[0]) / 13;

const along = ([u, v]: Point, [x, y]: Point, by: number): Point => [x + by * u, y + by * v];

function moved(
  { way, half }: Omit<Slab, "centre">,
  centre: Point,
  area: Area,
  cost: number,
): Place {
  return { centre: confine({ centre, way, half }, area).centre, way, half, cost };
}

/** Moves in every direction from the place that was asked for. Long ones lead back to a point. */
export function nudges(about: Point, asked: Slab, area: Area): Tier[] {
  return [6, 13, 21, 30, 42, 58, 78].map((by) => {
    const floor = 2 + by / 4;
    const towards = (way: Point) => {
      const place = moved(asked, along(way, asked.centre, by), area, floor);
      if (by > 30) place.leader = about;
      return place;
    };
    return { floor, places: () => WAYS.map(towards) };
  });
}

/** All round a dot, at several distances. The side that was asked for is a little better. */
export function around(dot: Point, radius: number, asked: Slab, area: Area, cost = 0): Tier[] {
  const side = slabAlong(dot, asked.centre).way;
  return [2, 13, 26, 42, 60].map((gap) => {
    const floor = cost + gap / 3;
    const towards = (way: Point) => {
      const out = (k: number) =>
        dot[k] + way[k] * (radius + gap) + asked.half[k] * clamp(2 * way[k], -1, 1);
      const place = moved(asked, [out(0), out(1)], area, floor + distance(way, side) / 2);
      if (gap > 2) place.leader = along(slabAlong(dot, place.centre).way, dot, radius);
      return place;
    };
    return { floor, places: () => WAYS.map(towards) };
  });
}

/** Places at one distance from a line, all along it. Those near an end are best. */
function parallel([p, q]: [Point, Point], half: Point, area: Area, by: number): Tier {
  const [length, { way }] = [distance(p, q), slabAlong(p, q)];
  const [least, floor] = [half[0] + 8, by > BESIDE ? 12 + by / 5 : by ? 0 : 1];
  const places = (most = Infinity) => {
    const found: Place[] = [];
    const last = Math.min(Math.max(length / 2, least), least + 25 * (most - floor));
    for (let inset = least; inset <= last; inset += 22) {
      for (const foot of [along(way, p, length - inset), along(way, p, inset)]) {
        for (const side of by ? [by, -by] : [0]) {
          const centre = along([way[1], -way[0]], foot, side);
          const place = moved({ way, half }, centre, area, floor + (inset - least) / 25);
          if (by > BESIDE) place.leader = foot;
          if (by > BESIDE || distance(place.centre, centre) < 3) found.push(place);
        }
      }
    }
    return found;
  };
  return { floor, places };
}

/** Beside a line, on it, further from it or, as a last resort, round one of its ends. */
export const alongside = (ends: [Point, Point], half: Point, area: Area): Tier[] => [
  ...[BESIDE, 0, 26, 44, 64, 88].map((by) => parallel(ends, half, area, by)),
  ...ends.flatMap((end) => around(end, 0, { centre: end, way: [1, 0], half }, area, 25)),
];
