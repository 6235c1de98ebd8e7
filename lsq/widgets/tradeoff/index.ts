/** Bias and variance, in a simulated world whose true curve is known. */

import { fitPolynomial } from "../_topics/polynomial";
import { pointsFor, trace } from "../_topics/polynomial-view";
import {
  type Figure,
  fixed,
  indexOfLeast,
  type Plot,
  type Point,
  type Range,
  total,
} from "../_web/kit";
import { averageFit, parts } from "./model";
import type { State } from "./traits";

type Parts = ReturnType<typeof parts>;

const DEGREES = [...Array(10).keys()];
/** From the bottom of a column to its top. */
const LAYERS = [
  { key: "noise", label: "Noise", tone: "muted" },
  { key: "variance", label: "Variance", tone: "ols" },
  { key: "bias", label: "Squared bias", tone: "series2" },
] as const;

const sum = (split: Parts) => total(Object.values(split));

export default function setup(figure: Figure<State>) {
  const plot = figure.stage.plot({ label: "The true curve, and twenty fits", aspect: 1.35 });
  figure.stage.slider("degree", { label: "Degree" });
  figure.stage.slider("sigma", { label: "Noise σ", step: 0.1, format: (v) => fixed(v, 1) });
  const chart = figure.panel.plot({ label: "The expected squared error by degree", aspect: 1.6 });
  const bars = LAYERS.toReversed().map((l) => ({ ...l, bar: figure.panel.bar(l.key, l) }));

  return (state: State): string => {
    const splits = DEGREES.map((degree) => parts(state.x, degree, state.sigma));
    const [split, highest] = [splits[state.degree], Math.max(...splits.map(sum))];
    drawFits(plot, state);
    drawColumns(chart, splits, state.degree, highest);
    for (const { key, bar } of bars) bar.set(split[key] / highest, fixed(split[key], 3));
    const said = LAYERS.map(({ key, label }) => `${label} ${fixed(split[key], 3)}.`).join(" ");
    const best = indexOfLeast(splits.map(sum));
    return `Degree ${state.degree}. ${said} The total is least at degree ${best}.`;
  };
}

function drawFits(plot: Plot, { x, errors, degree, sigma }: State): void {
  const range: Range = [x[0], x[x.length - 1]];
  const samples = errors.map((row) => x.map((at, i): Point => [at, Math.sin(at) + sigma * row[i]]));
  plot.frame({ x: [-0.3, 8.6], y: [-2.8, 3.2], xLabel: "x", yLabel: "y" });
  const count = Math.min(56, pointsFor(degree));
  const fits = samples.map((points) => trace(plot, fitPolynomial(points, degree), range, count));
  plot.segments(fits, { tone: "ols", width: 1, opacity: 0.3 });
  plot.segments([fits[0]], { tone: "ols", width: 2 });
  plot.curve(trace(plot, averageFit(x, degree), range, count), { tone: "series2", width: 3 });
  plot.curve(trace(plot, Math.sin, range, 56), { tone: "truth", width: 3 });
  plot.dots(samples[0], { size: 3.5 });
  plot.text([1.6, 2.9], "truth (dotted)", { tone: "truth" });
  plot.text([6, 2.9], "average fit (dashed)", { tone: "series2" });
}

function drawColumns(chart: Plot, splits: Parts[], degree: number, highest: number): void {
  chart.frame({
    x: [-0.6, 9.6],
    y: [0, 1.3 * highest],
    xTicks: DEGREES.map((d) => [d, `${d}`]),
    xLabel: "degree",
    yLabel: "expected squared error",
  });
  LAYERS.forEach(({ key, tone }, level) => {
    const boxes = splits.map((split, d): Point[] => {
      const base = total(LAYERS.slice(0, level).map((layer) => split[layer.key]));
      return [
        [d - 0.4, base],
        [d + 0.4, base + split[key]],
      ];
    });
    chart.rectangles(boxes, { tone, fill: 0.35, width: 0 });
    chart.rectangles([boxes[degree]], { tone, fill: 1, width: 0 });
  });
  const best = indexOfLeast(splits.map(sum));
  const above: Point = [best, sum(splits[best]) + 0.25 * highest];
  chart.arrow(above, [best, sum(splits[best])], { width: 1.5 });
  chart.text(above, "least", { offset: [0, -9], name: "least" });
}
