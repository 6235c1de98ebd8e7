/** A figure on a page of its own, and that page in a frame on someone else's. */

import { html } from "../kit/dom";
import { keepFitted } from "./fitting";

const WIDEST = 960;
/** The column widths at which a figure is measured. Its panel moves beside its plot at 628. */
const WIDTHS = [320, 400, 480, 550, 627, 628, 780, WIDEST];
/** The page that a figure gets in its chapter, which is all that an older frame has room for. */
const CHAPTER_WIDTH = 792;
/** Any smaller, and it is kinder to scroll. */
const SCALES = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7];
/** Room for a note that appears when the figure is used. */
const SPARE = 24;

function sheet(figure: Element): HTMLElement {
  figure.querySelector(".lsq-number")?.remove(); // It means nothing outside the book.
  const href = location.pathname + location.hash;
  const source = html("a", { class: "source", href, target: "_top" }, `From ${document.title}`);
  return html("main", { class: "sheet" }, figure, html("p", {}, source));
}

/** How tall the figure's own page is at a width, found from a copy that is never painted. */
function heightAt(root: HTMLElement, width: number): number {
  const copy = root.cloneNode(true) as HTMLElement;
  copy.removeAttribute("style");
  copy.querySelector(".lsq-card")?.classList.remove("lsq-full", "lsq-wide", "lsq-fill");
  copy.querySelector(".lsq-notice")?.replaceChildren();
  const page = document.body.appendChild(sheet(copy));
  page.classList.add("framed");
  page.style.cssText = `position: fixed; width: ${width}px`;
  for (const part of copy.querySelectorAll(".lsq-around-pinned"))
    part.classList.remove("lsq-around-pinned");
  const height = page.offsetHeight;
  page.remove();
  return height + SPARE;
}

/**
 * Course pages forbid scripts, so the frame's height follows its column by CSS alone, in straight
 * lines from one measurement to the next. Where styles are stripped too, it stays at the greatest.
 */
export function embedCode(root: HTMLElement, src: string): string {
  const heights = WIDTHS.map((width) => heightAt(root, width));
  const rises = WIDTHS.slice(1).map((to, k) => {
    const [from, slope] = [WIDTHS[k], (heights[k + 1] - heights[k]) / (to - WIDTHS[k])];
    return `${+slope.toFixed(2)}*clamp(0px,100cqw - ${from}px,${to - from}px)`;
  });
  const frame = html("iframe", {
    src,
    title: root.querySelector("figcaption")?.lastChild?.textContent?.trim() ?? "Interactive figure",
    allow: "fullscreen; clipboard-write",
    width: "100%",
    height: Math.max(...heights),
    style: `border: 0; height: calc(${heights[0]}px + ${rises.join(" + ")})`,
  });
  return html("div", { style: "container-type: inline-size; width: 100%" }, frame).outerHTML;
}

/** Narrow or shrink the page until the frame shows all of it. */
function fitToFrame(page: HTMLElement): void {
  page.classList.add("framed");
  const widths = (scale: number) =>
    [WIDEST, CHAPTER_WIDTH].map((most) => [scale, Math.min(most, innerWidth / scale)]);
  keepFitted(page, {
    sizes: () => [...SCALES.flatMap(widths), []],
    attempt([scale, width]) {
      page.style.cssText = scale ? `--scale: ${scale}; --width: ${width}px` : "";
      page.classList.toggle("fitted", Boolean(scale));
      return page.offsetHeight * scale <= innerHeight;
    },
  });
}

/** Leave only this figure on the page, over a link to the chapter that it comes from. */
export function showAlone(root: HTMLElement): void {
  const page = sheet(root);
  document.body.className = "alone";
  document.body.replaceChildren(page);
  scrollTo(0, 0);
  if (parent !== window) fitToFrame(page);
}
