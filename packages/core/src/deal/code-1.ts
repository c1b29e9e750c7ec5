/** Version 1 of a challenge code: four symbols of rules, then five bits a letter. It cannot change. */
import { ENGLISH } from "../rules/alphabet.ts";
import { printable } from "../text.ts";
import type { Challenge } from "./challenge.ts";

const GAMES = ["wordie", "durdle", "hangman"];
const HEADER_LENGTH = 4;

/** Game and boards, switches, the limit, the length. */
function headerOf({ rules, secrets }: Challenge): number[] {
  const kind = GAMES.indexOf(rules.game) + 4 * Math.log2(secrets.length);
  const length = secrets[0]?.length ?? 0;
  if ("guesses" in rules) return [kind, Number(rules.hints), rules.guesses, length];
  const switches =
    Number(rules.hard) + 2 * Number(rules.strict) + 4 * Number(rules.rule === "durdle");
  return [kind, switches, rules.turns ?? 0, length];
}

/** A lower-case letter or a space is one symbol; any other UTF-16 unit is 30 + two, or 31 + four. */
function clueSymbols(clue: string): number[] {
  return clue.split("").flatMap((unit) => {
    const plain = `${ENGLISH} `.indexOf(unit);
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
    clue += width ? String.fromCharCode(code) : `${ENGLISH} `.charAt(symbol);
    i += width;
  }
  return clue;
}

/** Whatever this version has no room for is left out. */
export function toSymbols1(challenge: Challenge): number[] {
  const letters = Array.from(challenge.secrets.join(""), (letter) => ENGLISH.indexOf(letter));
  return [...headerOf(challenge), ...letters, ...clueSymbols(challenge.clue ?? "")];
}

/** What the symbols say, yet to be checked. */
export function fromSymbols1(symbols: readonly number[]): unknown {
  const [kind = 0, switches = 0, limit = 0, length = 0] = symbols;
  const [game, boards] = [GAMES[kind % 4], 2 ** (kind >> 2)];
  if (symbols.length < HEADER_LENGTH + boards * length) return undefined;
  const secrets = Array.from({ length: boards }, (_, board) =>
    symbols
      .slice(HEADER_LENGTH + board * length, HEADER_LENGTH + (board + 1) * length)
      .map((symbol) => ENGLISH[symbol] ?? "?")
      .join(""),
  );
  const [first, strict, durdle] = [1, 2, 4].map((bit) => (switches & bit) > 0);
  const [rule, turns] = [durdle ? "durdle" : "wordle", limit || null];
  const rules =
    game === "hangman"
      ? { game, guesses: limit, hints: first, evil: false }
      : { game, rule, length, turns, boards, hard: first, strict, evil: false };
  const clue = printable(clueText(symbols.slice(HEADER_LENGTH + boards * length))).trim();
  return { rules, secrets, ...(clue && { clue }) };
}
