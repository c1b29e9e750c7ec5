import {
  FIRST_DAILY,
  type Game,
  type GameName,
  type Refusal,
  type View,
  viewOf,
} from "@wordie/core";
import type { Advice } from "@wordie/core/coach";
import { arrange, clueOf, type LastRace, offersClue } from "@wordie/core/internal";
import type { Race } from "../challenges/race.ts";
import type { Hint } from "./hint.ts";

/** A game as a screen has it: without its secrets until it is over. */
export interface Shown extends Pick<Game, "id" | "day" | "source" | "list" | "rules" | "clue"> {
  view: View;
  /** Whether it has a move, and so has been saved. */
  begun: boolean;
  /** Whether the definition can be asked for as a clue. */
  offersClue: boolean;
  /** The whole game, to share or review, once it is over. */
  finished?: Game;
}

export interface Rematch {
  name?: string | undefined;
  /** How the race before it ended, which they have yet to learn. */
  last?: LastRace | undefined;
}

export interface TableState {
  /** Missing until the first game is opened. */
  shown?: Shown;
  /** Part of the puzzle, such as its clue, to be shown throughout. */
  notes: string[];
  /** Something about the deal that the player should know. */
  notice?: string | undefined;
  /** The row being typed, with `_` for a blank. */
  draft: string;
  /** How many guesses the game had when it was opened. */
  earlier: number;
  /** Whether the words have loaded. Whatever is typed before then is kept. */
  ready: boolean;
  /** Why the last guess was refused. Each refusal has a new number. */
  refusal?: { message: string; number: number } | undefined;
  hint?: Hint | undefined;
  race?: Race | undefined;
  /** Whether the coach is the rival in every game that brings no other. */
  racesCoach?: boolean;
  /** Whom this game is to be sent to, if it answers a race. */
  rematch?: Rematch | undefined;
  /** The code of a challenge, once this game of it is over. */
  code?: string | undefined;
  /** Whether the store has every move. */
  saved: boolean;
}

/** What has just happened, for an app to print or say aloud. The state already shows it. */
export type News =
  /** `strayed` is set where an address could not be followed, and so should not stay. */
  | { kind: "opened"; strayed: boolean }
  | { kind: "guessed" }
  | { kind: "gave-up" }
  /** `released` has the reason and the English that programs are given. */
  | { kind: "refused"; typed: string; message: string; released: Refusal }
  | { kind: "hinted"; step: number; line: string; advice: Advice }
  | { kind: "hint-failed"; message: string }
  | { kind: "clued"; clue: string; line: string }
  | { kind: "no-clue"; message: string }
  /** The game went on in another window. `spurned` says that a move made here was not played. */
  | { kind: "moved-on"; spurned: boolean }
  /** Told once, until a save works again. It comes before the news of the move. */
  | { kind: "unsaved"; why: string };

export const setOf = ({ source }: Pick<Game, "source">) =>
  source.kind === "challenge" ? source.set : undefined;

/** Whether a game is of a set, and not its last. */
export function hasNext(game: Pick<Game, "source">): boolean {
  const set = setOf(game);
  return set !== undefined && set.number < set.of;
}

export const codeOfSitting = ({ game, code }: { game: Game; code?: string | undefined }) =>
  code ?? setOf(game)?.code;

/** A rival's guesses and a set's code would each give the secret away. */
function withoutSpoilers(source: Game["source"]): Game["source"] {
  if (source.kind !== "challenge") return source;
  const { rival: _guesses, set, ...rest } = source;
  return set ? { ...rest, set: { ...set, code: undefined } } : rest;
}

export function shownOf(game: Game): Shown {
  const { id, day, list, rules, moves } = game;
  const source = withoutSpoilers(game.source);
  const view = viewOf(game);
  const finished = view.status !== "playing" && { finished: game };
  const clues = { clue: clueOf(game), offersClue: offersClue(game) };
  return { id, day, source, list, rules, view, ...clues, begun: moves.length > 0, ...finished };
}

/** An empty board, to draw before there is a game. */
export function emptyView(name: GameName): View {
  const { rules, source } = arrange(name, {}, { today: FIRST_DAILY });
  const times = { day: FIRST_DAILY, startedAt: "", playedAt: "" };
  return viewOf({
    version: 2,
    id: "",
    ...times,
    source,
    list: "",
    rules,
    secrets: ["?"],
    moves: [],
  });
}
