import { type Game, giveUp, type Lexicon, loadLexicon, play, takeHint, viewOf } from "@wordie/core";
import type { Advice } from "@wordie/core/coach";
import { CommandError } from "../output/error.ts";
import { type Front, GIVE_UP, HINT } from "./front.ts";
import type { Round, Table } from "./table.ts";

const MOVED_ON = "This game went on in another window, so your move was not played.";

async function adviceFor(game: Game, table: Table, signal: AbortSignal): Promise<Advice> {
  const [{ askCoach }, { listsForGame }] = await Promise.all([
    import("../coach/index.ts"),
    import("@wordie/core/coach"),
  ]);
  return askCoach(viewOf(game), await listsForGame(game, table.shelf), { signal });
}

/** Plays one game to its end. Every move is saved before it is shown. */
async function playRound(round: Round, table: Table, front: Front): Promise<Game> {
  let { game } = round;
  let saved = true;
  let lexicon: Lexicon | undefined;
  // One answer serves every step of a turn's hint, so that the steps agree with each other.
  let hint: { advice: Promise<Advice>; thinking: AbortController } | undefined;

  function dropHint(): void {
    hint?.thinking.abort();
    hint = undefined;
  }

  function commit(next: Game): boolean {
    const result = table.records.save(next);
    if (result.status === "moved-on") {
      game = result.game;
      dropHint();
      front.begin({ ...round, game, notices: [MOVED_ON] });
      return false;
    }
    if (result.status === "failed" && saved) front.notice(result.message);
    saved = result.status === "saved";
    game = next;
    return true;
  }

  async function move(input: string): Promise<void> {
    if (input === GIVE_UP) {
      commit(giveUp(game, new Date()));
    } else if (input === HINT) {
      if (!commit(takeHint(game, new Date()))) return;
      const thinking = new AbortController();
      hint ??= { advice: adviceFor(game, table, thinking.signal), thinking };
      await front.hinted(game, hint.advice);
    } else {
      lexicon ??= await loadLexicon(game, table.shelf);
      const played = play(game, input, lexicon, new Date());
      if (!played.ok) return front.refused(game, input, played);
      dropHint();
      if (commit(played.game)) front.guessed(game);
    }
  }

  front.begin(round);
  try {
    while (viewOf(game).status === "playing") {
      const input = await front.ask(game);
      if (input === undefined) throw inputEnded(saved && game.moves.length > 0);
      await move(input);
    }
  } finally {
    dropHint();
  }
  return game;
}

export function inputEnded(canResume = false): CommandError {
  const advice = canResume ? ' Go on with "wordie --resume".' : "";
  return new CommandError("input-ended", `The input ended before the game did.${advice}`);
}

/** Plays games until the player has had enough. */
export async function playGames(first: Round, table: Table, front: Front): Promise<void> {
  let round: Round | undefined = first;
  try {
    while (round) {
      round = await front.end(await playRound(round, table, front));
    }
  } finally {
    front.close?.();
  }
}
