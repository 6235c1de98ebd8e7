/** Things the reader drags, by mouse, touch or keyboard. */

import { crossed, DETENT, within } from "../math/detent";
import { num } from "../math/format";
import { clamp, distance, type Point } from "../math/geometry";
import { roundStep, snap, span } from "../math/scale";
import { indexOfLeast } from "../math/summary";
import type { Axes } from "./axes";
import { setAttributes, svg, tenths } from "./dom";
import { Gesture, type GestureOptions, screenPoint } from "./gesture";
import type { PlotStore } from "./plot";
import { type Tone, toneClass } from "./tones";

/** The look of a handle that moves something of the reader's own, rather than a data point. */
export const KNOB = { tone: "own", shape: "diamond" } as const;

export interface HandleOptions {
  /**
   * Called with the new place, kept in sight and rounded to about a pixel. Without it the handles
   * can only be pressed, and a swipe over them scrolls the page.
   */
  move?: (index: number, to: Point) => void;
  /** Places that catch a handle on its way to `to`. `move` is then given that place exactly. */
  goals?: (index: number, to: Point) => Point[];
  /** Called on a double click, a double tap, or Delete. */
  remove?: (index: number) => void;
  /** Called on a click or tap, which may slip a little, or Enter. */
  press?: (index: number) => void;
  /** What a screen reader calls it. Defaults to its number and coordinates. */
  label?: (index: number, at: Point) => string;
  tone?: Tone;
  /** A dot is data; a diamond steers something else. */
  shape?: "dot" | "diamond";
  /** The half-width, in data units, of an upright band by which a handle is also dragged. */
  band?: number;
  /** The move made by an arrow key along each axis, five times as far with Shift. */
  step?: Point;
}

interface Handle {
  element: SVGGElement;
  /** The area that takes the pointer, and the mark that is seen. */
  reach: SVGElement;
  knob: SVGElement;
}

interface Group {
  element: SVGGElement;
  handles: Handle[];
  band?: SVGPathElement;
  points: readonly Point[];
  options: HandleOptions;
  drawn: boolean;
}

interface Grip {
  group: Group;
  index: number;
}

const REACH = 22;
const DOUBLE_TAP_MS = 350;
/** A larger group is a crowd, with one Tab stop. Page Up and Page Down step through any group. */
const CROWD = 24;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function makeHandle(name: string, { shape, move }: HandleOptions): Handle {
  const knob =
    shape === "diamond"
      ? svg("path", { class: "lsq-knob" })
      : svg("circle", { class: "lsq-knob lsq-dot", r: 6 });
  const use = move ? "moved by the arrow keys" : "pressed by Enter";
  const role = { role: "application", "aria-roledescription": `handle, ${use}` };
  const reach = svg("circle", { class: "lsq-reach", r: REACH + 0.25 });
  return { element: svg("g", { "data-handle": name, ...role }, reach, knob), reach, knob };
}

/** A transform would be simpler, but each change to one makes the browser sort out its layers. */
function placeHandle({ reach, knob }: Handle, at: Point): void {
  const centre = { cx: tenths(at[0]), cy: tenths(at[1]) };
  setAttributes(reach, centre);
  if (knob.localName === "circle") setAttributes(knob, centre);
  else setAttributes(knob, { d: `M${centre.cx} ${centre.cy}m0 -10l10 10l-10 10l-10 -10Z` });
}

export class Handles {
  readonly element = svg("g", { class: "lsq-handles" });
  private readonly groups = new Map<string, Group>();
  /** The handle that last had the focus. */
  private last?: Grip;
  /** The handle that was last tapped or dragged, unless a swipe has come since. */
  private taken?: Grip;
  private lastTap?: Grip & { up: PointerEvent };
  private gesture?: Gesture;

  constructor(
    private readonly plot: { axes: Axes; canvas: SVGSVGElement },
    private readonly store: Pick<PlotStore, "dragging" | "hurried" | "follow" | "redraw">,
    onClick?: (point: Point) => void,
  ) {
    this.element.addEventListener("pointerdown", (event) => this.grab(event));
    this.element.addEventListener("keydown", (event) => this.key(event));
    this.element.addEventListener("focusin", (event) => (this.last = this.gripOf(event.target)));
    // touch-action cannot change its mind after a finger lands, and Safari ignores it in an SVG.
    const keepStill = (e: Event) => this.gesture?.claimed && e.cancelable && e.preventDefault();
    this.element.addEventListener("touchstart", keepStill, { passive: false });
    this.element.addEventListener("touchmove", keepStill, { passive: false });
    let onEmpty = false;
    plot.canvas.addEventListener("pointerdown", (e) => (onEmpty = !e.defaultPrevented));
    plot.canvas.addEventListener("click", (event) => {
      const point = plot.axes.toData(this.locator()(event));
      if (onEmpty && plot.axes.contains(point)) onClick?.(this.tidy(point));
    });
  }

  put(name: string, points: readonly Point[], options: HandleOptions): void {
    const group = this.groups.get(name) ?? this.addGroup(name, options);
    // During a drag the axes keep still, and letting go draws everything again.
    const placed = this.store.dragging ? group.points : [];
    group.points = points;
    group.options = options;
    group.drawn = true;
    const many = points.length > CROWD;
    const kind = `${many ? " lsq-many" : ""}${options.move ? "" : " lsq-fixed"}`;
    setAttributes(group.element, { class: toneClass(options.tone) + kind });
    while (group.handles.length > points.length) group.handles.pop()?.element.remove();
    const { label = (i, [x, y]) => `Point ${i + 1}: x ${num(x)}, y ${num(y)}` } = options;
    points.forEach((point, i) => {
      const isOld = i < placed.length;
      if (isOld && placed[i][0] === point[0] && placed[i][1] === point[1]) return;
      if (i === group.handles.length) {
        group.handles.push(makeHandle(name, options));
        group.element.append(group.handles[i].element);
      }
      placeHandle(group.handles[i], this.plot.axes.toPixel(point));
      if (isOld && this.store.hurried) return;
      const tabindex = many && i > 0 ? -1 : 0;
      setAttributes(group.handles[i].element, { tabindex, "aria-label": label(i, point) });
    });
    if (options.band) this.putBands(group, options.band);
  }

  private putBands(group: Group, band: number): void {
    const { axes } = this.plot;
    const half = Math.max(REACH, (band / span(axes.x)) * axes.width);
    const outline = (point: Point) =>
      `M${axes.toPixel(point)[0] - half} ${axes.top}h${2 * half}v${axes.height}h${-2 * half}Z`;
    group.band ??= group.element.insertBefore(svg("path"), group.element.firstChild);
    setAttributes(group.band, { class: "lsq-band", d: group.points.map(outline).join("") });
  }

  /** Remove the groups that this drawing did not ask for. */
  finish(): void {
    for (const [name, group] of this.groups) {
      if (!group.drawn) {
        group.element.remove();
        this.groups.delete(name);
      }
      group.drawn = false;
    }
  }

  selected(name: string): number | undefined {
    const { group, index = Infinity } = this.last ?? {};
    return group && group === this.groups.get(name) && index < group.points.length
      ? index
      : undefined;
  }

  private addGroup(name: string, options: HandleOptions): Group {
    const element = this.element.appendChild(svg("g"));
    const group = { element, handles: [], points: [], options, drawn: true };
    this.groups.set(name, group);
    return group;
  }

  private grips(): Grip[] {
    return [...this.groups.values()].flatMap((g) =>
      g.points.map((_, index) => ({ group: g, index })),
    );
  }

  private gripOf(target: EventTarget | null): Grip | undefined {
    return this.grips().find(({ group, index }) => group.handles[index].element === target);
  }

  /** Maps a pointer to the drawing's pixels. Measuring is slow, so a drag does it once. */
  private locator(): (event: MouseEvent) => Point {
    const { a, b, c, d, e, f } = this.plot.canvas.getScreenCTM()?.inverse() ?? new DOMMatrix();
    return ({ clientX: x, clientY: y }) => [a * x + c * y + e, b * x + d * y + f];
  }

  /** Keep a point in sight, and round it to the power of ten nearest below a pixel. */
  private tidy(point: Point): Point {
    const { x, y, width, height } = this.plot.axes;
    return [x, y].map((range, axis) => {
      const step = 10 ** Math.floor(Math.log10(span(range) / [width, height][axis]));
      return snap(clamp(point[axis], range[0] + step, range[1] - step), step);
    }) as Point;
  }

  /** Where a handle goes for a pointer at this pixel: to a goal, if one is near. */
  private aim({ group, index }: Grip, pixel: Point): Point {
    const { axes } = this.plot;
    const to = this.tidy(axes.toData(pixel));
    const gap = (goal: Point) => distance(axes.toPixel(goal), axes.toPixel(to));
    return within(group.options.goals?.(index, to) ?? [], gap, DETENT) ?? to;
  }

  private grab(down: PointerEvent): void {
    if (down.button !== 0 || this.store.dragging) return;
    down.preventDefault();
    const locate = this.locator();
    const start = locate(down);
    const pixel = ({ group, index }: Grip) => this.plot.axes.toPixel(group.points[index]);
    // Targets overlap in a crowd, so take the nearest handle, not the one on top.
    const grips = this.grips().reverse();
    const gaps = grips.map((grip) => distance(pixel(grip), start));
    const grip = grips[indexOfLeast(gaps)];
    const [handle, origin] = [grip.group.handles[grip.index].element, pixel(grip)];
    handle.setPointerCapture(down.pointerId);
    handle.focus({ preventScroll: true });
    this.last = grip;
    this.store.dragging = true;
    this.gesture = new Gesture(down, {
      drags: this.dragRule(down, grip, gaps),
      drag: (event) => {
        const [x, y] = locate(event);
        const to = this.aim(grip, [origin[0] + x - start[0], origin[1] + y - start[1]]);
        this.store.follow(event, () => grip.group.options.move?.(grip.index, to));
      },
      end: (as, event) => {
        [this.gesture, this.store.dragging] = [undefined, false];
        this.taken = as === "swipe" ? undefined : grip;
        if (as === "tap") this.tap(grip, down, event);
        else this.lastTap = undefined;
        this.store.redraw();
      },
    });
  }

  /**
   * The targets of a crowd cover the plot, and leave no room to scroll. There a finger is sure to
   * mean a point only if it lands squarely on a lone one, or on the one that it last took.
   */
  private dragRule(down: PointerEvent, grip: Grip, gaps: number[]): GestureOptions["drags"] {
    const { options, points } = grip.group;
    if (!options.move) return "never";
    const finger = down.pointerType !== "mouse";
    if (finger && down.target === grip.group.band) return "unless a swipe";
    if (options.shape === "diamond" && !options.press) return "at once";
    if (!finger || points.length <= CROWD) return "after a slip";
    const lone = gaps.filter((gap) => gap < REACH).length === 1;
    const again = this.taken?.group === grip.group && this.taken.index === grip.index;
    return Math.min(...gaps) < REACH / 2 && (lone || again) ? "after a slip" : "unless a swipe";
  }

  /** A second tap belongs to the first one's point, even if it lands nearer to another. */
  private tap(grip: Grip, down: PointerEvent, up: PointerEvent): void {
    const first = this.lastTap;
    const double =
      first &&
      down.timeStamp - first.up.timeStamp < DOUBLE_TAP_MS &&
      distance(screenPoint(down), screenPoint(first.up)) < REACH;
    this.lastTap = double ? undefined : { ...grip, up };
    if (double && first.group.options.remove) first.group.options.remove(first.index);
    else grip.group.options.press?.(grip.index);
  }

  private key(event: KeyboardEvent): void {
    const grip = this.gripOf(event.target);
    if (!grip || event.ctrlKey || event.metaKey || event.altKey) return;
    const { group, index } = grip;
    const focus = (i: number) => group.handles.at(i % group.handles.length)?.element.focus();
    const arrow = ARROWS[event.key];
    if (arrow && group.options.move) this.nudge(grip, arrow, event.shiftKey ? 5 : 1);
    else if (event.key === "PageDown") focus(index + 1);
    else if (event.key === "PageUp") focus(index - 1);
    else if (event.key === "Enter" && group.options.press) group.options.press(index);
    else if (["Delete", "Backspace"].includes(event.key) && group.options.remove) {
      group.options.remove(index);
      focus(Math.min(index, group.handles.length - 1));
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  private nudge({ group, index }: Grip, arrow: Point, times: number): void {
    const { axes } = this.plot;
    const step =
      group.options.step ?? [axes.x, axes.y].map((range) => roundStep(span(range) / 150));
    const from = group.points[index];
    const k = arrow[0] ? 0 : 1;
    const end = this.tidy(from.with(k, from[k] + times * arrow[k] * step[k]) as Point)[k];
    const to = from.with(k, end) as Point;
    const goalsAt = (at: Point) => group.options.goals?.(index, at) ?? [];
    group.options.move?.(index, crossed(goalsAt, (at) => axes.toPixel(at), from, to) ?? to);
  }
}
