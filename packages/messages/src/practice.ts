import type { Day, WordView } from "@wordie/core";
import type { Habit } from "@wordie/core/coach";
import { practiceText } from "../generated/common/areas.js";
import { spellDay } from "./formats.ts";
import { sentences, upper } from "./hints.ts";
import type { Translator } from "./translator.ts";

/** More words than this are counted rather than named. */
const NAMED = 40;

/** Why a drill is being asked. */
export type Origin =
  | { kind: "own"; day: Day; played: string }
  | { kind: "again"; played: string }
  | { kind: "returning" }
  | { kind: "theme"; theme: Habit };

export function describeOrigin(t: Translator, origin: Origin): string {
  if (origin.kind === "theme") return practiceText(t).tip[origin.theme]();
  if (origin.kind === "returning") return practiceText(t).origin.returning();
  const played = upper(origin.played);
  if (origin.kind === "again") return practiceText(t).origin.again({ played });
  return practiceText(t).origin.own({ played, day: spellDay(t, origin.day) });
}

export function describePosition(
  t: Translator,
  { view, fits }: { view: WordView; fits: number },
): string {
  const { hard, strict } = view.rules;
  return sentences(
    practiceText(t).fits({ count: fits, turns: view.turnsLeft ?? 0 }),
    (hard || strict) && practiceText(t).mode({ mode: strict ? "strict" : "hard" }),
  );
}

export function describeFitting(t: Translator, words: readonly string[] | null): string {
  if (!words) return practiceText(t).noWords();
  const named = words.slice(0, NAMED).map(upper);
  return practiceText(t).words({ words: named.join(", "), more: words.length - named.length });
}

export function describeTally(
  t: Translator,
  tally: Record<"tried" | "passed" | "waiting", number> & { next: Day | null },
): string {
  const { waiting: count, next } = tally;
  return sentences(
    practiceText(t).tally(tally),
    count > 0
      ? practiceText(t).waiting({ count })
      : next && practiceText(t).next({ day: spellDay(t, next) }),
  );
}
