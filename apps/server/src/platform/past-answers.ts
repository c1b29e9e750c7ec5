import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { FIRST_WORDLE } from "@wordie/core";
import { readPastAnswers, refreshPastAnswers } from "@wordie/words/node";
import * as v from "valibot";
import type { Settings } from "./settings.ts";

export const PAST_ANSWERS_FILE = "past-answers.json";

/** With no page, a walk through the days that was cut short may have found too few to deal from. */
const FEWEST = 100;

/** As the site reads it. */
const file = v.object({
  day: v.nullable(v.string()),
  words: v.array(v.pipe(v.string(), v.regex(/^[a-z]{5}$/))),
  days: v.optional(v.record(v.string(), v.string())),
});

type Answers = v.InferOutput<typeof file>;

/** Those that the site was built with, until the server has fetched more. */
export class PastAnswers {
  readonly #settings: Settings;
  #answers: Promise<Answers | undefined> | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** Nothing if there are too few to deal from. It never waits for the network. */
  read(): Promise<Answers | undefined> {
    this.#answers ??= this.#best();
    return this.#answers;
  }

  /** Asks each source that is due, and none under `WORDIE_OFFLINE`. */
  async refresh(signal: AbortSignal): Promise<void> {
    try {
      await refreshPastAnswers({ env: this.#settings.wordsEnvironment, signal });
    } finally {
      this.#answers = undefined;
    }
  }

  async #best(): Promise<Answers | undefined> {
    const { siteFolder, wordsEnvironment } = this.#settings;
    const built = await readFile(join(siteFolder, PAST_ANSWERS_FILE), "utf8")
      .then((text) => v.parse(file, JSON.parse(text)))
      .catch(() => undefined);
    const cached = await readPastAnswers({ env: wordsEnvironment });
    if (cached && cached.words.length >= Math.max(FEWEST, built?.words.length ?? 0)) {
      const { reach, words, days } = cached;
      return { day: reach < FIRST_WORDLE ? null : reach, words: [...words], days };
    }
    return built?.words.length ? built : undefined;
  }
}
