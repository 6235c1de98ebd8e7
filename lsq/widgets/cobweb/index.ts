/** A difference equation to play with. */

import {
  clamp,
  type Figure,
  fixed,
  KNOB,
  type Plot,
  type Point,
  type Range,
  snap,
} from "../_web/kit";
import { equilibrium, type Rule, run } from "../_topics/dynamics";
import { drawCobweb, drawLevel, ruleText } from "../_topics/dynamics-view";
import { fateOf } from "./model";
import type { State } from "./traits";

const VIEW: Range = [-11, 11];
const STEPS = 20;

function fateText({ a, b, start }: State): string {
  const at = `equilibrium at ${fixed(equilibrium({ a, b }))}`;
  return {
    still: "Every value stays as it is.",
    drifts: `No equilibrium: y ${b > 0 ? "rises" : "falls"} by ${fixed(Math.abs(b))} a year.`,
    rests: `It starts in ${at}, and stays there.`,
    balances: `Unstable: it stays only because it starts exactly in ${at}. Move the diamond.`,
    jumps: `Stable: it jumps straight to ${at}.`,
    swings: `It swings for ever about ${at}.`,
    converges: `Stable: it ${a > 0 ? "moves" : "zigzags"} towards ${at}.`,
    diverges: `Unstable: it ${a > 0 ? "runs" : "zigzags"} away from ${at}.`,
  }[fateOf({ a, b }, start)];
}

function drawWeb(web: Plot, figure: Figure<State>, path: number[]): void {
  const { start } = figure.state;
  web.frame({ x: VIEW, y: VIEW, xLabel: "this year, y(t)", yLabel: "next year, y(t+1)" });
  drawCobweb(web, figure.state, path, "ols", true);
  web.handles("start", [[start, start]], {
    ...KNOB,
    step: [1, 1],
    label: () => `The starting value: ${fixed(start, 1)}`,
    move: (_, [x, y]) => figure.set({ start: clamp(snap((x + y) / 2, 0.5), -10, 10) }),
  });
}

function drawTime(time: Plot, rule: Rule, path: number[]): void {
  const points = path.map((y, t): Point => [t, y]);
  time.frame({ x: [-0.6, STEPS + 0.6], y: VIEW, xLabel: "year, t", yLabel: "y(t)" });
  drawLevel(time, rule, "ols");
  time.segments([points], { tone: "muted" });
  time.dots(points, { size: 3, name: "path" });
  time.dots([points[0]], { tone: "own", size: 4.5 });
}

export default function setup(figure: Figure<State>) {
  figure.hint("Change a and b, and drag the diamond to start elsewhere.");
  const web = figure.stage.plot({ label: "The cobweb", equal: true, aspect: 1.1 });
  figure.panel.slider("a", { label: "Multiply by a", step: 0.05, format: fixed });
  figure.panel.slider("b", { label: "Then add b", step: 0.25, format: fixed });
  const time = figure.panel.plot({ label: "The path in time", aspect: 1.7 });
  const note = figure.panel.note("fate");

  return (state: State): string => {
    const path = run(state, state.start, STEPS);
    drawWeb(web, figure, path);
    drawTime(time, state, path);
    note.set(fateText(state));
    return `${ruleText(state, 2)}, starting from ${fixed(state.start, 1)}. ${fateText(state)}`;
  };
}
