/** How large a figure's picture is on a page, and which part of it stays in view. See plate.css. */

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const partsOf = (region: Element) => [...region.children] as HTMLElement[];
const plotsIn = (part: HTMLElement): HTMLElement[] =>
  part.matches(".lsq-plot") ? [part] : [...part.querySelectorAll<HTMLElement>(".lsq-plot")];
const flatness = (plot: HTMLElement) => +plot.style.getPropertyValue("--aspect");
const set = (element: HTMLElement, name: string, value: number) =>
  element.style.setProperty(name, String(+value.toFixed(3)));

/** The height of a plot, or of each plot in a row, over the stage's width. Four go two by two. */
function heightOf(plots: HTMLElement[]): { each: number; lines: number } {
  const lines = plots.length === 4 ? 2 : 1;
  return { each: lines / plots.length / Math.min(...plots.map(flatness)), lines };
}

/** Tells the styles the stage's proportions. Nothing is measured, so a still is laid out alike. */
export function proportion(card: HTMLElement, stage: HTMLElement): void {
  const parts = partsOf(stage).filter((part) => !part.matches("[hidden], [data-tucked]"));
  const pictures = parts.filter((part) => plotsIn(part).length > 0);
  const heights = pictures.map((part) => heightOf(plotsIn(part)));
  const tall = sum(heights.map(({ each, lines }) => each * lines));
  card.classList.add("lsq-plate");
  if (pictures.length === 0) return;
  pictures.forEach((part, i) => set(part, "--share", heights[i].each / tall));
  set(card, "--tall", tall);
  set(card, "--stacked", sum(pictures.flatMap(plotsIn).map((plot) => 1 / flatness(plot))));
  set(card, "--others", parts.length - pictures.length);
}

/** Above its controls, what is pinned may cover this much of the window. */
const MOST_COVERED = 0.62;

/** The whole stage if it leaves room for the controls; or else its largest plot, or that one's row. */
function toPin(body: HTMLElement, stage: HTMLElement): HTMLElement | undefined {
  const window = document.documentElement.clientHeight;
  if (stage.offsetWidth < body.offsetWidth - 20) return stage;
  if (body.offsetWidth >= 620 && body.offsetHeight < 0.85 * window) return undefined;
  const area = (plot: HTMLElement) => plot.offsetWidth * plot.offsetHeight;
  const plot = plotsIn(stage)
    .sort((a, b) => area(b) - area(a))
    .at(0);
  const line = plot && plot.offsetWidth < stage.offsetWidth - 20 ? plot.parentElement : plot;
  return [stage, line].find((e) => e && e.offsetHeight <= MOST_COVERED * window) ?? undefined;
}

/** Keeps the picture in view while the controls scroll, and a focused control out from under it. */
export function pin(body: HTMLElement, stage: HTMLElement, signal: AbortSignal): void {
  let pinned: HTMLElement | undefined;
  const mark = (on: boolean) => {
    pinned?.classList.toggle("lsq-pinned", on);
    for (let e = pinned?.parentElement; e && e !== body; e = e.parentElement)
      e.classList.toggle("lsq-around-pinned", on);
  };
  const observer = new ResizeObserver(() => {
    mark(false);
    pinned = body.offsetWidth > 0 ? toPin(body, stage) : undefined;
    mark(true);
  });
  observer.observe(body);
  signal.addEventListener("abort", () => observer.disconnect());
  body.addEventListener("focusin", ({ target }) => {
    const control = target as HTMLElement;
    if (pinned?.contains(control) === false && control.matches(":focus-visible"))
      uncover(control.closest("label") ?? control, pinned);
  });
}

/** Brings both into view, scrolling no further than it must. */
function uncover(control: HTMLElement, pinned: HTMLElement): void {
  const { top, bottom, right } = pinned.getBoundingClientRect();
  if (top < parseFloat(getComputedStyle(pinned).top) - 1 || bottom > innerHeight)
    pinned.scrollIntoView({ block: "nearest", behavior: "instant" });
  const isUnder =
    control.getBoundingClientRect().left < right &&
    pinned.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING;
  control.style.scrollMarginTop = isUnder ? `${pinned.offsetHeight}px` : "";
  control.scrollIntoView({ block: "nearest", behavior: "instant" });
  control.style.scrollMarginTop = "";
}
