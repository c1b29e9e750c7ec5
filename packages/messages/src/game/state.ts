/** The parts of a game's state that a player reads, as plain data, and their wording. */

import {
  type Coded,
  quoted,
  type Refusal,
  type Rules,
  type Source,
  type Status,
  type Value,
  type View,
} from "@wordie/core";
import type { Advice } from "@wordie/core/coach";
import type { LastRace } from "@wordie/core/rules";
import { racesText } from "../../generated/common/areas.js";
import { describeAdvice } from "../hints.ts";
import { describeValue } from "../settings.ts";
import { coded, describeError, type Translator } from "../translator.ts";
import { describeRules, scoreOf } from "./game.ts";

type PlainError = { name: string; message: string; coded?: Coded | undefined };

/** Part of the puzzle, to be shown throughout. */
export type GameNote =
  | { kind: "set"; number: number; of: number; title?: string | undefined }
  | { kind: "last-race"; name?: string | undefined; last: LastRace }
  | { kind: "seed"; seed: string }
  | { kind: "theme"; theme: string }
  | { kind: "clue"; clue: string }
  | { kind: "unknown-secret" }
  | { kind: "replay" };

export function describeNote(t: Translator, note: GameNote): string {
  switch (note.kind) {
    case "set":
      return t.games.setPlace({ ...note, title: note.title ?? "", titled: !!note.title });
    case "last-race":
      return racesText(t).last({ name: nameOfRival(t, note), ...note.last });
    case "seed":
      return t.games.seed({ seed: quoted(note.seed) });
    case "theme":
      return t.games.theme({ theme: describeValue(t, "theme", note.theme) });
    case "clue":
      return t.games.clue(note);
    case "unknown-secret":
      return t.games.unknownSecret();
    case "replay":
      return t.games.replay();
  }
}

/** Why the game that was opened may not be the one that the player expected. */
export type GameNotice =
  | { kind: "kept-rules"; source: Source["kind"]; rules: Rules }
  /** An earlier game of the puzzle could not be read. `problem` is the store's. */
  | { kind: "unreadable"; problem: Coded }
  | { kind: "bad-address"; error: PlainError };

export function describeNotice(t: Translator, notice: GameNotice): string {
  switch (notice.kind) {
    case "kept-rules":
      return t.games.keptRules({
        kind: notice.source,
        rules: describeRules(t, notice.rules).join(", "),
      });
    case "unreadable":
      return t.say(notice.problem);
    case "bad-address":
      return t.common.anotherGame({ problem: describeError(t, notice.error) });
  }
}

/** Why a move was not played. It costs nothing. */
export type MoveRefusal =
  | { kind: "guess"; typed: string; reason: Refusal["reason"]; coded: Coded }
  | { kind: "blanks" }
  | { kind: "no-clue" }
  | { kind: "clue-not-loaded" };

export function describeRefusal(t: Translator, refusal: MoveRefusal): string {
  switch (refusal.kind) {
    case "guess":
      return t.say(refusal.coded);
    case "blanks":
      return t.games.fillBlanks();
    case "no-clue":
      return t.games.noClue();
    case "clue-not-loaded":
      return t.games.clueNotLoaded();
  }
}

/** Why the coach cannot answer: one of core's errors as plain data, or something that it lacks. */
export type SearchFailure =
  (PlainError & { code: string }) | "noWebAssembly" | "noMemory" | "coachNotLoaded";

export function codedFailure(failure: SearchFailure): Value {
  return typeof failure === "string"
    ? coded(`common.${failure}`)
    : (failure.coded ?? failure.message);
}

export function describeSearchFailure(t: Translator, failure: SearchFailure): string {
  return t.say(codedFailure(failure));
}

/** What the coach has said of the position in play. */
export interface Hint {
  advice?: Advice | undefined;
  /** How many of its steps have been asked for. */
  steps: number;
  /** Whether a better answer may follow. */
  thinking: boolean;
  /** Whether asking again gives more. */
  more: boolean;
  /** Why there is no hint. It is then not counted as used. */
  failure?: SearchFailure | undefined;
}

/** A sentence for each step that has been asked for, without repeats. */
export function describeHint(t: Translator, { advice, steps }: Hint): string[] {
  if (!advice) return [];
  return [...new Set(Array.from({ length: steps }, (_, i) => describeAdvice(t, advice, i + 1)))];
}

/** A turn of either player. A letter of Hangman's is one mark: `G` for a hit, else `B`. */
export interface RaceTurn {
  /** Left out of a rival's until the player's own game is over. */
  guess?: string;
  /** For each board; null once it is solved. */
  marks: (string | null)[];
}

/** A rival's game, as far as the player may see it. */
export interface Race {
  /** Missing for the coach, and for a friend who did not sign. */
  name?: string | undefined;
  isCoach: boolean;
  /** As many as the player has played; once that game is over, all. */
  turns: RaceTurn[];
  /** How the rival stands after those. `unknown` while the coach plays, or if it could not. */
  status: Status | "unknown";
  failure?: SearchFailure | undefined;
  /** Set once the player's game is over. */
  finish?: { result: "won" | "lost" | "drawn"; own: RaceTurn[]; ownView: View; rivalView: View };
}

export function nameOfRival(
  t: Translator,
  rival: { name?: string | undefined; isCoach?: boolean },
): string {
  return rival.isCoach ? racesText(t).coach() : rival.name || racesText(t).friend();
}

function valuesOfFinish(
  t: Translator,
  race: Race,
  { result, ownView, rivalView }: NonNullable<Race["finish"]>,
) {
  return {
    name: nameOfRival(t, race),
    result,
    score: scoreOf(t, rivalView),
    ownScore: scoreOf(t, ownView),
  };
}

/** How a race stands, or how it ended. */
export function describeRace(t: Translator, race: Race): string {
  const { turns, status, failure, finish } = race;
  if (failure) return describeSearchFailure(t, failure);
  if (status === "unknown") return racesText(t).coachPlaying();
  if (finish) return racesText(t).result(valuesOfFinish(t, race, finish));
  return racesText(t).standing({
    name: nameOfRival(t, race),
    stage: status,
    count: turns.length,
  });
}

/** How a race ended, for a result that is shared. */
export function shareOfRace(t: Translator, race: Race): string | undefined {
  return race.finish && racesText(t).shared(valuesOfFinish(t, race, race.finish));
}

/** The rival's latest colours, for a player who cannot see them. */
export function speakRace(t: Translator, race: Race, turn: number): string {
  const [name, marks] = [nameOfRival(t, race), race.turns[turn - 1]?.marks.join("")];
  if (race.finish || !marks) return describeRace(t, race);
  const count = (mark: string) => marks.split(mark).length - 1;
  const row =
    marks.length === 1
      ? racesText(t).letter({ name, hit: marks === "G" })
      : racesText(t).row({ name, placed: count("G"), elsewhere: count("Y") });
  return race.status === "playing" ? row : `${row} ${describeRace(t, race)}`;
}
