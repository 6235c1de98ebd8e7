/**
 * Keeps the speaker's window in step with the projected deck. That window holds two previews, each
 * a copy of the deck in a frame. They send their keys here, and figures follow one another both ways.
 * It is all done by messages, since from file:// one page may not look into another.
 */

import type { RevealApi } from "reveal.js";
import type { Store } from "../../../../lsq/widgets/_web/kit/store";
import { KEYS } from "./clicker";

/** The settings of some figures, by their ids. */
type States = Record<string, object>;

interface Message {
  figures?: States;
  /** From a preview that has just started, and needs every figure's settings. */
  greeting?: true;
}

const projector = parent === window ? null : (parent.opener as Window | null);
export const isPreview = projector !== null && location.search.includes("receiver");

const stores = new Map<string, Store<object>>();
const CODES: number[] = Object.values(KEYS);
let speaker: Window | undefined;
let following = false;

export function sendKey(keyCode: number): void {
  const call = JSON.stringify({ method: "triggerKey", args: [keyCode] });
  if (CODES.includes(keyCode)) projector?.postMessage(call, "*");
}

function send(message: Message, except?: unknown): void {
  const previews = Array.from({ length: speaker?.length ?? 0 }, (_, k) => speaker?.[k]);
  for (const other of isPreview ? [projector] : previews) {
    if (other !== except) other?.postMessage(message, "*");
  }
}

function follow(figures: States): void {
  following = true;
  try {
    for (const [id, state] of Object.entries(figures)) stores.get(id)?.receive(state);
  } finally {
    following = false;
  }
}

/** The speaker's menu of layouts would otherwise answer to the clicker too. */
function shieldMenu(event: KeyboardEvent): void {
  if (event.key in KEYS) event.preventDefault();
}

function receive({ source, data }: MessageEvent<Message | null>): void {
  const { figures, greeting } = data ?? {};
  const sender = (source as Window | null)?.parent;
  if (isPreview ? source !== projector : sender?.opener !== window) return;
  if (figures) follow(figures);
  if (isPreview) return;
  // The speaker's window calls once a second, so it is found again after this page is reloaded.
  const isNew = sender !== speaker;
  speaker = sender;
  if (greeting || isNew) {
    const states = [...stores].map(([id, store]) => [id, store.readerState()] as const);
    send({ figures: Object.fromEntries(states) });
  } else if (figures) send({ figures }, source);
  if (greeting) speaker?.document.addEventListener("keydown", shieldMenu);
}

/** Fetches the speaker's window when S is pressed, or when one calls that was open before a reload. */
export function offerNotes(deck: RevealApi): void {
  const fetchNotes = async () => {
    const { Notes } = await import("./speaker");
    if (!deck.hasPlugin("notes")) deck.registerPlugin(Notes());
    return deck.getPlugin("notes") as ReturnType<typeof Notes>;
  };
  const key = { keyCode: 83, key: "S", description: "Speaker notes" };
  deck.addKeyBinding(key, () => void fetchNotes().then((notes) => notes.open()));
  addEventListener("message", ({ data }: MessageEvent<unknown>) => {
    if (typeof data === "string" && data.includes("heartbeat")) void fetchNotes();
  });
}

/** Call this before the figures start. Returns what to call once the deck is ready. */
export function mirrorFigures(): () => void {
  addEventListener("message", receive);
  document.addEventListener("lsq-started", ({ target, detail: { store } }) => {
    const { id } = target as Element;
    stores.set(id, store);
    let known = store.state;
    const after = () => {
      if (store.passing) return;
      if (store.state !== known && !following) send({ figures: { [id]: store.readerState() } });
      known = store.state;
    };
    store.parts.push({ after });
  });
  return () => isPreview && send({ greeting: true });
}
