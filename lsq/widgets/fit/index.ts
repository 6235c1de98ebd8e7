/** Points to drag, and the three lines that fit them. */

import {
  drawResiduals,
  type Figure,
  FITS,
  type Moments,
  moments,
  num,
  type Plot,
  type Point,
  type Range,
  settle,
  type Tick,
  ticks,
} from "../_web/kit";
import { addControls } from "./controls";
import { fittedLines } from "./lines";
import { ownLine } from "./own";
import {
  added,
  drawsShapes,
  isAltered,
  moved,
  ownPointsOf,
  pointsOf,
  presetOf,
  removed,
  spansOf,
} from "./state";
import type { State } from "./traits";

const SQUEEZED =
  "Squares, circles and right angles need equal scales on the two axes, which squeezes these " +
  "points. Draw vertical or horizontal segments to spread them out again.";

/** Labels as long as timestamps would leave a phone one tick, so keep two that lie well apart. */
function longTicks([low, high]: Range): Tick[] | undefined {
  const marks = ticks([low, low + 0.82 * (high - low)], 10);
  const long = marks.some(([, label]) => label.length > 9);
  return long ? [marks[0], marks[marks.length - 1]] : undefined;
}

function drawFrame(plot: Plot, state: State, points: Point[]): void {
  const { x, y, x_label, y_label, ...preset } = presetOf(state);
  const include = state.own_line ? [...points, ...ownPointsOf(state)] : points;
  const equal = preset.equal || drawsShapes(state);
  const xTicks = equal ? undefined : longTicks(x);
  plot.frame({ x, y, xLabel: x_label, yLabel: y_label, include, equal, xTicks });
}

function describeCloud({ n, centroid }: Moments, spans: Point): string {
  const [x, y] = centroid.map((value, axis) => num(settle(value, spans[axis])));
  return `${n} point${n === 1 ? "" : "s"}${n > 1 ? ` with centroid (${x}, ${y})` : ""}.`;
}

/** The plot, its hint, and what the reader can do to a point. */
function cloudPlot(figure: Figure<State>) {
  const { controls, own_line } = figure.state;
  const editable = controls.includes("edit");
  const add = (point: Point) => figure.set(added(figure.state, point));
  const remove = (index: number) => figure.set(removed(figure.state, index));
  const move = (index: number, to: Point) => figure.set(moved(figure.state, index, to));
  const editing = editable ? " Tap empty space to add one; tap one twice to remove it." : "";
  figure.hint(own_line ? "Drag the diamonds to move your line." : `Drag a point.${editing}`);
  const label = "Points and the lines fitted to them";
  const plot = figure.stage.plot({ label, onClick: editable ? add : undefined });
  return { plot, gestures: { move, remove: editable ? remove : undefined } };
}

export default function setup(figure: Figure<State>) {
  const { plot, gestures } = cloudPlot(figure);
  const scales = figure.stage.note("scales");
  const drawOwn = ownLine(figure, plot);
  const drawLines = fittedLines(figure, plot);
  addControls(figure, plot);
  const credit = figure.tray.note("credit");

  return (state: State): string => {
    const { measure, residuals: shape } = state;
    const [preset, points] = [presetOf(state), pointsOf(state)];
    const sums = moments(points);
    const best = FITS[measure](sums).line;
    if (!figure.store.dragging) drawFrame(plot, state, points);
    if (best && !state.own_line) drawResiduals(plot, points, best, { measure, shape });
    const own = drawOwn(state, points, best);
    const sentences = drawLines(state, points, sums);
    if (points.length > 1 && state.lines.length > 0) plot.centroid(sums.centroid);
    plot.handles("point", points, gestures);
    if (figure.store.hurried) return "";
    scales.set(drawsShapes(state) && preset.stretch !== 1 ? SQUEEZED : "");
    credit.set(preset.credit && preset.credit + (isAltered(state) ? " Altered here." : ""));
    return [describeCloud(sums, spansOf(state)), own, ...sentences].filter(Boolean).join(" ");
  };
}
