import { readdirSync, readFileSync, statSync } from "node:fs";
import { LIMITS } from "@wordie/core";
import { openGame, printable } from "@wordie/core/internal";
import { describe, terminalErrorsText as errors } from "@wordie/messages";
import { checked, type Found, gamesIn } from "@wordie/play";
import { decodeText } from "@wordie/words";
import { causeOf, codeOf } from "../output/error.ts";

/** Far more than any one game. A longer text goes only to the reader that can refuse junk unparsed. */
const LONGEST_GAME = 2 ** 20;

const isMissing = (error: unknown) => codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";

/** The names of the files that may hold games, whoever put them there. */
export function namesIn(folder: string): { names: string[]; problems: string[] } {
  try {
    return {
      names: readdirSync(folder).filter((name) => /^[^.].*\.json$/i.test(name)),
      problems: [],
    };
  } catch (error) {
    const problem = errors.saves.unlisted({ path: printable(folder), cause: causeOf(error) });
    return { names: [], problems: isMissing(error) ? [] : [problem] };
  }
}

function oneGame(text: string) {
  try {
    const read = openGame(text.length > LONGEST_GAME ? undefined : JSON.parse(text));
    return read.ok ? read.game : describe(read.why);
  } catch {
    return text ? errors.saves.damaged() : errors.saves.empty();
  }
}

/** The games in a stored file, and a sentence if it has more that cannot be read. */
export function readStored(path: string): Found {
  const fault = (cause: string, games: Found["games"] = []) => ({
    games,
    problems: [errors.saves.unread({ path: printable(path), cause })],
  });
  let text: string;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return fault(errors.saves.notAFile());
    if (stats.size > LIMITS.recordsBytes) return fault(errors.saves.tooLarge());
    text = decodeText(readFileSync(path));
  } catch (error) {
    return isMissing(error) ? { games: [], problems: [] } : fault(causeOf(error));
  }
  const one = oneGame(text);
  if (typeof one !== "string") return { games: [one], problems: [] };
  // An export that was copied into the folder counts too.
  const many = checked(() => gamesIn(text)).value;
  if (many?.problems.length === 0) return many;
  return many?.games.length ? fault(errors.saves.partUnknown(), many.games) : fault(one);
}
