import { type Analysis, type Choice, type SolvedBoard, solutionOf } from "@wordie/core/coach";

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
export function solutionJson(solved: Analysis, first: string | undefined): object {
  const { boards, recommendation } = solved;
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
  const others = [recommendation?.winner ?? [], recommendation?.others ?? []].flat();
  return {
    guess: recommendation?.best?.guess ?? recommendation?.advice.guess ?? null,
    proven: false,
    over: recommendation === null,
    boards: boards.map((board) => ({ ...boardJson(board), solved: board.solved })),
    advice: recommendation?.advice.guess ?? null,
    others: others.map(({ guess }) => ({ guess })),
  };
}
