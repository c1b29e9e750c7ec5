import { type Game, readChallenge } from "@wordie/core";
import { playedBy, type Rival, roundsOf } from "@wordie/core/internal";
import { contestsText, tableText } from "@wordie/messages";
import { checked } from "../models/checked.ts";
import type { Sitting } from "../table/opening.ts";
import type { Room } from "../table/room.ts";
import { setOf } from "../table/state.ts";
import { type Race, type Runner, raceOf } from "./race.ts";

/** Holds a rival's whole game, and gives out only what may be seen of it. */
export interface Rivalry {
  /** Settles when the rival's game is known, or never will be. */
  ready: Promise<void>;
  raceAt(game: Game): Race;
  end(): void;
}

/** A set that was begun from one link may go on from a friend's, and they are then the rival. */
export function rivalOf({ game, code }: Pick<Sitting, "game" | "code">): Rival | undefined {
  const set = setOf(game);
  const sent = set && code && checked(() => roundsOf(readChallenge(code), code)).value;
  const source = (sent ? sent[set.number - 1] : undefined)?.source;
  return source?.rival ?? (game.source.kind === "challenge" ? game.source.rival : undefined);
}

/** The coach plays the same secrets without seeing them, as it does for a review. */
function againstCoach(game: Game, room: Room, onChange: () => void): Rivalry {
  const runner: Runner = { name: contestsText.race.coach(), isCoach: true };
  const ended = new AbortController();
  const ready = import("./coach-game.ts")
    .then(({ coachGameOn }) => coachGameOn(game, room, ended.signal))
    .catch(() => ({ failure: tableText.coachNotLoaded() }))
    .then((outcome) => {
      Object.assign(runner, outcome);
      if (!ended.signal.aborted) onChange();
    });
  return { ready, raceAt: (own) => raceOf(own, runner), end: () => ended.abort() };
}

/** The sender of a challenge comes before the coach. */
export function rivalryAt(
  sitting: Pick<Sitting, "game" | "code">,
  room: Room,
  withCoach: boolean,
  onChange: () => void,
): Rivalry | undefined {
  const rival = rivalOf(sitting);
  if (!rival) return withCoach ? againstCoach(sitting.game, room, onChange) : undefined;
  const name = rival.name || contestsText.race.friend();
  const runner = { name, isCoach: false, game: playedBy(rival, sitting.game) };
  return { ready: Promise.resolve(), raceAt: (own) => raceOf(own, runner), end() {} };
}
