/** The fit figure's controls. A chapter chooses which of them to show. */

import { type Figure, fixed, middle, type Plot, span } from "../_web/kit";
import { added, chosen, MOST_POINTS, presetOf, removed } from "./state";
import type { State } from "./traits";

function editButtons(figure: Figure<State>, plot: Plot): () => void {
  const row = figure.tray.row();
  const add = row.button("Add a point", () => {
    // Successive points go round a ring, so that none hides another.
    const { x, y } = presetOf(figure.state);
    const turn = 2.4 * figure.state.count;
    const across = middle(x) + (span(x) * Math.cos(turn)) / 5;
    figure.set(added(figure.state, [across, middle(y) + (span(y) * Math.sin(turn)) / 5]));
  });
  const remove = row.button("Remove a point", () => {
    figure.set(removed(figure.state, plot.selected("point") ?? figure.state.count - 1));
  });
  return () => {
    if (figure.store.hurried) return;
    add.update({ enabled: figure.state.count < MOST_POINTS });
    remove.update({ enabled: figure.state.count > 0 });
  };
}

const has = ({ state }: Figure<State>, control: State["controls"][number]) =>
  state.controls.includes(control);

function residualChoices(figure: Figure<State>): void {
  const { panel } = figure;
  if (has(figure, "residuals")) {
    const shapes = ["none", "segments", "squares", "circles"] as const;
    panel.choice("residuals", {
      label: "Draw each residual as",
      options: shapes.map((s) => [s, s]),
    });
  }
  if (has(figure, "measure")) {
    panel.choice("measure", {
      label: "Measure each residual",
      options: [
        ["ols", "vertically"],
        ["conjugate", "horizontally"],
        ["orthogonal", "at right angles"],
      ],
    });
  }
}

function cloudSliders(figure: Figure<State>): void {
  const { tray, state } = figure;
  if (has(figure, "noise")) {
    tray.slider("noise", { label: "Noise", step: 0.05, format: (v) => fixed(v) });
  }
  if (has(figure, "count")) {
    const max = Math.max(200, ...Object.values(state.presets).map(({ seeds }) => seeds.length));
    tray.slider("count", { label: "Number of points", min: 2, max });
  }
  if (has(figure, "rotation")) {
    tray.slider("rotation", {
      label: "Turn the cloud",
      goals: () => [-90, -45, 0, 45, 90],
      format: (v) => `${fixed(v, 0)}°`,
    });
  }
}

function presetMenu(figure: Figure<State>): void {
  figure.tray.choice("preset", {
    label: "Data",
    menu: true,
    options: Object.entries(figure.state.presets).map(([key, { title }]) => [key, title]),
    set: (preset) => figure.set(chosen(figure.state, preset)),
  });
}

export function addControls(figure: Figure<State>, plot: Plot): void {
  if (has(figure, "own_line")) figure.panel.toggle("own_line", { label: "Try a line of your own" });
  residualChoices(figure);
  cloudSliders(figure);
  if (Object.keys(figure.state.presets).length > 1) presetMenu(figure);
  if (has(figure, "edit")) figure.store.parts.push({ after: editButtons(figure, plot) });
}
