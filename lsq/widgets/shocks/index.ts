/** US military spending, with a window to drag and years to switch off. */

import {
  type Figure,
  fixed,
  lineOf,
  type Plot,
  type Point,
  type Range,
  type Tick,
} from "../_web/kit";
import { equilibrium, lagPairs } from "../_topics/dynamics";
import { drawCobweb, drawLevel, drawWindow, ruleText } from "../_topics/dynamics-view";
import { type Model, modelOf, rms, yearsInUse } from "./model";
import type { State } from "./traits";

const SHARES: Range = [0.25, 0.72];
const TICKS = [0.3, 0.5, 0.7].map((share): Tick => [share, `${share}`]);
const SQUARE = { x: SHARES, y: SHARES, xTicks: TICKS, yTicks: TICKS, xLabel: "this year" };

const tidy = (value: number) => (Math.abs(value) < 1000 ? fixed(value, 3) : "over 1000");

function drawPrediction(plot: Plot, model: Model, predict: State["predict"]): void {
  const misses = model.misses[predict];
  drawLevel(plot, model, "ols");
  plot.segments(misses, { tone: "ols", opacity: 0.6 });
  if (predict === "free") plot.curve(model.path, { tone: "ols", name: "free-run" });
  else
    plot.dots(
      misses.map(([, q]) => q),
      { tone: "ols", size: 3.5, name: "one-step" },
    );
}

function drawYearSwitches(time: Plot, figure: Figure<State>): void {
  const { points, off } = figure.state;
  time.handles("year", points, {
    label: (i, [year, y]) =>
      `${year}: ${fixed(y, 3)}, ${off.includes(year) ? "off" : "on"}. Enter switches it.`,
    press(i) {
      const year = points[i][0];
      figure.set({
        off: off.includes(year)
          ? off.filter((other) => other !== year)
          : [...new Set([...off, year])],
      });
    },
  });
}

function drawTime(time: Plot, figure: Figure<State>, used: Point[], model?: Model): void {
  const { points, first, last, predict } = figure.state;
  const limits: Range = [points[0][0], points[points.length - 1][0]];
  time.frame({
    x: [limits[0] - 1, limits[1] + 1],
    y: [SHARES[0], 0.8],
    yLabel: "military share of spending",
    yTicks: TICKS,
  });
  drawWindow(time, [first, last], { limits, shortest: 3, set: (window) => figure.set(window) });
  if (model) drawPrediction(time, model, predict);
  time.dots(points, { tone: "muted", fill: 0, size: 4, width: 1 });
  time.dots(used, { size: 4.5 });
  drawYearSwitches(time, figure);
}

function drawLags(plot: Plot, all: Point[], used: Point[], model?: Model): void {
  plot.frame({ ...SQUARE, yLabel: "Lag plot: next year" });
  plot.dots(lagPairs(all), { tone: "muted", fill: 0, size: 3, width: 1 });
  if (model) plot.line(lineOf(model.a, model.b), { tone: "ols", label: "", width: 2 });
  plot.dots(lagPairs(used), { size: 3.5, name: "pairs" });
  for (const [i, pair] of lagPairs(all).entries()) {
    if (pair[1] - pair[0] < 0.1) continue;
    const text = `’${all[i][0] % 100}–${all[i + 1][0] % 100}`;
    plot.text([pair[0], pair[1]], text, { plain: true, offset: [i % 2 ? -10 : 16, -11] });
  }
}

function drawWeb(plot: Plot, model?: Model): void {
  plot.frame({ ...SQUARE, yLabel: "Cobweb: next year" });
  if (!model) return;
  const path = model.path.map(([, y]) => y);
  drawCobweb(plot, model, path, "ols", false);
}

function statusOf({ first, last }: State, used: Point[], model?: Model): string {
  const count = lagPairs(used).length;
  const span = `${first} to ${last}: ${count} pair${count === 1 ? "" : "s"} of years.`;
  if (!model) return `${span} A rule needs two.`;
  return `${span} ${Math.abs(model.a) < 1 ? "Stable" : "Unstable"}.`;
}

const scoresOf = (model?: Model): string[][] => [
  ["equilibrium", model ? fixed(equilibrium(model), 3) : "none"],
  ["RMSE, one step", model ? tidy(rms(model.misses.step)) : "none"],
  ["RMSE, free run", model ? tidy(rms(model.misses.free)) : "none"],
];

function addPlots({ stage }: Figure<State>) {
  const time = stage.plot({
    label: "The military's share of spending, by year",
    aspect: 1.6,
  });
  const row = stage.row();
  const [lags, web] = ["The lag plot", "The cobweb"].map((label) =>
    row.plot({ label, aspect: 0.95 }),
  );
  return { time, lags, web };
}

function addPanel({ panel }: Figure<State>) {
  const readout = panel.readout("rule", { tone: "ols", label: "the rule" });
  const note = panel.note("status");
  panel.choice("predict", {
    label: "Predict from",
    options: [
      ["free", "the first year"],
      ["step", "the year before"],
    ],
  });
  const table = panel.table("scores", "How well the rule does");
  return { readout, note, table };
}

export default function setup(figure: Figure<State>) {
  figure.hint(
    "Drag a diamond to move the window. Tap a year’s dot to leave it out or put it back.",
  );
  const { time, lags, web } = addPlots(figure);
  const { readout, note, table } = addPanel(figure);

  return (state: State): string => {
    const used = yearsInUse(state);
    const model = modelOf(used);
    drawTime(time, figure, used, model);
    drawLags(lags, state.points, used, model);
    drawWeb(web, model);
    const [status, scores] = [statusOf(state, used, model), scoresOf(model)];
    readout.set(model ? ruleText(model) : "No rule");
    note.set(status);
    table.set([["", "share"], ...scores]);
    return model
      ? `${status} ${ruleText(model)}; ${scores.map((r) => r.join(" ")).join("; ")}.`
      : status;
  };
}
