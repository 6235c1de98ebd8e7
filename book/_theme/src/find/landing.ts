/** On arriving from a search: unfolds the passage, marks the words and brings them into view. */

import { marked } from "./words";

/** What the address names may be a whole section or figure, or only the head of an entry. */
function passageAt(target: Element): Element[] {
  if (target.matches("dt")) return [target, target.nextElementSibling ?? target];
  if (target.matches("figure")) return [target.querySelector("figcaption") ?? target];
  if (!target.matches("section, .exercise")) return [target];
  return [":scope > :is(h1, h2, h3, h4)", "p"].flatMap((part) => target.querySelector(part) ?? []);
}

function mark(element: Element, words: Set<string>): void {
  for (const node of [...element.childNodes]) {
    if (node instanceof Text) node.replaceWith(...marked(node.data, words));
    else if (node instanceof HTMLElement && !node.matches(".math, pre, dl.py")) mark(node, words);
  }
}

export async function land(): Promise<void> {
  const address = new URL(location.href);
  const words = new Set(address.searchParams.get("mark")?.split(" "));
  const target = document.getElementById(location.hash.slice(1));
  // A link that the reader goes on to copy should not carry the search.
  address.searchParams.delete("mark");
  history.replaceState(history.state, "", address);
  if (!target) return;
  for (let fold = target.closest("details"); fold; fold = fold.parentElement!.closest("details"))
    fold.open = true;
  const passage = passageAt(target);
  for (const part of passage) mark(part, words);
  await document.fonts.ready;
  target.scrollIntoView({ behavior: "instant" });
  const first = passage.map((part) => part.querySelector("mark")).find(Boolean);
  first?.scrollIntoView({ behavior: "instant", block: "nearest" });
}
