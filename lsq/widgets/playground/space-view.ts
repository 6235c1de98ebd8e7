/** Three columns: the line and the plane of closest fit. */

import {
  extent,
  type Figure,
  fixed,
  middle,
  num,
  type Range,
  type Region,
  settle,
  Space,
  span,
  type Vec,
  vec,
} from "../_web/kit";
import { byGroup } from "./groups";
import { cached, type Findings, RING, sample, type Selection, shorten } from "./selection";
import type { State } from "./traits";

const MOST_DRAWN = 300;

function prepare({ rows }: Selection) {
  const points = rows as Vec[];
  const ranges = [0, 1, 2].map((k) => extent(points.map((p) => p[k])));
  const longest = Math.max(...ranges.map(span));
  // The axes share one scale, so a narrow column is given room rather than stretched.
  const box = ranges.map((range): Range => {
    const half = Math.max(span(range), longest / 2) / 2;
    return [middle(range) - half, middle(range) + half];
  }) as [Range, Range, Range];
  const [line, plane] = [vec.fitLine(points), vec.fitPlane(points)];
  return { points, box, longest, line, plane, drawn: sample(points, MOST_DRAWN) };
}

export function spaceView(figure: Figure<State>, stage: Region<State>, panel: Region<State>) {
  const space = new Space(stage, { label: "Your points, and their line or plane" });
  const table = panel.table("flats", "The line and the plane of closest fit");
  const flats = ["line", "plane"] as const;
  panel.choice("flat", { label: "Show the", options: flats.map((flat) => [flat, flat]) });
  const note = panel.note("flats");
  const prepared = cached(prepare);

  return (selection: Selection, picked: number): Findings => {
    const { points, box, longest, line, plane, drawn } = prepared(selection);
    const { flat } = figure.state;
    const fit = { line, plane }[flat];
    const foot = (p: Vec) =>
      !fit ? p : "normal" in fit ? vec.footOnPlane(p, fit) : vec.footOnLine(p, fit);
    const [x, y, z] = shorten(selection.names);
    space.frame({ box, labels: [x, y, z] });
    if (flat === "plane" && plane) space.plane(plane, { tone: "orthogonal" });
    if (flat === "line" && line) space.line(line, { tone: "orthogonal" });
    space.segments(
      drawn.map((i) => [points[i], foot(points[i])]),
      { tone: "orthogonal" },
    );
    const size = drawn.length > 100 ? 2.5 : 4;
    for (const [style, some] of byGroup(figure.state, selection, drawn))
      space.dots(
        some.map((i) => points[i]),
        { size, ...style },
      );
    if (picked >= 0) space.dots([points[picked]], RING);

    const rms = (sum: number) => num(settle(Math.sqrt(sum / points.length), longest));
    const parts = (v: Vec | undefined) =>
      vec.each((k) => v?.[k] ?? NaN).map((c) => (v ? fixed(c, 4) : "–"));
    const [direction, normal] = [parts(line?.direction), parts(plane?.normal)];
    const centroid = (line ?? plane)?.point.map((c) => num(settle(c, longest)));
    table.set([
      ["", "line's direction", "plane's normal"],
      ...["x", "y", "z"].map((axis, k) => [axis, direction[k], normal[k]]),
      ["rms distance", ...[line, plane].map((found) => (found ? rms(found.sumSquares) : "–"))],
    ]);
    const sentences = [
      centroid ? `The centroid is (${centroid.join(", ")}).` : "",
      line ? "" : "No one line is best.",
      plane ? "" : "No one plane is best, as far as this page's arithmetic can tell.",
      drawn.length === points.length
        ? ""
        : `The picture shows ${MOST_DRAWN} of the points; the fits use all.`,
    ];
    note.set(sentences.filter(Boolean).join(" "));
    const call = (name: string) => `print(lsq.fit_${name}(np.column_stack([x, y, z])))`;
    return {
      description: `Direction ${direction.join(", ")}. Normal ${normal.join(", ")}. ${sentences.join(" ")}`,
      spots: (height) =>
        drawn.map((i) => {
          const [across, up] = space.project(points[i]);
          return [i, [across, height - up]];
        }),
      residuals: () => [
        `distance to the ${flat}`,
        points.map((p) => (fit ? vec.norm(vec.sub(p, foot(p))) : NaN)),
      ],
      code: flats.filter((name) => ({ line, plane })[name]).map(call),
    };
  };
}
