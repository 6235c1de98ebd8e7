/** The residuals of points from a line, as segments, squares or circles. */

import { distance, foot, type Line, type Measure, type Point, squareOn } from "../math/geometry";
import type { Marks } from "./marks";
import type { Tone } from "./tones";

export type ResidualShape = "none" | "segments" | "squares" | "circles";

export function drawResiduals(
  plot: Marks,
  points: readonly Point[],
  line: Line,
  { measure, shape, tone = measure }: { measure: Measure; shape: ResidualShape; tone?: Tone },
): void {
  if (shape === "none") return;
  const residuals = points.map((p) => [p, foot(p, line, measure)]);
  const style = { tone, name: shape };
  if (shape === "squares")
    plot.polygons(
      residuals.map((ends) => squareOn(ends[0], ends[1], line)),
      style,
    );
  if (shape === "circles")
    plot.circles(
      points,
      residuals.map(([p, q]) => distance(p, q)),
      style,
    );
  plot.segments(residuals, { tone, name: "residuals" });
}
