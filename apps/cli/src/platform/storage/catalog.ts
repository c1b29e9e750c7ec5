import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import { crc32 } from "node:zlib";
import { type Game, type Summary, summarize } from "@wordie/core";
import { dealOf } from "@wordie/core/records";
import type { StoredGames } from "@wordie/play/storage";
import { namesIn, readStored, stampOf, textOf } from "./read.ts";
import { replaceCache } from "./replace.ts";

/** A file of games in brief. One that could not be read whole has no stamp. */
export type Listing = [name: string, stamp: string, ...summaries: Summary[]];

/** Raise it when `Summary` changes, and older catalogs are rebuilt. */
const LAYOUT = 5;
/** Reading this many games again takes less time than writing the catalog. */
const FEW = 20;

function header(body: string): string {
  return `${LAYOUT} ${crc32(body)}\n`;
}

function readListings(path: string): Listing[] {
  const text = textOf(path);
  if (!text) return [];
  const body = text.slice(text.indexOf("\n") + 1);
  return text.startsWith(header(body)) ? JSON.parse(body) : [];
}

/** Lists a folder of games, by way of a cache that can always be rebuilt from them. */
export function openCatalog(folder: string, cache: string) {
  let listings: Listing[] | undefined;
  let unwritten = 0;

  /**
   * Moves change a game's status, but never its puzzle or what was dealt. To learn only those, a
   * file that is named after its game is taken as it was listed.
   */
  return function list(wanted: "deals" | "results") {
    const known = new Map((listings ?? readListings(cache)).map((one) => [one[0], one]));
    const { names, problems } = namesIn(folder);
    listings = names.map((name): Listing => {
      const old = known.get(name);
      const isOwn = old?.[1] && old.length === 3 && name === `${old[2]?.id}.json`;
      if (isOwn && wanted === "deals") return old;
      const stamp = stampOf(folder + sep + name);
      if (stamp && old?.[1] === stamp) return old;
      const found = readStored(folder + sep + name);
      const isWhole = found.problems.length === 0;
      problems.push(...found.problems);
      if (isWhole) unwritten += found.games.length;
      return [name, isWhole ? stamp : "", ...found.games.map(summarize)];
    });
    if (unwritten > (wanted === "deals" ? FEW : 0)) {
      const body = JSON.stringify(listings);
      replaceCache(cache, header(body) + body);
      unwritten = 0;
    }
    return { listings, problems };
  };
}

/** What one file has of a deal. */
interface Copies extends StoredGames {
  name: string;
  /** Whether it holds one game, whole, under a name that we would give it. No other is rewritten. */
  isOwn: boolean;
}

/** A game's file, or another beside it when that one is taken. */
const nameFor = (id: string, copy: number) => `${id}${copy ? `.${copy}` : ""}.json`;

const idIn = (name: string) => name.replace(/(\.\d+)?\.json$/, "");

function add<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

/** Finds the files of a deal without reading the others. */
export function openCopies(folder: string) {
  let listed: readonly Listing[] = [];
  let filesByDeal: Map<string, string[]> | undefined;
  /** An export among the games holds many deals, and is read once. */
  const exports = new Map<string, StoredGames & { stamp: string; deals: Map<string, Game[]> }>();

  function filesOf(deal: string): string[] {
    if (!filesByDeal) {
      filesByDeal = new Map();
      for (const [name, , ...summaries] of listed) {
        for (const id of summaries.length > 0 ? summaries.map(({ id }) => id) : [idIn(name)]) {
          add(filesByDeal, dealOf(id), name);
        }
      }
    }
    return filesByDeal.get(deal) ?? [];
  }

  function read(name: string, deal: string): Copies {
    const path = join(folder, name);
    const stamp = stampOf(path);
    let file = exports.get(name);
    if (file?.stamp !== stamp) {
      file = { ...readStored(path), stamp, deals: new Map() };
      for (const game of file.games) add(file.deals, dealOf(game.id), game);
      if (file.games.length > 1) exports.set(name, file);
    }
    const { games, problems, deals } = file;
    const isOwn = problems.length === 0 && games.length === 1 && games[0]?.id === idIn(name);
    return { name, isOwn, games: deals.get(deal) ?? [], problems };
  }

  /** The names that a game has been saved under, and the next one, which is free. */
  function namesOf(id: string): { taken: string[]; free: string } {
    const taken: string[] = [];
    while (existsSync(join(folder, nameFor(id, taken.length))))
      taken.push(nameFor(id, taken.length));
    return { taken, free: nameFor(id, taken.length) };
  }

  return {
    freeName: (id: string) => namesOf(id).free,
    /** Takes note of where the games were when the folder was last listed. */
    learn(listings: readonly Listing[]): void {
      [listed, filesByDeal] = [listings, undefined];
    },
    /** Every file with a copy of this game's deal, our own first. */
    of(id: string): Copies[] {
      const deal = dealOf(id);
      const named = [...new Set([deal, id])].flatMap((own) => namesOf(own).taken);
      const files = Array.from(new Set([...named, ...filesOf(deal)]), (name) => read(name, deal));
      return files.sort((a, b) => Number(b.isOwn) - Number(a.isOwn));
    },
  };
}
