/** Reset, full screen and link. */

import { html } from "./dom";

function tool(name: string, label: string, action: () => void): HTMLButtonElement {
  const button = html("button", { type: "button", "data-tool": name }, label);
  button.addEventListener("click", action);
  return button;
}

/** The card fills the window, and the screen too where the browser allows (iPhones do not). */
function fullScreen(card: HTMLElement, signal: AbortSignal): HTMLButtonElement {
  const isFull = () => card.classList.contains("lsq-full");
  const wide = matchMedia("(min-width: 620px) and (orientation: landscape)");
  const arrange = () => card.classList.toggle("lsq-wide", isFull() && wide.matches);
  const show = (full: boolean) => {
    // The page keeps its length, so the reader comes back to the same place.
    card.parentElement?.style.setProperty("min-height", full ? `${card.offsetHeight}px` : "");
    card.classList.toggle("lsq-full", full);
    arrange();
    button.textContent = full ? "Leave full screen" : "Full screen";
    if (full && document.fullscreenEnabled) card.requestFullscreen().catch(() => undefined);
    if (!full && document.fullscreenElement === card) void document.exitFullscreen();
  };
  const button = tool("full-screen", "Full screen", () => show(!isFull()));
  // The browser may leave by itself, or grant the screen after the reader has left.
  card.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement !== card || !isFull()) show(false);
  });
  const escape = (event: KeyboardEvent) => {
    if (event.key === "Escape" && isFull()) show(false);
  };
  document.addEventListener("keydown", escape, { signal });
  wide.addEventListener("change", arrange, { signal });
  return button;
}

export function toolbar(
  card: HTMLElement,
  signal: AbortSignal,
  reset: () => void,
  share?: () => void,
): HTMLElement[] {
  const tools = [tool("reset", "Reset", reset), fullScreen(card, signal)];
  if (share) tools.push(tool("link", "Copy link", share));
  return tools;
}
