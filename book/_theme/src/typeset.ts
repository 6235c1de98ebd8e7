/** Turns LaTeX into MathML. It is heavy, so a page imports it only for formulas that the build has not seen. */

import temml from "temml";

/** Where Temml leaves out TeX's thin space: before a function, after a script, bracket or colour. */
const BEFORE_FUNCTION =
  /((?:<\/m(?:i|sub|sup|subsup|frac|sqrt)>|[)‖]<\/mo><\/mrow>)<m(?:row|sup)><mi)(?=>(?:sin|cos|tan|ln|log|exp)<)/g;

/**
 * A div gets a displayed formula, and anything else an inline one. Bad LaTeX throws an error.
 * A formula that code has produced is set inline too, since only then can it break into lines.
 */
export function mathml(tex: string, element: Element): string {
  const isOutput = element.matches(".text_latex");
  const displayMode = element.localName === "div" && !isOutput;
  const options = { displayMode, wrap: "tex", strict: true, throwOnError: true } as const;
  // Sphinx wraps output that has several rows, such as a matrix, in an environment for displays.
  const source = isOutput ? tex.replace(/\\displaystyle|\\(begin|end)\{split\}/g, "") : tex;
  return temml
    .renderToString(source, options)
    .replace(BEFORE_FUNCTION, '$1 style="padding-left:0.17em"');
}

/** LaTeX that cannot be set is shown as it was written. */
export function typeset(tex: string, element: HTMLElement): void {
  try {
    element.innerHTML = mathml(tex, element);
  } catch {
    element.textContent = tex;
  }
}

/** The LaTeX that a `.math` element holds between \( and \), or \[ and \]. */
export const texOf = (element: Element): string =>
  element.textContent.trim().replace(/^\\[([]|\\[)\]]$/g, "");

/** Typesets each `.math` element that is not yet set. */
export function typesetWithin(root: ParentNode): void {
  for (const element of root.querySelectorAll<HTMLElement>(".math:not(:has(math))"))
    typeset(texOf(element), element);
}
