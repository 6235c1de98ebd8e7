/** Draws a figure once at build time, as the picture that a reader without scripts sees. */

import { html } from "../kit/dom";
import { mount, type Setup, type Snapshot } from "../kit/figure";

const LIVE_ONLY = ".lsq-notice, .lsq-reach, .lsq-tools > *, [data-tucked]";
/** These stay, unseen, so that nothing moves when the figure starts. */
const IDLE = ".lsq-hint, .lsq-tools, [data-control], button, input, select";
const HOOKS = ["data-handle", "tabindex", "role", "aria-roledescription", "aria-label"];

export function drawStill(root: HTMLElement, setup: Setup<object>): void {
  const snapshot = JSON.parse(root.getAttribute("data-snapshot") ?? "") as Snapshot;
  mount(root, setup, snapshot, { still: true }).store.close();
  // The page's notebook offers these sliders, and no others.
  const sliders = [...root.querySelectorAll(".lsq-slider[data-control]")];
  const keys = sliders
    .filter((s) => !s.closest("[hidden]"))
    .map((s) => s.getAttribute("data-control"));
  if (keys.length > 0) root.setAttribute("data-sliders", keys.join(" "));
  for (const element of root.querySelectorAll(LIVE_ONLY)) element.remove();
  // A box to type in leaves its value to be shown in its place.
  for (const box of root.querySelectorAll("input:not([type=checkbox], [type=range])"))
    box.replaceWith(html("i", { class: "lsq-idle" }));
  for (const element of root.querySelectorAll(IDLE)) {
    element.classList.add("lsq-idle");
  }
  root.querySelector(".lsq-card")?.classList.add("lsq-still");
  for (const handle of root.querySelectorAll("[data-handle]")) {
    for (const hook of HOOKS) handle.removeAttribute(hook);
  }
}
