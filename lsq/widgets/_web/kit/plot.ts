/** A plot: a box that follows its size on the screen, with axes, marks and handles in it. */

import type { Point } from "../math/geometry";
import { Axes, type Frame } from "./axes";
import { html, Layer, setAttributes, svg } from "./dom";
import { type HandleOptions, Handles } from "./handles";
import { drawLabels, keepLabels } from "./labels";
import { Marks } from "./marks";
import type { Part } from "./store";

export interface PlotOptions {
  /** What the plot shows, for a screen reader. */
  label: string;
  /** Width over height. */
  aspect?: number;
  /** The same scale on both axes, as right angles, squares and circles need. */
  equal?: boolean;
  /** A click or tap on empty plot, in data units. A swipe there still scrolls the page. */
  onClick?: (point: Point) => void;
  /** The width of the still picture, whose lettering scales with it. */
  stillWidth?: number;
}

/** As much of the store as a plot needs. */
export interface PlotStore {
  dragging: boolean;
  readonly hurried: boolean;
  readonly live: boolean;
  readonly signal: AbortSignal;
  readonly parts: Part[];
  follow(event: Event, change: () => void): void;
  redraw(): void;
}

/** The type size at which one unit of the drawing is one pixel. Larger type enlarges it all. */
const BASE_TYPE = 15;
const STILL_WIDTH = 400;

export class Plot extends Marks implements Part {
  readonly element: HTMLElement;
  readonly canvas: SVGSVGElement;
  /** The drawing's width and height, in pixels at the base type size. */
  size: Point;
  private readonly scales = new Layer();
  private readonly window = svg("svg", { "aria-hidden": "true" }, this.shapes.element);
  private readonly grips: Handles;
  private drawnAxes = "";

  constructor(
    private readonly store: PlotStore,
    private readonly options: PlotOptions,
  ) {
    super();
    const { label, aspect = 1, stillWidth = STILL_WIDTH } = options;
    this.size = [stillWidth, stillWidth / aspect];
    this.canvas = svg("svg", { role: store.live ? "group" : "img", "aria-label": label });
    this.grips = new Handles(this, store, options.onClick);
    const lettering = [this.scales.element, this.words.element];
    for (const layer of lettering) layer.setAttribute("aria-hidden", "true");
    this.canvas.append(this.scales.element, this.window, this.words.element, this.grips.element);
    this.element = html(
      "div",
      { class: "lsq-plot", "data-plot": label, style: `--aspect:${aspect}` },
      this.canvas,
    );
    store.parts.push(this);
    if (store.live) this.followSize();
  }

  /** Set the view. Call it first in each drawing. It is ignored while something is dragged. */
  frame(frame: Frame): void {
    if (this.store.dragging && this.drawnAxes) return;
    this.axes = new Axes(this.size, { equal: this.options.equal, ...frame });
    const key = JSON.stringify([this.size, this.axes], (k, v: unknown) =>
      k === "include" ? 0 : v,
    );
    if (key === this.drawnAxes) return;
    this.drawnAxes = key;
    const { left: x, top: y, width, height } = this.axes;
    setAttributes(this.canvas, { viewBox: `0 0 ${this.size.join(" ")}` });
    setAttributes(this.window, { x, y, width, height, viewBox: [x, y, width, height].join(" ") });
    this.axes.draw(this.scales);
    this.scales.finish();
  }

  /** Things to drag. `name` becomes `data-handle`: "point" for data, one call for each name. */
  handles(name: string, points: readonly Point[], options: HandleOptions): void {
    this.grips.put(name, points, options);
    this.occupied.push(...points.map((p) => this.axes.toPixel(p)));
  }

  /** The handle of this name that was last touched, if there is one. */
  selected(name: string): number | undefined {
    return this.grips.selected(name);
  }

  after(): void {
    const { words, lineLabels } = this;
    if (!(this.store.hurried && keepLabels(words, lineLabels))) {
      drawLabels(words, this.axes, lineLabels, this.occupied);
      words.finish();
    }
    [this.lineLabels, this.occupied] = [[], []];
    this.shapes.finish();
    this.grips.finish();
  }

  private followSize(): void {
    const observer = new ResizeObserver(([{ contentRect: box }]) => {
      if (box.width === 0 || box.height === 0) return;
      const zoom = parseFloat(getComputedStyle(this.element).fontSize) / BASE_TYPE;
      this.size = [box.width / zoom, box.height / zoom];
      this.store.redraw();
    });
    observer.observe(this.element);
    this.store.signal.addEventListener("abort", () => observer.disconnect());
  }
}
