/** Reading and writing one game, and naming its deal and its puzzle. */
import * as v from "valibot";
import { type Coded, coded, inEnglish } from "../error.ts";
import { hash } from "../hash.ts";
import { type Game, guessesOf } from "../rules/game.ts";
import { gameRecord } from "../rules/game-schema.ts";
import { alphabetOf, isSpelt } from "../rules/languages.ts";
import { kindOf, statusOf } from "../rules/play.ts";
import { printable } from "../text.ts";

export const NEWEST_VERSION = 2;

/** A game in the newest format, with its fields in order. */
export function recordOf(game: Game): Game {
  // Checking is the reader's job: this only orders the fields, and drops any that are not a game's.
  const { output } = v.safeParse(gameRecord, { ...game, version: NEWEST_VERSION });
  return JSON.parse(JSON.stringify(output));
}

/** One line of JSON. Equal games give equal text. */
export function writeGame(game: Game): string {
  return JSON.stringify(recordOf(game));
}

/** Whether the engines could have produced these moves, as far as can be told without a list. */
function isPlayable(game: Game): boolean {
  const { rules, secrets, written = secrets, moves } = game;
  const kind = kindOf(rules);
  const used = guessesOf(game).flatMap(({ guess, hint }) => (hint ? [guess, hint] : guess));
  return (
    secrets.length === kind.shape(rules).boards &&
    written.length === secrets.length &&
    new Set(secrets).size === secrets.length &&
    new Set(used).size === used.length &&
    isSpelt([...secrets, ...used].join(""), alphabetOf(rules)) &&
    kind.isSound(game, rules) &&
    statusOf({ ...game, moves: moves.slice(0, -1) }) === "playing"
  );
}

/** Why a stored value cannot be opened. Such a value must not be overwritten. */
export interface Unreadable {
  ok: false;
  reason: "damaged" | "newer";
  message: string;
  /** What the message was made from, to say it in another language. */
  coded: Coded;
}

function unreadable(reason: Unreadable["reason"], why: Coded): Unreadable {
  return { ok: false, reason, message: inEnglish(why), coded: why };
}

const newer = () => unreadable("newer", coded("recordNewer"));

function damaged(field: string | null): Unreadable {
  const why = field
    ? coded("fieldDamaged", { field: printable(field.slice(0, 40)) })
    : coded("notAGame");
  return unreadable("damaged", why);
}

/**
 * Reads a record of any kind. Version 2 grows by optional fields and by new names, so there one
 * that is not known means a newer release. No release adds to version 1, so there it is damage.
 */
export function readWith<Schema extends v.GenericSchema>(schema: Schema, value: unknown) {
  const { version } = Object(value);
  if (typeof version === "number" && version > NEWEST_VERSION) return newer();
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return { ok: true, record: parsed.output } as const;
  const [issue] = parsed.issues;
  const isUnknown =
    issue.expected === "never" || (issue.type === "variant" && typeof issue.input === "string");
  return version === NEWEST_VERSION && isUnknown ? newer() : damaged(v.getDotPath(issue));
}

export type ReadGame = { ok: true; game: Game } | Unreadable;

/**
 * A stored value as a game, or why it cannot be opened. One schema reads both versions, since
 * release 2's site stored fields of version 2, such as Hangman's clue, in games labelled 1.
 */
export function readGame(value: unknown): ReadGame {
  const read = readWith(gameRecord, value);
  if (!read.ok) return read;
  const game: Game = JSON.parse(JSON.stringify({ ...read.record, version: NEWEST_VERSION }));
  return isPlayable(game) ? { ok: true, game } : damaged("moves");
}

/** In an id, parts the deal from the name of a copy that went its own way. */
export const BRANCH = "--";

/** The id that a game was dealt with, which all its copies share. */
export function dealOf(id: string): string {
  return id.split(BRANCH)[0] as string;
}

/** What makes two deals the same puzzle, if anything can. */
function marksOf(game: Game): unknown[] | undefined {
  const { kind } = game.source;
  if (kind !== "seed" && kind !== "challenge") return undefined;
  const { source, rules, secrets, list } = recordOf(game);
  // A set is one and the same whoever passes it on, but each of its players has their own games.
  if (source.kind === "challenge" && source.set) {
    const { id, number, player } = source.set;
    return player ? [id, number, player] : [id, number];
  }
  // Each code is its own puzzle: to be told that one was played would give another's word away.
  if (kind === "challenge") return [source, rules, secrets];
  // The evil host's stand-in changes with every move.
  return [source, rules.game, rules.evil ? [list, secrets[0]?.length, rules.language] : secrets];
}

/** Names a daily, seed or challenge, alike on every device and fit for a file's name. */
export function sharedPuzzleOf(game: Game): string | undefined {
  const { source, rules } = game;
  if (source.kind === "daily") {
    return [rules.game, source.day, rules.language?.code].filter(Boolean).join("-");
  }
  const marks = marksOf(game);
  return marks && `${source.kind}-${hash(JSON.stringify(marks)).toString(36)}`;
}

/** Games with the same puzzle count once. Any other game is a puzzle of its own. */
export function puzzleOf(game: Game): string {
  return sharedPuzzleOf(game) ?? dealOf(game.id);
}
