/** The map between data and pixels, and the axes that show it. */

import type { Point, Range } from "../math/geometry";
import { extent, middle, span, type Tick, ticks } from "../math/scale";
import type { Layer } from "./dom";

export interface Frame {
  /** At least this much is shown. Equal scales may add to one of the two. */
  x: Range;
  y: Range;
  xLabel?: string;
  yLabel?: string;
  /** The view grows if any of these would be out of sight. */
  include?: readonly Point[];
  /** Tick marks of one's own. An empty list gives none. */
  xTicks?: Tick[];
  yTicks?: Tick[];
  /** Overrides the plot's own setting. */
  equal?: boolean;
  /** No axes and no margins. */
  bare?: boolean;
}

/** The width of a digit in the plot's type, in pixels. */
export const CHARACTER = 7.2;

/** A large plot spaces its ticks further apart, and has no more than about this many on an axis. */
const MOST_TICKS = 11;

const longest = (marks: Tick[]) => Math.max(0, ...marks.map(([, label]) => label.length));

export class Axes {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  x: Range = [0, 1];
  y: Range = [0, 1];

  constructor(
    [width, height]: Point,
    readonly frame: Frame,
  ) {
    const { bare, xLabel, yLabel, include = [] } = frame;
    const reach = extent([...frame.y, ...include.map((p) => p[1])], 0);
    this.top = bare ? 0 : yLabel ? 24 : 10;
    this.height = Math.max(1, height - this.top - (bare ? 0 : xLabel ? 40 : 24));
    const count = Math.min(this.height / (frame.equal ? 36 : 26), MOST_TICKS);
    const digits = longest(frame.yTicks ?? ticks(reach, count));
    this.left = bare ? 0 : 12 + CHARACTER * (digits && Math.max(digits, frame.equal ? 3 : 1));
    this.width = Math.max(1, width - this.left - (bare ? 0 : 12));
    this.show(frame.x, frame.y);
    if (!include.every((p) => this.contains(p))) {
      const grown = (axis: number, [low, high]: Range): Range => {
        const [least, most] = extent(
          include.map((p) => p[axis]),
          0.04,
        );
        return [Math.min(low, least), Math.max(high, most)];
      };
      this.show(grown(0, frame.x), grown(1, frame.y));
    }
  }

  private show(x: Range, y: Range): void {
    const unit = Math.max(span(x) / this.width, span(y) / this.height);
    const widen = (range: Range, pixels: number): Range => [
      middle(range) - (unit * pixels) / 2,
      middle(range) + (unit * pixels) / 2,
    ];
    [this.x, this.y] = this.frame.equal ? [widen(x, this.width), widen(y, this.height)] : [x, y];
  }

  contains([x, y]: Point): boolean {
    return x >= this.x[0] && x <= this.x[1] && y >= this.y[0] && y <= this.y[1];
  }

  toPixel(p: Point): Point {
    return [
      this.left + ((p[0] - this.x[0]) / span(this.x)) * this.width,
      this.top + ((this.y[1] - p[1]) / span(this.y)) * this.height,
    ];
  }

  toData([x, y]: Point): Point {
    return [
      this.x[0] + ((x - this.left) / this.width) * span(this.x),
      this.y[1] - ((y - this.top) / this.height) * span(this.y),
    ];
  }

  draw(layer: Layer): void {
    if (this.frame.bare) return;
    const { left, top, width, height, frame } = this;
    const bottom = top + height;
    const sparse = Math.max(width, frame.equal ? height : 0) / MOST_TICKS;
    const room = Math.max(36, sparse, 18 + CHARACTER * longest(ticks(this.x, 5)));
    const down = frame.equal ? height / room : Math.min(height / 26, MOST_TICKS);
    const xTicks = frame.xTicks ?? ticks(this.x, width / room);
    const yTicks = frame.yTicks ?? ticks(this.y, down);
    const text = (x: number, y: number, anchor: string, kind: string, label: string) =>
      layer.put("text", { class: kind, x, y, "text-anchor": anchor }, label);
    let d = `M${left} ${top}V${bottom}h${width}`;
    for (const [value, label] of xTicks) {
      const x = +this.toPixel([value, 0])[0].toFixed(2);
      d += `M${x} ${bottom}v4`;
      const fits = x + (CHARACTER * label.length) / 2 <= left + width + 12;
      if (fits) text(x, bottom + 18, "middle", "lsq-tick lsq-tick-x", label);
    }
    for (const [value, label] of yTicks) {
      const y = +this.toPixel([0, value])[1].toFixed(2);
      d += `M${left} ${y}h-4`;
      text(left - 7, y, "end", "lsq-tick lsq-tick-y", label);
    }
    if (frame.xLabel) text(left + width, bottom + 35, "end", "lsq-axis-label", frame.xLabel);
    if (frame.yLabel) text(2, 13, "start", "lsq-axis-label", frame.yLabel);
    layer.put("path", { class: "lsq-axis", d });
  }
}
