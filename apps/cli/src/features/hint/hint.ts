import { quoted } from "@wordie/core";
import type { Analysis } from "@wordie/core/coach";
import { terminalOpenersText, terminalReportsText } from "@wordie/messages/terminal";
import { HINT_STEPS, PuzzleHint } from "@wordie/play/hint";
import { wrongUsage } from "../../platform/errors.ts";
import { restartClock } from "../../platform/search-limits.ts";
import { t } from "../../platform/translator.ts";
import type { SolveFlags } from "../../ui/command-line.ts";
import { type Input, openInput } from "../../ui/input.ts";
import { paletteFor } from "../../ui/palette.ts";
import { print, printJson } from "../../ui/print.ts";
import { paragraph, reportWidth } from "../../ui/text.ts";
import {
  analyse,
  answerJson,
  hasPlayer,
  printAnswer,
  readQuestion,
  type SolveRequest,
} from "../solve/solve.ts";

interface HintFlags extends SolveFlags {
  step?: string;
}

function stepOf(typed = "1"): number {
  const step = Number(typed);
  if (/^\d+$/.test(typed.trim()) && step >= 1 && step <= HINT_STEPS) return step;
  const values = { flag: "step", most: HINT_STEPS, text: quoted(typed) };
  throw wrongUsage(terminalOpenersText(t).errors.count(values));
}

async function stepJson(step: number, hint: PuzzleHint, question: SolveRequest): Promise<object> {
  const counted = { step, steps: HINT_STEPS };
  if (step === HINT_STEPS) {
    const solved = await analyse(question);
    return { ...counted, message: hint.last(t, solved), ...(await answerJson(solved, question)) };
  }
  const { fits, missed } = hint.nudge;
  const boards = fits.map((count) => ({ candidates: count ?? 1, solved: count === null }));
  const known = {
    ...(boards.length > 1 ? { boards } : boards[0]),
    missed: missed?.row ?? null,
    // The rows of a solved board hold its word.
    ...(!fits.includes(null) && question.read),
  };
  if (step === 1) return { ...counted, message: hint.first(t), ...known };
  const { tip, message } = hint.second(t, await analyse(question, { quiet: true }));
  return { ...counted, message, ...known, letters: tip?.kind === "letters" ? tip.letters : [] };
}

/** Someone who asks for a hint has a puzzle under way. Enter alone says that it has no rows yet. */
async function askRows(input: Input): Promise<string[]> {
  const question = paragraph(terminalReportsText(t).hint.askRows(), reportWidth());
  const typed = await input.ask(`${question.join("\n")}\n> `);
  restartClock();
  return typed ? typed.split(/\s+/) : [];
}

export async function runHint(rows: string[], flags: HintFlags): Promise<void> {
  const from = stepOf(flags.step);
  const input = hasPlayer(flags) ? openInput() : undefined;
  const asks = input && rows.length === 0 && flags.from === undefined;
  const question = await readQuestion(asks ? await askRows(input) : rows, flags);
  const hint = new PuzzleHint(question.puzzles, question.lists);
  if (flags.json) return printJson(await stepJson(from, hint, question));

  const palette = paletteFor(flags);
  const lines = (text: string) => paragraph(text, reportWidth());
  const [only, other] = question.puzzles;
  // The player checks these against their game, above all if they were read from a picture.
  if (from < HINT_STEPS && only?.rows.length && !other && !hint.isSolved) {
    print(...only.rows.map(palette.row), "");
  }
  let solved: Analysis | undefined;
  for (let step = from; step < HINT_STEPS; step++) {
    if (step > 1) solved = await analyse(question, { quiet: true });
    if (process.exitCode) return;
    print(...lines(solved ? hint.second(t, solved).message : hint.first(t)));
    if (hint.isSolved) return;
    const next = { step: step + 1, last: step + 1 === HINT_STEPS };
    if (!input) return print(...lines(terminalReportsText(t).hint.flag(next)).map(palette.dim));
    const key = await input.key(
      lines(terminalReportsText(t).hint.key(next)).map(palette.dim).join("\n"),
    );
    if (key === undefined || key.toLowerCase() === "q") return;
    restartClock();
    print("");
  }
  await printAnswer(solved ?? (await analyse(question)), question);
}
