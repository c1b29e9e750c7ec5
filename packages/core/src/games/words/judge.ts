import type { Effort } from "../../coach/budget.ts";
import { byMerit, meritOf, outlookOf } from "../../coach/choice.ts";
import { estimateFor } from "../../coach/counsel.ts";
import { massOf } from "../../coach/field.ts";
import { type GradedTurn, gradeOf, LOSS_IN_GUESSES } from "../../coach/grade.ts";
import type { Lists } from "../../coach/lists.ts";
import { isOpening, Study } from "../../coach/study.ts";
import type { Plan } from "../../solver/index.ts";
import { type Estimate, type Open, roughCost } from "./boards.ts";

type Figures = Pick<GradedTurn, "best" | "chance" | "expected" | "proven">;
type Verdict = Figures & Pick<GradedTurn, "advice" | "grade" | "regret" | "proof">;

export interface Judging {
  effort: Effort;
  /** Whether `best` and its figures come from the whole dictionary, which takes a second search. */
  anyWord?: boolean | undefined;
}

/** The coach's view of one position. */
export interface Judge {
  advice(): string;
  /** An illegal guess is valued, but is never the best. */
  verdict(guess: string, isLegal: boolean): Verdict;
}

function figuresOf(played: Plan, found: Plan, { field }: Open, isLegal: boolean): Figures {
  const best = isLegal && byMerit(played, found) <= 0 ? played : found;
  const [ours, theirs] = [outlookOf(played, field), outlookOf(best, field)];
  return {
    best: best.guess,
    chance: { played: ours.chance, best: theirs.chance },
    expected:
      ours.expected && theirs.expected ? { played: ours.expected, best: theirs.expected } : null,
    proven: found.proven && played.proven,
  };
}

function searching(board: Open, lists: Lists, { effort, anyWord }: Judging): Judge {
  const { puzzle, field } = board;
  // The opening is not counted, so with no time to spare its first plans will do.
  const isHasty = isOpening(puzzle, field) && effort.depth === 1;
  const study = new Study(puzzle, field, lists, isHasty ? { ...effort, depth: 0 } : effort);
  // A person is shown no figure of those plans, and they are a large part of a review's work.
  const opener = isHasty && !anyWord && study.opener();
  if (opener) return estimating({ ranked: [opener], costOf: roughCost([board], puzzle.rule) });
  const turnsLeft = (puzzle.turns ?? 0) - puzzle.rows.length;
  /** A sliver of winning chance costs a sliver of a guess. */
  function costOf(plan: Plan): number {
    const [{ wins, total }, mass] = [meritOf(plan), massOf(field)];
    return (total + (mass - wins) * (turnsLeft + LOSS_IN_GUESSES)) / mass;
  }
  return {
    advice: () => study.opener() ?? study.advice().guess,
    verdict(guess, isLegal) {
      const [advice, played] = [study.advice(), study.value(guess)];
      const regret = Math.max(0, costOf(played) - costOf(advice));
      // The last turn has only its chance of winning to waste.
      const kept = meritOf(played).wins / meritOf(advice).wins;
      const grade = turnsLeft === 1 ? Math.floor(100 * Math.min(1, kept)) : gradeOf(regret);
      const widely = anyWord && lists.familiar && !study.opener();
      const found = widely ? study.whole.best(study.usualSearch) : advice;
      const again = widely && found.guess !== guess && study.whole.value(guess, study.usualSearch);
      return {
        ...figuresOf(widely ? again || found : played, found, board, isLegal),
        advice: advice.guess,
        grade,
        regret,
        proof: study.proofOf(advice),
      };
    },
  };
}

function estimating({ ranked: [advice = ""], costOf }: Estimate): Judge {
  return {
    advice: () => advice,
    verdict(guess, isLegal) {
      const [played, advised] = [costOf(guess), costOf(advice)];
      const regret = Math.max(0, played - advised);
      const best = isLegal && regret === 0 ? guess : advice;
      const expected = { played, best: best === guess ? played : advised };
      const unproven = { chance: null, proven: false, proof: "found" } as const;
      return { advice, best, expected, grade: gradeOf(regret), regret, ...unproven };
    },
  };
}

export function judgeOf(boards: readonly Open[], evil: boolean, lists: Lists, judging: Judging) {
  const estimate = estimateFor(boards, evil, lists);
  return estimate ? estimating(estimate) : searching(boards[0] as Open, lists, judging);
}
