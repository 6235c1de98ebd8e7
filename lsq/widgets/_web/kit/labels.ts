/** Places every label of a plot or a scene where it covers neither a point nor another label. */

import { angleOf, distance, type Point } from "../math/geometry";
import { type Area, gapBetween, gapToPoint, type Slab, slabAlong } from "../math/slab";
import { indexOfLeast } from "../math/summary";
import { type Attributes, Layer, tenths } from "./dom";
import { alongside, around, halfSize, nudges, type Place, type Tier } from "./label-places";
import { type Tone, toneClass } from "./tones";

/** A mark to keep off, in pixels. By default it is as large as a handle, and fully visible. */
export type Spot = [x: number, y: number, radius?: number, opacity?: number];

export interface LineLabel {
  text: string;
  tone?: Tone;
  /** The visible ends of the line, in pixels, left one first. */
  ends: [Point, Point];
}

export interface Label {
  text: string;
  attributes: Attributes;
  /** Where it stays unless it would cover something. */
  asked: Slab;
  /** How far its anchor is along it from its centre, in pixels. */
  anchor: number;
  /** What it refers to. If a dot is there, the label may go to any side of that dot. */
  about: Point;
  /** Left out rather than moved, as a tick's number must be. */
  optional?: boolean;
}

/** A label with its places. They move with `origin` from one drawing to the next. */
interface Request extends Omit<Label, "asked" | "about"> {
  tiers: Tier[];
  origin: Point;
  /** Whether it should also keep off bold strokes. */
  shy?: boolean;
  dot?: Point;
}

/** A place, and the number of its tier. */
type Choice = Place & { tier: number };

/** What a label carries from one drawing to the next. */
interface Memory {
  /** From its origin to its place. */
  shift: Point;
  tier: number;
  cost: number;
  /** The place that it last left, to which it is slow to return. */
  left?: Point;
}

interface Surroundings {
  labels: Slab[];
  spots: Spot[];
  strokes: Slab[];
}

const HANDLE = 8;
/** A very faint dot, such as a shadow, counts for this much of a point. */
const SHADOW = 0.03;
/** Two labels with less than this between their ends would read as one. */
const SPACE = 4;
/** A label that is clear moves only where it has this much room, so that it does not flicker. */
const MARGIN = 4;
/** A label follows its line only to places that cost at most this much more than its last. */
const DRIFT = 2;
/** In a hurried drag, labels wait until something that they name has moved this far. */
const LAG = 8;
const COST = { label: 300, dot: 40, cramped: 22, stroke: 6, moving: 2.5, back: 30 };

const gapTo = (slab: Slab, spot: Spot) => gapToPoint(slab, spot[0], spot[1]) - (spot[2] ?? HANDLE);
const isAt = (spot: Spot, [x, y]: Point) => Math.abs(spot[0] - x) + Math.abs(spot[1] - y) < 1;

function requestAt(label: Label, area: Area, spots: Spot[]): Request {
  const { text, attributes, asked, anchor, about, optional } = label;
  const under = optional ? [] : spots.filter((spot) => isAt(spot, about));
  const radius = Math.max(...under.map((spot) => spot[2] ?? HANDLE));
  const dot = under.length ? about : undefined;
  const { centre, way, half } = asked;
  const tiers: Tier[] = [{ floor: 0, places: () => [{ centre, way, half, cost: 0 }] }];
  if (dot) tiers.push(...around(dot, radius, asked, area));
  else if (!optional) tiers.push(...nudges(about, asked, area));
  return { text, attributes, anchor, optional, tiers, origin: centre, shy: !!dot, dot };
}

function requestAlong({ text, tone, ends }: LineLabel, area: Area): Request {
  const attributes = { class: `lsq-label ${toneClass(tone)}`, "text-anchor": "middle" };
  const tiers = alongside(ends, halfSize(text), area);
  return { text, attributes, anchor: 0, tiers, origin: slabAlong(...ends).centre, shy: true };
}

/** What a place would cover, and how cramped it is. A `settled` label may graze a stroke. */
function harm(place: Slab, request: Request, near: Surroundings, settled = false) {
  let [labels, dots, cramped] = [0, 0, 0];
  const { centre, way, half } = place;
  const spaced: Slab = { centre, way, half: [half[0] + SPACE, half[1]] };
  for (const other of near.labels) {
    const gap = gapBetween(spaced, other);
    if (gap < 0) labels += 1 - gap / 10;
    if (gap < MARGIN) cramped = 1;
  }
  for (const spot of near.spots) {
    const gap = gapTo(place, spot);
    if (gap >= MARGIN) continue;
    const weight = (spot[3] ?? 1) < 0.4 ? SHADOW : 1;
    if (gap < (way[1] ? 1 : 0)) dots += weight; // Tilted words are written to the nearest pixel.
    if (!(request.dot && isAt(spot, request.dot))) cramped = Math.max(cramped, weight);
  }
  const crossed = (stroke: Slab) => gapBetween(place, stroke) < (settled ? -3 : 1);
  const strokes = request.shy ? Math.min(3, near.strokes.filter(crossed).length) : 0;
  const covered = COST.label * labels + COST.dot * Math.log2(1 + dots) + COST.stroke * strokes;
  return { covered, cramped, clear: labels + dots < 0.1 };
}

/** The place that costs least. `held` is the one that the label had in the last drawing. */
function choose(request: Request, near: Surroundings, held?: Choice, left?: Point) {
  const { tiers, optional, shy } = request;
  let best = held ?? (shy ? undefined : { ...tiers[0].places()[0], tier: 0 });
  const now = best && harm(best, request, near, true);
  if (optional) return now?.clear ? best : undefined;
  let least = best && now ? best.cost + now.covered - COST.moving : Infinity;
  for (const [tier, { floor, places }] of tiers.entries()) {
    for (const place of floor < least ? places(least) : []) {
      if (place.cost >= least) continue;
      const { covered, cramped } = harm(place, request, near);
      const back = shy && left && distance(place.centre, left) < 2 * MARGIN ? COST.back : 0;
      const cost = place.cost + back + covered + (now?.clear ? COST.label : COST.cramped) * cramped;
      if (cost < least) [best, least] = [{ ...place, tier }, cost];
    }
  }
  return best;
}

/** Names by which labels are known from one drawing to the next, even if their numbers change. */
function keysOf(requests: Request[], area: Area): string[] {
  const seen = new Map<string, number>();
  return requests.map(({ text, optional }) => {
    const words = optional ? "" : `${area.width} ${area.height} ${text.replace(/[−\d.]/g, "")}`;
    seen.set(words, (seen.get(words) ?? 0) + 1);
    return `${seen.get(words)} ${words}`;
  });
}

/** The place nearest to where the label was, allowing for the move of its origin. */
function heldPlace({ tiers, origin, optional }: Request, memory?: Memory): Choice | undefined {
  if (!memory || optional) return undefined;
  const { shift, tier, cost } = memory;
  const last: Point = [origin[0] + shift[0], origin[1] + shift[1]];
  const places = tiers.at(tier)?.places(cost + DRIFT) ?? [];
  const nearest = places.at(indexOfLeast(places.map(({ centre }) => distance(centre, last))));
  return nearest && { ...nearest, tier };
}

function write(layer: Layer, { text, attributes, anchor }: Request, at: Place): void {
  const [x, y] = at.centre;
  // The browser sets words afresh whenever they move, so tilted ones ignore what the eye would.
  const [across, down, degrees] = [x, y, angleOf(at.way)].map(Math.round);
  const transform = `translate(${across} ${down}) rotate(${degrees})`;
  const where = at.way[1] ? { transform } : { x: tenths(x + anchor), y: tenths(y) };
  layer.put("text", { ...attributes, ...where }, text);
  if (!at.leader) return;
  const [[u, v], gap] = [slabAlong(at.leader, at.centre).way, gapToPoint(at, ...at.leader)];
  const [x1, y1, x2, y2] = [...at.leader, at.leader[0] + gap * u, at.leader[1] + gap * v].map(
    tenths,
  );
  layer.put("line", { class: "lsq-axis", x1, y1, x2, y2 });
}

/** A plot's words. They are gathered as it is drawn, and placed when all its marks are known. */
export class Lettering extends Layer {
  labels: Label[] = [];
  strokes: Slab[] = [];
  memories = new Map<string, Memory>();
  /** What the labels on show were placed by. */
  anchors: Point[] = [];
}

const anchorsOf = (labels: Label[], lines: LineLabel[]): Point[] =>
  labels.map(({ about }) => about).concat(...lines.map(({ ends }) => ends));

/** Leaves the labels as they are, and says so, if nothing that they name has moved far. */
export function keepLabels(words: Lettering, lines: LineLabel[]): boolean {
  const [before, now] = [words.anchors, anchorsOf(words.labels, lines)];
  if (now.length !== before.length || now.some((p, i) => distance(p, before[i]) > LAG))
    return false;
  [words.labels, words.strokes] = [[], []];
  return true;
}

export function drawLabels(words: Lettering, area: Area, lines: LineLabel[], spots: Spot[]): void {
  const { labels, strokes, memories } = words;
  [words.labels, words.strokes, words.memories] = [[], [], new Map<string, Memory>()];
  words.anchors = anchorsOf(labels, lines);
  const requests = [
    ...labels.map((label) => requestAt(label, area, spots)),
    ...lines.filter(({ text }) => text).map((line) => requestAlong(line, area)),
  ].sort((a, b) => Number(b.optional ?? false) - Number(a.optional ?? false));
  const keys = keysOf(requests, area);
  const places = requests.map((request, i) => heldPlace(request, memories.get(keys[i])));
  requests.forEach((request, i) => {
    // A label also keeps off the places that later ones hold, so that one move starts no others.
    const others = places.filter((_, j) => j < i || (j > i && !request.optional));
    const near = { labels: others.filter((place) => place !== undefined), spots, strokes };
    const [held, left] = [places[i], memories.get(keys[i])?.left];
    const place = (places[i] = choose(request, near, held, left));
    if (!place) return;
    const shift: Point = [place.centre[0] - request.origin[0], place.centre[1] - request.origin[1]];
    const behind = place === held ? left : held?.centre;
    words.memories.set(keys[i], { shift, tier: place.tier, cost: place.cost, left: behind });
    write(words, request, place);
  });
}
