/** The French meridian arcs of 1799: least squares beside the result that Gauss reported. */

import { type Figure, fixed, lineOf, type Plot, type Point } from "../_web/kit";
import { coefficientsOf, type Earth, earthOf, matches, MISPRINTED } from "./model";
import type { State } from "./traits";

const grouped = (value: number) => fixed(value, 0).replace(/\B(?=(\d{3})+$)/g, "\u202f");

function verdict({ error, misprint, gauss }: State, { inverse, quadrant }: Earth): string {
  if (error === misprint)
    return "The misprint raises the second arc's point, which lifts the line and tilts it.";
  if (error === 0) return "The arcs are right, and still the two lines differ.";
  if (Math.round(inverse) === gauss[0]) {
    return `That is Gauss's ellipticity, but the quadrant differs from his by ${grouped(gauss[1] - quadrant)} modules.`;
  }
  if (Math.abs(quadrant - gauss[1]) < 1) {
    return "That is Gauss's quadrant, to within a module, but it is not his ellipticity.";
  }
  return "This length is made up, and gives neither of Gauss's numbers.";
}

function addControls(figure: Figure<State>): void {
  const { lengths, misprint } = figure.state;
  const goals = [0, ...matches(figure.state)];
  figure.panel.choice("error", {
    label: "The second arc",
    options: [
      [misprint, "As printed"],
      [0, "Corrected"],
    ],
  });
  figure.panel.slider("error", {
    label: "Its length in modules",
    goals: () => goals,
    format: (error) => fixed(lengths[MISPRINTED] + error),
  });
}

function drawArcs(plot: Plot, { error, gauss }: State, { points, a, b }: Earth): void {
  plot.frame({
    x: [0.43, 0.63],
    y: [28435, Math.max(28580, points[MISPRINTED][1] + 35)],
    xLabel: "x: 0 at the equator, 1 at the pole",
    yLabel: "y: length of a degree (modules)",
  });
  plot.segments(
    points.map(([u, v]) => [v, a * u + b].map((end): Point => [u, end])),
    { tone: "ols" },
  );
  plot.line(lineOf(...coefficientsOf(...gauss)), { tone: "series2", label: "Gauss" });
  plot.line(lineOf(a, b), { tone: "ols", label: "least squares" });
  plot.dots(points, { size: 5 });
  plot.dots([points[MISPRINTED]], { tone: "own", size: 9, fill: 0, width: 2 });
  const offset: Point = error < -20 ? [14, 20] : [-20, -19];
  plot.text(points[MISPRINTED], "second arc", { tone: "own", offset });
}

export default function setup(figure: Figure<State>) {
  const { gauss } = figure.state;
  figure.hint("Correct the misprint. Then try other lengths for the second arc.");
  const plot = figure.stage.plot({ label: "Four arcs and two lines", aspect: 1.1 });
  addControls(figure);
  const table = figure.panel.table("results", "Least squares against Gauss");
  const note = figure.panel.note("verdict");

  return (state: State): string => {
    const earth = earthOf(state, state.error);
    const { inverse, quadrant } = earth;
    const words = verdict(state, earth);
    drawArcs(plot, state, earth);
    table.set([
      ["", "Least squares", "Gauss"],
      ["Ellipticity", `1/${fixed(inverse, 0)}`, `1/${gauss[0]}`],
      ["Quadrant", grouped(quadrant), grouped(gauss[1])],
    ]);
    note.set(words);
    return `Least squares gives an ellipticity of 1 in ${fixed(inverse, 0)} and a quadrant of ${fixed(quadrant, 0)} modules. ${words}`;
  };
}
