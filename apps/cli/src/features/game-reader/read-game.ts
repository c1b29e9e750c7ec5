import type { Row } from "@wordie/core";
import { type PlayedGame, puzzlesFrom } from "@wordie/core/coach";
import { nameOfLanguage } from "@wordie/core/rules";
import { gameReaderText, resultsText } from "@wordie/messages";
import { checked } from "@wordie/play";
import {
  describeTypo,
  isPicture,
  type Need,
  otherLanguageOf,
  type ParsedGame,
  parseText,
  solveStep,
  type Typo,
  textOf,
  typosIn,
  typosInPuzzles,
  withReply,
  withWords,
  wordsIn,
  wordsNeeded,
} from "@wordie/play/game-reader";
import { keepParsedGame } from "@wordie/play/results";
import { prepareReview } from "@wordie/play/review";
import { enteredRowsOf, isPlainRows, withGuess } from "@wordie/play/solve";
import { CommandError, STATUS, warn, wrongUsage } from "../../platform/errors.ts";
import { restartClock } from "../../platform/search-limits.ts";
import { shelfWith } from "../../platform/session.ts";
import { openArchive } from "../../platform/storage/store.ts";
import { t } from "../../platform/translator.ts";
import type { CoachFlags, ReviewFlags, SolveFlags } from "../../ui/command-line.ts";
import { type Input, NO, openInput, YES } from "../../ui/input.ts";
import { print, printJson } from "../../ui/print.ts";
import { askedOdds } from "../lists/coach-lists.ts";

const canAsk = ({ json, from }: CoachFlags) =>
  !json && from !== "-" && process.stdin.isTTY && process.stderr.isTTY;

let input: Input | undefined;

function ask(prompt: string) {
  input ??= openInput();
  return input.ask(prompt, (text) => void process.stderr.write(text)).finally(restartClock);
}

/** Arguments beside a file are the words for its rows. */
async function readGiven(args: string[], { from }: CoachFlags): Promise<ParsedGame> {
  if (from === undefined) return parseText(args.join(" "));
  const parsed = await (await import("./files.ts")).readGameFile(from);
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
      need === "words"
        ? gameReaderText(t).terminal.wordsPrompt()
        : gameReaderText(t).terminal.answerPrompt(),
    );
    if (reply) return reply;
  }
  const isBlank = parsed.rows.some(({ guess }) => !guess);
  const advise =
    need === "answer"
      ? gameReaderText(t).terminal.giveAnswer
      : isBlank && gameReaderText(t).terminal.giveWords;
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

/** With nobody to ask, the word stands, as it may be a real one that the dictionary lacks. */
async function wordMeant(typo: Typo, flags: CoachFlags): Promise<string> {
  const { word, meant, why } = typo;
  if (!canAsk(flags)) {
    warn(describeTypo(t, typo));
    return word;
  }
  warn(why);
  const { meantPrompt, lastPrompt } = gameReaderText(t).terminal;
  const reply =
    (await ask(meant ? meantPrompt({ word: meant.toUpperCase() }) : lastPrompt())) ?? "n";
  if (NO.test(reply)) return word;
  return reply === "" || YES.test(reply) ? (meant ?? word) : reply;
}

async function queryTypos(parsed: ParsedGame, flags: ReviewFlags): Promise<ParsedGame> {
  if (flags.answers !== undefined || flags.dictionary !== undefined) return parsed;
  const [typo] = await typosIn(t, parsed, flags, shelfWith());
  return typo ? queryTypos(withReply(parsed, typo, await wordMeant(typo, flags)), flags) : parsed;
}

/** What each queried word was meant to be. Turn by turn, the earlier rows are read again and again. */
const replies = new Map<string, string>();

async function queryRows(text: string, options: SolveFlags): Promise<string> {
  if (options.answers !== undefined || options.dictionary !== undefined) return text;
  const entered = enteredRowsOf(text, options);
  const kept = [...replies].flatMap(([word, meant]) => (word === meant ? word : []));
  const [typo] = await typosInPuzzles(t, entered.puzzles, kept, shelfWith());
  if (!typo) return text;
  const known = replies.get(typo.word);
  const mended = enteredRowsOf(
    withGuess(entered, typo.row, known ?? (await wordMeant(typo, options))),
    options,
  );
  const meant = mended.guesses[typo.row] as string;
  // Or two slips that were each given for the other would be swapped for ever.
  if (!known) replies.delete(meant);
  replies.set(typo.word, meant);
  return queryRows(mended.text, options);
}

/**
 * The language to coach these words in. One that was named stands, with a warning if it seems wrong.
 * Otherwise the words' own is offered, and with nobody to ask it is taken.
 */
async function languageFor(words: readonly string[], flags: CoachFlags) {
  const { language, answers, dictionary, namesLanguage } = flags;
  if (answers !== undefined || dictionary !== undefined) return language;
  const other = await otherLanguageOf(words, flags, shelfWith());
  if (!other) return language;
  const named = { language: nameOfLanguage(other) };
  if (!namesLanguage && !canAsk(flags)) {
    warn(`${gameReaderText(t).coachedIn(named)} ${gameReaderText(t).terminal.nameLanguage()}`);
    return other;
  }
  warn(gameReaderText(t).otherLanguage(named));
  if (namesLanguage) return language;
  return NO.test((await ask(gameReaderText(t).terminal.languagePrompt())) ?? "") ? language : other;
}

function rowsJson(rows: readonly Row[], parsed: ParsedGame) {
  return rows.map((row, i) => {
    const doubtful = parsed.rows[i]?.doubtful ?? [];
    return doubtful.length > 0 ? { ...row, doubtful } : row;
  });
}

/** The rows as core reads them, the options that they imply, and what the JSON gains. */
export async function readToSolve(args: string[], flags: SolveFlags) {
  const text = args.join(" ");
  if (flags.from === undefined && isPlainRows(text, flags)) {
    const words = puzzlesFrom(text, flags).flatMap(({ rows }) => rows.map(({ guess }) => guess));
    const fields = { language: await languageFor(words, flags) };
    return { text: await queryRows(text, { ...flags, ...fields }), fields, json: {} };
  }
  for (let parsed = await readGiven(args, flags); ; ) {
    const language = await languageFor(wordsIn(parsed), flags);
    const step = solveStep(t, parsed, { ...flags, language });
    if (!step.need) {
      const [json, fields] = [{ rows: rowsJson(step.rows, parsed) }, { ...step.fields, language }];
      // A picture's doubtful tiles have been named already.
      if (isPicture(parsed)) return { text: step.text, fields, json };
      return { text: await queryRows(step.text, { ...flags, ...fields }), fields, json };
    }
    parsed = await askWords(step, parsed, flags);
  }
}

/** The player's words for a result that is to be kept, which can do without them. */
async function optionalWords({ why }: Need, parsed: ParsedGame, flags: ReviewFlags) {
  for (let problem: string | undefined = why; problem && canAsk(flags); ) {
    warn(problem);
    const reply = await ask(gameReaderText(t).terminal.wordsOrKeepPrompt());
    if (!reply) break;
    const given = checked(t, () => withWords(parsed, reply));
    if (given.value) return given.value;
    problem = given.problem;
  }
  return undefined;
}

/**
 * The game that was read, what the coach reviews, and what the JSON gains. A result that is to be
 * kept without its words has no review.
 */
async function readToReview(args: string[], flags: ReviewFlags) {
  let parsed = await readGiven(args, flags);
  const needed = flags.save !== undefined && parsed.shared && wordsNeeded(t, parsed);
  if (needed) {
    const worded = await optionalWords(needed, parsed, flags);
    if (!worded) return { parsed };
    parsed = worded;
  }
  for (let { word, language } = flags, judged = ""; ; ) {
    // An answer that is given later does not bring the question back.
    if (judged !== textOf(parsed)) {
      language = await languageFor(wordsIn(parsed, word), { ...flags, language });
    }
    parsed = await queryTypos(parsed, { ...flags, word, language });
    judged = textOf(parsed);
    const options = { ...flags, word, language, odds: askedOdds(flags), on: dayNamed(flags) };
    const step = prepareReview(t, parsed, options, { shelf: shelfWith(), clock });
    if (!step.need) {
      const isRead = flags.from !== undefined || parsed.rows.some(({ marks }) => marks);
      const json = isRead ? { rows: rowsJson(step.rows, parsed) } : {};
      return { parsed, chosen: step.input, json };
    }
    if (step.need === "words") parsed = await askWords(step, parsed, flags);
    else word = await replyTo(step, parsed, flags);
  }
}

const clock = () => new Date();

/** The day that `--on` or `--save` gives the game. */
function dayNamed({ on, save }: ReviewFlags): string | undefined {
  if (typeof save !== "string") return on;
  if (on !== undefined && on !== save) throw wrongUsage(t.terminalErrors.review.twoDays());
  return save;
}

/** What `--save` did. A game that cannot be kept ends the command. */
async function save(parsed: ParsedGame, game: PlayedGame | undefined, flags: ReviewFlags) {
  const platform = { archive: openArchive(), clock };
  const kept = await keepParsedGame(t, platform, { parsed, game }, dayNamed(flags));
  if (kept.kind === "refused") throw wrongUsage(kept.message);
  if (kept.kind === "clash")
    throw wrongUsage(`${kept.message} ${resultsText(t).terminal.nameDay()}`);
  if (kept.kind === "unsaved") throw new CommandError("unsaved", kept.message);
  return kept;
}

/** A game played elsewhere, kept if that was asked. With no words there is nothing to review. */
export async function chooseParsed(guesses: string[], flags: ReviewFlags) {
  if (flags.id !== undefined) throw wrongUsage(t.terminalErrors.review.both());
  const { parsed, chosen, json } = await readToReview(guesses, flags);
  if (!chosen) {
    const { kind, message } = await save(parsed, undefined, flags);
    if (flags.json) printJson({ saved: kind });
    else print(message, gameReaderText(t).terminal.addWords());
    return undefined;
  }
  const kept = flags.save === undefined ? undefined : await save(parsed, chosen.game, flags);
  const lines = kept ? ["", kept.message] : [];
  return { ...chosen, parsed: { json: { ...json, saved: kept?.kind }, lines } };
}
