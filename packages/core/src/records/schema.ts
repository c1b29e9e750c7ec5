import * as v from "valibot";
import { isDay } from "../days.ts";
import { type Game, guessesOf, LIMITS } from "../game.ts";
import { printable } from "../text.ts";
import { statusOf } from "../view.ts";

function within({ min, max }: { min: number; max: number }) {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

function matching(pattern: RegExp) {
  return v.pipe(v.string(), v.regex(pattern));
}

/** Strict throughout: dropping a field that we don't know would lose part of a record. */
function recordSchema() {
  const day = v.pipe(v.string(), v.check(isDay));
  const instant = v.pipe(
    v.string(),
    v.check((text) => new Date(text).toJSON() === text),
  );
  const word = matching(/^[a-z]{1,30}$/);
  const clue = v.pipe(
    v.string(),
    v.maxLength(LIMITS.clueLength),
    v.check((text) => text === printable(text)),
  );
  return v.strictObject({
    version: v.literal(1),
    id: matching(/^[a-z0-9]{1,32}-[a-z0-9-]{1,32}$/),
    day,
    startedAt: instant,
    playedAt: instant,
    source: v.variant("kind", [
      v.strictObject({ kind: v.literal("random") }),
      v.strictObject({
        kind: v.literal("seed"),
        seed: v.pipe(v.string(), v.maxLength(LIMITS.seedLength)),
      }),
      v.strictObject({ kind: v.literal("daily"), day }),
      v.strictObject({ kind: v.literal("word") }),
      v.strictObject({ kind: v.literal("challenge"), clue: v.optional(clue) }),
    ]),
    list: matching(/^(common|past|file-[a-z0-9]{1,11})$/),
    rules: v.variant("game", [
      v.strictObject({
        game: v.picklist(["wordie", "durdle"]),
        rule: v.picklist(["wordle", "durdle"]),
        length: within(LIMITS.length),
        turns: v.nullable(within(LIMITS.turns)),
        boards: v.picklist(LIMITS.boards),
        hard: v.boolean(),
        strict: v.boolean(),
        evil: v.boolean(),
      }),
      v.strictObject({
        game: v.literal("hangman"),
        guesses: within(LIMITS.guesses),
        hints: v.boolean(),
        evil: v.boolean(),
      }),
    ]),
    secrets: v.array(word),
    moves: v.array(
      v.union([
        v.strictObject({ guess: word, hint: v.optional(matching(/^[a-z]$/)) }),
        v.strictObject({ coach: v.literal(true) }),
        v.strictObject({ giveUp: v.literal(true) }),
      ]),
    ),
  });
}

let schema: ReturnType<typeof recordSchema> | undefined;

/** Whether the engines could have produced these moves, as far as can be told without a list. */
function isPlayable(game: Game): boolean {
  const { rules, secrets, moves } = game;
  const hangman = rules.game === "hangman";
  const guesses = guessesOf(game);
  const hints = guesses.flatMap(({ hint }) => hint ?? []);
  const used = [...guesses.map(({ guess }) => guess), ...hints];
  return (
    secrets.length === (hangman ? 1 : rules.boards) &&
    new Set(secrets).size === secrets.length &&
    secrets.every((secret) => (hangman ? secret.length > 1 : secret.length === rules.length)) &&
    used.every((guess) => guess.length === (hangman ? 1 : rules.length)) &&
    new Set(used).size === used.length &&
    hints.every((hint) => !secrets[0]?.includes(hint)) &&
    statusOf({ ...game, moves: moves.slice(0, -1) }) === "playing"
  );
}

/** A stored value as a game, or why it cannot be opened. Such a value must not be overwritten. */
export type ReadGame =
  { ok: true; game: Game } | { ok: false; reason: "damaged" | "newer"; message: string };

export function readGame(value: unknown): ReadGame {
  const version = (value as { version?: unknown } | null | undefined)?.version;
  if (typeof version === "number" && version > 1) {
    return { ok: false, reason: "newer", message: "it is from a newer release, so update Wordie" };
  }
  schema ??= recordSchema();
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success && isPlayable(parsed.output)) return { ok: true, game: parsed.output };
  const field = parsed.issues ? v.getDotPath(parsed.issues[0]) : "moves";
  const message = field
    ? `its "${printable(field.slice(0, 40))}" is damaged`
    : "it cannot be read as a game";
  return { ok: false, reason: "damaged", message };
}
