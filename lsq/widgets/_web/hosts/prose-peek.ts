/**
 * Shows a figure that is off the screen beside the words about it, without scrolling.
 * The figure lends its own picture to a sheet at the window's edge, and a copy keeps its place.
 */

import { html } from "../kit";

/** In pixels: the gap between the sheet and the words, and the scroll that closes the sheet. */
const [GAP, SCROLL] = [32, 60];
/** In pixels: the least height at which a plot reads well, and the least at which it reads. */
const [LOW, LOWEST] = [130, 105];
const MOST_READOUTS = 3;

let open: ReturnType<typeof build> | undefined;

function isInView(element: Element): boolean {
  const { top, bottom, height } = element.getBoundingClientRect();
  const shown = Math.min(bottom, innerHeight) - Math.max(top, 0);
  return isShown(element) && shown >= 0.8 * Math.min(height, 0.8 * innerHeight);
}

const isShown = (element: Element) =>
  element.getClientRects().length > 0 && !element.closest("details:not([open])");

const topOf = (element: Element) => element.getBoundingClientRect().top;

/** A figure that grows above the words must not push them from under the reader's finger. */
export function keepingPlace(words: HTMLElement, change: () => void): void {
  const before = topOf(words);
  change();
  scrollBy({ top: topOf(words) - before, behavior: "instant" });
}

function borrow(element: HTMLElement, until: AbortSignal): HTMLElement {
  const copy = element.cloneNode(true) as HTMLElement;
  for (const part of copy.querySelectorAll("[id], [name]")) {
    part.removeAttribute("id");
    part.removeAttribute("name");
  }
  copy.inert = true;
  copy.classList.add("lsq-lent");
  element.replaceWith(copy);
  until.addEventListener("abort", () => copy.replaceWith(element));
  return element;
}

function squeeze(sheet: HTMLElement, room: number, lowest: number): void {
  const heights = [...sheet.querySelectorAll(".lsq-plot")].map((plot) => plot.clientHeight);
  for (let height = Math.max(0, ...heights); sheet.offsetHeight > room && height > lowest;) {
    height = Math.max(lowest, height - Math.ceil((sheet.offsetHeight - room) / heights.length));
    sheet.style.setProperty("--peek", `${height}px`);
    sheet.classList.add("lsq-squeezed");
  }
}

/**
 * The sheet takes the larger space, above the words or below. To fit, it shrinks its plots,
 * then does without its spare readouts, and then shrinks the plots further.
 */
function place(sheet: HTMLElement, words: HTMLElement, spare: HTMLElement[]): void {
  const { top, bottom } = words.getBoundingClientRect();
  const room = Math.max(top, innerHeight - bottom) - GAP;
  sheet.dataset.edge = top >= innerHeight - bottom ? "top" : "bottom";
  squeeze(sheet, room, LOW);
  for (const part of spare.toReversed()) if (sheet.offsetHeight > room) part.remove();
  squeeze(sheet, room, LOWEST);
  sheet.style.maxHeight = `${room}px`;
}

function build(words: HTMLElement, root: HTMLElement, stage: HTMLElement, extras: HTMLElement[]) {
  const [closer, start] = [new AbortController(), topOf(words)];
  const { signal } = closer;
  const title = root.querySelector(".lsq-number")?.textContent ?? "Figure";
  const shut = html("button", { type: "button", "aria-label": "Close" }, "×");
  const head = html("div", { class: "lsq-peek-head" }, html("b", {}, title), shut);
  const sheet = html("div", { class: "lsq-peek", popover: "manual" }, head);
  const lent = extras.filter((part) => !stage.contains(part)).map((p) => borrow(p, signal));
  stage.closest(".lsq-body")?.append(sheet);
  sheet.append(borrow(stage, signal), html("div", { class: "lsq-peek-foot" }, ...lent));
  sheet.showPopover();
  shut.addEventListener("click", closePeek);
  const hasScrolled = () => Math.abs(topOf(words) - start) > SCROLL;
  addEventListener("scroll", () => hasScrolled() && closePeek(), { signal });
  const isOurs = (target: unknown) => (target as Element).closest(".lsq-words, .lsq-peek");
  addEventListener("focusin", ({ target }) => isOurs(target) || closePeek(), { signal });
  return { words, root, sheet, closer };
}

export function closePeek(): void {
  open?.closer.abort();
  open?.sheet.remove();
  open = undefined;
}

/** Make sure that the picture can be seen, with some other parts. True if it was out of sight. */
export function peek(words: HTMLElement, root: HTMLElement, parts?: () => HTMLElement[]): boolean {
  const wasOpen = open?.root === root;
  keepingPlace(words, closePeek);
  const wanted = [...new Set(parts?.())].filter(isShown);
  const plot = wanted.find((part) => part.matches(".lsq-plot"));
  const stage = plot ?? root.querySelector<HTMLElement>(".lsq-stage");
  if (!stage || [stage, ...wanted].every(isInView)) return false;
  const readouts = [...root.querySelectorAll<HTMLElement>(".lsq-readout, .lsq-bar")].filter(
    isShown,
  );
  open = build(words, root, stage, parts ? wanted : readouts.slice(0, MOST_READOUTS));
  const spare = parts ? [] : readouts.slice(1, MOST_READOUTS).filter((p) => !stage.contains(p));
  place(open.sheet, words, spare);
  open.sheet.classList.toggle("lsq-arriving", !wasOpen);
  return !wasOpen;
}

/** A new state may bring out a readout or lengthen one, so an open sheet is laid out again. */
export function refreshPeek(words: HTMLElement): void {
  if (open?.words === words) peek(words, open.root);
}
