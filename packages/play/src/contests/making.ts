import {
  type Day,
  type GameName,
  type RawOptions,
  setUp,
  WordieError,
  writeChallenge,
} from "@wordie/core";
import { kindOf, LARGEST_SET, quoted, secretFor } from "@wordie/core/internal";
import { contestsText, listed, nameOfGame } from "@wordie/messages";

const text = contestsText.making;
const MOST_NAMED = 5;

/** A secret as it is written in a list, and its clue. */
export interface Listed {
  secret: string;
  clue?: string | null | undefined;
}

/**
 * One code for a list's words, in their order. `leftOut` names those that this game cannot have.
 * It throws if that leaves none, or too many.
 */
export function makeSet(
  game: GameName,
  entries: readonly Listed[],
  { title, ...options }: RawOptions & { title?: string | undefined },
  today: Day,
): { code: string; count: number; leftOut?: string | undefined } {
  const { rules } = setUp(game, options, today);
  const kind = kindOf(rules);
  if (kind.shape(rules).boards > 1 || rules.evil) {
    throw new WordieError("bad-option", text.oneFixedWord());
  }
  const length = Number(options.length ?? 0);
  const { min, max } = length ? { min: length, max: length } : kind.secretLength;
  const unfit: string[] = [];
  const rounds = entries.flatMap(({ secret, clue }) => {
    const letters = secretFor(secret, rules) ?? "";
    if (letters.length < min || letters.length > max) {
      unfit.push(secret);
      return [];
    }
    const written = letters === secret ? undefined : [secret];
    return { secrets: [letters], written, clue: clue ?? undefined };
  });
  const named = listed(unfit.slice(0, MOST_NAMED).map(quoted));
  const needs = { game: nameOfGame(game), min, max, span: max - min, single: kind.guessesWords };
  const leftOut = text.leftOut({
    ...needs,
    count: unfit.length,
    named,
    all: unfit.length <= MOST_NAMED,
  });
  const [first, ...more] = rounds;
  if (!first) throw new WordieError("no-words", text.noneFit(needs));
  if (rounds.length > LARGEST_SET) {
    throw new WordieError("bad-option", text.tooMany({ count: rounds.length, most: LARGEST_SET }));
  }
  const own = "length" in rules ? { ...rules, length: first.secrets.join("").length } : rules;
  // With `more`, even if empty, a code is of version 2, and so stays out of the host's sight.
  const code = writeChallenge({
    rules: own,
    ...first,
    title,
    more,
  });
  return { code, count: rounds.length, leftOut: unfit.length > 0 ? leftOut : undefined };
}
