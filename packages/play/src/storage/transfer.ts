import { type Coded, type Game, mergeGames, readRecords, writeRecords } from "@wordie/core";
import {
  currentRevisions,
  dealOf,
  distinctGames,
  type Extra,
  type WrittenRecord,
  writeRecord,
} from "@wordie/core/records";
import type { Translator } from "@wordie/messages";
import { type Archive, joinStored } from "./archive.ts";
import { allowGames } from "./deleted-games.ts";
import { type StoredExtras, type StoredGames, whyUnsaved } from "./store.ts";

/** Records of every kind, and a message for each thing that could not be read. */
export type StoredRecords = StoredGames & StoredExtras;

/** What an exported file holds. It throws if the text is no such file. */
export function readExport(text: string): StoredRecords {
  const { games, extras, coded } = readRecords(text);
  return { games, extras, problems: [...coded] };
}

/** All that an export of this archive carries. */
export async function allRecords(archive: Archive): Promise<StoredRecords> {
  const [found, more] = await Promise.all([archive.everything(), archive.extras()]);
  return { ...found, ...more, problems: [...found.problems, ...more.problems] };
}

/** The file that both apps import, with every move and record of these, and how many it holds. */
export function exportOf(...collections: { games: readonly Game[]; extras: readonly Extra[] }[]) {
  const games = mergeGames(collections.flatMap(({ games }) => games));
  const extras = currentRevisions(collections.flatMap(({ extras }) => extras));
  return { text: writeRecords({ games, extras }), count: games.length, extras: extras.length };
}

type Outcome = "added" | "updated" | "unchanged";

export interface Imported extends Record<Outcome, number> {
  /** Says so if any of the games added is a second copy of one that was here. */
  parted?: string;
  /** Why the store stopped, and how many games were then left. */
  stopped?: { why: Coded; left: number };
}

/** Splits games into rounds that each have a deal at most once, as a store's batch must. */
export function roundsOf(games: readonly Game[]): Game[][] {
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
  t: Translator,
  { store }: Archive,
  given: readonly Game[],
  onProgress: (share: number) => void = () => {},
  onAdded: (game: WrittenRecord<Game>) => void = () => {},
): Promise<Imported> {
  const games = mergeGames(given);
  const outcomes = new Map<string, Outcome | "parted">();
  function choose(offered: WrittenRecord<Game>, stored: StoredGames) {
    const game = offered.record;
    const next = joinStored(offered, stored);
    const others = distinctGames(stored.games);
    if (!next) outcomes.set(game.id, "unchanged");
    else if (others.some(({ id }) => id === next.record.id)) outcomes.set(game.id, "updated");
    else {
      outcomes.set(game.id, others.length > 0 ? "parted" : "added");
      onAdded(next);
    }
    return next;
  }
  const rounds = roundsOf(games);
  let done = 0;
  let stopped: Imported["stopped"];
  try {
    await allowGames(store, games);
    for (const round of rounds) {
      const before = done;
      await store.saveAll(round.map(writeRecord), choose, (count) => {
        done = before + count;
        onProgress(done / games.length);
      });
    }
  } catch (error) {
    stopped = { why: whyUnsaved(error), left: games.length - done };
  }
  const counts = { added: 0, updated: 0, unchanged: 0, parted: 0 };
  for (const { id } of rounds.flat().slice(0, done)) counts[outcomes.get(id) ?? "unchanged"]++;
  const { added, updated, unchanged, parted } = counts;
  return {
    added: added + parted,
    updated,
    unchanged,
    ...(parted > 0 && { parted: t.records.parted({ count: parted }) }),
    ...(stopped && { stopped }),
  };
}
