/** Mayer's equations as dots in three groups, and the answer that the groups' sums give. */

import { clamp, type Figure, fixed, moments, type Plot, type Point, type Range } from "../_web/kit";
import type { Deal, State } from "./traits";

const PLANS: [State["plan"], string][] = [
  ["three", "Any three"],
  ["shuffled", "Random groups"],
  ["mayer", "Mayer's"],
];
const TONES = ["series1", "series2", "series4"] as const;
const NUMERALS = ["I", "II", "III"];
const ANSWERS: Range = [0, 3];

function drawGroups(plot: Plot, points: Point[], { groups }: Deal): void {
  const members = groups.map((group) => group.map((i) => points[i]));
  const corners = members.map((dots) => moments(dots).centroid);
  plot.frame({ x: [-1.2, 1.2], y: [-1.15, 1.2], xLabel: "g", yLabel: "h" });
  plot.dots(points, { tone: "muted", fill: 0, opacity: 0.6 });
  plot.polygons([corners], { tone: "ink", width: 1.5, name: "triangle" });
  members.forEach((dots, k) => {
    const tone = TONES[k];
    plot.segments(
      dots.map((dot) => [dot, corners[k]]),
      { tone, opacity: 0.35 },
    );
    plot.dots(dots, { tone, size: 5 });
    plot.dots([corners[k]], { tone, size: 8, fill: 0, width: 2.5 });
  });
}

/**
 * Each plan's answers in a row, which in a live figure stays empty until the reader has come as
 * far as that plan. An answer that is off the scale is drawn as a ring at its edge.
 */
function drawAnswers(chart: Plot, { deals, plan }: State, current: Deal, live: boolean): void {
  chart.frame({ x: [-0.12, 3.12], y: [-0.35, 2.7], yTicks: [], xLabel: "answer for A (degrees)" });
  const reached = PLANS.findIndex(([key]) => key === plan);
  PLANS.forEach(([key, label], k) => {
    const place = ({ answer }: Deal): Point => [clamp(answer, ...ANSWERS), 2 - k];
    const inside = (deal: Deal) => place(deal)[0] === deal.answer;
    const style = { tone: "muted", opacity: 0.6, size: 3 } as const;
    chart.text([0, 2 - k], label, { anchor: "start", offset: [10, -16], plain: key !== plan });
    if (live && k > reached) return;
    chart.dots(deals[key].filter(inside).map(place), style);
    chart.dots(deals[key].filter((deal) => !inside(deal)).map(place), { ...style, fill: 0 });
    if (key !== plan) return;
    chart.dots([place(current)], { tone: "own", size: 6, fill: inside(current) ? 1 : 0 });
  });
}

const listOf = ({ groups }: Deal): string =>
  groups
    .map((group, k) => `Group ${NUMERALS[k]}: ${group.map((i) => i + 1).join(", ")}.`)
    .join(" ");

export default function setup(figure: Figure<State>) {
  const { points, deals, slip } = figure.state;
  figure.hint("Choose how to group the equations, then deal again.");
  const plot = figure.stage.plot({ label: "27 equations in three groups", equal: true });
  figure.panel.choice("plan", { label: "Groups", options: PLANS });
  const again = figure.panel.button("Deal again", () =>
    figure.set({ deal: (figure.state.deal % deals.three.length) + 1 }),
  );
  const chart = figure.panel.plot({ label: "The answers of every deal", aspect: 1.5 });
  const note = figure.panel.note("answer");

  return (state: State): string => {
    const dealt = deals[state.plan];
    const current = dealt[(state.deal - 1) % dealt.length];
    const words =
      `These give A = ${fixed(current.answer)}°. An error of ${slip}° in one observation ` +
      `can move that by ${fixed(current.shift, 3)}°.`;
    drawGroups(plot, points, current);
    drawAnswers(chart, state, current, figure.store.live);
    again.update({ enabled: dealt.length > 1 });
    note.set(words);
    return `${words} ${listOf(current)}`;
  };
}
