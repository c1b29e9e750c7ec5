import { plural } from "../english.ts";
import { WordieError } from "../error.ts";
import { type Game, LIMITS } from "../game.ts";
import { readGame } from "./schema.ts";

const FORMAT = "wordie-records";

/** Every key of a record, at any depth, in the order that it is written. */
const KEYS = `version id kind day seed clue startedAt playedAt source list rules secrets moves
  game rule length turns boards hard strict guesses hints evil guess hint coach giveUp`.split(
  /\s+/,
);

/** One line of JSON. Equal games give equal text. */
export function writeGame(game: Game): string {
  return JSON.stringify(game, KEYS);
}

/** The file that both apps export: JSON with a game on each line, so that damage stays local. */
export function writeRecords(games: Iterable<Game>): string {
  const lines = Array.from(games, writeGame).join(",\n");
  return `{"format":"${FORMAT}","version":1,"games":[\n${lines}\n]}\n`;
}

export interface Records {
  games: Game[];
  /** What could not be read, in sentences. Empty for a sound file. */
  problems: string[];
}

/** Refuses a file by its size, before it is read. */
export function checkRecordsSize(bytes: number): void {
  if (bytes <= LIMITS.recordsBytes) return;
  const limit = LIMITS.recordsBytes / 2 ** 20;
  throw new WordieError(
    "bad-records",
    `The file is over ${limit} MB, the most that can be imported. Choose a file that Wordie exported.`,
  );
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Finds each record in text that is no longer JSON. A record's moves come last, and end it. */
function salvage(text: string): unknown[] {
  return text
    .split(/(?=\{\s*"version"\s*:\s*\d+\s*,\s*"id")/)
    .filter((piece) => /^\{\s*"version"/.test(piece))
    .map((piece) => {
      const moves = piece.search(/"moves"\s*:\s*\[/);
      return parsed(`${piece.slice(0, piece.indexOf("]", moves) + 1)}}`);
    });
}

function sorted(values: readonly unknown[], problems: string[]): Records {
  const read = values.map(readGame);
  const skipped = (["damaged", "newer"] as const).flatMap((reason) => {
    const faults = read.flatMap((game, i) =>
      !game.ok && game.reason === reason ? `number ${i + 1} in the file: ${game.message}` : [],
    );
    if (faults.length === 0) return [];
    const first = faults.length > 1 ? "the first is " : "";
    return `Left out ${plural(faults.length, `${reason} game`)} (${first}${faults[0]}).`;
  });
  const games = read.flatMap((game) => (game.ok ? game.game : []));
  return { games, problems: [...problems, ...skipped] };
}

/** Reads an exported file, or one stored game, keeping all that can be read. */
export function readRecords(text: string): Records {
  checkRecordsSize(text.length);
  const file = parsed(text.replace(/^\uFEFF/, "")) as Record<string, unknown> | null | undefined;
  if (file?.format === FORMAT) {
    const newer = Number(file.version) > 1;
    const warning = "The file is from a newer release of Wordie; update to read all of it.";
    if (Array.isArray(file.games)) return sorted(file.games, newer ? [warning] : []);
    if (newer) throw new WordieError("bad-records", warning);
  }
  if (file?.version && file.id) return sorted([file], []);
  const found = salvage(text);
  if (found.length > 0) return sorted(found, ["The file is damaged or cut off."]);
  const fault = text.trim() === "" ? "is empty" : "holds no Wordie records that can be read";
  throw new WordieError("bad-records", `The file ${fault}. Choose a file that Wordie exported.`);
}
