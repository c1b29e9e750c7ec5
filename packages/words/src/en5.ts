/** A shelf of five-letter English alone. It has no `import()`, so a page needs no code splitting. */
import { common, dictionary, facts } from "../generated/en5.js";
import { WordsError } from "./error.ts";
import type { PackedFacts } from "./lists/facts.ts";
import { unpackSchedule } from "./lists/packing.ts";
import { schedule as durdle } from "./lists/schedules/durdle.ts";
import { schedule as hangman } from "./lists/schedules/hangman.ts";
import { schedule as wordie } from "./lists/schedules/wordie.ts";
import { type Edition, unpackList, type WordList } from "./lists/word-list.ts";

const LENGTH = 5;
const SCHEDULES = { wordie, durdle, hangman };
/** For the programmer who chose this entry, so it is not translated. */
const ONLY = "@wordie/words/en5 has only five-letter English. Import @wordie/words for";

const list = unpackList(common.split(" "), dictionary, LENGTH, async () => facts as PackedFacts);

function checkLanguage({ language = "en" }: Edition = {}): void {
  if (language !== "en") throw new WordsError("bad-language", `${ONLY} other languages.`);
}

export async function loadList(length: number, edition?: Edition): Promise<WordList> {
  checkLanguage(edition);
  if (length !== LENGTH) throw new WordsError("bad-length", `${ONLY} other lengths.`);
  return list;
}

/** Another length has no secrets, so that Hangman, which takes any, deals five letters. */
export async function loadCommon(length?: number, edition?: Edition): Promise<readonly string[]> {
  checkLanguage(edition);
  if (length === undefined) return list.common.toSorted();
  return length === LENGTH ? list.common : [];
}

export async function loadSchedule(
  game: keyof typeof SCHEDULES,
  edition?: Edition,
): Promise<readonly string[]> {
  checkLanguage(edition);
  return unpackSchedule(SCHEDULES[game]);
}
