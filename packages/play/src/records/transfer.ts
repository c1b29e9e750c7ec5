import type { Game } from "@wordie/core";
import { dealOf, distinctGames, readExport, unite, writeExport } from "@wordie/core/internal";
import { describe, recordsText } from "@wordie/messages";
import { type Archive, causeOf, joinStored } from "./archive.ts";
import type { Found } from "./store.ts";

/** The games of an exported file. It throws if the text is no such file. */
export function gamesIn(text: string): Found {
  const { games, extras, problems } = readExport(text);
  const leftOut = extras.length > 0 ? [recordsText.extrasLeftOut({ count: extras.length })] : [];
  return { games, problems: [...problems.map(describe), ...leftOut] };
}

/** The file that both apps import, with every move of these games, and how many it holds. */
export function exportOf(...collections: (readonly Game[])[]): { text: string; count: number } {
  const games = unite(collections.flat());
  return { text: writeExport(games), count: games.length };
}

type Outcome = "added" | "updated" | "unchanged";

export interface Imported extends Record<Outcome, number> {
  /** Says so if any of the games added is a second copy of one that was here. */
  parted?: string;
  /** Why the store stopped, and how many games were then left. */
  stopped?: { why: string; left: number };
}

/** Splits games into rounds that each have a deal at most once, as a store's batch must. */
function roundsOf(games: readonly Game[]): Game[][] {
  const rounds: Game[][] = [];
  const seen = new Map<string, number>();
  for (const game of games) {
    const round = seen.get(dealOf(game.id)) ?? 0;
    seen.set(dealOf(game.id), round + 1);
    rounds[round] ??= [];
    rounds[round].push(game);
  }
  return rounds;
}

/** Adds games to the saved ones. No stored move is lost, and none is stored twice. */
export async function importGames(
  { store }: Archive,
  given: readonly Game[],
  onProgress: (share: number) => void = () => {},
): Promise<Imported> {
  const games = unite(given);
  const outcomes = new Map<string, Outcome | "parted">();
  function decide(game: Game, stored: Found): Game | undefined {
    const next = joinStored(game, stored);
    const others = distinctGames(stored.games);
    if (!next) outcomes.set(game.id, "unchanged");
    else if (others.some(({ id }) => id === next.id)) outcomes.set(game.id, "updated");
    else outcomes.set(game.id, others.length > 0 ? "parted" : "added");
    return next;
  }
  const rounds = roundsOf(games);
  let done = 0;
  let stopped: Imported["stopped"];
  try {
    for (const round of rounds) {
      const before = done;
      await store.saveAll(round, decide, (count) => {
        done = before + count;
        onProgress(done / games.length);
      });
    }
  } catch (error) {
    stopped = { why: causeOf(error), left: games.length - done };
  }
  const counts = { added: 0, updated: 0, unchanged: 0, parted: 0 };
  for (const { id } of rounds.flat().slice(0, done)) counts[outcomes.get(id) ?? "unchanged"]++;
  const { added, updated, unchanged, parted } = counts;
  return {
    added: added + parted,
    updated,
    unchanged,
    ...(parted > 0 && { parted: recordsText.parted({ count: parted }) }),
    ...(stopped && { stopped }),
  };
}
