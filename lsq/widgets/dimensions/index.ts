/** One recipe for the closest point, line and plane, to a cloud that is flat or not. */

import { type Box, edgeOn, type Figure, fixed, Space, type Vec, vec } from "../_web/kit";
import { closeUp, lookAlong } from "../_topics/endon";
import { closestFlat, type Flat, lifted } from "./model";
import type { State } from "./traits";

const FLATS = ["Point", "Line", "Plane"];
const VIEWS = ["Look down the long axis", "Look along the line"];
const BOX: Box = [
  [0, 10],
  [0, 8],
  [0, 6],
];

/** Adds the two buttons that turn the scene, and returns what shows the one that suits a flat. */
function addViewButtons(figure: Figure<State>, space: Space<State>) {
  const axis = (k: number) => vec.spread(lifted(figure.state.points, figure.state.lift)).axes[k];
  const label = () => VIEWS[Math.min(1, figure.state.dim)];
  const [along, edge] = [figure.panel.row(), figure.panel.row()];
  lookAlong(figure, along, space, () => axis(0), label);
  edge.button("See the plane edge-on", () => {
    figure.set({ zoom: false });
    space.turnTo(edgeOn(axis(2), figure.state));
  });
  return (dim: number): void => {
    along.element.hidden = dim === 2;
    edge.element.hidden = dim !== 2;
  };
}

/** Adds the spreads and the sum, and returns what fills them in and puts them into words. */
function addReport({ panel }: Figure<State>) {
  const table = panel.table("spreads", "The spread along each principal axis");
  const readout = panel.readout("sum", { label: "Sum of squared distances" });
  return ({ sums, sumSquares }: Flat, dim: number): string => {
    const spreads = sums.map((value) => fixed(value));
    table.set([
      ["Axis", "1", "2", "3"],
      ["Spread", ...spreads],
      ["", ...sums.map((_, k) => (k < dim ? "kept" : "left out"))],
    ]);
    const [name, sum] = [FLATS[dim].toLowerCase(), `F = ${fixed(sumSquares)}`];
    readout.set(sum);
    return `The spreads are ${spreads.join(", ")}. The closest ${name} has ${sum}.`;
  };
}

function drawScene(space: Space<State>, state: State, points: Vec[], flat: Flat): void {
  const { centroid, axes, residuals } = flat;
  const longAxis = { point: centroid, direction: axes[0] };
  const tone = "orthogonal";
  space.frame({ box: BOX, labels: ["x", "y", "z"], closeUp: closeUp(state, longAxis, points, 0) });
  space.shadow(points);
  if (state.dim === 2) space.plane({ point: centroid, normal: axes[2] }, { tone });
  if (state.dim === 1) space.line(longAxis, { tone });
  space.segments(residuals, { tone, name: "residuals" });
  space.dots(points);
  if (state.dim === 0) space.dots([centroid], { tone, size: 7 });
}

export default function setup(figure: Figure<State>) {
  figure.hint("Choose what to fit. Drag the scene to turn it.");
  const space = new Space(figure.stage, { label: "A cloud in space and its closest flat" });
  const options = FLATS.map((name, k): [State["dim"], string] => [k as State["dim"], name]);
  figure.panel.choice("dim", { label: "Fit a", options });
  figure.panel.slider("lift", { label: "Lift off the floor", step: 5, format: (v) => `${v}%` });
  const report = addReport(figure);
  const showViewButton = addViewButtons(figure, space);

  return (state: State): string => {
    const points = lifted(state.points, state.lift);
    const flat = closestFlat(points, state.dim);
    drawScene(space, state, points, flat);
    showViewButton(state.dim);
    return report(flat, state.dim);
  };
}
