/** An order rippling through an economy whose recipes the reader edits. */

import { type Figure, fixed, type Plot, type Point, total } from "../_web/kit";
import { editor, TONES } from "./editor";
import { requiredOutput, rounds } from "./model";
import type { State } from "./traits";

const ORDER = 100;
const LAST_ROUND = 7;
const dollars = (value: number) => `${fixed(value, 0)} dollars`;

function drawRounds(plot: Plot, orders: number[][]): void {
  const heights = orders.map((round) => total(round));
  plot.frame({
    x: [-0.6, LAST_ROUND + 0.6],
    y: [0, 1.1 * Math.max(...heights)],
    xLabel: "round of orders",
    yLabel: "dollars ordered",
    xTicks: orders.map((_, k) => [k, String(k)]),
    yTicks: [],
  });
  TONES.forEach((tone, i) => {
    const boxes = orders.map((round, k): Point[] => [
      [k - 0.4, total(round.slice(0, i))],
      [k + 0.4, total(round.slice(0, i + 1))],
    ]);
    plot.rectangles(boxes, { tone, fill: 0.8, width: 0 });
  });
  heights.forEach((height, k) => {
    const text =
      height >= 1e4 ? `${fixed(height / 1000, 0)}k` : fixed(height, height < 9.95 ? 1 : 0);
    plot.text([k, height], text, { offset: [0, -10], plain: true, name: "round" });
  });
}

/** The table of recipes, which remembers an entry that it refused. */
function addRecipes(figure: Figure<State>) {
  /** Said of the recipes that a refused entry left, for as long as they stand. */
  let refusal: (Pick<State, "cents" | "order"> & { words: string }) | undefined;
  const { show } = figure.panel.add(
    editor(figure.state.sectors, (i, j) => (value, refused) => {
      const cents = figure.state.cents.map((cells) => [...cells]);
      cents[i][j] = value;
      const words = `Type a number of cents from 0 to 100. That cell stays at ${value}.`;
      if (refused) refusal = { cents, order: figure.state.order, words };
      figure.set({ cents });
    }),
  );
  const complaint = ({ cents, order }: State) =>
    refusal?.cents === cents && refusal.order === order ? refusal.words : undefined;
  return { show, complaint };
}

function addOutputs({ stage, state }: Figure<State>) {
  const row = stage.row();
  row.element.classList.add("lsq-outputs");
  return TONES.map((tone, i) => row.readout(`output-${i}`, { tone, label: state.sectors[i] }));
}

const verdict = (x: number[] | null) =>
  x
    ? `All the rounds need ${dollars(total(x))} of output.`
    : "Some orders never die away: this economy is not productive.";

function describe({ sectors, order }: State, x: number[] | null): string {
  const parts = x?.map((value, i) => `${sectors[i]} makes ${dollars(value)}.`) ?? [];
  return [`The order is for ${sectors[order]}.`, verdict(x), ...parts].join(" ");
}

export default function setup(figure: Figure<State>) {
  const { sectors } = figure.state;
  figure.hint("Choose an order, or type new numbers into the table.");
  const plot = figure.stage.plot({ label: "The orders placed in each round", aspect: 1.5 });
  const outputs = addOutputs(figure);
  figure.panel.choice("order", {
    label: `Order ${dollars(ORDER)} of`,
    options: sectors.map((name, i) => [i, name]),
  });
  const recipes = addRecipes(figure);
  const note = figure.panel.note("verdict");

  return (state: State): string => {
    const a = state.cents.map((cells) => cells.map((c) => c / 100));
    const demand = sectors.map((_, i) => (i === state.order ? ORDER : 0));
    const x = requiredOutput(a, demand);
    drawRounds(plot, rounds(a, demand, LAST_ROUND));
    recipes.show(state.cents);
    outputs.forEach((output, i) => output.set(x ? dollars(x[i]) : "no total"));
    note.set(recipes.complaint(state) ?? verdict(x));
    return describe(state, x);
  };
}
