/** Weight against height and sex, with a plane that the reader tilts. */

import {
  type Box,
  type Figure,
  fixed,
  Motion,
  Space,
  type Tick,
  type Tone,
  type Vec,
  vec,
} from "../_web/kit";
import { predict, sumSquares } from "./model";
import type { State } from "./traits";

/** The axes have different units, so each is stretched to make a box of a pleasant shape. */
const STRETCH = [1, 36, 0.6];
const place = (p: Vec) => vec.each((k) => p[k] * STRETCH[k]);
const [LOW, HIGH] = [place([145, -0.15, 25]), place([200, 1.15, 120])];
const BOX = LOW.map((low, k) => [low, HIGH[k]]) as Box;
const TICKS = [
  [150, 160, 170, 180, 190].map((cm): Tick => [cm, `${cm}`]),
  ["women", "men"].map((name, i): Tick => [i * STRETCH[1], name]),
  [40, 60, 80, 100, 120].map((kg): Tick => [kg * STRETCH[2], `${kg}`]),
];
const GROUPS = ["series2", "series3"] as const;

export default function setup(figure: Figure<State>) {
  const { people, best } = figure.state;
  const [least, level] = [sumSquares(people, best), sumSquares(people, [0, 0])];
  figure.hint("Tilt the plane with the sliders. Drag the picture to walk round it.");
  const space = new Space(figure.stage, { label: "People's height, sex and weight, and a plane" });
  addSliders(figure);
  const bar = figure.panel.bar("sum", { label: "Sum of squares, E", tone: "own" });
  addButtons(figure, space);

  return (state: State): string => {
    const { per_cm, gap } = state;
    const mine = sumSquares(people, [per_cm, gap]);
    const tone = mine < 1.0005 * least ? "ols" : "own";
    drawPlane(space, state, tone);
    drawPeople(space, state, tone);
    bar.set(mine / level, fixed(mine, 0), least / level);
    return (
      `The plane adds ${fixed(per_cm)} kg for each centimetre and ${fixed(gap, 1)} kg for a man. ` +
      `Its sum of squares is ${fixed(mine, 0)}, and the least possible is ${fixed(least, 0)}.`
    );
  };
}

function addSliders({ panel }: Figure<State>): void {
  panel.slider("gap", { label: "For a man, add", step: 0.5, format: (v) => `${fixed(v, 1)} kg` });
  const format = (v: number) => `${fixed(v)} kg`;
  panel.slider("per_cm", { label: "For each cm, add", step: 0.01, format });
}

function addButtons(figure: Figure<State>, space: Space<State>): void {
  const [row, motion] = [figure.panel.row(), new Motion(figure.store)];
  row.button("Side view", () => space.turnTo({ azimuth: -90, elevation: 0 }));
  row.button("Best plane", () => {
    const { per_cm, gap, best } = figure.state;
    const mix = (from: number, to: number, t: number) => from * (1 - t) + to * t;
    motion.run(0.8, (t) => ({ per_cm: mix(per_cm, best[0], t), gap: mix(gap, best[1], t) }));
  });
}

function drawPlane(space: Space<State>, { people, per_cm, gap }: State, tone: Tone): void {
  const normal = vec.unit(vec.each((k) => [-per_cm, -gap, 1][k] / STRETCH[k]));
  space.frame({ box: BOX, labels: ["height (cm)", "", "weight (kg)"], ticks: TICKS });
  space.plane({ point: place(vec.mean(people)), normal }, { tone, fill: 0.1, veil: 0.3 });
}

/** The women and then the men, each with their residuals and their line in the plane. */
function drawPeople(space: Space<State>, { people, per_cm, gap }: State, tone: Tone): void {
  const centroid = vec.mean(people);
  const fitted = (p: Vec) => place([p[0], p[1], predict(centroid, [per_cm, gap], p)]);
  GROUPS.forEach((group, man) => {
    const members = people.filter((p) => p[1] === man);
    const residuals = members.map((p) => [place(p), fitted(p)]);
    const [point, next] = [170, 171].map((cm) => fitted([cm, man, 0]));
    space.segments(residuals, { tone: group, width: 0.7, opacity: 0.6 });
    space.line({ point, direction: vec.unit(vec.sub(next, point)) }, { tone, label: "", width: 2 });
    space.dots(members.map(place), { tone: group, size: 2.6 });
  });
  space.text(place([190, 1, 112]), "men", { tone: GROUPS[1] });
  space.text(place([176, 0, 38]), "women", { tone: GROUPS[0] });
}
