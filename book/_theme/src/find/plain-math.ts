/** MathML as one short line of plain text, for an excerpt. */

const pairs = (from: string, to: string) => new Map([...from].map((c, i) => [c, [...to][i]]));
const RAISED = pairs("0123456789−+Tn′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ᵀⁿ′");
const LOWERED = pairs("0123456789−+ijknt", "₀₁₂₃₄₅₆₇₈₉₋₊ᵢⱼₖₙₜ");
const ACCENTS = pairs("‾ˉ¯^ˆ~˜", "\u0304\u0304\u0304\u0302\u0302\u0303\u0303");

const grouped = (text: string) =>
  /^(?:[^ /]{1,4}|[^ /+−]+|\([^()]*\).?)$/.test(text) ? text : `(${text})`;

function script(text: string, small: Map<string, string>, sign: string): string {
  const letters = [...text.replaceAll(" ", "")].map((letter) => small.get(letter));
  return letters.includes(undefined) ? sign + grouped(text) : letters.join("");
}

const raised = (text: string) => script(text, RAISED, "^");
const lowered = (text: string) => script(text, LOWERED, /^\w\w?$/.test(text) ? "" : "_");

function operator(node: Element): string {
  const sign = node.textContent.trim();
  const before = node.previousElementSibling;
  const isBinary = before && !(before.localName === "mo" && /[^)\]|′]/.test(before.textContent));
  if (/^[=<>≤≥≈≠∝→]$/.test(sign) || (/^[-+−±×]$/.test(sign) && isBinary)) return ` ${sign} `;
  return sign.replace(/[,;]/, "$& ").replace("\u2061", " ");
}

function written(node: Element): string {
  const parts = [...node.children].map(written);
  const [base, first, second] = parts.map((part) => part.trim());
  const isSum = /^[∑∏∫]$/.test(base);
  switch (node.localName) {
    case "annotation":
    case "mphantom":
      return "";
    case "mo":
      return operator(node);
    case "mspace":
      return " ";
    case "mfrac":
      return `${grouped(base)}/${grouped(first)}`;
    case "msqrt":
      return `√${grouped(parts.join("").trim())}`;
    case "msup":
      return base + raised(first);
    case "msub":
      return isSum ? base : base + lowered(first);
    case "msubsup":
      return isSum ? base : base + lowered(first) + raised(second);
    case "mover":
      return base + (ACCENTS.get(first) ?? "");
    case "munder":
    case "munderover":
      return base;
    case "mtable":
      return parts.map((row) => row.trim()).join("; ");
    case "mtr":
      return parts.join(" ");
    default:
      if (parts.length) return parts.join("");
      return node.textContent.replace(/[\u{1d400}-\u{1d7ff}]/gu, (c) => c.normalize("NFKC"));
  }
}

/** A long formula cannot be read in a line of text, and becomes an ellipsis. */
export function plainMath(element: Element): string {
  const math = element.querySelector("math");
  const line = (math ? written(math) : "").replace(/[\u2061-\u2064\u200b]|\ufe00/g, "");
  const text = line.replace(/\s+/g, " ").trim();
  return text.length <= 60 ? text : "…";
}
