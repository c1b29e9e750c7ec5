import { checkRecordsSize, localDay, WordieError } from "@wordie/core";
import { describeError, recordsText, siteStatsText } from "@wordie/messages";
import { exportOf, holdingsIn, holdingsOf, importGames } from "@wordie/play";
import { room } from "./room.ts";

const text = siteStatsText.transfer;

/** Long enough for a browser that first asks where to put the file. */
const DOWNLOAD_LASTS = 300_000;

/** What happened, then what did not, in sentences. */
export interface Report {
  done?: string;
  problems: string[];
}

/** Downloads every record that can be read, as the file that both apps import. */
export async function backUp(): Promise<Report> {
  const { problems, ...holdings } = await holdingsOf(room.archive);
  const file = exportOf(holdings);
  if (file.count + file.extras === 0) return { problems: [...problems, text.nothing()] };
  const href = URL.createObjectURL(new Blob([file.text], { type: "application/json" }));
  const download = `wordie-${localDay(room.clock())}.json`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LASTS);
  const more = file.extras > 0 ? recordsText.extrasExported({ count: file.extras }) : [];
  return { done: [text.exported(file), more].flat().join(" "), problems };
}

async function read(file: Blob) {
  checkRecordsSize(file.size);
  const { textOf } = await import("./read-file.ts");
  return holdingsIn(await textOf(file));
}

export async function restore(file: Blob, onProgress: (share: number) => void): Promise<Report> {
  const found = await read(file).catch((error) =>
    error instanceof WordieError ? describeError(error) : text.unreadable(),
  );
  if (typeof found === "string") return { problems: [found] };
  const { stopped, parted, ...counts } = await importGames(room.archive, found.games, onProgress);
  const count = counts.added + counts.updated + counts.unchanged;
  const { unsaved, ...kept } = await room.archive.keep(found.extras);
  if (unsaved) found.problems.push(recordsText.extrasUnsaved({ why: unsaved }));
  const more = found.extras.length > 0 && !unsaved ? recordsText.extrasImported(kept) : [];
  const done = [text.imported({ count, ...counts }), parted ?? [], more].flat().join(" ");
  if (!stopped) return { done, problems: found.problems };
  return {
    done: count > 0 ? done : undefined,
    problems: [...found.problems, text.stopped(stopped)],
  };
}
