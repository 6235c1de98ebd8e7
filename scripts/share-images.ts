/** Draws the pages' share images. Reads JSON from standard input: the SVG for each PNG file. */

import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const FONTS = [
  "stix-two-text/files/stix-two-text-latin-400-normal",
  "stix-two-text/files/stix-two-text-latin-ext-400-normal",
  "noto-sans/files/noto-sans-latin-700-normal",
];

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const fontBuffers = FONTS.map((name) => readFileSync(`node_modules/@fontsource/${name}.woff2`));
const images = JSON.parse(readFileSync(0, "utf8")) as Record<string, string>;
for (const [file, svg] of Object.entries(images)) {
  const drawing = new Resvg(svg, { font: { fontBuffers } });
  const image = drawing.render();
  writeFileSync(file, image.asPng());
  image.free();
  drawing.free();
}
