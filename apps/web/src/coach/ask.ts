import type { Lists } from "@wordie/core/coach";
import type { Answers, Question, Reply } from "./messages.ts";
import { runLong, runShort } from "./workers.ts";

export interface Thought<Answer> {
  answer: Answer;
  /** Whether a better answer may follow. */
  thinking: boolean;
  /** A rough share of the search that is done, from 0 to 1. */
  done: number;
}

export interface Asking<Kind extends Question["kind"]> {
  question: Question & { kind: Kind };
  lists: Promise<Lists>;
  /** Milliseconds for the first look, and for a second if that ran out of time. */
  time: { first: number; second?: number };
  /** The second look starts afresh, so its early answers may be worse than the first's. */
  isWorse?: (next: Answers[Kind], shown: Answers[Kind]) => boolean;
  onThought: (thought: Thought<Answers[Kind]>) => void;
  onFailure: (message: string) => void;
}

/** A player who is still tapping colours cancels within this, and no long search is begun. */
const PAUSE = 400;
const UNAVAILABLE = "The coach could not be loaded. Check your connection, and reload the page.";

/** Puts a question to the coach, off this thread. Nothing is heard after the returned cancel. */
export function ask<Kind extends Question["kind"]>(asking: Asking<Kind>): () => void {
  const { question, time, isWorse, onThought, onFailure } = asking;
  const cancel = new AbortController();
  const { signal } = cancel;
  let shown: Answers[Kind] | undefined;
  let second = time.second;

  function hear(reply: Reply<Answers[Kind]>): void {
    if (signal.aborted) return;
    if (reply.kind === "failure") {
      second = 0;
      onFailure(reply.message);
      return;
    }
    if (reply.kind === "answer" && !reply.outOfTime) second = 0;
    if (!shown || !isWorse?.(reply.answer, shown)) shown = reply.answer;
    const progress = reply.kind === "progress";
    onThought({ answer: shown, thinking: progress || !!second, done: progress ? reply.done : 0 });
  }

  async function think(): Promise<void> {
    const lists = await asking.lists;
    await runShort({ question, lists, milliseconds: time.first }, signal, hear);
    if (!second) return;
    const milliseconds = second;
    second = 0;
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    await runLong({ question, lists, milliseconds }, signal, hear);
  }

  think().catch(() => {
    if (signal.aborted) return;
    if (shown) onThought({ answer: shown, thinking: false, done: 0 });
    else onFailure(UNAVAILABLE);
  });
  return () => cancel.abort();
}
