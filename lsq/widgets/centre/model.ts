/** How well one number stands for many, by the sum of squares or of absolute values. */

import { type Range, total } from "../_web/math/geometry";
import { meanOf } from "../_web/math/summary";
import type { State } from "./traits";

type Rule = State["rule"];

const COSTS = { squares: (e: number) => e * e, sizes: Math.abs };

export const score = (values: number[], rule: Rule, m: number): number =>
  total(values.map((value) => COSTS[rule](value - m)));

/** The least and the greatest of the numbers that tie for the lowest score. */
export function bestRange(values: number[], rule: Rule): Range {
  if (rule === "squares") return [meanOf(values), meanOf(values)];
  const [sorted, half] = [[...values].sort((p, q) => p - q), (values.length - 1) / 2];
  return [sorted[Math.floor(half)], sorted[Math.ceil(half)]];
}
