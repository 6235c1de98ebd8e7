/** Works out what a query means: the book's words for what was typed, and any term that it names. */

import type { Index, Term } from "./fetching";
import { nearest, stem } from "./spelling";
import { wordsOf } from "./words";

export interface Word {
  typed: string;
  /** The book's words that it may stand for, each with how well, from 1 down. The best is first. */
  forms: Map<string, number>;
  /** It was completed or mended. */
  isGuess: boolean;
}

/** Some of the query's words, which are a name of one or more terms. */
export interface Naming {
  from: number;
  to: number;
  name: string;
  terms: Term[];
}

export interface Query {
  words: Word[];
  naming?: Naming;
  /** The same words, with the book's own name for the term. */
  reworded?: Word[];
}

const ASKING = /^\s*(?:define|explain|(?:definition|meaning) of)\s|(?<=^what do.*\w) mean\W*$/gi;
const MOST_WORDS = 12;

const weighted = (words: string[], best: number) =>
  words.map((word, i): [string, number] => [word, best - i / 1000]);

async function understand(index: Index, typed: string): Promise<Word> {
  const shard = [...(await index.shard(typed))].sort(([, a], [, b]) => b.length - a.length);
  const [known, root] = [shard.map(([word]) => word), stem(typed)];
  const same = known.filter((word) => word !== typed && stem(word) === root);
  const forms = new Map([
    ...weighted(known.includes(typed) ? [typed] : [], 1),
    ...weighted(same, 0.8),
  ]);
  if (forms.size) return { typed, forms, isGuess: false };
  let guesses = known.filter((word) => word.startsWith(typed)).slice(0, 30);
  if (!guesses.length && typed.length > 3) guesses = nearest(typed, await index.vocabulary());
  // The likeliest guess brings its own other forms.
  const likeliest = guesses.length ? (await understand(index, guesses[0])).forms : [];
  return { typed, forms: new Map([...likeliest, ...weighted(guesses, 0.9)]), isGuess: true };
}

const understandAll = (index: Index, words: string[]) =>
  Promise.all(words.map((word) => understand(index, word)));

/** How well some words spell a name, or else begin it, as "Gauss Markov" and "standard e" do. */
function fit(words: Word[], name: string[], isWhole: boolean): number {
  const typed = words.map((word) => word.typed);
  if (typed.join("") === name.join("")) return 1;
  const each = words.map(({ forms }, i) => forms.get(name[i]) ?? 0);
  const product = (values: number[]) => values.reduce((a, b) => a * b, 1);
  if (words.length === name.length && product(each)) return product(each);
  const last = words.length - 1;
  const begins = isWhole && last > 0 && name.at(last)?.startsWith(typed[last]);
  return begins ? (0.3 * product(each.slice(0, last))) / name.length : 0;
}

/** Finds the longest run of the words that is a term's name. */
function namingIn(words: Word[], terms: Term[]): Naming | undefined {
  const names = terms.flatMap((term) => term.names.map((name) => ({ term, name })));
  const spelt = names.map(({ name }) => wordsOf(name));
  for (let length = words.length; length > 0; length--) {
    for (let from = 0, to = length; to <= words.length; from++, to++) {
      const fits = spelt.map((name) => fit(words.slice(from, to), name, length === words.length));
      const best = Math.max(...fits);
      const found = names.filter((_, i) => best > 0 && fits[i] === best);
      if (found.length) return { from, to, name: found[0].name, terms: found.map((f) => f.term) };
    }
  }
  return undefined;
}

export async function interpret(index: Index, text: string): Promise<Query> {
  const typed = wordsOf(text.replace(ASKING, "").replaceAll("^2", "2")).slice(0, MOST_WORDS);
  const words = await understandAll(index, typed);
  const naming = namingIn(words, index.outline.terms);
  if (!naming) return { words };
  const own = wordsOf(naming.terms[0].names[0]);
  const isOwn = own.every((word, i) => words.at(naming.from + i)?.forms.has(word));
  if (isOwn && own.length === naming.to - naming.from) return { words, naming };
  const theirs = await understandAll(index, own);
  return {
    words,
    naming,
    reworded: words.toSpliced(naming.from, naming.to - naming.from, ...theirs),
  };
}
