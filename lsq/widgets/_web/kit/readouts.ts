/** Live numbers: an equation with its swatch, a bar, a table and a note. */

import { clamp } from "../math/geometry";
import { toggle } from "./controls";
import { html, setAttributes, setText, svg } from "./dom";
import { ems } from "./label-places";
import { labelOf, type Tone, toneClass } from "./tones";

export interface ReadoutOptions {
  /** Defaults to the tone's own label. */
  label?: string;
  /** Colours the label and draws a sample of the line beside it. */
  tone?: Tone;
  /** Makes the row a switch for what it describes. */
  onToggle?: (on: boolean) => void;
}

export interface Readout {
  element: HTMLElement;
  /** `value` is one short line. `detail` is a smaller figure set beside the label. */
  set(value: string, detail?: string, on?: boolean): void;
}

/**
 * Words that are sure to fit on one line, of `room` ems, get a box that does not depend on them.
 * They then change without the page being laid out again, which is much of a drag's cost.
 */
function setLine(element: HTMLElement, text: string, room: number): void {
  if (element.firstChild?.nodeValue === text) return;
  setText(element, text);
  element.toggleAttribute("data-line", text !== "" && ems(text) <= room);
}

/** A detail's box is as wide as its words, but does not shrink for a dropped digit or two. */
function detailOf(key: string): { element: HTMLElement; set: (text: string) => void } {
  const element = html("span", { class: "lsq-detail", "data-detail": key });
  let width = 0;
  const set = (text: string) => {
    const needed = ems(text);
    if (needed > width || needed < width - 2) width = Math.ceil(4 * needed) / 4;
    setAttributes(element, { style: `--line:${width}em` });
    setLine(element, text, 12);
  };
  return { element, set };
}

function swatch(): SVGElement {
  const sample = svg("path", { class: "lsq-line", d: "M2 5H32" });
  return svg("svg", { class: "lsq-swatch", viewBox: "0 0 34 10", "aria-hidden": "true" }, sample);
}

export function readout(key: string, { tone, label, onToggle }: ReadoutOptions): Readout {
  const name = html("span", { class: "lsq-name" }, label ?? labelOf(tone ?? "ink"));
  if (tone) name.prepend(swatch());
  const value = html("span", { class: "lsq-reading", "data-readout": key });
  const detail = detailOf(key);
  const box = onToggle && toggle({ label: "" }, onToggle);
  const element = box?.element ?? html("div");
  element.className = `lsq-readout ${toneClass(tone ?? "muted")}`;
  element.querySelector("span")?.remove();
  element.querySelector("input")?.setAttribute("aria-label", `Show ${name.textContent}`);
  element.append(name, detail.element, value);
  return {
    element,
    set(text, aside = "", on = true) {
      setLine(value, text, 13);
      detail.set(aside);
      box?.show(on);
    },
  };
}

export interface BarOptions {
  label: string;
  tone?: Tone;
}

export interface Bar {
  element: HTMLElement;
  /** `share` is the filled part of the track, and `goal` the place of a mark on it, from 0 to 1. */
  set: (share: number, text: string, goal?: number) => void;
}

export function bar(key: string, { label, tone }: BarOptions): Bar {
  const value = html("span", { class: "lsq-value", "data-readout": key });
  const filled = svg("rect", { class: "lsq-bar-fill", y: "20%", height: "60%" });
  const mark = svg("line", { class: "lsq-bar-goal", y2: "100%" });
  const empty = svg("rect", { class: "lsq-bar-track", y: "20%", height: "60%", width: "100%" });
  const track = svg("svg", { "aria-hidden": "true" }, empty, filled, mark);
  const percent = (share: number) => `${(100 * clamp(share || 0, 0, 1)).toFixed(2)}%`;
  const name = html("span", { class: "lsq-name" }, label);
  return {
    element: html("div", { class: `lsq-bar ${toneClass(tone)}` }, name, value, track),
    set(share, text, goal) {
      setAttributes(filled, { width: percent(share) });
      const x = percent(goal ?? 0);
      setAttributes(mark, goal === undefined ? { display: "none" } : { x1: x, x2: x });
      setText(value, text);
    },
  };
}

export interface Table {
  element: HTMLElement;
  /** The first row and the first column are headings. */
  set(rows: string[][]): void;
}

export function table(key: string, label: string): Table {
  const grid = html("table", { "data-readout": key });
  let cells: HTMLElement[][] = [];
  const cell = (row: number, column: number, text: string) =>
    row > 0 && column > 0 ? html("td") : html(text ? "th" : "td");
  const box = { class: "lsq-table", tabindex: 0, role: "group", "aria-label": label };
  return {
    element: html("div", box, grid),
    set(rows) {
      if (cells.length !== rows.length || cells.some((row, i) => row.length !== rows[i].length)) {
        cells = rows.map((row, i) => row.map((text, j) => cell(i, j, text)));
        grid.replaceChildren(html("tbody", {}, ...cells.map((row) => html("tr", {}, ...row))));
      }
      rows.forEach((row, i) => row.forEach((text, j) => setText(cells[i][j], text)));
    },
  };
}

export interface Note {
  element: HTMLElement;
  set(text: string): void;
}

export function note(key: string): Note {
  const words = html("span");
  const element = html("p", { class: "lsq-note", "data-note": key }, words);
  return {
    element,
    set(text) {
      setLine(words, text, 17);
      if (element.hidden !== !text) element.hidden = !text;
    },
  };
}
