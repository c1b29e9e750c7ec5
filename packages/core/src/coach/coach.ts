import { type Game, guessesOf, type Rules } from "../game.ts";
import { adviseHangman } from "../games/hangman/advise.ts";
import { reviewHangman } from "../games/hangman/review.ts";
import type { View } from "../games/kind.ts";
import { kindOf } from "../games/kinds.ts";
import { adviseWords } from "../games/words/advise.ts";
import type { MissedClue } from "../games/words/hard-mode.ts";
import type { Judging } from "../games/words/judge.ts";
import { reviewWords } from "../games/words/review.ts";
import { type KindName, presetOf } from "../presets.ts";
import { statusOf } from "../view.ts";
import type { Guidance, Guiding } from "./advice.ts";
import { type GradedTurn, meanOf, type ReviewedTurn } from "./grade.ts";
import { type Lesson, lessonOf } from "./lesson.ts";
import type { Lists } from "./lists.ts";
import type { Knowledge } from "./odds/wordle.ts";
import type { PlayedGame } from "./puzzle.ts";

/** A game's graded turns, and the advice at any point of another game on the same secrets. */
export interface Reviewer {
  turns: GradedTurn[];
  adviceFor(game: PlayedGame): string | null;
}

/** Apart from each kind's engine, so that playing a game does not load the solver. */
interface Coaching {
  advise(view: View, lists: Lists, guiding: Guiding): Guidance;
  review(
    game: PlayedGame,
    rules: Rules,
    lists: { lists: Lists; known: Lists },
    judging: Judging,
  ): Reviewer;
}

const COACHING: Record<KindName, Coaching> = {
  words: { advise: adviseWords, review: reviewWords },
  hangman: { advise: adviseHangman, review: reviewHangman },
};

/** A hint for a game in progress. It is given the player's view, which has no secret. */
export function guide(view: View, lists: Lists, guiding: Guiding): Guidance {
  if (view.status !== "playing") throw new Error("The game is over; review it instead.");
  return COACHING[view.kind].advise(view, lists, guiding);
}

export interface Review<Clue = string> {
  kind: View["kind"];
  secrets: readonly string[];
  result: "won" | "lost" | "unfinished";
  turns: ReviewedTurn<Clue>[];
  /** The mean grade, leaving out the opening guess and forced ones. Null if there was no other. */
  grade: number | null;
  /** The mean luck, from 0 to 1. */
  luck: number | null;
  /** Whether a secret was not among the likely answers, and had to be added to them. */
  widened: boolean;
  /** The guesses of the coach's own game on the same secrets, which it played without seeing them. */
  coach: string[];
}

/** A review in no language yet, with all that explains it. */
export interface Graded extends Review<MissedClue> {
  turns: GradedTurn[];
  lesson: Lesson | null;
  /** The coach's game, to be drawn like any other. */
  own: Game;
  /** Under Wordle's odds, what they knew of past answers. */
  knowledge: Knowledge | null;
}

/** The engine reads only a game's rules, secrets and moves. */
const asGame = ({ rules, secrets, moves }: PlayedGame) => ({ rules, secrets, moves }) as Game;

function ownGame(played: PlayedGame, reviewer: Reviewer, { answers }: Lists): Game {
  const lexicon = { pool: answers, inDictionary: () => true };
  let game = asGame({ ...played, moves: [] });
  while (statusOf(game) === "playing") {
    const guess = reviewer.adviceFor(game);
    const next = guess ? kindOf(game.rules).play(game, game.rules, guess, lexicon) : null;
    if (!next?.ok) break;
    game = next.game;
  }
  return game;
}

/** Grades each guess by what the player could see at the time. The effort must be finite. */
export function gradeGame(game: PlayedGame, lists: Lists, judging: Judging): Graded {
  const { rules, secrets } = game;
  const { kind } = presetOf(rules.game);
  const missing = secrets.filter((secret) => !lists.answers.includes(secret));
  const known = missing.length > 0 ? { ...lists, answers: [...lists.answers, ...missing] } : lists;
  const reviewer = COACHING[kind].review(game, rules, { lists, known }, judging);
  const { turns } = reviewer;
  const grade = meanOf(turns.map((turn) => (turn.counts ? turn.grade : null)));
  const status = statusOf(asGame(game));
  const own = ownGame(game, reviewer, lists);
  return {
    kind,
    secrets,
    result: status === "playing" ? "unfinished" : status,
    turns,
    grade: grade === null ? null : Math.floor(grade),
    luck: meanOf(turns.map((turn) => turn.luck)),
    widened: missing.length > 0,
    coach: guessesOf(own).map(({ guess }) => guess),
    lesson: lessonOf(turns, kindOf(rules).limit(rules), status === "lost"),
    own,
    knowledge: lists.odds?.knowledge ?? null,
  };
}
