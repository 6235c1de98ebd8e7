/** The US table as a heat map, whose cells open their posteriors. */

import { clamp, type Figure, fixed, type Plot } from "../_web/kit";
import { type Colours, drawGrid, outline, SHARES } from "../_topics/grid";
import { densityOf, missesOf, placeIn } from "./model";
import type { Posterior, State } from "./traits";

const SCALE = { full: 0.4, power: 0.5 };
const VIEWS: Record<State["view"], Colours> = {
  mean: { title: "Posterior mean, 0 to 0.4", ...SCALE, tones: ["bayes", "bayes"] },
  truth: { title: "True coefficient, 0 to 0.4", ...SCALE, tones: ["bayes", "bayes"] },
  miss: {
    title: "Truth is higher (blue) or lower (red)",
    ...SCALE,
    tones: ["positive", "negative"],
  },
};

/** Three decimals, or as many as give two significant digits. */
const small = (value: number) =>
  value > 0 ? fixed(value, clamp(1 - Math.floor(Math.log10(value)), 3, 7)) : "0";

const posteriorOf = ({ results, shares, tight }: State) =>
  results[shares][tight ? "tight" : "flat"];

function drawTable(plot: Plot, state: State): void {
  const { sectors, truth, view } = state;
  const { mean } = posteriorOf(state);
  drawGrid(plot, sectors, { mean, truth, miss: missesOf(truth, mean) }[view], VIEWS[view]);
  outline(plot, state.seller, state.buyer);
}

function drawCell(chart: Plot, { results, shares, tight, truth, seller, buyer }: State): void {
  const result = results[shares];
  const [top, real] = [result.top[seller][buyer], truth[seller][buyer]];
  const shapeOf = (p: Posterior) => densityOf(p.histograms[seller][buyer], top);
  const [flat, shown] = [result.flat, tight ? result.tight : result.flat].map(shapeOf);
  const peak = Math.max(...[...flat, ...shown].map(([, height]) => height));
  chart.frame({ x: [-0.02 * top, top], y: [0, 1.25 * peak], xLabel: "coefficient", yTicks: [] });
  chart.polygons([shown], { tone: "bayes", fill: 0.4, name: "posterior" });
  if (tight) {
    chart.segments([flat], { tone: "muted", name: "before" });
    const side = real > top / 2 ? 0.2 : 0.8;
    chart.text([side * top, 0.85 * peak], "grey: before", { tone: "muted", plain: true });
  }
  chart.curve(
    [0, 1.1 * peak].map((y) => [real, y]),
    { tone: "truth" },
  );
  const anchor = real < 0.1 * top ? "start" : real > 0.9 * top ? "end" : "middle";
  chart.text([real, 1.2 * peak], "truth", { tone: "truth", anchor });
}

/** The open cell's name, its numbers as a table, and both as a sentence. */
function wordsFor(state: State) {
  const { sectors, truth, seller: i, buyer: j } = state;
  const { mean, low, high } = posteriorOf(state);
  const real = truth[i][j];
  const place = placeIn(real, [low[i][j], high[i][j]]);
  const name = `${sectors[i]} to ${sectors[j].toLowerCase()}`;
  const interval = `${small(low[i][j])} to ${small(high[i][j])}`;
  const rows = [
    ["Truth", small(real)],
    ["Posterior mean", small(mean[i][j])],
    ["90% interval", interval],
  ];
  const sentence = `${name}: the truth, ${small(real)}, is ${place} the 90% interval, ${interval}.`;
  return { name, rows, sentence };
}

function addMenus({ tray, state: { sectors } }: Figure<State>): void {
  const [settings, cell] = [tray.row(), tray.row()];
  settings.choice("view", {
    label: "Colour by",
    menu: true,
    options: [
      ["mean", "mean"],
      ["truth", "truth"],
      ["miss", "error"],
    ],
  });
  settings.choice("shares", { ...SHARES, menu: true });
  const options = sectors.map((name, k): [number, string] => [k, `${k + 1} ${name}`]);
  cell.choice("seller", { label: "Seller", menu: true, options });
  cell.choice("buyer", { label: "Buyer", menu: true, options });
}

export default function setup(figure: Figure<State>) {
  const { sectors } = figure.state;
  const index = (place: number) => clamp(Math.floor(place), 0, sectors.length - 1);
  figure.hint("Tap a cell to open its posterior. A row sells, and a column buys.");
  const plot = figure.stage.plot({
    label: "The US table as a heat map",
    aspect: 1.02,
    onClick: ([x, y]) => figure.set({ seller: index(-y), buyer: index(x) }),
  });
  const title = figure.panel.note("cell");
  const chart = figure.panel.plot({ label: "The open cell's posterior", aspect: 2.1 });
  const table = figure.panel.table("cell", "The open cell");
  figure.panel.toggle("tight", { label: "Survey cell (5, 5)" });
  addMenus(figure);

  return (state: State): string => {
    drawTable(plot, state);
    drawCell(chart, state);
    const { name, rows, sentence } = wordsFor(state);
    title.set(name);
    table.set(rows);
    return sentence;
  };
}
