/** Circles of many sizes through one short arc, scored in both ways. */

import { circleAbout, nearest, outline } from "../_topics/round";
import { type Figure, fixed, indexOfLeast, type Plot, type Point } from "../_web/kit";
import { scores } from "./model";
import type { State } from "./traits";

const SCORES = [
  { key: "G", label: "Algebraic, G", tone: "ols", places: 0 },
  { key: "F", label: "Geometric, F", tone: "orthogonal", places: 2 },
] as const;

export default function setup(figure: Figure<State>) {
  figure.hint("Change the radius. The circle keeps as near to the pixels as it can.");
  const plot = figure.stage.plot({ label: "Edge pixels and your circle", aspect: 3, equal: true });
  const chart = figure.stage.plot({ label: "Both sums against the radius", aspect: 1.8 });
  figure.panel.slider("radius", { label: "Radius R", format: (v) => `${v} pixels` });
  const readouts = SCORES.map(({ key, label, tone }) => figure.panel.readout(key, { label, tone }));
  const { points, circles } = figure.state;
  const radii = circles.map((circle) => circle[2]);
  const sums = SCORES.map((_, k) => circles.map((circle) => scores(points, circle)[k]));

  return ({ radius }: State): string => {
    const at = radii.indexOf(radius);
    const circle = circleAbout([circles[at][0], circles[at][1]], radius);
    plot.frame({ x: [-13, 13], y: [-4.5, 3], bare: true });
    plot.curve(outline(circle, 7), { tone: "own" });
    plot.segments(
      points.map((p) => [p, nearest(p, circle).point]),
      { tone: "orthogonal" },
    );
    plot.dots(points, { size: 3 });
    drawScores(chart, radii, sums, at);
    const words = SCORES.map(({ label, places }, k) => {
      const best = indexOfLeast(sums[k]);
      const remark = at === best ? "least here" : `falls if R ${at > best ? "shrinks" : "grows"}`;
      readouts[k].set(fixed(sums[k][at], places), remark);
      return `${label}, is ${fixed(sums[k][at], places)}: ${remark}.`;
    });
    return `The radius is ${radius}. ${words.join(" ")}`;
  };
}

function drawScores(chart: Plot, radii: number[], sums: number[][], at: number): void {
  chart.frame({ x: [10, 60], y: [0, 4], xLabel: "radius R", yLabel: "sum ÷ its least value" });
  chart.segments([[0, 4].map((y) => [radii[at], y])], { tone: "own", guide: true });
  SCORES.forEach(({ key, tone }, k) => {
    const least = Math.min(...sums[k]);
    const path = radii.map((radius, i): Point => [radius, sums[k][i] / least]);
    chart.curve(path, { tone });
    chart.dots([path[at]], { tone, size: 5 });
    const end = path.findLast(([x, y]) => x < 57 && y < 3.5) ?? path[0];
    chart.text(end, key, { tone, offset: [-8, -12] });
  });
}
