import { once } from "node:events";
import { quoted } from "@wordie/core";
import { languageIn } from "@wordie/core/rules";
import { terminalListsText } from "@wordie/messages/terminal";
import { type Draft, entriesOf, findList, keepList, type NamedList } from "@wordie/play/lists";
import type { Archive } from "@wordie/play/storage";
import type { ListFile } from "@wordie/words";
import { CommandError, warn } from "../../platform/errors.ts";
import { openArchive } from "../../platform/storage/store.ts";
import { t } from "../../platform/translator.ts";
import type { GlobalFlags, ReadingFlags } from "../../ui/command-line.ts";
import { print, printJson, write } from "../../ui/print.ts";
import { describeReading, inQuotes, listCalled, listsIn, nameOfFile, readListAt } from "./load.ts";

/** Millions of entries fit in a file, and would take a gigabyte as one text. */
const AT_A_TIME = 10_000;

/** A list's entries, one to a line; or as JSON, followed by the fields of `rest`. */
async function printEntries(
  { secrets, clues }: Pick<ListFile, "secrets" | "clues">,
  rest: object | undefined,
): Promise<void> {
  const entryOf = (secret: string) => ({ secret, clue: clues.get(secret) ?? null });
  if (rest && secrets.length <= AT_A_TIME) {
    return printJson({ entries: secrets.map(entryOf), ...rest });
  }
  const width = [...clues.keys()].reduce((most, { length }) => Math.max(most, length), 0);
  const lineOf = (secret: string) =>
    clues.has(secret) ? `${secret.padEnd(width)}  ${clues.get(secret)}\n` : `${secret}\n`;
  if (rest) write('{"entries":[');
  for (let at = 0; at < secrets.length; at += AT_A_TIME) {
    const some = secrets.slice(at, at + AT_A_TIME);
    if (rest) write((at > 0 ? "," : "") + JSON.stringify(some.map(entryOf)).slice(1, -1));
    else write(some.map(lineOf).join(""));
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }
  if (rest) write(`],${JSON.stringify(rest).slice(1)}\n`);
}

export async function runRead(path: string, flags: GlobalFlags & ReadingFlags): Promise<void> {
  // The language is only that of the messages, but an unknown one is still refused.
  languageIn(flags);
  const file = await readListAt(path, flags);
  const [reading, count] = [describeReading(file), file.secrets.length];
  const leftOut = file.leftOut.map(({ line, text, why }) => ({ line, text, why: t.say(why) }));
  const doubt = file.doubts[0] ? t.say(file.doubts[0].withFlags) : null;
  await printEntries(
    file,
    flags.json ? { skipped: file.skipped, reading, leftOut, doubt } : undefined,
  );
  if (flags.json) return;
  for (const one of leftOut) warn(terminalListsText(t).leftOut({ ...one, text: quoted(one.text) }));
  for (const line of [terminalListsText(t).count({ count }), reading]) warn(line);
}

function figuresOf({ entries }: Pick<NamedList, "entries">) {
  return { count: entries.length, clues: entries.filter(({ clue }) => clue).length };
}

export async function runAll({ json }: GlobalFlags): Promise<void> {
  const lists = (await listsIn(openArchive())).map((list) => ({
    id: list.id,
    name: list.name,
    ...figuresOf(list),
  }));
  if (json) printJson({ lists });
  else
    print(
      ...(lists.length > 0 ? lists.map(terminalListsText(t).line) : [terminalListsText(t).none()]),
    );
}

async function keep(draft: Draft, archive: Archive, { json }: GlobalFlags): Promise<string> {
  const { id, name, problem } = await keepList(t, archive, draft, new Date());
  if (name === undefined)
    throw new CommandError("file-too-large", terminalListsText(t).tooLong(figuresOf(draft)));
  if (problem) throw new CommandError("cannot-save", problem);
  if (json) printJson({ id, name, ...figuresOf(draft) });
  else
    print(
      terminalListsText(t).line({ name, ...figuresOf(draft) }),
      terminalListsText(t).kept({ name: inQuotes(name) }),
    );
  return name;
}

type AddFlags = GlobalFlags & ReadingFlags & { name?: string; replace?: boolean };

export async function runAdd(path: string, flags: AddFlags): Promise<void> {
  const archive = openArchive();
  const asked = flags.name ?? nameOfFile(path);
  const lists = await listsIn(archive);
  const earlier = findList(lists, asked);
  if (flags.replace && !earlier)
    throw new CommandError(
      "no-list",
      terminalListsText(t).nothingToReplace({ name: quoted(asked) }),
    );
  const file = await readListAt(path, flags);
  if (!file.obvious) warn(describeReading(file));
  const replaces = flags.replace ? earlier : undefined;
  const draft = { name: replaces?.name ?? asked, entries: entriesOf(file), replaces };
  const name = await keep(draft, archive, flags);
  if (earlier && !flags.json && !findList(lists, name))
    warn(terminalListsText(t).nameTaken({ name: inQuotes(earlier.name) }));
}

export async function runShow(asked: string, { json }: GlobalFlags): Promise<void> {
  const { id, name, entries } = await listCalled(asked, openArchive());
  const secrets = entries.map(({ secret }) => secret);
  const clues = new Map(entries.flatMap(({ secret, clue }) => (clue ? [[secret, clue]] : [])));
  await printEntries({ secrets, clues }, json ? { id, name } : undefined);
}

export async function runRename(asked: string, name: string, flags: GlobalFlags): Promise<void> {
  const archive = openArchive();
  const list = await listCalled(asked, archive);
  await keep({ name, entries: list.entries, replaces: list }, archive, flags);
}

export async function runRemove(asked: string, { json }: GlobalFlags): Promise<void> {
  const archive = openArchive();
  const { id, name, record } = await listCalled(asked, archive);
  const { unsaved: why } = await archive.forget(record.id);
  if (why)
    throw new CommandError(
      "cannot-save",
      terminalListsText(t).notRemoved({ name: quoted(name), why: t.say(why) }),
    );
  if (json) printJson({ removed: { id, name } });
  else print(terminalListsText(t).removed({ name: quoted(name) }));
}
