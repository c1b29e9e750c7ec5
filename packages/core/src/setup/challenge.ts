import { GAMES, LIMITS, type Rules } from "../game.ts";
import { ALPHABET } from "../letters.ts";
import { printable } from "../text.ts";
import { damaged, seal, unseal } from "./envelope.ts";
import { type Options, parseOptions, refuse } from "./options.ts";
import { checkCombination, optionsOf, rulesOf, shapeOf } from "./rules.ts";

export interface Challenge {
  rules: Rules;
  secrets: readonly string[];
  clue?: string;
}

const HEADER_LENGTH = 4;

/** Game and boards, switches, the limit, the length. */
function headerOf({ rules, secrets }: Challenge): number[] {
  const kind = GAMES.indexOf(rules.game) + 4 * Math.log2(secrets.length);
  const length = secrets[0]?.length ?? 0;
  if (rules.game === "hangman") return [kind, Number(rules.hints), rules.guesses, length];
  const switches =
    Number(rules.hard) + 2 * Number(rules.strict) + 4 * Number(rules.rule === "durdle");
  return [kind, switches, rules.turns ?? 0, length];
}

/** A lower-case letter or a space is one symbol; any other UTF-16 unit is 30 + two, or 31 + four. */
function clueSymbols(clue: string): number[] {
  return clue.split("").flatMap((unit) => {
    const plain = `${ALPHABET} `.indexOf(unit);
    if (plain >= 0) return [plain];
    const code = unit.charCodeAt(0);
    const low = [(code >> 5) & 31, code & 31];
    return code < 1024 ? [30, ...low] : [31, code >> 15, (code >> 10) & 31, ...low];
  });
}

function clueText(symbols: readonly number[]): string {
  let clue = "";
  for (let i = 0; i < symbols.length; i++) {
    const symbol = symbols[i] as number;
    const width = symbol < 30 ? 0 : symbol === 30 ? 2 : 4;
    const code = symbols.slice(i + 1, i + 1 + width).reduce((sum, digit) => sum * 32 + digit, 0);
    clue += width ? String.fromCharCode(code) : `${ALPHABET} `.charAt(symbol);
    i += width;
  }
  return clue;
}

/** Holds a challenge to the same checks as a chosen word. */
function checked(game: Rules["game"], options: Options, word: string, clue = ""): Challenge {
  const secrets = parseOptions({ word }).word?.split(",") ?? [];
  const shaped = { ...parseOptions(options), ...shapeOf(game, secrets, options) };
  checkCombination(game, shaped);
  const text = printable(clue).trim();
  if (text.length > LIMITS.clueLength) {
    refuse(`A clue can have at most ${LIMITS.clueLength} characters, not ${text.length}.`);
  }
  return { rules: rulesOf(game, shaped), secrets, ...(text && { clue: text }) };
}

/** A short, URL-safe code. A game against the evil host is passed on with the word it ended on. */
export function writeChallenge({ rules, secrets, clue }: Challenge): string {
  const options = { ...optionsOf(rules), evil: false };
  const challenge = checked(rules.game, options, secrets.join(), clue);
  const letters = Array.from(challenge.secrets.join(""), (letter) => ALPHABET.indexOf(letter));
  return seal([...headerOf(challenge), ...letters, ...clueSymbols(challenge.clue ?? "")]);
}

/** Reads a code, or a link that holds one. */
export function readChallenge(text: string): Challenge {
  const code = /[?&]challenge=([^&#\s]*)/.exec(text)?.[1] ?? text.trim();
  const symbols = unseal(code);
  const [kind = 0, switches = 0, limit = 0, length = 0] = symbols;
  const game = GAMES[kind % 4] ?? damaged();
  const boards = 2 ** (kind >> 2);
  if (symbols.length < HEADER_LENGTH + boards * length) damaged();
  const secrets = Array.from({ length: boards }, (_, board) =>
    symbols
      .slice(HEADER_LENGTH + board * length, HEADER_LENGTH + (board + 1) * length)
      .map((symbol) => ALPHABET[symbol] ?? "?")
      .join(""),
  );
  const [first, strict, durdle] = [1, 2, 4].map((bit) => (switches & bit) > 0);
  const options: Options =
    game === "hangman"
      ? { hints: first, guesses: limit }
      : { hard: first, strict, rule: durdle ? "durdle" : "wordle", turns: limit };
  const clue = clueText(symbols.slice(HEADER_LENGTH + boards * length));
  try {
    return checked(game, options, secrets.join(), clue);
  } catch {
    return damaged();
  }
}
