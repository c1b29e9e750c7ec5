/** Making the code of a challenge, a set or a race. */
import {
  type Challenge,
  type Day,
  deal,
  type Game,
  type GameName,
  hasUnknownSecret,
  localDay,
  quoted,
  type RawOptions,
  readChallenge,
  type Shelf,
  setUp,
  WordieError,
  writeChallenge,
} from "@wordie/core";
import { dealtAs, originOf, type Round, roundsOf, secretFor, senderOf } from "@wordie/core/deal";
import { kindOf, LARGEST_SET, type LastRace, unusualOptions } from "@wordie/core/rules";
import { challengesText, inputError, listed, nameOfGame, type Translator } from "@wordie/messages";
import type { Platform } from "../platform.ts";

interface Passing {
  /** In place of the game's own. */
  clue?: string | undefined;
  /** Puts the player's own result in the code, for the friend to race. */
  from?: { name?: string | undefined } | undefined;
  /** The race that this game is a rematch of. It goes only with the player's result. */
  last?: LastRace | undefined;
}

/** The code that lets a friend play a finished game. */
export function passOn(game: Game, { clue, from, last }: Passing = {}): string {
  const { rules, secrets, written, source } = game;
  clue ||= source.kind === "challenge" ? source.clue : game.clue;
  const sender = from && { ...senderOf([game], from.name), origin: originOf(game), last };
  return writeChallenge({ rules, secrets, written, clue, sender });
}

/** A challenge on the `word` of the options. It throws if they cannot be played. */
export function makeChallenge(
  game: GameName,
  { clue, title, ...options }: RawOptions & Pick<Challenge, "clue" | "title"> & { word: string },
  today: Day,
  preferences?: RawOptions,
): Pick<Game, "source"> & Challenge & { code: string } {
  const { rules, source, secrets = [], written } = setUp(game, options, today, preferences);
  return { rules, source, secrets, code: writeChallenge({ rules, secrets, written, clue, title }) };
}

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
  t: Translator,
  game: GameName,
  entries: readonly Listed[],
  { title, ...options }: RawOptions & { title?: string | undefined },
  today: Day,
): { code: string; count: number; leftOut?: string | undefined } {
  const { rules } = setUp(game, options, today);
  const kind = kindOf(rules);
  if (kind.shape(rules).boards > 1 || rules.evil) {
    throw inputError("bad-option", challengesText.coded("making.oneFixedWord"));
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
    const written = letters === dealtAs(secret, rules) ? undefined : [dealtAs(secret, rules)];
    return { secrets: [letters], written, clue: clue ?? undefined };
  });
  const named = listed(t, unfit.slice(0, MOST_NAMED).map(quoted));
  const needs = { game: nameOfGame(t, game), min, max, span: max - min, single: kind.guessesWords };
  const leftOut = challengesText(t).making.leftOut({
    ...needs,
    count: unfit.length,
    named,
    all: unfit.length <= MOST_NAMED,
  });
  const [first, ...more] = rounds;
  if (!first) throw inputError("no-words", challengesText.coded("making.noneFit", needs));
  if (rounds.length > LARGEST_SET) {
    throw inputError(
      "bad-option",
      challengesText.coded("making.tooMany", { count: rounds.length, most: LARGEST_SET }),
    );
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

/** A warning for the maker of a set whose words are mostly not in its dictionary. */
export async function describeUnknownWords(
  t: Translator,
  code: string,
  shelf: Shelf,
): Promise<string | undefined> {
  const rounds = roundsOf(readChallenge(code), code);
  const needsWords = ({ rules }: Round) => kindOf(rules).guessesWords && !unusualOptions(rules).any;
  const checks = rounds.filter(needsWords).map((round) => hasUnknownSecret(round, shelf));
  const count = (await Promise.all(checks)).filter(Boolean).length;
  return 2 * count > rounds.length
    ? challengesText(t).making.unknown({ count, of: rounds.length })
    : undefined;
}

type BestOfRequest = { game: GameName; options: RawOptions; preferences?: RawOptions };

/** The code of a set of different random games, which its maker can play as fairly as anyone. */
export function makeBestOf(
  t: Translator,
  count: number,
  request: BestOfRequest,
  platform: Platform,
  title?: string,
) {
  return dealBestOf(count, request, platform, title || challengesText(t).bestOf({ count }));
}

export async function dealBestOf(
  count: number,
  request: BestOfRequest,
  platform: Platform,
  title: string | undefined,
) {
  if (!Number.isInteger(count) || count < 1 || count > LARGEST_SET) {
    throw inputError("bad-option", challengesText.coded("badCount", { most: LARGEST_SET }));
  }
  const { archive, random } = platform;
  const shelf = { ...platform.shelf, loadClues: (id: string) => archive.loadClues(id) };
  const { game, options, preferences = archive.store.preferences(game) } = request;
  const today = localDay(platform.clock());
  const setup = setUp(game, { ...options, evil: false }, today, preferences, { anyLength: true });
  const dealt = await archive.dealt();
  const games: Game[] = [];
  while (games.length < count) {
    const except = games.flatMap(({ secrets }) => secrets);
    try {
      games.push(await deal(setup, { shelf, now: platform.clock(), dealt, except, random }));
    } catch (error) {
      const isUsedUp = error instanceof WordieError && error.code === "no-words" && except[0];
      if (!isUsedUp) throw error;
      throw inputError(
        "no-words",
        challengesText.coded("tooFewGames", { count, found: games.length }),
      );
    }
  }
  const roundOf = ({ secrets, written, clue }: Game) => ({ secrets, written, clue });
  const [first, ...rest] = games as [Game, ...Game[]];
  return writeChallenge({
    rules: first.rules,
    ...roundOf(first),
    title,
    more: rest.map(roundOf),
    random: true,
  });
}
