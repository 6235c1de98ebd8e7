/** US growth against unemployment, and against the change in unemployment. */

import { extent, type Figure, fixed, type Plot } from "../_web/kit";
import { type Trend, trendsOf } from "./model";
import type { State } from "./traits";

const ACROSS = { level: "unemployment (%)", change: "change in unemployment (points)" };

function drawTrends(plot: Plot, all: Trend, inside: Trend, xLabel: string): void {
  const [x, y] = [0, 1].map((k) => extent(all.points.map((point) => point[k])));
  plot.frame({ x, y, xLabel, yLabel: "growth (%)" });
  plot.dots(all.points, { tone: "muted", fill: 0, size: 3.5, width: 1 });
  plot.dots(inside.points);
  plot.line(all.line, { tone: "muted", label: "all years", width: 1.2 });
  plot.line(inside.line, { tone: "ols", label: "window", width: 2.5 });
}

const row = (label: string, { slope, r }: Trend) => [label, fixed(slope), fixed(r)];

export default function setup(figure: Figure<State>) {
  const { width } = figure.state;
  const period = (first: number) => `${first} to ${first + width - 1}`;
  figure.hint("Slide the window, and watch its line.");
  const plot = figure.stage.plot({ label: "US growth against unemployment", aspect: 1.3 });
  figure.panel.choice("across", {
    label: "Plot growth against",
    options: [
      ["level", "unemployment"],
      ["change", "its change"],
    ],
  });
  figure.panel.slider("first", { label: "Window", format: period });
  const table = figure.panel.table("fits", "The least squares lines");

  return (state: State): string => {
    const [{ all, inside }, across] = [trendsOf(state), ACROSS[state.across]];
    drawTrends(plot, all, inside, across);
    table.set([["", "slope", "r"], row("all years", all), row("window", inside)]);
    return `From ${period(state.first)}, growth against ${across} has slope ${fixed(inside.slope)} and correlation ${fixed(inside.r)}.`;
  };
}
