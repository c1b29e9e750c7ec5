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
import { checked } from "@wordie/play";
import { useMemo } from "react";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

export interface OpenersQuestion {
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
    if (!usual) return { problem: t.siteOpeners.lists.notLoaded() };
    const { length } = puzzle;
    const [answers, guesses] = [own.answers, own.guesses].map(
      (list) => list && wordsFor(puzzle, list),
    );
    if (answers?.length === 0 || guesses?.length === 0) {
      return { problem: t.siteOpeners.lists.noneOfLength({ length }) };
    }
    const lists = withOwnWords(usual, { answers, guesses });
    return checked(t, () => ({ puzzle, lists, space: searchSpaceFor(puzzle, lists) }));
  }, [loaded, key, own]);
}
