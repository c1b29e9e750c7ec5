import type { Game, Refusal } from "@wordie/core";
import type { Advice } from "@wordie/core/coach";
import type { Round } from "./table.ts";

export const HINT = "?";
export const GIVE_UP = "!";

/** One way to show a game: on the whole screen, line by line, or as JSON. */
export interface Front {
  /** Shows a game as it stands: new, resumed, finished, or moved on in another terminal. */
  begin(round: Round): void;
  /** The player's next guess, `HINT` or `GIVE_UP`; nothing if the input has ended. */
  ask(game: Game): Promise<string | undefined>;
  guessed(game: Game): void;
  refused(game: Game, guess: string, refusal: Refusal): void;
  /** The game waits for the result, so a front that takes keys meanwhile returns at once. */
  hinted(game: Game, advice: Promise<Advice>): Promise<void> | void;
  notice(message: string): void;
  /** Shows the result, and gives the game that the player wants next, if any. */
  end(game: Game): Promise<Round | undefined>;
  close?(): void;
}
