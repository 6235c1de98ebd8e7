/** Runs a chapter's slides. The figures in them are started by the book's own script. */

import Reveal from "reveal.js";
import { keepFitted } from "../../../../lsq/widgets/_web/hosts/fitting";
import { claimKeys, KEYS, leaveControl } from "./clicker";
import { isPreview, mirrorFigures, offerNotes, sendKey } from "./notes";

/** Sizes of type, in pixels. Those above the usual one are used only if the plot stays large. */
const TYPES = [23, 21, 19, 17.5, 16, 15, 14, 13, 12, 11, 10];
const USUAL_TYPE = 17.5;

/** Give a slide's figure the largest type at which it fits. */
function fillSlide(card: HTMLElement): () => void {
  card.classList.add("lsq-fill");
  card.dataset.preventSwipe = "";
  const stage = card.querySelector(".lsq-stage") as Element;
  return keepFitted(card, {
    sizes: () => TYPES,
    attempt(size) {
      card.style.setProperty("--type", `${size}px`);
      const fits = card.scrollHeight <= card.clientHeight && card.scrollWidth <= card.clientWidth;
      return fits && (size <= USUAL_TYPE || stage.clientHeight > 0.7 * card.clientHeight);
    },
  });
}

/** Sizes of a derivation's type, in pixels. */
const STEP_TYPES = [35, 33, 31, 29, 27, 25, 23];

/** Give a derivation the largest type at which it fits, with all its steps showing. */
function fitDerivation(derivation: HTMLElement): () => void {
  const slide = derivation.closest("section") as HTMLElement;
  const formulas = [...derivation.querySelectorAll(".lsq-step-math")];
  return keepFitted(derivation, {
    sizes: () => STEP_TYPES,
    attempt(size) {
      derivation.style.setProperty("--type", `${size}px`);
      const isWhole = (formula: Element) => formula.scrollWidth <= formula.clientWidth;
      return slide.scrollHeight <= slide.clientHeight && formulas.every(isWhole);
    },
  });
}

/** A figure that fills the screen would hide whatever comes next, and leave it deaf to the mouse. */
function leaveFullScreen(): void {
  document.querySelector<HTMLElement>(".lsq-full [data-tool=full-screen]")?.click();
}

/** The notes window sends bare key codes, which are the deck's wherever the focus is. */
function obeys({ keyCode, target }: KeyboardEvent): boolean {
  if (!target) leaveControl();
  else if ((target as Element).closest(".lsq-card")) return false;
  if (isPreview) sendKey(keyCode);
  return !isPreview;
}

function addTurnButtons(press: (keyCode: number) => void): void {
  for (const [label, keyCode] of [
    ["Previous", KEYS.PageUp],
    ["Next", KEYS.PageDown],
  ] as const) {
    const button = document.body.appendChild(document.createElement("button"));
    button.className = `turn ${label.toLowerCase()}`;
    button.ariaLabel = label;
    button.addEventListener("click", () => press(keyCode));
  }
}

function printHandoutInstead(event: KeyboardEvent): void {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || isPreview) return;
  event.preventDefault();
  document.getElementById("handout")?.click();
}

addEventListener("keydown", printHandoutInstead, { capture: true });
const greet = mirrorFigures();

document.addEventListener("DOMContentLoaded", () => {
  const deck = new Reveal({
    width: 1280,
    height: 720,
    margin: 0,
    center: false,
    display: "flex",
    hash: true,
    controls: false,
    slideNumber: "c/t",
    transition: "none",
    scrollActivationWidth: 0,
    touch: !isPreview,
    keyboardCondition: obeys,
  });
  const cards = [...document.querySelectorAll<HTMLElement>(".lsq-card")];
  const refits = new Map(cards.map((card) => [card.closest("section"), fillSlide(card)]));
  for (const derivation of document.querySelectorAll<HTMLElement>(".lsq-derivation"))
    refits.set(derivation.closest("section"), fitDerivation(derivation));
  for (const event of ["slidechanged", "fragmentshown", "fragmenthidden", "paused"]) {
    deck.on(event, leaveFullScreen);
  }
  for (const event of ["ready", "slidechanged"]) {
    deck.on(event, () => refits.get(deck.getCurrentSlide())?.());
  }
  const press = (keyCode: number) => deck.triggerKey(keyCode);
  claimKeys(press, leaveFullScreen);
  addTurnButtons(press);
  void deck.initialize().then(() => {
    // A preview that reported its slide, a moment late, would pull the lecture back to it.
    if (isPreview) deck.configure({ postMessageEvents: false });
    else offerNotes(deck);
    greet();
  });
});
