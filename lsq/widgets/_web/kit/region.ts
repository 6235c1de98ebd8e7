/** A place in a figure. Parts appear in the order in which they are asked for. */

import * as controls from "./controls";
import { html } from "./dom";
import { Plot, type PlotOptions } from "./plot";
import * as readouts from "./readouts";
import type { Store } from "./store";

type KeyOf<S, T> = { [K in keyof S]: S[K] extends T ? K : never }[keyof S] & string;

export class Region<S extends object> {
  readonly element: HTMLElement;

  constructor(
    readonly store: Store<S>,
    name: string,
  ) {
    this.element = html("div", { class: `lsq-${name}` });
  }

  /** Add a part of the figure's own making. */
  add<P extends { element: Element }>(part: P): P {
    this.element.append(part.element);
    return part;
  }

  /** A region inside this one whose parts sit side by side. */
  row(): Region<S> {
    return this.add(new Region(this.store, "row"));
  }

  plot(options: PlotOptions): Plot {
    const narrow = this.element.className === "lsq-panel" ? { stillWidth: 290 } : {};
    return this.add(new Plot(this.store, { ...narrow, ...options }));
  }

  slider(key: KeyOf<S, number>, options: controls.SliderOptions): controls.Control {
    const rule = this.store.inputs[key];
    const limits = rule.type === "number" ? { min: rule.min, max: rule.max } : {};
    if (!options.set && !options.stops) this.store.steps.set(key, options.step ?? 1);
    return this.bind(key, options.set, (set) => controls.slider({ ...limits, ...options }, set));
  }

  /** A row of buttons of which one is pressed or, with `menu`, a drop-down list. */
  choice<K extends keyof S & string>(key: K, options: controls.ChoiceOptions<S[K]>) {
    const make = options.menu ? controls.menu : controls.buttonRow;
    return this.bind(key, options.set, (set) => make(options, set));
  }

  toggle(key: KeyOf<S, boolean>, options: controls.ControlOptions<boolean>): controls.Control {
    return this.bind(key, options.set, (set) => controls.toggle(options, set));
  }

  button(label: string, action: () => void): controls.Button {
    const button = this.add(controls.button(label, action));
    button.element.setAttribute("data-button", label);
    return button;
  }

  readout(key: string, options: readouts.ReadoutOptions): readouts.Readout {
    return this.addWords(readouts.readout(key, options));
  }

  bar(key: string, options: readouts.BarOptions): readouts.Bar {
    const { element, set } = readouts.bar(key, options);
    let words = "";
    return this.add<readouts.Bar>({
      element,
      set: (share, text, goal) => set(share, this.store.hurried ? words : (words = text), goal),
    });
  }

  table(key: string, label: string): readouts.Table {
    return this.addWords(readouts.table(key, label));
  }

  /** A sentence or two that change with the state. It takes no room while it is empty. */
  note(key: string): readouts.Note {
    return this.addWords(readouts.note(key));
  }

  /** Words wait while a drag is hurried. */
  private addWords<A extends unknown[]>(part: {
    element: HTMLElement;
    set: (...words: A) => void;
  }) {
    const set = (...words: A) => {
      if (!this.store.hurried) part.set(...words);
    };
    return this.add({ element: part.element, set });
  }

  private bind<T>(
    key: keyof S & string,
    custom: ((value: T) => void) | undefined,
    make: (set: (value: T) => void) => controls.Bound<T>,
  ): controls.Control {
    const control = make(custom ?? ((value) => this.store.set({ [key]: value } as Partial<S>)));
    control.element.setAttribute("data-control", key);
    let shown: unknown;
    const after = () => {
      const value = this.store.state[key];
      if (!this.store.hurried || value !== shown) control.show((shown = value) as T);
    };
    this.store.parts.push({ after });
    return this.add(control);
  }
}
