/** Help in steps for a puzzle played elsewhere: a nudge, a tip, and only then the best guess. */
import {
  type Analysis,
  type Lists,
  type Nudge,
  nudgeFor,
  type Puzzle,
  type Tip,
  tipFor,
} from "@wordie/core/coach";
import {
  coachText,
  describeBestGuess,
  describeNudge,
  describeSolution,
  describeTip,
  type Translator,
} from "@wordie/messages";

export const HINT_STEPS = 3;

/** One puzzle's hint. Each step is plain data with its sentence, and only the last has a word. */
export class PuzzleHint {
  readonly nudge: Nudge;
  readonly #puzzles: readonly Puzzle[];
  readonly #lists: Lists;

  /** Takes a puzzle for each board, and no search. Throws if no word fits. */
  constructor(puzzles: readonly Puzzle[], lists: Lists) {
    this.nudge = nudgeFor(puzzles, lists);
    this.#puzzles = puzzles;
    this.#lists = lists;
  }

  /** Whether every board is solved, so that there is nothing to ask for. */
  get isSolved(): boolean {
    return this.nudge.fits.every((count) => count === null);
  }

  first(t: Translator): string {
    return describeNudge(t, this.nudge);
  }

  /** It rests on the same analysis as the last step, so that the two agree. */
  second(t: Translator, { recommendation }: Analysis): { tip: Tip | null; message: string } {
    const tip = tipFor(this.#puzzles, this.#lists, recommendation?.advice.guess);
    return { tip, message: tip ? describeTip(t, tip, this.#puzzles.length) : this.first(t) };
  }

  last(t: Translator, analysis: Analysis): string {
    const { recommendation } = analysis;
    if (!recommendation) return describeSolution(t, analysis);
    const best = describeBestGuess(t, recommendation, analysis);
    const isSecondBest = analysis.boards.some(({ withheldLeads }) => withheldLeads);
    return isSecondBest ? `${best} ${coachText(t).withheldLeads()}` : best;
  }
}
