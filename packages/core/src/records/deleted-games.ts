/**
 * Deletions of games. A game keeps its id when it is brought back, so a deletion names a state of
 * it with a count: odd where that state is deleted, and even where it was restored. The highest
 * count stands, in whatever order records come. A game that was played further is another state.
 */
import { hash } from "../hash.ts";
import type { Game } from "../rules/game.ts";
import type { Extra, ExtraOf } from "./extra.ts";
import { dealOf, recordOf } from "./record.ts";

const dealName = (id: string) => `game-${hash(dealOf(id)).toString(36)}`;

/** After each of its moves. Another device may hold any of them. */
function statesOf(game: Game): string[] {
  const { id, moves } = recordOf(game);
  return moves.map(
    (_, i) => `${dealName(id)}-${hash(JSON.stringify(moves.slice(0, i + 1))).toString(36)}`,
  );
}

export class DeletedGames {
  readonly #counts = new Map<string, number>();
  readonly #byDeal = new Map<string, number>();

  constructor(records: readonly Extra[]) {
    for (const id of records.flatMap((one) => (one.kind === "deletion" ? one.replaces : []))) {
      const [, state, deal, count] = /^((game-\w+)-\w+)-(\d+)$/.exec(id) ?? [];
      const rise = Number(count) - (this.#counts.get(state ?? "") ?? 0);
      if (!state || !deal || rise <= 0) continue;
      this.#counts.set(state, Number(count));
      this.#byDeal.set(deal, (this.#byDeal.get(deal) ?? 0) + rise);
    }
  }

  /** Rises whenever any copy of this game's deal is deleted or restored. */
  changesTo(id: string): number {
    return this.#byDeal.size === 0 ? 0 : (this.#byDeal.get(dealName(id)) ?? 0);
  }

  has(game: Game): boolean {
    return this.changesTo(game.id) > 0 && this.#isDeleted(statesOf(game).at(-1) ?? "");
  }

  /** The record that deletes these games, unless they already are. */
  deleting(games: readonly Game[]): ExtraOf<"deletion"> | undefined {
    return this.#raising(games.flatMap(statesOf).filter((state) => !this.#isDeleted(state)));
  }

  /** The record that takes back the deletion of any of these games. */
  restoring(games: readonly Game[]): ExtraOf<"deletion"> | undefined {
    const touched = games.filter(({ id }) => this.changesTo(id) > 0);
    return this.#raising(touched.flatMap(statesOf).filter((state) => this.#isDeleted(state)));
  }

  #isDeleted(state: string): boolean {
    return (this.#counts.get(state) ?? 0) % 2 === 1;
  }

  #raising(states: readonly string[]): ExtraOf<"deletion"> | undefined {
    if (states.length === 0) return undefined;
    const next = (state: string) => `${state}-${(this.#counts.get(state) ?? 0) + 1}`;
    const replaces = [...new Set(states)].map(next).sort();
    const id = `deletion-${hash(replaces.join()).toString(36)}`;
    return { version: 2, id, kind: "deletion", replaces };
  }
}
