/** One free point, and how far it turns the line through nine others. */

import {
  type Figure,
  fixed,
  foot,
  linspace,
  moments,
  type Moments,
  type Plot,
  type Point,
  type Range,
  slopeOf,
} from "../_web/kit";
import { harmlessPlaces, type Influence, influence, placeForShift } from "./model";
import type { State } from "./traits";

const VIEW: Range = [0, 20];
const LEVELS = [0.1, 0.2, 0.3, 0.4, 0.5];

export default function setup(figure: Figure<State>) {
  const { others } = figure.state;
  const before = moments(others);
  figure.hint("Drag the purple point.");
  const plot = figure.stage.plot({ label: "Nine points and one to drag" });
  const report = addReport(figure);

  return ({ point }: State): string => {
    const effect = influence(others, point);
    plot.frame({ x: VIEW, y: VIEW, xLabel: "x", yLabel: "y" });
    drawMap(plot, before);
    drawLines(plot, point, effect);
    plot.dots(others);
    plot.handles("point", [point], {
      tone: "own",
      move: (_, to) => figure.set({ point: to }),
      goals: (_, to) => harmlessPlaces(before, to),
    });
    return report(effect);
  };
}

/** The places, left (−1) or right (1) of the centroid, that change the slope by `shift` or more. */
function zone(sums: Moments, side: number, shift: number): Point[] {
  const edge = linspace(0.2, 13, 44).map((reach) => placeForShift(sums, side * reach, shift));
  return [...edge, [sums.centroid[0] + side * 13, edge[0][1]]];
}

function drawMap(plot: Plot, sums: Moments): void {
  for (const [sign, tone, word] of [
    [1, "positive", "slope up"],
    [-1, "negative", "slope down"],
  ] as const) {
    for (const level of LEVELS) {
      const zones = [-1, 1].map((side) => zone(sums, side, sign * level));
      plot.polygons(zones, { tone, fill: 0.075, width: 0 });
    }
    plot.text([3.2, 10 - 9 * sign], word, { tone });
    plot.text([16.8, 10 + 9 * sign], word, { tone });
  }
}

function drawLines(plot: Plot, point: Point, { line, without }: Influence): void {
  plot.line(without, { tone: "muted", guide: true, width: 1.5, label: "without it" });
  plot.segments([[point, foot(point, line, "ols")]], { tone: "own", width: 2 });
  plot.line(line, { tone: "ols", label: "with it" });
}

/** Adds the readouts, and returns what fills them and describes the state. */
function addReport({ panel }: Figure<State>) {
  const leverage = panel.bar("leverage", { label: "Leverage", tone: "own" });
  const residual = panel.bar("residual", { label: "Residual", tone: "own" });
  const change = panel.bar("influence", { label: "Change in slope", tone: "own" });
  const slope = panel.readout("slope", { tone: "ols", label: "Slope with it" });
  return ({ line, without, h, e, shift }: Influence): string => {
    leverage.set(h, fixed(h));
    residual.set(Math.abs(e) / 10, fixed(e));
    change.set(Math.abs(shift), fixed(shift));
    slope.set(fixed(slopeOf(line)), `${fixed(slopeOf(without))} without`);
    return `Leverage ${fixed(h)}, residual ${fixed(e)}, change in slope ${fixed(shift)}.`;
  };
}
