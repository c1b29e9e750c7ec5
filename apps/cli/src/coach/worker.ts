import { parentPort } from "node:worker_threads";
import type { View } from "@wordie/core";
import { advise, type Lists, type PlayedGame, review } from "@wordie/core/coach";

export type Question = ({ view: View } | { game: PlayedGame }) & {
  lists: Lists;
  milliseconds: number;
};

/** A search never yields to read a message, so it is cancelled through shared memory. */
parentPort?.on("message", ({ question, flag }: { question: Question; flag: Int32Array }) => {
  const { lists, milliseconds } = question;
  const budget = { milliseconds, cancelled: () => Atomics.load(flag, 0) !== 0 };
  parentPort?.postMessage(
    "view" in question
      ? advise(question.view, lists, budget)
      : review(question.game, lists, budget),
  );
});
