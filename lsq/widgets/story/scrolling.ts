/**
 * Keeps the picture at the step whose words are being read, on a page that has them.
 * It only watches the scrolling. The page is moved only when a step is asked for some other way.
 */

import type { Figure } from "../_web/kit";
import type { State } from "./traits";

/** A step begins when its words have risen this share of the way up the room that they have. */
const RISE = 0.42;
/** A journey to a step is over when the page has kept still for this long. */
const REST_MS = 200;

function stepInView(picture: Element, steps: Element[]): number {
  const [box, boxes] = [picture.getBoundingClientRect(), steps.map(boxOf)];
  const isBeside = box.left >= boxes[0].right - 1;
  const line = innerHeight - RISE * (innerHeight - (isBeside ? 0 : Math.max(0, box.bottom)));
  return scrollY > 0 ? boxes.filter(({ top }) => top < line).length : 0;
}

const boxOf = (element: Element) => element.getBoundingClientRect();

export function followScrolling({ store, stage }: Figure<State>): void {
  const picture = stage.element.closest("[data-story-picture]");
  if (!picture) return;
  const steps = [...document.querySelectorAll("[data-story-step]")];
  let marked = store.state.step;
  let journey: ReturnType<typeof setTimeout> | undefined;

  function mark(step: number): void {
    marked = step;
    steps.forEach((words, i) => words.toggleAttribute("data-current", i + 1 === step));
  }

  const look = () => {
    journey = undefined;
    // The figure may be shown alone, or fill the screen.
    if (!picture.isConnected || picture.querySelector(".lsq-full")) return;
    const step = stepInView(picture, steps);
    if (step === marked) return;
    mark(step);
    store.set({ step });
  };

  function travel(): void {
    clearTimeout(journey);
    journey = setTimeout(look, REST_MS);
  }

  function goTo(step: number): void {
    mark(step);
    if (!picture?.isConnected) return;
    travel();
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const behavior = isCalm ? "instant" : "smooth";
    // A link to the figure scrolls to it as well, and must be let go first.
    requestAnimationFrame(() => {
      travel();
      if (step > 0) steps[step - 1].scrollIntoView({ behavior });
      else scrollTo({ top: 0, behavior });
    });
  }

  store.parts.push({ after: () => store.state.step !== marked && goTo(store.state.step) });
  const watch = () => (journey === undefined ? look() : travel());
  for (const type of ["scroll", "resize"]) addEventListener(type, watch, { signal: store.signal });
  requestAnimationFrame(watch);
}
