/** Shuffled and forward folds of the Mauna Loa record, and the error that each reports. */

import { fitPolynomial, inYears } from "../_topics/polynomial";
import {
  drawErrors,
  drawSetting,
  frameRecord,
  HELD_OUT,
  ppm,
  pointsFor,
  trace,
} from "../_topics/polynomial-view";
import { type Figure, indexOfLeast, type Plot, type Point } from "../_web/kit";
import type { State } from "./traits";

const FOLDS = 5;
const SPLITS = ["shuffled", "forward"] as const;

export default function setup(figure: Figure<State>) {
  const plot = figure.stage.plot({
    label: "One fold, and the curve fitted without it",
    aspect: 1.4,
  });
  figure.stage.slider("degree", { label: "Degree" });
  figure.panel.choice("split", { label: "Folds", options: SPLITS.map((split) => [split, split]) });
  const chart = figure.panel.plot({ label: "Cross-validation error by degree", aspect: 1.6 });
  const note = figure.panel.note("score");
  const row = figure.stage.row();
  row.button("Next fold", () => figure.set({ fold: (figure.state.fold + 1) % FOLDS }));
  row.toggle("seasons", { label: "Add seasons" });
  const record = inYears(figure.state.past);

  return (state: State): string => {
    const { split, degree, seasons } = state;
    const errors = seasons ? state.seasonal_errors : state.trend_errors;
    drawFold(plot, record, state);
    drawChart(chart, errors, state);
    const best = indexOfLeast(errors[split]);
    const words =
      `Over all five folds, degree ${degree} has an error of ${ppm(errors[split][degree - 1])}. ` +
      `The least is ${ppm(errors[split][best])}, at degree ${best + 1}.`;
    note.set(words);
    return `Fold ${state.fold + 1} of the ${split} folds is held out. ${words}`;
  };
}

function drawFold(plot: Plot, record: Point[], state: State): void {
  const { split, fold, degree, seasons } = state;
  const where = (test: (of: number) => boolean) =>
    record.filter((_, i) => test(state.fold_of[split][i]));
  const held = where((of) => of === fold);
  const fitted = where((of) => of < fold || (of > fold && split === "shuffled"));
  const end = Math.max(...[held, fitted].map((points) => points[points.length - 1][0]));
  const curve = fitPolynomial(fitted, degree, seasons);
  frameRecord(plot, 1992, [305, 365]);
  const unused = where((of) => of > fold && split === "forward");
  plot.dots(unused, { tone: "muted", size: 1.3, opacity: 0.2 });
  plot.dots(fitted, { tone: "muted", size: 1.4 });
  const path = trace(plot, curve, [record[0][0], end], seasons ? 600 : pointsFor(degree));
  plot.curve(path, { tone: "ols", width: seasons ? 1.2 : 2.5 });
  plot.dots(held, { tone: HELD_OUT, size: 2.1, name: "held-out" });
  const caption = `fold ${fold + 1} of ${FOLDS} held out`;
  plot.text([1958, 361], caption, { tone: HELD_OUT, anchor: "start" });
}

function drawChart(chart: Plot, errors: State["trend_errors"], { split, degree }: State): void {
  chart.frame({
    x: [0.5, 12.5],
    y: [-0.7, 2.3],
    xTicks: [2, 4, 6, 8, 10, 12].map((d) => [d, `${d}`]),
    yTicks: [0.3, 1, 3, 10, 30, 100].map((error) => [Math.log10(error), `${error}`]),
    xLabel: "degree",
    yLabel: "error (ppm)",
  });
  drawSetting(chart, degree);
  for (const name of SPLITS) {
    const points = errors[name].map((error, i): Point => [i + 1, Math.log10(error)]);
    const tone = name === split ? HELD_OUT : "muted";
    drawErrors(chart, points, degree, { tone });
    if (name === "forward") chart.text([0.7, 2], name, { tone, anchor: "start" });
    else chart.text(points[11], name, { tone, anchor: "end", offset: [0, -13] });
  }
}
