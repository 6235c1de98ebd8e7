/** The book's idea in one picture: from points to squares, to circles, to a different line. */

import { equation, type Figure, html, type Point } from "../_web/kit";
import { clock } from "./clock";
import { type Lines, linesOf, saving, STEPS } from "./model";
import { drawScene } from "./scene";
import { followScrolling } from "./scrolling";
import type { State } from "./traits";

const SHOWN = [
  "The least squares line has a square on each residual. The orthogonal line touches each circle.",
  "The points, with no line.",
  "The least squares line, with a vertical residual from each point.",
  "A square stands on each residual.",
  "Each point has a circle whose radius is its residual, and which crosses the line.",
  "Each circle has shrunk until it only touches the least squares line.",
  "The line has swung to where the touching circles have the least total area.",
];

export default function setup(figure: Figure<State>) {
  figure.bespoke();
  const plot = figure.stage.plot({ label: "Points, lines, squares and circles", equal: true });
  addStepper(figure);
  const [now, { points: start }] = [clock(figure), figure.state];
  figure.onReset(() => figure.set({ points: start }));
  if (figure.onPage) followScrolling(figure);
  const move = (i: number, to: Point) => figure.set({ points: figure.state.points.with(i, to) });

  return ({ points, step }: State): string => {
    const [lines, time] = [linesOf(points), now()];
    drawScene(plot, points, lines, time);
    plot.handles("point", points, { move, step: [0.1, 0.1] });
    figure.hint(remark(points, lines, Math.floor(time)) ?? "Drag any point.");
    return [SHOWN[step], ...equations(lines, step), remark(points, lines, step) ?? ""].join(" ");
  };
}

function addStepper(figure: Figure<State>): void {
  const inputs = STEPS.map(() => html("input", { type: "radio", name: "step" }));
  inputs.forEach((input, i) => input.addEventListener("change", () => figure.set({ step: i + 1 })));
  const labels = inputs.map((input, i) => html("label", {}, input, STEPS[i]));
  const group = { role: "radiogroup", "aria-label": "Step", "data-control": "step" };
  const steps = html("div", { class: "lsq-stepper", ...group }, ...labels);
  // The form keeps two of these figures in one notebook from sharing their buttons.
  figure.stage.add({ element: html("form", { autocomplete: "off" }, steps) });
  figure.store.parts.push({
    after() {
      if (figure.store.dragging) return;
      inputs.forEach((input, i) => (input.checked = i + 1 === figure.state.step));
    },
  });
}

function remark(points: Point[], { ols, orthogonal }: Lines, step: number): string | undefined {
  if (step === 1) return undefined;
  if (!ols) return "There is no least squares line, because every x is the same.";
  if (step > 0 && step < STEPS.length) return undefined;
  if (!orthogonal) return "Every line through the centre gives the circles the same area.";
  if (step === 0) return undefined;
  const percent = Math.round(100 * saving(points, ols, orthogonal));
  if (percent === 0) return "With these points, the swing saves almost no area.";
  return `The swing cuts the circles’ total area by ${percent}%.`;
}

function equations({ ols, orthogonal }: Lines, step: number): string[] {
  const hasBoth = step === 0 || step === STEPS.length;
  return [
    ols && step !== 1 ? `Least squares: ${equation(ols)}.` : "",
    orthogonal && hasBoth ? `Least circles: ${equation(orthogonal)}.` : "",
  ];
}
