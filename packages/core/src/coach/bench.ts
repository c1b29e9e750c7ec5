import { alphabetOf, endsOf, spell } from "../alphabet.ts";
import { coded } from "../coded.ts";
import { refuse, WordieError } from "../error.ts";
import { withExtraLetters } from "../languages.ts";
import { sieveFor } from "../score.ts";
import type { Position } from "../solver/types.ts";
import type { Appraisal } from "../solver/workbench/appraisal.ts";
import { quoted } from "../text.ts";
import { type Choice, choiceOf } from "./choice.ts";
import { type Field, fitting } from "./field.ts";
import { allowedGuesses, type Lists } from "./lists.ts";
import { positionOf } from "./position.ts";
import type { Puzzle } from "./puzzle.ts";

/** A board set up for the workbench. */
export interface Bench {
  field: Field;
  position: Position;
  /** Whether only the familiar words may be played. */
  familiar: boolean;
}

/** An opening's whole strategy, with its figures as the coach gives them. */
export type Strategy = Choice & Pick<Appraisal, "tree" | "spread" | "traps">;

const MOST_IN_TURN = 5;

/** Any word of the dictionary may be played, unless the `familiar` ones are given. */
export function benchFor(puzzle: Puzzle, lists: Lists, familiar?: readonly string[]): Bench {
  const { rows, rule, length } = puzzle;
  const field = fitting(lists, length, sieveFor(rows, rule));
  if (field.words.length === 0) {
    throw new WordieError("no-words", coded("noWordsOfLength", { length }));
  }
  const position = positionOf(puzzle, field, familiar ?? allowedGuesses(lists, length));
  return { field, position, familiar: familiar !== undefined };
}

/** Reads a word, or words that are always played in turn, such as `slate,crony`. */
export function readOpening(text: string, puzzle: Puzzle): string[] {
  const [alphabet, { length }] = [alphabetOf(puzzle), puzzle];
  const typed = text
    .trim()
    .split(/[\s,]+/)
    .filter(Boolean);
  const most = Math.min(MOST_IN_TURN, puzzle.turns ?? Infinity);
  if (typed.length > most) refuse(coded("openingTooLong", { most }));
  return (typed.length > 0 ? typed : [text]).map((each) => {
    const word = spell(withExtraLetters(each, puzzle), puzzle);
    if (word?.length === length) return word;
    return refuse(coded("firstNotAWord", { length, ...endsOf(alphabet), text: quoted(each) }));
  });
}

export function strategyOf(appraisal: Appraisal, field: Field): Strategy {
  const { tree, spread, traps } = appraisal;
  return { ...choiceOf(appraisal, field), tree, spread, traps };
}
