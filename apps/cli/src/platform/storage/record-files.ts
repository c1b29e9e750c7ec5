import { readdirSync, readFileSync, statSync } from "node:fs";
import { LIMITS, printable, readGame } from "@wordie/core";
import { checked, readExport, type StoredGames } from "@wordie/play";
import { decodeText } from "@wordie/words";
import { causeOf, codeOf } from "../errors.ts";
import { t } from "../translator.ts";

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
    const problem = t.terminalErrors.saves.unlisted({
      path: printable(folder),
      cause: causeOf(error),
    });
    return { names: [], problems: isMissing(error) ? [] : [problem] };
  }
}

function oneGame(text: string) {
  try {
    const read = readGame(text.length > LONGEST_GAME ? undefined : JSON.parse(text));
    return read.ok ? read.game : t.say(read.coded);
  } catch {
    return text ? t.terminalErrors.saves.damaged() : t.terminalErrors.saves.empty();
  }
}

export function cannotRead(path: string, cause: string): string {
  return t.terminalErrors.saves.unread({ path: printable(path), cause });
}

/** The text of a stored file, or why it has none. One that is gone has no problem either. */
export function storedText(path: string): string | { problems: string[] } {
  const fault = (cause: string) => ({ problems: [cannotRead(path, cause)] });
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return fault(t.terminalErrors.saves.notAFile());
    if (stats.size > LIMITS.recordsBytes) return fault(t.terminalErrors.saves.tooLarge());
    return decodeText(readFileSync(path));
  } catch (error) {
    return isMissing(error) ? { problems: [] } : fault(causeOf(error));
  }
}

/** The games in a stored file, and a sentence if it has more that cannot be read. */
export function readStored(path: string): StoredGames {
  const text = storedText(path);
  if (typeof text !== "string") return { games: [], ...text };
  const one = oneGame(text);
  if (typeof one !== "string") return { games: [one], problems: [] };
  // An export that was copied into the folder counts too.
  const many = checked(t, () => readExport(t, text)).value;
  const games = many?.games ?? [];
  const fault = (cause: string) => ({ games, problems: [cannotRead(path, cause)] });
  if (many?.problems.length !== 0)
    return fault(games.length ? t.terminalErrors.saves.partUnknown() : one);
  return many.extras.length > 0
    ? fault(t.terminalErrors.saves.notOnlyGames())
    : { games, problems: [] };
}
