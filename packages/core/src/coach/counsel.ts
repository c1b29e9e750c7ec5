import { estimateBoards, estimateEvil, type Open } from "../games/words/boards.ts";
import { testedBy } from "../games/words/split.ts";
import { type Plan, withBriefSolvers } from "../solver/index.ts";
import type { Effort } from "./budget.ts";
import { byMerit, type Choice, choiceOf } from "./choice.ts";
import { chanceIn } from "./field.ts";
import type { Lists } from "./lists.ts";
import { type Found, type Optimum, type Proof, Study } from "./study.ts";

export interface Suggestion {
  guess: string;
  /** Its chance of being the secret, on the board where that is highest. 0 for a probe. */
  chance: number;
  /** The letters that it puts to the test. */
  tests: string[];
  /** Null where the coach only estimates: on several boards, or against the evil host. */
  plan: Choice | null;
}

/** What to play next. */
export interface Counsel {
  advice: Suggestion;
  proof: Proof;
  /** False while the advice may still change. */
  settled: boolean;
  /** The best word that could be the secret, where the advice could not. */
  winner: Suggestion | null;
  /** Best first, without the advice or the winner. */
  others: Suggestion[];
  optimum: Optimum | null;
  /** The best plan found with any word allowed. */
  best: Choice | null;
}

export interface Asking {
  effort: Effort;
  evil?: boolean;
  /** For a caller that only plays the advice, and wants no figures and nothing beside it. */
  adviceOnly?: boolean;
  /** For a caller that will ask again with more time: once halted, it gets what there is. */
  isFirstLook?: boolean;
  /** How many other guesses to value. */
  others?: number | undefined;
  /** Ends the search of the whole dictionary, which otherwise does its usual work. */
  outOfTime?: (() => boolean) | undefined;
  /** Called with the counsel so far, and a rough share of the search that is done. */
  onProgress?: ((counsel: Counsel, done: number) => void) | undefined;
}

export function suggestionOf(guess: string, boards: readonly Open[], plan: Choice | null) {
  const tested = boards.flatMap(({ field }) => testedBy(guess, field.words));
  return {
    guess,
    chance: Math.max(...boards.map(({ field }) => chanceIn(field, guess))),
    tests: [...new Set(guess)].filter((letter) => tested.includes(letter)),
    plan,
  };
}

export function counselOf(advice: Suggestion, more: Partial<Counsel> = {}): Counsel {
  const nothing = { winner: null, others: [], optimum: null, best: advice.plan };
  return { advice, proof: "found", settled: true, ...nothing, ...more };
}

/** The estimate for a position, unless it is one that the solver can search. */
export function estimateFor(boards: readonly Open[], evil: boolean, lists: Lists) {
  const board = boards[0] as Open;
  if (boards.length > 1) return estimateBoards(boards, board.puzzle.rule, lists);
  return evil ? estimateEvil(board, board.puzzle.rule, lists) : undefined;
}

function searched(board: Open, lists: Lists, asking: Asking): Counsel {
  const { effort, others: count = 0, outOfTime, onProgress } = asking;
  const study = new Study(board.puzzle, board.field, lists, effort);
  if (asking.adviceOnly) {
    return counselOf(suggestionOf(study.opener() ?? study.advice().guess, [board], null));
  }
  const choice = (plan: Plan) => choiceOf(plan, board.field);
  const suggest = (plan: Plan) => suggestionOf(plan.guess, [board], choice(plan));
  function advised(plan: Plan): Counsel {
    const winner = study.winner();
    const others = study.others(count).filter(({ guess }) => guess !== winner?.guess);
    return counselOf(suggest(plan), {
      proof: study.proofOf(plan),
      winner: winner ? suggest(winner) : null,
      others: others.slice(0, count).map(suggest),
      best: choice({ ...plan, proven: study.proofOf(plan) === "possible" }),
    });
  }

  const report = (plan: Plan) => onProgress?.(counselOf(suggest(plan), { settled: false }), 0);
  const advice = study.advice(onProgress && report);
  const isEndless = effort.depth === Infinity;
  const isCut = () => asking.isFirstLook && effort.halted();
  if (isCut()) return counselOf(suggest(advice), { settled: false, best: null });
  let counsel = advised(advice);
  if (isCut()) return { ...counsel, winner: null, others: [], best: null };
  onProgress?.({ ...counsel, settled: !isEndless }, 0);
  // No opener can be proven, or proven better, within the usual work.
  if (!outOfTime && study.opener()) return counsel;

  function beside({ best, optimum, unbeaten }: Found): Counsel {
    const lead = byMerit(study.advice(), best);
    // Where every word is familiar, the extra time that was asked for goes to the advice itself.
    if (!lists.familiar && effort.depth > 1 && lead > 0) {
      const others = counsel.others.filter(({ guess }) => guess !== best.guess);
      return counselOf(suggest(best), { proof: best.proven ? "possible" : "found", others });
    }
    const proof = unbeaten ? "possible" : counsel.proof;
    return {
      ...counsel,
      proof,
      optimum,
      ...((best.proven || lead >= 0) && { best: choice(best) }),
    };
  }
  const challenge = () =>
    study.challenge(outOfTime ?? study.usualSearch.stop, (found, done) =>
      onProgress?.({ ...beside(found), settled: !isEndless }, done),
    );
  const found = challenge();
  if (!isEndless || !found.best.proven || advice.proven) return beside(found);
  counsel = advised(study.prove());
  return beside(challenge());
}

/** Counsel for the unsolved boards of a game, on each of which some word fits. */
export function counselFor(boards: readonly Open[], lists: Lists, asking: Asking): Counsel {
  const estimate = estimateFor(boards, asking.evil ?? false, lists);
  if (!estimate) return withBriefSolvers(() => searched(boards[0] as Open, lists, asking));
  const suggest = (guess: string) => suggestionOf(guess, boards, null);
  const [first = "", ...rest] = estimate.ranked;
  const fits = (guess: string) => boards.some(({ field }) => field.words.includes(guess));
  const winner = fits(first) || asking.evil ? undefined : rest.find(fits);
  const others = rest.filter((guess) => guess !== winner).slice(0, asking.others ?? 0);
  return counselOf(suggest(first), {
    winner: winner ? suggest(winner) : null,
    others: others.map(suggest),
  });
}
