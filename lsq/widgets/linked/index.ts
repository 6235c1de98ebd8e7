/** How the cells of the US table move together. */

import { type Figure, fixed, type Plot, type Point, total } from "../_web/kit";
import { type Colours, drawGrid, type Grid, outline, SHARES } from "../_topics/grid";
import { countPairs, mostNegative } from "./model";
import type { Correlations, State } from "./traits";

const COLOURS: Colours = {
  title: "Correlation with cell (5, 5)",
  full: 60,
  power: 1,
  tones: ["positive", "negative"],
};
const PAIRS: [State["pairs"], string][] = [
  ["all", "all"],
  ["same_row", "in a row"],
  ["same_column", "in a column"],
  ["other", "the rest"],
];

/** "all 25200 pairs", or how many of them are counted. */
function pairsCounted(correlations: Correlations, pairs: State["pairs"]): string {
  const part = pairs === "all" ? "all" : `${total(countPairs(correlations, pairs))} of the`;
  return `${part} ${total(countPairs(correlations, "all"))} pairs`;
}

function drawHistogram(chart: Plot, correlations: Correlations, pairs: State["pairs"]): void {
  const { edges } = correlations;
  const yLabel = pairsCounted(correlations, pairs);
  const yTicks = [0, 2, 4].map((power): [number, string] => [power, `${10 ** power}`]);
  chart.frame({ x: [-0.8, 0.55], y: [-0.4, 4.5], xLabel: "correlation", yLabel, yTicks });
  const bars = countPairs(correlations, pairs).map((count, k): Point[] => [
    [edges[k] / 100, -0.4],
    [edges[k + 1] / 100, Math.log10(count)],
  ]);
  chart.rectangles(bars, { tone: "bayes", fill: 0.4 });
}

function strongestLink(sectors: string[], grid: Grid): string {
  const [i, j] = mostNegative(grid);
  const [seller, buyer] = [i, j].map((k) => sectors[k].toLowerCase());
  return `Strongest correlation: ${fixed(grid[i][j] / 100)}, with ${seller} to ${buyer}.`;
}

export default function setup(figure: Figure<State>) {
  const { sectors, pinned } = figure.state;
  figure.hint("Red is a negative correlation with the outlined cell, and blue is positive.");
  const plot = figure.stage.plot({ label: "Correlations with one cell", aspect: 1.02 });
  figure.panel.choice("shares", SHARES);
  const note = figure.panel.note("strongest");
  const chart = figure.panel.plot({ label: "Correlations of pairs of cells", aspect: 1.8 });
  figure.panel.choice("pairs", { label: "Pairs to count", options: PAIRS });

  return ({ results, shares, pairs }: State): string => {
    const correlations = results[shares];
    drawGrid(plot, sectors, correlations.with_pinned, COLOURS);
    outline(plot, ...pinned);
    drawHistogram(chart, correlations, pairs);
    const words = strongestLink(sectors, correlations.with_pinned);
    note.set(words);
    return `${words} The histogram counts ${pairsCounted(correlations, pairs)}.`;
  };
}
