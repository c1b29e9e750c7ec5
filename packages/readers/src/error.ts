import type { Coded } from "@wordie/core";
import { english } from "@wordie/messages";

/** What a player brought cannot be used. The message names the cause and the way out. */
export class ReadingError extends Error {
  override readonly name = "ReadingError";

  constructor(
    readonly code:
      | "bad-row"
      | "too-large"
      | "several-games"
      | "bad-picture"
      | "no-board"
      | "bad-history",
    readonly coded: Coded | string,
  ) {
    super(english.say(coded));
  }
}
