import { type Coded, coded, inEnglish, WordieError } from "../error.ts";
import { parseJson } from "../json.ts";
import { LIMITS } from "../limits.ts";
import type { Game } from "../rules/game.ts";
import { type Extra, openExtra, writeExtra } from "./extra.ts";
import { NEWEST_VERSION, readGame, type Unreadable, writeGame } from "./record.ts";

const FORMAT = "wordie-records";

/**
 * A record in the newest format, which is all that a store takes. Only `writeRecord` makes one: the
 * private field keeps any other object from passing for it.
 */
class WrittenRecord<Record extends Game | Extra> {
  /** One line of JSON. */
  readonly text: string;
  #record: Record | undefined;

  constructor(record: Record) {
    const known: Game | Extra = record;
    this.text = "kind" in known ? writeExtra(known) : writeGame(known);
  }

  /** The text as plain data, for a store that keeps objects or needs a field. */
  get record(): Record {
    this.#record ??= JSON.parse(this.text) as Record;
    return this.#record;
  }
}

export type { WrittenRecord };

export function writeRecord<Record extends Game | Extra>(record: Record): WrittenRecord<Record> {
  return new WrittenRecord(record);
}

export interface Records {
  games: Game[];
  /** Every other record: lists, results from elsewhere, drills and so on. */
  extras: Extra[];
  /** What could not be read, in sentences. Empty for a sound file. */
  problems: string[];
  /** What each problem was made from, to say it in another language. */
  coded: Coded[];
}

/**
 * The file that both apps export: JSON with a record on each line, so that damage stays local.
 * It takes what `readRecords` gave, or games alone.
 */
export function writeRecords(
  records: { games: Iterable<Game>; extras: Iterable<Extra> } | Iterable<Game>,
): string {
  const all = "games" in records ? [...records.games, ...records.extras] : [...records];
  const lines = all.map((record) => writeRecord(record).text);
  return `{"format":"${FORMAT}","version":${NEWEST_VERSION},"games":[\n${lines.join(",\n")}\n]}\n`;
}

/** Refuses a file by its size, before it is read. */
export function checkRecordsSize(bytes: number): void {
  if (bytes <= LIMITS.recordsBytes) return;
  const megabytes = LIMITS.recordsBytes / 2 ** 20;
  throw new WordieError("bad-records", coded("recordsTooLarge", { megabytes }));
}

const parsed = (text: string) => parseJson(text) as Record<string, unknown> | undefined;

/** Finds each record in text that is no longer JSON. A game's moves come last, and end it. */
function salvage(text: string): unknown[] {
  return text
    .split(/(?=\{\s*"version"\s*:\s*\d+\s*,\s*"id")/)
    .filter((piece) => /^\{\s*"version"/.test(piece))
    .map((piece) => {
      const whole = parsed(piece) ?? parsed(piece.trimEnd().replace(/,$|\]\s*\}$/, ""));
      if (whole) return whole;
      const moves = piece.search(/"moves"\s*:\s*\[/);
      return parsed(`${piece.slice(0, piece.indexOf("]", moves) + 1)}}`);
    });
}

const LEFT_OUT = { damaged: "leftOutDamaged", newer: "leftOutNewer" } as const;

function sorted(values: readonly unknown[], problems: Coded[]): Records {
  const found: Pick<Records, "games" | "extras"> = { games: [], extras: [] };
  const skipped = new Map<Unreadable["reason"], { count: number; number: number; why: Coded }>();
  for (const [i, value] of values.entries()) {
    const read = "kind" in Object(value) ? openExtra(value) : readGame(value);
    if (!read.ok) {
      const first = skipped.get(read.reason) ?? { count: 0, number: i + 1, why: read.coded };
      skipped.set(read.reason, { ...first, count: first.count + 1 });
    } else if ("game" in read) found.games.push(read.game);
    else found.extras.push(read.record);
  }
  for (const reason of ["damaged", "newer"] as const) {
    const values = skipped.get(reason);
    if (values) problems.push(coded(LEFT_OUT[reason], values));
  }
  return { ...found, problems: problems.map((problem) => inEnglish(problem)), coded: problems };
}

/** Reads an exported file, or one stored record, keeping all that can be read. */
export function readRecords(text: string): Records {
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
