import type { Lists } from "./lists.ts";

/** A player's own secrets and guesses. Either may be left to the usual lists. */
export type OwnWords = { [List in "answers" | "guesses"]?: readonly string[] | undefined };

/** All the words of the player's own lists count as familiar. */
export function withOwnWords(usual: Lists, { answers, guesses }: OwnWords): Lists {
  const lists = { ...usual, answers: answers ?? usual.answers };
  if (guesses) return { ...lists, guesses, familiar: undefined, withheld: undefined };
  return answers ? { ...lists, familiar: usual.familiar?.concat(answers) } : usual;
}
