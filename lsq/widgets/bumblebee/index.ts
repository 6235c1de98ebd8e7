/** A simulated bumblebee's flight, and the lines fitted to its sightings. */

import {
  type Box,
  distance,
  type Figure,
  fixed,
  KNOB,
  type Line3,
  oval,
  player,
  Space,
  type Vec,
  vec,
} from "../_web/kit";
import { closeUp, lookAlong } from "../_topics/endon";
import {
  across,
  clock,
  closestLine,
  gusted,
  heading,
  offCourse,
  PREDICTORS,
  regress,
  seen,
  sightings,
  trail,
} from "./model";
import { drawBee, drawFlower } from "./sprites";
import type { State } from "./traits";

const BOX: Box = [
  [0, 12],
  [0, 10],
  [0, 8],
];
/** The largest wobble, and a little more than the spiral's radius, in metres. */
const REACH = 2;
const COUNTS = [3, 5, 8, 10, 15, 20, 30, 50, 75, 100, 150, 200];
const HINTS = {
  straight: "Drag the picture to walk round it.",
  rivals: "Choose what the other coordinates are predicted from.",
  spiral: "Look along the line, then change the number of turns.",
};

function addControls(figure: Figure<State>, space: Space<State>): void {
  const { scene } = figure.state;
  const row = figure.panel.row();
  if (scene === "rivals") {
    const options = PREDICTORS.map((name): [typeof name, string] => [name, name]);
    row.choice("predictor", { label: "Least squares predicts from", options });
  } else {
    player(row, "flown", { range: () => [0, 100], seconds: 7, step: 0.1, stride: 20 });
    const direction = () => closestLine(seen(figure.state))?.direction ?? heading(figure.state);
    lookAlong(figure, row, space, direction);
  }
  if (scene === "spiral") return void figure.panel.slider("turns", { label: "Turns", step: 0.25 });
  figure.panel.slider("wobble", { label: "Wobble", step: 0.1, format: (v) => `${fixed(v, 1)} m` });
  figure.panel.slider("count", { label: "Sightings", stops: COUNTS });
  figure.panel.button("Another flight", () =>
    figure.set({ flight: (figure.state.flight + 1) % 100, gust: [0, 0, 0], flown: 100 }),
  );
}

function drawCourse(space: Space<State>, { ends, scene }: State): void {
  space.shadow(ends, { path: true, drop: true });
  drawFlower(space, ends[1]);
  space.curve(ends, { tone: "truth", width: 2 });
  space.dots([ends[0]], { tone: "truth", fill: 0, size: 6 });
  const [p, q] = ends.map((end) => space.project(end));
  if (scene === "rivals" || distance(p, q) < 40) return;
  space.text(ends[0], "nest", { tone: "truth", offset: [0, 22] });
  space.text(ends[1], "flower", { tone: "truth", offset: [14, 24] });
}

/** The flight from the side: its course, the shadows, the bee, and the diamond for a gust. */
function drawScenery(figure: Figure<State>, space: Space<State>, points: Vec[], size: number) {
  const { state } = figure;
  space.shadow(points, { size: 0.7 * size });
  drawCourse(space, state);
  if (state.scene === "rivals") return;
  const [path, dragged] = [trail(sightings(state), clock(state)), gusted(state)];
  const [from, to] = state.ends.map((end) => space.project(end)[0]);
  space.segments([path], { tone: "muted", width: 1, opacity: 0.5 });
  drawBee(space, path[path.length - 1], to < from ? -1 : 1);
  if (state.scene !== "straight" || dragged >= points.length) return;
  space.handles("gust", [points[dragged]], {
    ...KNOB,
    label: () => "A sighting that you can blow off course",
    move: (_, to) => figure.set({ gust: vec.add(state.gust as Vec, vec.sub(to, points[dragged])) }),
  });
}

/** The line end-on, with a ring round it to give the scale. */
function drawHub(space: Space<State>, { point, direction }: Line3): void {
  const [side, above] = across(direction);
  const ring = oval([0, 0], [REACH, REACH], 60).map(([s, t]) =>
    vec.add(vec.add(point, side, s), above, t),
  );
  space.segments([[...ring, ring[0]]], { tone: "muted", guide: true });
  space.text(ring[8], `${REACH} m`, { tone: "muted", offset: [14, -10] });
  space.dots([point], { tone: "orthogonal", size: 5 });
}

function drawScene(figure: Figure<State>, space: Space<State>, points: Vec[], line: Line3 | null) {
  const { state } = figure;
  const rivals = state.scene === "rivals";
  const size = state.count > 60 ? 2.2 : state.count > 20 ? 3 : 4;
  const near = line ? closeUp(state, line, points, REACH) : undefined;
  space.frame({ box: BOX, labels: ["east (m)", "north (m)", "height (m)"], closeUp: near });
  if (line && near && near.share > 0.5) drawHub(space, line);
  else drawScenery(figure, space, points, size);
  if (line && !rivals) {
    const residuals = points.map((p) => [p, vec.footOnLine(p, line)]);
    space.segments(residuals, { tone: "orthogonal", opacity: size / 4, name: "residuals" });
  }
  space.dots(points, { size, opacity: rivals ? 0.5 : 1, name: "sightings" });
  if (line) space.line(line, { tone: "orthogonal", label: rivals ? undefined : "" });
}

const errorText = (line: Line3 | null, state: State) =>
  line ? `${fixed(offCourse(line, state), 1)}° off course` : "no line yet";

/** Adds the rival's readout, and returns what draws its line and gives a sentence on it. */
function addRival({ panel }: Figure<State>, space: Space<State>) {
  const readout = panel.readout("rival", { tone: "ols", label: "least squares" });
  return (state: State, points: Vec[]): string => {
    const [line, label] = [regress(points, state.predictor), `on ${state.predictor}`];
    if (line) space.line(line, { tone: "ols", label });
    const error = errorText(line, state);
    readout.set(error, label);
    return `Least squares ${label}: ${error}.`;
  };
}

export default function setup(figure: Figure<State>) {
  const { scene } = figure.state;
  figure.hint(HINTS[scene]);
  const label = "Sightings of a simulated bee, and a fitted line";
  const space = new Space(figure.stage, { label, aspect: 1.15 });
  const readout = figure.panel.readout("heading", { tone: "orthogonal" });
  const drawRival = scene === "rivals" ? addRival(figure, space) : null;
  const residuals = drawRival
    ? null
    : figure.panel.readout("residuals", { label: "Perpendiculars" });
  addControls(figure, space);

  return (state: State): string => {
    const points = seen(state);
    const line = closestLine(points);
    drawScene(figure, space, points, line);
    const error = errorText(line, state);
    readout.set(error, `${points.length} seen`);
    residuals?.set(line ? `root mean square ${fixed(line.rms)} m` : "none yet");
    const words = `Sightings so far: ${points.length}. Orthogonal fit: ${error}.`;
    return drawRival ? `${words} ${drawRival(state, points)}` : words;
  };
}
