/** The rows that the playground's state selects, and what a view makes of them. */

import type { Point } from "../_web/kit";
import type { State } from "./traits";

export interface Selection {
  names: string[];
  /** The rows in which every chosen column has a number. */
  rows: number[][];
  /** Where each of those stands in the state's columns. */
  places: number[];
  leftOut: number;
}

/** What a view has worked out, for the reader to take away. */
export interface Findings {
  description: string;
  residuals: () => [name: string, values: number[]];
  /** Python that gives the numbers on show from the arrays x, y and perhaps z. */
  code: string[];
  /** The points that are drawn, by their index in the selection, and where in the drawing. */
  spots: (height: number) => [index: number, pixel: Point][];
}

/** The mark round the point whose row is picked. */
export const RING = { size: 9, fill: 0, width: 2, name: "picked" };

/** Runs `compute` again only when one of its arguments is a different one from last time. */
export function cached<A extends unknown[], R>(compute: (...args: A) => R): (...args: A) => R {
  let last: [A, R] | undefined;
  return (...args) => {
    if (!last?.[0].every((arg, i) => arg === args[i])) last = [args, compute(...args)];
    return last[1];
  };
}

export function select(names: string[], columns: State["columns"], ...picks: number[]): Selection {
  const chosen = picks.filter((pick) => pick >= 0);
  const picked = chosen.map((pick) => columns[pick]);
  const places = [...picked[0].keys()].filter((i) => picked.every((c) => typeof c[i] === "number"));
  const rows = places.map((i) => picked.map((column) => column[i] as number));
  const labels = chosen.map((pick) => names[pick].replace(/\s+/g, " "));
  return { names: labels, rows, places, leftOut: picked[0].length - rows.length };
}

/** The indexes of at most about `most` rows, evenly spaced, with each column's extremes. */
export function sample(rows: number[][], most: number): number[] {
  if (rows.length <= most) return [...rows.keys()];
  const extremes = rows[0].flatMap((_, k) =>
    [1, -1].map((sign) =>
      rows.reduce((a, row, b) => (sign * row[k] > sign * rows[a][k] ? b : a), 0),
    ),
  );
  const evenly = Array.from({ length: most }, (_, i) => Math.floor((i * rows.length) / most));
  return [...evenly, ...extremes];
}

/** Sums of squares and their products stay in range for numbers within this factor of 1. */
const WIDEST = 1e60;

/** Why a selection cannot be fitted here, if it cannot. */
export function obstacle({ names, rows }: Selection): string | undefined {
  if (rows.length === 0) return "No row that is used has a number in every chosen column.";
  const sizes = names.map((_, k) =>
    rows.reduce((most, row) => Math.max(most, Math.abs(row[k])), 0),
  );
  const wild = sizes.findIndex((size) => size > WIDEST || (size > 0 && size < 1 / WIDEST));
  if (wild >= 0) return `“${names[wild]}” is outside 1e-60 to 1e60 in size. Change its unit.`;
}

const LONGEST = 28;

/** Names that fit an axis. A long one keeps its end, or else the part where it differs. */
export function shorten(names: string[]): string[] {
  const cut = (name: string, from: number) =>
    name.length <= LONGEST ? name : `${name.slice(0, 13)}…${name.slice(from, from + 14)}`;
  const usual = names.map((name) => cut(name, name.length - 14));
  return names.map((name, k) => {
    const twin = names.find((other, j) => other !== name && usual[j] === usual[k]);
    if (twin === undefined) return usual[k];
    const differs = name.split("").findIndex((letter, i) => letter !== twin[i]);
    return `${cut(name, (differs < 0 ? name.length : differs) - 4)}…`;
  });
}
