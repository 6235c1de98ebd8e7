/** The plane of the US economy, through a window that slides along half a century. */

import {
  clamp,
  type Figure,
  fixed,
  KNOB,
  percent,
  player,
  type Plot,
  type Point,
  Space,
  type Tick,
  type Vec,
} from "../_web/kit";
import { planeOf } from "../_topics/economies";
import { AXES, boxAround, drawPath, edgeView, nameYear, tipOf } from "../_topics/economies-view";
import { latestStart, type Period, periodOf, START } from "./model";
import type { State } from "./traits";

const ANGLES = [0, 30, 60, 90].map((angle): Tick => [angle, `${angle}°`]);
const tone = "orthogonal";

function drawScene(space: Space<State>, path: Vec[], { from, to, states, plane }: Period): void {
  const [box, whole] = [boxAround(path, 0.7), planeOf(path)];
  space.frame({ box, labels: AXES });
  space.plane(plane, { tone, veil: 0.25, name: "plane" });
  space.segments([path], { tone: "muted", width: 1, opacity: 0.6 });
  space.arrow(plane.point, tipOf(plane, 5, whole.normal), { tone, name: "normal" });
  drawPath(space, states, "ink");
  nameYear(space, states[0], from);
  nameYear(space, states[states.length - 1], to);
}

function drawAngles(chart: Plot, figure: Figure<State>, { from, to }: Period): void {
  const { state } = figure;
  const angles = state.turns[state.width];
  chart.frame({
    x: [1958, 2004],
    y: [0, 95],
    xLabel: "window's first year",
    yLabel: "angle from the overall plane",
    yTicks: ANGLES,
  });
  chart.segments([angles.map((angle, i): Point => [START + i, angle])], { tone, width: 2 });
  chart.handles("window", [[from, angles[from - START]]], {
    ...KNOB,
    step: [1, 1],
    label: () => `The window: ${from} to ${to}`,
    move: (_, [year]) => figure.set({ first: clamp(Math.round(year), START, latestStart(state)) }),
  });
}

function addControls(figure: Figure<State>, space: Space<State>): void {
  const buttons = figure.panel.row();
  player(buttons, "first", { range: () => [START, latestStart(figure.state)], seconds: 14 });
  buttons.button("Edge-on", () =>
    space.turnTo(edgeView(periodOf(figure.state).states, figure.state)),
  );
  const widths = Object.keys(figure.state.turns).map(Number) as State["width"][];
  figure.panel.choice("width", {
    label: "Window",
    options: widths.map((width) => [width, `${width} years`]),
  });
}

function describe({ turns, width }: State, { from, to, plane }: Period): string {
  const angle = fixed(turns[width][from - START], 0);
  return `${from} to ${to}: ${percent(plane.flatness)} flat, and ${angle}° from the overall plane.`;
}

export default function setup(figure: Figure<State>) {
  figure.hint("Drag the diamond to move the window through the years.");
  const space = new Space(figure.stage, { label: "The US path and one window's plane" });
  const chart = figure.panel.plot({
    label: "Each window's angle from the overall plane",
    aspect: 1.8,
  });
  addControls(figure, space);
  const note = figure.panel.note("window");

  return (state: State): string => {
    const period = periodOf(state);
    drawScene(space, state.path, period);
    drawAngles(chart, figure, period);
    const words = describe(state, period);
    note.set(words);
    return words;
  };
}
