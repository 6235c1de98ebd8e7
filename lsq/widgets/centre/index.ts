/** Seven weights, one number that stands for them all, and the score of every such number. */

import { drawWeights } from "../_topics/weights";
import {
  clamp,
  type Figure,
  fixed,
  KNOB,
  linspace,
  meanOf,
  medianOf,
  type Plot,
  type Point,
  type Range,
  snap,
} from "../_web/kit";
import { bestRange, score } from "./model";
import type { State } from "./traits";

const VIEW: Range = [40, 110];
const LIMITS: Range = [42, 108];
const RULES = {
  squares: { tone: "ols", name: "mean", sum: "sum of squares" },
  sizes: { tone: "lad", name: "median", sum: "sum of absolute values" },
} as const;

function advice(guess: number, [low, high]: Range): string {
  if (guess < low - 0.051) return "A larger number fits better.";
  if (guess > high + 0.051) return "A smaller number fits better.";
  return low < high
    ? `Every number from ${low} to ${high} ties for best.`
    : "You are at the bottom.";
}

/** The score of every number, drawn in the upper part of the plot, from 1 to 2. */
function drawScores(plot: Plot, values: number[], { rule, guess }: State): Point {
  const { tone, name, sum } = RULES[rule];
  const top = Math.max(...VIEW.map((m) => score(values, rule, m)));
  const at = (m: number): Point => [m, 1.02 + (0.9 * score(values, rule, m)) / top];
  const [low, high] = bestRange(values, rule);
  const middle = (low + high) / 2;
  plot.segments([linspace(...VIEW, 71).map(at)], { tone, width: 2.5, name: "score" });
  plot.segments([[0, 1.8].map((y) => [middle, y])], { tone, guide: true });
  const [anchor, dx] = middle < 60 ? (["start", 6] as const) : (["end", -6] as const);
  plot.text([middle, 1.7], `${name} ${fixed(middle, 1)}`, { tone, anchor, offset: [dx, 0] });
  plot.text([VIEW[0], 1.93], sum, {
    tone: "muted",
    anchor: "start",
    plain: true,
    offset: [6, 0],
  });
  return at(guess);
}

/** The reader's number: each weight's residual, and a diamond at `mine` on the curve of scores. */
function drawGuess(
  figure: Figure<State>,
  plot: Plot,
  dots: Point[],
  mine: Point,
  best: Range,
): void {
  const [guess] = mine;
  plot.segments(
    dots.map((dot) => [dot, [guess, dot[1]]]),
    { tone: "own", opacity: 0.6, width: 2 },
  );
  plot.segments([[mine, [guess, 0]]], { tone: "own", width: 2.5 });
  plot.handles("guess", [mine], {
    ...KNOB,
    step: [0.1, 0],
    label: () => `Your number: ${fixed(guess, 1)} kg`,
    move: (_, [x]) => figure.set({ guess: clamp(snap(x, 0.1), ...LIMITS) }),
    goals: (_, [, y]) => best.map((end) => [snap(end, 0.1), y]),
  });
}

/** The reader's score and the two centres. Returns what shows them, and says them in words. */
function results({ panel }: Figure<State>) {
  const readout = panel.readout("own", { tone: "own", label: "your number" });
  const note = panel.note("advice");
  const table = panel.table("centres", "The mean and the median");
  return ({ guess, rule }: State, values: number[]): string => {
    const sum = `${RULES[rule].sum} ${fixed(score(values, rule, guess), 1)}`;
    const words = advice(guess, bestRange(values, rule));
    const [mean, median] = [meanOf, medianOf].map((centre) => fixed(centre(values), 1));
    readout.set(`${fixed(guess, 1)} kg: ${sum}`);
    note.set(words);
    table.set([
      ["Centre", "kg"],
      ["Mean", mean],
      ["Median", median],
    ]);
    return `Your number is ${fixed(guess, 1)}, with ${sum}. ${words} The mean is ${mean} and the median ${median}.`;
  };
}

export default function setup(figure: Figure<State>) {
  figure.hint("Slide the diamond to the bottom of the curve. Drag any person sideways.");
  const plot = figure.stage.plot({ label: "Each number's sum above, and the weights below" });
  figure.panel.choice("rule", {
    label: "What to add up",
    options: [
      ["squares", "Squares"],
      ["sizes", "Absolute values"],
    ],
  });
  const report = results(figure);
  figure.panel.toggle("six", { label: "Leave out the seventh person" });

  return (state: State): string => {
    const values = state.values.slice(0, state.six ? 6 : 7);
    const dots = values.map((value, i): Point => [value, 0.83 - 0.125 * i]);
    plot.frame({ x: VIEW, y: [0, 2], yTicks: [], xLabel: "weight (kg)" });
    plot.segments([VIEW.map((x) => [x, 0.93])], { tone: "rule" });
    const mine = drawScores(plot, values, state);
    drawGuess(figure, plot, dots, mine, bestRange(values, state.rule));
    drawWeights(figure, plot, dots, LIMITS);
    return report(state, values);
  };
}
