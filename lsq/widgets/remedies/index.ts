/** Three ways to deal with the Korean War, and what each forecasts. */

import { type Figure, fixed, lineOf, type Plot, type Point } from "../_web/kit";
import { equilibrium, lagPairs } from "../_topics/dynamics";
import { drawLevel, ruleText } from "../_topics/dynamics-view";
import type { State } from "./traits";

type Remedy = State["remedy"];

const REMEDIES: Record<Remedy, string> = {
  none: "Every pair counts in full.",
  cut: "The four pairs before 1952 do not count.",
  dummy: "Each of the two jumps has a dummy, so only the other pairs decide the line.",
  robust: "Pairs that lie far from the line get less weight.",
};
const LAST = 1968;

const toneOf = (remedy: Remedy) => (remedy === "robust" ? "huber" : "ols");
const knownOf = (points: Point[]) => points.filter(([year]) => year <= LAST);

function drawTime(time: Plot, { points, fits, remedy, future }: State): void {
  const [fit, tone, known] = [fits[remedy], toneOf(remedy), knownOf(points)] as const;
  const forecast = fit.forecast.map((y, t): Point => [LAST + t, y]);
  time.frame({ x: [1946, 1989], y: [0, 0.72], yLabel: "military share of spending" });
  drawLevel(time, fit, tone);
  time.curve(fit.run, { tone, name: "free-run" });
  time.segments([forecast], { tone, width: 6, opacity: 0.35, name: "forecast" });
  time.text(forecast[13], "forecast", { tone, offset: [0, -14] });
  time.dots(known, { size: 3 });
  if (future) time.dots(points.slice(known.length), { size: 3, fill: 0, name: "future" });
}

function drawLags(lags: Plot, { points, fits, remedy }: State): void {
  const [fit, pairs] = [fits[remedy], lagPairs(knownOf(points))];
  lags.frame({ x: [0.25, 0.72], y: [0.25, 0.72], xLabel: "this year", yLabel: "next year" });
  lags.line(lineOf(fit.a, fit.b), { tone: toneOf(remedy), width: 2 });
  lags.dots(pairs, { tone: "muted", fill: 0, size: 5, width: 0.8 });
  pairs.forEach((pair, i) => lags.dots([pair], { size: 5 * Math.sqrt(fit.weights[i]) }));
}

function remedyText({ points, fits, remedy, future }: State): string {
  if (!future) return REMEDIES[remedy];
  const [end, was] = points.at(-1)!;
  const said = fits[remedy].forecast[end - LAST];
  return `${REMEDIES[remedy]} The forecast for ${end} is ${fixed(said)}, and the share was ${fixed(was)}.`;
}

function addControls({ stage }: Figure<State>): void {
  const options = Object.keys(REMEDIES).map((name): [Remedy, string] => [name as Remedy, name]);
  stage.choice("remedy", { label: "Remedy", options });
  stage.toggle("future", { label: "Show what came next" });
}

export default function setup(figure: Figure<State>) {
  figure.hint("Choose a remedy. Then see what came next.");
  const time = figure.stage.plot({
    label: "The share, the free run and the forecast",
    aspect: 1.35,
  });
  addControls(figure);
  const lags = figure.panel.plot({
    label: "The lag plot, with each dot's area showing its weight",
    aspect: 1.25,
  });
  const readout = figure.panel.readout("rule", { label: "the rule" });
  const note = figure.panel.note("remedy");

  return (state: State): string => {
    const fit = state.fits[state.remedy];
    const level = `equilibrium ${fixed(equilibrium(fit))}`;
    drawTime(time, state);
    drawLags(lags, state);
    readout.set(ruleText(fit), level);
    note.set(remedyText(state));
    return `${ruleText(fit)}, with ${level}. ${remedyText(state)}`;
  };
}
