import { localDay, WordieError } from "@wordie/core";
import { describeError, describeProblems } from "@wordie/messages";
import { siteStatsText } from "@wordie/messages/site";
import type { History, Member } from "@wordie/play/results/import";
import { allRecords, exportOf } from "@wordie/play/storage";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import { download } from "../../ui/download.ts";
import { followingLists } from "../lists/saved-lists.ts";

/** What happened, then what did not, in sentences. */
export interface Report {
  done?: string;
  problems: string[];
  /** A chat of several people, of which nothing is kept until the player says who they are. */
  chat?: History;
}

/** Downloads every record that can be read, as the file that both apps import. */
export async function backUp(): Promise<Report> {
  const records = await allRecords(platform.archive);
  const problems = describeProblems(t, records.problems);
  const file = exportOf(records);
  if (file.count + file.extras === 0)
    return { problems: [...problems, siteStatsText(t).transfer.nothing()] };
  download(`wordie-${localDay(platform.clock())}.json`, "application/json", file.text);
  const more = file.extras > 0 ? t.records.extrasExported({ count: file.extras }) : [];
  return { done: [siteStatsText(t).transfer.exported(file), more].flat().join(" "), problems };
}

/** Why a file was refused. Any other failure is of reading it, or of loading its reader. */
export function refusalOf(error: unknown): string {
  if (error instanceof WordieError) return describeError(t, error);
  return error instanceof Error && error.name === "ReadingError"
    ? describeError(t, error)
    : siteStatsText(t).transfer.unreadable();
}

/** Keeps the results of one player, or of the only one, as played elsewhere. */
export async function keepHistory(history: History, member?: Member): Promise<Report> {
  const { importHistory } = await import("./read-history.ts");
  const today = localDay(platform.clock());
  const { done, problems, warnings, unsaved } = await importHistory(
    t,
    platform.archive,
    history,
    today,
    member,
  );
  return unsaved ? { problems: [unsaved] } : { done, problems: [...warnings, ...problems] };
}

export async function undoLastImport(): Promise<Report> {
  const undone = await import("./read-history.ts")
    .then(({ undoImport }) => followingLists(() => undoImport(t, platform.archive)))
    .catch(refusalOf);
  if (typeof undone === "string") return { problems: [undone] };
  return undone.unsaved ? { problems: [undone.unsaved] } : { done: undone.done, problems: [] };
}

export async function restore(file: Blob, onProgress: (share: number) => void): Promise<Report> {
  const found = await import("./read-history.ts")
    .then(({ importOf }) => importOf(file))
    .catch(refusalOf);
  if (typeof found === "string") return { problems: [found] };
  if ("posts" in found) return found.isGroup ? { chat: found, problems: [] } : keepHistory(found);
  const { importRecords } = await import("./read-history.ts");
  const today = localDay(platform.clock());
  const { games, extras, problems } = await followingLists(() =>
    importRecords(t, platform.archive, found, today, onProgress),
  );
  const { stopped, parted, ...counts } = games;
  const count = counts.added + counts.updated + counts.unchanged;
  const { unsaved, ...kept } = extras;
  if (unsaved) problems.push(t.records.extrasUnsaved({ why: t.say(unsaved) }));
  const hasMore = found.extras.length > 0 && !unsaved && !stopped;
  const more = hasMore ? t.records.extrasImported(kept) : [];
  const done = [siteStatsText(t).transfer.imported({ count, ...counts }), parted ?? [], more]
    .flat()
    .join(" ");
  if (!stopped) return { done, problems };
  return {
    done: count > 0 ? done : undefined,
    problems: [
      ...problems,
      siteStatsText(t).transfer.stopped({ ...stopped, why: t.say(stopped.why) }),
    ],
  };
}
