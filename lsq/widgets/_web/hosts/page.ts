/** Brings the figures of a static page to life, and opens links to their states. */

import { mount, type Mounted, type Setup, type Snapshot } from "../kit/figure";
import { differences } from "../kit/glide";
import { showAlone } from "./embed";
import { decode, figureIn } from "./link";
import { forwarder } from "./moved";
import { share } from "./share";

declare global {
  interface DocumentEventMap {
    /** Rises from each figure as it starts, for a deck's own script. */
    "lsq-started": CustomEvent<Mounted>;
  }
}

const setups = new Map<string, Setup<object>>();
const figures = new Map<string, Mounted & { root: HTMLElement }>();

/** Each figure's script calls this as it loads. */
export function register(kind: string, setup: Setup<object>): void {
  setups.set(kind, setup);
}

function followLink(): void {
  const name = figureIn(location.hash);
  const figure = figures.get(name ?? "") ?? [...figures.values()].at(0);
  const alone = new URLSearchParams(location.search).has("alone");
  if (!figure || (name === null && !alone)) return;
  figure.reset();
  try {
    if (!figures.has(name ?? "")) throw new Error("No such figure");
    const state = decode(location.hash, figure.store.inputs);
    figure.reveal(differences(figure.initial, state));
    figure.store.set(state);
  } catch {
    figure.reset();
    figure.notify("This link is damaged or incomplete, so the figure is shown as it starts.");
  }
  for (let part = figure.root.closest("details"); part;) {
    part.open = true;
    part = part.parentElement?.closest("details") ?? null;
  }
  if (alone) showAlone(figure.root);
  else figure.root.scrollIntoView();
}

/** A figure of this page, if it has started. */
export const figureNamed = (name: string): Mounted | undefined => figures.get(name);

/** Whether the figure's script has arrived. If it has not, the still picture stays. */
export const isRegistered = (kind: string): boolean => setups.has(kind);

/** `home` is the page on which the figure's link opens it. */
export function showFigure(root: HTMLElement, snapshot: Snapshot, home?: URL): Mounted | undefined {
  const setup = setups.get(root.dataset.kind ?? "");
  const host = home
    ? {
        share: (state: object, likeness: HTMLElement) =>
          share(likeness, home, snapshot.name, state),
      }
    : {};
  return setup && mount(root, setup, snapshot, host);
}

export function startFigures(): void {
  const home = new URL(document.body.dataset.chapter ?? location.pathname, location.href);
  for (const root of document.querySelectorAll<HTMLElement>(".lsq-figure[data-snapshot]")) {
    const snapshot = JSON.parse(root.dataset.snapshot ?? "") as Snapshot;
    const mounted = showFigure(root, snapshot, home);
    if (!mounted) continue;
    figures.set(snapshot.name, { ...mounted, root });
    root.dispatchEvent(new CustomEvent("lsq-started", { bubbles: true, detail: mounted }));
  }
  const forward = forwarder();
  const arrive = () => forward() || followLink();
  arrive();
  addEventListener("hashchange", arrive);
}
