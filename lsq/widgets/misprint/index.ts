/** Hunt for the entry that separates Hungary's data from its printed plane. */

import { type Box, type Figure, fixed, Motion, Space, tuple } from "../_web/kit";
import { YEARS } from "../_topics/economies";
import {
  AXES,
  COUNTRIES,
  drawPath,
  nameYear,
  tipOf,
  YEAR_OPTIONS,
} from "../_topics/economies-view";
import { type Trial, trialOf } from "./model";
import type { State } from "./traits";

const BOX: Box = [
  [-2, 19],
  [-7, 14],
  [-2, 30],
];
const ARROW = 11;
const { tone } = COUNTRIES.HU;

function drawScene(space: Space<State>, { path, suspect }: State, trial: Trial): void {
  const { moved, plane, target, met } = trial;
  const index = suspect - YEARS[0];
  space.frame({ box: BOX, labels: AXES });
  space.plane(plane, { tone, veil: 0.1, fill: 0.2, name: "plane" });
  if (!met) space.plane(target, { tone: "muted", veil: 0.1, fill: 0.1 });
  space.arrow(target.point, tipOf(target, ARROW), { tone: "muted" });
  space.arrow(plane.point, tipOf(plane, ARROW, target.normal), { tone, name: "normal" });
  space.text(tipOf(target, ARROW), "printed", { tone: "muted", offset: [0, 13] });
  space.segments([[path[index], moved[index]]], { guide: true });
  drawPath(space, moved, tone);
  space.dots([path[index]], { fill: 0, size: 7 });
  nameYear(space, moved[index], suspect);
}

function addFlip(figure: Figure<State>) {
  const motion = new Motion(figure.store);
  return figure.panel.button("Flip", () => {
    const from = figure.state.cut;
    const to = from < 5 ? 10 : 0;
    motion.run(1.4, (t) => ({ cut: from + t * (to - from) }));
  });
}

function flipLabel({ path, suspect, cut }: State): string {
  const inflation = path[suspect - YEARS[0]][2];
  const ends = [inflation, inflation - 10].map((value) => fixed(value, 1));
  return `Flip ${(cut < 5 ? ends : ends.reverse()).join(" to ")}`;
}

const verdict = ({ met, gap }: Trial): string =>
  met ? "Found it: every digit agrees." : `The planes are ${fixed(gap, 1)}° apart.`;

export default function setup(figure: Figure<State>) {
  figure.hint("Choose a year, and press Flip to change its inflation by ten points.");
  const space = new Space(figure.stage, { label: "Hungary's plane and the printed plane" });
  figure.panel.choice("suspect", { label: "Year", options: YEAR_OPTIONS });
  const flip = addFlip(figure);
  const ours = figure.panel.readout("ours", { label: "our normal", tone });
  const theirs = figure.panel.readout("printed", { label: "printed normal", tone: "muted" });
  const note = figure.panel.note("verdict");

  return (state: State): string => {
    const { path, printed, suspect, cut } = state;
    const trial = trialOf(path, printed, suspect, cut);
    const normal = tuple(trial.plane.normal, 4);
    drawScene(space, state, trial);
    flip.update({ label: flipLabel(state) });
    ours.set(normal, `error ${fixed(trial.plane.error, 4)}`);
    theirs.set(tuple(printed.normal, 4), `error ${fixed(printed.error, 4)}`);
    note.set(verdict(trial));
    const inflation = fixed(trial.moved[suspect - YEARS[0]][2], 1);
    return `With inflation of ${inflation}% in ${suspect}, the normal is ${normal}. ${verdict(trial)}`;
  };
}
