import type { Choice } from "@wordie/core/coach";
import { type Solved, type SolvedBoard, solutionOf } from "@wordie/core/coach/internal";

const rounded = (figure: number | null) => (figure === null ? null : Number(figure.toFixed(4)));

export function choiceJson({
  guess,
  total,
  expected,
  worst,
  wins,
  proven,
  likely,
}: Choice): object {
  const weighed = likely && {
    likely: { expected: rounded(likely.expected), chance: likely.chance },
  };
  return { guess, total, expected: rounded(expected), worst, wins, proven, ...weighed };
}

function boardJson({ words, past, rarer, widened, chances }: SolvedBoard): object {
  return { candidates: words.length, widened, words, past, rarer, ...(chances && { chances }) };
}

/** Several boards are only estimated, so they have no figures. */
export function solutionJson(solved: Solved, first: string | undefined): object {
  const { boards, counsel } = solved;
  if (boards.length === 1) {
    const solution = solutionOf(solved, first);
    const { over, advice } = solution;
    const others = solution.others.map(choiceJson);
    return {
      ...choiceJson(solution),
      over,
      ...boardJson(boards[0] as SolvedBoard),
      advice,
      others,
    };
  }
  const others = [counsel?.winner ?? [], counsel?.others ?? []].flat();
  return {
    guess: counsel?.best?.guess ?? counsel?.advice.guess ?? null,
    proven: false,
    over: counsel === null,
    boards: boards.map((board) => ({ ...boardJson(board), solved: board.solved })),
    advice: counsel?.advice.guess ?? null,
    others: others.map(({ guess }) => ({ guess })),
  };
}
