/** Points that stay still while the graph paper under them is turned or tilted. */

import {
  angleOf,
  drawResiduals,
  type Figure,
  fixed,
  linspace,
  num,
  type Plot,
  type Point,
} from "../_web/kit";
import {
  type Found,
  naiveOn,
  olsOn,
  orthogonalOn,
  type Paper,
  paperOf,
  principalTurns,
} from "./model";
import type { State } from "./traits";

const TONES = { ols: "ols", orthogonal: "orthogonal", naive: "series4" } as const;
type Key = keyof typeof TONES;

const VERDICTS = ["The two lines agree.", "Least squares has found the worst line of all."];
const degrees = (v: number) => `${num(+v.toFixed(1))}°`;

function drawPaper(plot: Plot, { place }: Paper, tilting: boolean): void {
  const [x, y] = tilting ? [6.7, 4] : [5.7, 5.7];
  const names = tilting ? "gh" : "xy";
  const rule = (k: number) => [-20, 20].map((end): Point => [k, end]);
  const rules = linspace(-12, 12, 25).map(rule);
  const grid = [...rules, ...rules.map((ends) => ends.map(([g, h]): Point => [h, g]))];
  plot.frame({ x: [-x, x], y: [-y, y], bare: true });
  plot.segments(
    grid.map((ends) => ends.map(place)),
    { tone: "rule", width: 0.8 },
  );
  const origin = place([-4, -3]);
  plot.arrow(origin, place([4, -3]), { tone: "muted" });
  plot.arrow(origin, place([-4, 3]), { tone: "muted" });
  plot.text(place([4.35, -3]), names[0], { tone: "muted" });
  plot.text(place([-4, 3.4]), names[1], { tone: "muted" });
}

/** Adds a readout for each line. `show` draws a line, fills in its readout, and describes it. */
function addReadouts(figure: Figure<State>, plot: Plot, tilting: boolean) {
  const labels = { ols: tilting ? "h on g" : "y on x", orthogonal: "orthogonal", naive: "g² + h²" };
  const readout = (key: Key, onToggle?: (on: boolean) => void) =>
    figure.panel.readout(key, { tone: TONES[key], label: labels[key], onToggle });
  const readouts = {
    ols: readout("ols"),
    orthogonal: readout("orthogonal"),
    naive: tilting ? readout("naive", (naive) => figure.set({ naive })) : undefined,
  };
  const show = (key: Key, { line, sum }: Found): string => {
    const angle = fixed(angleOf(line.direction), 1);
    plot.line(line, { tone: TONES[key], label: labels[key], name: key });
    readouts[key]?.set(`${angle}° on the page`, `sum of squares ${fixed(sum)}`);
    return `${labels[key]}: ${angle}° on the page, with a sum of squares of ${fixed(sum)}.`;
  };
  return { show, offerNaive: () => readouts.naive?.set("Tick to assume right angles", "", false) };
}

/** Returns what draws the fitted lines with their residuals, and gives a sentence on each. */
function addLines(figure: Figure<State>, plot: Plot, tilting: boolean) {
  const { show, offerNaive } = addReadouts(figure, plot, tilting);
  return (state: State, paper: Paper): string[] => {
    const { points } = state;
    const [ols, best] = [olsOn(paper, points), orthogonalOn(paper, points)];
    const naive = state.naive && naiveOn(paper, points);
    const words = [];
    if (ols) {
      if (tilting) plot.polygons(ols.squares, { tone: "ols", fill: 0.1 });
      plot.segments(ols.residuals, { tone: "ols" });
      words.push(show("ols", ols));
    }
    if (best) {
      drawResiduals(plot, points, best.line, { measure: "orthogonal", shape: "segments" });
      words.push(show("orthogonal", best));
    }
    if (naive) words.push(show("naive", naive));
    else offerNaive();
    return words;
  };
}

function addSlider({ panel }: Figure<State>, tilting: boolean, goals: number[]): void {
  panel.slider(tilting ? "between" : "turn", {
    label: tilting ? "Angle between the axes" : "Turn the axes",
    step: tilting ? 5 : 0.5,
    goals: () => [0, ...goals],
    format: degrees,
  });
}

export default function setup(figure: Figure<State>) {
  const tilting = figure.state.step === "tilt";
  figure.hint(`${tilting ? "Tilt one axis" : "Turn the axes"}. The points stay still.`);
  const aspect = tilting ? 1.3 : 1;
  const plot = figure.stage.plot({ label: "Points on movable graph paper", equal: true, aspect });
  const goals = tilting ? [] : principalTurns(figure.state.points);
  addSlider(figure, tilting, goals);
  const drawLines = addLines(figure, plot, tilting);
  const note = figure.panel.note("verdict");

  return (state: State): string => {
    const paper = paperOf(state.turn, state.between);
    drawPaper(plot, paper, tilting);
    const lines = drawLines(state, paper);
    plot.dots(state.points, { size: 5 });
    const verdict = VERDICTS.find((_, k) => Math.abs(goals[k] - state.turn) < 0.01) ?? "";
    note.set(verdict);
    const axes = `The axes are turned by ${degrees(state.turn)} and meet at ${state.between}°.`;
    return [axes, ...lines, verdict].join(" ").trim();
  };
}
