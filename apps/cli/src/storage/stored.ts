import { readdirSync, readFileSync, statSync } from "node:fs";
import { checkRecordsSize, type Game, type Records, readGame, readRecords } from "@wordie/core";
import { printable } from "@wordie/core/wording";
import { terminalErrorsText as errors } from "@wordie/messages";
import { decodeText } from "@wordie/words";
import { causeOf, codeOf } from "../output/error.ts";

const isMissing = (error: unknown) => codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";

/** The names of the files that may hold games, whoever put them there; or nothing to list. */
export function namesIn(folder: string, problems: string[]): string[] | undefined {
  try {
    return readdirSync(folder).filter((name) => /^[^.].*\.json$/i.test(name));
  } catch (error) {
    if (isMissing(error)) return undefined;
    problems.push(errors.saves.unlisted({ path: printable(folder), cause: causeOf(error) }));
    return undefined;
  }
}

/** The games in a stored file, and a sentence if it has more that cannot be read. */
export function readStored(path: string): { games: Game[]; problem?: string } {
  const fault = (cause: string) => errors.saves.unread({ path: printable(path), cause });
  let text: string;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return { games: [], problem: fault(errors.saves.notAFile()) };
    checkRecordsSize(stats.size);
    text = decodeText(readFileSync(path));
  } catch (error) {
    const why = codeOf(error) === "bad-records" ? errors.saves.tooLarge() : causeOf(error);
    return isMissing(error) ? { games: [] } : { games: [], problem: fault(why) };
  }
  const one = oneGame(text);
  if (one.ok) return { games: [one.game] };
  const { games, problems } = manyGames(text);
  if (problems.length === 0) return { games };
  return { games, problem: fault(games.length > 0 ? errors.saves.partUnknown() : one.message) };
}

function oneGame(text: string) {
  try {
    return readGame(JSON.parse(text));
  } catch {
    return { ok: false, message: text ? errors.saves.damaged() : errors.saves.empty() } as const;
  }
}

/** An export that was copied into the folder counts too. */
function manyGames(text: string): Records {
  try {
    return readRecords(text);
  } catch (error) {
    return { games: [], problems: [causeOf(error)] };
  }
}
