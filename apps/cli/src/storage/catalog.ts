import { join, sep } from "node:path";
import { type Game, type GameName, mergeGames, type Summary, summarize } from "@wordie/core";
import { digestOf, writeDigest } from "./digest.ts";
import { isSettled, stampOf, textOf } from "./disk.ts";
import type { Places } from "./places.ts";
import { replaceCache } from "./replace.ts";
import { namesIn, readStored } from "./stored.ts";

/** Every saved game in brief. */
export interface Catalog {
  summaries: Summary[];
  /** A sentence for each file that could not be read whole. */
  problems: string[];
  load(id: string | undefined): Game | undefined;
  /** The game of this kind that was played last. */
  latest(kind: "finished" | "unfinished", game?: GameName): Game | undefined;
}

type Entry = [name: string, stamp: string, ...summaries: Summary[]];

/** Raise it when `Summary` changes, and older catalogs are rebuilt. */
const LAYOUT = 1;

/** Loaded here, not imported, to keep it out of a new game's start. */
function seal(body: string): string {
  return `${LAYOUT} ${process.getBuiltinModule("node:zlib").crc32(body)}\n`;
}

function readEntries(path: string): Map<string, Entry> {
  const text = textOf(path);
  const body = text.slice(text.indexOf("\n") + 1);
  const entries: Entry[] = text.startsWith(seal(body)) ? JSON.parse(body) : [];
  return new Map(entries.map((entry) => [entry[0], entry]));
}

/** Reads the files that have changed since the last time, and any that had a problem. */
function refreshEntries(places: Places, names: readonly string[], problems: string[]): Entry[] {
  const known = readEntries(places.catalog);
  let changed = known.size !== names.length;
  const entries = names.map((name): Entry => {
    const path = places.games + sep + name;
    const stamp = stampOf(path);
    const entry = known.get(name);
    if (stamp && entry?.[1] === stamp) return entry;
    const { games, problem } = readStored(path);
    if (problem) problems.push(problem);
    changed ||= !problem || entry?.[1] !== "";
    return [name, problem ? "" : stamp, ...games.map(summarize)];
  });
  if (changed) {
    const body = JSON.stringify(entries);
    replaceCache(places.catalog, seal(body) + body);
  }
  return entries;
}

/** Checks every file against the cached catalog, and mends that and the digest where it can. */
export function readCatalog(places: Places): Catalog {
  const stamp = stampOf(places.games);
  const settled = isSettled(places.games);
  const problems: string[] = [];
  const names = namesIn(places.games, problems);
  const byId = new Map<string, Summary>();
  const homes = new Map<string, string[]>();
  const withCopies = new Set<string>();
  for (const [name, , ...summaries] of names ? refreshEntries(places, names, problems) : []) {
    for (const summary of summaries) {
      const files = [...(homes.get(summary.id) ?? []), name];
      if (files.length > 1) for (const file of files) withCopies.add(file);
      homes.set(summary.id, files);
      byId.set(summary.id, summary);
    }
  }
  const gamesIn = (files: Iterable<string>) =>
    mergeGames(Array.from(files, (name) => readStored(join(places.games, name)).games).flat());
  for (const game of gamesIn(withCopies)) byId.set(game.id, summarize(game));
  const summaries = [...byId.values()];
  if (names && settled) writeDigest(places, digestOf(summaries, stamp));
  const load = (id = "") => gamesIn(homes.get(id) ?? []).find((game) => game.id === id);
  const latest: Catalog["latest"] = (kind, game) => {
    const [last] = summaries
      .filter((summary) => (summary.status === "playing") === (kind === "unfinished"))
      .filter((summary) => game === undefined || summary.game === game)
      .sort((a, b) => Date.parse(b.playedAt) - Date.parse(a.playedAt));
    return load(last?.id);
  };
  return { summaries, problems, load, latest };
}
