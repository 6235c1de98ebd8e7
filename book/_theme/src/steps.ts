/** Lets a reader take a derivation one step at a time. Without it, all the steps are shown. */

import { html, setText } from "../../../lsq/widgets/_web/kit";

/** Steps still to come keep their places, so neither button moves when it is pressed. */
export function addStepping(fold: Element): void {
  const list = fold.querySelector("ol") as HTMLElement;
  const steps = [...list.children];
  if (steps.length < 2) return;
  const pace = html("button", { type: "button", class: "lsq-steps-pace" });
  const next = html("button", { type: "button" });
  const count = html("span");
  const said = html("span", { role: "status", class: "lsq-steps-said" });
  const bar = html("div", { class: "lsq-steps-bar" }, count, next, said);
  let shown = Infinity;
  const show = (wanted: number) => {
    shown = wanted;
    bar.hidden = shown === Infinity;
    steps.forEach((step, i) => step.classList.toggle("lsq-step-to-come", i >= shown));
    setText(pace, bar.hidden ? "One at a time" : "Show all");
    setText(next, shown < steps.length ? "Next step" : "Start again");
    setText(count, bar.hidden ? "" : `Step ${shown} of ${steps.length}`);
    said.replaceChildren(...(bar.hidden ? [] : [steps[shown - 1].cloneNode(true)].flatMap(parts)));
  };
  pace.addEventListener("click", () => show(bar.hidden ? 1 : Infinity));
  next.addEventListener("click", () => {
    show((shown % steps.length) + 1);
    steps[shown - 1].scrollIntoView({ block: "nearest" });
  });
  show(Infinity);
  list.parentElement?.before(pace);
  list.after(bar);
}

/** What a screen reader should say of a step: its formula, and its reason. */
function parts(copy: Node): Node[] {
  return [...copy.childNodes].map((part) => html("div", {}, ...part.childNodes));
}

export function startSteps(): void {
  const folds = document.querySelectorAll<HTMLDetailsElement>(".lsq-derivation-steps");
  folds.forEach(addStepping);
  addEventListener("beforeprint", () => folds.forEach((fold) => (fold.open = true)));
}
