/** Draws the story at any moment of it, between two steps as well as on one. */

import { radius, roundedSquare, tip } from "../_topics/rounding";
import { along, foot, type Line, type Plot, type Point, span } from "../_web/kit";
import { between, cap, type Lines, openingSquare, progress, swung } from "./model";

const NAMES = { ols: "least squares", orthogonal: "least circles" };
const FILL = 0.17;

export function drawScene(plot: Plot, points: Point[], lines: Lines, time: number): void {
  plot.frame({ x: [0.5, 9.5], y: [0.1, 9.7], bare: true, include: points });
  if (time < 1) return drawCover(plot, points, lines, 1 - progress(time, "Points"));
  const swing = progress(time, "Swing");
  const line = swung(lines, swing);
  if (line && time <= 3) drawSquares(plot, points, line, time);
  else if (line && time < 4) drawRounding(plot, points, line, progress(time, "Circles"));
  else if (line) drawCircles(plot, points, line, progress(time, "Shrink"), swing);
  if (lines.ols) drawLeastSquares(plot, lines.ols, progress(time, "Line", 0, 0.6), swing);
  if (line && swing > 0) {
    const label = swing === 1 ? NAMES.orthogonal : "";
    plot.line(line, { tone: "orthogonal", name: "orthogonal", label });
  }
}

/** The title as a picture: each line with its own shapes. */
function drawCover(plot: Plot, points: Point[], lines: Lines, opacity: number): void {
  const { ols, orthogonal } = lines;
  const style = { fill: FILL, opacity };
  if (ols) {
    const squares = points.map((p) => openingSquare(p, ols, 1));
    plot.polygons(squares, { ...style, tone: "ols", name: "squares" });
  }
  if (orthogonal) {
    const radii = points.map((p) => radius(p, orthogonal, 100));
    plot.circles(points, radii, { ...style, tone: "orthogonal", name: "circles" });
  }
  for (const tone of ["ols", "orthogonal"] as const) {
    const [line, label] = [lines[tone], opacity > 0.8 ? NAMES[tone] : ""];
    if (line) plot.line(line, { tone, opacity, label, name: tone });
  }
}

function drawLeastSquares(plot: Plot, line: Line, grown: number, swing: number): void {
  const style = { tone: "ols", name: "ols" } as const;
  if (grown === 1) return plot.line(line, { ...style, width: 2.5 - 1.2 * swing, label: NAMES.ols });
  const reach = (grown * Math.hypot(span(plot.axes.x), span(plot.axes.y))) / 2;
  if (grown > 0) plot.curve([along(line, -reach), along(line, reach)], style);
}

/** The residuals drop from their points, and then a square opens out of each. */
function drawSquares(plot: Plot, points: Point[], line: Line, time: number): void {
  const [dropped, opened] = [progress(time, "Line", 0.45), progress(time, "Squares")];
  if (opened > 0) {
    const squares = points.map((p) => openingSquare(p, line, opened));
    plot.polygons(squares, { tone: "ols", fill: FILL, name: "squares" });
  }
  const residuals = points.map((p) => [p, between(p, foot(p, line, "ols"), dropped)]);
  if (dropped > 0) plot.segments(residuals, { tone: "ols", name: "residuals" });
}

function drawRounding(plot: Plot, points: Point[], line: Line, share: number): void {
  const shapes = points.map((p) => roundedSquare(p, line, 1 + share * (Math.PI - 1)));
  plot.polygons(shapes, { tone: "ols", fill: FILL, name: "rounding" });
  if (share > 0.9) {
    const caps = points.map((p) => cap(p, radius(p, line, 0), line));
    plot.polygons(caps, { tone: "ols", fill: 0.4, width: 0, opacity: 10 * (share - 0.9) });
  }
  const residuals = points.map((p) => [p, foot(p, line, "ols")]);
  plot.segments(residuals, { tone: "ols", name: "residuals" });
}

/** The circles change colour as they touch, and leave their old outlines until the line swings. */
function drawCircles(plot: Plot, points: Point[], line: Line, shrunk: number, swing: number): void {
  const radiiAt = (share: number) => points.map((p) => radius(p, line, 100 * share));
  const [radii, tips] = [radiiAt(shrunk), points.map((p) => tip(p, line, 100 * shrunk))];
  const trace = Math.min(1, 4 * shrunk) * (1 - 6 * swing);
  if (trace > 0)
    plot.circles(points, radiiAt(0), { tone: "ols", fill: 0, guide: true, opacity: trace });
  if (shrunk < 1) {
    const caps = points.map((p, i) => cap(p, radii[i], line));
    plot.polygons(caps, { tone: "ols", fill: 0.4, width: 0, name: "caps" });
  }
  const spokes = points.map((p, i) => [p, tips[i]]);
  const touching = Math.max(0, 8 * shrunk - 7);
  for (const tone of ["ols", "orthogonal"] as const) {
    const opacity = tone === "ols" ? 1 - touching : touching;
    if (opacity === 0) continue;
    plot.circles(points, radii, { tone, opacity, fill: FILL, name: "circles" });
    plot.segments(spokes, { tone, opacity, name: "residuals" });
  }
}
