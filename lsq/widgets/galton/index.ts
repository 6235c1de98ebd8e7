/** Galton's table of heights, read by columns and by rows. */

import {
  equation,
  type Figure,
  FITS,
  fixed,
  KNOB,
  lineOf,
  type Moments,
  moments,
  type Plot,
  type Point,
  type Range,
  ticks,
} from "../_web/kit";
import { type Cell, childrenOf, nearest, type Strip, stripsOf } from "./model";
import type { State } from "./traits";

const VIEW: Range = [60.4, 74.6];
const TICKS = ticks(VIEW, 8);
const FRAME = {
  x: VIEW,
  y: VIEW,
  xTicks: TICKS,
  yTicks: TICKS,
  xLabel: "x: parents (inches)",
  yLabel: "y: child (inches)",
};
const KEYS = ["parent", "child"] as const;
const TONES = ["ols", "conjugate"] as const;

function drawTable(plot: Plot, cells: Cell[], axis: number, { height }: Strip): void {
  const corner = (across: number, end: number): Point => (axis ? [end, across] : [across, end]);
  const band = [corner(height - 0.42, 50), corner(height + 0.42, 90)];
  plot.rectangles([band], { tone: TONES[axis], fill: 0.12, width: 0 });
  for (const inside of [false, true]) {
    const some = cells.filter((cell) => (cell[axis] === height) === inside);
    plot.circles(
      some.map(([x, y]) => [x, y]),
      some.map(([, , count]) => 0.068 * Math.sqrt(count)),
      { tone: inside ? TONES[axis] : "muted", fill: inside ? 0.8 : 0.42, width: 0 },
    );
  }
}

/** A diamond at the far end of the strip. A step of its keys reaches the next class, wide or narrow. */
function drawKnob(plot: Plot, axis: number, { height }: Strip, choose: (at: Point) => void): void {
  const place: Point = axis ? [plot.axes.x[1], height] : [height, plot.axes.y[1]];
  plot.handles("strip", [place], {
    ...KNOB,
    step: [0.75, 0.75],
    label: () => `The strip, at ${height} inches`,
    move: (_, to) => choose(to),
  });
}

function sentence({ height, count, mean }: Strip, axis: number): string {
  const average = fixed(mean[1 - axis], 1);
  return axis === 0
    ? `Parents of ${height} inches had ${count} children, who averaged ${average} inches.`
    : `The ${count} children of ${height} inches had parents who averaged ${average} inches.`;
}

/** The means on show, with that of the chosen strip ringed and written out. */
function drawMeans(plot: Plot, shown: Strip[], axis: number, strip: Strip): void {
  const means = shown.map(({ mean }) => mean);
  plot.dots(means, { tone: "paper", size: 5.5 });
  plot.dots(means, { tone: "ink", size: 3.8, name: "means" });
  plot.dots([strip.mean], { tone: "ink", size: 8, fill: 0 });
  const end: Point = axis ? [plot.axes.x[0], strip.height] : [strip.height, plot.axes.y[0]];
  plot.text(end, `mean ${"yx"[axis]} ${fixed(strip.mean[1 - axis], 1)}`, {
    anchor: axis ? "start" : "middle",
    offset: axis ? [4, 0] : [0, -9],
  });
}

/** The controls, and the note among them. Returns what shows those of one axis, with its words. */
function controls({ panel }: Figure<State>, strips: Strip[][]) {
  const sliders = KEYS.map((key, axis) =>
    panel.slider(key, {
      label: ["Parents' height", "Child's height"][axis],
      stops: strips[axis].map(({ height }) => height),
      format: (inches) => `${inches} in`,
    }),
  );
  const note = panel.note("strip");
  panel.choice("by", {
    label: "Choose by the height of",
    options: [
      ["parent", "the parents"],
      ["child", "the child"],
    ],
  });
  panel.toggle("lines", { label: "Show every mean, and the lines" });
  return (axis: number, words: string): void => {
    sliders.forEach(({ element }, i) => element.toggleAttribute("hidden", i !== axis));
    note.set(words);
  };
}

/** Returns what draws the two least squares lines, if they are on show, and says their equations. */
function fittedLines({ panel }: Figure<State>, plot: Plot, sums: Moments) {
  const readouts = TONES.map((tone) => panel.readout(tone, { tone }));
  return (shown: boolean, axis: number): string[] =>
    TONES.map((tone, i) => {
      const { line } = FITS[tone](sums);
      readouts[i].element.toggleAttribute("hidden", !shown);
      if (!line || !shown) return "";
      const text = equation(line, i ? "x" : "y");
      plot.line(line, i === axis ? { tone, width: 3 } : { tone, opacity: 0.45 });
      readouts[i].set(text);
      return ` The line of ${i ? "x on y" : "y on x"} is ${text}.`;
    });
}

export default function setup(figure: Figure<State>) {
  const points = childrenOf(figure.state.cells);
  const strips = [0, 1].map((axis) => stripsOf(points, axis));
  const choose = (at: Point) => {
    const axis = KEYS.indexOf(figure.state.by);
    figure.set({ [KEYS[axis]]: nearest(strips[axis], at[axis]).height });
  };
  figure.hint("Drag the diamond, or tap the plot, to move the strip.");
  const label = `Heights of ${points.length} children and their parents`;
  const plot = figure.stage.plot({ label, equal: true, onClick: choose });
  const showControls = controls(figure, strips);
  const drawLines = fittedLines(figure, plot, moments(points));

  return (state: State): string => {
    const axis = KEYS.indexOf(state.by);
    const strip = nearest(strips[axis], state[state.by]);
    plot.frame(FRAME);
    drawTable(plot, state.cells, axis, strip);
    plot.line(lineOf(1, 0), { tone: "muted", guide: true, width: 1.3, label: "y = x" });
    const equations = drawLines(state.lines, axis);
    drawMeans(plot, state.lines ? strips[axis] : [strip], axis, strip);
    drawKnob(plot, axis, strip, choose);
    showControls(axis, sentence(strip, axis));
    return sentence(strip, axis) + equations.join("");
  };
}
