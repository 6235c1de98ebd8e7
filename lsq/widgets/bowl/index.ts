/** The sum of squares as a landscape over slope and intercept, with the reader's line as a dot. */

import {
  clamp,
  type Figure,
  fixed,
  foot,
  KNOB,
  lineAlong,
  linear,
  num,
  type Plot,
  type Point,
  snap,
} from "../_web/kit";
import { contourMap, levelButtons, moveTo, sumText, verdict } from "./map";
import { heightOf, type Surface, surface } from "./model";
import { slices } from "./slices";
import type { State } from "./traits";

/** The income at which the second diamond holds the line. The first is at zero. */
const FAR = 3000;

/** Two diamonds hold the line. Each is caught where the best line passes. */
function drawEnds(figure: Figure<State>, plot: Plot, best: Point): void {
  const { slope, intercept, intercepts } = figure.state;
  const far = heightOf([slope, intercept], FAR);
  const ends: Point[] = [
    [0, intercept],
    [FAR, far],
  ];
  plot.handles("line", ends, {
    ...KNOB,
    step: [10, 10],
    label: (_, [x, y]) => `Height of your line at ${num(x)}: ${num(y)}`,
    goals: (end, [x]) => [[x, Math.round(heightOf(best, ends[end][0]))]],
    move(end, [, y]) {
      const [near, top] = end === 0 ? [clamp(y, ...intercepts), far] : [intercept, y];
      moveTo(figure, [snap((top - near) / FAR, 0.001), near]);
    },
  });
}

function originSlider(figure: Figure<State>): void {
  figure.tray.slider("origin", {
    label: "Measure x from",
    step: 0.25,
    // The line stays where it is, so its intercept changes.
    set(origin) {
      const { slope, intercept, origin: before } = figure.state;
      figure.set({ origin, intercept: heightOf([slope, intercept], origin - before), trail: [] });
    },
  });
}

const lineAt = ([a, b]: Point, origin: number) => lineAlong([origin, b], [1, a]);

function drawOwnLine(plot: Plot, { step, points, slope, intercept, origin }: State): void {
  const [line, byEye] = [lineAt([slope, intercept], origin), step === "eye"];
  const residuals = points.map((p) => [p, foot(p, line, "ols")]);
  plot.segments(residuals, { tone: "own", opacity: byEye ? 0.3 : 1 });
  plot.dots(points, byEye ? { size: 2, opacity: 0.75 } : { size: 5 });
  plot.line(line, { tone: "own" });
}

/** The place from which x is measured, and the line's height there. */
function drawIntercept(plot: Plot, { view, origin, intercept }: State): void {
  plot.segments([view.y.map((y) => [origin, y])], { tone: "muted", guide: true });
  plot.dots([[origin, intercept]], { tone: "own", fill: 0, size: 6 });
  plot.text([origin, view.y[1]], `b = ${fixed(intercept)}`, {
    tone: "own",
    anchor: "start",
    offset: [6, 8],
  });
}

/** The equations and their sums. Returns what shows them, and says them in words. */
function results(figure: Figure<State>) {
  const { tray, state } = figure;
  const own = tray.readout("own", { tone: "own" });
  const onToggle = (reveal: boolean) => figure.set({ reveal });
  const best = state.step === "eye" ? tray.readout("ols", { tone: "ols", onToggle }) : undefined;
  const note = tray.note("verdict");

  return ({ slope, intercept, origin, reveal }: State, bowl: Surface): string => {
    const at: Point = [slope, intercept];
    const text = ([a, b]: Point) => `y = ${linear(a, b, origin ? `(x − ${num(origin)})` : "x")}`;
    const sum = `E = ${sumText(bowl.height(at))}`;
    own.set(text(at), sum);
    if (reveal) best?.set(text(bowl.bottom), `E = ${sumText(bowl.least)}`);
    else best?.set("Tick to show the best line", "", false);
    note.set(verdict(bowl, at));
    return `Your line is ${text(at)}, with ${sum}. ${verdict(bowl, at)}`;
  };
}

/** The points and the reader's line, beside the map. */
function sideBySide(figure: Figure<State>) {
  const byEye = figure.state.step === "eye";
  figure.hint(
    byEye
      ? "Drag a diamond in either picture."
      : "Slide the origin of x, then press the two buttons in turn.",
  );
  const row = figure.stage.row();
  const plot = row.plot({ label: "Points, your line and its residuals", aspect: 1.2 });
  const map = contourMap(figure, row, 1.2);
  if (!byEye) {
    originSlider(figure);
    levelButtons(figure, figure.stage);
  }
  const report = results(figure);

  return (state: State): string => {
    const bowl = surface(state.points, state.origin);
    plot.frame(state.view);
    map.draw(state, bowl);
    drawOwnLine(plot, state);
    if (state.reveal) {
      plot.line(lineAt(bowl.bottom, state.origin), { tone: "ols" });
      map.plot.dots([bowl.bottom], { tone: "ols", size: 5 });
    }
    if (byEye) drawEnds(figure, plot, bowl.bottom);
    else drawIntercept(plot, state);
    return report(state, bowl);
  };
}

export default function setup(figure: Figure<State>) {
  return figure.state.step === "slices" ? slices(figure) : sideBySide(figure);
}
