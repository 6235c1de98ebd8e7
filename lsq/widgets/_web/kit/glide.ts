/** Animates a change made at a stroke. The state changes at once; only the picture takes its time. */

import { clamp } from "../math/geometry";
import { snap } from "../math/scale";
import { type Morph, morph, pictureOf } from "./morph";
import { calm } from "./space-motion";
import type { Store } from "./store";

const MILLISECONDS = 420;
/** A slider that moves by fewer steps than this would jerk, so its marks are moved instead. */
const FEWEST_STEPS = 4;
const PRESSED = "button, select, [type=checkbox]";

type Values = Record<string, unknown>;

export const differences = (from: object, to: object): string[] =>
  Object.entries(to)
    .filter(([key, value]) => {
      const old = (from as Values)[key];
      return value !== old && JSON.stringify(value) !== JSON.stringify(old);
    })
    .map(([key]) => key);

export class Glide<S extends object> {
  /** The state on show, while sliders are on their way. */
  private shown?: S;

  constructor(
    private readonly store: Store<S>,
    private readonly card: HTMLElement,
  ) {
    store.signal.addEventListener("abort", () => store.interrupt?.());
    const isPressed = ({ target }: Event) => (target as Element).closest(PRESSED);
    for (const type of ["click", "change"]) {
      let finish: (() => void) | undefined;
      const isOurs = (e: Event) => isPressed(e)?.matches("button") === (type === "click");
      const begin = (event: Event) => {
        finish = isOurs(event) ? this.prepare() : undefined;
        // A button may act on what was last drawn. A menu or a switch would lose its new value.
        if (finish && type === "click") this.arrive();
      };
      card.addEventListener(type, begin, true);
      card.addEventListener(type, () => finish?.());
    }
    for (const type of ["pointerdown", "keydown"])
      card.addEventListener(type, (event) => isPressed(event) ?? this.arrive(), true);
  }

  /** Call this before a change, and what it returns after. */
  prepare(): (() => void) | undefined {
    const { store, card } = this;
    if (calm(store) || store.dragging) return undefined;
    const [from, picture, { state, motions }] = [this.shown ?? store.state, pictureOf(card), store];
    return () => {
      if (store.motions !== motions || differences(state, store.state).length === 0) return;
      this.play(this.sliding(from, store.state) ?? morph(picture, pictureOf(card)));
    };
  }

  private arrive(): void {
    if (this.store.interrupt) this.store.redraw();
  }

  /** If nothing but sliders moved, every frame is a true drawing of a state on their way. */
  private sliding(from: S, to: S): Morph | undefined {
    const moves = differences(from, to).map((key) => {
      const [a, b] = [from, to].map((state) => ((state as Values)[key] ?? NaN) as number);
      return { key, a, b, step: this.store.steps.get(key) ?? NaN };
    });
    if (!(Math.max(...moves.map(({ a, b, step }) => Math.abs(b - a) / step)) >= FEWEST_STEPS))
      return undefined;
    const at = (t: number) => {
      const values = moves.map(({ key, a, b, step }) => {
        return [key, clamp(snap(a + t * (b - a), step), Math.min(a, b), Math.max(a, b))] as const;
      });
      this.store.pass((this.shown = { ...to, ...Object.fromEntries(values) }));
    };
    return { at, end: () => (this.shown = undefined) };
  }

  private play(change: Morph): void {
    const start = performance.now();
    let request = 0;
    const frame = () => {
      const t = (performance.now() - start) / MILLISECONDS;
      if (t >= 1) return this.arrive();
      change.at(t * t * (3 - 2 * t));
      request = requestAnimationFrame(frame);
    };
    this.store.interrupt = () => {
      this.store.interrupt = undefined;
      cancelAnimationFrame(request);
      change.end();
    };
    frame();
  }
}
