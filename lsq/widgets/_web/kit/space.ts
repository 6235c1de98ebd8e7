/** A scene in three dimensions that the reader can turn. Everything is given in data units. */

import { between, type Camera } from "../math/camera";
import { clamp, type Point } from "../math/geometry";
import { roundStep, snap } from "../math/scale";
import { each, type Line3, lineInBox, mix, type Plane, planeInBox, type Vec } from "../math/space";
import type { HandleOptions } from "./handles";
import type { Style, TextStyle } from "./marks";
import type { Region } from "./region";
import { drawBox, Sheet, type SpaceFrame, View } from "./space-box";
import { paintInDepth, type Piece } from "./space-depth";
import { Motion } from "./space-motion";
import { HANDLE_RADIUS, handlePlace, makeTurnable } from "./space-turning";
import type { Store } from "./store";
import { labelOf } from "./tones";

export interface SpaceHandleOptions extends Pick<HandleOptions, "tone" | "shape"> {
  /** Called with the new place, which is in the box and as near to the reader as the old one. */
  move: (index: number, to: Vec) => void;
  label: (index: number) => string;
}

type ShadowStyle = Style & { size?: number; path?: boolean; drop?: boolean };
type Paths = readonly (readonly Vec[])[];

const TURN_SECONDS = 0.9;
/** Points come in this many sizes, from the back of the box to its front. */
const SIZES = 7;

export class Space<S extends Camera> {
  private readonly store: Store<S>;
  private readonly sheet: Sheet;
  private readonly motion: Motion<S>;
  private view!: View;
  private pieces: Piece[] = [];

  constructor(region: Region<S>, options: { label: string; aspect?: number }) {
    const store = (this.store = region.store);
    // The scene is painted before the sheet under it finishes its drawing.
    store.parts.push({ after: () => this.paint() });
    this.sheet = region.add(new Sheet(store, options));
    this.motion = new Motion(store);
    for (const key of ["azimuth", "elevation"]) store.steps.set(key, 0.1);
    const scene = { camera: () => store.state, set: (to: Camera) => store.set(to as Partial<S>) };
    if (store.live) store.parts.push({ after: makeTurnable(this.sheet, scene) });
  }

  /** Set the box and draw its walls and axes. Call it first in each drawing. */
  frame(frame: SpaceFrame): void {
    const { size } = this.sheet;
    this.sheet.frame({ x: [0, size[0]], y: [0, size[1]], bare: true });
    this.view = new View(frame, this.store.state, size);
    drawBox(this.sheet, this.view);
    if (this.store.live) this.sheet.reserve(handlePlace(size), HANDLE_RADIUS + 1);
  }

  /** Swing the camera round to a new place, such as `edgeOn` or `endOn` gives. */
  turnTo(camera: Camera): void {
    const from = this.store.state;
    const at = (t: number) => (t < 1 ? between(from, camera, t * t * (3 - 2 * t)) : camera);
    this.motion.run(TURN_SECONDS, (t) => at(t) as Partial<S>);
  }

  /** Where a point falls on the screen, in pixels from the lower left corner. */
  project(point: Vec): Point {
    return this.view.project(point);
  }

  /** Points, larger when nearer. `size` is their radius in pixels in the middle of the box. */
  dots(points: readonly Vec[], style: Style & { size?: number } = {}): void {
    const paint = (parts: Paths) => {
      const ranks = Array.from({ length: SIZES }, (): Point[] => []);
      for (const [p] of parts) {
        ranks[Math.round((this.view.nearness(p) + 0.5) * (SIZES - 1))].push(this.project(p));
      }
      ranks.forEach((rank, i) => {
        const size = (style.size ?? 4) * (0.6 + (0.8 * i) / (SIZES - 1));
        this.sheet.dots(rank, { ...style, size });
      });
    };
    this.pieces.push({ parts: points.map((p) => [p]), paint });
  }

  /** Many thin solid strokes, each through its own points. */
  segments(strokes: Paths, style: Style = {}): void {
    const paint = (parts: Paths) => this.sheet.segments(this.flatten(parts), style);
    this.pieces.push({ parts: strokes, paint });
  }

  /** A path in its tone's dash. */
  curve(points: readonly Vec[], style: Style = {}): void {
    const paint = (parts: Paths) => this.flatten(parts).forEach((p) => this.sheet.curve(p, style));
    this.pieces.push({ parts: [points], paint });
  }

  arrow(from: Vec, to: Vec, style: Style = {}): void {
    this.segments([[from, to]], { width: 2, ...style });
    const [p, q] = [from, to].map(this.view.project);
    const neck = mix(to, from, Math.min(1, 18 / Math.hypot(p[0] - q[0], p[1] - q[1])));
    const head = { ...style, guide: false, name: undefined };
    this.pieces.push({ parts: [[to]], paint: () => this.sheet.arrow(this.project(neck), q, head) });
  }

  /** A line across the box, in its tone's dash and under its tone's label. */
  line(line: Line3, style: Style & { label?: string } = {}): void {
    const ends = lineInBox(line, this.view.frame.box);
    if (!ends) return;
    this.curve(ends, style);
    const text = style.label ?? labelOf(style.tone ?? "ink");
    this.sheet.name(ends.map(this.view.project), text, style.tone);
  }

  /** A translucent plane that veils what is behind it: all of it in the box, or a convex patch. */
  plane(plane: Plane, style: Style & { corners?: Vec[]; veil?: number } = {}): void {
    const { corners = planeInBox(plane, this.view.frame.box), veil = 0.4, tone } = style;
    if (corners.length < 3) return;
    const paint = (parts: Paths) => {
      const polygons = this.flatten(parts);
      this.sheet.polygons(polygons, { tone: "paper", fill: veil, width: 0 });
      this.sheet.polygons(polygons, { ...style, width: 0 });
    };
    this.pieces.push({ parts: [corners], filled: true, plane, paint });
    this.segments([[...corners, corners[0]]], { tone, width: style.width ?? 1.2, opacity: 0.7 });
  }

  /** The shadows of points, or of a path through them, on the floor; with `drop`, lines to it. */
  shadow(points: readonly Vec[], style: ShadowStyle = {}): void {
    const floor = this.view.frame.box[2][0];
    const spots = points.map(([x, y]) => this.project([x, y, floor]));
    const faint = { tone: "muted", opacity: 0.3, name: "shadow", ...style } as const;
    if (style.path) this.sheet.segments([spots], { width: 2, ...faint });
    else this.sheet.dots(spots, { size: 2.5, ...faint });
    if (!style.drop) return;
    const drops = points.map((p, i) => [this.project(p), spots[i]]);
    this.sheet.segments(drops, { ...faint, width: 0.8 });
  }

  /** A small picture that faces the reader: polygons in pixels, right and up from a point. */
  sprite(point: Vec, polygons: Point[][], style: Style = {}): void {
    const [x, y] = this.project(point);
    const placed = polygons.map((corners) => corners.map(([dx, dy]): Point => [x + dx, y + dy]));
    this.pieces.push({ parts: [[point]], paint: () => this.sheet.polygons(placed, style) });
  }

  /** Words at a point, always in sight. They move aside to keep off dots and other words. */
  text(point: Vec, text: string, style: TextStyle = {}): void {
    this.sheet.text(this.project(point), text, style);
  }

  /** Points that the reader drags across the screen. */
  handles(name: string, points: readonly Vec[], options: SpaceHandleOptions): void {
    const move = (i: number, pixel: Point) => {
      const [to, step] = [this.view.slide(points[i], pixel), roundStep(0.1 / this.view.scale)];
      options.move(
        i,
        each((k) => clamp(snap(to[k], step), ...this.view.frame.box[k])),
      );
    };
    this.sheet.handles(name, points.map(this.view.project), { ...options, step: [4, 4], move });
  }

  private flatten(paths: Paths): Point[][] {
    return paths.map((path) => path.map(this.view.project));
  }

  private paint(): void {
    paintInDepth(this.pieces, this.view.eye, 0.01 / this.view.scale);
    this.pieces = [];
  }
}
