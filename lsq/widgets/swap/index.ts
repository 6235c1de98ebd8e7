/** Swapping x and y, and the scissors that the two least squares lines make. */

import {
  correlation,
  drawResiduals,
  equation,
  type Figure,
  FITS,
  fixed,
  foot,
  labelOf,
  type Line,
  lineOf,
  type Measure,
  type Moments,
  moments,
  type Plot,
  type Point,
  type Range,
  REFUSALS,
} from "../_web/kit";
import { blades, fitted, fittedSwapped, flipped, flippedLine, type Pair } from "./model";
import type { State } from "./traits";

const METHODS = ["ols", "conjugate", "orthogonal"] as const;
const VIEW: Range = [-0.4, 10];

function remark({ flip, refitted }: State): string {
  if (!refitted) return flip === 100 ? "Now y runs across. Fit the lines again." : "";
  if (flip === 0) return "Back on the old axes: two least squares lines, and one orthogonal line.";
  return "Least squares found a new line. The new orthogonal line, shaded, lies on the old one.";
}

function drawTurningPage(plot: Plot, { points, flip }: State, before: Pair, after: Pair): void {
  const [xLabel, yLabel] = flip < 50 ? "xy" : "yx";
  const seen = (p: Point) => flipped(p, flip);
  const draw = (line: Line | null, style: Parameters<Plot["line"]>[1]) => {
    const turned = line && flippedLine(line, flip);
    if (turned) plot.line(turned, style);
  };
  const drawWithResiduals = (line: Line | null, tone: Measure) => {
    if (!line) return;
    const residuals = points.map((p) => [p, foot(p, line, tone)].map(seen));
    plot.segments(residuals, { tone });
    draw(line, { tone });
  };
  plot.frame({ x: VIEW, y: VIEW, xLabel, yLabel });
  plot.line(lineOf(1, 0), { tone: "muted", width: 1, guide: true });
  drawWithResiduals(before[0], "ols");
  drawWithResiduals(after[0], "conjugate");
  draw(after[1], { tone: "orthogonal", width: 13, opacity: 0.2, label: "" });
  draw(before[1], { tone: "orthogonal" });
  plot.dots(points.map(seen), { size: 5 });
}

/** Adds the table of equations and the advice, and returns what fills them in and says them. */
function addEquations({ panel }: Figure<State>) {
  const table = panel.table("lines", "The lines fitted before and after the swap");
  const note = panel.note("advice");
  return (state: State, before: Pair, after: Pair): string => {
    const missing = state.refitted ? "No line" : "?";
    const old = before.map((line) => (line ? equation(line) : "No line"));
    const fresh = after.map((line) => (line ? equation(line, "x") : missing));
    table.set([
      ["", "least squares", "orthogonal"],
      ["Before", ...old],
      ["After", ...fresh],
    ]);
    note.set(remark(state));
    const again = state.refitted ? ` After it: ${fresh.join(" and ")}.` : "";
    return `Before the swap: ${old.join(" and ")}.${again} ${remark(state)}`;
  };
}

function swapping(figure: Figure<State>, plot: Plot) {
  figure.hint("Slide to swap x and y, then fit again.");
  figure.panel.slider("flip", { label: "Swap x and y", step: 4, format: (v) => `${v}%` });
  const refit = figure.panel.button("Fit again", () => figure.set({ refitted: true }));
  const showEquations = addEquations(figure);

  return (state: State): string => {
    const { points, flip, refitted } = state;
    const [before, after] = [fitted(points), refitted ? fittedSwapped(points) : [null, null]];
    drawTurningPage(plot, state, before, after);
    refit.update({ enabled: flip === 100 && !refitted });
    return showEquations(state, before, after);
  };
}

/** Adds a method's readout, and returns what draws its line and gives a sentence on it. */
function addLine({ panel }: Figure<State>, plot: Plot, tone: Measure) {
  const readout = panel.readout(tone, { tone });
  return (points: Point[], sums: Moments): string => {
    const { line, cause } = FITS[tone](sums);
    if (!line) {
      readout.set(REFUSALS[cause]);
      return `${labelOf(tone)}: ${REFUSALS[cause]}.`;
    }
    const [[run, rise], text] = [line.direction, equation(line, tone === "conjugate" ? "x" : "y")];
    if (tone === "orthogonal")
      drawResiduals(plot, points, line, { measure: tone, shape: "segments" });
    plot.line(line, { tone });
    readout.set(text, run < 1e-12 ? "vertical" : `slope ${fixed(rise / run)}`);
    return `${labelOf(tone)}: ${text}.`;
  };
}

function correlationText(r: number): string {
  const closed = Math.abs(r) >= 0.995 ? " The scissors are as good as closed." : "";
  return Number.isFinite(r) ? `The correlation is r = ${fixed(r)}.${closed}` : "";
}

function scissors(figure: Figure<State>, plot: Plot) {
  figure.hint("Drag the points. Can you get the orthogonal line out of the shade?");
  const lines = METHODS.map((tone) => addLine(figure, plot, tone));
  const note = figure.panel.note("correlation");
  const move = (index: number, to: Point) =>
    figure.set({ points: figure.state.points.with(index, to) });

  return ({ points }: State): string => {
    const sums = moments(points);
    plot.frame({ x: VIEW, y: VIEW, xLabel: "x", yLabel: "y", include: points });
    plot.polygons(blades(sums), { tone: "muted", fill: 0.12, width: 0, name: "scissors" });
    const sentences = lines.map((drawLine) => drawLine(points, sums));
    plot.centroid(sums.centroid);
    plot.handles("point", points, { move });
    note.set(correlationText(correlation(sums)));
    return sentences.join(" ");
  };
}

export default function setup(figure: Figure<State>) {
  const plot = figure.stage.plot({ label: "Five points and their lines", equal: true });
  return (figure.state.step === "swap" ? swapping : scissors)(figure, plot);
}
