/** Turning a scene by mouse, finger or keys. */

import { type Camera, turned } from "../math/camera";
import type { Point } from "../math/geometry";
import { setAttributes, svg } from "./dom";
import { Gesture } from "./gesture";
import type { Plot } from "./plot";

export interface Turnable {
  camera(): Camera;
  set(camera: Camera): void;
}

const DEGREES_A_PIXEL = 0.5;
const KEYS: Partial<Record<string, Point>> = {
  ArrowLeft: [5, 0],
  ArrowRight: [-5, 0],
  ArrowUp: [0, -5],
  ArrowDown: [0, 5],
};
const ARROWS = "M-10 0H10M0 -10V10M-7 -3l-3 3l3 3M7 -3l3 3l-3 3M-3 -7l3 -3l3 3M-3 7l3 3l3 -3";

export const HANDLE_RADIUS = 16;
export const handlePlace = ([width]: Point): Point => [Math.round(width) - 24, 24];

function makeHandle(): SVGGElement {
  return svg(
    "g",
    { "data-handle": "turn", role: "application", tabindex: 0 },
    svg("circle", { class: "lsq-reach", r: 22.25 }),
    svg("circle", { class: "lsq-knob", r: HANDLE_RADIUS }),
    svg("path", { class: "lsq-segment lsq-tone-paper", d: ARROWS, style: "stroke-width:1.6" }),
  );
}

/**
 * A finger on empty plot turns the scene only sideways, since up and down scroll the page.
 * Returns what tells whether the scene is turning.
 */
function follow(down: PointerEvent, onHandle: boolean, scene: Turnable): () => boolean {
  const [start, free] = [scene.camera(), onHandle || down.pointerType !== "touch"];
  let turning = free;
  new Gesture(down, {
    drags: "after a slip",
    drag({ clientX, clientY }) {
      const [dx, dy] = [Math.round(clientX - down.clientX), Math.round(clientY - down.clientY)];
      turning ||= Math.abs(dx) > Math.abs(dy);
      if (turning) scene.set(turned(start, -dx * DEGREES_A_PIXEL, free ? dy * DEGREES_A_PIXEL : 0));
    },
    end: () => (turning = false),
  });
  return () => turning;
}

/** Makes a plot turn a scene. Returns what keeps its handle up to date. */
export function makeTurnable(plot: Plot, scene: Turnable): () => void {
  const handle = makeHandle();
  plot.canvas.append(svg("g", { class: "lsq-handles lsq-tone-muted" }, handle));
  plot.element.classList.add("lsq-space");
  let isTurning = () => false;
  plot.canvas.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || down.defaultPrevented || !down.isPrimary) return;
    down.preventDefault();
    const onHandle = handle.contains(down.target as Node);
    if (onHandle) handle.focus({ preventScroll: true });
    (onHandle ? handle : plot.canvas).setPointerCapture(down.pointerId);
    isTurning = follow(down, onHandle, scene);
  });
  // Chrome would take a turn that ends on the move for a fling, and drop the next tap.
  const claim = (move: TouchEvent) => {
    if (isTurning() && move.cancelable && move.touches.length === 1) move.preventDefault();
  };
  plot.canvas.addEventListener("touchmove", claim, { passive: false });
  // Safari ignores touch-action inside an SVG.
  handle.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  handle.addEventListener("keydown", (event) => {
    const step = KEYS[event.key];
    if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
    const times = event.shiftKey ? 3 : 1;
    scene.set(turned(scene.camera(), times * step[0], times * step[1]));
    event.preventDefault();
    event.stopPropagation();
  });
  return () => {
    const [round, up] = [scene.camera().azimuth, scene.camera().elevation].map(Math.round);
    setAttributes(handle, {
      transform: `translate(${handlePlace(plot.size).join(" ")})`,
      "aria-label": `Turn the view with the arrow keys: ${round}° round, ${up}° up`,
    });
  };
}
