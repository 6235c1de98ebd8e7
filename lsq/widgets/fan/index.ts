/** Forecasts as widening bands. */

import { extent, type Figure, fixed, type Plot, type Point } from "../_web/kit";
import type { State, Subject } from "./traits";

const UNDRAWN =
  "“Covered” means that the band held the true coefficient. We cannot draw that value, because the " +
  "Russian tables do not come with the book.";

const isKnown = ({ truth }: Subject) => truth.length > 0;

const verdict = (covered: boolean) => (covered ? "covered" : "missed");

/** Values from the base year on, as points. */
const trace = ({ start }: Subject, values: number[]) =>
  [start, ...values].map((value, h): Point => [h, value]);

/** The single coefficients share one scale, so that their bands can be compared. */
function drawFrame(plot: Plot, { subjects, base_year: base }: State, subject: Subject): void {
  const { start, quantiles } = subject;
  const known = isKnown(subject);
  const alike = known ? [subject] : subjects.filter((s) => !isKnown(s));
  const values = alike.flatMap((s) => [...s.quantiles.flat(), ...s.truth]);
  plot.frame({
    x: [-0.1, quantiles.length + 0.6],
    y: extent(values, 0.12),
    yLabel: known ? "output per unit of demand" : `coefficient, as a multiple of ${base}'s`,
    xTicks: [start, ...quantiles].map((_, h) => [h, `${base + h}`]),
  });
}

function drawBands(plot: Plot, subject: Subject, ahead: number): void {
  const years = subject.quantiles.slice(0, ahead);
  const edge = (k: number) =>
    trace(
      subject,
      years.map((year) => year[k]),
    );
  for (const [k, label] of ["90%", "50%"].entries()) {
    const band = [...edge(k), ...edge(4 - k).reverse()];
    plot.polygons([band], { tone: "bayes", fill: 0.2, width: 0 });
    const style = { tone: "bayes", anchor: "start", offset: [8, 0] as Point } as const;
    plot.text(edge(k === 0 ? 0 : 3)[ahead], label, style);
  }
  plot.curve(edge(2), { tone: "bayes" });
}

function drawTruth(plot: Plot, subject: Subject, ahead: number): void {
  const real = trace(subject, subject.truth.slice(0, ahead));
  plot.curve(real, { tone: "truth" });
  plot.dots(real, { tone: "truth", name: "truth" });
  plot.text(real[ahead], "truth", { tone: "truth", offset: [0, -14] });
}

/** Each year's 90% band as an upright bar, under a word for how it fared. */
function drawVerdicts(plot: Plot, { quantiles, covered }: Subject, ahead: number): void {
  quantiles.slice(0, ahead).forEach((year, h) => {
    const tone = covered[h] ? "ink" : "negative";
    const [low, high] = [year[0], year[4]].map((value): Point => [h + 1, value]);
    plot.segments([[low, high]], { tone, width: 2.5 });
    plot.text(high, verdict(covered[h]), { tone, offset: [0, -11], name: "verdict" });
  });
}

function bandRows(subject: Subject, base: number, ahead: number): string[][] {
  const { quantiles, truth, covered } = subject;
  const known = isKnown(subject);
  const places = known ? 3 : 2;
  return quantiles
    .slice(0, ahead)
    .map((year, h) => [
      `${base + h + 1}`,
      `${fixed(year[0], places)} to ${fixed(year[4], places)}`,
      known
        ? `${fixed(truth[h], places)}, ${covered[h] ? "inside" : "outside"}`
        : verdict(covered[h]),
    ]);
}

export default function setup(figure: Figure<State>) {
  const { subjects, base_year: base } = figure.state;
  figure.hint("Look further ahead, and choose what to forecast.");
  const plot = figure.stage.plot({ label: "Forecast bands by year", aspect: 1.2 });
  figure.panel.slider("ahead", { label: "Years ahead" });
  const options = subjects.map(({ name }, k): [number, string] => [k, name]);
  figure.panel.choice("subject", { label: "Forecast", menu: true, options });
  const table = figure.panel.table("bands", "The 90% band of each year");
  const note = figure.panel.note("truth");

  return (state: State): string => {
    const [subject, ahead] = [subjects[state.subject], state.ahead];
    const known = isKnown(subject);
    drawFrame(plot, state, subject);
    drawBands(plot, subject, ahead);
    (known ? drawTruth : drawVerdicts)(plot, subject, ahead);
    const rows = bandRows(subject, base, ahead);
    table.set([["Year", "90% band", known ? "truth" : "result"], ...rows]);
    note.set(known ? "" : UNDRAWN);
    const years = rows.map(([year, band, result]) => `${year}: ${band}; ${result}.`);
    return `${subject.name}. ${years.join(" ")}`;
  };
}
