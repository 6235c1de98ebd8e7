/** A simulated bee skims a sloping meadow, and a plane is fitted to its sightings. */

import {
  type Box,
  edgeOn,
  type Figure,
  fixed,
  percent,
  type Plane,
  Space,
  type Vec,
  vec,
} from "../_web/kit";
import { closestPlane, type Fitted, sightings } from "./model";
import type { State } from "./traits";

const BOX: Box = [
  [-0.5, 12.5],
  [0, 10],
  [0, 8],
];
const FROM_THE_EAST = { azimuth: 10, elevation: 20 };
const COUNTS = [4, 8, 16, 32, 64, 128];
const SIDES = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/** Adds the readouts of a fit, and returns what fills them in and puts them into words. */
function addReport({ panel }: Figure<State>) {
  const tilt = panel.readout("normal", { tone: "orthogonal", label: "Fitted normal" });
  const share = panel.readout("share", { label: "Spread within the plane" });
  const spreads = panel.table("spreads", "The spreads along the principal axes");
  return (fit: Fitted): string => {
    const [error, within] = [`${fixed(fit.error, 1)}° from the true one`, percent(fit.within)];
    tilt.set(error);
    share.set(within);
    spreads.set([
      ["", "λ₁", "λ₂", "λ₃"],
      ["spread", ...fit.sums.map((sum) => fixed(sum, 1))],
    ]);
    return `The fitted plane holds ${within} of the spread. Its normal is ${error}.`;
  };
}

function addControls(figure: Figure<State>, space: Space<State>): void {
  figure.panel.slider("width", {
    label: "Width of the loop",
    step: 0.1,
    format: (v) => `${fixed(v, 1)} m`,
  });
  figure.panel.slider("count", { label: "Sightings", stops: COUNTS });
  const row = figure.panel.row();
  row.button("Edge-on", () =>
    space.turnTo(edgeOn(vec.spread(sightings(figure.state)).axes[2], FROM_THE_EAST)),
  );
  row.button("Another flight", () =>
    figure.set({ flight: (figure.state.flight + 1) % figure.state.strays.length }),
  );
}

function drawLoop(space: Space<State>, points: Vec[], { centroid, axes, plane }: Fitted): void {
  const corners = SIDES.map(([s, t]) =>
    vec.add(vec.add(centroid, axes[0], 5.5 * s), axes[1], 3.8 * t),
  );
  const residuals = points.map((p) => [p, vec.footOnPlane(p, plane)]);
  const few = points.length <= 32;
  space.frame({
    box: BOX,
    labels: ["east (m)", "north (m)", "height (m)"],
    ticks: [[0, 5, 10].map((east) => [east, `${east}`])],
  });
  space.shadow(points, { drop: few });
  space.plane(plane, { tone: "orthogonal", corners });
  space.segments([[...points, points[0]]], { tone: "muted", width: 1, opacity: 0.6 });
  space.segments(residuals, { tone: "orthogonal", width: 2 });
  space.dots(points, { size: few ? 3.5 : 2.2 });
}

function drawNormals(space: Space<State>, { point, normal }: Plane, truth: Vec): void {
  const tip = vec.add(point, truth, 5.5);
  space.arrow(point, tip, { tone: "truth", guide: true, width: 1.5 });
  space.arrow(point, vec.add(point, normal, 4), { tone: "orthogonal", width: 2.5 });
  space.text(tip, "truth", { tone: "truth", offset: [0, -12] });
}

export default function setup(figure: Figure<State>) {
  figure.hint("Turn the plane edge-on. Then narrow the loop, and try other flights.");
  const label = "A loop of sightings, and a fitted plane";
  const space = new Space(figure.stage, { label, aspect: 1.15 });
  const report = addReport(figure);
  addControls(figure, space);

  return (state: State): string => {
    const [points, truth] = [sightings(state), state.axes[2]];
    const fit = closestPlane(points, truth);
    drawLoop(space, points, fit);
    drawNormals(space, fit.plane, truth);
    return report(fit);
  };
}
