import type { Row } from "@wordie/core";
import { checked } from "@wordie/play";
import {
  type Brought,
  bringText,
  type Need,
  reviewStep,
  solveStep,
  typoIn,
  withLastWord,
  withWords,
  wordsNeeded,
} from "@wordie/play/bringing";
import { restartClock } from "../coach/time.ts";
import type { CoachFlags, ReviewFlags, SolveFlags } from "../commands/flags.ts";
import { type Input, NO, openInput, YES } from "../lines/input.ts";
import { CommandError, STATUS } from "../output/error.ts";
import { warn } from "../output/print.ts";
import { t } from "../platform/translator.ts";

const canAsk = ({ json, from }: CoachFlags) =>
  !json && from !== "-" && process.stdin.isTTY && process.stderr.isTTY;

let input: Input | undefined;

function ask(prompt: string) {
  input ??= openInput();
  return input.ask(prompt, (text) => void process.stderr.write(text)).finally(restartClock);
}

/** Arguments beside a file are the words for its rows. */
async function bring(args: string[], { from }: CoachFlags): Promise<Brought> {
  if (from === undefined) return bringText(args.join(" "));
  const brought = await (await import("./source.ts")).bringFrom(from);
  restartClock();
  return args.length > 0 ? withWords(brought, args.join(" ")) : brought;
}

/** The player's reply. With nobody to ask, or no reply, the command fails. */
async function replyTo({ need, why }: Need, brought: Brought, flags: CoachFlags): Promise<string> {
  if (canAsk(flags)) {
    warn(why);
    const reply = await ask(
      need === "words" ? t.bringing.terminal.wordsPrompt() : t.bringing.terminal.answerPrompt(),
    );
    if (reply) return reply;
  }
  const isBlank = brought.rows.some(({ guess }) => !guess);
  const advise =
    need === "answer" ? t.bringing.terminal.giveAnswer : isBlank && t.bringing.terminal.giveWords;
  throw new CommandError("bad-row", advise ? advise({ why }) : why, STATUS.usage);
}

async function askWords(step: Need, brought: Brought, flags: CoachFlags): Promise<Brought> {
  for (let { why } = step; ; ) {
    const reply = await replyTo({ ...step, why }, brought, flags);
    const { value, problem = "" } = checked(t, () => withWords(brought, reply));
    if (value) return value;
    why = problem;
  }
}

/** With nobody to ask, the word stands, as it may be a real answer that the dictionary lacks. */
async function queryTypo(brought: Brought, flags: ReviewFlags): Promise<Brought> {
  if (flags.answers !== undefined || flags.dictionary !== undefined) return brought;
  const { shelfWith } = await import("../storage/shelf.ts");
  const typo = await typoIn(t, brought, flags, shelfWith());
  if (!typo) return brought;
  const meant = typo.meant && { word: typo.meant.toUpperCase() };
  if (!canAsk(flags)) {
    warn(meant ? `${typo.why} ${t.bringing.meant(meant)}` : typo.why);
    return withLastWord(brought, typo.word);
  }
  warn(typo.why);
  const reply =
    (await ask(
      meant ? t.bringing.terminal.meantPrompt(meant) : t.bringing.terminal.lastPrompt(),
    )) ?? "n";
  if (NO.test(reply)) return withLastWord(brought, typo.word);
  return withLastWord(brought, reply === "" || YES.test(reply) ? (typo.meant ?? typo.word) : reply);
}

function rowsJson(rows: readonly Row[], brought: Brought) {
  return rows.map((row, i) => {
    const doubtful = brought.rows[i]?.doubtful ?? [];
    return doubtful.length > 0 ? { ...row, doubtful } : row;
  });
}

/** The rows as core reads them, the options that they imply, and what the JSON gains. */
export async function bringToSolve(args: string[], flags: SolveFlags) {
  for (let brought = await bring(args, flags); ; ) {
    const step = solveStep(t, brought, flags);
    if (!step.need) return { ...step, json: { rows: rowsJson(step.rows, brought) } };
    brought = await askWords(step, brought, flags);
  }
}

/** The player's words for a result that is to be kept, which can do without them. */
async function optionalWords({ why }: Need, brought: Brought, flags: ReviewFlags) {
  for (let problem: string | undefined = why; problem && canAsk(flags); ) {
    warn(problem);
    const reply = await ask(t.bringing.terminal.wordsOrKeepPrompt());
    if (!reply) break;
    const given = checked(t, () => withWords(brought, reply));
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
  let brought = await bring(args, flags);
  const needed = flags.save !== undefined && brought.shared && wordsNeeded(t, brought);
  if (needed) {
    const worded = await optionalWords(needed, brought, flags);
    if (!worded) return { brought };
    brought = worded;
  }
  for (let { word } = flags; ; ) {
    brought = await queryTypo(brought, { ...flags, word });
    const step = reviewStep(t, brought, { ...flags, word });
    if (!step.need) {
      const isRead = flags.from !== undefined || brought.rows.some(({ marks }) => marks);
      const json = isRead ? { rows: rowsJson(step.rows, brought) } : {};
      return { brought, fields: step.fields, json };
    }
    if (step.need === "words") brought = await askWords(step, brought, flags);
    else word = await replyTo(step, brought, flags);
  }
}
