import type { Game } from "@wordie/core";
import { listsForGame } from "@wordie/core/coach";
import { playedBy } from "@wordie/core/internal";
import { ask } from "../coach/ask.ts";
import type { Room } from "../table/room.ts";
import type { Runner } from "./race.ts";

/** The coach's own game is part of any review, even that of a game with no moves. */
export function coachGameOn(game: Game, { coach, shelf }: Room, signal: AbortSignal) {
  return new Promise<Pick<Runner, "game" | "failure">>((resolve) => {
    if (signal.aborted) return resolve({});
    const question = { kind: "review", game: { ...game, moves: [] } } as const;
    const cancel = ask(
      coach,
      { question, lists: listsForGame(game, shelf) },
      {
        onFailure: (failure) => resolve({ failure }),
        onUpdate({ answer, thinking }) {
          // The evil host ends the coach's game on a word of its own.
          const on = { ...game, secrets: answer.own.secrets };
          if (!thinking) resolve({ game: playedBy({ guesses: answer.coach }, on) });
        },
      },
    );
    signal.addEventListener("abort", () => {
      cancel();
      resolve({});
    });
  });
}
