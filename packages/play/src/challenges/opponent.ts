import { type Game, readChallenge } from "@wordie/core";
import { listsForGame } from "@wordie/core/coach";
import { playedBy, roundsOf } from "@wordie/core/internal";
import { contestsText, tableText } from "@wordie/messages";
import { ask } from "../coach/ask.ts";
import { checked } from "../models/checked.ts";
import type { Sitting } from "../table/opening.ts";
import type { Room } from "../table/room.ts";
import { setOf } from "../table/state.ts";
import { type Race, type Runner, raceOf } from "./race.ts";
import { asOpened } from "./sets.ts";

/** Holds a rival's whole game, and gives out only what may be seen of it. */
export interface Opponent {
  /** Settles when the rival's game is known, or never will be. */
  ready: Promise<void>;
  raceAt(game: Game): Race;
  end(): void;
}

/** A set that was begun from one link may go on from a friend's, and they are then the rival. */
export function rivalOf(sitting: Pick<Sitting, "game" | "code">) {
  const [game, { code }] = [asOpened(sitting), sitting];
  const sent = code ? checked(() => roundsOf(readChallenge(code), code)).value : undefined;
  const round = sent?.[(setOf(game)?.number ?? 1) - 1];
  // The player's own game of a daily or seed may have had other rules than the sender's.
  const { source, rules } = round?.source.rival ? round : game;
  const rival = source.kind === "challenge" ? source.rival : undefined;
  return rival && { ...rival, game: playedBy(rival, { ...game, rules }) };
}

/** How the race before this one ended, if its link is a rematch. */
export function describeLastRace(sitting: Pick<Sitting, "game" | "code">): string | undefined {
  const { name = contestsText.race.friend(), last } = rivalOf(sitting) ?? {};
  return last && contestsText.race.last({ name, ...last });
}

/** The coach plays the same secrets without seeing them, as it does for a review. */
function againstCoach(game: Game, room: Room, onChange: () => void): Opponent {
  const runner: Runner = { name: contestsText.race.coach(), isCoach: true };
  const ended = new AbortController();
  const ready = coachGameOn(game, room, ended.signal)
    .catch(() => ({ failure: tableText.coachNotLoaded() }))
    .then((outcome) => {
      Object.assign(runner, outcome);
      if (!ended.signal.aborted) onChange();
    });
  return { ready, raceAt: (own) => raceOf(own, runner), end: () => ended.abort() };
}

/** The sender of a challenge comes before the coach. */
export function opponentFor(
  sitting: Pick<Sitting, "game" | "code">,
  room: Room,
  withCoach: boolean,
  onChange: () => void,
): Opponent | undefined {
  const rival = rivalOf(sitting);
  if (!rival) return withCoach ? againstCoach(sitting.game, room, onChange) : undefined;
  const name = rival.name || contestsText.race.friend();
  const runner = { name, isCoach: false, game: rival.game };
  return { ready: Promise.resolve(), raceAt: (own) => raceOf(own, runner), end() {} };
}

/** The coach's own game is part of any review, even that of a game with no moves. */
function coachGameOn(game: Game, { coach, shelf }: Room, signal: AbortSignal) {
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
