import { join } from "node:path";
import { CoachError, type InsightsPlatform } from "@wordie/play/insights";
import { folders } from "@wordie/words/node";
import { CommandError } from "../output/error.ts";
import { t } from "../platform/translator.ts";
import { openArchive } from "../storage/archive.ts";
import { textOf } from "../storage/read.ts";
import { replaceCache } from "../storage/replace.ts";
import { shelfWith } from "../storage/shelf.ts";
import { runJob } from "./workers.ts";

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
