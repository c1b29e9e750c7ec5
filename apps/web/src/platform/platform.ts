import type { Platform } from "@wordie/play";
import type { InsightsPlatform } from "@wordie/play/insights";
import { Archive, watchedStore, withResultsHeard } from "@wordie/play/storage";
import { definitionAsClue, loadCommon, loadList, loadSchedule, loadTheme } from "@wordie/words";
import { loadPastAnswers } from "./past-answers.ts";
import { browserStore } from "./storage/browser-store.ts";
import { gradeCache } from "./storage/grade-cache.ts";
import { noteChange } from "./storage/sync-marker.ts";

const resultListeners = new Set<() => void>();

/** Hears when this tab ends a daily, or keeps or forgets results. Returns a way to stop. */
export function onResults(listener: () => void): () => void {
  resultListeners.add(listener);
  return () => resultListeners.delete(listener);
}

const archive = new Archive(
  withResultsHeard(watchedStore(browserStore, noteChange), () => {
    for (const listener of resultListeners) listener();
  }),
);

/** All that the site supplies to @wordie/play. */
export const platform: Platform & InsightsPlatform = {
  cache: gradeCache,
  archive,
  coach: { run: async (...job) => (await import("./workers/coach.ts")).workers.run(...job) },
  clock: () => new Date(),
  shelf: {
    loadList,
    loadCommon,
    loadSchedule,
    loadTheme,
    definitionAsClue,
    loadPast: async () => (await loadPastAnswers())?.words,
    async loadPastDays() {
      const past = await loadPastAnswers();
      return { through: past?.day ?? undefined, days: past?.days };
    },
    loadFile: (id) => archive.loadList(id),
  },
};
