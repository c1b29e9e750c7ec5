import { join } from "node:path";
import { CoachError, type InsightsPlatform } from "@wordie/play/insights";
import { folders } from "@wordie/words/node";
import { CommandError } from "../../platform/errors.ts";
import { openArchive } from "../../platform/storage/archive.ts";
import { textOf } from "../../platform/storage/read.ts";
import { replaceCache } from "../../platform/storage/replace.ts";
import { shelfWith } from "../../platform/storage/shelf.ts";
import { t } from "../../platform/translator.ts";
import { runJob } from "../../platform/workers.ts";

/** This player's games, words, coach and cached grades. */
export function openInsightsPlatform(): InsightsPlatform {
  const archive = openArchive();
  const file = join(folders().cache, "grades.cache");
  return {
    archive,
    coach: { run: runJob },
    clock: () => new Date(),
    shelf: shelfWith({ loadFile: (id) => archive.loadList(id) }),
    cache: { read: async () => textOf(file), write: async (text) => replaceCache(file, text) },
  };
}

export function failAsCommand(error: unknown): never {
  throw error instanceof CoachError ? new CommandError("no-coach", t.say(error.coded)) : error;
}
