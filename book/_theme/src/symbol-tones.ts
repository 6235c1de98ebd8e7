/** LaTeX can name only fixed colours, so a derivation's symbols arrive in the light theme's. */

import palette from "../../../lsq/plots/palette.json";

const TONES = new Map(Object.entries(palette).map(([tone, { light }]) => [light, tone]));

/** Give each coloured symbol of some typeset mathematics the tone that follows the theme. */
export function followTheme(root: ParentNode): void {
  for (const symbol of root.querySelectorAll<HTMLElement>("math [style*='color']")) {
    // A browser reports the colour as rgb(), and the build as it was written.
    const { color } = symbol.style;
    const bytes = color.match(/\d+/g)?.map((byte) => Number(byte).toString(16).padStart(2, "0"));
    const tone = TONES.get(color) ?? TONES.get(`#${bytes?.join("")}`);
    if (tone) symbol.style.color = `var(--lsq-${tone})`;
  }
}
