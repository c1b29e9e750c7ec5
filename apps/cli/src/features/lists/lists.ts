import { parse } from "node:path";
import type { Rules } from "@wordie/core";
import { quoted } from "@wordie/core";
import type { Archive } from "@wordie/play";
import {
  type Draft,
  describeFit,
  entriesOf,
  findList,
  keepList,
  type NamedList,
  namedLists,
  readyToDeal,
} from "@wordie/play/lists";
import { CommandError } from "../../platform/errors.ts";
import { openArchive } from "../../platform/storage/archive.ts";
import { t } from "../../platform/translator.ts";
import type { GameFlags, GlobalFlags, ReadingFlags } from "../../ui/flags.ts";
import { print, printJson, warn } from "../../ui/print.ts";
import { printEntries } from "./entries.ts";
import { describeReading, readListAt } from "./read-list.ts";

const nameOfFile = (path: string) => (path === "-" ? "" : parse(path).name);
/** Whole, unlike `quoted`, since it is to be typed back. */
const inQuotes = (name: string) => JSON.stringify(name);

async function listsIn(archive: Archive): Promise<NamedList[]> {
  const { lists, problems } = await namedLists(t, archive);
  for (const problem of problems) warn(problem);
  return lists;
}

export async function listCalled(name: string, archive: Archive): Promise<NamedList> {
  const list = findList(await listsIn(archive), name);
  if (list) return list;
  throw new CommandError("no-list", t.terminalLists.unknown({ name: quoted(name) }));
}

function figuresOf({ entries }: Pick<NamedList, "entries">) {
  return { count: entries.length, clues: entries.filter(({ clue }) => clue).length };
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

export async function runAll({ json }: GlobalFlags): Promise<void> {
  const lists = (await listsIn(openArchive())).map((list) => ({
    id: list.id,
    name: list.name,
    ...figuresOf(list),
  }));
  if (json) printJson({ lists });
  else print(...(lists.length > 0 ? lists.map(t.terminalLists.line) : [t.terminalLists.none()]));
}

async function keep(draft: Draft, archive: Archive, { json }: GlobalFlags): Promise<string> {
  const { id, name, problem } = await keepList(t, archive, draft, new Date());
  if (name === undefined)
    throw new CommandError("file-too-large", t.terminalLists.tooLong(figuresOf(draft)));
  if (problem) throw new CommandError("cannot-save", problem);
  if (json) printJson({ id, name, ...figuresOf(draft) });
  else
    print(
      t.terminalLists.line({ name, ...figuresOf(draft) }),
      t.terminalLists.kept({ name: inQuotes(name) }),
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
    throw new CommandError("no-list", t.terminalLists.nothingToReplace({ name: quoted(asked) }));
  const file = await readListAt(path, flags);
  if (!file.obvious) warn(describeReading(file));
  const replaces = flags.replace ? earlier : undefined;
  const draft = { name: replaces?.name ?? asked, entries: entriesOf(file), replaces };
  const name = await keep(draft, archive, flags);
  if (earlier && !flags.json && !findList(lists, name))
    warn(t.terminalLists.nameTaken({ name: inQuotes(earlier.name) }));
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
    throw new CommandError("cannot-save", t.terminalLists.notRemoved({ name: quoted(name), why }));
  if (json) printJson({ removed: { id, name } });
  else print(t.terminalLists.removed({ name: quoted(name) }));
}
