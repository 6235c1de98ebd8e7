/** What a cell and a coding exercise share: the editor, its saved versions, and the buttons. */

import { html } from "../../../../lsq/widgets/_web/kit";
import type { Answer } from "../progress/format";
import type { Keeper } from "../progress/keeper";
import { choose, discard, edit } from "../progress/versions";
import { Console } from "./console";
import { Field, type Place } from "./field";
import { listOthers } from "./others";
import type { Figures } from "./output";
import { stop } from "./session";

export type Store = Pick<Keeper, "answer" | "follow" | "change">;

/** The code in a listing that is not yet an editor. */
export const listed = (root: Element): string =>
  (root.querySelector("pre")?.textContent ?? "").replace(/\n$/, "");

export abstract class Bench {
  protected readonly starter: string;
  protected readonly console: Console;
  private readonly field: Field;
  private readonly showOthers: (answer?: Answer) => void;
  /** The saved code that this tab last showed. */
  protected code = "";
  /** The run in hand, and another that was asked for meanwhile, as while Python first loads. */
  private running?: { action: string; code: string; next?: string };

  constructor(
    protected readonly root: HTMLElement,
    figures: Figures,
    private readonly store: Store,
    words: { name: string; reset: string },
  ) {
    this.starter = listed(root);
    this.console = new Console(root, figures);
    this.field = new Field(root.querySelector("pre") as HTMLElement, this.starter, words.name, {
      edit: (code) => this.change((answer) => edit(answer, this.code, code)),
      run: () => this.act("run"),
    });
    this.showOthers = listOthers(root, {
      use: (code) => (this.use(code), this.focus()),
      discard: (code) => this.change((answer) => discard(answer ?? this.fresh, code)),
    });
    this.addButtons(words.reset);
    root.dataset.open = "";
  }

  protected abstract run(action: string): Promise<void>;

  /** Bring whatever depends on the code up to date. */
  protected abstract update(answer: Answer): void;

  private addButtons(reset: string): void {
    const bar = this.root.querySelector(".lsq-run-buttons") as HTMLElement;
    const button = (action: string, label: string) =>
      html("button", { type: "button", "data-action": action }, label);
    const run = bar.querySelector("[data-action=run]") ?? bar.appendChild(button("run", ""));
    run.textContent = "Run";
    bar.querySelector("[data-action=edit]")?.remove();
    bar.append(button("stop", "Stop"), button("reset", reset));
  }

  start(): void {
    this.show();
    this.store.follow((answer) => this.show(answer));
  }

  focus(at?: Place): void {
    this.field.focus(at);
  }

  act(action: string): void {
    if (this.running) this.running.next = undefined;
    if (action === "edit") this.focus();
    else if (action === "reset") this.reset();
    else if (action === "stop") this.stop();
    else void this.runInTurn(action);
  }

  private async runInTurn(action: string): Promise<void> {
    const { running, code } = this;
    if (running) {
      if (action !== running.action || code !== running.code) running.next = action;
      return;
    }
    const turn: typeof this.running = (this.running = { action, code });
    await this.run(action).finally(() => (this.running = undefined));
    if (turn.next) await this.runInTurn(turn.next);
  }

  private stop(): void {
    stop();
    this.root.querySelector<HTMLElement>("[data-action=run]")?.focus();
  }

  protected reset(): void {
    this.use(this.starter);
  }

  private get fresh(): Answer {
    return { given: this.starter, right: false };
  }

  private show(answer = this.fresh): void {
    this.code = answer.given;
    this.field.show(answer.given);
    this.update(answer);
    this.showOthers(answer);
  }

  protected change(make: (answer?: Answer) => Answer): void {
    this.show(this.store.change(make));
  }

  /** Put this code in the editor. What was there is kept. */
  private use(code: string): void {
    if (this.store.answer) this.change((answer) => choose(answer, code, this.starter));
  }
}
