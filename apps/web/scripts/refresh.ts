import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { FIRST_WORDLE } from "@wordie/core";
import { WordsError } from "@wordie/words";
import { type KnownAnswers, readPastAnswers, updatePastAnswers } from "@wordie/words/node";
import type { PastAnswers } from "../src/platform/past-answers-file.ts";
import { pastAnswersFile } from "./past-answers.ts";

/** With no page, a walk through the days that was cut short may have found too few to deal from. */
const FEWEST = 100;

const reachOf = ({ reach }: KnownAnswers) => (reach < FIRST_WORDLE ? null : reach);

async function bestAvailable(): Promise<{ known: KnownAnswers | undefined; isNew: boolean }> {
  try {
    const update = await updatePastAnswers();
    if (update.saveError) console.error(update.saveError);
    if (update.problem) console.error(update.problem.message);
    return { known: update, isNew: true };
  } catch (error) {
    if (!(error instanceof WordsError)) throw error;
    console.error(error.message);
    return { known: await readPastAnswers(), isNew: false };
  }
}

function describe(answers: KnownAnswers | undefined, isNew: boolean): string {
  if (!answers) return "the built-in words, as no past answers are cached";
  const reach = reachOf(answers) ? `known up to ${answers.reach}` : "all from recent days";
  const origin = isNew ? ", fetched just now and" : " from the cache,";
  return `${answers.words.length} past answers${origin} ${reach}`;
}

const { known, isNew } = await bestAvailable();
const answers = known && known.words.length >= FEWEST ? known : undefined;
console.error(`The site will play ${describe(answers, isNew)}.`);
// Without the time of fetching, so that a second refresh leaves the site's build cached.
const shipped: Partial<PastAnswers> = answers
  ? { day: reachOf(answers), words: answers.words, days: answers.days }
  : { day: null, words: [] };
const file = pastAnswersFile();
const text = `${JSON.stringify(shipped)}\n`;
if (!existsSync(file) || readFileSync(file, "utf8") !== text) {
  const draft = `${file}.${process.pid}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, text);
  renameSync(draft, file);
}
