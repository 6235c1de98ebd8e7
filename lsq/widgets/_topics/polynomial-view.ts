/** What the figures of flexible curves share: the record's axes, curves, and charts of errors. */

import {
  clamp,
  fixed,
  linspace,
  num,
  type Plot,
  type Point,
  type Range,
  span,
  type Style,
  type Tone,
} from "../_web/kit";
import type { Curve } from "./polynomial";

export const HELD_OUT: Tone = "series4";

export const ppm = (value: number, places = 2): string =>
  `${Math.abs(value) < 100 ? fixed(value, places) : num(Math.round(value))} ppm`;

export function frameRecord(plot: Plot, lastYear: number, y: Range): void {
  const xTicks = [1960, 1970, 1980, 1990, 2000]
    .filter((year) => year < lastYear)
    .map((year): [number, string] => [year, `${year}`]);
  plot.frame({ x: [1957, lastYear], y, xTicks, xLabel: "year", yLabel: "carbon dioxide (ppm)" });
}

/** A value far out of sight is brought nearer, since browsers draw very long paths badly. */
function nearer({ axes }: Plot, y: number): number {
  return clamp(y, axes.y[0] - 20 * span(axes.y), axes.y[1] + 20 * span(axes.y));
}

/** Enough points for a polynomial to look smooth. Each adds to the weight of a still picture. */
export const pointsFor = (degree: number): number => (degree < 2 ? 2 : 18 * degree);

export const trace = (plot: Plot, curve: Curve, [from, to]: Range, count: number): Point[] =>
  linspace(from, to, count).map((x) => [x, nearer(plot, curve(x))]);

/** One error at each setting, with a dot at the setting on show. */
export function drawErrors(chart: Plot, errors: Point[], at: number, style: Style): void {
  const points = errors.map(([x, y]): Point => [x, nearer(chart, y)]);
  chart.segments([points], { width: 2, ...style });
  chart.dots(
    points.filter(([x]) => x === at),
    { tone: style.tone, size: 4.5 },
  );
}

export function drawSetting(chart: Plot, at: number): void {
  chart.segments([chart.axes.y.map((y): Point => [at, y])], { tone: "muted", guide: true });
}
