/** Words in the prose that set a figure, or point at part of it. See docs/prose.md. */

import { html } from "../kit";
import type { Mounted } from "../kit/figure";
import { closePeek, keepingPlace, peek, refreshPeek } from "./prose-peek";
import { partsNamed } from "./prose-parts";
import styles from "./prose.css";

/** A figure that has just been brought into view is left this long, to be seen before it moves. */
const GLANCE_MS = 300;
const MARKS = ".lsq-line, .lsq-segment, .lsq-shape, .lsq-label";
/** The data stay plainer than the rest, since every other mark is read against them. */
const DATA = ".lsq-dots, .lsq-handles > g";
const SMALL = "[data-control], .lsq-readout, .lsq-bar";
const FAINT = '[opacity="0"], [opacity^="0.0"], [opacity^="0.1"]';

/** Rules, unlike classes, still pick the right marks when a drawing reuses its elements. */
const spotlight = html("style");
let pinned: HTMLElement | undefined;

function light(root: HTMLElement, parts: string): void {
  const [inside, rest] = [`#${CSS.escape(root.id)}`, `:not(${parts}, :has(${parts}), ${FAINT})`];
  const dimming = `
    ${inside} .lsq-plot :is(${MARKS})${rest} { opacity: 0.18 }
    ${inside} .lsq-plot :is(${DATA})${rest} { opacity: 0.4 }`;
  spotlight.textContent = `@media screen {
    ${root.querySelector(`.lsq-plot :is(${parts})`) ? dimming : ""}
    ${inside} .lsq-line:is(${parts}) { stroke-width: 4px !important }
    ${inside} :is(${SMALL}):is(${parts}) {
      outline: 2px solid var(--tone, var(--lsq-own)); outline-offset: 3px }
  }`;
}

function unlight(): void {
  pinned?.setAttribute("aria-pressed", "false");
  [pinned, spotlight.textContent] = [undefined, ""];
}

/** What must be seen besides the main plot: any control, or whatever holds parts that it lacks. */
function holdersOf(root: HTMLElement, parts: string): HTMLElement[] {
  const found = [...root.querySelectorAll<HTMLElement>(parts)];
  if (found.some((part) => part.closest(".lsq-stage")))
    return found.filter((part) => part.matches("[data-control]"));
  return found.flatMap((part) => part.closest<HTMLElement>(`${SMALL}, .lsq-plot`) ?? []);
}

/** Hover and focus light the part for as long as they last. A press keeps it lit. */
function pointer(words: HTMLElement, root: HTMLElement, figure: Mounted, names: string[]) {
  const parts = partsNamed(names);
  const enter = () => {
    if (pinned !== words) unlight();
    light(root, parts);
  };
  const leave = () => pinned || unlight();
  words.setAttribute("aria-pressed", "false");
  words.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && enter());
  words.addEventListener("pointerleave", leave);
  words.addEventListener("focus", () => words.matches(":focus-visible") && enter());
  words.addEventListener("blur", unlight);
  return () => {
    if (pinned === words) return dismiss();
    keepingPlace(words, () => figure.reveal(names));
    enter();
    pinned = words;
    words.setAttribute("aria-pressed", "true");
    peek(words, root, () => holdersOf(root, parts));
  };
}

function setter(words: HTMLElement, root: HTMLElement, figure: Mounted, state: object) {
  const move = () => {
    keepingPlace(words, () => figure.moveTo(state));
    requestAnimationFrame(() => refreshPeek(words));
  };
  return () => {
    unlight();
    if (peek(words, root)) setTimeout(move, GLANCE_MS);
    else move();
  };
}

function dismiss(): void {
  unlight();
  closePeek();
}

/** A `button` element cannot break across lines, so the words take its role and its keys. */
function makeButton(words: HTMLElement, press: () => void, title: string): void {
  Object.assign(words, { role: "button", tabIndex: 0, title });
  words.addEventListener("click", press);
  words.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    press();
  });
}

export function startProse(figureNamed: (name: string) => Mounted | undefined): void {
  document.head.append(html("style", {}, styles), spotlight);
  for (const words of document.querySelectorAll<HTMLElement>(".lsq-words")) {
    const { figure: name = "", set, point = "" } = words.dataset;
    const [figure, root] = [figureNamed(name), document.getElementById(`figure-${name}`)];
    if (!figure || !root) continue;
    const called = root.querySelector(".lsq-number")?.textContent ?? "the figure";
    words.setAttribute("aria-controls", root.id);
    if (set)
      makeButton(words, setter(words, root, figure, JSON.parse(set) as object), `Set ${called}`);
    else makeButton(words, pointer(words, root, figure, point.split(" ")), `Show in ${called}`);
  }
  addEventListener("keydown", (event) => event.key === "Escape" && dismiss());
  addEventListener("beforeprint", dismiss);
  addEventListener("pointerdown", ({ target }) => {
    if (!(target as Element).closest(".lsq-words, .lsq-peek")) dismiss();
  });
}
