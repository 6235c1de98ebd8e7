/** The V4 economies as paths in state space, with their planes. */

import {
  type Box,
  type Figure,
  fixed,
  percent,
  player,
  Space,
  span,
  tuple,
  type Vec,
  vec,
} from "../_web/kit";
import { planeOf, YEARS } from "../_topics/economies";
import {
  AXES,
  boxAround,
  type Code,
  CODE_OPTIONS,
  CODES,
  COUNTRIES,
  drawPath,
  edgeView,
  nameYear,
  tipOf,
} from "../_topics/economies-view";
import type { State } from "./traits";

function drawFit(space: Space<State>, state: State, code: Code, box: Box, reached: Vec[]): void {
  const [path, { tone }] = [state.paths[code], COUNTRIES[code]];
  const plane = planeOf(path);
  const patch = { corners: vec.planeInBox(plane, boxAround(path, 0.3)), veil: 0.1 };
  if (state.plane)
    space.plane(plane, { tone, name: "plane", ...(state.country === "all" && patch) });
  if (state.residuals) {
    const residuals = reached.map((p) => [p, vec.footOnPlane(p, plane)]);
    space.segments(residuals, { tone: "orthogonal", width: 2.5, name: "residuals" });
  }
  if (state.normal) {
    const tip = tipOf(plane, 0.42 * Math.min(...box.map(span)));
    space.arrow(plane.point, tip, { tone: state.country === "all" ? tone : "ink", name: "normal" });
  }
}

function drawCountry(space: Space<State>, state: State, code: Code, box: Box): void {
  const [path, { tone }] = [state.paths[code], COUNTRIES[code]];
  const elapsed = state.year - YEARS[0];
  const index = Math.floor(elapsed);
  const reached = path.slice(0, index + 1);
  const head = vec.mix(path[index], path.at(index + 1) ?? path[index], elapsed - index);
  if (state.fitted) drawFit(space, state, code, box, reached);
  else {
    space.shadow([...reached, head], { path: true, tone });
    space.shadow([head], { drop: true, opacity: 0.7 });
  }
  drawPath(space, reached, tone);
  space.segments([[path[index], head]], { tone, width: 2.2 });
  space.dots([head], { tone, size: 7 });
  if (state.country === "all") space.text(head, code, { tone, anchor: "start", offset: [12, 6] });
  else reached.forEach((point, i) => nameYear(space, point, YEARS[i]));
}

function drawScene(space: Space<State>, state: State): void {
  const codes = state.country === "all" ? CODES : [state.country];
  const states = codes.flatMap((code) => state.paths[code]);
  const box = boxAround(states, 0.55);
  space.frame({ box, labels: AXES });
  for (const code of codes) drawCountry(space, state, code, box);
}

function facts({ paths, country, year, fitted }: State): string[][] {
  const index = Math.round(year) - YEARS[0];
  if (country === "all") {
    if (!fitted)
      return [
        ["", `state in ${YEARS[index]}`],
        ...CODES.map((c) => [c, tuple(paths[c][index], 1)]),
      ];
    return [["", "normal"], ...CODES.map((c) => [c, tuple(planeOf(paths[c]).normal, 4)])];
  }
  const { name } = COUNTRIES[country];
  if (!fitted) {
    return [
      ["", `${name}, ${YEARS[index]}`],
      ...AXES.map((axis, k) => [axis, `${fixed(paths[country][index][k], 1)}%`]),
    ];
  }
  const { normal, point, flatness } = planeOf(paths[country]);
  return [
    ["", name],
    ["normal", tuple(normal, 4)],
    ["centroid", tuple(point, 2)],
    ["flatness", percent(flatness)],
  ];
}

const describe = ([[, heading], ...rows]: string[][]): string =>
  `${heading}: ${rows.map((row) => row.join(" ")).join("; ")}.`;

/** Returns the Edge-on button, if there is a plane to turn. */
function addControls(figure: Figure<State>, space: Space<State>) {
  const { paths, fitted } = figure.state;
  figure.panel.choice("country", { label: "Country", options: [...CODE_OPTIONS, ["all", "All"]] });
  const buttons = figure.panel.row();
  const edge =
    fitted &&
    buttons.button("Edge-on", () => {
      const { country } = figure.state;
      if (country !== "all") space.turnTo(edgeView(paths[country], figure.state));
    });
  player(buttons, "year", {
    range: () => [1994, 2000],
    seconds: 5,
    step: 0.02,
    stride: 1,
    rest: 1,
  });
  figure.panel.slider("year", { label: "Year", format: (year) => `${Math.round(year)}` });
  if (fitted) {
    const switches = figure.panel.row();
    switches.toggle("plane", { label: "Plane" });
    switches.toggle("normal", { label: "Normal" });
    switches.toggle("residuals", { label: "Residuals" });
  }
  return edge;
}

export default function setup(figure: Figure<State>) {
  const { fitted } = figure.state;
  figure.hint(fitted ? "Turn the scene, or press Edge-on." : "Drag to turn the scene.");
  const space = new Space(figure.stage, { label: "Paths of economies in state space" });
  const edge = addControls(figure, space);
  const table = figure.panel.table("facts", fitted ? "The plane" : "The state");

  return (state: State): string => {
    drawScene(space, state);
    if (edge) edge.update({ enabled: state.country !== "all" });
    const rows = facts(state);
    table.set(rows);
    return describe(rows);
  };
}
