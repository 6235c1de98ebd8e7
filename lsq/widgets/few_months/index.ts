/** A flexible curve through twelve months, tested on the months between them. */

import { type Curve, fitPolynomial, inYears, rmse } from "../_topics/polynomial";
import {
  drawErrors,
  drawSetting,
  frameRecord,
  HELD_OUT,
  pointsFor,
  ppm,
  trace,
} from "../_topics/polynomial-view";
import {
  type Figure,
  fixed,
  type Frame,
  indexOfLeast,
  KNOB,
  linspace,
  type Plot,
  type Point,
  type Range,
  superscript,
  type Tone,
} from "../_web/kit";
import { divide, leaveOut, ridge } from "./model";
import type { State } from "./traits";

/** A family of curves, and where along the chart's axis the one on show lies. */
interface Family {
  fit: (points: Point[], place: number) => Curve;
  places: number[];
  place: number;
  axis: Pick<Frame, "x" | "xLabel" | "xTicks">;
}

const HEIGHTS: Range = [300, 365];
/** The error at the top of the chart, in ppm. */
const FULL = 8;
/** The chart puts a penalty at its power of ten, and no penalty here. */
const NONE = -11;
const POWERS = linspace(NONE, 2, 14).map(Math.round);

const penaltyAt = (power: number) => (power <= NONE ? 0 : Number(`1e${power}`));
const powerOf = (penalty: number) => Math.max(NONE, Math.round(Math.log10(penalty)));
const written = (power: number) =>
  power <= NONE ? "0" : Math.abs(power) < 3 ? `${penaltyAt(power)}` : `10${superscript(power)}`;
const reach = (points: Point[]): Range => [points[0][0], points[points.length - 1][0]];

export default function setup(figure: Figure<State>) {
  const plot = figure.stage.plot({ label: "Twelve months, and a fitted curve", aspect: 1.25 });
  const { subject } = figure.state;
  if (subject === "leave-out") return leaving(figure, plot);
  return subject === "degree" ? raising(figure, plot) : penalising(figure, plot);
}

function raising(figure: Figure<State>, plot: Plot) {
  figure.stage.slider("degree", { label: "Degree" });
  const draw = testing(figure, plot, "ols");
  figure.stage.button("Take other months", () => {
    const { sample, samples } = figure.state;
    figure.set({ sample: (sample + 1) % samples.length });
  });
  const places = linspace(1, 11, 11).map(Math.round);
  const xTicks = [1, 3, 5, 7, 9, 11].map((degree): [number, string] => [degree, `${degree}`]);
  const axis: Family["axis"] = { x: [0.5, 11.5], xLabel: "degree", xTicks };
  return (state: State): string =>
    `Degree ${state.degree}. ${draw({ fit: fitPolynomial, places, place: state.degree, axis })}`;
}

function penalising(figure: Figure<State>, plot: Plot) {
  const format = (penalty: number) => written(powerOf(penalty));
  figure.stage.slider("penalty", { label: "Penalty α", stops: POWERS.map(penaltyAt), format });
  const draw = testing(figure, plot, "ridge");
  figure.stage.choice("unit", {
    label: "Unit of time, in years",
    options: ([10, 20, 40] as const).map((years) => [years, `${years}`]),
  });
  const xTicks = [NONE, -8, -4, 0].map((power): [number, string] => [power, written(power)]);
  const axis: Family["axis"] = { x: [NONE - 0.5, 2.5], xLabel: "penalty α", xTicks };
  return ({ penalty, unit }: State): string => {
    const fit = (points: Point[], power: number) => ridge(points, penaltyAt(power), unit);
    const errors = draw({ fit, places: POWERS, place: powerOf(penalty), axis });
    return `Degree 11, with a penalty of ${format(penalty)}. ${errors}`;
  };
}

/** Draws one of a family's curves, and the training and test errors of them all. */
function testing(figure: Figure<State>, plot: Plot, tone: Tone) {
  const chart = figure.panel.plot({ label: "Training and test errors", aspect: 1.6 });
  const trained = figure.panel.bar("training", { label: "Training error", tone });
  const tested = figure.panel.bar("test", { label: "Test error", tone: HELD_OUT });
  const record = inYears(figure.state.past);

  return ({ fit, places, place, axis }: Family): string => {
    const [training, test] = divide(record, figure.state.samples[figure.state.sample]);
    const curves = places.map((at) => fit(training, at));
    const errors = (points: Point[]) => curves.map((c, i): Point => [places[i], rmse(points, c)]);
    const curve = curves[places.indexOf(place)];
    frameRecord(plot, 1992, HEIGHTS);
    plot.dots(test, { tone: HELD_OUT, size: 1.3, opacity: 0.6 });
    const count = pointsFor(figure.state.subject === "ridge" ? training.length - 1 : place);
    plot.segments([trace(plot, curve, reach(training), count)], { tone, width: 2.5 });
    plot.dots(training, { size: 4.5 });
    chart.frame({ ...axis, y: [-1, FULL], yLabel: "error (ppm)" });
    drawSetting(chart, place);
    drawErrors(chart, errors(training), place, { tone });
    drawErrors(chart, errors(test), place, { tone: HELD_OUT });
    const middle = Math.floor(places.length / 2);
    const [x, y] = errors(test)[middle];
    chart.text(errors(training)[middle], "training", { tone, offset: [-12, 11] });
    chart.text([x, Math.min(y, FULL - 2)], "test", { tone: HELD_OUT, offset: [0, -13] });
    const [inside, outside] = [rmse(training, curve), rmse(test, curve)];
    trained.set(inside / FULL, ppm(inside));
    tested.set(outside / FULL, ppm(outside));
    return `The training error is ${ppm(inside)}, and the test error ${ppm(outside)}.`;
  };
}

/** Without one of twelve points, degree 10 already passes through the rest. */
const MOST_LEAVING = 9;

function leaving(figure: Figure<State>, plot: Plot) {
  figure.hint("Drag the diamond to choose the month that is left out.");
  figure.stage.slider("degree", { label: "Degree", max: MOST_LEAVING });
  const fitted = figure.panel.readout("residual", {
    label: "Residual, fitted to all",
    tone: "ols",
  });
  const held = figure.panel.readout("held-out", { label: "Residual, left out", tone: HELD_OUT });
  const lever = figure.panel.bar("leverage", { label: "Its leverage", tone: "muted" });
  const record = inYears(figure.state.past);

  return (state: State): string => {
    const [points] = divide(record, state.samples[state.sample]);
    const [k, degree] = [state.left_out, Math.min(state.degree, MOST_LEAVING)];
    const { all, rest, residual, heldOut, leverage } = leaveOut(points, degree, k);
    const [x, y] = points[k];
    frameRecord(plot, 1992, HEIGHTS);
    drawSetting(plot, x);
    plot.curve(trace(plot, all, reach(points), pointsFor(degree)), { tone: "ols" });
    plot.curve(trace(plot, rest, reach(points), pointsFor(degree)), { tone: HELD_OUT });
    plot.segments([[points[k], [x, y - heldOut]]], { tone: HELD_OUT, width: 3 });
    plot.dots(points.toSpliced(k, 1), { size: 4.5 });
    plot.dots([points[k]], { tone: HELD_OUT, size: 6, fill: 0, width: 2.5 });
    drawChooser(figure, plot, points);
    fitted.set(ppm(residual));
    held.set(ppm(heldOut));
    lever.set(leverage, leverage > 0.9995 ? "over 0.999" : fixed(leverage, 3));
    return `Month ${k + 1} has the residual ${ppm(residual)}, or ${ppm(heldOut)} when left out.`;
  };
}

function drawChooser(figure: Figure<State>, plot: Plot, points: Point[]): void {
  const k = figure.state.left_out;
  const others = [points[k - 1], points[k + 1]].filter(Boolean);
  plot.handles("left-out", [[points[k][0], HEIGHTS[0] + 4]], {
    ...KNOB,
    // An arrow key must carry the diamond more than halfway to either neighbour.
    step: [0.55 * Math.max(...others.map(([x]) => Math.abs(x - points[k][0]))), 1],
    label: () => `Left out: month ${k + 1} of ${points.length}`,
    move: (_, [to]) =>
      figure.set({ left_out: indexOfLeast(points.map(([x]) => Math.abs(x - to))) }),
  });
}
