/** The bowl cut along each axis: two parabolas, whose slopes are the partial derivatives. */

import { type Figure, fixed, linspace, middle, type Plot, type Point, span } from "../_web/kit";
import { contourMap, LETTERS, levelButtons, sumText, verdict } from "./map";
import { type Surface, surface } from "./model";
import type { State } from "./traits";

const TONES = ["series2", "series3"] as const;

/** Draws one slice with its tangent, and returns its partial derivative in words. */
function drawSlice(chart: Plot, state: State, bowl: Surface, axis: number): string {
  const at: Point = [state.slope, state.intercept];
  const range = [state.slopes, state.intercepts][axis];
  const [here, height, rate] = [at[axis], bowl.height(at), bowl.partials(at)[axis]];
  const [tone, top] = [TONES[axis], Math.max(160, 1.5 * height)];
  const yLabel = `E, with ${LETTERS[1 - axis]} held at ${fixed(at[1 - axis])}`;
  chart.frame({ x: range, y: [0, top], xLabel: LETTERS[axis], yLabel, include: [[here, height]] });
  const curve = linspace(...chart.axes.x, 50).map((value): Point => [
    value,
    bowl.height(at.with(axis, value) as Point),
  ]);
  const tangent = [-1, 1].map((side): Point => {
    const run = (side * span(range)) / 6;
    return [here + run, height + rate * run];
  });
  chart.segments([curve], { tone, width: 2.5 });
  chart.segments([tangent], { tone: "ink", width: 1.5 });
  chart.dots([[here, height]], { tone: "own", size: 5 });
  const words = `∂E/∂${LETTERS[axis]} = ${fixed(rate, 1)}`;
  const place: Point = [middle(chart.axes.x), chart.axes.y[1]];
  const name = `partial-${LETTERS[axis]}`;
  chart.text(place, words, { tone, offset: [0, 8], name });
  return words;
}

/** On the map: where one slice is cut and, once revealed, all the places where it is level. */
function drawCut(map: Plot, state: State, bowl: Surface, axis: number): void {
  const at: Point = [state.slope, state.intercept];
  const [tone, range] = [TONES[axis], [map.axes.x, map.axes.y][axis]];
  map.segments([range.map((end) => at.with(axis, end) as Point)], { tone, width: 2 });
  const label = `∂E/∂${LETTERS[axis]} = 0`;
  if (state.reveal) map.line(bowl.floor(axis), { tone, label, width: 2 });
}

export function slices(figure: Figure<State>) {
  figure.hint("Drag the diamond, and watch the two tangents tilt.");
  const map = contourMap(figure, figure.stage, 1.5);
  const charts = LETTERS.map((letter) =>
    figure.panel.plot({ label: `E as only ${letter} changes`, aspect: 1.9 }),
  );
  levelButtons(figure, figure.stage);
  figure.tray.toggle("reveal", { label: "Show where each slice is level" });
  const note = figure.tray.note("verdict");

  return (state: State): string => {
    const bowl = surface(state.points, state.origin);
    const at: Point = [state.slope, state.intercept];
    map.draw(state, bowl);
    const rates = charts.map((chart, axis) => {
      drawCut(map.plot, state, bowl, axis);
      return drawSlice(chart, state, bowl, axis);
    });
    const place = `At a = ${fixed(at[0])} and b = ${fixed(at[1])}, E = ${sumText(bowl.height(at))}.`;
    note.set(`${place} ${verdict(bowl, at)}`);
    return `${place} ${rates.join(" and ")}. ${verdict(bowl, at)}`;
  };
}
