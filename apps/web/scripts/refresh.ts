import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { WordsError } from "@wordie/words";
import { type KnownAnswers, readPastAnswers, updatePastAnswers } from "@wordie/words/node";
import { pastAnswersFile, type Shipped } from "./past-answers.ts";

async function bestAvailable(): Promise<KnownAnswers | undefined> {
  try {
    const update = await updatePastAnswers();
    if (update.saveError) console.error(update.saveError);
    if (update.problem) console.error(update.problem.message);
    const list = `${update.words.length} past answers, fetched just now`;
    console.error(`The site will play ${list} and known up to ${update.reach}.`);
    return update;
  } catch (error) {
    if (!(error instanceof WordsError)) throw error;
    const cached = await readPastAnswers();
    const instead = cached
      ? `${cached.words.length} past answers from the cache, known up to ${cached.reach}`
      : "the built-in words, as no past answers are cached";
    console.error(`${error.message}\nThe site will play ${instead}.`);
    return cached;
  }
}

const answers = await bestAvailable();
// Without the time of fetching, so that a second refresh leaves the site's build cached.
const shipped: Shipped = {
  day: answers?.reach ?? null,
  words: answers?.words ?? [],
  days: answers?.days,
};
const file = pastAnswersFile();
const text = `${JSON.stringify(shipped)}\n`;
if (!existsSync(file) || readFileSync(file, "utf8") !== text) {
  const draft = `${file}.${process.pid}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, text);
  renameSync(draft, file);
}
