/** When two words are forms of one, or one is a slip for the other. */

import { stemmer } from "stemmer";

/** The stemmer expects American spelling, and knows no Latin plurals. */
const RESPELT: [RegExp, string][] = [
  [/(?<=\w{3}[iy])s(?=(e[dsr]?|ing|ations?)$)/, "z"],
  [/(?<=(cen|me|li)t)r(?:(?=ed|ing)|e)/, "er"],
  [/(?<=\w{3})our/, "or"],
  [/sked/, "sced"],
  [/^matrices$/, "matrix"],
  [/^axes$/, "axis"],
  [/(?<=xim|nim)a$/, "um"],
];

export const stem = (word: string): string =>
  stemmer(RESPELT.reduce((spelt, [from, to]) => spelt.replace(from, to), word));

/** How many letters must be added, dropped, changed or swapped to turn one word into the other. */
function slips(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const [row, above] = [[i], rows[i - 1]];
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = above[j - 1] + Number(a[i - 1] !== b[j - 1]);
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, changed);
      if (isSwap) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** The known words that are fewest slips away: at most one, or two in a long word. */
export function nearest(word: string, known: string[]): string[] {
  const most = word.length < 8 ? 1 : 2;
  const near = known.filter((other) => Math.abs(other.length - word.length) <= most);
  const counts = near.map((other) => slips(word, other));
  const fewest = Math.min(most, ...counts);
  return near.filter((_, i) => counts[i] === fewest);
}
