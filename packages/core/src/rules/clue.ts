import { type Game, isChosen } from "./game.ts";
import { kindOf } from "./kinds.ts";
import { isOwnList } from "./lists.ts";
import { withMove } from "./play.ts";
import { statusOf } from "./view.ts";

/** The clue that came with the secret's list, or the definition that was asked for. */
export function clueOf({ clue, moves }: Game): string | undefined {
  return clue ?? moves.filter((move) => "coach" in move).find((move) => move.clue)?.clue;
}

/** Whether the secret is a built-in word of Hangman's, whose definition has yet to be asked for. */
export function offersClue(game: Game): boolean {
  const { rules, source, list } = game;
  const isBuiltIn = !isChosen(source) && !isOwnList(list) && !rules.language && !rules.evil;
  return isBuiltIn && !kindOf(rules).guessesWords && !clueOf(game) && statusOf(game) === "playing";
}

/** Records that the definition was shown, which counts as a hint. */
export function takeClue(game: Game, clue: string, now: Date): Game {
  return offersClue(game) ? withMove(game, { coach: true, clue }, now) : game;
}
