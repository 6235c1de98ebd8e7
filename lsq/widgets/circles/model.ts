/** The shapes that stand on a line's residuals, and their total area. */

import { tip } from "../_topics/rounding";
import { type Line, type Point, total } from "../_web/math/geometry";

export { radius, roundedSquare, tip } from "../_topics/rounding";

/** The sum of c·r² over the points. */
export function totalArea(points: Point[], line: Line, c: number, shrink: number): number {
  const tips = points.map((p) => tip(p, line, shrink));
  return c * total(points.map(([x, y], i) => (x - tips[i][0]) ** 2 + (y - tips[i][1]) ** 2));
}
