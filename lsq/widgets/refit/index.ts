/** An economy's plane, fitted again without one year or in standard units. */

import { type Figure, fixed, type Plane, Space, span, tuple } from "../_web/kit";
import { YEARS } from "../_topics/economies";
import {
  AXES,
  boxAround,
  CODE_OPTIONS,
  COUNTRIES,
  nameYear,
  tipOf,
  YEAR_OPTIONS,
} from "../_topics/economies-view";
import { type Refits, refitsOf } from "./model";
import type { State } from "./traits";

function drawScene(space: Space<State>, { paths, country, without }: State, refits: Refits): void {
  const [path, { tone }] = [paths[country], COUNTRIES[country]];
  const { first, kept, plane, turn, fan } = refits;
  const box = boxAround(path, 0.7);
  const tip = (of: Plane) =>
    tipOf({ ...of, point: first.point }, 0.5 * Math.min(...box.map(span)), first.normal);
  space.frame({ box, labels: AXES });
  space.plane(plane, { tone, veil: 0.15, name: "plane" });
  if (turn > 0.01) space.plane(first, { tone: "muted", veil: 0, fill: 0.06 });
  const spokes = fan.map((other) => [first.point, tip(other)]);
  space.segments(spokes, { tone: "muted", width: 1, opacity: 0.7, name: "fan" });
  space.arrow(first.point, tip(plane), { width: 2.5, name: "normal" });
  space.segments([path], { tone, opacity: 0.5 });
  space.dots(kept, { tone, size: 5 });
  if (without !== null) {
    space.dots([path[without - YEARS[0]]], { fill: 0, size: 6 });
    nameYear(space, path[without - YEARS[0]], without);
  }
}

function describe({ country, without, standardise }: State, turn: number): string {
  const years = without === null ? "with every year" : `without ${without}`;
  const how = standardise ? `${years}, in standard units` : years;
  return `${COUNTRIES[country].name}'s plane, fitted ${how}, is ${fixed(turn, 1)}° from the original plane.`;
}

export default function setup(figure: Figure<State>) {
  figure.hint("Leave out each year in turn, and watch the arrow.");
  const space = new Space(figure.stage, { label: "A plane, and the same plane fitted again" });
  figure.panel.choice("country", { label: "Country", options: CODE_OPTIONS });
  figure.panel.choice("without", {
    label: "Leave out",
    options: [[null, "none"], ...YEAR_OPTIONS],
  });
  figure.panel.toggle("standardise", { label: "Fit in standard units" });
  const normal = figure.panel.readout("normal", { label: "normal" });
  const bar = figure.panel.bar("turn", { label: "Angle from the original plane" });

  return (state: State): string => {
    const refits = refitsOf(state.paths[state.country], state.without, state.standardise);
    drawScene(space, state, refits);
    normal.set(tuple(refits.plane.normal, 4));
    bar.set(refits.turn / 90, `${fixed(refits.turn, 1)}°`);
    return describe(state, refits.turn);
  };
}
