/** What the reader takes away: a picture, the data, and Python that gives the same numbers. */

import { download, html, type Region } from "../_web/kit";
import { loading } from "./code/loading";
import { copyCode, saveTable } from "./code/offering";
import { columnOf, program } from "./code/python";
import { DATA_FILE } from "./code/saved-data";
import type { Desk } from "./desk";
import type { Findings, Selection } from "./selection";
import type { State } from "./traits";

const PAINT =
  "fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap font-family font-size font-weight paint-order dominant-baseline";

function saveData({ names, rows }: Selection, findings: Findings): void {
  const [name, residuals] = findings.residuals();
  const data = rows.map((row, i) => [...row, Number.isFinite(residuals[i]) ? residuals[i] : ""]);
  saveTable(DATA_FILE, [[...names, name], ...data]);
}

function python(desk: Desk, { places }: Selection, { code }: Findings): string {
  const [axes, rows] = [desk.axes(), places.map((place) => desk.rows[place])];
  const named = axes.map((column, k) => `${"xyz"[k]} = ${columnOf(column)}`);
  return program(loading(desk, axes, rows), [...named, ...code]);
}

/** Outside the page a drawing has no stylesheet, so its styles are written into it. */
async function savePicture(drawing: SVGSVGElement): Promise<void> {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const originals = drawing.querySelectorAll("*");
  copy.querySelectorAll<SVGElement>("*").forEach((element, i) => {
    const style = getComputedStyle(originals[i]);
    for (const name of PAINT.split(" "))
      element.style.setProperty(name, style.getPropertyValue(name));
  });
  for (const handles of copy.querySelectorAll(".lsq-handles")) handles.remove();
  const [width, height] = [drawing.viewBox.baseVal.width * 3, drawing.viewBox.baseVal.height * 3];
  copy.setAttribute("width", `${width}`);
  copy.setAttribute("height", `${height}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  const canvas = html("canvas", { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = getComputedStyle(drawing).getPropertyValue("--lsq-paper");
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0);
  canvas.toBlob((picture) => picture && download("lsq-picture.png", picture));
}

/** Returns what offers the results on show, if there are any. */
export function takeaway(region: Region<State>, stage: Region<State>, desk: Desk) {
  let now: [Selection, Findings];
  const buttons = region.row();
  const code = region.add({ element: html("pre", { hidden: "", tabindex: 0 }) }).element;
  buttons.button("Save the picture", () => {
    const shown = ".lsq-view:not([hidden]) .lsq-plot > svg";
    void savePicture(stage.element.querySelector(shown) as SVGSVGElement);
  });
  buttons.button("Save the data", () => saveData(...now));
  buttons.button("Copy the Python", () => copyCode(code, python(desk, ...now)));
  let last: [Selection, string | undefined] | undefined;
  return (selection: Selection, findings: Findings | undefined) => {
    if (findings) now = [selection, findings];
    region.element.hidden = !findings;
    // Full screen redraws the plots to make room for the code, which must not hide it again.
    const calls = findings?.code.join();
    if (last?.[0] !== selection || last[1] !== calls) code.hidden = true;
    last = [selection, calls];
  };
}
