/** The penguins' bills, pooled or split into groups. */

import { BILL_LABELS, drawGroup, drawGroupLine } from "../_topics/groups-view";
import { lineFor } from "../_topics/groups";
import { type Figure, fixed, slopeOf } from "../_web/kit";
import type { State } from "./traits";

const GROUPINGS = ["nothing", "year", "island", "species"] as const;

export default function setup(figure: Figure<State>) {
  const plot = figure.stage.plot({ label: "Bill depth against bill length", aspect: 1.15 });
  figure.panel.choice("grouping", {
    label: "Colour the birds by",
    options: GROUPINGS.map((grouping) => [grouping, grouping]),
  });
  const table = figure.panel.table("slopes", "The slope of each line");
  const all = figure.state.groups.species.flatMap(({ points }) => points);
  const pooled = lineFor(all);

  return ({ groups, grouping }: State): string => {
    const shown = grouping === "nothing" ? [] : groups[grouping];
    const lines = shown.map(({ points }) => lineFor(points));
    plot.frame({ x: [30, 62], y: [12.5, 22.5], ...BILL_LABELS });
    if (shown.length === 0) plot.dots(all, { size: 2.8, opacity: 0.55 });
    shown.forEach(({ points }, k) => drawGroup(plot, points, k));
    plot.line(pooled, { tone: "ols", label: "all birds" });
    shown.forEach((group, k) => drawGroupLine(plot, group, lines[k], k));
    const rows = [
      ["All birds", fixed(slopeOf(pooled), 3)],
      ...shown.map(({ name }, k) => [name, fixed(slopeOf(lines[k]), 3)]),
    ];
    table.set([["Line", "slope"], ...rows]);
    return rows.map(([name, slope]) => `${name}: slope ${slope}.`).join(" ");
  };
}
