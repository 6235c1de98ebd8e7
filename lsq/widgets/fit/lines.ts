/** The fitted lines, each with a readout that switches it on and off. */

import {
  equation,
  type Figure,
  FITS,
  labelOf,
  type Line,
  type Measure,
  type Moments,
  num,
  type Plot,
  type Point,
  REFUSALS,
  settle,
  slopeOf,
} from "../_web/kit";
import { scoreOf, spansOf } from "./state";
import type { State } from "./traits";

/** The x-on-y line's equation is solved for x, so it does not show the slope that the eye sees. */
function asDrawn(line: Line | undefined, [width, height]: Point): string {
  if (!line) return "";
  const upright = settle(1 / slopeOf(line), width / height) === 0;
  return `As drawn, x on y ${upright ? "is vertical" : `has slope ${num(slopeOf(line))}`}.`;
}

function fittedLine(figure: Figure<State>, plot: Plot, method: Measure) {
  const onToggle = (on: boolean) => {
    const others = figure.state.lines.filter((other) => other !== method);
    figure.set({ lines: on ? [...others, method] : others });
  };
  const readout = figure.panel.readout(method, { tone: method, onToggle });

  return (state: State, points: Point[], sums: Moments): string => {
    const { line, cause } = FITS[method](sums);
    const shown = state.lines.includes(method);
    if (!shown || !line) {
      const text = shown && cause ? REFUSALS[cause] : "Tick to show this line";
      readout.set(text, "", shown);
      return shown ? `${labelOf(method)}: ${text}.` : "";
    }
    plot.line(line, { tone: method, name: method });
    if (figure.store.hurried) return "";
    const text = equation(line, method === "conjugate" ? "x" : "y", spansOf(state));
    const sum = num(scoreOf(state, points, line, method));
    readout.set(text, `sum of squares ${sum}`);
    return `${labelOf(method)}: ${text}, with a sum of squared residuals of ${sum}.`;
  };
}

export function fittedLines(figure: Figure<State>, plot: Plot) {
  const { methods } = figure.state;
  const lines = methods.map((method) => fittedLine(figure, plot, method));
  const conjugateSlope = figure.panel.note("conjugate-slope");

  /** Draws those that are switched on, and returns sentences about them. */
  return (state: State, points: Point[], sums: Moments): string[] => {
    const sentences = lines.map((draw) => draw(state, points, sums));
    if (figure.store.hurried) return [];
    const sideways = methods.includes("conjugate") && state.lines.includes("conjugate");
    const aside = asDrawn(sideways ? FITS.conjugate(sums).line : undefined, spansOf(state));
    conjugateSlope.set(aside);
    return [...sentences, aside];
  };
}
