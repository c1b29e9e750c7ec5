/** Racing a friend's game, or the coach's. */
import { type Game, readChallenge, type View, viewOf } from "@wordie/core";
import { compareGames, playedBy, roundsOf } from "@wordie/core/deal";
import { marksByTurn } from "@wordie/core/rules";
import type { Race, RaceTurn } from "@wordie/messages";
import { unlessRefused } from "../checked.ts";
import { ask, loadListsFor } from "../coach/coach.ts";
import type { Platform } from "../platform.ts";
import { asOpened, type GameWithCode, setOf } from "./sets.ts";

/** Holds a rival's whole game, and gives out only what may be seen of it. */
export interface Opponent {
  /** Settles when the rival's game is known, or never will be. */
  ready: Promise<void>;
  raceAt(game: Game): Race;
  end(): void;
}

interface Runner extends Pick<Race, "name" | "isCoach" | "failure"> {
  /** Missing while the coach is still playing, or if it could not. */
  game?: Game | undefined;
}

function turnsOf(view: View): RaceTurn[] {
  return marksByTurn(view).map((marks, turn) => ({ guess: view.guesses[turn], marks }));
}

function raceOf(own: Game, { game, ...rival }: Runner): Race {
  if (!game) return { ...rival, turns: [], status: "unknown" };
  const [ownView, rivalView] = [viewOf(own), viewOf(game)];
  const all = turnsOf(rivalView);
  if (ownView.status === "playing") {
    const turn = ownView.guesses.length;
    const turns = all.slice(0, turn).map(({ marks }) => ({ marks }));
    const status = turn > 0 && turn >= all.length ? rivalView.status : "playing";
    return { ...rival, turns, status };
  }
  const result = (["lost", "drawn", "won"] as const)[compareGames(own, game) + 1] ?? "drawn";
  const finish = { result, own: turnsOf(ownView), ownView, rivalView };
  return { ...rival, turns: all, status: rivalView.status, finish };
}

/** A set that was begun from one link may go on from a friend's, and they are then the rival. */
export function rivalOf(open: GameWithCode) {
  const [game, { code }] = [asOpened(open), open];
  const sent = code ? unlessRefused(() => roundsOf(readChallenge(code), code)) : undefined;
  const round = sent?.[(setOf(game)?.number ?? 1) - 1];
  // The player's own game of a daily or seed may have had other rules than the sender's.
  const { source, rules } = round?.source.rival ? round : game;
  const rival = source.kind === "challenge" ? source.rival : undefined;
  return rival && { ...rival, game: playedBy(rival, { ...game, rules }) };
}

/** The coach plays the same secrets without seeing them, as part of a review of no moves. */
function againstCoach(game: Game, { coach, shelf }: Platform, onChange: () => void): Opponent {
  let runner: Runner = { isCoach: true };
  let settle = () => {};
  const ready = new Promise<void>((resolve) => {
    settle = resolve;
  });
  function finish(outcome: Pick<Runner, "game" | "failure">): void {
    runner = { ...runner, ...outcome };
    onChange();
    settle();
  }
  const question = { kind: "review", game: { ...game, moves: [] } } as const;
  const cancel = ask(
    coach,
    { question, lists: loadListsFor(game, shelf) },
    {
      onFailure: (failure) => finish({ failure }),
      onUpdate({ answer, thinking }) {
        // The evil host ends the coach's game on a word of its own.
        const on = { ...game, secrets: answer.own.secrets };
        if (!thinking) finish({ game: playedBy({ guesses: answer.coach }, on) });
      },
    },
  );
  function end(): void {
    cancel();
    settle();
  }
  return { ready, raceAt: (own) => raceOf(own, runner), end };
}

/** The sender of a challenge comes before the coach. */
export function opponentFor(
  open: GameWithCode,
  platform: Platform,
  withCoach: boolean,
  onChange: () => void,
): Opponent | undefined {
  const rival = rivalOf(open);
  if (!rival) return withCoach ? againstCoach(open.game, platform, onChange) : undefined;
  const runner = { name: rival.name, isCoach: false, game: rival.game };
  return { ready: Promise.resolve(), raceAt: (own) => raceOf(own, runner), end() {} };
}
