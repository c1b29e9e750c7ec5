import { sep } from "node:path";
import { crc32 } from "node:zlib";
import { type Summary, summarize } from "@wordie/core";
import { stampOf, textOf } from "./read.ts";
import { namesIn, readStored } from "./record-files.ts";
import { replaceCache } from "./replace.ts";

/** A file of games in brief. One that could not be read whole has no stamp. */
export type Listing = [name: string, stamp: string, ...summaries: Summary[]];

/** Raise it when `Summary` changes, and older catalogs are rebuilt. */
const LAYOUT = 4;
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
