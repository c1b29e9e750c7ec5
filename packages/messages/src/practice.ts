import type { Day, WordView } from "@wordie/core";
import type { Habit } from "@wordie/core/coach";
import { practiceText } from "../generated/index.js";
import { sentences, upper } from "./advice.ts";
import { spellDay } from "./day.ts";

/** More words than this are counted rather than named. */
const NAMED = 40;

/** Why a drill is being asked. */
export type Origin =
  | { kind: "own"; day: Day; played: string }
  | { kind: "again"; played: string }
  | { kind: "returning" }
  | { kind: "theme"; theme: Habit };

export function describeOrigin(origin: Origin): string {
  if (origin.kind === "theme") return practiceText.tip[origin.theme]();
  if (origin.kind === "returning") return practiceText.origin.returning();
  const played = upper(origin.played);
  if (origin.kind === "again") return practiceText.origin.again({ played });
  return practiceText.origin.own({ played, day: spellDay(origin.day) });
}

export function describePosition({ view, fits }: { view: WordView; fits: number }): string {
  const { hard, strict } = view.rules;
  return sentences(
    practiceText.fits({ count: fits, turns: view.turnsLeft ?? 0 }),
    (hard || strict) && practiceText.mode({ mode: strict ? "strict" : "hard" }),
  );
}

export function describeFitting(words: readonly string[] | null): string {
  if (!words) return practiceText.noWords();
  const named = words.slice(0, NAMED).map(upper);
  return practiceText.words({ words: named.join(", "), more: words.length - named.length });
}

export function describeTally(
  tally: Record<"tried" | "passed" | "waiting", number> & { next: Day | null },
): string {
  const { waiting: count, next } = tally;
  return sentences(
    practiceText.tally(tally),
    count > 0
      ? practiceText.waiting({ count })
      : next && practiceText.next({ day: spellDay(next) }),
  );
}
