/** Why the true line is not the best line to predict with. */

import { clamp, type Figure, fixed, KNOB, lineOf, type Plot, type Point, snap } from "../_web/kit";
import { forecast, HALF_WIDTH, type Strip, stripAt } from "./model";
import type { Lines, State } from "./traits";

const TONES = ["ols", "orthogonal", "truth"] as const;
const NAMES = { ols: "y on x", orthogonal: "orthogonal", truth: "true line" };
const STEP = 0.5;

const format = (value: number) => fixed(value, 1);
const lineFor = (lines: Lines, tone: keyof Lines) => lineOf(lines[tone][1], lines[tone][0]);

function drawCloud(plot: Plot, { cases, lines, centre }: State, { trips, average }: Strip): void {
  const cloud = cases.map(([x, y]): Point => [x, y]);
  const inside = trips.map(([, measured]) => measured);
  const corners = [-1, 1].map((side): Point => [centre + side * HALF_WIDTH, side * 50]);
  plot.frame({ x: [3, 17], y: [3, 17], xLabel: "measured x", yLabel: "measured y" });
  plot.rectangles([corners], { tone: "own", fill: 0.1, width: 0 });
  plot.dots(cloud, { tone: "muted", size: 1.5, opacity: 0.3 });
  plot.segments(trips, { tone: "own", opacity: inside.length > 120 ? 0.25 : 0.55, width: 1 });
  plot.dots(inside, { tone: "own", size: 2.2 });
  for (const tone of TONES) plot.line(lineFor(lines, tone), { tone });
  plot.dots([average], { tone: "paper", size: 8 });
  plot.centroid(average, { width: 2.2 });
}

function drawHandle(figure: Figure<State>, plot: Plot, centre: number): void {
  plot.handles("strip", [[centre, 3.8]], {
    ...KNOB,
    band: HALF_WIDTH,
    step: [STEP, 1],
    label: () => `The strip, at a measured x of ${format(centre)}`,
    move: (_, [x]) => figure.set({ centre: clamp(snap(x, STEP), 5, 15) }),
  });
}

/** Adds the predictions and the averages, and returns what fills them in and says them. */
function addReport({ panel }: Figure<State>) {
  const table = panel.table("forecasts", "Each line's prediction for the strip");
  const note = panel.note("strip");
  return (lines: Lines, { trips, average, averageTrueX }: Strip): string => {
    const rows = TONES.map((tone) => [
      NAMES[tone],
      ...forecast(lineFor(lines, tone), average).map(format),
    ]);
    table.set([["Line", "predicts", "residual"], ...rows]);
    const words =
      `These ${trips.length} points average (${average.map(format).join(", ")}). ` +
      `Their true x averages ${format(averageTrueX)}.`;
    note.set(words);
    const predictions = rows.map(([name, value]) => `The ${name} prediction is ${value}.`);
    return [words, ...predictions].join(" ");
  };
}

export default function setup(figure: Figure<State>) {
  figure.hint("Drag the strip sideways. The cross is the average of the points in it.");
  const plot = figure.stage.plot({ label: "A cloud and a strip across it", equal: true });
  figure.panel.slider("centre", { label: "Measured x", step: STEP, format });
  const report = addReport(figure);

  return (state: State): string => {
    const strip = stripAt(state.centre, state.cases, lineFor(state.lines, "truth"));
    drawCloud(plot, state, strip);
    drawHandle(figure, plot, state.centre);
    return report(state.lines, strip);
  };
}
