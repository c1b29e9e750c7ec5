import { describeError } from "@wordie/messages";
import { useState } from "react";
import { t } from "../platform/translator.ts";
import { InView, Notice } from "./notice.tsx";

const WORDED = ["GroupError", "SyncError", "StoreError", "WordieError", "ReadingError"];

/** Why something that the player asked for failed. Anything else is a bug, and is thrown on. */
export function whyNot(error: unknown): string {
  if (error instanceof Error && WORDED.includes(error.name)) return describeError(t, error);
  throw error;
}

/** Runs one job at a time, and has a notice of what it said, or of why it failed. */
export function useAction() {
  const [isBusy, setBusy] = useState(false);
  const [said, setSaid] = useState<{ text: string; problem: boolean }>();
  async function run(job: () => Promise<unknown>): Promise<void> {
    if (isBusy) return;
    setSaid(undefined);
    setBusy(true);
    try {
      const text = await job();
      if (typeof text === "string") setSaid({ text, problem: false });
    } catch (error) {
      setSaid({ text: whyNot(error), problem: true });
    } finally {
      setBusy(false);
    }
  }
  const notice = said && (
    <InView>
      <Notice problem={said.problem}>{said.text}</Notice>
    </InView>
  );
  return { run, isBusy, notice };
}
