import { localDay } from "@wordie/core";
import {
  type Lists,
  listsForLength,
  type OddsName,
  type OwnWords,
  type Puzzle,
  type SearchSpace,
  searchSpaceFor,
  withOwnWords,
} from "@wordie/core/coach";
import { spell } from "@wordie/core/rules";
import { siteOpenersText } from "@wordie/messages/site";
import { checked } from "@wordie/play";
import {
  type Checkpoints,
  coachOpener,
  type Ranking,
  rankGuesses,
  USUAL_TOP,
} from "@wordie/play/openers";
import { useMemo, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { stored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";
import { searchWorkers } from "../../platform/workers/coach.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useWork, type Work } from "./use-long-search.ts";

interface OpenersQuestion {
  puzzle: Puzzle;
  lists: Lists;
  space: SearchSpace;
}

/** A list may also hold phrases, and words of other lengths. */
function wordsFor(puzzle: Puzzle, list: readonly string[]): string[] {
  const words = list.flatMap((secret) => spell(secret, puzzle) ?? []);
  return [...new Set(words)].filter(({ length }) => length === puzzle.length);
}

/** Nothing while its words load. */
export function useQuestion(
  puzzle: Puzzle,
  odds: OddsName,
  own: OwnWords,
): { value?: OpenersQuestion; problem?: string } {
  const key = JSON.stringify([puzzle, odds]);
  const loaded = useLoaded(key, async () => {
    const loading = listsForLength(puzzle.length, platform.shelf, {
      language: puzzle.language,
      odds,
      today: localDay(platform.clock()),
    });
    return { key, puzzle, usual: await loading.catch(() => undefined) };
  });
  return useMemo(() => {
    if (loaded?.key !== key) return {};
    const { puzzle, usual } = loaded;
    if (!usual) return { problem: siteOpenersText(t).lists.notLoaded() };
    const { length } = puzzle;
    const [answers, guesses] = [own.answers, own.guesses].map(
      (list) => list && wordsFor(puzzle, list),
    );
    if (answers?.length === 0 || guesses?.length === 0) {
      return { problem: siteOpenersText(t).lists.noneOfLength({ length }) };
    }
    const lists = withOwnWords(usual, { answers, guesses });
    return checked(t, () => ({ puzzle, lists, space: searchSpaceFor(puzzle, lists) }));
  }, [loaded, key, own]);
}

/** Each can take 80 KB of the little room that localStorage has. */
const MOST_KEPT = 6;

const proofs = stored("wordie:proofs", (found) => found);

/** The latest unfinished proofs. One that is lost costs only time. */
const checkpoints: Checkpoints = {
  get: (key) => proofs.get()[key],
  set(key, checkpoint) {
    const others = Object.entries(proofs.get()).filter(([other]) => other !== key);
    const kept = checkpoint ? [...others, [key, checkpoint] as const] : others;
    proofs.set(Object.fromEntries(kept.slice(-MOST_KEPT)));
  },
};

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
