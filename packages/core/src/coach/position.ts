import { alphabetOf } from "../alphabet.ts";
import type { Position } from "../solver/types.ts";
import type { Field } from "./field.ts";
import type { Puzzle } from "./puzzle.ts";

/** A board in the solver's terms. */
export function positionOf(puzzle: Puzzle, field: Field, guesses: readonly string[]): Position {
  const { rows, rule, turns, hard, strict } = puzzle;
  return {
    candidates: field.words,
    weights: field.weights,
    alphabet: alphabetOf(puzzle),
    language: puzzle.language?.code,
    guesses,
    rule,
    mode: strict ? "strict" : hard ? "hard" : "free",
    rows,
    turnsLeft: turns === null ? null : turns - rows.length,
  };
}
