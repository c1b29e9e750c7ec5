import { coded, refuse, WordieError } from "../../error.ts";
import { withExtraLetters } from "../../rules/keyboards.ts";
import { alphabetOf, endsOf, spell } from "../../rules/languages.ts";
import { sieveFor } from "../../rules/score.ts";
import type { FullPlan } from "../../solver/full-plan.ts";
import type { Position } from "../../solver/position.ts";
import { quoted } from "../../text.ts";
import { type Candidates, fitting, positionOf } from "../puzzle/candidates.ts";
import { allowedGuesses, type Lists } from "../puzzle/lists.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { checkSupported } from "../puzzle/supported-rules.ts";
import { type Choice, choiceOf } from "../search/suggestion.ts";

/** The secrets and the guesses that a ranking or a whole plan ranges over. */
export interface SearchSpace {
  candidates: Candidates;
  position: Position;
  /** Whether only the familiar words may be played. */
  familiar: boolean;
}

/** An opening's whole strategy, with its figures as the coach gives them. */
export type Strategy = Choice & Pick<FullPlan, "tree" | "spread" | "likelySpread" | "traps">;

const MOST_IN_TURN = 5;

/** Any word of the dictionary may be played, unless the `familiar` ones are given. */
export function searchSpaceFor(
  puzzle: Puzzle,
  lists: Lists,
  familiar?: readonly string[],
): SearchSpace {
  checkSupported("words", puzzle);
  const { rows, rule, length } = puzzle;
  const candidates = fitting(lists, length, sieveFor(rows, rule));
  if (candidates.words.length === 0) {
    throw new WordieError("no-words", coded("noWordsOfLength", { length }));
  }
  const position = positionOf(puzzle, candidates, familiar ?? allowedGuesses(lists, length));
  return { candidates, position, familiar: familiar !== undefined };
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

export function strategyOf(fullPlan: FullPlan, candidates: Candidates): Strategy {
  const { tree, spread, likelySpread, traps } = fullPlan;
  const spreads = { spread, ...(likelySpread && { likelySpread }) };
  return { ...choiceOf(fullPlan, candidates), tree, ...spreads, traps };
}
