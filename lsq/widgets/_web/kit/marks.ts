/** What can be drawn in a plot. Everything is given in data units; later marks lie on top. */

import { clip, distance, type Line, lineAlong, type Point } from "../math/geometry";
import { span } from "../math/scale";
import { confine, type Slab, slabAlong } from "../math/slab";
import { Axes } from "./axes";
import { type Attributes, Layer, tenths } from "./dom";
import { halfSize } from "./label-places";
import { Lettering, type LineLabel, type Spot } from "./labels";
import { labelOf, type Tone, toneClass } from "./tones";

export interface Style {
  tone?: Tone;
  /** The stroke, in pixels. */
  width?: number;
  opacity?: number;
  /** How strongly a shape is filled, from 0 to 1. */
  fill?: number;
  /** Short dashes, for a guide that is not a method's line. */
  guide?: boolean;
  /** Becomes `data-mark`, for tests. */
  name?: string;
}

export interface TextStyle extends Style {
  anchor?: "start" | "middle" | "end";
  /** A shift in pixels, to the right and down. */
  offset?: Point;
  /** Light type, for a remark rather than a name. */
  plain?: boolean;
  /** A unit vector in pixels, to the right and down, along which centred words run. */
  way?: Point;
  /** Left out, rather than moved, if it would cover something. */
  optional?: boolean;
}

/** Labels do not try to keep off a denser cloud or path than this. */
const [MOST_DOTS, MOST_CORNERS] = [300, 60];

const finite = (p: Point) => Number.isFinite(p[0]) && Number.isFinite(p[1]);
const pair = (p: Point) => `${tenths(p[0])} ${tenths(p[1])}`;

function disc([x, y]: Point, radius: number): string {
  const r = +tenths(radius);
  return `M${pair([x - r, y])}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
}

function look(kind: string, { tone, width, opacity, fill, guide, name }: Style): Attributes {
  const stroke = width === undefined ? "" : `stroke-width:${width};`;
  const inside = fill === undefined ? "" : `fill-opacity:${fill};`;
  return {
    class: `${kind} ${guide ? "lsq-guide " : ""}${toneClass(tone)}`,
    style: stroke + inside || undefined,
    opacity,
    "data-mark": name,
  };
}

export class Marks {
  axes = new Axes([1, 1], { x: [0, 1], y: [0, 1], bare: true });
  protected readonly shapes = new Layer();
  protected readonly words = new Lettering();
  protected lineLabels: LineLabel[] = [];
  /** What labels keep off. */
  protected occupied: Spot[] = [];

  /** A line across the whole plot, in its tone's dash and under its tone's label. */
  line(line: Line, style: Style & { label?: string } = {}): void {
    // Whichever way it points, it is drawn from left to right, so that its label is upright.
    const inside = clip(lineAlong(line.point, line.direction), this.axes.x, this.axes.y);
    if (!inside) return;
    const ends = inside.map((p) => this.axes.toPixel(p)) as [Point, Point];
    // Unlike a path, a polyline moves without having its style worked out again.
    this.shapes.put("polyline", { ...look("lsq-line", style), points: ends.map(pair).join(" ") });
    this.words.strokes.push(slabAlong(...ends));
    const text = style.label ?? labelOf(style.tone ?? "ink");
    this.lineLabels.push({ text, tone: style.tone, ends });
  }

  /** A curve in its tone's dash. A point that is not finite leaves a gap. */
  curve(points: readonly Point[], style: Style = {}): void {
    this.path("lsq-line", this.trace(points), style);
  }

  /** Many thin solid strokes, each through its own points. */
  segments(strokes: readonly (readonly Point[])[], style: Style = {}): void {
    this.path("lsq-segment", strokes.map((stroke) => this.trace(stroke)).join(""), style);
    const bold = (style.width ?? 0) >= 2 && (style.opacity ?? 1) === 1;
    if (!bold || strokes.flat().length > MOST_CORNERS) return;
    for (const stroke of strokes) {
      const corners = stroke.filter(finite).map((p) => this.axes.toPixel(p));
      this.words.strokes.push(...corners.slice(1).map((p, i) => slabAlong(corners[i], p)));
    }
  }

  polygons(polygons: readonly (readonly Point[])[], style: Style = {}): void {
    let d = "";
    for (const corners of polygons)
      if (corners.length > 0 && corners.every(finite)) d += `${this.trace(corners)}Z`;
    this.path("lsq-shape", d, style);
  }

  /** Upright rectangles, each given by two opposite corners. */
  rectangles(boxes: readonly (readonly Point[])[], style: Style = {}): void {
    this.polygons(
      boxes.map(([p, q]) => [p, [q[0], p[1]], q, [p[0], q[1]]]),
      style,
    );
  }

  /** Circles with radii in data units, for a plot with equal scales. */
  circles(centres: readonly Point[], radii: readonly number[], style: Style = {}): void {
    const unit = this.axes.width / span(this.axes.x);
    const one = (centre: Point, i: number) =>
      Number.isFinite(radii[i]) ? disc(this.axes.toPixel(centre), Math.abs(radii[i]) * unit) : "";
    this.path("lsq-shape", centres.map(one).join(""), style);
  }

  /** Points that cannot be dragged. `size` is their radius in pixels; `fill: 0` makes rings. */
  dots(points: readonly Point[], style: Style & { size?: number } = {}): void {
    const pixels = points.filter(finite).map((p) => this.axes.toPixel(p));
    const { size = 4, opacity = 1 } = style;
    if (pixels.length <= MOST_DOTS)
      this.occupied.push(...pixels.map(([x, y]): Spot => [x, y, size + 1, opacity]));
    const d = pixels.map((p) => disc(p, size)).join("");
    this.path("lsq-dots", d, { ...style, width: style.width ?? (style.fill === 0 ? 1.5 : 0) });
  }

  /** The ringed cross that marks a centroid. */
  centroid(point: Point, style: Style = {}): void {
    // A drag moves it by fractions of a pixel, most of which need not be drawn.
    const p = this.axes.toPixel(point).map((pixels) => Math.round(2 * pixels) / 2) as Point;
    this.occupied.push(p);
    const d = `${disc(p, 6)}M${pair(p)}m-10 0h20m-10 -10v20`;
    this.path("lsq-segment", d, { name: "centroid", width: 1.5, ...style });
  }

  arrow(from: Point, to: Point, style: Style = {}): void {
    const [p, q] = [this.axes.toPixel(from), this.axes.toPixel(to)];
    const length = distance(p, q);
    if (!(length > 0)) return;
    const [ux, uy] = [0, 1].map((i) => ((q[i] - p[i]) / length) * Math.min(9, length / 2));
    const barb = (side: number) => pair([q[0] - ux + side * uy, q[1] - uy - side * ux]);
    const d = `M${pair(p)}L${pair(q)}M${barb(0.45)}L${pair(q)}L${barb(-0.45)}`;
    this.path("lsq-segment", d, { width: 2, ...style });
  }

  /** Words at a point. They move aside if they would cover a dot, a handle or other words. */
  text(point: Point, text: string, style: TextStyle = {}): void {
    if (!text || !finite(point)) return;
    const { anchor = "middle", offset: [dx, dy] = [0, 0], way = [1, 0], optional } = style;
    const [about, half] = [this.axes.toPixel(point), halfSize(text)];
    const along = half[0] * { start: -1, middle: 0, end: 1 }[anchor];
    const slab: Slab = { centre: [about[0] + dx - along, about[1] + dy], way, half };
    const attributes = {
      class: `lsq-label ${style.plain ? "lsq-plain " : ""}${toneClass(style.tone)}`,
      "text-anchor": anchor,
      opacity: style.opacity,
      "data-mark": style.name,
    };
    // A bare plot has no margin for words to spill into.
    const asked = this.axes.frame.bare ? confine(slab, this.axes) : slab;
    this.words.labels.push({ text, attributes, asked, anchor: along, about, optional });
  }

  private trace(points: readonly Point[]): string {
    let d = "";
    let command = "M";
    for (const point of points) {
      const isDrawn = finite(point);
      if (isDrawn) d += command + pair(this.axes.toPixel(point));
      command = isDrawn ? "L" : "M";
    }
    return d;
  }

  private path(kind: string, d: string, style: Style): void {
    this.shapes.put("path", { ...look(kind, style), d });
  }
}
