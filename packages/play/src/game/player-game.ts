import { FIRST_DAILY, type Game, type GameName, setUp, type View, viewOf } from "@wordie/core";
import { clueOf, offersClue } from "@wordie/core/rules";

/** A game as its player may have it: without its secrets until they are revealed. */
export interface PlayerGame
  extends Pick<Game, "id" | "day" | "source" | "list" | "rules" | "clue"> {
  view: View;
  /** How many letters each secret has. */
  length: number;
  /** Whether it has a move, and so has been saved. */
  begun: boolean;
  offersHints: boolean;
  /** Whether the definition can be asked for as a clue. */
  offersClue: boolean;
  /** The whole game, to share or review. A judge may hold it back after the view says it is over. */
  finished?: Game;
}

/** A rival's guesses and a set's code would each give the secret away. */
function withoutSpoilers(source: Game["source"]): Game["source"] {
  if (source.kind !== "challenge") return source;
  const { rival: _guesses, set, ...rest } = source;
  return set ? { ...rest, set: { ...set, code: undefined, laterCode: undefined } } : rest;
}

export function playerGameOf(game: Game): PlayerGame {
  const { id, day, list, rules, secrets, moves } = game;
  const view = viewOf(game);
  return {
    id,
    day,
    source: withoutSpoilers(game.source),
    list,
    rules,
    clue: clueOf(game),
    view,
    length: secrets[0]?.length ?? 0,
    begun: moves.length > 0,
    offersHints: true,
    offersClue: offersClue(game),
    ...(view.status !== "playing" && { finished: game }),
  };
}

type Deal = Pick<PlayerGame, "id" | "day" | "source" | "list" | "rules" | "length">;

/** The same deal with no moves and a secret of question marks, for code that reads only its length. */
export function blankGame({ id, day, source, list, rules, length }: Deal): Game {
  const startedAt = new Date(day).toISOString();
  const times = { day, startedAt, playedAt: startedAt };
  return {
    version: 2,
    id,
    ...times,
    source,
    list,
    rules,
    secrets: ["?".repeat(length)],
    moves: [],
  };
}

/** An empty board, to draw before there is a game. */
export function emptyView(name: GameName): View {
  const { rules, source } = setUp(name, {}, FIRST_DAILY);
  return viewOf(blankGame({ id: "", day: FIRST_DAILY, source, list: "", rules, length: 1 }));
}
