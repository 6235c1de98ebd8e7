/**
 * Cuts the book's fonts down to the characters and features that it uses, into _build/front/fonts.
 * Any other character, as in a reader's own table or formula, comes from the reader's own fonts.
 */

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const FOLDER = "_build/front/fonts";

function span(first: string, last: string): string {
  const [from, to] = [first, last].map((letter) => letter.codePointAt(0) ?? 0);
  return String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, i) => from + i));
}

const ASCII = span(" ", "~");
const MARKS = "\u00a0°±²³µ·½×÷–—‘’“”…′−";
const PROSE = `${ASCII}${MARKS}£áâäåçèéíñóöü`;
const GREEK = "αβγδεηθκλμνξπρστφχψωϕϵΔΣ";
// MathML sets a single letter in the italic alphabets of Unicode's mathematical block.
const ITALIC = `${span("𝐴", "𝑧")}ℎ𝛼𝛽𝛾𝛿𝜀𝜂𝜃𝜅𝜆𝜇𝜈𝜉𝜋𝜌𝜎𝜏𝜑𝜒𝜓𝜔𝜙𝜖𝛥𝛴𝜕`;
const SIGNS = "\u2061ˆ˜ˉ‾‖′″←→↔⇒∂∇∏∑√∫∘∝∞∣∥≈≠≤≥⊤⊥⋅⋯⋮⏟□𝟏𝖤𝖳";

/** Each font's package, its file there, and the characters and OpenType features to keep. */
const FONTS = {
  "serif-400": ["stix-two-text", "latin-400-normal", PROSE, "kern liga"],
  "serif-400-italic": ["stix-two-text", "latin-400-italic", PROSE, "kern liga"],
  "serif-600": ["stix-two-text", "latin-600-normal", PROSE, "kern liga"],
  "serif-400-caron": ["stix-two-text", "latin-ext-400-normal", "čřšžŠŷȳ", "kern"],
  math: ["stix-two-math", "latin-400-normal", ASCII + MARKS + GREEK + ITALIC + SIGNS, "ccmp"],
  "sans-400": ["noto-sans", "latin-400-normal", ASCII + MARKS + span("¡", "ÿ") + "€", "kern tnum"],
  "sans-700": ["noto-sans", "latin-700-normal", ASCII + MARKS + span("¡", "ÿ") + "€", "kern tnum"],
};

/**
 * MathML hangs a subscript from its letter's lowest point, where TeX does not, so those of x and y
 * would differ in height. This zeroes that drop, the seventh record of the MATH table's constants.
 */
function levelSubscripts(font: Buffer): Buffer {
  const table = font.readUInt32BE(font.indexOf("MATH") + 8);
  const constants = table + font.readUInt16BE(table + 4);
  font.writeInt16BE(0, constants + 8 + 6 * 4);
  return font;
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
for (const [name, [family, style, characters, features]] of Object.entries(FONTS)) {
  const source = `node_modules/@fontsource/${family}`;
  const whole = readFileSync(`${source}/files/${family}-${style}.woff2`);
  const options = { keepFeatures: features.split(" "), noHinting: true };
  const cut = (font: Buffer, targetFormat: "sfnt" | "woff2") =>
    subsetFont(font, characters, { ...options, targetFormat });
  const font = name === "math" ? levelSubscripts(await cut(whole, "sfnt")) : whole;
  writeFileSync(`${FOLDER}/${name}.woff2`, await cut(font, "woff2"));
  cpSync(`${source}/LICENSE`, `${FOLDER}/${family}-LICENSE.txt`);
}
