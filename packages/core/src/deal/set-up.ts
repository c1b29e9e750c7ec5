import * as v from "valibot";
import { type Day, FIRST_DAILY } from "../days.ts";
import { coded, refuse, WordieError } from "../error.ts";
import { checkCombination, optionsOf, rulesOf, shapeOf, usualOptions } from "../rules/defaults.ts";
import { written as writtenField } from "../rules/fields.ts";
import type { Rules, RulesOf, Source } from "../rules/game.ts";
import { withExtraLetters } from "../rules/keyboards.ts";
import { alphabetOf, LANGUAGES, lettersOf } from "../rules/languages.ts";
import {
  declarationOf,
  type GameName,
  languageIn,
  type Options,
  parseOptions,
  type RawOptions,
  RULE_OPTION_NAMES,
  type RuleOption,
  themedList,
} from "../rules/options.ts";
import { kindOf } from "../rules/play.ts";
import { type Challenge, readChallenge } from "./challenge.ts";

/** Options that have been checked together: all that is needed to deal. */
export interface Setup<Own extends Rules = Rules> {
  rules: Own;
  source: Source;
  /** Given by a chosen word or a challenge. */
  secrets?: readonly string[];
  /** The same as they are shown, where that is more than their letters. */
  written?: readonly string[];
  /** The `listId` of the player's own file. */
  words?: string;
  /** The list of a theme, or of the easy level. */
  theme?: string;
  /** Set where each of the player's words is dealt at its own length, whatever `length` says. */
  anyLength?: true;
  /** The length to deal. Hangman may have none. */
  length?: number;
}

function dailySource(daily: true | Day, today: Day): Source {
  const day = daily === true ? today : daily;
  if (day < FIRST_DAILY) refuse(coded("beforeFirstDaily", { day, first: FIRST_DAILY }));
  if (day > today) refuse(coded("dailyNotOut", { day, today }));
  return { kind: "daily", day };
}

function fromChallenge({ rules, secrets, written, clue }: Challenge, options: Options): Setup {
  checkCombination(rules.game, options);
  const { challenge: _code, ...asked } = options;
  const length = secrets[0]?.length;
  const fixed: Options = { ...usualOptions(rules.game), length, ...optionsOf(rules) };
  for (const [option, value] of Object.entries(asked)) {
    if (value !== (fixed[option as keyof Options] ?? value)) {
      refuse(coded("challengeOptions", { option }));
    }
  }
  const source: Source = { kind: "challenge", ...(clue && { clue }) };
  return { rules, secrets, ...(written && { written }), source };
}

/**
 * Parts chosen words into the letters to guess and the way that they were written. Hangman takes
 * phrases and any accent. Other games leave the words for `parseOptions` to spell or refuse.
 */
function chosenWords(game: GameName, raw: RawOptions): { word?: string; written?: string[] } {
  if (raw.word == null) return {};
  const rules = { language: languageIn(raw) };
  const written = withExtraLetters(String(raw.word), rules)
    .split(",")
    .map((word) => word.trim().replace(/\s+/g, " ").toLowerCase().normalize());
  const letters = written.map((word) => lettersOf(word, alphabetOf(rules)));
  const isSound = letters.every(Boolean) && written.every((word) => v.is(writtenField, word));
  if (!isSound || letters.join() === written.join()) return {};
  return kindOf({ game }).guessesWords ? { written } : { written, word: letters.join() };
}

function resolve(game: GameName, options: Options, today: Day): Setup {
  const { word, seed, daily, challenge, words } = options;
  if (challenge !== undefined) return fromChallenge(readChallenge(challenge), options);
  checkCombination(game, options);
  if (word !== undefined) {
    const secrets = word.split(",");
    const shaped = { ...options, ...shapeOf(game, secrets, options) };
    checkCombination(game, shaped);
    return { rules: rulesOf(game, shaped), source: { kind: "word" }, secrets };
  }
  const rules = rulesOf(game, options);
  const length = kindOf(rules).shape(rules).length ?? options.length;
  if (daily) return { rules, source: dailySource(daily, today), length };
  const source: Source = seed === undefined ? { kind: "random" } : { kind: "seed", seed };
  const theme = themedList(options);
  if (theme && rules.language) refuse(coded("themesEnglish"));
  const anyLength = words !== undefined && length !== options.length;
  return { rules, source, words, length, ...(theme && { theme }), ...(anyLength && { anyLength }) };
}

const isSwitch = (name: RuleOption) => declarationOf(name).form.type === "switch";

/** What can be remembered, in the order it is tried: an earlier one wins a clash. */
export const PREFERRED_OPTIONS = [
  ...RULE_OPTION_NAMES.filter(isSwitch),
  ...RULE_OPTION_NAMES.filter((name) => !isSwitch(name)),
  "words",
] as const;

/**
 * Whether a turn limit suits these boards. One chosen for a single board seldom does; one chosen
 * together with them need only leave a turn to spare.
 */
export function limitFits(game: GameName, boards: number, turns = 0, together = false): boolean {
  if (boards === 1 || turns === 0) return true;
  return together ? turns > boards : turns >= (usualOptions(game, { boards }).turns || boards + 5);
}

interface SetUpSettings {
  /**
   * Deals each of a player's own words at its own length, unless one was asked for. The game may
   * then have another length than the setup's rules.
   */
  anyLength?: boolean;
}

/**
 * Checks a player's options together and fills in the rest. Options that clash are refused;
 * saved preferences that don't fit are left out. A challenge names its own game.
 */
export function setUp<Name extends GameName>(
  game: Name,
  raw: RawOptions & { challenge?: undefined },
  today: Day,
  preferences?: RawOptions,
  settings?: SetUpSettings,
): Setup<RulesOf<Name>>;
export function setUp(
  game: GameName,
  raw: RawOptions,
  today: Day,
  preferences?: RawOptions,
  settings?: SetUpSettings,
): Setup;
export function setUp(
  game: GameName,
  raw: RawOptions,
  today: Day,
  preferences: RawOptions = {},
  { anyLength }: SetUpSettings = {},
): Setup {
  // The language cannot wait for its turn below: a chosen word is spelt in it.
  const isFree = raw.language == null && raw.challenge == null;
  const language = isFree && LANGUAGES.find((code) => code === preferences.language);
  const asked = language ? { ...raw, language } : raw;
  const { word = raw.word, written } = chosenWords(game, asked);
  let options = parseOptions({ ...asked, word });
  let setup = resolve(game, options, today);
  for (const name of PREFERRED_OPTIONS) {
    if (name in options || preferences[name] === undefined) continue;
    try {
      const wider = { ...options, ...parseOptions({ [name]: preferences[name] }) };
      const next = resolve(game, wider, today);
      const { boards } = kindOf(next.rules).shape(next.rules);
      const together = name === "turns" && boards === Number(preferences.boards);
      const resizes = name === "turns" || name === "boards";
      if (resizes && !limitFits(game, boards, wider.turns, together)) continue;
      [setup, options] = [next, wider];
    } catch (error) {
      if (!(error instanceof WordieError)) throw error;
    }
  }
  if (!anyLength) delete setup.anyLength;
  return written ? { ...setup, written } : setup;
}
