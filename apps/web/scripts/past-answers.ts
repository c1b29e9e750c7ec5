import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

/** Scripts and Next both run in the package's folder. */
export function pastAnswersFile(): string {
  return resolve(process.env.WORDIE_PAST_FILE || "generated/past-answers.json");
}

/** The text of the site's `past-answers.json`. With no answers in it, the site deals built-in words. */
export function pastAnswersText(): string {
  const file = pastAnswersFile();
  return existsSync(file) ? readFileSync(file, "utf8") : JSON.stringify({ day: null, words: [] });
}
