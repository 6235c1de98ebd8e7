/** A figure's state, and the one way to change it. */

import type { Inputs } from "./schema";

/** Anything that follows the state: `before` and `after` run around the figure's own drawing. */
export interface Part {
  before?(): void;
  after?(): void;
}

/** In a drag, numbers change at most this often, and never stay behind for longer than this. */
const [READING_MS, CATCH_UP_MS] = [125, 150];

export class Store<S extends object> {
  /** While this is true, every plot keeps its axes still. */
  dragging = false;
  /** True while a move is drawn that follows too closely on the last for its numbers to be read. */
  hurried = false;
  /** Aborted when the figure closes. Pass it to every listener outside the figure's elements. */
  readonly signal: AbortSignal;
  readonly parts: Part[] = [];
  /** The step of each number that may pass through the values between two others. */
  readonly steps = new Map<string, number>();
  /** How many motions the figure has started by itself. */
  motions = 0;
  /** True while a state is drawn that is only on the way to the real one. */
  passing = false;
  /** Set while a change is animated. It ends the animation, and any new drawing calls it. */
  interrupt?: () => void;
  draw: (state: S) => void = () => undefined;
  private readonly closer = new AbortController();
  private lastReading = -Infinity;
  private catchUp?: ReturnType<typeof setTimeout>;

  constructor(
    public state: S,
    readonly inputs: Inputs,
    /** False while a still picture is made for the page, when there is no screen to measure. */
    readonly live: boolean,
    private readonly changed: (patch: Partial<S>) => void,
  ) {
    this.signal = this.closer.signal;
  }

  /** A change made by the reader. */
  set(patch: Partial<S>): void {
    this.receive(patch);
    this.changed(patch);
  }

  /** A change made elsewhere, which need not be reported back. */
  receive(patch: Partial<S>): void {
    this.state = { ...this.state, ...patch };
    this.redraw();
  }

  redraw(): void {
    this.interrupt?.();
    this.render();
  }

  /** One move of a drag. The marks follow every move, but setting words is most of the work. */
  follow({ timeStamp }: Event, change: () => void): void {
    this.hurried = timeStamp - this.lastReading < READING_MS;
    if (!this.hurried) this.lastReading = timeStamp;
    try {
      change();
    } finally {
      this.hurried = false;
    }
  }

  /** Draw a state without keeping it. */
  pass(state: S): void {
    const real = this.state;
    [this.state, this.passing] = [state, true];
    try {
      this.render();
    } finally {
      [this.state, this.passing] = [real, false];
    }
  }

  private render(): void {
    if (!this.dragging) this.lastReading = -Infinity;
    if (this.hurried) this.catchUp ??= setTimeout(() => this.redraw(), CATCH_UP_MS);
    else if (this.catchUp !== undefined) {
      clearTimeout(this.catchUp);
      this.catchUp = undefined;
    }
    for (const part of this.parts) part.before?.();
    this.draw(this.state);
    for (const part of this.parts) part.after?.();
  }

  /** The part of the state that the reader can change. */
  readerState(): Partial<S> {
    const entries = Object.entries(this.state).filter(([key]) => key in this.inputs);
    return Object.fromEntries(entries) as Partial<S>;
  }

  close(): void {
    this.closer.abort();
  }
}
