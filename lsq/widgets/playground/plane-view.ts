/** Two columns: the lines, their table, and the residuals of one. */

import {
  equation,
  extent,
  type Figure,
  heightAt,
  labelOf,
  moments,
  num,
  type Point,
  REFUSALS,
  type Region,
  settle,
  slopeOf,
  span,
} from "../_web/kit";
import { byGroup } from "./groups";
import {
  CLASSICAL,
  FEW_ROWS,
  fitBy,
  type Method,
  residualOf,
  MOST_ROBUST,
  type Result,
  ROBUST,
} from "./model";
import { cached, type Findings, RING, sample, type Selection, shorten } from "./selection";
import type { State } from "./traits";

const MOST_DRAWN = 1500;
const ALL = [...CLASSICAL, ...(Object.keys(ROBUST) as Method[])];
const ratioOf = (logarithm: number) => +(10 ** logarithm).toPrecision(2);

function cells(method: Method, { line, cause, errors }: Result, spans: number[]): string[] {
  if (!line) return [labelOf(method), cause === "not-unique" ? "not unique" : "no line", ""];
  const text = equation(line, "y", spans);
  if (text.startsWith("x")) return [labelOf(method), "vertical", text];
  const sizes = [spans[1] / spans[0], spans[1]];
  const estimates = [slopeOf(line), heightAt(line, 0)].map((value, k) => {
    const error =
      errors && Number.isFinite(errors[k]) ? `\n± ${num(settle(errors[k], sizes[k]))}` : "";
    return num(settle(value, sizes[k])) + error;
  });
  return [labelOf(method), ...estimates];
}

function prepare({ rows }: Selection) {
  const points = rows as Point[];
  const sums = moments(points);
  const methods = points.length <= FEW_ROWS ? ALL : CLASSICAL;
  const fits = new Map(methods.map((method) => [method, fitBy(method, points, sums, 1)]));
  const [x, y] = [0, 1].map((k) => extent(points.map((p) => p[k])));
  const offered = points.length <= MOST_ROBUST ? ALL : CLASSICAL;
  return { points, sums, fits, offered, x, y, drawn: sample(points, MOST_DRAWN) };
}

type Data = ReturnType<typeof prepare>;

function remarks(
  { points, drawn, offered }: Data,
  fits: Map<Method, Result>,
  method: Method,
): string {
  const { cause } = fits.get(method) ?? {};
  const isTie = method in ROBUST && cause === "not-unique";
  const [low, high] = fits.get("lad")?.tie?.map(num) ?? [];
  const sentences = [
    cause && `${isTie ? "Several lines tie" : REFUSALS[cause]}.`,
    low &&
      `For least absolute deviations, slopes from ${low} to ${high} tie. The middle one is shown.`,
    offered === CLASSICAL &&
      `Above ${MOST_ROBUST} rows, use lsq for the robust lines. The residuals are of ${labelOf(method)}.`,
    offered === ALL && fits.size < ALL.length && "To fit a robust line, choose its residuals.",
    drawn.length < points.length &&
      `The pictures show ${MOST_DRAWN} of the points; the fits use all.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function controls(panel: Region<State>) {
  const table = panel.table("lines", "Slope and intercept of each line");
  const options = ALL.map((method): [Method, string] => [method, labelOf(method)]);
  const menu = panel.choice("method", { label: "Show the residuals of", menu: true, options });
  const format = (logarithm: number) => num(ratioOf(logarithm));
  const slider = panel.slider("log_ratio", { label: "Deming's ratio δ", step: 0.1, format });
  panel.toggle("equal", { label: "Equal scales on both axes" });
  const note = panel.note("lines");
  return (data: Data, fits: Map<Method, Result>, method: Method, ratio: number) => {
    const rows = [...fits].map(([name, fit]) => cells(name, fit, [span(data.x), span(data.y)]));
    table.set([["", "slope", "intercept"], ...rows]);
    const { line } = fits.get("ols") ?? {};
    const cell = table.element.querySelector("tr:nth-child(2) td");
    if (line) cell?.setAttribute("data-slope", `${slopeOf(line)}`);
    else cell?.removeAttribute("data-slope");
    menu.element.querySelectorAll("option").forEach((option, k) => {
      option.toggleAttribute("disabled", !data.offered.includes(ALL[k]));
    });
    slider.element.hidden = method !== "deming" && ratio === 1;
    note.set(remarks(data, fits, method));
    return rows.map(([name, a, b]) => `${name}: slope ${a}, intercept ${b || "none"}.`).join(" ");
  };
}

export function planeView(figure: Figure<State>, stage: Region<State>, panel: Region<State>) {
  const plot = stage.plot({ label: "Your points and their lines", aspect: 1.15 });
  const chart = stage.plot({ label: "The residuals of the chosen line", aspect: 2.4 });
  const report = controls(panel);
  const prepared = cached(prepare);
  const fitted = (data: Data, method: Method, ratio: number) =>
    fitBy(method, data.points, data.sums, ratio);
  const [deming, robust] = [cached(fitted), cached(fitted)];

  return (selection: Selection, picked: number): Findings => {
    const { equal, log_ratio } = figure.state;
    const [data, ratio] = [prepared(selection), ratioOf(log_ratio)];
    const { points, drawn, offered, x, y } = data;
    const method = offered.includes(figure.state.method) ? figure.state.method : "ols";
    const fits = new Map(data.fits);
    if (ratio !== 1) fits.set("deming", deming(data, "deming", ratio));
    if (!fits.has(method)) fits.set(method, robust(data, method, 1));
    const { line } = fits.get(method) ?? {};
    const residual = (p: Point) =>
      line ? settle(residualOf(method, p, line, ratio), span(y)) : NaN;
    const residualAt = (i: number): Point => [points[i][0], residual(points[i])];

    const [xLabel, yLabel] = shorten(selection.names);
    plot.frame({ x, y, xLabel, yLabel, equal });
    const reach = extent([0, ...drawn.map((i) => residual(points[i]))], 0.12);
    chart.frame({ x: plot.axes.x, y: reach, yLabel: `residuals: ${labelOf(method)}` });
    chart.segments([plot.axes.x.map((at) => [at, 0])], { tone: "muted", guide: true });
    const dots = { size: points.length > 300 ? 1.8 : 3.5, opacity: 0.75 };
    for (const [style, some] of byGroup(figure.state, selection, drawn)) {
      plot.dots(
        some.map((i) => points[i]),
        { ...dots, ...style, name: "points" },
      );
      chart.dots(some.map(residualAt), { ...dots, tone: method, ...style, name: "residuals" });
    }
    for (const tone of new Set<Method>(["ols", "conjugate", "orthogonal", method])) {
      const found = fits.get(tone)?.line;
      if (found) plot.line(found, { tone });
    }
    if (picked >= 0) {
      plot.dots([points[picked]], RING);
      chart.dots([residualAt(picked)], RING);
    }

    const call = (name: Method) => `lsq.fit_${name}(x, y${name === "deming" ? `, ${ratio}` : ""})`;
    return {
      description: report(data, fits, method, ratio),
      spots: () => drawn.map((i) => [i, plot.axes.toPixel(points[i])]),
      residuals: () => [`residual (${labelOf(method)})`, points.map(residual)],
      code: [...fits].filter(([, fit]) => fit.line).map(([name]) => `print(${call(name)})`),
    };
  };
}
