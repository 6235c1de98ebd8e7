/**
 * Cuts typed mathematics into numbers, symbols, functions and signs.
 * lsq/questions/_model/formula does the same as this folder in Python, and a test compares them.
 */

/** `pattern` matches its spellings. A `barred` symbol is known, but an answer may not use it. */
export interface Declared {
  name: string;
  tex: string;
  pattern: string;
  barred: boolean;
  definition: string;
}

/** `kind` is "number", "symbol", "function", "end" or a sign. `tight` means no space before. */
export interface Token {
  kind: string;
  text: string;
  tight: boolean;
}

/** Its message asks the reader to type the formula another way. */
export class Unreadable extends Error {}

export const END: Token = { kind: "end", text: "", tight: false };
const MOST_CHARACTERS = 200;
const FUNCTIONS = [
  ...["sin", "cos", "tan", "cot", "sec", "exp", "abs", "mean"].map((name) => [name, name]),
  ...["sin", "cos", "tan"].map((name) => [`arc${name}`, `a(?:rc)?${name}`]),
  ["csc", "csc|cosec"],
  ["ln", "ln|log"],
  ["sqrt", "sqrt|√"],
  ["sum", String.raw`(?:sum|∑)(?:_\(i ?= ?1\)\^(?:n|\(n\))|_i|_\(i\))?`],
];

/** The same text in the characters of a plain keyboard. */
const plainly = (typed: string) =>
  typed
    .replace(/[⁰¹²³⁴-⁻ⁿ]+/g, "^($&)")
    .replace(/[¼-¾⅐-⅞]/g, "($&)")
    .normalize("NFKD")
    .replace(/\\(?:left|right)|\\[,;!]|\$/g, "")
    .replace(/\\(?:cdot|times)|[×·⋅∙•∗]/g, "*")
    .replace(/\*\*|ˆ/g, "^")
    .replaceAll("\\", "")
    .replace(/[−‐-—]/g, "-")
    .replace(/[÷⁄∕]/g, "/")
    .replaceAll("Σ", "∑")
    .replace(/[′’‘]/g, "'")
    .replace(/[[{]/g, "(")
    .replace(/[\]}]/g, ")")
    .replaceAll("\u0305", "\u0304")
    .replace(/\s+/g, " ")
    .replace(/[. ]+$/, "");

export function offer(symbols: Declared[]): string {
  const names = symbols.filter(({ barred }) => !barred).map(({ name }) => name);
  return `You may use ${names.join(", ").replace(/, (?!.*,)/, " and ")}.`;
}

/** A token's kind, its text, and how it was spelt. */
type Match = [kind: string, text: string, spelling: string];

/** The longest name that opens the text. Case matters only in a single letter, or a tie. */
function longestName(rest: string, symbols: Declared[]): Match | undefined {
  const names = [
    ...symbols.map(({ name, pattern }) => ["symbol", name, pattern]),
    ...FUNCTIONS.map((entry) => ["function", ...entry]),
    ["symbol", "pi", "pi|π"],
  ];
  let best: Match | undefined;
  for (const flags of ["", "i"]) {
    for (const [kind, name, pattern] of names) {
      const spelling = new RegExp(`^(?:${pattern})`, flags).exec(rest)?.[0] ?? "";
      if (spelling.length > (best?.[2].length ?? flags.length)) best = [kind, name, spelling];
    }
  }
  return best;
}

function opening(rest: string, symbols: Declared[]): Match | undefined {
  const number = /^(?:\d+(?:[.,]\d+)?|\.\d+)/.exec(rest)?.[0];
  if (number) return ["number", number.replace(",", "."), number];
  return "+-*/^()|=".includes(rest[0]) ? [rest[0], rest[0], rest[0]] : longestName(rest, symbols);
}

function unknown(text: string, at: number, symbols: Declared[]): Unreadable {
  for (const { 0: word, index } of text.matchAll(/[\u0300-\u036fA-Za-zΑ-ω_']+\d*/g)) {
    if (index > at || at >= index + word.length) continue;
    const known = `one of this question's symbols${word.length > 1 ? ", or a product of them" : ""}`;
    return new Unreadable(`“${word}” is not ${known}. ${offer(symbols)}`);
  }
  const [sign] = text.slice(at);
  return new Unreadable(`“${sign}” has no meaning here. Type one formula.`);
}

function checkOrder(last: Token, token: Token, spelling: string, symbols: Declared[]): void {
  const ask = (one: string, other: string) =>
    new Unreadable(`Do you mean ${one} or ${other}? Type the one you mean.`);
  if (last.kind === "number" && token.kind === "number") {
    throw new Unreadable(`Put a sign, such as * or +, between ${last.text} and ${token.text}.`);
  }
  if (last.kind === "symbol" && token.kind === "number" && token.tight) {
    throw ask(`${last.text}^${token.text}`, `${last.text}*${token.text}`);
  }
  if (/^a(sin|cos|tan)$/.test(spelling) && symbols.some((s) => s.name === "a" && !s.barred)) {
    throw ask(token.text, `a ${spelling.slice(1)}`);
  }
}

export function tokens(typed: string, symbols: Declared[]): Token[] {
  if (typed.length > MOST_CHARACTERS) {
    throw new Unreadable(`That is too long. A formula may have ${MOST_CHARACTERS} characters.`);
  }
  if (/\\(?:[cdt]?frac|over(?![a-z]))/.test(typed)) {
    throw new Unreadable("Type a fraction as a/b or (a + b)/(c + d). LaTeX is not needed here.");
  }
  const plain = plainly(typed);
  const found: Token[] = [];
  for (let at = 0; at < plain.length;) {
    if (plain[at] === " ") at++;
    const match = opening(plain.slice(at), symbols);
    if (!match) throw unknown(plain, at, symbols);
    const [kind, text, spelling] = match;
    const token = { kind, text, tight: at > 0 && plain[at - 1] !== " " };
    checkOrder(found.at(-1) ?? END, token, spelling, symbols);
    found.push(token);
    at += spelling.length;
  }
  return found;
}
