/** The moment of the story that is on show. It runs after the step, through all that lie between. */

import type { Figure } from "../_web/kit";
import type { State } from "./traits";

const SECONDS_A_STEP = 1.3;

/** Returns what gives the present moment, and asks for more drawings until that is the step. */
export function clock({ store }: Figure<State>): () => number {
  let time = store.state.step;
  let last: number | undefined;

  function tick(now: number): void {
    const gap = store.state.step - time;
    // A reader who scrolls past several steps is not kept waiting for each.
    const speed = Math.max(1, gap ** 2) / SECONDS_A_STEP;
    const stride = (speed * Math.max(0, now - (last ?? now))) / 1000;
    time = stride >= Math.abs(gap) ? store.state.step : time + Math.sign(gap) * stride;
    last = time === store.state.step || store.signal.aborted ? undefined : now;
    if (last !== undefined) requestAnimationFrame(tick);
    if (!store.signal.aborted) store.redraw();
  }

  return () => {
    if (time === store.state.step || last !== undefined) return time;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return (time = store.state.step);
    last = performance.now();
    requestAnimationFrame(tick);
    return time;
  };
}
