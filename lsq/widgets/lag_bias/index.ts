/** The slopes that a lag regression finds in simulated series whose true rule is known. */

import { extent, type Figure, fixed, indexOfLeast, type Plot, type Point } from "../_web/kit";
import { seriesOf } from "./model";
import type { Pile, State, World } from "./traits";

function drawPile(plot: Plot, { first, counts }: Pile, a: number, { world }: State): void {
  const tallest = Math.max(...counts);
  const bars = counts.map((count, i): Point[] => [
    [(first + i) * world.bin, 0],
    [(first + i + 1) * world.bin, count / tallest],
  ]);
  plot.frame({
    x: [-0.7, 1.25],
    y: [0, 1.4],
    xLabel: "fitted slope",
    yLabel: "simulated series",
    yTicks: [],
  });
  plot.rectangles(bars, { tone: "ols", fill: 0.3, name: "pile" });
  const mark = (x: number, top: number, text: string, tone: "truth" | "ink") => {
    plot.segments([[0, top].map((y): Point => [x, y])], { tone, width: 2, guide: tone === "ink" });
    plot.text([x, top], text, { tone, offset: [0, -9] });
  };
  mark(a, 1.25, "true slope", "truth");
  mark(world.found, 1.08, "ours", "ink");
}

function drawSeries(plot: Plot, a: number, { world, years }: State): void {
  const paths = seriesOf(world, a, years);
  const y = extent([0.2, 0.8, ...paths.flat().map(([, value]) => value)]);
  plot.frame({ x: [0, years], y, xLabel: "year", yLabel: "three of the series" });
  plot.segments(paths, { tone: "muted" });
}

const slopesText = (pile: Pile, world: World): string =>
  `The fitted slopes have mean ${fixed(pile.mean)} and median ${fixed(pile.median)}, ` +
  `and ${Math.round(100 * pile.below)}% are below our ${fixed(world.found)}.`;

export default function setup(figure: Figure<State>) {
  const { stops, piles, world } = figure.state;
  figure.hint("Set the true slope, and see which slopes least squares finds.");
  const plot = figure.stage.plot({ label: "A histogram of the fitted slopes", aspect: 1.6 });
  figure.stage.slider("a", { label: "True slope", step: 0.02, format: fixed });
  const lengths = Object.keys(piles).map(Number) as State["years"][];
  figure.panel.choice("years", {
    label: "Years in each series",
    options: lengths.map((years) => [years, `${years}`]),
  });
  const note = figure.panel.note("slopes");
  const time = figure.panel.plot({ label: "Three of the simulated series", aspect: 1.8 });

  return (state: State): string => {
    const stop = indexOfLeast(stops.map((a) => Math.abs(a - state.a)));
    const [a, pile] = [stops[stop], piles[state.years][stop]];
    drawPile(plot, pile, a, state);
    drawSeries(time, a, state);
    const words = slopesText(pile, world);
    note.set(words);
    return `The true slope is ${fixed(a)}, in series of ${state.years} years. ${words}`;
  };
}
