import type { Game } from "../../game.ts";
import { type Mark, type Row, type Rule, score } from "../../score.ts";
import type { CommonView } from "../kind.ts";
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

export function wordView({ secrets }: Game, rules: WordRules, common: CommonView): WordView {
  const { guesses } = common;
  const turnsLeft = rules.turns === null ? null : rules.turns - guesses.length;
  const boards = secrets.map((secret) => boardOf(guesses, secret, rules.rule));
  return { ...common, kind: "words", rules, turnsLeft, boards };
}
