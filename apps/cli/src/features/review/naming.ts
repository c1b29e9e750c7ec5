import type { Review } from "@wordie/core/coach";
import type { Subject } from "@wordie/play";
import { canTryAgain } from "@wordie/play/practice";
import { t } from "../../platform/translator.ts";

/** What `review` and `practice` take a game played elsewhere to have, unless they are told. */
const USUAL: Record<string, unknown> = { rule: "wordle", turns: "6", odds: "wordle" };

/** The arguments that name a game to `review` or `practice`. All are plain words to a shell. */
export function argumentsFor({ game, shared }: Subject): string {
  if (!("typed" in shared)) return `--id ${Object(game).id}`;
  const { typed, ...options } = shared.typed;
  const flags = Object.entries(options).flatMap(([name, value]) => {
    if (!value || value === USUAL[name]) return [];
    return value === true ? `--${name}` : `--${name} ${value}`;
  });
  return [typed, ...flags].join(" ");
}

/** The way to try a review's costliest turn again, if it had one. */
export function tryAgainLines(subject: Subject, review: Review): string[] {
  const [worst] = review.turns
    .filter((turn) => canTryAgain(turn, review))
    .sort((a, b) => a.grade - b.grade || b.regret - a.regret);
  if (!worst) return [];
  const turn = review.turns.indexOf(worst) + 1;
  return [
    "",
    t.terminalPractice.again({ turn }),
    `  wordie practice ${argumentsFor(subject)} --turn ${turn}`,
  ];
}
