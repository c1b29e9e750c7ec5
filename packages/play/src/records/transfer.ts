import type { Game } from "@wordie/core";
import {
  currentRevisions,
  dealOf,
  distinctGames,
  type Extra,
  readExport,
  unite,
  writeExport,
} from "@wordie/core/internal";
import { describe, recordsText } from "@wordie/messages";
import { type Archive, joinStored } from "./archive.ts";
import { causeOf } from "./cause.ts";
import type { Found, FoundExtras } from "./store.ts";

/** Records of every kind, and a sentence for each thing that could not be read. */
export type Holdings = Found & FoundExtras;

/** What an exported file holds. It throws if the text is no such file. */
export function holdingsIn(text: string): Holdings {
  const { problems, ...records } = readExport(text);
  return { ...records, problems: problems.map(describe) };
}

/** All that an export of this archive carries. */
export async function holdingsOf(archive: Archive): Promise<Holdings> {
  const [found, more] = await Promise.all([archive.everything(), archive.extras()]);
  return { ...found, ...more, problems: [...new Set([...found.problems, ...more.problems])] };
}

/** The file that both apps import, with every move and record of these, and how many it holds. */
export function exportOf(...collections: { games: readonly Game[]; extras: readonly Extra[] }[]) {
  const games = unite(collections.flatMap(({ games }) => games));
  const extras = currentRevisions(collections.flatMap(({ extras }) => extras));
  return { text: writeExport(games, extras), count: games.length, extras: extras.length };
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
