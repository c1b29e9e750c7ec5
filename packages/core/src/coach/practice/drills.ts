/** A drill's position, the turns that make drills, and when each is due. */

import { addDays, type Day } from "../../days.ts";
import { groupsOf } from "../../group-by.ts";
import { hash } from "../../hash.ts";
import { type Extra, writeExtra } from "../../records/extra.ts";
import { byText } from "../../records/summary.ts";
import type { Attempt, Game } from "../../rules/game.ts";
import { type Row, sieveFor } from "../../rules/score.ts";
import { boardOf, playWord, type WordRules } from "../../rules/word-game.ts";
import type { GradedGame, Mistake } from "../insights/scorecard.ts";
import { fitting } from "../puzzle/candidates.ts";
import type { Lists } from "../puzzle/lists.ts";

/** A turn to be played: all that the player could see. */
export interface DrillPosition {
  rules: WordRules;
  rows: readonly Row[];
}

/** The same on every device, whichever game it came from. */
export function positionKey({ rules, rows }: DrillPosition): string {
  const { rule, turns, hard, strict, language } = rules;
  const seen = rows.map(({ guess, marks }) => guess + marks);
  return [rule, turns, hard, strict, language?.code, ...seen].join();
}

/** The likely secrets, likeliest first. As in a review, the real one is among them. */
export function wordsAt({ rules, rows }: DrillPosition, lists: Lists, secret?: string): string[] {
  const answers = secret ? lists.answers.concat(secret) : lists.answers;
  return fitting({ ...lists, answers }, rules.length, sieveFor(rows, rules.rule)).words;
}

/** A game that has reached the position. Any secret that fits will do, as no grade depends on it. */
export function gameAt({ rules, rows }: DrillPosition, secret: string): Game {
  // The engine and the coach read only a game's rules, secrets and moves.
  const played: Partial<Game> = {
    rules,
    secrets: [secret],
    moves: rows.map(({ guess }) => ({ guess })),
  };
  return played as Game;
}

/** Plays what was typed as a game would, with the same refusals. */
export function playAt(
  position: DrillPosition,
  secret: string,
  typed: string,
  lists: Lists,
): Attempt {
  const inDictionary = (word: string) =>
    lists.guesses.includes(word) || lists.withheld?.includes(word) === true;
  const lexicon = { pool: lists.answers, inDictionary };
  return playWord(gameAt(position, secret), position.rules, typed.trim(), lexicon);
}

/** The position before a turn, counted from 1. */
export function positionBefore(
  turn: number,
  { rules, letters }: Pick<GradedGame, "rules" | "letters">,
): DrillPosition {
  const { rows } = boardOf(letters.guesses.slice(0, turn - 1), letters.secret, rules.rule);
  return { rules, rows };
}

/**
 * The costliest turns whose positions are not `taken`. The habits take turns, or a round would be
 * all of one kind; and a game gives only one, as its later rows would show the earlier answer.
 */
export function worstTurns<Game extends GradedGame>(
  games: readonly Game[],
  taken: Iterable<string>,
  count: number,
): { game: Game; mistake: Mistake; position: DrillPosition }[] {
  const seen = new Set(taken);
  const mistakes = games
    .toReversed()
    .flatMap((game) => game.card.mistakes.map((mistake) => ({ game, mistake })))
    .sort((a, b) => b.mistake.cost - a.mistake.cost);
  const inTurns = [...groupsOf(mistakes, ({ mistake }) => mistake.habit).values()]
    .flatMap((group) => group.map((one, rank) => ({ ...one, rank })))
    .sort((a, b) => a.rank - b.rank || b.mistake.cost - a.mistake.cost);
  const chosen: { game: Game; mistake: Mistake; position: DrillPosition }[] = [];
  for (const { game, mistake } of inTurns) {
    if (chosen.length >= count) break;
    const position = positionBefore(mistake.turn, game);
    if (seen.has(positionKey(position)) || chosen.some((other) => other.game === game)) continue;
    seen.add(positionKey(position));
    chosen.push({ game, mistake, position });
  }
  return chosen;
}

export type Try = Extract<Extra, { kind: "drill" }>;

/** A try is named by all that it says, so it never changes, and devices merge by pooling. */
export function tryOf(content: Omit<Try, "version" | "id" | "kind">): Try {
  const blank: Try = { version: 2, id: "drill-0", kind: "drill", ...content };
  return { ...blank, id: `drill-${hash(writeExtra(blank)).toString(36)}` };
}

/** The days until a drill returns: after a miss, one pass, and two in a row. A third ends it. */
const INTERVALS = [1, 3, 7];

/** Where a position stands after its tries. */
interface DrillSchedule {
  /** The tries that counted, oldest first. */
  tries: [Try, ...Try[]];
  /** Null once it is learnt. */
  due: Day | null;
}

function drillScheduleOf([first, ...later]: DrillSchedule["tries"]): DrillSchedule {
  const tries: DrillSchedule["tries"] = [first];
  // A generated drill that was passed at sight had nothing to teach.
  let passes = first.passed ? (first.from ? 1 : INTERVALS.length) : 0;
  const dueAfter = ({ day }: Try) => {
    const days = INTERVALS[passes];
    return days === undefined ? null : addDays(day, days);
  };
  let due = dueAfter(first);
  for (const next of later) {
    // The coach's answer is fresh in mind on the same day, and an early pass shows little more.
    if (next.day === tries.at(-1)?.day || (next.passed && (due === null || next.day < due)))
      continue;
    tries.push(next);
    passes = next.passed ? passes + 1 : 0;
    due = dueAfter(next);
  }
  return { tries, due };
}

const byTime = (a: Try, b: Try) =>
  byText(a.day, b.day) || byText(a.playedAt, b.playedAt) || byText(a.id, b.id);

/** Every position that was tried, by its name. Neither order nor repetition changes it. */
export function scheduleOf(tries: readonly Try[]): Map<string, DrillSchedule> {
  const groups = groupsOf(tries.toSorted(byTime), positionKey);
  return new Map(Array.from(groups, ([name, own]) => [name, drillScheduleOf(own)]));
}
