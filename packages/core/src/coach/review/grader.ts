import type { Plan } from "../../solver/position.ts";
import { massOf, type OpenBoard } from "../puzzle/candidates.ts";
import type { Lists } from "../puzzle/lists.ts";
import { type Estimate, roughCost } from "../search/estimates.ts";
import { BoardSearch, type Effort } from "../search/position-search.ts";
import { estimateFor } from "../search/recommend.ts";
import { byMerit, isOpening, LOSS_IN_GUESSES, meritOf, outlookOf } from "../search/suggestion.ts";
import { gradeOf, type ReviewedTurn } from "./grade.ts";

type Figures = Pick<ReviewedTurn, "best" | "chance" | "expected" | "proven">;
export type Verdict = Figures & Pick<ReviewedTurn, "advice" | "grade" | "regret" | "proof">;

export interface GradingOptions {
  effort: Effort;
  /** Whether `best` and its figures come from the whole dictionary, which takes a second search. */
  anyWord?: boolean | undefined;
}

/** The coach's view of one position. */
export interface Grader {
  advice(): string;
  /** The grade alone, which needs no search of the whole dictionary. */
  grade(guess: string): number;
  /**
   * An illegal guess is valued, but is never the best. `told` is the advice under other odds. It is
   * named in place of this position's, unless it is no better than a guess that is marked down.
   */
  verdict(guess: string, isLegal: boolean, told?: string): Verdict;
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
  const opener = isHasty && (!anyWord || lists.odds) && search.opener();
  const rough = opener && estimating({ ranked: [opener], costOf: roughCost([board], puzzle.rule) });
  if (rough && !anyWord) return rough;
  const turnsLeft = (puzzle.turns ?? 0) - puzzle.rows.length;
  /** A sliver of winning chance costs a sliver of a guess. */
  function costOf(plan: Plan): number {
    const [{ wins, total }, mass] = [meritOf(plan), massOf(candidates)];
    return (total + (mass - wins) * (turnsLeft + LOSS_IN_GUESSES)) / mass;
  }
  function markOf(guess: string) {
    const [advice, played] = [search.advice(), search.value(guess)];
    const regret = Math.max(0, costOf(played) - costOf(advice));
    // The last turn has only its chance of winning to waste.
    const kept = meritOf(played).wins / meritOf(advice).wins;
    const grade = turnsLeft === 1 ? Math.floor(100 * Math.min(1, kept)) : gradeOf(regret);
    return { grade, regret, played };
  }
  const marks = new Map<string, ReturnType<typeof markOf>>();
  return {
    advice: () => search.opener() ?? search.advice().guess,
    grade(guess) {
      if (rough) return rough.grade(guess);
      const mark = markOf(guess);
      marks.set(guess, mark);
      return mark.grade;
    },
    verdict(guess, isLegal, told) {
      const { grade, regret, played } = marks.get(guess) ?? markOf(guess);
      const own = search.advice();
      const rival = told && grade < 100 ? search.value(told) : own;
      const advice = byMerit(rival, played) < 0 ? rival : own;
      const widely = anyWord && lists.familiar && !search.opener();
      const found = widely ? search.whole.best(search.usualSearch) : advice;
      const again =
        widely && found.guess !== guess && search.whole.value(guess, search.usualSearch);
      const figures = {
        ...figuresOf(widely ? again || found : played, found, board, isLegal),
        advice: told && grade === 100 ? told : advice.guess,
        grade,
        regret,
        proof: advice === own ? search.proofOf(own) : "found",
      } as const;
      if (!rough) return figures;
      // A program that asks for the opening's figures still gets the verdict that a person does.
      const shown = rough.verdict(guess, isLegal, told);
      return { ...figures, advice: shown.advice, grade: shown.grade, regret: shown.regret };
    },
  };
}

function estimating({ ranked: [own = ""], costOf }: Estimate): Grader {
  return {
    advice: () => own,
    grade: (guess) => gradeOf(costOf(guess) - costOf(own)),
    verdict(guess, isLegal, told) {
      const played = costOf(guess);
      const regret = Math.max(0, played - costOf(own));
      const advice = told && (regret === 0 || costOf(told) < played) ? told : own;
      const advised = costOf(advice);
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
