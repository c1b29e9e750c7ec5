import {
  addDays,
  type Day,
  FIRST_DAILY,
  type Game,
  isDay,
  localDay,
  quoted,
  readGame,
  type Shelf,
  viewOf,
  WordieError,
  type WordRules,
} from "@wordie/core";
import {
  type Lists,
  listsForGame,
  listsForLength,
  oddsFor,
  type PlayedGame,
  readPlayedGame,
  readReviewCode,
  writeReviewCode,
} from "@wordie/core/coach";
import { dayOfWordle } from "@wordie/core/results";
import { isChosen } from "@wordie/core/rules";
import { inputError, resultsText, reviewText } from "@wordie/messages";

/** A game to review. */
export interface ReviewInput {
  game: PlayedGame;
  loadLists(): Promise<Lists>;
  /** What its address holds. */
  shared: { game: object } | { typed: Typed };
}

/**
 * A game played elsewhere: its guesses as `typed`, and its `word`, `odds` and rules as options. Its
 * day is `on`, or else that of its puzzle's `number`.
 */
type Typed = Readonly<Record<string, unknown>>;
export type ListSource = { shelf: Shelf; clock(): Date };

export function reviewInputOfGame(game: Game, { shelf }: ListSource): ReviewInput {
  const { version, list, rules, secrets, written, source } = game;
  // Nothing of the player goes in an address: no times, no seed, no clue, no name.
  const kind = isChosen(source) ? "word" : "random";
  const moves = game.moves.flatMap(({ at: _at, ...move }) => ("coach" in move ? [] : move));
  const shared = { game: { version, source: { kind }, list, rules, secrets, written, moves } };
  return { game, loadLists: () => listsForGame(game, shelf), shared };
}

function dayNamed({ on, number }: Typed, today: Day): Day | undefined {
  // Somewhere on Earth it is already tomorrow.
  const latest = addDays(today, 1);
  if (on === undefined) {
    const day = /^\d{1,5}$/.test(String(number)) ? dayOfWordle(Number(number)) : undefined;
    return day && day <= latest ? day : undefined;
  }
  const day = String(on);
  if (!isDay(day))
    throw inputError("bad-option", resultsText.coded("keep.badDay", { text: quoted(day) }));
  if (day > latest) throw inputError("bad-option", resultsText.coded("keep.future", { day }));
  return day;
}

/** Throws if the guesses or the options cannot be read. */
export function reviewInputOfText(fields: Typed, { shelf, clock }: ListSource): ReviewInput {
  const { typed = "", odds: asked, on, number, ...options } = fields;
  const game = readPlayedGame(String(typed), options);
  const rules = game.rules as WordRules;
  const odds = oddsFor(rules, rules.boards, asked === undefined ? asked : String(asked));
  const today = localDay(clock());
  const day = dayNamed({ on, number }, today);
  const morning = { odds, today, day, secret: game.secrets[0] };
  const { rule, hard, strict, turns, language } = rules;
  const guesses = game.moves.flatMap((move) => ("guess" in move ? move.guess : []));
  const kept = { rule, hard, strict, turns: String(turns ?? 0), odds, language: language?.code };
  const dated = odds === "wordle" && day && { on: day };
  return {
    game,
    loadLists: () => listsForLength(rules.length, shelf, { ...morning, language }),
    shared: { typed: { typed: guesses.join(" "), word: game.secrets.join(), ...kept, ...dated } },
  };
}

/** For an address. No word can be read in it. */
export function codeOf({ shared }: ReviewInput): string {
  return writeReviewCode(shared);
}

function opened(code: string, from: ListSource): ReviewInput | undefined {
  const { game, typed } = readReviewCode(code);
  if (typed) {
    const fields = Object.entries(typed).filter(([, value]) => typeof value !== "object");
    return reviewInputOfText(Object.fromEntries(fields), from);
  }
  const start = `${FIRST_DAILY}T00:00:00.000Z`;
  const times = { id: "shared-game", day: FIRST_DAILY, startedAt: start, playedAt: start };
  const read = readGame({ ...times, ...Object(game) });
  return read.ok && viewOf(read.game).secrets ? reviewInputOfGame(read.game, from) : undefined;
}

/** The game that `codeOf` wrote. Throws if the code is damaged. */
export function reviewInputOfCode(code: string, from: ListSource): ReviewInput {
  try {
    const input = opened(code, from);
    if (input) return input;
  } catch (error) {
    if (!(error instanceof WordieError)) throw error;
  }
  throw inputError("bad-challenge", reviewText.coded("badLink"));
}
