/** Each formula, with what the plot shows of it. */

import { NAMES } from "../_topics/lattice";
import * as f from "../_web/formula";
import {
  drawResiduals,
  type Figure,
  fitConjugate,
  fitOls,
  fitOrthogonal,
  foot,
  lineAlong,
  moments,
  num,
  type Plot,
} from "../_web/kit";
import { ellipse } from "../_web/math/wave";
import * as model from "./model";
import { aboutTerms, drawTerms, termsTable, TONES } from "./terms";
import type { State } from "./traits";

/** Adds its parts, and returns what draws a state and gives its numbers, a remark and the answer. */
type Subject = (
  figure: Figure<State>,
  plot: Plot,
  add: (...parts: Parameters<typeof f.formula>) => void,
) => (state: State, sums: model.Sums) => { numbers: f.Numbers; remark: string; answer: string };

type Pair = "xx" | "xy" | "yy";
const S = (pair: Pair) => f.symbol(`S${pair}`, TONES[pair]);
const sum = (pair: Pair) => f.slot(pair, pair === "xy" ? "−120.0" : "120.0", TONES[pair]);
const said = (name: string, value?: string) =>
  value ? `${name} is ${value.replace("= ", "").replace("≈", "about")}.` : "";

const slope: Subject = ({ panel }, plot, add) => {
  const table = panel.add(termsTable(["dx", "dy", "xy", "xx"]));
  const a = () => f.symbol("a", "ols");
  const ratio = () => f.fraction(sum("xy"), sum("xx"));
  add("a", a(), [f.fraction(S("xy"), S("xx")), ratio()], f.result("a", "−10.00", "ols"));
  const symbols = [f.mean(f.symbol("y")), "−", a(), f.mean(f.symbol("x"))];
  const filled = [f.slot("y", "10.0"), "−", ratio(), "×", f.slot("x", "10.0")];
  add("b", f.symbol("b", "ols"), [symbols, filled], f.result("b", "−90.00", "ols"));
  return ({ points, held }, sums) => {
    const [{ line }, numbers] = [fitOls(moments(points)), model.slopeNumbers(sums)];
    drawTerms(plot, points[held], sums);
    if (line) plot.line(line, { tone: "ols" });
    plot.centroid([sums.x, sums.y]);
    table.set(points, sums, held);
    const none = "Every x is the same, so the formula divides by zero. There is no slope.";
    const remark = line ? aboutTerms(points, sums, held) : none;
    return { numbers, remark, answer: said("The slope", numbers.a) };
  };
};

const correlation: Subject = ({ panel }, plot, add) => {
  const table = panel.add(termsTable(["xy", "xx", "yy"]));
  const symbols = f.fraction(S("xy"), f.root([S("xx"), S("yy")]));
  const filled = f.fraction(sum("xy"), f.root([sum("xx"), "×", sum("yy")]));
  add("r", f.symbol("r"), [symbols, filled], f.result("r", "−1.00"));
  return ({ points, held }, sums) => {
    const [ols, conjugate] = [fitOls, fitConjugate].map((fit) => fit(moments(points)).line);
    drawTerms(plot, points[held], sums);
    if (ols) plot.line(ols, { tone: "ols" });
    if (conjugate) plot.line(conjugate, { tone: "conjugate" });
    plot.centroid([sums.x, sums.y]);
    table.set(points, sums, held);
    const numbers = model.correlationNumbers(sums);
    const none = `Every ${ols ? "y" : "x"} is the same, so the formula divides by zero. There is no correlation.`;
    const remark = numbers.r ? aboutTerms(points, sums, held) : none;
    return { numbers, remark, answer: said("The correlation", numbers.r) };
  };
};

function aboutLean({ xx, xy, yy }: model.Sums): string {
  if (xy)
    return `R − K is positive, so the slope has the sign of the denominator. The line ${xy > 0 ? "rises" : "falls"}, as the cloud does.`;
  const zero = "The formula divides by zero.";
  if (xx === yy) return `${zero} The cloud is round, and every line through the centroid ties.`;
  return `${zero} The cloud is ${xx > yy ? "wide, and its line is level" : "tall, and its line is vertical"}.`;
}

const orthogonal: Subject = (_, plot, add) => {
  const [K, R] = [() => f.symbol("K"), () => f.symbol("R")];
  const k = () => f.slot("(K)", "(−60.0)");
  const xy = f.slot("(xy)", "(−120.0)", TONES.xy);
  const halves = [S, sum].map((show) => f.fraction([show("xx"), "−", show("yy")], "2"));
  const roots = [
    [K(), S("xy")],
    [k(), xy],
  ].map(([p, q]) => f.root([f.squared(p), "+", f.squared(q)]));
  const slopes = [
    f.fraction([R(), "−", K()], S("xy")),
    f.fraction([f.slot("(R)", "120.0000"), "−", k()], sum("xy")),
  ];
  add("K", K(), halves, f.result("K", "−60.0"));
  add("R", R(), roots, f.result("R", "120.0000"));
  add("a", f.symbol("a", "orthogonal"), slopes, f.result("a", "−600.00", "orthogonal"));
  return ({ points }, sums) => {
    const [{ line }, numbers] = [fitOrthogonal(moments(points)), model.orthogonalNumbers(sums)];
    plot.polygons([ellipse(moments(points))], { tone: "muted", fill: 0.08, width: 0 });
    if (line) drawResiduals(plot, points, line, { measure: "orthogonal", shape: "segments" });
    if (line) plot.line(line, { tone: "orthogonal" });
    plot.centroid([sums.x, sums.y]);
    return { numbers, remark: aboutLean(sums), answer: said("The orthogonal slope", numbers.a) };
  };
};

const radius: Subject = ({ panel }, plot, add) => {
  panel.slider("quarters", { label: "Slope of your line, a", format: (q) => num(q / 4) });
  const [e, a] = [() => f.symbol("ei", "ols"), () => f.symbol("a", "own")];
  const steepness = () => f.slot("(a)", "(−3.00)", "own");
  const residuals = [
    [f.symbol("yi"), "−", a(), f.symbol("xi"), "−", f.symbol("b", "own")],
    [
      f.slot("y", "10"),
      "−",
      steepness(),
      "×",
      f.slot("x", "10"),
      "−",
      f.slot("(b)", "(−7)", "own"),
    ],
  ];
  add("e", e(), residuals, f.result("e", "−23.00", "ols"));
  const radii = [
    [e(), a()],
    [f.slot("(e)", "−23.00", "ols"), steepness()],
  ].map(([p, q]) => f.fraction(f.absolute(p), f.root(["1", "+", f.squared(q)])));
  add("d", f.symbol("di", "orthogonal"), radii, f.result("d", "10.00", "orthogonal"));
  return ({ points, held, quarters }) => {
    const [point, line] = [points[held], lineAlong(model.PIVOT, [4, quarters])];
    drawResiduals(plot, [point], line, { measure: "orthogonal", shape: "circles" });
    plot.segments([[point, foot(point, line, "ols")]], { tone: "ols", width: 3 });
    plot.line(line, { tone: "own" });
    const numbers = model.radiusNumbers(point, quarters / 4);
    const remark = `These are the numbers of point ${NAMES[held]}. Tap another point to see its own.`;
    return { numbers, remark, answer: said("The radius", numbers.d) };
  };
};

export const SUBJECTS = { slope, correlation, orthogonal, radius };
