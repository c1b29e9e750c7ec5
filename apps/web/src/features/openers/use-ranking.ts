import { coachOpener, type Ranking, rankGuesses, USUAL_TOP } from "@wordie/play/openers";
import { useMemo, useState } from "react";
import { searchWorkers } from "../../platform/workers/coach.ts";
import { checkpoints } from "./checkpoints.ts";
import type { OpenersQuestion } from "./use-question.ts";
import { useWork, type Work } from "./use-work.ts";

interface Ranked {
  question: OpenersQuestion;
  ranking: Ranking;
  /** The coach's own opener. */
  advised: string | undefined;
}

function rank(question: OpenersQuestion, likelyOnly: boolean): Work<Ranked> {
  const { puzzle, lists, space } = question;
  return async (signal, onProgress) => {
    // Until a proof is asked for, one core is left for the player's own word and one for the page.
    const workers = searchWorkers(signal, likelyOnly ? 2 : 0);
    const advised = await coachOpener(puzzle, lists, workers);
    const ranking = await rankGuesses(space, {
      ...workers,
      top: USUAL_TOP,
      likelyOnly,
      checkpoints,
      onProgress: (ranking) => onProgress({ question, ranking, advised }),
    });
    return { question, ranking, advised };
  };
}

/** Values the likely openers at once. Ruling out the rest keeps every core busy, so it waits for `prove`. */
export function useRanking(question: OpenersQuestion | undefined) {
  const [proof, setProof] = useState<{ of: OpenersQuestion | undefined }>();
  const work = useMemo(() => question && rank(question, proof?.of !== question), [question, proof]);
  const { result, working, failure, stop } = useWork(work);
  const { ranking, advised } = (result?.question === question && result) || {};
  return { ranking, advised, working, failure, stop, prove: () => setProof({ of: question }) };
}
