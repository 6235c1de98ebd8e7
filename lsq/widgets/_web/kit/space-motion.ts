/** Motion that the reader starts. Nothing glides for a reader who asks for reduced motion. */

import type { Range } from "../math/geometry";
import { snap } from "../math/scale";
import type { Button } from "./controls";
import type { Region } from "./region";
import type { Store } from "./store";

export const calm = ({ live }: { live: boolean }): boolean =>
  !live || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** One run at a time. It gives way as soon as anything else changes what it is changing. */
export class Motion<S extends object> {
  running = false;
  private request = 0;

  constructor(private readonly store: Store<S>) {
    store.signal.addEventListener("abort", () => this.halt());
  }

  /** Set the state to `at(t)` as t goes from 0 to 1. Under reduced motion, go straight to 1. */
  run(seconds: number, at: (t: number) => Partial<S>): void {
    this.halt();
    this.store.motions += 1;
    if (calm(this.store) || seconds <= 0) return this.store.set(at(1));
    const start = performance.now();
    let last = at(0);
    const holds = (patch: Partial<S>) =>
      (Object.keys(patch) as (keyof S)[]).every((key) => this.store.state[key] === patch[key]);
    const tick = () => {
      if (!holds(last)) return this.stop();
      const t = Math.min(1, (performance.now() - start) / (1000 * seconds));
      last = at(t);
      this.running = t < 1;
      if (this.running) this.request = requestAnimationFrame(tick);
      if (!holds(last) || !this.running) this.store.set(last);
    };
    this.running = true;
    this.request = requestAnimationFrame(tick);
    this.store.set(last);
  }

  stop(): void {
    this.halt();
    this.store.redraw();
  }

  private halt(): void {
    if (this.running) cancelAnimationFrame(this.request);
    this.running = false;
  }
}

export interface PlayOptions {
  /** The values to play through. */
  range: () => Range;
  /** How long the whole range takes. */
  seconds: number;
  /** Values are multiples of this. */
  step?: number;
  /** How far one press goes under reduced motion, when the button reads "Step". */
  stride?: number;
  /** Pause comes to rest on a multiple of this, such as the step of the number's slider. */
  rest?: number;
}

/** A button that plays a number through its range, and pauses it. */
export function player<S extends object>(
  region: Region<S>,
  key: keyof S & string,
  { range, seconds, step = 1, stride = step, rest = step }: PlayOptions,
): Button {
  const { store } = region;
  const motion = new Motion(store);
  const button = region.button("Play", () => {
    const [[low, high], now] = [range(), store.state[key] as number];
    if (motion.running) return motion.run(0, () => ({ [key]: snap(now, rest) }) as Partial<S>);
    const from = now >= high ? low : Math.max(low, now);
    const to = !calm(store) ? high : now >= high ? low : Math.min(high, from + stride);
    const at = (t: number) => ({ [key]: snap(from + t * (to - from), step) }) as Partial<S>;
    motion.run((seconds * (to - from)) / (high - low) || 0, at);
  });
  const label = () => (motion.running ? "Pause" : calm(store) ? "Step" : "Play");
  store.parts.push({ after: () => button.update({ label: label() }) });
  return button;
}
