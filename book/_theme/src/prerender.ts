/**
 * Finishes a page's body at build time: typesets its mathematics and draws its figures.
 * Each line of standard input is a body, in JSON. A line of output answers it, with any faults.
 */

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";
import { parseHTML } from "linkedom";
import { drawStill } from "../../../lsq/widgets/_web/hosts/still";
import * as kit from "../../../lsq/widgets/_web/kit";
import { passagesOf } from "./find/passages";
import { checkWords } from "./prose-check";
import { followTheme } from "./symbol-tones";
import { boxTable, keptWhole, tiePunctuation } from "./tidy";
import { mathml, texOf } from "./typeset";

/** A message, and some of the page's source near its cause. */
const faults: [message: string, near: string][] = [];

function attempt(near: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    faults.push([(error as Error).message, near]);
  }
}

function typeset(element: Element): void {
  const number = element.querySelector(".eqno");
  number?.remove();
  const source = texOf(element);
  const tex = element.localName === "div" ? source : keptWhole(source);
  const lines = source.split("\n").filter((line) => !/^\\(begin|end)/.test(line));
  attempt(lines.at(0)?.trim() ?? "", () => {
    element.innerHTML = mathml(tex, element);
  });
  if (number) element.append(number);
}

/** The rows that each slide shows: a few new steps, after the last one seen. */
function hands(steps: Element[], most: number): Element[][] {
  const slides = Math.max(1, Math.ceil((steps.length - 1) / most));
  const cut = (k: number) => Math.ceil((k * (steps.length - 1)) / slides);
  const continues = (i: number) => steps.at(i)?.matches(".lsq-step-continued");
  return Array.from({ length: slides }, (_, k) => {
    // The tail of a finished chain, such as "≥ 0", means nothing without its head.
    const first = cut(k) + (continues(cut(k)) && !continues(cut(k) + 1) ? 1 : 0);
    return steps.slice(first, cut(k + 1) + 1);
  });
}

/** One slide gives a derivation's results and idea, and those after it give its steps by clicks. */
function dealSteps(derivation: Element): void {
  const slide = derivation.closest("section") as Element;
  const fold = derivation.querySelector(".lsq-derivation-steps") as Element;
  const most = derivation.querySelector(".lsq-derivation-diagram") ? 3 : 5;
  const copies = hands([...fold.querySelectorAll(".lsq-step")], most).map((hand) => {
    const copy = slide.cloneNode(true) as Element;
    const steps = hand.map((step) => step.cloneNode(true) as Element);
    for (const step of steps.slice(1)) step.classList.add("fragment");
    const rows = kit.html("div", { class: "lsq-derivation-rows" }, kit.html("ol", {}, ...steps));
    copy.querySelector(".lsq-derivation-steps")?.replaceWith(rows);
    for (const part of copy.querySelectorAll(".lsq-derivation-opening, .lsq-derivation-check"))
      part.remove();
    return copy;
  });
  fold.remove();
  slide.after(...copies);
}

/** Slides hide captions, but simulated data must still say that they are. */
function flagSimulation(slide: Element): void {
  const caption = slide.querySelector("figcaption, caption")?.textContent ?? "";
  if (!/simulat/i.test(caption)) return;
  const flag = slide.appendChild(document.createElement("small"));
  flag.className = "simulated";
  flag.textContent = /\breal\b/.test(caption) ? "Simulated and real data" : "Simulated data";
}

/** The site's own script for a figure draws its still picture too. */
function drawFigures(): void {
  const names = new Set<string>();
  for (const root of document.querySelectorAll<HTMLElement>(".lsq-figure")) {
    attempt(`name="${root.id.replace(/^figure-|-\d+$/g, "")}"`, () => {
      if (names.has(root.id))
        throw new Error(`Two figures are named ${root.id}; give each a name.`);
      names.add(root.id);
      if (root.closest(".slide")) return; // A deck needs scripts, and its handout has the stills.
      const register = (_: string, setup: kit.Setup<object>) => drawStill(root, setup);
      Object.assign(globalThis, { lsq: { kit, register } });
      const script = `${__dirname}/static/figures/${root.getAttribute("data-kind")}.js`;
      runInThisContext(readFileSync(script, "utf8"), script);
    });
  }
}

function finish(body: string) {
  globalThis.document = parseHTML(`<html><body>${body}</body></html>`).document;
  document.querySelectorAll("span.math, div.math").forEach(typeset);
  document.querySelectorAll("span.math, span.output").forEach(tiePunctuation);
  document.querySelectorAll("table").forEach(boxTable);
  // Sphinx writes a retired role, and MyST-NB a label that hides the visible one.
  for (const e of document.querySelectorAll(".citation")) e.setAttribute("role", "listitem");
  for (const e of document.querySelectorAll("summary")) e.removeAttribute("aria-label");
  for (const style of document.querySelectorAll(".lsq-derivation-style")) style.remove();
  document.querySelectorAll(".lsq-derivation").forEach(followTheme);
  document.querySelectorAll(".slide .lsq-derivation").forEach(dealSteps);
  drawFigures();
  checkWords(attempt);
  document.querySelectorAll(".slide").forEach(flagSimulation);
  const passages = passagesOf(document.body);
  return { html: document.body.innerHTML, faults: faults.splice(0), passages };
}

export async function run(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin }))
    console.log(JSON.stringify(finish(JSON.parse(line) as string)));
}
