/** The frame around every figure: its regions, description, caption and tools. */

import { html, setText } from "./dom";
import { Fold, type Folding } from "./fold";
import { differences, Glide } from "./glide";
import { pin, proportion } from "./plate";
import { Region } from "./region";
import type { Inputs } from "./schema";
import { type Part, Store } from "./store";
import { toolbar } from "./toolbar";

/** What a figure's module is given to build itself from. */
export interface Figure<S extends object> {
  readonly state: S;
  /** The main plot, or several side by side. */
  readonly stage: Region<S>;
  /** Beside the stage, or under it on a phone: readouts and the main controls. */
  readonly panel: Region<S>;
  /** Under both: further controls. */
  readonly tray: Region<S>;
  readonly store: Store<S>;
  /** True on the site. In a notebook, it is Python that keeps the state. */
  readonly onPage: boolean;
  set(patch: Partial<S>): void;
  /** One line above the plot that says what to do. */
  hint(text: string): void;
  /** Replaces what the Reset button does, for a figure that holds the reader's own work. */
  onReset(action: () => void): void;
  /** For a figure that lays itself out and moves by itself: the kit does not size, pin or animate it. */
  bespoke(): void;
}

/** Builds a figure once, and returns what draws a state and describes it in words. */
export type Setup<S extends object> = (figure: Figure<S>) => (state: S) => string;

/** What Python sends. */
export interface Snapshot<S extends object = object> {
  name: string;
  caption: string;
  state: S;
  inputs: Inputs;
  fold?: Folding;
}

/** Where the figure is shown: a page, a notebook, or a still picture. */
export interface Host<S extends object> {
  still?: boolean;
  changed?(patch: Partial<S>): void;
  /** Offer a link to a state, and say what became of it. `likeness` is what the link would show. */
  share?(state: Partial<S>, likeness: HTMLElement): Promise<Node | string>;
}

export interface Mounted<S extends object = object> {
  store: Store<S>;
  /** The controls as they start. */
  initial: Partial<S>;
  reset(): void;
  /** Set controls for the reader, with animation. Any that were tucked away come out. */
  moveTo(patch: Partial<S>): void;
  /** Bring controls or readouts out of the fold, until the figure is reset. */
  reveal(names: string[]): void;
  notify(text: string): void;
}

/** A screen reader is told of a state once it has held for this long. */
const SETTLE_MS = 350;

function describer(element: Element, store: { dragging: boolean }, text: () => string): Part {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const say = () => setText(element, text());
  return {
    after() {
      if (store.dragging) return; // Letting go draws again.
      clearTimeout(timer);
      if (element.firstChild) timer = setTimeout(say, SETTLE_MS);
      else say();
    },
  };
}

/** Handles pulse a few times when the figure first comes into view. */
function beckon(root: HTMLElement, signal: AbortSignal): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      root.classList.add("lsq-beckon");
      observer.disconnect();
    },
    { threshold: 0.4 },
  );
  observer.observe(root);
  signal.addEventListener("abort", () => observer.disconnect());
  const stop = () => {
    observer.disconnect();
    root.classList.remove("lsq-beckon");
  };
  root.addEventListener("pointerdown", stop, { once: true, capture: true });
}

/** The book may have numbered the caption that is already there. */
function captionOf(root: HTMLElement, text: string): Element[] {
  const written = root.querySelector("figcaption");
  if (written && (text || written.querySelector(".lsq-number"))) return [written];
  return text ? [html("figcaption", {}, text)] : [];
}

function makeCard<S extends object>(store: Store<S>) {
  const [stage, panel, tray] = ["stage", "panel", "tray"].map((name) => new Region(store, name));
  const hint = html("p", { class: "lsq-hint" });
  const body = html("div", { class: "lsq-body" }, stage.element, panel.element, tray.element);
  const notice = html("p", { class: "lsq-notice", role: "status" });
  const description = html("p", { class: "lsq-description", "aria-live": "polite" });
  const tools = html("div", { class: "lsq-tools" });
  const card = html("div", { class: "lsq-card" }, hint, body, notice, description, tools);
  const notify = (...words: (Node | string)[]) => {
    if (words.length > 0 || notice.firstChild) notice.replaceChildren(...words);
  };
  return { regions: { stage, panel, tray }, hint, body, description, tools, card, notify };
}

/** Runs a figure's own setup and draws it. Returns what the setup asked of the frame. */
function build<S extends object>(
  setup: Setup<S>,
  store: Store<S>,
  { regions, hint, description }: ReturnType<typeof makeCard<S>>,
  onPage: boolean,
) {
  const asked: { reset?: () => void; bespoke?: boolean } = {};
  const draw = setup({
    get state() {
      return store.state;
    },
    ...regions,
    store,
    onPage,
    onReset: (action) => (asked.reset = action),
    bespoke: () => (asked.bespoke = true),
    set: (patch) => store.set(patch),
    hint: (text) => setText(hint, text),
  });
  let words = "";
  store.draw = (state) => (words = draw(state));
  store.parts.push(describer(description, store, () => words));
  store.redraw();
  return asked;
}

export function mount<S extends object>(
  root: HTMLElement,
  setup: Setup<S>,
  snapshot: Snapshot<S>,
  host: Host<S>,
): Mounted<S> {
  const store = new Store(snapshot.state, snapshot.inputs, !host.still, (patch) => {
    notify(); // A notice, such as that of a copied link, is about the state before.
    host.changed?.(patch);
  });
  const [frame, initial] = [makeCard(store), store.readerState()];
  const { card, body, tools, regions, notify } = frame;
  root.replaceChildren(card, ...captionOf(root, snapshot.caption));
  const asked = build(setup, store, frame, host.share !== undefined);

  const fold = new Fold(body, snapshot.fold);
  if (fold.fault && !store.live) throw new Error(fold.fault);
  if (fold.fault) notify(fold.fault);
  const reset = (action: () => void = () => store.set(initial)) => {
    fold.reset();
    action();
  };
  if (fold.button) tools.append(fold.button);
  if (!asked.bespoke) proportion(card, regions.stage.element);
  const glide = store.live && !asked.bespoke ? new Glide(store, card) : undefined;
  if (glide) pin(body, regions.stage.element, store.signal);
  if (store.live) {
    const likeness = () => fold.likeness(root, differences(initial, store.readerState()));
    const share =
      host.share && (() => void host.share?.(store.readerState(), likeness()).then(notify));
    tools.append(...toolbar(card, store.signal, () => reset(asked.reset), share));
    beckon(root, store.signal);
  }
  const moveTo = (patch: Partial<S>) => {
    const animate = glide?.prepare();
    fold.reveal(differences(store.state, patch));
    store.set(patch);
    animate?.();
  };
  const reveal = (names: string[]) => fold.reveal(names);
  return { store, initial, reset: () => reset(), moveTo, reveal, notify };
}
