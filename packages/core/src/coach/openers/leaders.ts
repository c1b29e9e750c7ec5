import type { Plan } from "../../solver/types.ts";
import type { Leader } from "./tasks.ts";

/**
 * The best few guesses so far. The bar that a guess must clear only ever rises, so one that has
 * failed need never be tried again, and the end is the same in whatever order results come in.
 */
export class Leaders {
  readonly #top: number;
  /** Best first. */
  entries: Leader[] = [];
  /** The words that have had an exact search: their cost is proven, or proven too high. */
  readonly settled = new Set<number>();

  constructor(top: number) {
    this.#top = top;
  }

  offer(entry: Leader): void {
    if (entry.cost >= this.limitFor(entry.word)) return;
    this.entries = [...this.entries.filter(({ word }) => word !== entry.word), entry]
      .sort((a, b) => a.cost - b.cost || a.word - b.word)
      .slice(0, this.#top);
  }

  /** The cost that a word must come under to be news. */
  limitFor(word: number): number {
    const own = this.entries.find((entry) => entry.word === word);
    const last = this.entries[this.#top - 1];
    return own?.cost ?? (last ? last.cost + Number(word < last.word) : Infinity);
  }

  get plans(): Plan[] {
    return this.entries.map(({ word, plan }) => ({ ...plan, proven: this.settled.has(word) }));
  }
}
