import { type Day, FIRST_DAILY } from "../days.ts";
import { WordieError } from "../error.ts";
import type { GameName, Rules, Source } from "../game.ts";
import { readChallenge } from "./challenge.ts";
import { type Options, parseOptions, type RawOptions, refuse } from "./options.ts";
import { checkCombination, optionsOf, rulesOf, shapeOf } from "./rules.ts";

/** Options that have been checked together: all that is needed to deal. */
export interface Setup {
  rules: Rules;
  source: Source;
  /** Given by a chosen word or a challenge. */
  secrets?: readonly string[];
  /** The `listId` of the player's own file. */
  words?: string;
  /** The length to deal. Hangman may have none. */
  length?: number;
}

function dailySource(daily: true | Day, today: Day): Source {
  const day = daily === true ? today : daily;
  if (day < FIRST_DAILY) refuse(`There is no daily for ${day}: the first was ${FIRST_DAILY}.`);
  if (day > today) refuse(`The daily for ${day} is not out yet. Choose a day up to ${today}.`);
  return { kind: "daily", day };
}

function fromChallenge(code: string, options: Options): Setup {
  const { rules, secrets, clue } = readChallenge(code);
  checkCombination(rules.game, options);
  const { challenge: _code, ...asked } = options;
  const fixed: Options = { length: secrets[0]?.length, ...optionsOf(rules) };
  for (const [name, value] of Object.entries(asked)) {
    if (value !== (fixed[name as keyof Options] ?? value)) {
      refuse(`A challenge brings its own options. Leave out "${name}".`);
    }
  }
  return { rules, secrets, source: clue ? { kind: "challenge", clue } : { kind: "challenge" } };
}

function resolve(game: GameName, options: Options, today: Day): Setup {
  const { word, seed, daily, challenge, words } = options;
  if (challenge !== undefined) return fromChallenge(challenge, options);
  checkCombination(game, options);
  if (word !== undefined) {
    const secrets = word.split(",");
    const shaped = { ...options, ...shapeOf(game, secrets, options) };
    checkCombination(game, shaped);
    return { rules: rulesOf(game, shaped), source: { kind: "word" }, secrets };
  }
  const rules = rulesOf(game, options);
  const length = rules.game === "hangman" ? options.length : rules.length;
  if (daily) return { rules, source: dailySource(daily, today), length };
  const source: Source = seed === undefined ? { kind: "random" } : { kind: "seed", seed };
  return { rules, source, words, length };
}

/** In the order they are tried: an earlier one wins a clash. */
const PREFERENCES = [
  "hard",
  "strict",
  "evil",
  "boards",
  "length",
  "rule",
  "guesses",
  "hints",
  "words",
  "turns",
] as const;

/**
 * Checks a player's options together and fills in the rest. Options that clash are refused;
 * saved preferences that don't fit are left out. A challenge names its own game.
 */
export function setUp(
  game: GameName,
  raw: RawOptions,
  today: Day,
  preferences: RawOptions = {},
): Setup {
  let options = parseOptions(raw);
  let setup = resolve(game, options, today);
  for (const name of PREFERENCES) {
    if (name in options || preferences[name] === undefined) continue;
    // A limit chosen for one board would be hopeless on eight.
    const boards = "boards" in setup.rules ? setup.rules.boards : 1;
    if (name === "turns" && boards !== Number(preferences.boards ?? 1)) continue;
    try {
      const wider = { ...options, ...parseOptions({ [name]: preferences[name] }) };
      setup = resolve(game, wider, today);
      options = wider;
    } catch (error) {
      if (!(error instanceof WordieError)) throw error;
    }
  }
  return setup;
}
