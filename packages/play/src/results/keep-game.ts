/** Keeping one game by hand: as a new game, or as a correction of one that was kept so. */
import { addDays, type Day, FIRST_WORDLE, isDay, localDay, quoted } from "@wordie/core";
import type { PlayedGame } from "@wordie/core/coach";
import { revised } from "@wordie/core/records";
import {
  agrees,
  type CountedResult,
  countedResults,
  dayOfWordle,
  isSameKind,
  type Result,
  resultOf,
  resultOfGame,
  wordleRules,
} from "@wordie/core/results";
import { keepsHardMode } from "@wordie/core/rules";
import { gameReaderText, resultsText, type Translator } from "@wordie/messages";
import type { SharedResult } from "@wordie/readers/paste";
import type { ParsedGame } from "../game-reader/parsed-game.ts";
import type { Platform } from "../platform.ts";
import type { Archive } from "../storage/archive.ts";

/** What became of one game, and a sentence that says so. After a `clash`, ask for its day. */
export interface Keeping {
  kind: "added" | "updated" | "unchanged" | "clash" | "refused" | "unsaved";
  message: string;
}

/** Somewhere on Earth it is already tomorrow. */
export function hasCome(day: Day, today: Day): boolean {
  return day <= addDays(today, 1);
}

export function resultOfShare({ number, hard, ...score }: SharedResult): Result {
  return resultOf({ day: dayOfWordle(number), number, rules: wordleRules(hard), ...score });
}

/** The same for results that say the same, however they came to be stored. */
export function contentOf(result: Result): string {
  const { id: _id, of: _of, replaces: _ids, keptAt: _at, disputed: _disputed, ...said } = result;
  return resultOf(said).id;
}

/** What a player sees of a game. */
export function appearanceOf({ day, rules, marks, guesses, secret, archive }: Result): string {
  return JSON.stringify([day, rules.hard, marks, guesses, secret, archive]);
}

export const isByHand = ({ keptAt }: Result) => keptAt !== undefined;

/** Marks a result that disagrees with the game that counts for its puzzle, so that it comes second. */
export function afterEarlier(result: Result, games: readonly CountedResult[]): Result {
  const earlier = games.find(({ number }) => number !== undefined && number === result.number);
  if (!earlier || earlier.sources.every((other) => agrees(result, other))) return result;
  const { of: _of, replaces: _replaces, ...said } = result;
  const disputed = 1 + Math.max(...earlier.sources.map((other) => other.disputed ?? 0));
  return resultOf({ ...said, disputed });
}

const hasSameGuesses = (a: Result, b: Result) =>
  isSameKind(a, b) && !!a.guesses && `${a.guesses}` === `${b.guesses}`;

/** Whether `next` is the player's own earlier result, given again or put right. */
function corrects(next: Result, old: Result): boolean {
  if (!isByHand(old) || !isSameKind(next, old)) return false;
  if (old.number !== undefined && next.number !== undefined) {
    const isAlike = `${old.marks}` === `${next.marks}` || hasSameGuesses(next, old);
    return old.number === next.number && !!old.guesses && !!next.guesses && isAlike;
  }
  const mayBeItsDay = !!next.dayGuessed || next.day === old.day;
  if (hasSameGuesses(next, old)) return mayBeItsDay || old.number === undefined;
  if (!old.secret || old.secret !== next.secret || !mayBeItsDay) return false;
  const hasSameColours = `${old.marks}` === `${next.marks}`;
  // A numbered result's colours came from the Times.
  if (old.number !== undefined && !hasSameColours) return false;
  if (!next.dayGuessed) return true;
  const changed = next.guesses?.filter((guess, i) => guess !== old.guesses?.[i]).length;
  if (next.turns !== old.turns || changed !== 1) return false;
  return next.day === old.day || (hasSameColours && next.turns > 2);
}

export function keptToHardMode({ rules, guesses = [], marks = [] }: Result): boolean {
  const rows = guesses.map((guess, i) => ({ guess, marks: marks[i] ?? "" }));
  return keepsHardMode(rows, rules.rule);
}

/** A correction keeps the day and the hard mode of what it corrects, unless it knows better. */
function corrected(next: Result, old: Result): Result {
  const { dayGuessed, ...said } = next;
  const number = next.number ?? old.number;
  const hard = next.rules.hard || (old.rules.hard && keptToHardMode(next));
  return resultOf({
    ...said,
    rules: { ...next.rules, hard },
    ...(number !== undefined && { number }),
    ...(old.disputed && { disputed: old.disputed }),
    ...(dayGuessed && { day: old.day }),
    ...(dayGuessed && old.dayGuessed && { dayGuessed }),
  });
}

/** Two answers that were both kept by hand are plainly two games. */
function clashes(result: Result, other: CountedResult): boolean {
  const isAnother = other.number === undefined && other.secret !== result.secret;
  return other.day === result.day && isSameKind(result, other) && !isAnother;
}

const refused = (message: string): Keeping => ({ kind: "refused", message });

async function keepOne(t: Translator, archive: Archive, given: Result): Promise<Keeping> {
  const { extras: stored } = await archive.extras("result");
  const before = countedResults(stored);
  const twin = before.find((game) => hasSameGuesses(given, game) && game.number !== undefined);
  if (twin && given.number === undefined && !given.dayGuessed && twin.day !== given.day) {
    return refused(resultsText(t).keep.otherDay({ day: twin.day, number: twin.number ?? 0 }));
  }

  // The same guesses leave no doubt of which game is meant, so no other is then corrected.
  const meant = stored.filter((old) => corrects(given, old));
  const isTwin = (old: Result) => hasSameGuesses(given, old);
  const isKnown = given.dayGuessed && stored.some(isTwin);
  const sameDay = meant.filter(({ day }) => day === given.day);
  const choices = meant.some(isTwin) || isKnown ? meant.filter(isTwin) : meant;
  const old = choices.find((one) => sameDay.includes(one)) ?? choices[0];
  const others = stored.filter((one) => one !== old);
  const next = old ? corrected(given, old) : given;
  // A correction keeps its place among the results of its puzzle.
  const said = old?.number === undefined ? afterEarlier(next, countedResults(others)) : next;
  const isStored = (old ? [old] : stored).find(
    (one) => isByHand(one) && contentOf(one) === contentOf(said),
  );
  const result = isStored ?? (old ? revised(old, said) : said);

  const gameOf = (games: CountedResult[], ids: readonly (string | undefined)[]) =>
    games.find(({ sources }) => sources.some(({ id }) => ids.includes(id)));
  const game = gameOf(countedResults([...others, result]), [result.id]);
  const sourceIds = game?.sources.map(({ id }) => id) ?? [];
  const earlier = gameOf(before, [old?.id]) ?? gameOf(before, sourceIds);
  const rival = before.find((other) => other !== earlier && clashes(result, other));
  if (rival && !earlier && given.dayGuessed) {
    return {
      kind: "clash",
      message: resultsText(t).keep.clash({ ...rival, won: String(rival.won) }),
    };
  }

  const { unsaved } = await archive.keep([result]);
  if (unsaved)
    return { kind: "unsaved", message: resultsText(t).keep.unsaved({ why: t.say(unsaved) }) };
  if (!game) return { kind: "unchanged", message: resultsText(t).keep.disputed(result) };
  const { day } = game;
  if (!earlier)
    return { kind: "added", message: resultsText(t).keep[rival ? "beside" : "added"]({ day }) };
  if (earlier.day !== day) {
    return { kind: "updated", message: resultsText(t).keep.moved({ from: earlier.day, day }) };
  }
  const kind = appearanceOf(earlier) === appearanceOf(game) ? "unchanged" : "updated";
  return { kind, message: resultsText(t).keep[kind]({ day }) };
}

/** Keeps a reviewed game: on the day that is named, or of the result that it came from, or today. */
export async function keepReviewed(
  t: Translator,
  archive: Archive,
  game: PlayedGame,
  now: Date,
  named?: string,
  shared?: SharedResult,
): Promise<Keeping> {
  const today = localDay(now);
  if (named !== undefined && !isDay(named))
    return refused(resultsText(t).keep.badDay({ text: quoted(named) }));
  if (named && !hasCome(named, today)) return refused(resultsText(t).keep.future({ day: named }));
  const puzzle = shared && resultOfShare(shared);
  const day = named ?? (puzzle && hasCome(puzzle.day, today) ? puzzle.day : undefined);
  const result = resultOfGame(game, day ? { day } : { day: today, dayGuessed: true }, now);
  if (typeof result === "string") return refused(resultsText(t).keep[result]());
  const isPuzzle = shared && puzzle && puzzle.day === day && agrees(puzzle, result);
  return keepOne(t, archive, isPuzzle ? resultOf({ ...result, number: shared.number }) : result);
}

/** Keeps a result that has no letters, on the day of its puzzle's number. */
export async function keepShared(
  t: Translator,
  archive: Archive,
  shared: SharedResult,
  now: Date,
): Promise<Keeping> {
  const result = resultOf({ ...resultOfShare(shared), keptAt: now.toISOString() });
  if (!hasCome(result.day, localDay(now))) return refused(resultsText(t).keep.future(result));
  return keepOne(t, archive, result);
}

/** The day that a game is kept under unless the player names one: its puzzle's, or else today. */
export function dayOf({ shared }: ParsedGame, now: Date): Day {
  const [today, own] = [localDay(now), shared && dayOfWordle(shared.number)];
  return own && hasCome(own, today) ? own : today;
}

/** Whether a game is over and of a kind that the records of games played elsewhere hold. */
export function canKeep(game: PlayedGame): boolean {
  return typeof resultOfGame(game, { day: FIRST_WORDLE }, new Date(FIRST_WORDLE)) !== "string";
}

/** Keeps a reviewed game or, without one, a shared result. Give `day` only if the player named it. */
export async function keepParsedGame(
  t: Translator,
  { archive, clock }: Pick<Platform, "archive" | "clock">,
  { parsed, game }: { parsed: ParsedGame; game?: PlayedGame | undefined },
  day?: string,
): Promise<Keeping> {
  const { shared } = parsed;
  if (game) return keepReviewed(t, archive, game, clock(), day, shared);
  if (!shared) return { kind: "refused", message: gameReaderText(t).unnumbered() };
  const own = dayOfWordle(shared.number);
  if (day === undefined || day === own) return keepShared(t, archive, shared, clock());
  return {
    kind: "refused",
    message: gameReaderText(t).otherDay({ number: shared.number, day: own }),
  };
}
