/** Ranges and tick marks of an axis. */

import { fixed, num } from "./format";
import type { Range } from "./geometry";

export type Tick = [value: number, label: string];

export const span = (range: Range): number => range[1] - range[0];
export const middle = ([low, high]: Range): number => (low + high) / 2;

/** The range of some values, with a share of its length added at each end. */
export function extent(values: readonly number[], margin = 0.08): Range {
  const finite = values.filter(Number.isFinite);
  if (finite.length === 0) return [0, 1];
  const low = finite.reduce((a, b) => Math.min(a, b));
  const high = finite.reduce((a, b) => Math.max(a, b));
  const pad = (high - low) * margin || (high > low ? 0 : Math.abs(high) / 10 || 1);
  return [low - pad, high + pad];
}

/** The least of 1, 2, 5, 10, 20, … (or their tenths) that is at least `rough`. */
export function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((k) => k * power >= rough * (1 - 1e-9)) ?? 10);
}

/** The nearest multiple of a round step, free of binary dust such as 0.30000000000000004. */
export const snap = (value: number, step: number): number =>
  +(Math.round(value / step) * step).toPrecision(15);

/** Round values in a range, at most about `count` of them. */
export function ticks(range: Range, count: number): Tick[] {
  const step = roundStep(span(range) / Math.max(2, count));
  const first = Math.ceil(range[0] / step - 1e-9);
  const length = Math.floor(range[1] / step + 1e-9) - first + 1;
  const places = Math.max(0, -Math.floor(Math.log10(step) + 1e-9));
  // Powers of ten are shorter, but their three digits cannot tell apart ticks far from zero.
  const brief = (places > 5 || step > 1e9) && Math.max(...range.map(Math.abs)) < 500 * step;
  return Array.from({ length }, (_, i) => {
    const value = snap((first + i) * step, step);
    return [value, brief ? num(value) : fixed(value, Math.min(places, 100))];
  });
}
