/** Moves the marks of one drawing to their places in the next. It knows nothing of what they mean. */

const MARKS =
  "[data-handle], :is(path, polyline, text, line, rect):not([data-handle] *, [data-ghost])";
const GEOMETRY = [
  "d",
  "points",
  "transform",
  "x",
  "y",
  "cx",
  "cy",
  "x1",
  "y1",
  "x2",
  "y2",
  "width",
];
const NUMBER = /-?\d+\.?\d*(?:e[-+]?\d+)?/g;
const HOOKS = ["data-mark", "data-handle", "role", "tabindex", "aria-label"];

interface Mark {
  element: Element;
  parent: Element | null;
  /** Layers reuse their elements, so the mark as it was is a copy. */
  copy: Element;
  shape: string;
}

/** The marks of each plot and bar, gathered by their kind. */
export type Picture = Map<Element, Map<string, Mark[]>>;

export interface Morph {
  /** Show the way from the old drawing, at 0, to the new one, at 1. */
  at(t: number): void;
  /** Leave the new drawing exactly as it was drawn. */
  end(): void;
}

/** A tick follows its own number. Other words follow their wording, and show the new numbers. */
function kindOf(mark: Element): string {
  const [style, text] = [mark.getAttribute("class") ?? "", mark.textContent];
  const name = mark.getAttribute("data-handle") ?? mark.getAttribute("data-mark") ?? style;
  return [mark.localName, name, style.includes("tick") ? text : text.replace(/[−\d.]/g, "")].join();
}

const partsOf = (mark: Element) => [mark, ...mark.children];
const geometryOf = (part: Element) => GEOMETRY.map((name) => part.getAttribute(name)).join("|");

export function pictureOf(card: Element): Picture {
  const picture: Picture = new Map();
  for (const canvas of card.querySelectorAll(":is(.lsq-plot, .lsq-bar) > svg")) {
    const kinds = new Map<string, Mark[]>();
    for (const element of canvas.querySelectorAll(MARKS)) {
      const [kind, copy] = [kindOf(element), element.cloneNode(true) as Element];
      const shape = partsOf(element).map(geometryOf).join();
      if (!kinds.has(kind)) kinds.set(kind, []);
      kinds.get(kind)?.push({ element, parent: element.parentElement, copy, shape });
    }
    picture.set(canvas, kinds);
  }
  return picture;
}

const outline = ({ shape }: Mark) => shape.replace(NUMBER, "#");

function slide(element: Element, from: Element): Morph[] {
  return GEOMETRY.flatMap((name) => {
    const [start, end] = [from.getAttribute(name), element.getAttribute(name)];
    if (start === null || end === null || start === end) return [];
    const starts = (start.match(NUMBER) ?? []).map(Number);
    const between = (t: number, i = 0) =>
      end.replace(NUMBER, (to) => String(+(t * +to + (1 - t) * starts[i++]).toFixed(2)));
    return {
      at: (t) => element.setAttribute(name, between(t)),
      end: () => element.setAttribute(name, end),
    };
  });
}

function fadeIn({ element, copy }: Mark): Morph {
  const full = copy.getAttribute("opacity");
  return {
    at: (t) => element.setAttribute("opacity", String(t * +(full ?? 1))),
    end: () => (full ? element.setAttribute("opacity", full) : element.removeAttribute("opacity")),
  };
}

function fadeOut({ parent, copy }: Mark): Morph {
  const full = +(copy.getAttribute("opacity") ?? 1);
  for (const hook of HOOKS) copy.removeAttribute(hook);
  for (const part of partsOf(copy)) part.setAttribute("data-ghost", "");
  parent?.prepend(copy);
  return {
    at: (t) => copy.setAttribute("opacity", String((1 - t) * full)),
    end: () => copy.remove(),
  };
}

/** Marks pair off in order. If some have come or gone, only those that have not moved are sure. */
function changes(before: Mark[], after: Mark[]): Morph[] {
  const left = new Set(before);
  const arrivals = after.flatMap((mark, i) => {
    const twin =
      before.length === after.length ? before[i] : [...left].find((b) => b.shape === mark.shape);
    if (!twin || outline(twin) !== outline(mark)) return fadeIn(mark);
    left.delete(twin);
    return partsOf(mark.element).flatMap((part, k) => slide(part, partsOf(twin.copy)[k]));
  });
  // Old words go at once, since their numbers are no longer true.
  return [...arrivals, ...[...left].filter(({ copy }) => copy.localName !== "text").map(fadeOut)];
}

export function morph(before: Picture, after: Picture): Morph {
  const steps = [...after].flatMap(([canvas, now]) => {
    const then = before.get(canvas) ?? new Map<string, Mark[]>();
    const kinds = new Set([...then.keys(), ...now.keys()]);
    return [...kinds].flatMap((kind) => changes(then.get(kind) ?? [], now.get(kind) ?? []));
  });
  return {
    at: (t) => steps.forEach((step) => step.at(t)),
    end: () => steps.forEach((step) => step.end()),
  };
}
