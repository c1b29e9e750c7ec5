/** Why a room said no. These are codes: a player's own device puts them into words. */

import type { Coded } from "../error.ts";
import type { Refusal } from "../rules/game.ts";
import type { GameName } from "../rules/options.ts";

export type RoomReason =
  // Any request
  | "malformed"
  | "too-large"
  | "too-frequent"
  | "unavailable"
  // Opening a room
  | "too-many-rooms"
  | "guessable"
  | "evil-race"
  | "coach-together"
  | "one-word"
  | "bad-rounds"
  | "bad-seconds"
  // Entering one
  | "no-room"
  | "too-many-codes"
  | "closed"
  | "locked"
  | "full"
  | "bad-name"
  | "name-taken"
  | "removed"
  | "no-seat"
  // The host's commands
  | "host-only"
  | "presenter-stays"
  | "no-such-player"
  | "no-players"
  | "round-on"
  | "rounds-left"
  | "rounds-over"
  // Moves
  | "no-round"
  | "round-over"
  | "watching"
  | "finished"
  | "turn-over"
  | "no-votes"
  | "shared-board"
  | "too-many-guesses";

/** What anyone with its code may know of a room, before giving a name. */
export interface RoomPreview {
  host: string;
  game: GameName;
  together: boolean;
  rounds: number;
  players: number;
  locked: boolean;
}

export type RoomRefusal =
  | { reason: RoomReason }
  | { reason: "no-seat"; preview: RoomPreview }
  /** This shape can never change, since every other version has to read it. */
  | { reason: "other-version"; protocol: number }
  /** A guess that the rules refuse, or options or words that cannot be played. */
  | { reason: Refusal["reason"] | "bad-option"; coded: Coded };

export type Denied = { ok: false } & RoomRefusal;

export const refused = (reason: RoomReason): Denied => ({ ok: false, reason });
