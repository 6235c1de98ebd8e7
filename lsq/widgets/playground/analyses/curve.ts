/** Which exponential, power, saturation or logistic curve fits best? */

import { call, columnOf, dict } from "../code/python";
import type { Column } from "../table/columns";
import type { Form } from "./form";
import type { Analysis } from "./job";
import { errorBars, measured } from "./measurements";

const FAMILIES = {
  exponential: {
    label: "exponential: decay or growth",
    names: ["amplitude", "rate", "background"],
  },
  power: { label: "power of x", names: ["scale", "exponent"] },
  saturation: { label: "saturation: rises, levels off", names: ["maximum", "half_point"] },
  logistic: { label: "logistic: an S shape", names: ["maximum", "rate", "midpoint"] },
};
type Family = keyof typeof FAMILIES;

const HALF_LIFE = [
  "rates = [fit.coefficients[1], *fit.coefficient_intervals()[1]]",
  "times = np.log(2) / np.abs(rates)",
  'print("The half-life or doubling time:", times[0])',
  "if rates[1] * rates[2] > 0:",
  '    print("Its 95% interval:", np.sort(times[1:]))',
];

/** Where `lsq` measures x from when it finds a start, so that typed values mean what found ones do. */
function anchorOf(form: Form, family: Family, { values }: Column): [string, number] | undefined {
  const all = form.complete.map((row) => values?.[row] ?? 0);
  const ends = [Math.min, Math.max].map((pick) => all.reduce((a, b) => pick(a, b), all[0]));
  const [near, far] = ends.sort((a, b) => Math.abs(a) - Math.abs(b));
  const key = family === "exponential" ? "origin" : family === "power" ? "reference" : undefined;
  return key && Math.abs(far - near) < Math.abs(near) ? [key, near] : undefined;
}

function fitting(start: [string, number | null][], errors: string | undefined): string[] {
  const given = start.flatMap(([name, value]): [string, string][] =>
    value === null ? [] : [[name, `${value}`]],
  );
  const fit = (from?: string) => `fit = ${call("lsq.fit_curve", "model", "x", "y", from, errors)}`;
  if (given.length === start.length) return [fit(dict(given))];
  return given.length === 0
    ? [fit()]
    : [fit(), fit(`dict(zip(fit.names, fit.start)) | ${dict(given)}`)];
}

export const curve: Analysis = {
  purpose:
    "Fit a curve of a known kind, such as a decay towards a background. Its starting values are found for you.",
  needs: 2,
  ask(form) {
    const kinds = Object.entries(FAMILIES).map(([key, { label }]): [Family, string] => [
      key as Family,
      label,
    ]);
    const family = form.menu("family", "The curve", kinds);
    const [first, second] = measured(form);
    const [x, y] = [form.column("x", "x", first), form.column("y", "y", second)];
    form.newLine();
    const sy = errorBars(form, "sy", y);
    const counts = !sy && form.tick("counts", "y is a count, such as of decays in a minute");
    form.requireDistinct(x, y, sy?.column);
    form.section = "Starting values";
    const start = FAMILIES[family].names.map((name): [string, number | null] => [
      name,
      form.number(`start ${family} ${name}`, name.replace("_", " ")) ?? null,
    ]);

    const anchor = start.some(([, value]) => value !== null)
      ? anchorOf(form, family, x)
      : undefined;
    const model = `lsq.curves.${family}`;
    const code = [
      `x, y = ${columnOf(x)}, ${columnOf(y)}`,
      `model = ${anchor ? call("functools.partial", model, anchor.join("=")) : model}`,
      ...fitting(start, counts ? "counts=True" : sy && `sy=${sy.code}`),
      "print(fit.summary())",
    ];
    const settings = { x: x.name, y: y.name, family, sy: sy?.settings, counts };
    return {
      settings: {
        ...settings,
        start: Object.fromEntries(start),
        anchor: anchor && Object.fromEntries([anchor]),
      },
      code: family === "exponential" ? [code, HALF_LIFE] : [code],
    };
  },
};
