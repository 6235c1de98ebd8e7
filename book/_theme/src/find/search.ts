/** The search page, which answers as the reader types. */

import { Index } from "./fetching";
import { interpret } from "./query";
import { type Hit, named, rank } from "./ranking";
import { resultFor, understanding } from "./results";

const AT_A_TIME = 8;
const PAUSE = 150;

class SearchPage {
  private readonly box: HTMLInputElement;
  private index?: Index;
  private hits: Hit[] = [];
  /** Counts requests, so that a slow answer cannot replace a later one. */
  private turn = 0;

  constructor(private readonly root: HTMLElement) {
    let timer = 0;
    this.box = this.part("input") as HTMLInputElement;
    this.box.value = new URLSearchParams(location.search).get("q") ?? this.box.value;
    this.box.addEventListener("input", () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => this.attempt(this.answer), PAUSE);
    });
    this.part("form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.attempt(this.answer);
      // This puts a phone's keyboard away.
      this.part("[role=status]").focus({ preventScroll: true });
    });
    this.part(".search-more").addEventListener("click", () => this.attempt(this.showMore));
    if (this.box.value) this.attempt(this.answer);
    else this.box.focus();
  }

  private part = (selector: string) => this.root.querySelector(selector) as HTMLElement;

  private attempt(work: (index: Index, turn: number) => Promise<void>): void {
    const turn = ++this.turn;
    void (async () => {
      try {
        await work((this.index ??= await Index.open(this.root.dataset.index ?? "")), turn);
      } catch {
        const advice = "The search did not load. Check your connection, and reload the page.";
        if (turn === this.turn) this.show([], [], advice);
      }
    })();
  }

  private show(hits: Hit[], results: Element[], status: string): void {
    this.hits = hits;
    this.part("ol").replaceChildren(...results);
    this.part("[role=status]").textContent = status;
    this.part(".search-more").hidden = results.length === hits.length;
    this.part(".search-help").hidden = hits.length > 0;
  }

  private answer = async (index: Index, turn: number) => {
    const text = this.box.value.trim();
    const names = await named(index, text);
    const query = await interpret(index, text);
    const hits = await rank(index, query, names);
    if (turn !== this.turn) return;
    const results = await Promise.all(hits.slice(0, AT_A_TIME).map((hit) => resultFor(index, hit)));
    if (turn !== this.turn) return;
    const count = `${hits.length} result${hits.length > 1 ? "s" : ""}.`;
    const found = `${count} ${names.length ? "" : understanding(query, hits)}`;
    this.show(hits, results, hits.length ? found : text && `Nothing was found for “${text}”.`);
    this.root.dataset.answered = text;
    history.replaceState(null, "", `?${new URLSearchParams({ q: text }).toString()}`);
  };

  private showMore = async (index: Index, turn: number) => {
    const shown = [...this.part("ol").children];
    const next = this.hits.slice(shown.length, shown.length + 2 * AT_A_TIME);
    const results = await Promise.all(next.map((hit) => resultFor(index, hit)));
    if (turn !== this.turn) return;
    this.show(this.hits, [...shown, ...results], this.part("[role=status]").textContent);
    results[0].querySelector("a")?.focus();
  };
}

export const startSearch = (root: HTMLElement): void => void new SearchPage(root);
