import type { Plan } from "../../solver/position.ts";
import { massOf, type OpenBoard } from "../puzzle/candidates.ts";
import type { Lists } from "../puzzle/lists.ts";
import { BoardSearch, type Effort } from "../search/board-search.ts";
import { type Estimate, roughCost } from "../search/estimates.ts";
import { estimateFor } from "../search/recommend.ts";
import { byMerit, isOpening, LOSS_IN_GUESSES, meritOf, outlookOf } from "../search/suggestion.ts";
import { gradeOf, type ReviewedTurn } from "./grade.ts";

type Figures = Pick<ReviewedTurn, "best" | "chance" | "expected" | "proven">;
type Verdict = Figures & Pick<ReviewedTurn, "advice" | "grade" | "regret" | "proof">;

export interface GradingOptions {
  effort: Effort;
  /** Whether `best` and its figures come from the whole dictionary, which takes a second search. */
  anyWord?: boolean | undefined;
}

/** The coach's view of one position. */
export interface Grader {
  advice(): string;
  /** An illegal guess is valued, but is never the best. */
  verdict(guess: string, isLegal: boolean): Verdict;
}

function figuresOf(
  played: Plan,
  found: Plan,
  { candidates }: OpenBoard,
  isLegal: boolean,
): Figures {
  const best = isLegal && byMerit(played, found) <= 0 ? played : found;
  const [ours, theirs] = [outlookOf(played, candidates), outlookOf(best, candidates)];
  return {
    best: best.guess,
    chance: { played: ours.chance, best: theirs.chance },
    expected:
      ours.expected && theirs.expected ? { played: ours.expected, best: theirs.expected } : null,
    proven: found.proven && played.proven,
  };
}

function searching(board: OpenBoard, lists: Lists, { effort, anyWord }: GradingOptions): Grader {
  const { puzzle, candidates } = board;
  // The opening is not counted, so with no time to spare its first plans will do.
  const isHasty = isOpening(puzzle, candidates) && effort.depth === 1;
  const search = new BoardSearch(
    puzzle,
    candidates,
    lists,
    isHasty ? { ...effort, depth: 0 } : effort,
  );
  // A person is shown no figure of those plans, and they are a large part of a review's work.
  const opener = isHasty && !anyWord && search.opener();
  if (opener) return estimating({ ranked: [opener], costOf: roughCost([board], puzzle.rule) });
  const turnsLeft = (puzzle.turns ?? 0) - puzzle.rows.length;
  /** A sliver of winning chance costs a sliver of a guess. */
  function costOf(plan: Plan): number {
    const [{ wins, total }, mass] = [meritOf(plan), massOf(candidates)];
    return (total + (mass - wins) * (turnsLeft + LOSS_IN_GUESSES)) / mass;
  }
  return {
    advice: () => search.opener() ?? search.advice().guess,
    verdict(guess, isLegal) {
      const [advice, played] = [search.advice(), search.value(guess)];
      const regret = Math.max(0, costOf(played) - costOf(advice));
      // The last turn has only its chance of winning to waste.
      const kept = meritOf(played).wins / meritOf(advice).wins;
      const grade = turnsLeft === 1 ? Math.floor(100 * Math.min(1, kept)) : gradeOf(regret);
      const widely = anyWord && lists.familiar && !search.opener();
      const found = widely ? search.whole.best(search.usualSearch) : advice;
      const again =
        widely && found.guess !== guess && search.whole.value(guess, search.usualSearch);
      return {
        ...figuresOf(widely ? again || found : played, found, board, isLegal),
        advice: advice.guess,
        grade,
        regret,
        proof: search.proofOf(advice),
      };
    },
  };
}

function estimating({ ranked: [advice = ""], costOf }: Estimate): Grader {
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

export function graderOf(
  boards: readonly OpenBoard[],
  evil: boolean,
  lists: Lists,
  grading: GradingOptions,
) {
  const estimate = estimateFor(boards, evil, lists);
  return estimate ? estimating(estimate) : searching(boards[0] as OpenBoard, lists, grading);
}
