import * as v from "valibot";
import { alphabetOf, isSpelt } from "../alphabet.ts";
import { type Coded, coded } from "../coded.ts";
import { type Game, guessesOf } from "../game.ts";
import { kindOf } from "../games/kinds.ts";
import { printable } from "../text.ts";
import { statusOf } from "../view.ts";
import { gameRecord } from "./schema.ts";
import { version1 } from "./version-1.ts";

export const NEWEST_VERSION = 2;

/** A game with its fields in order, under the earliest version that can hold it. */
export function recordOf(game: Game): Game {
  const early = v.safeParse(version1, { ...game, version: 1 }, { abortEarly: true });
  if (early.success) return early.output;
  // Checking is the reader's job: this only orders the fields, and drops any that are not a game's.
  const record: Game = JSON.parse(JSON.stringify(v.safeParse(gameRecord, game).output));
  return { ...record, version: v.is(version1, { ...record, version: 1 }) ? 1 : NEWEST_VERSION };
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
    (game.version === 1 || isSpelt([...secrets, ...used].join(""), alphabetOf(rules))) &&
    kind.isSound(game, rules) &&
    statusOf({ ...game, moves: moves.slice(0, -1) }) === "playing"
  );
}

/** Why a stored value cannot be opened. Such a value must not be overwritten. */
export interface Unreadable {
  reason: "damaged" | "newer";
  why: Coded;
}

const NEWER = { ok: false, reason: "newer", why: coded("recordNewer") } as const;

function damaged(field: string | null) {
  const why = field
    ? coded("fieldDamaged", { field: printable(field.slice(0, 40)) })
    : coded("notAGame");
  return { ok: false, reason: "damaged", why } as const;
}

/**
 * Reads a record of any kind. Version 2 grows by optional fields and by new names, so there one
 * that is not known means a newer release. Version 1 cannot grow, so there it means damage.
 */
export function readWith<Schema extends v.GenericSchema>(schema: Schema, value: unknown) {
  const { version } = Object(value);
  if (typeof version === "number" && version > NEWEST_VERSION) return NEWER;
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return { ok: true, record: parsed.output } as const;
  const [issue] = parsed.issues;
  const isUnknown =
    issue.expected === "never" || (issue.type === "variant" && typeof issue.input === "string");
  return version === NEWEST_VERSION && isUnknown ? NEWER : damaged(v.getDotPath(issue));
}

export function openGame(value: unknown): { ok: true; game: Game } | ({ ok: false } & Unreadable) {
  const isEarly = Object(value).version === 1;
  const read = readWith(isEarly ? version1 : gameRecord, value);
  if (!read.ok) return read;
  const game = isEarly ? read.record : recordOf(read.record);
  return isPlayable(game) ? { ok: true, game } : damaged("moves");
}
