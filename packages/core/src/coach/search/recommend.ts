import { withBriefSolvers } from "../../solver/kernel.ts";
import type { Plan } from "../../solver/position.ts";
import type { OpenBoard } from "../puzzle/candidates.ts";
import type { Lists } from "../puzzle/lists.ts";
import { estimateBoards, estimateEvil } from "./estimates.ts";
import {
  BoardSearch,
  type DictionaryResult,
  type Effort,
  type Optimum,
  type Proof,
} from "./position-search.ts";
import { byMerit, type Choice, choiceOf, type Suggestion, suggestionOf } from "./suggestion.ts";

/** What to play next. */
export interface Recommendation {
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
  /** The advice, the winner and the others on the footing of `best`: any word may follow them. */
  rivals: Choice[];
}

export interface RecommendOptions {
  effort: Effort;
  evil?: boolean;
  /** For a caller that only plays the advice, and wants no figures and nothing beside it. */
  adviceOnly?: boolean | undefined;
  /** For a caller that will ask again with more time: once halted, it gets what there is. */
  isFirstLook?: boolean | undefined;
  /** How many other guesses to value. */
  others?: number | undefined;
  /** Ends the search of the whole dictionary, which otherwise does its usual work. */
  outOfTime?: (() => boolean) | undefined;
  /** Called with the recommendation so far, and a rough share of the search that is done. */
  onProgress?: ((recommendation: Recommendation, done: number) => void) | undefined;
}

export function recommendationOf(
  advice: Suggestion,
  more: Partial<Recommendation> = {},
): Recommendation {
  const nothing = { winner: null, others: [], optimum: null, best: advice.plan, rivals: [] };
  return { advice, proof: "found", settled: true, ...nothing, ...more };
}

/** The estimate for a position, unless it is one that the solver can search. */
export function estimateFor(boards: readonly OpenBoard[], evil: boolean, lists: Lists) {
  const board = boards[0] as OpenBoard;
  if (boards.length > 1) return estimateBoards(boards, board.puzzle.rule, lists);
  return evil ? estimateEvil(board, board.puzzle.rule, lists) : undefined;
}

function searched(board: OpenBoard, lists: Lists, options: RecommendOptions): Recommendation {
  const { effort, others: count = 0, outOfTime, onProgress } = options;
  const search = new BoardSearch(board.puzzle, board.candidates, lists, effort);
  if (options.adviceOnly) {
    return recommendationOf(suggestionOf(search.opener() ?? search.advice().guess, [board], null));
  }
  const choice = (plan: Plan) => choiceOf(plan, board.candidates);
  const suggest = (plan: Plan) => suggestionOf(plan.guess, [board], choice(plan));
  let named: Plan[] = [];
  function advised(plan: Plan): Recommendation {
    const winner = search.winner();
    const others = search.others(count).filter(({ guess }) => guess !== winner?.guess);
    named = [plan, winner ?? [], others.slice(0, count)].flat();
    return recommendationOf(suggest(plan), {
      proof: search.proofOf(plan),
      winner: winner ? suggest(winner) : null,
      others: others.slice(0, count).map(suggest),
      best: choice({ ...plan, proven: search.proofOf(plan) === "possible" }),
      rivals: named.map((each) => choice(lists.familiar ? { ...each, proven: false } : each)),
    });
  }
  const withRivals = (ended: Recommendation): Recommendation =>
    count > 0 ? { ...ended, rivals: named.map((each) => choice(search.inAnyWords(each))) } : ended;

  const report = (plan: Plan) =>
    onProgress?.(recommendationOf(suggest(plan), { settled: false }), 0);
  const advice = search.advice(onProgress && report);
  const isEndless = effort.depth === Infinity;
  const isCut = () => options.isFirstLook && effort.halted();
  if (isCut()) return recommendationOf(suggest(advice), { settled: false, best: null });
  let recommendation = advised(advice);
  if (isCut()) return { ...recommendation, winner: null, others: [], best: null, rivals: [] };
  onProgress?.({ ...recommendation, settled: !isEndless }, 0);
  // No opener can be proven, or proven better, within the usual work.
  if (!outOfTime && search.opener()) return recommendation;

  function beside({ best, optimum, unbeaten }: DictionaryResult): Recommendation {
    const lead = byMerit(search.advice(), best);
    // Where every word is familiar, the extra time that was asked for goes to the advice itself.
    if (!lists.familiar && effort.depth > 1 && lead > 0) {
      const others = recommendation.others.filter(({ guess }) => guess !== best.guess);
      return recommendationOf(suggest(best), { proof: best.proven ? "possible" : "found", others });
    }
    const proof = unbeaten ? "possible" : recommendation.proof;
    return {
      ...recommendation,
      proof,
      optimum,
      ...((best.proven || lead >= 0) && { best: choice(best) }),
    };
  }
  const searchDictionary = () =>
    search.searchDictionary(outOfTime ?? search.usualSearch.stop, (found, done) =>
      onProgress?.({ ...beside(found), settled: !isEndless }, done),
    );
  const found = searchDictionary();
  if (!isEndless || !found.best.proven || advice.proven) return withRivals(beside(found));
  recommendation = advised(search.prove());
  return withRivals(beside(searchDictionary()));
}

/** Recommendation for the unsolved boards of a game, on each of which some word fits. */
export function recommend(
  boards: readonly OpenBoard[],
  lists: Lists,
  options: RecommendOptions,
): Recommendation {
  const estimate = estimateFor(boards, options.evil ?? false, lists);
  if (!estimate) return withBriefSolvers(() => searched(boards[0] as OpenBoard, lists, options));
  const suggest = (guess: string) => suggestionOf(guess, boards, null);
  const [first = "", ...rest] = estimate.ranked;
  const fits = (guess: string) => boards.some(({ candidates }) => candidates.words.includes(guess));
  const winner = fits(first) || options.evil ? undefined : rest.find(fits);
  const others = rest.filter((guess) => guess !== winner).slice(0, options.others ?? 0);
  return recommendationOf(suggest(first), {
    winner: winner ? suggest(winner) : null,
    others: others.map(suggest),
  });
}
