/** Seven weights, a square on each one's deviation, and the square of average area. */

import { drawWeights } from "../_topics/weights";
import { clamp, type Figure, fixed, type Plot, type Point, type Range } from "../_web/kit";
import { spreadOf } from "./model";
import type { State } from "./traits";

const LIMITS: Range = [46, 89];

/** Buttons that shift every weight. Returns what switches off one that has no room. */
function shiftButtons(figure: Figure<State>): () => void {
  const row = figure.panel.row();
  const shifts = [-5, 5].map((kg) => {
    const moved = () => figure.state.values.map((value) => value + kg);
    const label = `All ${kg < 0 ? "−" : "+"}${Math.abs(kg)} kg`;
    return { moved, button: row.button(label, () => figure.set({ values: moved() })) };
  });
  const limit = figure.panel.note("limit");
  return () => {
    const room = shifts.map(({ moved }) => moved().every((kg) => kg === clamp(kg, ...LIMITS)));
    shifts.forEach(({ button }, i) => button.update({ enabled: room[i] }));
    limit.set(room.every(Boolean) ? "" : "To shift further, drag the outermost weight inwards.");
  };
}

/** A square on each deviation from the mean m, and the average square, of side s. */
function drawSquares(plot: Plot, values: number[], m: number, s: number): void {
  const square = (x: number): Point[] => [
    [m, 0],
    [x, Math.abs(x - m)],
  ];
  const squares = values.map(square);
  plot.frame({
    x: [45, 90],
    y: [-17, Math.max(22, ...squares.map(([, [, top]]) => top + 2))],
    yTicks: [],
    xLabel: "weight (kg)",
  });
  for (const box of squares) plot.rectangles([box], { tone: "ols", fill: 0.1 });
  plot.rectangles([square(m + s)], { tone: "series2", width: 3, fill: 0.12, name: "average" });
}

/** The mean, a stroke to it from each weight, and the name of the average square. */
function drawDeviations(plot: Plot, dots: Point[], m: number, s: number): void {
  plot.segments(
    dots.map(([x, y]) => [
      [x, 0],
      [x, y],
      [m, y],
    ]),
    { tone: "ols", opacity: 0.35 },
  );
  plot.segments([plot.axes.y.map((y) => [m, y])], { tone: "ols", guide: true });
  plot.text([m, plot.axes.y[1]], "mean", { tone: "ols", offset: [0, 4] });
  plot.text([m + s / 2, s / 2], "average", { tone: "series2", offset: [0, s < 7 ? -36 : 0] });
}

export default function setup(figure: Figure<State>) {
  figure.hint("Drag a person sideways, or move them all.");
  const plot = figure.stage.plot({ label: "Weights and their squares", equal: true });
  const mean = figure.panel.readout("mean", { label: "Mean" });
  const variance = figure.panel.readout("variance", { label: "Variance: the average area" });
  const deviation = figure.panel.readout("deviation", { label: "Standard deviation: its side" });
  const updateButtons = shiftButtons(figure);

  return ({ values }: State): string => {
    const { mean: m, variance: v, deviation: s } = spreadOf(values);
    // Each weight has a row of its own under the squares, so that equal weights stay apart.
    const dots = values.map((value, i): Point => [value, -2 - 2.2 * i]);
    drawSquares(plot, values, m, s);
    drawDeviations(plot, dots, m, s);
    drawWeights(figure, plot, dots, LIMITS);
    updateButtons();
    mean.set(`${fixed(m, 1)} kg`);
    variance.set(`${fixed(v, 1)} kg²`);
    deviation.set(`${fixed(s, 1)} kg`);
    return `The mean is ${fixed(m, 1)} kg, the variance ${fixed(v, 1)} and the standard deviation ${fixed(s, 1)} kg.`;
  };
}
