/** `solve` in a terminal with no rows: it advises, asks what was played, and advises again. */

import { WordieError } from "@wordie/core";
import { type Analysis, puzzlesFrom } from "@wordie/core/coach";
import { describeError } from "@wordie/messages";
import { terminalReportsText } from "@wordie/messages/terminal";
import { partOfRow } from "@wordie/play/solve";
import { warn } from "../../platform/errors.ts";
import { restartClock } from "../../platform/search-limits.ts";
import { t } from "../../platform/translator.ts";
import type { SolveFlags } from "../../ui/command-line.ts";
import { type Input, openInput } from "../../ui/input.ts";
import { print } from "../../ui/print.ts";
import { paragraph, reportWidth } from "../../ui/text.ts";

const TAKE_BACK = "-";

/** A row as core reads it, or nothing if the player has finished. */
async function askRow(input: Input, number: number, advice: string): Promise<string | undefined> {
  const text = terminalReportsText(t).turns;
  const reply = await input.ask(text.row({ number }));
  if (!reply || /^q$/i.test(reply)) return undefined;
  const part = partOfRow(reply);
  if (part === "marks") return `${advice}:${reply}`;
  if (part !== "guess") return reply;
  const marks = await input.ask(text.marks({ guess: reply.toUpperCase() }));
  return marks === undefined ? undefined : `${reply}:${marks}`;
}

/** `answer` prints the advice for some rows. Rows that it refuses are asked for again. */
export async function solveByTurns(
  flags: SolveFlags,
  answer: (rows: string[]) => Promise<Analysis>,
): Promise<void> {
  const input = openInput();
  let rows: string[] = [];
  let solved = await answer(rows);
  if (process.exitCode) return;
  print("", ...paragraph(terminalReportsText(t).turns.how(), reportWidth()));
  while (solved.recommendation && !process.exitCode) {
    print("");
    const played = puzzlesFrom(rows.join(" "), flags).map((puzzle) => puzzle.rows.length);
    const row = await askRow(input, Math.max(...played) + 1, solved.recommendation.advice.guess);
    if (row === undefined) return;
    const next = row === TAKE_BACK ? rows.slice(0, -1) : [...rows, row];
    restartClock();
    try {
      // Or the reader of pasted games would take over, and ask questions of its own.
      puzzlesFrom(next.join(" "), flags);
      print("");
      solved = await answer(next);
      rows = next;
    } catch (error) {
      if (!(error instanceof WordieError)) throw error;
      warn(describeError(t, error));
    }
  }
}
