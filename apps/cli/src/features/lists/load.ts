import { parse } from "node:path";
import { quoted, type Rules } from "@wordie/core";
import { listed } from "@wordie/messages";
import { describeFit, findList, type NamedList, namedLists, readyToDeal } from "@wordie/play/lists";
import type { Archive } from "@wordie/play/storage";
import type { ListFile, ReadingChoices } from "@wordie/words";
import { readListFile, readWordFile } from "@wordie/words/node";
import { CommandError, warn, wrongUsage } from "../../platform/errors.ts";
import { t } from "../../platform/translator.ts";
import type { GameFlags, ReadingFlags } from "../../ui/command-line.ts";

const SPLITS = ["lines", "words"] as const;

function choicesOf({ column, split: typed, sheet }: ReadingFlags): ReadingChoices {
  const split = SPLITS.find((name) => name === typed?.toLowerCase());
  if (typed === undefined || split) return { column, sheet, split };
  throw wrongUsage(
    t.terminalLists.badSplit({ text: quoted(typed), names: listed(t, SPLITS, "or") }),
  );
}

/** A list with its phrases and clues, read as these flags say. */
export const readListAt = (path: string, flags: ReadingFlags) =>
  readListFile(path, choicesOf(flags));

/** Only its words of a to z, for the coach. */
export const readWordsAt = (path: string, flags: ReadingFlags) =>
  readWordFile(path, choicesOf(flags));

/** How a file was read and what was left out, with the flags that give its other readings. */
export function describeReading({ reading, otherwise }: ListFile): string {
  if (!otherwise) return t.say(reading);
  return t.terminalLists.reading({ reading: t.say(reading), otherwise: t.say(otherwise) });
}

export const nameOfFile = (path: string) => (path === "-" ? "" : parse(path).name);
/** Whole, unlike `quoted`, since it is to be typed back. */
export const inQuotes = (name: string) => JSON.stringify(name);

export async function listsIn(archive: Archive): Promise<NamedList[]> {
  const { lists, problems } = await namedLists(t, archive);
  for (const problem of problems) warn(problem);
  return lists;
}

export async function listCalled(name: string, archive: Archive): Promise<NamedList> {
  const list = findList(await listsIn(archive), name);
  if (list) return list;
  throw new CommandError("no-list", t.terminalLists.unknown({ name: quoted(name) }));
}

/** The list that `--words` or `--list` names: its id, its size, and what there is to say of it. */
export async function listToDeal(flags: GameFlags, rules: Rules, archive: Archive) {
  if (flags.words === undefined) {
    const list = await listCalled(flags.list ?? "", archive);
    archive.hold(list.entries);
    const fit = describeFit(
      t,
      list.entries.map(({ secret }) => secret),
      rules,
    );
    return { id: list.words, count: list.entries.length, notices: fit ? [fit] : [] };
  }
  const file = await readListAt(flags.words, flags);
  const { words, name, problem } = await readyToDeal(
    t,
    archive,
    file,
    nameOfFile(flags.words),
    new Date(),
  );
  const notices = [
    !file.obvious && describeReading(file),
    describeFit(t, file.secrets, rules),
    problem ?? (name && t.terminalLists.kept({ name: inQuotes(name) })),
  ];
  return { id: words, count: file.count, notices: notices.flatMap((notice) => notice || []) };
}
