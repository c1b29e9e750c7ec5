import type { Rules } from "../game.ts";
import { adviseHangman } from "../games/hangman/advise.ts";
import { reviewHangman } from "../games/hangman/review.ts";
import type { View } from "../games/kind.ts";
import { adviseWords } from "../games/words/advise.ts";
import type { MissedClue } from "../games/words/hard-mode.ts";
import { reviewWords } from "../games/words/review.ts";
import { type KindName, presetOf } from "../presets.ts";
import type { Advice, AdviseOptions } from "./advice.ts";
import { type Budget, startTimer, type Timer } from "./budget.ts";
import { type GradedTurn, meanOf, type ReviewedTurn } from "./grade.ts";
import type { Lists } from "./lists.ts";
import type { PlayedGame } from "./puzzle.ts";

/** Apart from each kind's engine, so that playing a game does not load the solver. */
interface Coaching {
  advise(view: View, lists: Lists, options: AdviseOptions): Advice;
  review(game: PlayedGame, rules: Rules, lists: Lists, timer: Timer): GradedTurn[];
}

const COACHING: Record<KindName, Coaching> = {
  words: { advise: adviseWords, review: reviewWords },
  hangman: { advise: adviseHangman, review: reviewHangman },
};

/** A hint for a game in progress. It is given the player's view, which has no secret. */
export function advise(view: View, lists: Lists, options: AdviseOptions): Advice {
  if (view.status !== "playing") throw new Error("The game is over; review it instead.");
  return COACHING[view.kind].advise(view, lists, options);
}

export interface Review<Clue = string> {
  kind: View["kind"];
  secrets: readonly string[];
  turns: ReviewedTurn<Clue>[];
  /** The mean grade, leaving out the opening guess. Null if there was no other. */
  grade: number | null;
  /** The mean luck, from 0 to 1. */
  luck: number | null;
  /** Whether a secret was not among the likely answers, and had to be added to them. */
  widened: boolean;
}

/** A review whose clues are in no language yet. */
export type Graded = Review<MissedClue>;

/** Grades each guess by what the player could see at the time. The time must be finite. */
export function gradeGame(game: PlayedGame, lists: Lists, budget: Budget): Graded {
  const { rules, secrets } = game;
  const { kind } = presetOf(rules.game);
  const missing = secrets.filter((secret) => !lists.answers.includes(secret));
  const known = { ...lists, answers: [...lists.answers, ...missing] };
  const turns = COACHING[kind].review(game, rules, known, startTimer(budget));
  const grade = meanOf(turns.slice(1).map((turn) => turn.grade));
  return {
    kind,
    secrets,
    turns,
    grade: grade === null ? null : Math.floor(grade),
    luck: meanOf(turns.map((turn) => turn.luck)),
    widened: missing.length > 0,
  };
}
