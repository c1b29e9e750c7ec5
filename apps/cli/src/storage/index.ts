import { join } from "node:path";
import { type Day, dealtSecrets, type Game, type GameName, listId } from "@wordie/core";
import { readCatalog } from "./catalog.ts";
import { findDaily } from "./dailies.ts";
import { readDigest } from "./digest.ts";
import { textOf } from "./disk.ts";
import { placesIn } from "./places.ts";
import { replaceFile } from "./replace.ts";
import { saveGame } from "./save.ts";

export type Records = ReturnType<typeof openRecords>;

/** The saved games. Opening touches nothing, and no trouble with the disk is thrown. */
export function openRecords(dataFolder: string) {
  const places = placesIn(dataFolder);
  const listPath = (id: string) => join(places.lists, `${id}.txt`);

  function loadList(id: string): string[] | undefined {
    const words = textOf(listPath(id)).match(/[a-z]+/g);
    return words && listId(words) === id ? words : undefined;
  }

  return {
    /** Call it after every move and before showing it. A game with no moves is not kept. */
    save: (game: Game) => saveGame(places, game),
    /** The secrets of earlier random games, for `deal`. */
    dealt: (): string[] =>
      readDigest(places)?.dealt.split(" ").slice(0, -1) ??
      dealtSecrets(readCatalog(places).summaries),
    daily: (game: GameName, day: Day) => findDaily(places, game, day),
    lastUnfinished: (game?: GameName) => readCatalog(places).latest("unfinished", game),
    catalog: () => readCatalog(places),
    /** Keeps a player's own words, to resume and review their games. False if it cannot. */
    saveList(id: string, words: readonly string[]): boolean {
      const text = `${words.join("\n")}\n`;
      try {
        return textOf(listPath(id)) === text || replaceFile(listPath(id), text);
      } catch {
        return false;
      }
    },
    loadList,
  };
}
