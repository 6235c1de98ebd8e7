/** Points to drag about a decay curve, with its vertical and its orthogonal fit. */

import {
  clamp,
  distance,
  type Figure,
  fixed,
  linspace,
  num,
  type Plot,
  type Point,
  type Tone,
} from "../_web/kit";
import { below, fits, isUpright, nearest, sumOf } from "./model";
import type { State } from "./traits";

const METHODS = [
  { tone: "ols", label: "vertical", reach: below },
  { tone: "orthogonal", label: "orthogonal", reach: nearest },
] as const;

function drawCircles(plot: Plot, points: Point[], feet: Point[], tone: Tone): void {
  const radii = points.map((p, i) => distance(p, feet[i]));
  plot.circles(points, radii, { tone, name: "circles" });
  plot.segments(
    points.map((p, i) => [p, feet[i]]),
    { tone },
  );
}

function drawCurve(plot: Plot, beta: Point, tone: Tone, label: string): void {
  const [[left, right], [logA, k]] = [plot.axes.x, beta];
  // Even steps in x alone would jump over the whole rise of a steep curve.
  const trace = [
    ...linspace(left, right, 80),
    ...linspace(-4, 3, 60).map((logY) => (logA - logY) / k),
  ]
    .filter((x) => x >= left && x <= right)
    .sort((a, b) => a - b)
    .map((x) => below([x, 0], beta))
    .filter(([, y]) => y < 40);
  plot.curve(trace, { tone });
  const seen = trace.filter(([x, y]) => x > 0 && x < 8 && y < (tone === "ols" ? 7 : 9.7));
  const top = seen.at(beta[1] > 0 ? 0 : -1);
  const anchor = tone === "ols" ? "middle" : "start";
  if (top) plot.text(top, label, { tone, anchor, offset: tone === "ols" ? [14, -14] : [10, 0] });
}

const written = ([logA, k]: Point) => `A = ${num(Math.exp(logA))}, k = ${fixed(k, 3)}`;

export default function setup(figure: Figure<State>) {
  figure.hint("Drag a point.");
  const plot = figure.stage.plot({ label: "Seven points and two fitted curves", equal: true });
  const options = METHODS.map(({ tone, label }): [State["circles"], string] => [tone, label]);
  figure.panel.choice("circles", { label: "Circles of which fit", options });
  const readouts = METHODS.map(({ tone, label }) => figure.panel.readout(label, { tone, label }));

  return ({ points, circles }: State): string => {
    plot.frame({ x: [-0.5, 10.3], y: [-0.5, 10.3], xLabel: "x", yLabel: "y" });
    const words = fits(points).map((beta, k) => {
      const { tone, label, reach } = METHODS[k];
      if (!beta) {
        readouts[k].set("No curve fits a column of points.");
        return `There is no ${label} fit.`;
      }
      if (tone === circles)
        drawCircles(
          plot,
          points,
          points.map((p) => reach(p, beta)),
          tone,
        );
      drawCurve(plot, beta, tone, label);
      if (isUpright(beta)) {
        readouts[k].set("almost upright");
        return `The ${label} fit is almost upright.`;
      }
      const [E, F] = [below, nearest].map((way) => num(+sumOf(points, beta, way).toFixed(2)));
      readouts[k].set(written(beta), `E = ${E}, F = ${F}`);
      return `The ${label} fit has ${written(beta)}.`;
    });
    plot.handles("point", points, {
      move: (i, [x, y]) =>
        figure.set({ points: points.with(i, [clamp(x, 0, 10), clamp(y, 0.1, 10)]) }),
    });
    return words.join(" ");
  };
}
