/** One line through the centre of the five degrees, scored by two rules at once. */

import {
  clamp,
  type Figure,
  fixed,
  KNOB,
  lineAlong,
  moments,
  type Plot,
  type Point,
} from "../_web/kit";
import { heightOf, scoresOf, through } from "./model";
import { drawPlaces, FRAME } from "./places";
import type { State } from "./traits";

const RULES = [
  { key: "sizes", label: "Boscovich: sum of absolute values", tone: "lad" },
  { key: "squares", label: "Legendre: sum of squares", tone: "ols" },
] as const;
const SLOPES = [300, 1100] as const;
const HANDLE_X = 0.96;

function advice(slope: number, best: number): string {
  if (slope === Math.round(best)) return "This slope is the best.";
  return `A ${slope < best ? "steeper" : "flatter"} line has a smaller sum.`;
}

function drawLine(plot: Plot, { points, slope }: State, centroid: Point): void {
  plot.segments(
    points.map(([x, y]) => [y, heightOf(centroid, slope, x)].map((end): Point => [x, end])),
    { tone: "own", width: 2, opacity: 0.7 },
  );
  plot.line(lineAlong(centroid, [1, slope]), { tone: "own", label: "" });
  plot.centroid(centroid);
}

function drawKnob(figure: Figure<State>, plot: Plot, centroid: Point, goals: number[]): void {
  const { slope } = figure.state;
  plot.handles("line", [[HANDLE_X, heightOf(centroid, slope, HANDLE_X)]], {
    ...KNOB,
    step: [0, 5],
    label: () => `Slope of your line: ${slope}`,
    goals: (_, [x]) => goals.map((goal) => [x, heightOf(centroid, goal, HANDLE_X)]),
    move(_, [, y]) {
      const [turned] = through([centroid, [HANDLE_X, y]]);
      figure.set({ slope: clamp(Math.round(turned), ...SLOPES) });
    },
  });
}

/** One rule's bar and advice. Returns what shows them for a slope, and says so in words. */
function judge(figure: Figure<State>, { key, label, tone }: (typeof RULES)[number], best: number) {
  const score = (slope: number) => scoresOf(figure.state.points, slope)[key];
  const worst = Math.max(...SLOPES.map(score));
  const bar = figure.panel.bar(key, { label, tone });
  const note = figure.panel.note(key);
  return (slope: number): string => {
    bar.set(score(slope) / worst, fixed(score(slope), 0), score(best) / worst);
    note.set(advice(slope, best));
    return `${label}, ${fixed(score(slope), 0)}. ${advice(slope, best)}`;
  };
}

export function rules(figure: Figure<State>) {
  const { points, best_slopes: best } = figure.state;
  const goals = best.map(Math.round);
  const { centroid } = moments(points);
  figure.hint("Drag the diamond, or use the slider, to turn the line.");
  const plot = figure.stage.plot({ label: "Five degrees, a line and its residuals", aspect: 1.15 });
  figure.panel.slider("slope", { label: "Slope", goals: () => goals });
  const judges = RULES.map((rule, i) => judge(figure, rule, best[i]));

  return (state: State): string => {
    plot.frame(FRAME);
    drawLine(plot, state, centroid);
    drawPlaces(plot, state);
    drawKnob(figure, plot, centroid, goals);
    const verdicts = judges.map((show) => show(state.slope));
    return `The slope is ${state.slope}. ${verdicts.join(" ")}`;
  };
}
