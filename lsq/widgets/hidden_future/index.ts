/** Choose a polynomial for the Mauna Loa record, and only then see the years that followed. */

import { fitPolynomial, inYears, rmse } from "../_topics/polynomial";
import { frameRecord, HELD_OUT, pointsFor, ppm, trace } from "../_topics/polynomial-view";
import type { Figure, Plot, Point, Range } from "../_web/kit";
import type { State } from "./traits";

const [PRESENT, END] = [1991, 2002];
const HEIGHTS: Range = [305, 392];
/** The error that fills a bar, in ppm. */
const FULL = 10;

export default function setup(figure: Figure<State>) {
  const plot = figure.stage.plot({ label: "Carbon dioxide, and a fitted curve", aspect: 1.25 });
  figure.panel.slider("degree", { label: "Degree" });
  const commit = figure.panel.button("Choose this degree, and reveal", () =>
    figure.set({ chosen: figure.state.degree }),
  );
  const known = figure.panel.bar("past", { label: "Error up to 1990", tone: "ols" });
  const hidden = figure.panel.bar("future", { label: "Error from 1991", tone: HELD_OUT });
  const note = figure.panel.note("choice");
  const [past, future] = [figure.state.past, figure.state.future].map(inYears);

  return ({ degree, chosen }: State): string => {
    const [curve, revealed] = [fitPolynomial(past, degree), chosen !== null];
    const [before, after] = [rmse(past, curve), rmse(future, curve)];
    drawRecord(plot, past, revealed ? future : []);
    const years: Range = [past[0][0], revealed ? END : PRESENT];
    plot.curve(trace(plot, curve, years, pointsFor(degree)), { tone: "ols" });
    const words =
      chosen !== null
        ? `You chose degree ${chosen}, with an error from 1991 of ` +
          `${ppm(rmse(future, fitPolynomial(past, chosen)))}. ` +
          `Degree ${degree} forecasts ${ppm(curve(END), 0)} for the end of 2001.`
        : "";
    commit.update({ enabled: !revealed });
    known.set(before / FULL, ppm(before, 3));
    hidden.set(revealed ? after / FULL : 0, revealed ? ppm(after) : "hidden");
    note.set(words);
    return `Degree ${degree} has an error of ${ppm(before, 3)} up to 1990. ${words}`;
  };
}

function drawRecord(plot: Plot, past: Point[], future: Point[]): void {
  frameRecord(plot, END, HEIGHTS);
  const curtain: Point[] = [
    [PRESENT, HEIGHTS[0]],
    [END, HEIGHTS[1]],
  ];
  plot.rectangles([curtain], { tone: "muted", fill: future.length ? 0.05 : 0.18, width: 0 });
  plot.dots(past, { tone: "muted", size: 1.4 });
  plot.dots(future, { tone: HELD_OUT, size: 1.4, name: "future" });
  if (!future.length) plot.text([(PRESENT + END) / 2, 350], "hidden", { plain: true });
}
