/** The released functions that differ from the coach's own: they speak English only. */
import { worded } from "../coded.ts";
import type { RawOptions } from "../setup/options.ts";
import type { Budget } from "./budget.ts";
import { type Graded, gradeGame, type Review } from "./coach.ts";
import type { Lists } from "./lists.ts";
import { type PlayedGame, type Puzzle, playedGameFrom, puzzleFrom } from "./puzzle.ts";

export function reviewOf(graded: Graded): Review {
  const turns = graded.turns.map((turn) => ({
    ...turn,
    ignored: turn.ignored && worded(turn.ignored),
  }));
  return { ...graded, turns };
}

/** Grades each guess by what the player could see at the time. The time must be finite. */
export function review(game: PlayedGame, lists: Lists, budget: Budget): Review {
  return reviewOf(gradeGame(game, lists, budget));
}

/** Reads rows such as `crane:BYBBG`, with the marks in any case or as pasted squares. */
export function readPuzzle(text: string, raw: RawOptions = {}): Puzzle {
  return puzzleFrom(text, raw);
}

/**
 * Reads the guesses of a game played elsewhere. The `word` option gives the secret; without it
 * the last guess is taken to have won.
 */
export function readPlayedGame(text: string, raw: RawOptions = {}): PlayedGame {
  return playedGameFrom(text, raw);
}
