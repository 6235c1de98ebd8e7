/** Axes that bend from rates through logarithms to reciprocals, and the fit on each scale. */

import { saturation } from "../_topics/curves";
import { drawSaturation, frameRates } from "../_topics/curves-view";
import { clamp, type Figure, fixed, linspace, type Plot, type Point, snap } from "../_web/kit";
import { fitBent, share, valueAt } from "./model";
import type { State } from "./traits";

const X: Point = [0.018, 1.25];
const Y: Point = [38, 250];
const NAMED: Partial<Record<number, string>> = { 0: "plain", 1: "logarithms", 2: "reciprocals" };

const powerOf = (bend: number) => snap(1 - bend, 0.01);
const scaleName = (bend: number) => NAMED[bend] ?? `power ${fixed(1 - bend)}`;
const written = ([V, K]: Point) => `V = ${fixed(V, 1)}, K = ${fixed(K, 4)}`;

/** Marks for the values that have room, with the earlier ones served first. */
function marks(values: number[], range: Point, power: number, room: number): [number, string][] {
  const kept: [number, string][] = [];
  for (const value of values) {
    const at = share(value, range, power);
    if (kept.every(([other]) => Math.abs(at - other) > room)) kept.push([at, String(value)]);
  }
  return kept;
}

function drawBent(plot: Plot, figure: Figure<State>, direct: Point, scaled: Point): void {
  const { concentrations, rates, bend } = figure.state;
  const power = powerOf(bend);
  const place = (x: number, y: number): Point => [share(x, X, power), share(y, Y, power)];
  const on = (beta: Point) => (x: number) => place(x, saturation(x, beta));
  const xTicks = marks([0.02, 1, 0.06, 0.2, 0.5, 0.03], X, power, 0.12);
  const yTicks = marks([50, 200, 100, 150, 70], Y, power, 0.07);
  const labels = { xLabel: "concentration (ppm)", yLabel: "rate (counts/min/min)" };
  plot.frame({ x: [-0.04, 1.03], y: [0, 1], xTicks, yTicks, ...labels });
  const xs = linspace(0, 1, 50).map((t) => X[0] * (X[1] / X[0]) ** t);
  const points = concentrations.map((x, i) => place(x, rates[i]));
  const residuals = concentrations.map((x, i) => [points[i], on(scaled)(x)]);
  plot.segments(residuals, { tone: "series2", width: 2 });
  plot.curve(xs.map(on(direct)), { tone: "curve", width: 1.8 });
  plot.curve(xs.map(on(scaled)), { tone: "series2", width: 3 });
  plot.handles("point", points, {
    step: [0.01, 0.02],
    label: (i) => `Rate ${rates[i]} at concentration ${concentrations[i]}`,
    move: (i, [, y]) =>
      figure.set({ rates: rates.with(i, clamp(Math.round(valueAt(y, Y, power)), 40, 235)) }),
  });
}

export default function setup(figure: Figure<State>) {
  figure.hint("Bend the axes. Drag a point up or down.");
  const plot = figure.stage.plot({ label: "The rates on bent axes", aspect: 1.1 });
  const { panel } = figure;
  panel.slider("bend", { label: "Axes", step: 0.04, goals: () => [0, 1, 2], format: scaleName });
  const onScale = panel.readout("scaled", { tone: "series2", label: "fitted on these axes" });
  const onRates = panel.readout("direct", { tone: "curve", label: "fitted on plain axes" });
  const plain = panel.plot({ label: "Both curves on plain axes", aspect: 1.6 });

  return ({ concentrations, rates, bend }: State): string => {
    const [direct, scaled] = [1, powerOf(bend)].map((p) => fitBent(concentrations, rates, p));
    drawBent(plot, figure, direct, scaled);
    frameRates(plain);
    drawSaturation(plain, direct, { tone: "curve", width: 1.8 });
    drawSaturation(plain, scaled, { tone: "series2" });
    plain.dots(
      concentrations.map((x, i) => [x, rates[i]]),
      { size: 3 },
    );
    onScale.set(written(scaled));
    onRates.set(written(direct));
    return `Axes: ${scaleName(bend)}. The fit has ${written(scaled)}. On plain axes it has ${written(direct)}.`;
  };
}
