import { guessesOf } from "../game.ts";
import type { View } from "../view.ts";
import { type Budget, startTimer } from "./budget.ts";
import { meanOf, type ReviewedTurn } from "./grade.ts";
import type { Lists } from "./lists.ts";
import type { PlayedGame } from "./puzzle.ts";
import { reviewHangman } from "./review-hangman.ts";
import { reviewWords } from "./review-words.ts";

export interface Review {
  kind: View["kind"];
  secrets: readonly string[];
  turns: ReviewedTurn[];
  /** The mean grade, leaving out the opening guess. Null if there was no other. */
  grade: number | null;
  /** The mean luck, from 0 to 1. */
  luck: number | null;
  /** Whether a secret was not among the likely answers, and had to be added to them. */
  widened: boolean;
}

/** Grades each guess by what the player could see at the time. The time must be finite. */
export function review(game: PlayedGame, lists: Lists, budget: Budget): Review {
  const { rules, secrets } = game;
  const missing = secrets.filter((secret) => !lists.answers.includes(secret));
  const known = { ...lists, answers: [...lists.answers, ...missing] };
  const guesses = guessesOf(game);
  const words = guesses.map(({ guess }) => guess);
  const turns =
    rules.game === "hangman"
      ? reviewHangman(guesses, secrets[0] as string, known)
      : reviewWords(words, secrets, rules, known, startTimer(budget));
  const grade = meanOf(turns.slice(1).map((turn) => turn.grade));
  return {
    kind: rules.game === "hangman" ? "hangman" : "words",
    secrets,
    turns,
    grade: grade === null ? null : Math.floor(grade),
    luck: meanOf(turns.map((turn) => turn.luck)),
    widened: missing.length > 0,
  };
}
