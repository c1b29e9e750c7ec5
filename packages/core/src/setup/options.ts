import { type Day, isDay } from "../days.ts";
import { listed } from "../english.ts";
import { WordieError } from "../error.ts";
import { LIMITS } from "../game.ts";
import type { Rule } from "../score.ts";
import { isLetters, quoted } from "../text.ts";

/** What a player can ask for, under the names of the flags and of the address's parameters. */
export interface Options {
  /** The secret, or one per board with commas between. */
  word?: string;
  seed?: string;
  /** True for today's. */
  daily?: true | Day;
  /** A code, or a link that holds one. */
  challenge?: string;
  /** The `listId` of the player's own word file. */
  words?: string;
  /** 0 for no limit. */
  turns?: number;
  length?: number;
  boards?: number;
  hard?: boolean;
  strict?: boolean;
  evil?: boolean;
  rule?: Rule;
  guesses?: number;
  hints?: boolean;
}

/** Options as they arrive from a command line, an address or storage. */
export type RawOptions = Readonly<Partial<Record<keyof Options | "no-hints", unknown>>>;

export function refuse(message: string): never {
  throw new WordieError("bad-option", message);
}

function whole(name: string, text: string, range: { min: number; max: number }, or = ""): number {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (value >= range.min && value <= range.max) return value;
  const wanted = `a whole number from ${range.min} to ${range.max}${or}`;
  return refuse(`${name} must be ${wanted}, not ${quoted(text)}.`);
}

function oneOf<T extends string | number>(name: string, text: string, choices: readonly T[]): T {
  const choice = choices.find((value) => String(value) === text.trim().toLowerCase());
  return choice ?? refuse(`${name} must be ${listed(choices, "or")}, not ${quoted(text)}.`);
}

const ON = /^(|1|true|yes|on)$/i;

function onOrOff(name: string, text: string): boolean {
  if (ON.test(text)) return true;
  if (/^(0|false|no|off)$/i.test(text)) return false;
  return refuse(`${name} must be 1 (on) or 0 (off), not ${quoted(text)}.`);
}

const READERS: { [Name in keyof Options]-?: (text: string) => Options[Name] } = {
  word(text) {
    const words = text.split(",").map((word) => word.trim());
    if (words.every(isLetters)) return words.join(",").toLowerCase();
    return refuse(`A secret must have only the letters a to z, not ${quoted(text)}.`);
  },
  seed(text) {
    // Devices differ in how they encode an accent.
    const seed = text.normalize();
    if (seed.length <= LIMITS.seedLength) return seed;
    return refuse(`A seed can have at most ${LIMITS.seedLength} characters.`);
  },
  daily(text) {
    if (ON.test(text) || text === "today") return true;
    if (isDay(text)) return text;
    return refuse(`${quoted(text)} is not a day of the calendar. Write one like 2026-03-09.`);
  },
  challenge: (text) => text,
  words(text) {
    if (/^file-[a-z0-9]{1,11}$/.test(text)) return text;
    return refuse(`${quoted(text)} is not a word file that was loaded. Choose the file again.`);
  },
  turns: (text) => whole("Turns", text, { ...LIMITS.turns, min: 0 }, " (0 for no limit)"),
  length: (text) => whole("Length", text, LIMITS.length),
  boards: (text) => oneOf("Boards", text, LIMITS.boards),
  hard: (text) => onOrOff("Hard", text),
  strict: (text) => onOrOff("Strict", text),
  evil: (text) => onOrOff("Evil", text),
  rule: (text) => oneOf("The rule", text, ["wordle", "durdle"] as const),
  guesses: (text) => whole("Guesses", text, LIMITS.guesses),
  hints: (text) => onOrOff("Hints", text),
};

/** Checks each value by itself, and ignores names that are not options. */
export function parseOptions(raw: RawOptions): Options {
  const options: Record<string, unknown> = {};
  for (const [name, read] of Object.entries(READERS)) {
    const value = raw[name as keyof Options];
    if (value !== undefined && value !== null) options[name] = read(String(value));
  }
  const noHints = raw["no-hints"];
  if (noHints !== undefined) options.hints = !onOrOff("No-hints", String(noHints));
  return options;
}

/** The parameters of an address that `parseOptions` reads back. A chosen word is left out. */
export function formatOptions({ word: _secret, hints, ...rest }: Options): Record<string, string> {
  const entries = Object.entries({ ...rest, "no-hints": hints === undefined ? hints : !hints })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, String(typeof value === "boolean" ? Number(value) : value)]);
  return Object.fromEntries(entries);
}
