import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

export interface Shipped {
  /** The day that they are known to reach. Null when there are none. */
  day: string | null;
  words: readonly string[];
  /** The answer of each day that is known. */
  days?: Readonly<Record<string, string>> | undefined;
}

/** Scripts and Next both run in the package's folder. */
export function pastAnswersFile(): string {
  return resolve(process.env.WORDIE_PAST_FILE || "generated/past-answers.json");
}

/** What Next writes into `src/platform`. Without the file, the site deals built-in words. */
export function pastAnswersEnv(): Record<string, string> {
  const file = pastAnswersFile();
  const { day, words, days }: Shipped = existsSync(file)
    ? JSON.parse(readFileSync(file, "utf8"))
    : { day: null, words: [] };
  return {
    PAST_ANSWERS: words.join(" "),
    PAST_ANSWERS_COUNT: String(words.length),
    PAST_ANSWERS_DAY: day ?? "",
    PAST_ANSWERS_BY_DAY: JSON.stringify(days ?? {}),
  };
}
