/** What passes between a `GameController` and its judge. All of it survives JSON. */
import type { Coded, Game } from "@wordie/core";
import type { GameNote, GameNotice, MoveRefusal, Race } from "@wordie/messages";
import type { Address } from "./address.ts";
import type { GameRequest, Rematch } from "./open-game.ts";
import type { PlayerGame } from "./player-game.ts";

/** A move names its game, and is dropped if another has been opened since or that one is over. */
export type MoveCommand = { id: string } & (
  | { kind: "guess"; text: string }
  /** Counts one step of a hint. The advice itself comes from the view, on the player's device. */
  | { kind: "hint" }
  | { kind: "clue" }
  | { kind: "give-up" }
);

/** Each is described at the controller's method. A judge drops those that it has no use for. */
export type JudgeCommand =
  | MoveCommand
  | { kind: "open"; request: GameRequest }
  | { kind: "open-address"; address: Address }
  | { kind: "open-dealt"; game: Game }
  | { kind: "resume"; id: string }
  | { kind: "play-again" }
  | { kind: "replay" }
  | { kind: "take-preferences" }
  | { kind: "race-coach"; racesCoach: boolean }
  | { kind: "wait-for-rival" }
  | { kind: "catch-up" };

export interface JudgeState {
  /** Missing until the first game is opened. */
  game?: PlayerGame | undefined;
  notes: GameNote[];
  notice?: GameNotice | undefined;
  /** Whether the judge has its words. A guess that is sent before then waits for them. */
  ready: boolean;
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

export type JudgeEvent =
  /** `draft` is the row that was being typed, where a game comes back from the browser's history. */
  | { kind: "opened"; draft?: string | undefined }
  | { kind: "guessed" }
  /** On a shared board, the guess now waits for the others' votes. */
  | { kind: "proposed" }
  | { kind: "gave-up" }
  | { kind: "hinted" }
  | { kind: "clued"; clue: string }
  | { kind: "refused"; refusal: MoveRefusal }
  /** The game went on in another window. `dropped` says that a move made here was not played. */
  | { kind: "moved-on"; dropped: boolean }
  /** Told once, until a save works again. It comes before the event of the move. */
  | { kind: "unsaved"; why: Coded };

/** The whole state as it now is, and what has just happened, if that is worth telling. */
export interface JudgeUpdate {
  state: JudgeState;
  event?: JudgeEvent | undefined;
}

/** Holds the secret and rules on moves, on this device or at the other end of a connection. */
export interface Judge {
  /**
   * Settles after the updates that the command led to, and rejects with whatever stopped it. The
   * controller sends one at a time, but for `wait-for-rival`, which changes nothing.
   */
  send(command: JudgeCommand): Promise<void>;
  /** Updates come in order, and may come unasked. One that brings a new game says `opened`. */
  subscribe(listener: (update: JudgeUpdate) => void): void;
  /** Ends whatever runs in the background. */
  close(): void;
}
