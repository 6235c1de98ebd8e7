/** Bayes's error against a rival's, trial by trial, and how often it wins. */

import { type Figure, fixed, labelOf, type Plot, type Range, ticks } from "../_web/kit";
import { outcomes } from "./model";
import type { State } from "./traits";

const VIEW: Range = [0, 0.066];
/** Equal scales widen the view past zero, where no error can lie. */
const TICKS = ticks(VIEW, 4);
const TONES = { ras: "ras", cross_entropy: "entropy" } as const;

function addChoices({ panel }: Figure<State>): void {
  panel.choice("process", {
    label: "Drift",
    options: [
      ["independent", "independent"],
      ["ar1", "AR(1)"],
      ["random_walk", "random walk"],
    ],
  });
  panel.choice("rival", {
    label: "Rival",
    options: [
      ["ras", "RAS"],
      ["cross_entropy", "cross-entropy"],
    ],
  });
}

function drawTrials(plot: Plot, { results, process, rival }: State): void {
  const { errors } = results[process];
  const { won, lost } = outcomes(errors[rival], errors.bayes);
  const tone = TONES[rival];
  const name = labelOf(tone);
  const [xLabel, yLabel] = [`RMSE of ${name}`, "RMSE of Bayes"];
  plot.frame({ x: VIEW, y: VIEW, xTicks: TICKS, yTicks: TICKS, xLabel, yLabel });
  plot.segments([VIEW.map((v) => [v, v])], { tone: "muted", guide: true });
  plot.dots(won, { tone: "bayes", size: 2.5, opacity: 0.75 });
  plot.dots(lost, { tone, size: 2.2, fill: 0, width: 1.1 });
  plot.text([0.003, 0.058], `${name} wins`, { tone, anchor: "start" });
  plot.text([0.063, 0.008], "Bayes wins", { tone: "bayes", anchor: "end" });
}

const winRows = ({ results, process, rival }: State): string[][] =>
  results[process].wins
    .filter((win) => win.rival === rival)
    .map(({ measure, percent, interval: [low, high], slides }) => [
      measure.toUpperCase(),
      `${fixed(percent, 1)} ± ${fixed((high - low) / 2, 1)}`,
      fixed(slides, 1),
    ]);

export default function setup(figure: Figure<State>) {
  figure.hint("Each dot is one trial. Change how the tables drift, and the rival.");
  const plot = figure.stage.plot({ label: "Bayes's error against its rival's", equal: true });
  addChoices(figure);
  const table = figure.panel.table("wins", "How often Bayes wins");

  return (state: State): string => {
    drawTrials(plot, state);
    const rows = winRows(state);
    table.set([["Wins, %", "ours", "published"], ...rows]);
    const [name, [, ours, theirs]] = [labelOf(TONES[state.rival]), rows[0]];
    return `By RMSE, Bayes beats ${name} in ${ours} per cent of our trials, and ${theirs} of the published ones.`;
  };
}
