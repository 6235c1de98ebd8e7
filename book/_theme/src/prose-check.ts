/** Checks, at build time, that words which set or point at a figure fit it as it is drawn. */

import palette from "../../../lsq/plots/palette.json";
import { partsNamed } from "../../../lsq/widgets/_web/hosts/prose-parts";
import type { Snapshot } from "../../../lsq/widgets/_web/kit/figure";
import { type Inputs, obeys } from "../../../lsq/widgets/_web/kit/schema";

function checkState(name: string, state: object, inputs: Inputs): void {
  for (const [key, value] of Object.entries(state)) {
    if (!Object.hasOwn(inputs, key))
      throw new Error(`${name} has no control ${key}, only ${Object.keys(inputs).join(", ")}.`);
    if (!obeys(value, inputs[key])) {
      const rule = JSON.stringify(inputs[key]);
      throw new Error(`${name}'s ${key} cannot be ${JSON.stringify(value)}; it is ${rule}.`);
    }
  }
}

/** Returns the tone of the part, if it has one. Words that set the figure may add a tone to it. */
function checkPart(root: Element, part: string, inputs: Inputs, wasSet: boolean) {
  const drawn = root.querySelector(partsNamed([part]));
  if (Object.hasOwn(palette, part) && (drawn || wasSet)) return `lsq-tone-${part}`;
  if (!drawn && !Object.hasOwn(inputs, part))
    throw new Error(`${root.id} shows no tone, mark, readout or control named ${part}.`);
  return /lsq-tone-\w+/.exec(drawn?.getAttribute("class") ?? "")?.[0];
}

export function checkWords(attempt: (near: string, work: () => void) => void): void {
  const alreadySet = new Set<string>();
  for (const words of document.querySelectorAll<HTMLElement>(".lsq-words")) {
    const { figure: name = "", set, point = "" } = words.dataset;
    attempt(`<${name}: ${set ? set.slice(0, set.indexOf(":")) : point}`, () => {
      const root = document.getElementById(`figure-${name}`);
      if (!root) throw new Error(`This page has no live figure named ${name}.`);
      const { inputs } = JSON.parse(root.getAttribute("data-snapshot") ?? "") as Snapshot;
      if (set) {
        alreadySet.add(name);
        return checkState(name, JSON.parse(set) as object, inputs);
      }
      const tones = point.split(" ").map((p) => checkPart(root, p, inputs, alreadySet.has(name)));
      if (tones.length === 1 && tones[0]) words.classList.add(tones[0]);
    });
  }
}
