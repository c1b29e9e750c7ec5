import { createReadStream, readdirSync, readFileSync, statSync } from "node:fs";
import { type Coded, LIMITS, printable, readGame } from "@wordie/core";
import { terminalStorageText } from "@wordie/messages/terminal";
import { checked } from "@wordie/play";
import { readExport, type StoredGames } from "@wordie/play/storage";
import { decodeText } from "@wordie/words";
import { CommandError, causeOf, codedCause, codeOf } from "../errors.ts";
import { t } from "../translator.ts";

/** Changes whenever a file does, or a folder's list of names. Empty if there is no such thing. */
export function stampOf(path: string): string {
  try {
    const { ino, size, ctimeMs, mtimeMs } = statSync(path);
    return `${ino} ${size} ${ctimeMs} ${mtimeMs}`;
  } catch {
    return "";
  }
}

/** For files that can be done without: one that cannot be read is as good as empty. */
export function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** A file, a pipe, or stdin for `-`. `checkSize` throws to refuse it as soon as it is too large. */
export async function readWhole(path: string, checkSize: (bytes: number) => void): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== "-") checkSize(statSync(path).size);
    const stream =
      path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 });
    for await (const chunk of stream) {
      size += chunk.length;
      checkSize(size);
      chunks.push(chunk);
    }
  } catch (error) {
    if (!("syscall" in Object(error))) throw error;
    const message = t.terminalErrors.transfer.unreadable({ path, cause: causeOf(error) });
    throw new CommandError("file-unreadable", message);
  }
  return Buffer.concat(chunks);
}

/** Far more than any one game. A longer text goes only to the reader that can refuse junk unparsed. */
const LONGEST_GAME = 2 ** 20;

const isMissing = (error: unknown) => codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";

/** The names of the files that may hold games, whoever put them there. */
export function namesIn(folder: string): { names: string[]; problems: Coded[] } {
  try {
    return {
      names: readdirSync(folder).filter((name) => /^[^.].*\.json$/i.test(name)),
      problems: [],
    };
  } catch (error) {
    const problem = terminalStorageText.coded("unlisted", {
      path: printable(folder),
      cause: codedCause(error),
    });
    return { names: [], problems: isMissing(error) ? [] : [problem] };
  }
}

function oneGame(text: string) {
  try {
    const read = readGame(text.length > LONGEST_GAME ? undefined : JSON.parse(text));
    return read.ok ? read.game : read.coded;
  } catch {
    return text ? terminalStorageText.coded("damaged") : terminalStorageText.coded("empty");
  }
}

export function cannotRead(path: string, cause: Coded): Coded {
  return terminalStorageText.coded("unread", { path: printable(path), cause });
}

/** The text of a stored file, or why it has none. One that is gone has no problem either. */
export function storedText(path: string): string | { problems: Coded[] } {
  const fault = (cause: Coded) => ({ problems: [cannotRead(path, cause)] });
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return fault(terminalStorageText.coded("notAFile"));
    if (stats.size > LIMITS.recordsBytes) return fault(terminalStorageText.coded("tooLarge"));
    return decodeText(readFileSync(path));
  } catch (error) {
    return isMissing(error) ? { problems: [] } : fault(codedCause(error));
  }
}

/** The games in a stored file, and a message if it has more that cannot be read. */
export function readStored(path: string): StoredGames {
  const text = storedText(path);
  if (typeof text !== "string") return { games: [], ...text };
  const one = oneGame(text);
  if ("rules" in one) return { games: [one], problems: [] };
  // An export that was copied into the folder counts too.
  const many = checked(t, () => readExport(text)).value;
  const games = many?.games ?? [];
  const fault = (cause: Coded) => ({ games, problems: [cannotRead(path, cause)] });
  if (many?.problems.length !== 0)
    return fault(games.length ? terminalStorageText.coded("partUnknown") : one);
  return many.extras.length > 0
    ? fault(terminalStorageText.coded("notOnlyGames"))
    : { games, problems: [] };
}
