import { offersClue, takeClue } from "@wordie/core/internal";
import { gamesText } from "@wordie/messages";
import { definitionAsClue } from "@wordie/words";
import { afterHints } from "./moves.ts";
import type { Seat } from "./seat.ts";

/** Shows the secret's definition from now on. Without one to show, nothing is counted. */
export async function askForClue(seat: Seat): Promise<void> {
  const game = await afterHints(seat);
  if (!game) return;
  let message = gamesText.noClue();
  const clue =
    offersClue(game) &&
    (await definitionAsClue(game.secrets[0] as string).catch(() => {
      message = gamesText.clueNotLoaded();
    }));
  if (!clue) {
    const refusal = { message, number: (seat.state.refusal?.number ?? 0) + 1 };
    return seat.update({ refusal }, { kind: "no-clue", message });
  }
  const line = gamesText.clue({ clue });
  if (await seat.commit(takeClue(game, clue, seat.room.clock()), { kind: "clued", clue, line })) {
    seat.update({ notes: [...seat.state.notes, line] });
  }
}
