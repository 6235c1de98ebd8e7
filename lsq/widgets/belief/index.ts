/** Prior, likelihood and posterior for one coefficient. */

import { clamp, type Figure, fixed, type Plot, type Point, type Range, snap } from "../_web/kit";
import { placesApart } from "../_topics/apart";
import { type Bell, bells, curveOf } from "./model";
import type { State } from "./traits";

const VIEW: Range = [0, 0.7];
const CURVES = [
  { key: "prior", label: "prior", tone: "series2" },
  { key: "survey", label: "likelihood", tone: "series3" },
  { key: "posterior", label: "posterior", tone: "bayes" },
] as const;

function drawBell(plot: Plot, k: number, bell: Bell, peak: number): void {
  const { key, tone } = CURVES[k];
  const curve = curveOf(bell, peak);
  plot.polygons([curve], { tone, width: 0, fill: key === "posterior" ? 0.25 : 0.07 });
  plot.curve(curve, { tone });
}

/** The posterior is named above its peak, and each source on the side away from the other. */
function drawName(plot: Plot, state: State, k: number, [mean, sd]: Bell, peak: number): void {
  const { key, label, tone } = CURVES[k];
  if (key === "posterior") {
    plot.text([mean, peak], label, { tone, offset: [0, -12] });
    return;
  }
  const side = (state.prior <= state.survey ? -1 : 1) * (key === "prior" ? 1 : -1);
  const x = clamp(mean + side * Math.min(sd, 0.1), 0.11, 0.51);
  const y = peak < 0.3 ? peak + 0.08 : (0.75 - 0.1 * k) * peak + 0.04;
  const at: Point = [key === "prior" ? x : Math.max(x, 0.19), y];
  plot.text(at, label, { tone, anchor: side < 0 ? "end" : "start", offset: [6 * side, 0] });
}

function drawKnob(figure: Figure<State>, plot: Plot, k: number, [mean]: Bell): void {
  const { key, label, tone } = CURVES[k];
  if (key === "posterior") return;
  plot.handles(key, [[mean, 0]], {
    tone,
    shape: "diamond",
    step: [0.01, 0.01],
    label: () => `Centre of the ${label}: ${fixed(mean)}`,
    move: (_, [a]) => figure.set({ [key]: clamp(snap(a, 0.01), 0.1, 0.6) }),
  });
}

function readingsOf(curves: Bell[]): string[] {
  const [prior, survey, posterior] = curves.map(([, sd]) => sd);
  const places = placesApart(posterior, Math.min(prior, survey), 3);
  return curves.map(([mean, sd]) => `${fixed(mean, 3)} ± ${fixed(sd, places)}`);
}

export default function setup(figure: Figure<State>) {
  figure.hint("Drag the diamonds to move the prior and the likelihood.");
  const plot = figure.stage.plot({ label: "Three normal curves", aspect: 1.3 });
  figure.panel.slider("doubt", { label: "Prior's standard deviation", step: 0.01 });
  figure.panel.slider("firms", { label: "Firms surveyed", stops: [1, 2, 4, 8, 16, 32, 64] });
  const readouts = CURVES.map(({ key, ...style }) => figure.panel.readout(key, style));

  return (state: State): string => {
    const curves = bells(state);
    const narrowest = curves[2][1];
    plot.frame({
      x: VIEW,
      y: [-0.1, 1.15],
      xLabel: "coefficient a",
      yLabel: "density",
      yTicks: [],
    });
    curves.forEach((bell, k) => {
      const peak = narrowest / bell[1];
      drawBell(plot, k, bell, peak);
      drawName(plot, state, k, bell, peak);
      drawKnob(figure, plot, k, bell);
    });
    const readings = readingsOf(curves);
    readouts.forEach((readout, k) => readout.set(readings[k]));
    return CURVES.map(({ label }, k) => `The ${label} is ${readings[k]}.`).join(" ");
  };
}
