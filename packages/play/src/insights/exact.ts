import type { Rules, WordRules } from "@wordie/core";
import type { Review, ReviewedTurn } from "@wordie/core/coach";

/** On several boards, or against the evil host, the coach only estimates. */
export function isExact(rules: Rules): rules is WordRules {
  return "boards" in rules && rules.boards === 1 && !rules.evil;
}

/** Whether a review offers a turn to be tried again: it was a choice, and a better one was there. */
export function canTryAgain({ counts, grade }: ReviewedTurn, { own }: Review): boolean {
  return counts && grade < 100 && isExact(own.rules);
}
