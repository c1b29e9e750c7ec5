import { rmSync } from "node:fs";
import { join } from "node:path";
import { type Coded, hash } from "@wordie/core";
import {
  EXTRA_KINDS,
  type Extra,
  type ExtraKind,
  openExtra,
  type WrittenRecord,
} from "@wordie/core/records";
import { terminalStorageText } from "@wordie/messages/terminal";
import type { StoredExtras } from "@wordie/play/storage";
import { cannotRead, namesIn, stampOf, storedText } from "./read.ts";
import { flushToDisk, replaceFile } from "./replace.ts";

function readExtra(path: string): { extra?: Extra; problems: Coded[] } {
  const text = storedText(path);
  if (typeof text !== "string") return text;
  try {
    const read = openExtra(JSON.parse(text));
    if (read.ok) return { extra: read.record, problems: [] };
    return { problems: [cannotRead(path, read.coded)] };
  } catch {
    return { problems: [cannotRead(path, terminalStorageText.coded("damaged"))] };
  }
}

function filesOf(folder: string, kind: ExtraKind) {
  const { names, problems } = namesIn(join(folder, kind));
  const paths = names.map((name) => join(folder, kind, name));
  return { files: paths.map((path) => ({ path, ...readExtra(path) })), problems };
}

/** Each kind has a folder, with a file for each record. A sync tool's copies count too. */
export function readExtras(folder: string, kind: ExtraKind): StoredExtras {
  const { files, problems } = filesOf(folder, kind);
  return {
    extras: files.flatMap(({ extra }) => (extra?.kind === kind ? extra : [])),
    problems: [...problems, ...files.flatMap((file) => file.problems)],
  };
}

export function stampOfExtras(folder: string, kind: ExtraKind): string {
  const { names } = namesIn(join(folder, kind));
  return String(hash(names.map((name) => name + stampOf(join(folder, kind, name))).join()));
}

/** A record goes over its own earlier self, and beside anything else, such as a damaged one. */
function pathFor(folder: string, { kind, id }: Extra): string {
  for (let n = 0; ; n++) {
    const path = join(folder, kind, n === 0 ? `${id}.json` : `${id}.${n}.json`);
    if (!stampOf(path) || readExtra(path).extra?.id === id) return path;
  }
}

export function writeExtras(folder: string, extras: readonly WrittenRecord<Extra>[]): void {
  // New files are flushed together at the end, as games are.
  const added = extras.flatMap(({ record, text }) => {
    const path = pathFor(folder, record);
    const flush = stampOf(path) !== "";
    replaceFile(path, `${text}\n`, { flush });
    return flush ? [] : path;
  });
  for (const path of added) flushToDisk(path, "file");
  for (const kind of new Set(extras.map(({ record }) => record.kind))) {
    flushToDisk(join(folder, kind), "folder");
  }
}

export function deleteExtras(folder: string, ids: readonly string[]): void {
  const unwanted = new Set(ids);
  for (const { path, extra } of EXTRA_KINDS.flatMap((kind) => filesOf(folder, kind).files)) {
    if (extra && unwanted.has(extra.id)) rmSync(path, { force: true });
  }
}
