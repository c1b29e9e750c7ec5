/** Opening a challenge's games in order. A set's progress is nothing but its saved games. */
import { deal, type Game, readChallenge, WordieError } from "@wordie/core";
import { codeIn, type Round, recordOf, roundsOf, statusOf } from "@wordie/core/internal";
import { contestsText } from "@wordie/messages";
import type { Room } from "../table/room.ts";

export { codeBehind } from "../models/challenge.ts";
export { readChallenge };

export async function dealRound({ written, ...setup }: Round, room: Room): Promise<Game> {
  const { shelf, random } = room;
  const game = await deal(setup, { shelf, random, now: room.clock() });
  return written ? recordOf({ ...game, written }) : game;
}

export function roundsIn(code: string): Round[] {
  const challenge = readChallenge(code);
  if (challenge.sheet) throw new WordieError("bad-challenge", contestsText.sheetIsNoGame());
  return roundsOf(challenge, code);
}

/**
 * The first game of a code that is not yet over, else its last. `afresh` deals a lone game again
 * whatever came before; but a set only once all of it is over, so that it always resumes.
 */
export async function gameDue(text: string, room: Room, afresh = false) {
  const code = codeIn(text);
  const rounds = roundsIn(code);
  const again = async () => ({ code, game: await dealRound(rounds[0] as Round, room) });
  if (afresh && rounds.length === 1) return again();
  let due: { code: string; game: Game; notice?: string | undefined } | undefined;
  for (const round of rounds) {
    const fresh = await dealRound(round, room);
    const { game = fresh, problem } = await room.archive.begun(fresh);
    due = { code, game, notice: problem };
    if (statusOf(game) === "playing") return due;
  }
  return afresh || !due ? again() : due;
}
