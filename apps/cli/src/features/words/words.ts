import { FIRST_WORDLE, LIMITS, parseOptions, printable } from "@wordie/core";
import { languageIn } from "@wordie/core/rules";
import { terminalReportsText } from "@wordie/messages/terminal";
import { loadList } from "@wordie/words";
import {
  folders,
  type KnownAnswers,
  readPastAnswers,
  refreshPastAnswers,
  updatePastAnswers,
} from "@wordie/words/node";
import { CommandError, STATUS, warn, wrongUsage } from "../../platform/errors.ts";
import { t } from "../../platform/translator.ts";
import { type GlobalFlags, typedWord } from "../../ui/command-line.ts";
import { print, printJson } from "../../ui/print.ts";

const { min, max } = LIMITS.length;
const ANSWER_LENGTH = 5;

interface ListFlags extends GlobalFlags {
  past?: boolean;
  common?: boolean;
  all?: boolean;
  length?: string;
}

interface UpdateFlags extends GlobalFlags {
  from?: string;
  afresh?: boolean;
  background?: boolean;
}

export async function runUpdate(flags: UpdateFlags) {
  const { from, afresh, offline, json } = flags;
  if (flags.background) return refreshPastAnswers({ offline });
  // The language is only that of the messages, but an unknown one is still refused.
  languageIn(flags);
  process.on("SIGINT", () => process.exit(STATUS.interrupted));
  if (process.stderr.isTTY) warn(terminalReportsText(t).words.reading());
  const update = await updatePastAnswers({ from, afresh, offline });
  const { words, added, fetchedAt, source, reach, codedSaveError, problem } = update;
  if (codedSaveError) throw new CommandError("cannot-save", t.say(codedSaveError));
  if (problem) warn(t.say(problem.coded));
  const count = words.length;
  if (json) printJson({ count, added, fetchedAt, source, reach });
  else if (reach < FIRST_WORDLE)
    print(terminalReportsText(t).words.recent({ count, source: printable(source) }));
  else
    print(terminalReportsText(t).words.saved({ count, added, reach, source: printable(source) }));
}

export async function runStatus(flags: GlobalFlags): Promise<void> {
  const [{ json }, language] = [flags, languageIn(flags)?.code];
  const answers = await readPastAnswers();
  const past = answers && {
    count: answers.words.length,
    fetchedAt: answers.fetchedAt,
    source: answers.source,
    reach: answers.reach,
  };
  const builtIn = await Promise.all(
    Array.from({ length: max - min + 1 }, async (_, i) => {
      const { common, dictionary } = await loadList(min + i, { language });
      return { length: min + i, common: common.length, all: dictionary.length };
    }),
  );
  const { cache } = folders();
  if (json) return printJson({ past: past ?? null, builtIn, cache });
  const row = (...cells: (string | number)[]) => cells.map((c) => `${c}`.padStart(9)).join("");
  const describePast =
    terminalReportsText(t).words[past && past.reach < FIRST_WORDLE ? "recent" : "past"];
  print(
    past ? describePast(past) : terminalReportsText(t).words.noPast(),
    terminalReportsText(t).words.cache({ path: printable(cache) }),
    terminalReportsText(t).words.builtIn(),
    row(
      terminalReportsText(t).words.letters(),
      terminalReportsText(t).words.secrets(),
      terminalReportsText(t).words.guesses(),
    ),
    ...builtIn.map(({ length, common, all }) => row(length, common, all)),
  );
}

export async function runCheck(typed: string, flags: GlobalFlags): Promise<void> {
  const [{ json }, language] = [flags, languageIn(flags)?.code];
  const word = typedWord(typed, flags);
  const list =
    word.length >= min && word.length <= max
      ? await loadList(word.length, { language })
      : undefined;
  const answers = language ? undefined : await readPastAnswers();
  const pastAnswer = answers?.words.includes(word) ?? null;
  const valid = pastAnswer === true || list?.has(word) === true;
  const common = list?.common.includes(word) ?? false;
  if (json) return printJson({ word, valid, common, pastAnswer, reach: answers?.reach ?? null });
  const name = word.toUpperCase();
  print(
    list
      ? terminalReportsText(t).words.valid({ word: name, valid })
      : terminalReportsText(t).words.wrongLength({ word: name, min, max }),
    ...(language ? [] : [historyOf(word, answers)]),
  );
}

function historyOf(word: string, answers: KnownAnswers | undefined): string {
  if (word.length !== ANSWER_LENGTH) return terminalReportsText(t).words.wasAnswer({ was: false });
  if (!answers) return terminalReportsText(t).words.pastUnknown();
  if (answers.words.includes(word)) return terminalReportsText(t).words.wasAnswer({ was: true });
  if (answers.reach < FIRST_WORDLE) return terminalReportsText(t).words.notRecent();
  return terminalReportsText(t).words.notAnswerYet({ reach: answers.reach });
}

export async function runList(flags: ListFlags): Promise<void> {
  const { length = ANSWER_LENGTH } = parseOptions({ length: flags.length });
  const language = languageIn(flags)?.code;
  if (language && flags.past) throw wrongUsage(t.terminalErrors.pastInEnglish());
  const answers = flags.common || flags.all || language ? undefined : await readPastAnswers();
  if (flags.past && !answers) {
    throw new CommandError("no-answers", t.terminalErrors.noPastAnswers());
  }
  const past = answers?.words.filter((word) => word.length === length) ?? [];
  const list = flags.all ? "all" : flags.past || past.length > 0 ? "past" : "common";
  const { common, dictionary } = await loadList(length, { language });
  const words = { past, common, all: dictionary }[list];
  if (flags.json) printJson({ list, length, words });
  else if (words.length > 0) print(words.join("\n"));
}
