/** What counts as a word, for the build's index and for the reader's query alike. */

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’]s\b)?/gu;

const COMMON = new Set(
  `a about also am an and any are as at be been but by can could did do does for from had has have
  how i if in into is it its me my not of on or our should so than that the their them then there
  these they this those to us versus vs was we were what when where which who why will with would
  you your`.split(/\s+/),
);

/** Lower case, without accents or a possessive. */
export const fold = (word: string): string =>
  word
    .normalize("NFKD")
    .replace(/\p{M}|['’]s$/gu, "")
    .toLowerCase();

/** The only numbers that anyone looks for are years. */
const isKept = (word: string) => !COMMON.has(word) && !/^(?!(1[5-9]|20)\d\d$)\d+$/.test(word);

/** "x on y" is a name, and not the same as "x and y". */
const joinsLetters = (words: string[], i: number) =>
  words[i] === "on" && words[i - 1]?.length === 1 && words[i + 1]?.length === 1;

export const wordsOf = (text: string): string[] =>
  (text.match(WORD) ?? []).map(fold).filter((word, i, all) => isKept(word) || joinsLetters(all, i));

/** Cuts a text into pieces, of which every second is one of the words. */
export function cutAt(text: string, words: Set<string>): string[] {
  const found = [...text.matchAll(WORD)].filter(([word]) => words.has(fold(word)));
  const cuts = [0, ...found.flatMap(({ 0: word, index }) => [index, index + word.length])];
  return cuts.map((cut, i) => text.slice(cut, cuts[i + 1]));
}

/** A text as nodes, with the words marked. */
export const marked = (text: string, words: Set<string>): (Node | string)[] =>
  cutAt(text, words).map((piece, i) =>
    i % 2 ? Object.assign(document.createElement("mark"), { textContent: piece }) : piece,
  );
