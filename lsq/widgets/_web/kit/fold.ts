/** Tucks away the controls and readouts that the text is not about. They keep their places. */

import { html } from "./dom";

/** As `Figure` takes them in Python. */
export interface Folding {
  /** The controls and buttons that stay out. Null leaves them all out. */
  show: string[] | null;
  /** The readouts that are tucked away too. */
  tuck: string[];
}

type Named = [name: string, element: Element];

function named(body: Element, attribute: string, whole: string): Named[] {
  return [...body.querySelectorAll(`[${attribute}]`)].map((element) => [
    element.getAttribute(attribute) ?? "",
    element.closest(whole) ?? element,
  ]);
}

/** A control goes by its trait's name, and a button of its own by its first label. */
const controlsIn = (body: Element): Named[] => [
  ...named(body, "data-control", "[data-control]"),
  ...named(body, "data-button", "button").filter(([, e]) => !e.closest("[data-control]")),
];

const readoutsIn = (body: Element): Named[] => [
  ...["data-readout", "data-note", "data-formula"].flatMap((attribute) =>
    named(body, attribute, ".lsq-readout, .lsq-bar, .lsq-table"),
  ),
  ...named(body, "data-plot", ".lsq-plot"),
];

function complaint(setting: string, asked: string[], parts: Named[]): string | undefined {
  const names = [...new Set(parts.map(([name]) => name))];
  const unknown = asked.find((name) => !names.includes(name));
  return unknown && `${setting} names "${unknown}"; this figure has ${JSON.stringify(names)}.`;
}

export class Fold {
  /** Opens and closes it. There is none if nothing is tucked away. */
  readonly button?: HTMLButtonElement;
  /** What is wrong with the names that it was given, if anything. */
  readonly fault?: string;
  private readonly parts: Named[];
  private revealed = new Set<string>();
  private isOpen = false;

  constructor(
    private readonly body: Element,
    { show, tuck }: Folding = { show: null, tuck: [] },
  ) {
    const [controls, readouts] = [controlsIn(body), readoutsIn(body)];
    this.fault = complaint("show", show ?? [], controls) ?? complaint("tuck", tuck, readouts);
    const hidden = controls.filter(([name]) => show && !show.includes(name));
    this.parts = [...hidden, ...readouts.filter(([name]) => tuck.includes(name))];
    if (this.parts.length === 0) return;
    const label = html("span", {}, hidden.length > 0 ? " controls" : " detail");
    this.button = html("button", { type: "button", "data-tool": "more" }, "More", label);
    this.button.addEventListener("click", (event) => this.toggle(event.detail === 0));
    this.arrange();
  }

  /** Bring these parts out, until the figure is reset. */
  reveal(names: string[]): void {
    for (const name of names) this.revealed.add(name);
    this.arrange();
  }

  reset(): void {
    this.revealed.clear();
    this.arrange();
  }

  /** A copy of the figure as a link would open it: folded, but for these parts. */
  likeness(root: HTMLElement, names: string[]): HTMLElement {
    const { isOpen, revealed } = this;
    [this.isOpen, this.revealed] = [false, new Set(names)];
    this.arrange();
    const copy = root.cloneNode(true) as HTMLElement;
    [this.isOpen, this.revealed] = [isOpen, revealed];
    this.arrange();
    return copy;
  }

  /** What comes out lies before the button, so the keyboard is taken back to it. */
  private toggle(byKey: boolean): void {
    const tucked = [
      ...this.body.querySelectorAll<HTMLElement>(":is(button, input, select)"),
    ].filter((control) => control.closest("[data-tucked]") && !control.closest("[hidden]"));
    this.isOpen = !this.isOpen;
    this.arrange();
    if (byKey && document.activeElement === this.button) tucked.at(0)?.focus();
  }

  private arrange(): void {
    if (!this.button) return;
    const away = this.parts.filter(([name]) => !this.isOpen && !this.revealed.has(name));
    for (const part of this.body.querySelectorAll("[data-tucked]"))
      part.removeAttribute("data-tucked");
    for (const [, part] of away) this.tuck(part);
    this.button.setAttribute("aria-expanded", String(this.isOpen));
    this.button.toggleAttribute("hidden", !this.isOpen && away.length === 0);
  }

  /** A row or a region goes with the last of its parts. */
  private tuck(part: Element): void {
    part.setAttribute("data-tucked", "");
    const parent = part.parentElement;
    if (!parent || parent === this.body) return;
    if ([...parent.children].every((child) => child.hasAttribute("data-tucked"))) this.tuck(parent);
  }
}
