/** The games, and the options that a player can ask of them. */

import { type Day, isDay } from "../days.ts";
import { coded, refuse, type Value } from "../error.ts";
import { LIMITS, type Range } from "../limits.ts";
import { quoted } from "../text.ts";
import { withExtraLetters } from "./keyboards.ts";
import { alphabetOf, endsOf, type InLanguage, LANGUAGES, languageOf, spell } from "./languages.ts";

export type KindName = "words" | "hangman";

export const GAMES = ["wordie", "durdle", "hangman"] as const;
export type GameName = (typeof GAMES)[number];

interface Preset {
  kind: KindName;
  /** What the game has unless the player asks for something else. */
  options: Options;
  /** Whether its rows also show their marks as letters. */
  lettered?: true;
}

/** A game is a kind with a name and some options. */
export const PRESETS = {
  wordie: { kind: "words", options: { rule: "wordle", length: 5, turns: 5 } },
  durdle: { kind: "words", options: { rule: "durdle", length: 5, turns: 0 }, lettered: true },
  hangman: { kind: "hangman", options: { guesses: 8 } },
} as const satisfies Record<GameName, Preset>;

export function presetOf(game: GameName): Preset {
  return PRESETS[game];
}

type GameOfKind<Name extends KindName> = {
  [Game in GameName]: (typeof PRESETS)[Game]["kind"] extends Name ? Game : never;
}[GameName];

export function gamesOfKind<Name extends KindName>(kind: Name) {
  return GAMES.filter((game): game is GameOfKind<Name> => PRESETS[game].kind === kind);
}

type Setting = boolean | number | string;

/** The values that an option can have, and how one is written. */
export interface Form<Own extends Setting = Setting> {
  type: "switch" | "range" | "choice";
  values: readonly Own[];
}

export const onOff: Form<boolean> = { type: "switch", values: [true, false] };

function range({ min, max }: Range): Form<number> {
  return { type: "range", values: Array.from({ length: max - min + 1 }, (_, i) => min + i) };
}

export function choice<Own extends number | string>(values: readonly Own[]): Form<Own> {
  return { type: "choice", values };
}

const ON = /^(|1|true|yes|on)$/i;
const OFF = /^(0|false|no|off)$/i;

/** The value that text gives, or a refusal that calls the option by `name`. */
export function readForm({ type, values }: Form, typed: string, name: Value): Setting {
  const text = quoted(typed);
  if (type === "switch") {
    if (ON.test(typed) || OFF.test(typed)) return ON.test(typed);
    return refuse(coded("notASwitch", { name, text }));
  }
  const wanted = typed.trim().toLowerCase();
  if (type === "range") {
    if (/^\d+$/.test(wanted) && values.includes(Number(wanted))) return Number(wanted);
    const [min, max] = [Number(values[0]), Number(values.at(-1))];
    return refuse(coded("notInRange", { name, min, max, text }));
  }
  const choices = { items: values.map(String), joiner: "or" } as const;
  const chosen = values.find((value) => String(value) === wanted);
  return chosen ?? refuse(coded("notAChoice", { name, choices, text }));
}

// The names that a game stores for the list that it was dealt from.

const THEMES = ["animals", "food", "nature", "body", "home", "clothes", "travel"] as const;

const EASY = "easy";

export const isOwnList = (list: string) => list.startsWith("file-");

/** Such as `easy`, `animals` or `animals-easy`. Nothing for the usual words. */
export function themedList({ theme, easy }: Options): string | undefined {
  return [theme !== "any" && theme, easy && EASY].filter(Boolean).join("-") || undefined;
}

/** The options that deal from this list again. */
export function optionsOfList(list: string): Pick<Options, "words" | "theme" | "easy"> {
  if (isOwnList(list)) return { words: list };
  const parts = list.split("-");
  const theme = THEMES.find((name) => name === parts[0]);
  return { ...(theme && { theme }), ...(parts.includes(EASY) && { easy: true }) };
}

/** The options that say where the secret comes from, each with its reader. */
const SOURCES = {
  /** The secret, or one per board with commas between. */
  word(text: string, rules: InLanguage): string {
    const words = withExtraLetters(text, rules)
      .split(",")
      .map((word) => spell(word.trim(), rules));
    if (words.every(Boolean)) return words.join(",");
    return refuse(coded("secretNotLetters", { text: quoted(text), ...endsOf(alphabetOf(rules)) }));
  },
  seed(text: string): string {
    // Devices differ in how they encode an accent.
    const seed = text.normalize();
    if (seed.length <= LIMITS.seedLength) return seed;
    return refuse(coded("seedTooLong", { most: LIMITS.seedLength }));
  },
  /** True for today's. */
  daily(text: string): true | Day {
    if (ON.test(text) || text === "today") return true;
    return isDay(text) ? text : refuse(coded("notADay", { text: quoted(text) }));
  },
  /** A code, or a link that holds one. */
  challenge: (text: string): string => text,
  /** The `listId` of the player's own word file. */
  words(text: string): string {
    if (/^file-[a-z0-9]{1,11}$/.test(text)) return text;
    return refuse(coded("notAWordFile", { text: quoted(text) }));
  },
};

interface Declaration {
  form: Form;
  /** The one kind of game that takes it, if not all do. */
  only?: KindName;
  /** What it is unless a preset or the player says otherwise. */
  usual?: boolean | number | string;
  /** Whether a daily may have it. */
  daily?: true;
  /** Whether it only binds the player, and so is taken from their preferences even for a link. */
  personal?: true;
  /** Whether a puzzle played elsewhere can have it, so that `solve` and `review` take it. */
  elsewhere?: true;
}

/** Every option of the rules. Flags, addresses, preferences, menus and help all follow from this. */
const RULE_OPTIONS = {
  boards: { form: choice<number>(LIMITS.boards), only: "words", usual: 1 },
  length: { form: range(LIMITS.length), elsewhere: true },
  /** 0 for no limit. */
  turns: { form: range({ ...LIMITS.turns, min: 0 }), only: "words", daily: true, elsewhere: true },
  guesses: { form: range(LIMITS.guesses), only: "hangman" },
  hints: { form: onOff, only: "hangman", usual: true },
  hard: { form: onOff, only: "words", usual: false, daily: true, personal: true, elsewhere: true },
  strict: {
    form: onOff,
    only: "words",
    usual: false,
    daily: true,
    personal: true,
    elsewhere: true,
  },
  rule: { form: choice(["wordle", "durdle"] as const), only: "words", elsewhere: true },
  evil: { form: onOff, usual: false },
  any: { form: onOff, only: "words", usual: false },
  whole: { form: onOff, only: "hangman", usual: false },
  easy: { form: onOff, only: "hangman", usual: false },
  theme: { form: choice(["any", ...THEMES] as const), only: "hangman", usual: "any" },
  language: { form: choice(LANGUAGES), usual: "en", daily: true, elsewhere: true },
} satisfies Record<string, Declaration>;

export type RuleOption = keyof typeof RULE_OPTIONS;
export const RULE_OPTION_NAMES = Object.keys(RULE_OPTIONS) as RuleOption[];

export function declarationOf(name: RuleOption): Declaration {
  return RULE_OPTIONS[name];
}

type Sources = { [Name in keyof typeof SOURCES]?: ReturnType<(typeof SOURCES)[Name]> };
type Choices = { [Name in RuleOption]?: (typeof RULE_OPTIONS)[Name]["form"]["values"][number] };

/** What a player can ask for, under the names of the flags and of the address's parameters. */
export interface Options extends Sources, Choices {}

/** Options as they arrive from a command line, an address or storage. */
export type RawOptions = Readonly<Partial<Record<keyof Options | "no-hints", unknown>>>;

type Reason = "twoSources" | "unwinnable" | "noFixedSecret" | "samePuzzle";

/** The options that do not combine, with the reason. */
export const CLASHES: [keyof Options, (keyof Options)[], Reason][] = [
  ["word", ["seed", "daily", "challenge", "words"], "twoSources"],
  ["daily", ["seed", "challenge", "words"], "twoSources"],
  ["challenge", ["seed", "words"], "twoSources"],
  ["easy", ["word", "challenge", "words"], "twoSources"],
  ["theme", ["word", "challenge", "words"], "twoSources"],
  ["boards", ["hard", "strict", "evil"], "unwinnable"],
  ["evil", ["word", "daily", "challenge"], "noFixedSecret"],
  ["daily", RULE_OPTION_NAMES.filter((name) => !declarationOf(name).daily), "samePuzzle"],
];

/** A switch that is usually on is named in an address by turning it off, as in `no-hints=1`. */
function isNegated(name: string): boolean {
  return name in RULE_OPTIONS && declarationOf(name as RuleOption).usual === true;
}

/** The language that options name. It is needed first, since it says how their words are spelt. */
export function languageIn({ language }: RawOptions): InLanguage["language"] {
  if (language == null) return undefined;
  const { form } = RULE_OPTIONS.language;
  return languageOf(String(readForm(form, String(language), coded("languageName"))));
}

/** Checks each value by itself, and ignores names that are not options. */
export function parseOptions(raw: RawOptions): Options {
  return parseOptionsIn(languageIn(raw), raw);
}

/** The same for words that are spelt in a given language, such as the one in a challenge's rules. */
export function parseOptionsIn(language: InLanguage["language"], raw: RawOptions): Options {
  const given: Readonly<Record<string, unknown>> = raw;
  const textOf = (name: string) => (given[name] == null ? undefined : String(given[name]));
  const options: Record<string, unknown> = {};
  for (const [name, read] of Object.entries(SOURCES)) {
    const text = textOf(name);
    if (text !== undefined) options[name] = read(text, { language });
  }
  for (const name of RULE_OPTION_NAMES) {
    const [text, negation] = [textOf(name), isNegated(name) ? textOf(`no-${name}`) : undefined];
    if (text !== undefined) {
      options[name] = readForm(RULE_OPTIONS[name].form, text, coded(`${name}Name`));
    }
    if (negation !== undefined) options[name] = !readForm(onOff, negation, `No-${name}`);
  }
  return options;
}

/** The parameters of an address that `parseOptions` reads back. A chosen word is left out. */
export function formatOptions({ word: _secret, ...options }: Options): Record<string, string> {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const entries = [
    ...given.filter(([name]) => !isNegated(name)),
    ...given.filter(([name]) => isNegated(name)).map(([name, on]) => [`no-${name}`, !on]),
  ];
  const textOf = (value: unknown) => String(typeof value === "boolean" ? Number(value) : value);
  return Object.fromEntries(entries.map(([name, value]) => [name, textOf(value)]));
}
