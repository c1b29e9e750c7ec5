import type { Row } from "@wordie/core";
import { checked } from "@wordie/play";
import {
  type Need,
  type ParsedGame,
  parseText,
  reviewStep,
  solveStep,
  typoIn,
  withLastWord,
  withWords,
  wordsNeeded,
} from "@wordie/play/game-reader";
import { CommandError, STATUS } from "../../platform/errors.ts";
import { restartClock } from "../../platform/time.ts";
import { t } from "../../platform/translator.ts";
import type { CoachFlags, ReviewFlags, SolveFlags } from "../../ui/flags.ts";
import { type Input, NO, openInput, YES } from "../../ui/input.ts";
import { warn } from "../../ui/print.ts";

const canAsk = ({ json, from }: CoachFlags) =>
  !json && from !== "-" && process.stdin.isTTY && process.stderr.isTTY;

let input: Input | undefined;

function ask(prompt: string) {
  input ??= openInput();
  return input.ask(prompt, (text) => void process.stderr.write(text)).finally(restartClock);
}

/** Arguments beside a file are the words for its rows. */
async function bring(args: string[], { from }: CoachFlags): Promise<ParsedGame> {
  if (from === undefined) return parseText(args.join(" "));
  const parsed = await (await import("./source.ts")).bringFrom(from);
  restartClock();
  return args.length > 0 ? withWords(parsed, args.join(" ")) : parsed;
}

/** The player's reply. With nobody to ask, or no reply, the command fails. */
async function replyTo(
  { need, why }: Need,
  parsed: ParsedGame,
  flags: CoachFlags,
): Promise<string> {
  if (canAsk(flags)) {
    warn(why);
    const reply = await ask(
      need === "words" ? t.gameReader.terminal.wordsPrompt() : t.gameReader.terminal.answerPrompt(),
    );
    if (reply) return reply;
  }
  const isBlank = parsed.rows.some(({ guess }) => !guess);
  const advise =
    need === "answer"
      ? t.gameReader.terminal.giveAnswer
      : isBlank && t.gameReader.terminal.giveWords;
  throw new CommandError("bad-row", advise ? advise({ why }) : why, STATUS.usage);
}

async function askWords(step: Need, parsed: ParsedGame, flags: CoachFlags): Promise<ParsedGame> {
  for (let { why } = step; ; ) {
    const reply = await replyTo({ ...step, why }, parsed, flags);
    const { value, problem = "" } = checked(t, () => withWords(parsed, reply));
    if (value) return value;
    why = problem;
  }
}

/** With nobody to ask, the word stands, as it may be a real answer that the dictionary lacks. */
async function queryTypo(parsed: ParsedGame, flags: ReviewFlags): Promise<ParsedGame> {
  if (flags.answers !== undefined || flags.dictionary !== undefined) return parsed;
  const { shelfWith } = await import("../../platform/storage/shelf.ts");
  const typo = await typoIn(t, parsed, flags, shelfWith());
  if (!typo) return parsed;
  const meant = typo.meant && { word: typo.meant.toUpperCase() };
  if (!canAsk(flags)) {
    warn(meant ? `${typo.why} ${t.gameReader.meant(meant)}` : typo.why);
    return withLastWord(parsed, typo.word);
  }
  warn(typo.why);
  const reply =
    (await ask(
      meant ? t.gameReader.terminal.meantPrompt(meant) : t.gameReader.terminal.lastPrompt(),
    )) ?? "n";
  if (NO.test(reply)) return withLastWord(parsed, typo.word);
  return withLastWord(parsed, reply === "" || YES.test(reply) ? (typo.meant ?? typo.word) : reply);
}

function rowsJson(rows: readonly Row[], parsed: ParsedGame) {
  return rows.map((row, i) => {
    const doubtful = parsed.rows[i]?.doubtful ?? [];
    return doubtful.length > 0 ? { ...row, doubtful } : row;
  });
}

/** The rows as core reads them, the options that they imply, and what the JSON gains. */
export async function bringToSolve(args: string[], flags: SolveFlags) {
  for (let parsed = await bring(args, flags); ; ) {
    const step = solveStep(t, parsed, flags);
    if (!step.need) return { ...step, json: { rows: rowsJson(step.rows, parsed) } };
    parsed = await askWords(step, parsed, flags);
  }
}

/** The player's words for a result that is to be kept, which can do without them. */
async function optionalWords({ why }: Need, parsed: ParsedGame, flags: ReviewFlags) {
  for (let problem: string | undefined = why; problem && canAsk(flags); ) {
    warn(problem);
    const reply = await ask(t.gameReader.terminal.wordsOrKeepPrompt());
    if (!reply) break;
    const given = checked(t, () => withWords(parsed, reply));
    if (given.value) return given.value;
    problem = given.problem;
  }
  return undefined;
}

/**
 * What was brought, the fields of its review, and what the JSON gains. A result that is to be
 * kept without its words has no fields.
 */
export async function bringToReview(args: string[], flags: ReviewFlags) {
  let parsed = await bring(args, flags);
  const needed = flags.save !== undefined && parsed.shared && wordsNeeded(t, parsed);
  if (needed) {
    const worded = await optionalWords(needed, parsed, flags);
    if (!worded) return { parsed };
    parsed = worded;
  }
  for (let { word } = flags; ; ) {
    parsed = await queryTypo(parsed, { ...flags, word });
    const step = reviewStep(t, parsed, { ...flags, word });
    if (!step.need) {
      const isRead = flags.from !== undefined || parsed.rows.some(({ marks }) => marks);
      const json = isRead ? { rows: rowsJson(step.rows, parsed) } : {};
      return { parsed, fields: step.fields, json };
    }
    if (step.need === "words") parsed = await askWords(step, parsed, flags);
    else word = await replyTo(step, parsed, flags);
  }
}
