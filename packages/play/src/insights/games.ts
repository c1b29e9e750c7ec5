import { type Game, localDay, type Rules, summarize, viewOf, type WordRules } from "@wordie/core";
import {
  type FinishedGame,
  type Lists,
  listsForGame,
  type Morning,
  oddsFor,
  type Review,
  type ReviewedTurn,
} from "@wordie/core/coach";
import { byLastMove, countedGames } from "@wordie/core/records";
import { countedResults, type Result } from "@wordie/core/results";
import { type ReviewInput, reviewInputOfGame, reviewInputOfText } from "../review/input.ts";
import { type InsightsPlatform, listsUnder } from "./platform.ts";

/** On several boards, or against the evil host, the coach only estimates. */
export function isExact(rules: Rules): rules is WordRules {
  return "boards" in rules && rules.boards === 1 && !rules.evil;
}

/** Whether a review offers a turn to be tried again: it was a choice, and a better one was there. */
export function canTryAgain({ counts, grade }: ReviewedTurn, { own }: Review): boolean {
  return counts && grade < 100 && isExact(own.rules);
}

export interface StoredGame extends FinishedGame {
  /** Its record, if it was played here. */
  game?: Game;
  /** Whether `day` is only the day on which it was kept. */
  dayGuessed?: boolean | undefined;
}

/** Whoever chose the word knew it, and a shared board was not one player's: neither shows skill. */
function playedHere(games: readonly Game[]): StoredGame[] {
  const fair = games.filter(
    ({ rules, source }) => isExact(rules) && source.kind !== "word" && !("together" in source),
  );
  const counted = new Set(Array.from(countedGames(fair.map(summarize)).values(), ({ id }) => id));
  return fair.sort(byLastMove).flatMap((game) => {
    const { id, day, rules, secrets } = game;
    const { status, guesses } = viewOf(game);
    if (!counted.has(id) || status === "playing" || guesses.length === 0) return [];
    const letters = { guesses, secret: secrets[0] as string };
    const outcome = { won: status === "won", turns: guesses.length };
    return { id, day, where: "here", rules: rules as WordRules, ...outcome, letters, game };
  });
}

/** An imported file may have been edited, and the coach takes only what could have been played. */
function lettersOf({ guesses = [], secret, rules }: Result): FinishedGame["letters"] {
  if (!secret || guesses.length === 0 || guesses.length > (rules.turns ?? Infinity)) return;
  const isEven = [secret, ...guesses].every(({ length }) => length === rules.length);
  return isEven && !guesses.slice(0, -1).includes(secret) ? { guesses, secret } : undefined;
}

function gamesOfResults(results: readonly Result[]): StoredGame[] {
  return countedResults(results).flatMap((result) => {
    const { id, day, dayGuessed, rules, won, turns } = result;
    const letters = lettersOf(result);
    return isExact(rules)
      ? { id, day, dayGuessed, where: "elsewhere", rules, won, turns, letters }
      : [];
  });
}

/** The games that insights and drills are drawn from, oldest first. */
export async function storedGamesIn({ archive }: InsightsPlatform) {
  const [here, elsewhere] = await Promise.all([archive.everything(), archive.extras("result")]);
  const games = [...playedHere(here.games), ...gamesOfResults(elsewhere.extras)];
  return {
    games: games.sort((a, b) => Number(a.day > b.day) - Number(a.day < b.day)),
    problems: [...here.problems, ...elsewhere.problems],
  };
}

/** What a review of a game played elsewhere is told of its day. */
export function morningOf({ day, dayGuessed, letters }: StoredGame, now: Date): Morning {
  const secret = letters?.secret;
  return dayGuessed ? { today: day, secret } : { today: localDay(now), day, secret };
}

/** Those that its review has. */
export function listsOf(stored: StoredGame, platform: InsightsPlatform): Promise<Lists> {
  const { game, rules } = stored;
  if (game) return listsForGame(game, platform.shelf);
  return listsUnder(rules, platform, oddsFor(rules, 1), morningOf(stored, platform.clock()));
}

/** For a way to its review. It must have its letters. */
export function reviewInputOf(
  { game, day, dayGuessed, rules, letters }: StoredGame,
  platform: InsightsPlatform,
): ReviewInput {
  if (game) return reviewInputOfGame(game, platform);
  const { rule, hard, strict, turns, language } = rules;
  const words = {
    typed: letters?.guesses.join(" "),
    word: letters?.secret,
    on: dayGuessed ? undefined : day,
  };
  const options = { rule, hard, strict, turns: String(turns ?? 0), language: language?.code };
  return reviewInputOfText({ ...words, ...options }, platform);
}

/** Games of one variant are alike enough to share an average. */
export function variantOf({ rule, length, language }: WordRules): string {
  return [rule, length, language?.code].filter(Boolean).join("-");
}
