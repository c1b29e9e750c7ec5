import { type Coded, coded } from "../coded.ts";
import { WordieError } from "../error.ts";
import type { Game } from "../game.ts";
import { LIMITS } from "../limits.ts";
import { type Extra, openExtra, writeExtra } from "./extra.ts";
import { NEWEST_VERSION, openGame, recordOf, type Unreadable } from "./record.ts";

const FORMAT = "wordie-records";

/**
 * The file that both apps export: JSON with a record on each line, so that damage stays local.
 * All share one array, where an earlier release counts those that it has to leave out.
 */
export function writeExport(games: Iterable<Game>, extras: readonly Extra[] = []): string {
  const records = Array.from(games, recordOf);
  const isEarly = extras.length === 0 && records.every(({ version }) => version === 1);
  const lines = [...records.map((record) => JSON.stringify(record)), ...extras.map(writeExtra)];
  const version = isEarly ? 1 : NEWEST_VERSION;
  return `{"format":"${FORMAT}","version":${version},"games":[\n${lines.join(",\n")}\n]}\n`;
}

export interface Export {
  games: Game[];
  extras: Extra[];
  /** What could not be read. Empty for a sound file. */
  problems: Coded[];
}

/** Refuses a file by its size, before it is read. */
export function checkRecordsSize(bytes: number): void {
  if (bytes <= LIMITS.recordsBytes) return;
  const megabytes = LIMITS.recordsBytes / 2 ** 20;
  throw new WordieError("bad-records", coded("recordsTooLarge", { megabytes }));
}

/** Records take about 12 characters a value. Parsing takes far more memory for each than that. */
const FEWEST_CHARACTERS_A_VALUE = 6;

function isJunk(text: string): boolean {
  let allowed = 1000 + text.length / FEWEST_CHARACTERS_A_VALUE;
  for (const opener of ",{[") {
    for (let at = text.indexOf(opener); at >= 0; at = text.indexOf(opener, at + 1)) {
      if (--allowed < 0) return true;
    }
  }
  return false;
}

function parsed(text: string): Record<string, unknown> | undefined {
  try {
    return isJunk(text) ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Finds each record in text that is no longer JSON. A game's moves come last, and end it. */
function salvage(text: string): unknown[] {
  return text
    .split(/(?=\{\s*"version"\s*:\s*\d+\s*,\s*"id")/)
    .filter((piece) => /^\{\s*"version"/.test(piece))
    .map((piece) => {
      const isExtra = /^[^,]*,[^,]*,\s*"kind"/.test(piece);
      if (isExtra) return parsed(piece) ?? parsed(piece.trimEnd().replace(/,$|\]\s*\}$/, ""));
      const moves = piece.search(/"moves"\s*:\s*\[/);
      return parsed(`${piece.slice(0, piece.indexOf("]", moves) + 1)}}`);
    });
}

const LEFT_OUT = { damaged: "leftOutDamaged", newer: "leftOutNewer" } as const;

function sorted(values: readonly unknown[], problems: Coded[]): Export {
  const found: Export = { games: [], extras: [], problems };
  const skipped = new Map<Unreadable["reason"], { count: number; number: number; why: Coded }>();
  for (const [i, value] of values.entries()) {
    const read = "kind" in Object(value) ? openExtra(value) : openGame(value);
    if (!read.ok) {
      const first = skipped.get(read.reason) ?? { count: 0, number: i + 1, why: read.why };
      skipped.set(read.reason, { ...first, count: first.count + 1 });
    } else if ("game" in read) found.games.push(read.game);
    else found.extras.push(read.record);
  }
  for (const reason of ["damaged", "newer"] as const) {
    const values = skipped.get(reason);
    if (values) problems.push(coded(LEFT_OUT[reason], values));
  }
  return found;
}

/** Reads an exported file, or one stored record, keeping all that can be read. */
export function readExport(text: string): Export {
  checkRecordsSize(text.length);
  const file = parsed(text.replace(/^\uFEFF/, ""));
  if (file?.format === FORMAT) {
    const warnings = Number(file.version) > NEWEST_VERSION ? [coded("recordsNewer")] : [];
    if (Array.isArray(file.games)) return sorted(file.games, warnings);
    if (warnings[0]) throw new WordieError("bad-records", warnings[0]);
  }
  if (file?.version && file.id) return sorted([file], []);
  const found = salvage(text);
  if (found.length > 0) return sorted(found, [coded("recordsCut")]);
  throw new WordieError("bad-records", coded(text.trim() === "" ? "recordsEmpty" : "recordsNone"));
}
