import type { Analysis, Knowledge, SolvedBoard, Suggestion } from "@wordie/core/coach";
import { coachText } from "../generated/common/areas.js";
import { percent } from "./formats.ts";
import { describeChoice, sentences, upper } from "./hints.ts";
import { listed, type Translator } from "./translator.ts";

/** How many words fit a board, or that it is solved. */
export function describeBoard(
  t: Translator,
  { words, solved, widened, lastResort }: SolvedBoard,
): string {
  if (solved) return coachText(t).solved({ word: upper(words[0] ?? "") });
  return sentences(
    lastResort ? coachText(t).lastResort() : widened && coachText(t).widened(),
    coachText(t).fit({ count: words.length }),
  );
}

/** Among many words, one that is withheld would only be a distraction. */
const FEW_WORDS = 12;

export function describeWithheld(t: Translator, board: SolvedBoard): string | false {
  const { words, withheld, withheldLeads } = board;
  if (withheldLeads) return coachText(t).withheldLeads();
  return withheld > 0 && words.length <= FEW_WORDS && coachText(t).withheld({ count: withheld });
}

/** Under this, the words outside the plan move no figure by enough to show. */
const NEGLIGIBLE = 0.01;

/** That the chances and the plan leave out the rarer and the withheld words, and how likely those are. */
export function describeUnplanned(t: Translator, board: SolvedBoard): string | false {
  const { unplanned = 0, withheldLeads } = board;
  if (withheldLeads) return false;
  return unplanned >= NEGLIGIBLE && coachText(t).unplanned({ share: percent(t, unplanned) });
}

/** The sentences that come before the advice, or in place of it when the game is over. */
export function describeSolution(t: Translator, { boards, recommendation }: Analysis): string {
  const isWon = boards.every(({ solved }) => solved);
  if (isWon && boards.length > 1) return coachText(t).allSolved();
  const says = boards.map((board, i) =>
    boards.length > 1
      ? coachText(t).boardSays({ board: i + 1, says: describeBoard(t, board) })
      : describeBoard(t, board),
  );
  return sentences(!recommendation && !isWon && coachText(t).noTurnsLeft(), ...says);
}

/** What a suggested guess leads to, where the coach has searched for that and for the likeliest word. */
export function describePlan(
  t: Translator,
  { plan }: Suggestion,
  { boards }: Analysis,
): string | undefined {
  if (boards.some(({ withheldLeads }) => withheldLeads)) return undefined;
  const count = boards.find(({ solved }) => !solved)?.words.length ?? 0;
  return plan ? describeChoice(t, plan, count) : undefined;
}

/** "only tests letters", or "could be the word (12%)". */
export function describeRole(t: Translator, { chance }: Suggestion): string {
  return coachText(t).role({ probe: chance === 0, share: percent(t, chance) });
}

/** "not a likely answer, but tests F, N and L". */
export function describeProbe(t: Translator, suggestion: Suggestion): string {
  const letters = listed(t, suggestion.tests.map(upper));
  return letters ? coachText(t).probeRole({ letters }) : describeRole(t, suggestion);
}

/** What Wordle's odds rest on. */
export function describeKnowledge(t: Translator, knowledge: Knowledge): string {
  if (knowledge.kind !== "old") return coachText(t).odds[knowledge.kind]();
  const { through, months } = knowledge;
  return through ? coachText(t).odds.oldSince({ day: through }) : coachText(t).odds.old({ months });
}
