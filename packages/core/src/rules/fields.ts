/** The small schemas that records and challenge codes are made of. */
import * as v from "valibot";
import { isDay } from "../days.ts";
import { LIMITS, type Range } from "../limits.ts";
import { countCharacters, printable } from "../text.ts";

export function within({ min, max }: Range) {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function matching(pattern: RegExp) {
  return v.pipe(v.string(), v.regex(pattern));
}

export function listOf<Item extends v.GenericSchema>(item: Item) {
  return v.pipe(v.array(item), v.readonly());
}

/** The longest emoji take this many UTF-16 units. */
const UNITS_PER_CHARACTER = 16;

/** Something that a person wrote, of at most so many characters. */
function prose(most: number) {
  return v.pipe(
    v.string(),
    v.check((text) => text === printable(text) && text.length <= most * UNITS_PER_CHARACTER),
    v.check((text) => text.length <= most || countCharacters(text) <= most),
  );
}

export const day = v.pipe(v.string(), v.check(isDay));
export const instant = v.pipe(
  v.string(),
  v.check((text) => new Date(text).toJSON() === text),
);

/** It names a file, so it can hold no path. */
export const id = matching(/^[a-z0-9]{1,32}-[a-z0-9-]{1,64}$/);

/** Which letters is for the game's alphabet to say. */
export const word = matching(/^\p{Ll}{1,30}$/u);
/** A secret as it is shown, with its accents, spaces, hyphens and apostrophes. */
export const written = prose(60);
export const clue = prose(LIMITS.clueLength);
export const LONGEST_TITLE = 80;
export const title = prose(LONGEST_TITLE);
export const LONGEST_NAME = 40;
export const playerName = prose(LONGEST_NAME);
export const hintCount = within({ min: 0, max: 999 });

/** The alphabet travels with its code, so that a game can be shown without any word list. */
export const language = v.strictObject({
  code: matching(/^[a-z]{2,3}$/),
  alphabet: matching(/^\p{Ll}{2,64}$/u),
});
export type Language = v.InferOutput<typeof language>;

export const LARGEST_SET = 50;
export const setSize = within({ min: 1, max: LARGEST_SET });

/** Enough for the largest set with the longest clues, and a sender's games. */
export const LONGEST_CODE = 16_000;
export const code = v.pipe(matching(/^[0-9a-z]+$/), v.maxLength(LONGEST_CODE));

/** Names the puzzle that a race was first played on, without giving its words away. */
export const origin = matching(/^[a-z0-9]{1,11}$/);

/** Such as `3/5` or `X/5`; for a set, its points. */
const score = matching(/^(\d{1,3}|X)(\/\d{1,2})?$/);

/** The race that a rematch answers, as its sender saw it. */
export const lastRace = v.strictObject({
  result: v.picklist(["won", "lost", "drawn"]),
  own: score,
  other: score,
});
export type LastRace = v.InferOutput<typeof lastRace>;

export const readLastRace = (value: unknown) => (v.is(lastRace, value) ? value : undefined);
