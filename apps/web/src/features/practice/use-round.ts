import { languageIn } from "@wordie/core/rules";
import { describeError } from "@wordie/messages";
import { sharedSubject } from "@wordie/play";
import { CoachError } from "@wordie/play/insights";
import {
  type Drill,
  drillAgain,
  type Habit,
  openRound,
  type PracticeRound,
  type PracticeTally,
  tallyAt,
} from "@wordie/play/practice";
import { useEffect, useRef, useState } from "react";
import { languageHere } from "../../platform/language.ts";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";

/** The day's round, another, one on a theme, or a single turn of the game that a code holds. */
export interface Wanted {
  theme?: Habit | undefined;
  more?: boolean;
  again?: { code: string; turn: string } | undefined;
}

type Stage =
  | { kind: "preparing"; progress?: { done: number; total: number } }
  | { kind: "drill"; drill: Drill; number: number; size: number }
  | { kind: "over"; tally: PracticeTally }
  | { kind: "failed"; message: string };

export function failureOf(error: unknown): string {
  if (error instanceof CoachError) return t.say(error.coded);
  const isWorded = error instanceof Error && error.name === "WordieError";
  return isWorded ? describeError(t, error) : t.common.coachNotLoaded();
}

async function roundOfOne({ code, turn }: NonNullable<Wanted["again"]>): Promise<PracticeRound> {
  const drills = [await drillAgain(t, platform, sharedSubject(code, platform), turn)];
  return { size: 1, before: 0, problems: [], next: async () => drills.pop() };
}

/** Where a round stands, and a way on to its next drill. */
export function useRound(wanted: Wanted): [Stage, () => void] {
  const [stage, setStage] = useState<Stage>({ kind: "preparing" });
  const onward = useRef(() => {});
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const show = (next: Stage) => signal.aborted || setStage(next);
    const onProgress = (done: number, total: number) =>
      show({ kind: "preparing", progress: { done, total } });
    const code = languageHere();
    const language = code ? { language: languageIn({ language: code }) } : undefined;
    const opening = wanted.again
      ? roundOfOne(wanted.again)
      : openRound(t, platform, { ...wanted, language, signal, onProgress });
    let given = 0;
    async function next(): Promise<Stage> {
      const round = await opening;
      const drill = await round.next();
      if (!drill) return { kind: "over", tally: await tallyAt(platform) };
      return { kind: "drill", drill, number: round.before + ++given, size: round.size };
    }
    onward.current = () => {
      show({ kind: "preparing" });
      next().then(show, (error) => show({ kind: "failed", message: failureOf(error) }));
    };
    onward.current();
    return () => stop.abort();
  }, [wanted]);
  return [stage, () => onward.current()];
}
