/** A result as the reader sees it, and the sentence that says how the query was understood. */

import { html } from "../../../../lsq/widgets/_web/kit";
import type { Index, Kind } from "./fetching";
import type { Query } from "./query";
import type { Hit } from "./ranking";
import { cutAt, marked, wordsOf } from "./words";

const LONGEST = 260;
const LABELS: Partial<Record<Kind, string>> = {
  c: "Caption",
  X: "Exercise",
  e: "Exercise",
  s: "Solution",
};

const wordsIn = (text: string, words: Set<string>) =>
  new Set(wordsOf(text).filter((word) => words.has(word)));

/** A long passage is shown from its first sentence that has the most of the words, or any if it defines them. */
function shortened(text: string, words: Set<string>, defines: boolean): string {
  if (text.length <= LONGEST + 60) return text;
  const sentences = text.split(/(?<=[.?!]) (?=[A-Z])/);
  const enough = defines ? 1 : Infinity;
  const counts = sentences.map((sentence) => Math.min(enough, wordsIn(sentence, words).size));
  let first = counts.indexOf(Math.max(...counts));
  while (first > 0 && sentences.slice(first - 1).join(" ").length <= LONGEST) first--;
  const rest = sentences.slice(first).join(" ");
  const [before, word] = cutAt(rest, words);
  const end = rest.indexOf(" ", Math.max(LONGEST, word ? before.length : 0));
  return (first ? "… " : "") + (end < 0 ? rest : `${rest.slice(0, end)} …`);
}

export async function resultFor(index: Index, hit: Hit): Promise<HTMLElement> {
  const { href, page, heading, text } = await index.excerpt(hit.passage);
  const words = wordsIn(`${heading} ${text}`, hit.words);
  const address = words.size ? href.replace("#", `?mark=${[...words].join("+")}#`) : href;
  const sort = index.isApi(hit.passage) ? "Python" : LABELS[index.kind(hit.passage)];
  const label = hit.defines ? "Definition" : sort;
  const place = [label, page !== heading && page].filter(Boolean).join(" · ");
  const link = html("a", { href: address, "data-result": "" }, heading);
  const excerpt = html("p", {}, ...marked(shortened(text, words, Boolean(hit.defines)), words));
  return html("li", {}, html("small", {}, place), link, excerpt);
}

/** Says what was assumed: a completed or mended word, a term's other name, or words left out. */
export function understanding({ words, naming, reworded }: Query, hits: Hit[]): string {
  const isNamed = (i: number) => naming && i >= naming.from && i < naming.to;
  const notes = words.flatMap(({ typed, forms, isGuess }, i) => {
    if (isNamed(i) || !isGuess) return [];
    const [guess] = forms.keys();
    return guess ? `Taking “${typed}” as “${guess}”.` : `The book does not use “${typed}”.`;
  });
  const typed = words.filter((_, i) => isNamed(i)).map((word) => word.typed);
  if (naming && reworded) notes.push(`Including results for “${naming.terms[0].names[0]}”.`);
  else if (naming && words.some((word, i) => isNamed(i) && word.isGuess))
    notes.push(`Taking “${typed.join(" ")}” as “${naming.name}”.`);
  if (hits.every((hit) => hit.lacks))
    notes.push("No paragraph has all of your words, so these have some of them.");
  return notes.join(" ");
}
