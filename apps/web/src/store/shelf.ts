import type { Shelf } from "@wordie/core";
import { loadCommon, loadList, loadSchedule } from "@wordie/words";
import { loadWordList } from "./word-lists.ts";

const day = process.env.PAST_ANSWERS_DAY;

/** The past Wordle answers that this build ships, and the day they were fetched. */
export const PAST_ANSWERS = day ? { count: Number(process.env.PAST_ANSWERS_COUNT), day } : null;

export const shelf: Shelf = {
  loadList,
  loadCommon,
  loadSchedule,
  loadPast: async () => (PAST_ANSWERS ? (await import("./past-answers.ts")).words : undefined),
  loadFile: loadWordList,
};
