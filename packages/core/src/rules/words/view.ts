import { unaccented } from "../alphabet.ts";
import type { Game } from "../game.ts";
import type { CommonView } from "../kind.ts";
import { type Mark, type Row, type Rule, score } from "../score.ts";
import type { WordRules } from "./schema.ts";

export interface WordView extends CommonView {
  kind: "words";
  rules: WordRules;
  /** Null for no limit. */
  turnsLeft: number | null;
  boards: Board[];
}

export interface Board {
  /** The guesses up to the one that solved this board. */
  rows: Row[];
  solved: boolean;
  /** Once it is solved, the secret with its accents, if it has any: a letter for each tile. */
  accented?: string;
  /** The best mark that each guessed letter has had. */
  keys: Partial<Record<string, Mark>>;
}

const BEST_LAST = "BYG";

function keysOf(rows: readonly Row[]): Board["keys"] {
  const keys: Board["keys"] = {};
  for (const { guess, marks } of rows) {
    [...guess].forEach((letter, i) => {
      const mark = marks[i] as Mark;
      if (BEST_LAST.indexOf(mark) >= BEST_LAST.indexOf(keys[letter] ?? "B")) keys[letter] = mark;
    });
  }
  return keys;
}

export function boardOf(guesses: readonly string[], secret: string, rule: Rule): Board {
  const solvedAt = guesses.indexOf(secret);
  const played = solvedAt < 0 ? guesses : guesses.slice(0, solvedAt + 1);
  const rows = played.map((guess) => ({ guess, marks: score(guess, secret, rule) }));
  return { rows, solved: solvedAt >= 0, keys: keysOf(rows) };
}

function withAccents(board: Board, secret: string, written = secret): Board {
  const onTiles = (letter: string) => (unaccented(letter).length > 1 ? unaccented(letter) : letter);
  const accented = Array.from(written, onTiles).join("");
  const fits = accented !== secret && accented.length === secret.length;
  return board.solved && fits ? { ...board, accented } : board;
}

/** The letters that a row's tiles show. */
export function lettersShown({ rows, accented }: Board, turn: number): string | undefined {
  return (turn === rows.length - 1 && accented) || rows[turn]?.guess;
}

export function wordView(
  { secrets, written }: Game,
  rules: WordRules,
  common: CommonView,
): WordView {
  const { guesses } = common;
  const turnsLeft = rules.turns === null ? null : rules.turns - guesses.length;
  const boards = secrets.map((secret, i) =>
    withAccents(boardOf(guesses, secret, rules.rule), secret, written?.[i]),
  );
  return { ...common, kind: "words", rules, turnsLeft, boards };
}
