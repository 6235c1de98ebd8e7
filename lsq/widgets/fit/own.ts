/** The reader's own line, and a bar for how far it is from the best. */

import {
  drawResiduals,
  equation,
  type Figure,
  foot,
  KNOB,
  type Line,
  lineThrough,
  num,
  type Plot,
  type Point,
} from "../_web/kit";
import { ownPointsOf, reachOf, scoreOf, spansOf } from "./state";
import type { State } from "./traits";

const DIRECTIONS = { ols: "vertical", conjugate: "horizontal", orthogonal: "perpendicular" };

function verdict(sum: number, least: number): string {
  if (sum <= least * 1.002) return "You have found the best line.";
  if (sum > least * 100) return "Far above the least possible sum.";
  if (sum > least * 2) return `${num(+(sum / least).toFixed(1))} times the least possible sum.`;
  return `${num(+(100 * (sum / least - 1)).toFixed(1))}% above the least possible sum.`;
}

/** Two diamonds hold the line, and the best line catches each. */
function drawEnds(figure: Figure<State>, plot: Plot, best: Line | undefined): void {
  const { measure } = figure.state;
  plot.handles("line", ownPointsOf(figure.state), {
    ...KNOB,
    label: (i, [x, y]) => `Your line, end ${i + 1}: x ${num(x)}, y ${num(y)}`,
    goals: (_, to) => (best ? [foot(to, best, measure)] : []),
    move(index, to) {
      const own_points = ownPointsOf(figure.state).with(index, to);
      if (lineThrough(own_points[0], own_points[1])) figure.set({ own_points });
    },
  });
}

/** What the bar and the note say of the reader's sum, given the least possible one. */
function judge(state: State, sum: number, least: number | undefined) {
  let words = least === undefined ? "There is no best line to aim for." : verdict(sum, least);
  if (!Number.isFinite(sum))
    words = `A ${DIRECTIONS[state.measure]} residual never reaches this line.`;
  // The least sum sits a fifth of the way along. Beyond it the scale closes up and never ends.
  const floor = Math.max(least ?? 0, 1e-4 * reachOf(state, state.measure) ** 2);
  const share = (value: number) => 1 - (4 * floor) / (value + 4 * floor);
  const text = Number.isFinite(sum) ? num(sum) : "no sum";
  return { words, text, share: share(sum), goal: least && share(least) };
}

export function ownLine(figure: Figure<State>, plot: Plot) {
  const readout = figure.panel.readout("own", { tone: "own" });
  const bar = figure.panel.bar("own-sum", { label: "Your sum of squares", tone: "own" });
  const note = figure.panel.note("verdict");

  /** Draws it against the best line for the chosen measure, and describes it. */
  return (state: State, points: Point[], best: Line | undefined): string => {
    if (figure.store.hurried && !state.own_line) return "";
    const [start, end] = ownPointsOf(state);
    const line = state.own_line ? lineThrough(start, end) : null;
    for (const { element } of [readout, bar]) element.toggleAttribute("hidden", !line);
    if (!line) {
      note.set("");
      return "";
    }
    const { measure, residuals: shape } = state;
    drawResiduals(plot, points, line, { measure, shape, tone: "own" });
    plot.line(line, { tone: "own", name: "own" });
    drawEnds(figure, plot, best);

    const score = (rival: Line) => scoreOf(state, points, rival, measure);
    const { words, text, share, goal } = judge(state, score(line), best && score(best));
    const formula = equation(line, "y", spansOf(state));
    readout.set(formula);
    bar.set(share, text, goal);
    note.set(words);
    return `Your line is ${formula}. ${words}`;
  };
}
