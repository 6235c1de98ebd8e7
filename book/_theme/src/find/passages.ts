/** At build time, cuts a finished page into the passages that a search can land on. */

import type { Kind } from "./fetching";
import { plainMath } from "./plain-math";
import { wordsOf } from "./words";

export interface Passage {
  id: string;
  kind: Kind;
  text: string;
  words: string[];
  /** The anchors of the glossary's terms that it defines, and any other phrases in bold. */
  terms: string[];
  bold: string[];
}

const ENTRY = 'dt[id^="term-"], dt[id^="lsq."]';
const BLOCKS = `h1, h2, h3, h4, p, figcaption, caption, dt, tr`;
const UNREAD = `[hidden], svg, nav, noscript, script, style, pre, .toctree-wrapper, .headerlink,
  .section-number, .eqno, .unseen, .needs-script, .exercise-level, .lsq-install, .rubric, p.entries,
  .lsq-derivation-check, .lsq-figure > :not(figcaption)`;

/** Only a formula as short as the t of "t test" is part of a name. */
const nameInMath = (math: Element) => plainMath(math).replace(/^.{3,}$/, " ");

function textOf(node: Node, readMath: (math: Element) => string): string {
  if (node.nodeType !== node.ELEMENT_NODE) return node.nodeValue ?? "";
  const element = node as Element;
  if (element.matches(".math")) return readMath(element);
  if (element.matches(`${UNREAD}, dl.py`)) return "";
  const text = [...element.childNodes].map((child) => textOf(child, readMath)).join("");
  if (element.matches("td + td, th + td")) return ` · ${text.trim()}`;
  return element.matches("td") ? text.trim() : element.matches("p, dt") ? `${text} ` : text;
}

/** An entry goes on into its definition, and a paragraph into the formula that it displays. */
function partsOf(block: Element): Element[] {
  const goesOn = block.matches(ENTRY) ? "dd" : block.matches("p") ? "div.math" : "";
  const parts = [block];
  let next = block.nextElementSibling;
  for (; goesOn && next?.matches(goesOn); next = next.nextElementSibling) parts.push(next);
  return parts;
}

function kindOf(block: Element, isExam: boolean): Kind {
  if (block.matches("h1")) return "T";
  if (block.matches(ENTRY)) return block.id.startsWith("lsq.") ? "a" : "g";
  const isAsked = isExam || block.closest(".exercise, .lsq-check");
  if (block.matches("h2, h3, h4")) return isAsked ? "X" : "H";
  if (block.closest(".solution")) return "s";
  return isAsked ? "e" : block.matches("figcaption, caption") ? "c" : "p";
}

function isPassage(block: Element): boolean {
  if (block.closest(UNREAD)) return false;
  if (block.matches(ENTRY)) return true;
  if (block.parentElement?.closest("dl.py, dl.glossary, tr, figcaption, caption")) return false;
  // A table that code has made holds numbers, and no paragraphs.
  return !block.matches("tr") || !!block.querySelector("td > p");
}

/** A heading has its section's id, and a caption its figure's, which outlives the first drawing. */
function idOf(block: Element, number: number): string {
  const isHead = block.matches("h1, h2, h3, h4, figcaption");
  const owner = isHead && block.parentElement?.matches("section, figure, .exercise");
  return (owner && block.parentElement?.id) || (block.id ||= `p${number}`);
}

function read(block: Element, kind: Kind): Omit<Passage, "id"> {
  const [head, ...rest] = partsOf(block);
  const line = (parts: Element[], math = plainMath) =>
    parts
      .map((part) => textOf(part, math))
      .join(" ")
      .replace(/\s+/g, " ")
      .trim();
  const words = wordsOf(line([head, ...rest], nameInMath));
  const name = kind === "a" ? head.id : line([head]);
  const text = head.matches(ENTRY) ? `${name}\n${line(rest)}` : line([head, ...rest]);
  const strong = kind === "p" ? [...block.querySelectorAll("strong")] : [];
  const bold = strong.filter(({ id }) => !id).map((phrase) => line([phrase]));
  const terms = strong.map(({ id }) => id).filter(Boolean);
  return { kind, text, words, terms, bold: bold.filter((phrase) => !/[.:?]$/.test(phrase)) };
}

/** Gives each passage an id, if it has none. Slides and handouts are not searched. */
export function passagesOf(body: Element): Passage[] {
  if (!body.querySelector("h1") || body.querySelector(".slide")) return [];
  const isExam = !!body.querySelector(".exam-grid");
  return [...body.querySelectorAll(BLOCKS)]
    .filter(isPassage)
    .map((block) => ({ block, passage: read(block, kindOf(block, isExam)) }))
    .filter(({ passage: { kind, words } }) => "THXga".includes(kind) || words.length > 2)
    .map(({ block, passage }, i) => ({ ...passage, id: idOf(block, i) }));
}
