/** An arrow, and what the scatter matrix does to it. */

import {
  angleOf,
  DEGREE,
  type Figure,
  fixed,
  KNOB,
  lineAtAngle,
  linspace,
  moments,
  type Plot,
  type Point,
  rotate,
  tuple,
} from "../_web/kit";
import { act, type Action } from "./model";
import type { State } from "./traits";

const ORIGIN: Point = [0, 0];
/** S v is drawn at this share of its length, to keep it in sight. */
const SCALE = 0.1;

const shrunk = ([x, y]: Point): Point => [SCALE * x, SCALE * y];

export default function setup(figure: Figure<State>) {
  const sums = moments(figure.state.points);
  const track = linspace(0, 360, 73).map((degrees) => shrunk(act(sums, degrees).w));
  figure.hint("Drag the diamond round the circle.");
  const plot = figure.stage.plot({ label: "The arrow v and the arrow S v", equal: true });
  const given = figure.panel.readout("v", { label: "Your vector, v", tone: "own" });
  const image = figure.panel.readout("image", { label: "S v" });
  const follow = () => figure.set({ angle: angleOf(act(sums, figure.state.angle).w) });
  figure.panel.button("Point v along S v", follow);
  const note = figure.panel.note("advice");
  const turn = (degrees: number) => figure.set({ angle: 5 * Math.round(degrees / 5) });

  return ({ points, angle }: State): string => {
    const action = act(sums, angle);
    const { v, w } = action;
    drawBackdrop(plot, points, track);
    drawArrows(plot, angle, action);
    drawKnob(plot, angle, v, turn);
    given.set(tuple(v), `at ${fixed(angle, 1)}°`);
    image.set(tuple(w), `at ${fixed(angleOf(w), 1)}°`);
    note.set(remark(action));
    return `v is ${tuple(v)} and S v is ${tuple(w)}. ${remark(action)}`;
  };
}

/** The points, and the paths that the tips of the two arrows follow. */
function drawBackdrop(plot: Plot, points: Point[], track: Point[]): void {
  plot.frame({ x: [-3.3, 3.3], y: [-3.3, 3.3], xLabel: "x − 4", yLabel: "y − 5" });
  plot.segments([track], { tone: "series3", guide: true, opacity: 0.6 });
  plot.circles([ORIGIN], [1], { tone: "own", fill: 0.05 });
  plot.dots(points, { tone: "muted" });
}

function drawArrows(plot: Plot, angle: number, { v, w, turn, isEigenvector }: Action): void {
  const label = isEigenvector ? "eigenvector" : "";
  plot.line(lineAtAngle(ORIGIN, angle), { tone: "own", guide: true, width: 1, label });
  plot.arrow(ORIGIN, shrunk(w), { tone: "series3", width: 3.5 });
  plot.segments([[ORIGIN, v]], { tone: "own", width: 3 });
  name(plot, v, "v", "own", turn > 0 ? -22 : 22);
  name(plot, shrunk(w), "S v", "series3", turn > 0 ? 24 : -24);
}

/** Names an arrow beside its tip: on its left, or with a negative `side` on its right. */
function name(plot: Plot, tip: Point, text: string, tone: "own" | "series3", side: number): void {
  const [x, y] = rotate([side, 0], (angleOf(tip) + 90) * DEGREE);
  plot.text(tip, text, { tone, offset: [x, -y] });
}

function drawKnob(plot: Plot, angle: number, v: Point, turn: (degrees: number) => void): void {
  plot.handles("arrow", [v], {
    ...KNOB,
    step: [0.1, 0.1],
    label: () => `Direction of v: ${fixed(angle, 0)}°`,
    move: (_, to) => turn(angleOf(to)),
  });
}

function remark({ turn, stretch, isEigenvector }: Action): string {
  const angle = Math.abs(turn) < 0.05 ? "less than 0.1" : fixed(Math.abs(turn), 1);
  return isEigenvector
    ? `No turn, only a stretch. This is an eigenvector, and its eigenvalue is ${fixed(stretch)}.`
    : `S turns this vector by ${angle}° and makes it ${fixed(stretch)} times as long.`;
}
