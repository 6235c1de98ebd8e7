/** Sliders, choices, switches and buttons, all native elements. */

import { DETENT, passed, within } from "../math/detent";
import { num } from "../math/format";
import { indexOfLeast } from "../math/summary";
import { html, setAttributes, setText } from "./dom";

export interface Control {
  element: HTMLElement;
}

export interface Bound<T> extends Control {
  show(value: T): void;
}

export interface ControlOptions<T> {
  label: string;
  /** Replaces the plain change of state, for a control that must change more than its own key. */
  set?: (value: T) => void;
}

export interface SliderOptions extends ControlOptions<number> {
  /** The limits default to those of the Python trait. */
  min?: number;
  max?: number;
  step?: number;
  /** The only values to stop at, evenly spaced along the track. */
  stops?: number[];
  /** Values that catch the thumb as it passes, even between two pixels or two steps. */
  goals?: () => number[];
  format?: (value: number) => string;
}

export function slider(options: SliderOptions, set: (value: number) => void): Bound<number> {
  const { label, stops, goals = () => [], format = num } = options;
  const { min, max, step = 1 } = stops ? { min: 0, max: stops.length - 1 } : options;
  const input = html("input", { type: "range", min, max, step, "aria-label": label });
  const shown = html("span", { class: "lsq-value", "aria-hidden": "true" });
  const place = (value: number) =>
    stops ? indexOfLeast(stops.map((stop) => Math.abs(stop - value))) : value;
  let current = 0;
  /** How far along the track a goal catches a pointer. Undefined while keys work the slider. */
  let reach: number | undefined;
  input.addEventListener("pointerdown", () => {
    // The input reports the nearest step, which may be half a step farther off than the pointer.
    reach = step / 2 + (DETENT * (+input.max - +input.min)) / input.clientWidth;
  });
  // Unless Chrome has to wait for the page, it takes a flick for a fling, and drops the next tap.
  input.addEventListener("touchstart", () => undefined, { passive: false });
  input.addEventListener("keydown", () => (reach = undefined));
  input.addEventListener("input", () => {
    const to = stops ? stops[+input.value] : +input.value;
    const gap = (value: number) => Math.abs(place(value) - +input.value);
    if (reach) set(within(goals(), gap, reach) ?? to);
    else set(gap(current) > 2 * step ? to : (passed(goals(), current, to) ?? to));
  });
  return {
    element: html("label", { class: "lsq-slider" }, html("span", {}, label), shown, input),
    show(value) {
      current = value;
      const position = String(place(value));
      if (input.value !== position) input.value = position;
      setAttributes(input, { "aria-valuetext": format(value) });
      setText(shown, format(value));
    },
  };
}

export interface ChoiceOptions<T> extends ControlOptions<T> {
  options: [value: T, label: string][];
  menu?: boolean;
}

export function buttonRow<T>(choice: ChoiceOptions<T>, set: (value: T) => void): Bound<T> {
  const { label, options } = choice;
  const buttons = options.map(([value, text]) => button(text, () => set(value)).element);
  const row = html("div", { role: "group", "aria-label": label }, ...buttons);
  return {
    element: html("div", { class: "lsq-choice" }, html("span", {}, label), row),
    show(value) {
      buttons.forEach((b, i) => setAttributes(b, { "aria-pressed": `${options[i][0] === value}` }));
    },
  };
}

export function menu<T>({ label, options }: ChoiceOptions<T>, set: (value: T) => void): Bound<T> {
  const items = options.map(([value, text]) => html("option", { value: String(value) }, text));
  const select = html("select", { "aria-label": label }, ...items);
  select.addEventListener("change", () => set(options[select.selectedIndex][0]));
  return {
    element: html("label", { class: "lsq-choice" }, html("span", {}, label), select),
    show(value) {
      const index = options.findIndex(([option]) => option === value);
      if (select.selectedIndex !== index) select.selectedIndex = index;
    },
  };
}

export function toggle(options: { label: string }, set: (on: boolean) => void): Bound<boolean> {
  const input = html("input", { type: "checkbox" });
  input.addEventListener("change", () => set(input.checked));
  return {
    element: html("label", { class: "lsq-toggle" }, input, html("span", {}, options.label)),
    show(on) {
      if (input.checked !== on) input.checked = on;
    },
  };
}

export interface Button extends Control {
  update(options: { label?: string; enabled?: boolean }): void;
}

export function button(label: string, action: () => void): Button {
  const element = html("button", { type: "button", class: "lsq-button" }, label);
  element.addEventListener("click", action);
  return {
    element,
    update({ label: text = label, enabled = true }) {
      setText(element, text);
      if (element.disabled === enabled) element.disabled = !enabled;
    },
  };
}
