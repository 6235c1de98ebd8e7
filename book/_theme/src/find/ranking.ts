/** Puts passages in order: a term's definition, other teaching, exercises, and the API last. */

import type { Index, Kind } from "./fetching";
import type { Query, Word } from "./query";

export interface Hit {
  passage: number;
  score: number;
  /** How many of the query's words it lacks. */
  lacks: number;
  /** The words to mark in it. */
  words: Set<string>;
  defines?: boolean;
}

/** A word's uses in one passage. */
interface Use {
  count: number;
  positions: number[];
  forms: string[];
}

const WEIGHTS: Partial<Record<Kind, number>> = { c: 0.75, s: 0.8, g: 0.8 };
const USUAL_LENGTH = 25;

async function usesOf(index: Index, { forms }: Word): Promise<Map<number, Use>> {
  const uses = new Map<number, Use>();
  const found = await Promise.all([...forms.keys()].map((form) => index.positions(form)));
  [...forms].forEach(([form, weight], i) => {
    for (const position of found[i]) {
      const passage = index.passageAt(position);
      const use = uses.get(passage) ?? { count: 0, positions: [], forms: [] };
      use.count += weight;
      use.positions.push(position);
      use.forms.push(form);
      uses.set(passage, use);
    }
  });
  return uses;
}

const follows = (first?: Use, second?: Use) =>
  first?.positions.some((position) => second?.positions.includes(position + 1));

/** BM25, with more for words that are side by side, or in the heading or title above. */
function judge(index: Index, passage: number, uses: Map<number, Use>[]): Hit {
  const { lengths } = index.outline;
  const [kind, page] = [index.kind(passage), index.pages[passage]];
  const hit: Hit = { passage, score: 0, lacks: 0, words: new Set() };
  uses.forEach((word, i) => {
    const use = word.get(passage);
    const count = use?.count ?? 0;
    const own = "THX".includes(kind)
      ? Math.min(count, 1) * (1 + (1.5 * uses.length) / Math.max(lengths[passage], uses.length))
      : (2.2 * count) / (count + 0.8 + (0.4 * lengths[passage]) / USUAL_LENGTH);
    const above =
      0.6 * Number(word.has(index.headings[passage])) + 0.4 * Number(word.has(index.titles[page]));
    const joined = [
      follows(uses[i - 1]?.get(passage), use),
      follows(use, uses[i + 1]?.get(passage)),
    ];
    const rarity = Math.log(1 + lengths.length / (1 + word.size));
    hit.score += rarity * (own + above + 0.4 * joined.filter(Boolean).length);
    hit.lacks += Number(!use && !above);
    for (const form of use?.forms ?? []) hit.words.add(form);
  });
  hit.score *= (index.isInChapter(passage) ? 1 : 0.7) * (WEIGHTS[kind] ?? 1) * 0.6 ** hit.lacks;
  return hit;
}

/** A page or a section that keeps returning to the words is likely to be about them. */
function favourCrowds(hits: Hit[], groups: number[]): void {
  const sizes = new Map<number, number>();
  const groupOf = (hit: Hit) => groups[hit.passage];
  for (const hit of hits) sizes.set(groupOf(hit), (sizes.get(groupOf(hit)) ?? 0) + 1);
  for (const hit of hits) hit.score *= 1 + 0.1 * Math.log(sizes.get(groupOf(hit)) ?? 1);
}

/** The hits that lack fewest words. Of a long query, they may lack one more. */
function fullest(hits: Hit[], words: Word[]): Hit[] {
  const fewest = hits.reduce((least, hit) => Math.min(least, hit.lacks), Infinity);
  return hits.filter((hit) => hit.lacks <= fewest + Number(words.length > 2));
}

async function hitsFor(index: Index, words: Word[] = []): Promise<Hit[]> {
  const uses = await Promise.all(words.map((word) => usesOf(index, word)));
  const passages = new Set(uses.flatMap((word) => [...word.keys()]));
  const hits = fullest(
    [...passages].map((passage) => judge(index, passage, uses)),
    words,
  );
  for (const groups of [index.headings, index.pages]) favourCrowds(fullest(hits, []), groups);
  return hits;
}

/** Where the term is taught, then its entry in the glossary, then anywhere else that it is bold. */
function definitions({ words, naming, reworded }: Query, hits: Hit[]): Hit[] {
  if (!naming || naming.to - naming.from < words.length) return [];
  const forms = new Set([...words, ...(reworded ?? [])].flatMap((word) => [...word.forms.keys()]));
  const score = (passage: number) => hits.find((hit) => hit.passage === passage)?.score ?? 0;
  return naming.terms.flatMap(({ places, entry }) =>
    [...places.toSorted((a, b) => score(b) - score(a)), ...(entry ? [entry] : [])].map(
      (passage) => ({ passage, score: 0, lacks: 0, words: forms, defines: passage !== entry }),
    ),
  );
}

/** One passage speaks for its section. Each entry of a list of terms or names speaks for itself. */
function onePerSection(index: Index, hits: Hit[]): Hit[] {
  const seen = new Set<number>();
  return hits.filter(({ passage }) => {
    const section = "ga".includes(index.kind(passage)) ? passage : index.headings[passage];
    return !seen.has(section) && seen.add(section);
  });
}

/** The API's entries for something that is plainly a name, such as fit_ols or LineFit. */
export async function named(index: Index, text: string): Promise<Hit[]> {
  if (!/^[\w.]+(\(\)?)?$/.test(text) || !/[_(]|\w\.\w|[a-z][A-Z]/.test(text)) return [];
  const wanted = `.${text.replace(/\(\)?$/, "").toLowerCase()}`;
  const found = Object.entries(await index.apiNames())
    .map(([name, passage]) => ({ name: `.${name.toLowerCase()}`, passage }))
    .filter(({ name }) => name.includes(wanted));
  const cost = (name: string) => name.length + (name.endsWith(wanted) ? 0 : 1000);
  return found
    .sort((a, b) => cost(a.name) - cost(b.name))
    .map(({ passage }) => ({ passage, score: 0, lacks: 0, words: new Set() }));
}

export async function rank(index: Index, query: Query, first: Hit[]): Promise<Hit[]> {
  const words = query.reworded?.length ? query.reworded : query.words;
  const readings = [query.words, query.reworded].map((reading) => hitsFor(index, reading));
  const hits = fullest((await Promise.all(readings)).flat(), words);
  const places = query.naming?.terms[0].places ?? [];
  for (const hit of hits) if (places.includes(hit.passage)) hit.score *= 1.3;
  const tier = ({ passage }: Hit) =>
    index.isApi(passage) ? 2 : Number("Xes".includes(index.kind(passage)));
  hits.sort((a, b) => tier(a) - tier(b) || b.score - a.score);
  const sure = [...first, ...definitions(query, hits)];
  return onePerSection(index, [...sure, ...hits.filter((hit) => !sure.length || !hit.lacks)]);
}
