/** Shows a figure as an anywidget, with its state kept in step with the Python traits. */

import { mount, type Setup } from "../kit/figure";
import type { Folding } from "../kit/fold";
import type { Inputs } from "../kit/schema";

interface Model {
  get(key: string): unknown;
  set(key: string, value: unknown): void;
  save_changes(): void;
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
}

export function widget(kind: string, setup: Setup<object>) {
  function render({ model, el }: { model: Model; el: HTMLElement }): () => void {
    const keys = model.get("_fields") as string[];
    const read = () => Object.fromEntries(keys.map((key) => [key, model.get(key)]));
    const root = el.appendChild(document.createElement("figure"));
    root.className = "lsq-figure";
    root.dataset.kind = kind;
    // Keys pressed in the figure are not the notebook's shortcuts.
    root.dataset.lmSuppressShortcuts = "true";

    let sending = false;
    const changed = (patch: object) => {
      sending = true;
      for (const [key, value] of Object.entries(patch)) model.set(key, value);
      model.save_changes();
      sending = false;
    };
    const caption = model.get("caption") as string;
    const [inputs, fold] = [model.get("_inputs") as Inputs, model.get("_fold") as Folding];
    const snapshot = { name: "", caption, state: read(), inputs, fold };
    const { store } = mount(root, setup, snapshot, { changed });
    const receive = () => {
      // Several traits may change in one message, and the first event sees them all.
      const now = read();
      const shown = store.state as typeof now;
      if (!sending && keys.some((key) => now[key] !== shown[key])) store.receive(now);
    };
    for (const key of keys) model.on(`change:${key}`, receive);
    return () => {
      for (const key of keys) model.off(`change:${key}`, receive);
      store.close();
    };
  }
  return { render };
}
