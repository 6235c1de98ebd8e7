/** Every 2 × 2 table with given margins, scored by four distances from an old one. */

import {
  clamp,
  type Figure,
  fixed,
  KNOB,
  linspace,
  num,
  type Plot,
  type Point,
  type Range,
  snap,
  type Tone,
} from "../_web/kit";
import { placesApart } from "../_topics/apart";
import { score, tableWith } from "./model";
import type { State } from "./traits";

type Name = State["distance"];

const DISTANCES: Record<Name, { label: string; tone: Tone }> = {
  squares: { label: "Plain squares", tone: "series1" },
  weighted: { label: "Weighted squares", tone: "series4" },
  flows: { label: "Entropy of flows", tone: "ras" },
  coefficients: { label: "Entropy of coefficients", tone: "entropy" },
};
const NAMES = Object.keys(DISTANCES) as Name[];
const SECTORS = ["Farms", "Mills"];

const lowest = ({ best, distance }: State) => `lowest at ${fixed(best[distance], 1)}`;

function written(state: State): string[][] {
  const { old, targets, corner } = state;
  const rows = tableWith(state, corner).map((row, i) => [
    SECTORS[i],
    ...row.map((z, j) => `${num(old[i][j])} → ${fixed(z, 1)}`),
    num(targets[0][i]),
  ]);
  return [["", ...SECTORS, "sum"], ...rows, ["sum", ...targets[1].map(num), ""]];
}

function verdict(state: State): string {
  const nearest = state.best[state.distance];
  const [mine, least] = [score(state, state.corner), score(state, nearest)];
  const found = Math.abs(state.corner - nearest) < 0.15;
  if (found) return `Your distance is ${num(mine)}. You have found the nearest table.`;
  const [yours, best] = [mine, least].map((value) =>
    num(mine) === num(least) ? fixed(value, placesApart(mine, least, 1)) : num(value),
  );
  return `Your distance is ${yours}. The least is ${best}.`;
}

/** Draws the distance of every table, and returns how far it rises above its lowest point. */
function drawCurve(plot: Plot, state: State): number {
  const { corners, best, distance } = state;
  const { tone } = DISTANCES[distance];
  const curve = linspace(...corners, 80).map((t): Point => [t, score(state, t)]);
  const least = score(state, best[distance]);
  const rise = Math.max(...curve.map(([, y]) => y)) - least;
  const y: Range = [least - 0.2 * rise, least + 1.15 * rise];
  const x: Range = [corners[0] - 1, corners[1] + 1];
  plot.frame({ x, y, xLabel: "top left cell", yLabel: "distance from the old table" });
  plot.segments([y.map((height) => [best[distance], height])], { tone, guide: true });
  plot.segments([curve], { tone, width: 2.5 });
  const top: Point = [best[distance], y[1]];
  plot.text(top, lowest(state), { tone, anchor: "start", offset: [6, 6], name: "best" });
  return rise;
}

function drawKnob(figure: Figure<State>, plot: Plot, rise: number): void {
  const { corners, best, distance, corner } = figure.state;
  plot.handles("corner", [[corner, score(figure.state, corner)]], {
    ...KNOB,
    step: [0.1, rise / 100],
    label: () => `Top left cell: ${fixed(corner, 1)}`,
    goals: (_, [, height]) => [[best[distance], height]],
    move: (_, [t]) =>
      figure.set({ corner: t === best[distance] ? t : clamp(snap(t, 0.1), ...corners) }),
  });
}

export default function setup(figure: Figure<State>) {
  figure.hint("Drag the diamond to change the top left cell.");
  const plot = figure.stage.plot({ label: "Distance from the old table", aspect: 1.35 });
  const grid = figure.panel.table("table", "The old cells and the new");
  figure.panel.choice("distance", {
    label: "Distance",
    options: NAMES.map((name) => [name, DISTANCES[name].label]),
  });
  const note = figure.panel.note("score");

  return (state: State): string => {
    const rise = drawCurve(plot, state);
    drawKnob(figure, plot, rise);
    grid.set(written(state));
    const words = verdict(state);
    note.set(words);
    const { label } = DISTANCES[state.distance];
    return `${label}, ${lowest(state)}. Your top left cell is ${fixed(state.corner, 1)}. ${words}`;
  };
}
