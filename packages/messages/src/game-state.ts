/** The parts of a game's state that a player reads, as plain data, and their wording. */
import type { Refusal, Rules, Source, Status, View } from "@wordie/core";
import type { Advice } from "@wordie/core/coach";
import { type Coded, type LastRace, quoted } from "@wordie/core/internal";
import { contestsText, gamesText, tableText } from "../generated/index.js";
import { describeAdvice } from "./advice.ts";
import { describe, describeError } from "./coded.ts";
import { describeRules, scoreOf } from "./games.ts";
import { describeValue } from "./options.ts";

type PlainError = Parameters<typeof describeError>[0];

/** Part of the puzzle, to be shown throughout. */
export type GameNote =
  | { kind: "set"; number: number; of: number; title?: string | undefined }
  | { kind: "last-race"; name?: string | undefined; last: LastRace }
  | { kind: "seed"; seed: string }
  | { kind: "theme"; theme: string }
  | { kind: "clue"; clue: string }
  | { kind: "unknown-secret" }
  | { kind: "replay" };

export function describeNote(note: GameNote): string {
  switch (note.kind) {
    case "set":
      return gamesText.setPlace({ ...note, title: note.title ?? "", titled: !!note.title });
    case "last-race":
      return contestsText.race.last({ name: nameOfRival(note), ...note.last });
    case "seed":
      return gamesText.seed({ seed: quoted(note.seed) });
    case "theme":
      return gamesText.theme({ theme: describeValue("theme", note.theme) });
    case "clue":
      return gamesText.clue(note);
    case "unknown-secret":
      return gamesText.unknownSecret();
    case "replay":
      return gamesText.replay();
  }
}

/** Why the game that was opened may not be the one that the player expected. */
export type GameNotice =
  | { kind: "kept-rules"; source: Source["kind"]; rules: Rules }
  /** An earlier game of the puzzle could not be read. `problem` is the store's. */
  | { kind: "unreadable"; problem: string }
  | { kind: "bad-address"; error: PlainError };

export function describeNotice(notice: GameNotice): string {
  switch (notice.kind) {
    case "kept-rules":
      return gamesText.keptRules({
        kind: notice.source,
        rules: describeRules(notice.rules).join(", "),
      });
    case "unreadable":
      return notice.problem;
    case "bad-address":
      return tableText.anotherGame({ problem: describeError(notice.error) });
  }
}

/** Why a move was not played. It costs nothing. */
export type MoveRefusal =
  | { kind: "guess"; typed: string; reason: Refusal["reason"]; coded: Coded }
  | { kind: "blanks" }
  | { kind: "no-clue" }
  | { kind: "clue-not-loaded" };

export function describeRefusal(refusal: MoveRefusal): string {
  switch (refusal.kind) {
    case "guess":
      return describe(refusal.coded);
    case "blanks":
      return gamesText.fillBlanks();
    case "no-clue":
      return gamesText.noClue();
    case "clue-not-loaded":
      return gamesText.clueNotLoaded();
  }
}

/** Why the coach cannot answer: one of core's errors as plain data, or something that it lacks. */
export type SearchFailure =
  (PlainError & { code: string }) | "noWebAssembly" | "noMemory" | "coachNotLoaded";

export function describeSearchFailure(failure: SearchFailure): string {
  return typeof failure === "string" ? tableText[failure]() : describeError(failure);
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
export function describeHint({ advice, steps }: Hint): string[] {
  if (!advice) return [];
  return [...new Set(Array.from({ length: steps }, (_, i) => describeAdvice(advice, i + 1)))];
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

export function nameOfRival(rival: { name?: string | undefined; isCoach?: boolean }): string {
  return rival.isCoach ? contestsText.race.coach() : rival.name || contestsText.race.friend();
}

function valuesOfFinish(race: Race, { result, ownView, rivalView }: NonNullable<Race["finish"]>) {
  return { name: nameOfRival(race), result, score: scoreOf(rivalView), ownScore: scoreOf(ownView) };
}

/** How a race stands, or how it ended. */
export function describeRace(race: Race): string {
  const { turns, status, failure, finish } = race;
  if (failure) return describeSearchFailure(failure);
  if (status === "unknown") return contestsText.race.coachPlaying();
  if (finish) return contestsText.race.result(valuesOfFinish(race, finish));
  return contestsText.race.standing({
    name: nameOfRival(race),
    stage: status,
    count: turns.length,
  });
}

/** How a race ended, for a result that is shared. */
export function shareOfRace(race: Race): string | undefined {
  return race.finish && contestsText.race.shared(valuesOfFinish(race, race.finish));
}

/** The rival's latest colours, for a player who cannot see them. */
export function speakRace(race: Race, turn: number): string {
  const [name, marks] = [nameOfRival(race), race.turns[turn - 1]?.marks.join("")];
  if (race.finish || !marks) return describeRace(race);
  const count = (mark: string) => marks.split(mark).length - 1;
  const row =
    marks.length === 1
      ? contestsText.race.letter({ name, hit: marks === "G" })
      : contestsText.race.row({ name, placed: count("G"), elsewhere: count("Y") });
  return race.status === "playing" ? row : `${row} ${describeRace(race)}`;
}
