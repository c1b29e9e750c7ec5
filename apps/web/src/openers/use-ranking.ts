import { coachOpener, type Ranking, rankGuesses, USUAL_TOP } from "@wordie/play/workbench";
import { useMemo, useState } from "react";
import { checkpoints } from "../workbench/checkpoints.ts";
import { threadsSparing } from "../workbench/threads.ts";
import { useWork, type Work } from "../workbench/use-work.ts";
import type { Question } from "./use-question.ts";

interface Ranked {
  question: Question;
  ranking: Ranking;
  /** The coach's own opener. */
  advised: string | undefined;
}

function rank(question: Question, likelyOnly: boolean): Work<Ranked> {
  const { puzzle, lists, bench } = question;
  return async (signal, onProgress) => {
    // Until a proof is asked for, one core is left for the player's own word and one for the page.
    const crew = { threads: threadsSparing(likelyOnly ? 2 : 0), signal };
    const advised = await coachOpener(puzzle, lists, crew);
    const ranking = await rankGuesses(bench, {
      ...crew,
      top: USUAL_TOP,
      likelyOnly,
      checkpoints,
      onProgress: (ranking) => onProgress({ question, ranking, advised }),
    });
    return { question, ranking, advised };
  };
}

/** Values the likely openers at once. Ruling out the rest keeps every core busy, so it waits for `prove`. */
export function useRanking(question: Question | undefined) {
  const [proof, setProof] = useState<{ of: Question | undefined }>();
  const work = useMemo(() => question && rank(question, proof?.of !== question), [question, proof]);
  const { result, working, failure, stop } = useWork(work);
  const { ranking, advised } = (result?.question === question && result) || {};
  return { ranking, advised, working, failure, stop, prove: () => setProof({ of: question }) };
}
