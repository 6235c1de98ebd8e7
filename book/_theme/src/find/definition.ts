/** Shows a term's definition beside the word. */

import { html } from "../../../../lsq/widgets/_web/kit";
import { fetchData } from "./fetching";

/** For each anchor in the glossary, the term and its definition, both in the build's own HTML. */
type Definitions = Record<string, [term: string, definition: string]>;

const GAP = 8;

function noteFor(link: HTMLAnchorElement, [term, definition]: [string, string]): HTMLElement {
  const note = html("span", { class: "definition", popover: "", role: "dialog", tabindex: -1 });
  note.innerHTML = `<b>${term}</b> ${definition} <a href="${link.hash}">Glossary</a>`;
  note.setAttribute("aria-label", note.firstElementChild?.textContent ?? "");
  for (const inner of note.querySelectorAll("a"))
    inner.href = new URL(inner.getAttribute("href") ?? "", link.href).href;
  return note;
}

/** Below the word if there is room, and otherwise above it. It then scrolls with the page. */
function place(note: HTMLElement, link: HTMLElement): void {
  const word = link.getBoundingClientRect();
  const { width, height } = note.getBoundingClientRect();
  const text = (link.closest("p") ?? document.body).getBoundingClientRect();
  const room = Math.min(text.right + GAP, document.documentElement.clientWidth - GAP) - width;
  const isBelow = word.bottom + height + GAP < innerHeight || word.top < innerHeight / 2;
  note.style.left = `${scrollX + Math.max(GAP, Math.min(word.left - 2 * GAP, room))}px`;
  note.style.top = `${scrollY + (isBelow ? word.bottom + GAP : word.top - height - GAP)}px`;
}

/** A press on the word itself dismisses its note, and the click that follows must not reopen it. */
let dismissing: Element | undefined;

function open(note: HTMLElement, link: HTMLAnchorElement): void {
  const whileOpen = new AbortController();
  const { signal } = whileOpen;
  link.addEventListener("pointerdown", () => (dismissing = link), { signal });
  link.addEventListener("pointercancel", () => (dismissing = undefined), { signal });
  // Safari on a phone does not dismiss a popover by itself.
  const dismiss = ({ target }: Event) => note.contains(target as Node) || note.togglePopover(false);
  document.addEventListener("pointerup", dismiss, { signal });
  addEventListener("resize", () => place(note, link), { signal });
  note.addEventListener("focusout", ({ relatedTarget: next }) => {
    if (next && next !== link && !note.contains(next as Node)) note.togglePopover(false);
  });
  note.addEventListener("toggle", () => {
    if (note.matches(":popover-open")) return;
    whileOpen.abort();
    link.ariaExpanded = "false";
    if (note.contains(document.activeElement) || document.activeElement === document.body)
      link.focus({ preventScroll: true });
    note.remove();
  });
  link.after(note);
  link.ariaExpanded = "true";
  note.showPopover();
  place(note, link);
  note.focus({ preventScroll: true });
}

export async function define(link: HTMLAnchorElement): Promise<void> {
  const wasOpen = dismissing === link || link.ariaExpanded === "true";
  dismissing = undefined;
  if (wasOpen) return void document.querySelector<HTMLElement>(".definition")?.togglePopover(false);
  const definitions = await fetchData<Definitions>("definitions");
  if (link.ariaExpanded !== "true") open(noteFor(link, definitions[link.hash.slice(1)]), link);
}
