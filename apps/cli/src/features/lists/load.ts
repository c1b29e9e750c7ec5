import { parse } from "node:path";
import { quoted, type Rules } from "@wordie/core";
import { languageIn, spell } from "@wordie/core/rules";
import { describeProblems, listed } from "@wordie/messages";
import { terminalListsText, terminalReportsText } from "@wordie/messages/terminal";
import { describeFit, findList, type NamedList, namedLists, readyToDeal } from "@wordie/play/lists";
import type { Archive } from "@wordie/play/storage";
import { codeSkipped, type Doubt, type ListFile, type ReadingChoices } from "@wordie/words";
import { readListFile, readWordFile } from "@wordie/words/node";
import { CommandError, warn, wrongUsage } from "../../platform/errors.ts";
import { t } from "../../platform/translator.ts";
import type { GameFlags, ReadingFlags } from "../../ui/command-line.ts";
import { NO, openInput, YES } from "../../ui/input.ts";

const SPLITS = ["cells", "lines", "words"] as const;

function choicesOf({ column, split: typed, skip, sheet }: ReadingFlags): ReadingChoices {
  const split = SPLITS.find((name) => name === typed?.toLowerCase());
  if (typed === undefined || split) return { column, sheet, skip, split };
  throw wrongUsage(
    terminalListsText(t).badSplit({ text: quoted(typed), names: listed(t, SPLITS, "or") }),
  );
}

/** Whether the player takes the other reading. Enter keeps the first. */
async function takes({ question }: Doubt): Promise<boolean> {
  const input = openInput();
  warn(t.say(question));
  for (;;) {
    const answer = await input.ask(
      terminalListsText(t).ask(),
      (text) => void process.stderr.write(text),
    );
    if (!answer || NO.test(answer) || YES.test(answer)) return YES.test(answer ?? "");
  }
}

/** A list with its phrases and clues, read as these flags say. A terminal asks about its doubts. */
export async function readListAt(
  path: string,
  flags: ReadingFlags & { json?: boolean; yes?: boolean },
): Promise<ListFile> {
  const canAsk = process.stdin.isTTY && process.stderr.isTTY && !flags.json && !flags.yes;
  const declined = new Set<string>();
  async function settle(doubts: readonly Doubt[]): Promise<ReadingChoices | undefined> {
    for (const doubt of canAsk && path !== "-" ? doubts : []) {
      if (declined.has(t.say(doubt.question))) continue;
      if (await takes(doubt)) return doubt.choices;
      declined.add(t.say(doubt.question));
    }
    return undefined;
  }
  const file = await readListFile(path, choicesOf(flags), settle);
  // What the player has just answered need not be said again.
  return declined.size > 0 ? { ...file, doubts: [], otherwise: undefined } : file;
}

/** Only its words of a to z, for the coach. */
const readWordsAt = (path: string, flags: ReadingFlags) => readWordFile(path, choicesOf(flags));

/** How a file was read and what was left out, with the flags that give its other readings. */
export function describeReading({ reading, otherwise }: ListFile): string {
  if (!otherwise) return t.say(reading);
  return terminalListsText(t).reading({ reading: t.say(reading), otherwise: t.say(otherwise) });
}

export const nameOfFile = (path: string) => (path === "-" ? "" : parse(path).name);
/** Whole, unlike `quoted`, since it is to be typed back. */
export const inQuotes = (name: string) => JSON.stringify(name);

export async function listsIn(archive: Archive): Promise<NamedList[]> {
  const { lists, problems } = await namedLists(t, archive);
  for (const problem of describeProblems(t, problems)) warn(problem);
  return lists;
}

export async function listCalled(name: string, archive: Archive): Promise<NamedList> {
  const list = findList(await listsIn(archive), name);
  if (list) return list;
  throw new CommandError("no-list", terminalListsText(t).unknown({ name: quoted(name) }));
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
    problem ?? (name && terminalListsText(t).kept({ name: inQuotes(name) })),
  ];
  return { id: words, count: file.count, notices: notices.flatMap((notice) => notice || []) };
}

/** The words of `--answers` or `--dictionary`, with a warning of any that were left out. */
export async function readCoachWords(
  path: string,
  flags: ReadingFlags & { language?: unknown },
): Promise<readonly string[]> {
  const language = languageIn(flags);
  if (language) {
    const { secrets } = await readListAt(path, flags);
    const words = secrets.flatMap((secret) => spell(secret, { language }) ?? []);
    const count = secrets.length - words.length;
    if (count > 0) warn(terminalReportsText(t).unspelt({ path, count }));
    return words;
  }
  const isSimple =
    path !== "-" && (flags.column ?? flags.split ?? flags.skip ?? flags.sheet) === undefined;
  const file = await (isSimple ? readWordFile(path) : readWordsAt(path, flags));
  const skipped = codeSkipped(file);
  if (skipped) warn(`${path}: ${t.say(skipped)}`);
  return file.words;
}
