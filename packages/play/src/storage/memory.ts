import { continues, dealtSecrets, type Game, summarize } from "@wordie/core";
import { dealOf, type Extra, sharedPuzzleOf, type WrittenRecord } from "@wordie/core/records";
import type { Store } from "./store.ts";

/** The simplest store that keeps the contract. Its games are in `records`, and last as long. */
export function memoryStore(records: Game[] = []): Store {
  const lists = new Map<string, readonly string[]>();
  const extras = new Map<string, Extra>();
  const found = (wanted: (game: Game) => boolean) => ({
    games: records.filter(wanted),
    problems: [],
  });
  const copiesOf = (deal: string) => found(({ id }) => dealOf(id) === deal);
  const sharing = (game: Game) => found((other) => sharedPuzzleOf(other) === sharedPuzzleOf(game));
  function write(written: WrittenRecord<Game> | undefined): void {
    if (!written) return;
    const at = records.findIndex((record) => continues(written.record, record));
    records[at < 0 ? records.length : at] = JSON.parse(written.text);
  }
  return {
    catalog: async () => ({ summaries: records.map(summarize), problems: [] }),
    everything: async () => found(() => true),
    copiesOf: async (deal) => copiesOf(deal),
    sharing: async (game) => sharing(game),
    dealt: async () => dealtSecrets(records.map(summarize)),
    async save(offered, choose) {
      const game = offered.record;
      const own = copiesOf(dealOf(game.id));
      const isNew = own.games.length === 0 && sharedPuzzleOf(game);
      write(choose(offered, isNew ? sharing(game) : own));
    },
    async saveAll(games, choose, onSaved) {
      for (const [i, game] of games.entries()) {
        write(choose(game, copiesOf(dealOf(game.record.id))));
        onSaved(i + 1);
      }
    },
    async deleteGames(games) {
      for (const { text } of games) {
        const at = records.findIndex((record) => JSON.stringify(record) === text);
        if (at >= 0) records.splice(at, 1);
      }
    },
    saveList: async (id, words) => void lists.set(id, words),
    loadList: async (id) => lists.get(id),
    async deleteLists(ids) {
      for (const id of ids) lists.delete(id);
    },
    extras: async (kind) => ({
      extras: [...extras.values()].filter((extra) => extra.kind === kind),
      problems: [],
    }),
    async saveExtras(given) {
      for (const { record, text } of given) extras.set(record.id, JSON.parse(text));
    },
    async deleteExtras(ids) {
      for (const id of ids) extras.delete(id);
    },
    preferences: () => ({}),
  };
}
