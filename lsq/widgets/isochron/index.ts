/** Samples of one rock that drift, as a parent isotope decays, onto an ever steeper line. */

import {
  clamp,
  type Figure,
  fitOls,
  fixed,
  KNOB,
  lineOf,
  moments,
  type Plot,
  slopeOf,
} from "../_web/kit";
import { decayed, halfLivesFrom } from "./model";
import type { State } from "./traits";

const years = (millions: number) => `${fixed(millions, 0)} million years`;

function drawStarts(plot: Plot, figure: Figure<State>): void {
  const { starts, level } = figure.state;
  plot.handles("start", starts, {
    ...KNOB,
    step: [0.1, 0.1],
    label: (i, [x, y]) => `Start of sample ${i + 1}: x ${fixed(x, 1)}, y ${fixed(y, 1)}`,
    goals: (_, [x]) => [[x, level]],
    move: (i, [x, y]) => figure.set({ starts: starts.with(i, [clamp(x, 0, 9), clamp(y, 0, 4)]) }),
  });
}

export default function setup(figure: Figure<State>) {
  figure.hint("Let time pass. Drag a diamond to change how a sample began.");
  const plot = figure.stage.plot({ label: "Five samples as their parent decays", aspect: 1.05 });
  figure.panel.slider("age", {
    label: "Time passed",
    step: 10,
    goals: () => [1000],
    format: years,
  });
  const slopeShown = figure.panel.readout("slope", { tone: "ols", label: "Slope" });
  const ageShown = figure.panel.readout("age", { label: "Age from the slope" });

  return ({ starts, age, half_life, level }: State): string => {
    const points = starts.map((start) => decayed(start, age / half_life));
    const { line } = fitOls(moments(points));
    const labels = { xLabel: "x: parent ÷ stable", yLabel: "y: daughter ÷ stable" };
    plot.frame({ x: [0, 9.4], y: [0, 8], include: points, ...labels });
    plot.line(lineOf(0, level), { tone: "muted", guide: true, width: 1 });
    const trails = starts.map((start, i) => [start, points[i]]);
    plot.segments(trails, { tone: "own", opacity: 0.5 });
    if (line) plot.line(line, { tone: "ols", label: age > 0 ? "today" : "" });
    plot.dots(points, { size: 5.5 });
    drawStarts(plot, figure);
    const slope = line ? slopeOf(line) : NaN;
    const implied = slope > -1e-9 ? years(half_life * halfLivesFrom(slope)) : "none";
    slopeShown.set(line ? fixed(slope) : "No line: the samples have the same x");
    ageShown.set(implied);
    return `After ${years(age)}, the age from the slope is ${implied}.`;
  };
}
