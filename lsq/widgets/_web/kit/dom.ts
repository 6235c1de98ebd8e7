/** Making elements, and changing them only when they differ. */

export type Attributes = Record<string, string | number | undefined>;

const written = new WeakMap<Element, Attributes>();

/** Give an element exactly these attributes, of those that were set this way before. */
export function setAttributes(element: Element, attributes: Attributes): void {
  const before = written.get(element) ?? {};
  for (const name in before) {
    if (before[name] !== undefined && attributes[name] === undefined) element.removeAttribute(name);
  }
  for (const name in attributes) {
    const value = attributes[name];
    if (value !== undefined && value !== before[name]) element.setAttribute(name, String(value));
  }
  written.set(element, attributes);
}

const DECIMALS = ["", ".1", ".2", ".3", ".4", ".5", ".6", ".7", ".8", ".9"];

/** A length in pixels, to one decimal. Whole numbers are written several times as fast as others. */
export function tenths(pixels: number): string {
  const size = Math.round(Math.abs(pixels) * 10);
  if (!(size < 1e9)) return String(pixels);
  const last = size % 10;
  const text = String((size - last) / 10) + DECIMALS[last];
  return pixels < 0 && size > 0 ? `-${text}` : text;
}

/** Text always goes in as text, never as markup. */
export function setText(element: Element, text: string): void {
  const node = element.firstChild;
  if (!node) element.append(text);
  else if (node.nodeValue !== text) node.nodeValue = text;
}

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

type Child = Node | string;

export const html = <K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] => fill(document.createElement(tag), attributes, children);

export const svg = <K extends keyof SVGElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[K] =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** A group that is redrawn from scratch each time, but reuses its elements in order. */
export class Layer {
  readonly element = svg("g");
  private readonly drawn: SVGElement[] = [];
  private used = 0;

  put(tag: keyof SVGElementTagNameMap, attributes: Attributes, text?: string): void {
    let element = this.drawn.at(this.used);
    if (element?.localName !== tag) {
      const fresh = svg(tag);
      if (element) element.replaceWith(fresh);
      else this.element.append(fresh);
      element = this.drawn[this.used] = fresh;
    }
    this.used += 1;
    setAttributes(element, attributes);
    if (text !== undefined) setText(element, text);
  }

  /** Remove what the last drawing had and this one has not. */
  finish(): void {
    for (const stale of this.drawn.splice(this.used)) stale.remove();
    this.used = 0;
  }
}

/** Offer a file made in the browser for saving. */
export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
