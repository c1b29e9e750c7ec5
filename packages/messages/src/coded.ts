import { type Coded, worded } from "@wordie/core/internal";

/** One of core's codes, with its values, as a sentence. */
export function describe(coded: Coded): string {
  return worded(coded);
}

/** What an error says to a player. It may be a plain copy, made in a worker. */
export function describeError(error: { name: string; message: string; coded?: unknown }): string {
  return error.name === "WordieError" && error.coded
    ? describe(error.coded as Coded)
    : error.message;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly (string | number)[], joiner: "and" | "or" = "and"): string {
  return worded({ items, joiner });
}
