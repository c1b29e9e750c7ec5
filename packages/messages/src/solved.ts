import type { Analysis, Knowledge, SolvedBoard, Suggestion } from "@wordie/core/coach";
import { coachText } from "../generated/index.js";
import { describeChoice, sentences, upper } from "./advice.ts";
import { listed } from "./coded.ts";
import { percent } from "./numbers.ts";

/** How many words fit a board, or that it is solved. */
export function describeBoard({ words, solved, widened, lastResort }: SolvedBoard): string {
  if (solved) return coachText.solved({ word: upper(words[0] ?? "") });
  return sentences(
    lastResort ? coachText.lastResort() : widened && coachText.widened(),
    coachText.fit({ count: words.length }),
  );
}

/** Among many words, one that is withheld would only be a distraction. */
const FEW_WORDS = 12;

export function describeWithheld({ words, withheld }: SolvedBoard): string | false {
  return withheld > 0 && words.length <= FEW_WORDS && coachText.withheld({ count: withheld });
}

/** The sentences that come before the advice, or in place of it when the game is over. */
export function describeSolution({ boards, recommendation }: Analysis): string {
  const isWon = boards.every(({ solved }) => solved);
  if (isWon && boards.length > 1) return coachText.allSolved();
  const says = boards.map((board, i) =>
    boards.length > 1
      ? coachText.boardSays({ board: i + 1, says: describeBoard(board) })
      : describeBoard(board),
  );
  return sentences(!recommendation && !isWon && coachText.noTurnsLeft(), ...says);
}

/** What a suggested guess leads to, where the coach has searched for that. */
export function describePlan({ plan }: Suggestion, { boards }: Analysis): string | undefined {
  const count = boards.find(({ solved }) => !solved)?.words.length ?? 0;
  return plan ? describeChoice(plan, count) : undefined;
}

/** "a probe", or "could be the word (12%)". */
export function describeRole({ chance }: Suggestion): string {
  return coachText.role({ probe: chance === 0, share: percent(chance) });
}

/** "a probe that tests F, N and L". */
export function describeProbe(suggestion: Suggestion): string {
  const letters = listed(suggestion.tests.map(upper));
  return letters ? coachText.probeRole({ letters }) : describeRole(suggestion);
}

/** What Wordle's odds rest on. */
export function describeKnowledge(knowledge: Knowledge): string {
  if (knowledge.kind !== "old") return coachText.odds[knowledge.kind]();
  const { through, months } = knowledge;
  return through ? coachText.odds.oldSince({ day: through }) : coachText.odds.old({ months });
}
