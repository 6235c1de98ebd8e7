/** Turns LaTeX into MathML. It is heavy, so a page imports it only for formulas that the build has not seen. */

import temml from "temml";

/** A div gets a displayed formula, and anything else an inline one. Bad LaTeX throws an error. */
export function mathml(tex: string, element: Element): string {
  const options = { strict: true, throwOnError: true };
  if (element.localName !== "div") return temml.renderToString(tex, options);
  // Only an inline formula can break into lines, as one that code has produced may need to.
  return element.matches(".text_latex")
    ? temml.renderToString(`\\displaystyle ${tex}`, options)
    : temml.renderToString(tex, { ...options, displayMode: true });
}

/** LaTeX that cannot be set is shown as it was written. */
export function typeset(tex: string, element: HTMLElement): void {
  try {
    element.innerHTML = mathml(tex, element);
  } catch {
    element.textContent = tex;
  }
}

/** Typesets each `.math` element, which holds LaTeX between \( and \), or \[ and \]. */
export function typesetWithin(root: ParentNode): void {
  for (const element of root.querySelectorAll<HTMLElement>(".math:not(:has(math))"))
    typeset(element.textContent.trim().replace(/^\\[([]|\\[)\]]$/g, ""), element);
}
