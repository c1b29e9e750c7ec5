import { type Game, quoted, viewOf } from "@wordie/core";
import type { Lists, PlayedGame, Review, ReviewedTurn } from "@wordie/core/coach";
import { isOwnList, RULE_OPTION_NAMES } from "@wordie/core/rules";
import {
  describeLesson,
  describeProblems,
  describeRules,
  describeWhy,
  describeWord,
  listed,
  shareOfReview,
  titleOf,
} from "@wordie/messages";
import { terminalPracticeText, terminalReportsText } from "@wordie/messages/terminal";
import { canTryAgain } from "@wordie/play/insights";
import { reviewInputOfResult } from "@wordie/play/results";
import { codeOf, type ReviewInput, reviewInputOfGame } from "@wordie/play/review";
import type { Archive } from "@wordie/play/storage";
import { CommandError, STATUS, warn, warnOfProblems, wrongUsage } from "../../platform/errors.ts";
import { deadlineOf, timeLeft } from "../../platform/search-limits.ts";
import { shelfWith } from "../../platform/session.ts";
import { siteLink } from "../../platform/sharing.ts";
import { savedPreferences } from "../../platform/storage/preferences.ts";
import { openArchive } from "../../platform/storage/store.ts";
import { t } from "../../platform/translator.ts";
import { askReview } from "../../platform/workers.ts";
import type { ReviewFlags } from "../../ui/command-line.ts";
import { paletteFor } from "../../ui/palette.ts";
import { print, printJson, type ShowProgress, withProgress } from "../../ui/print.ts";
import { paragraph, reportWidth } from "../../ui/text.ts";
import { listsWith, oddsNameOf, readOwnLists } from "../lists/coach-lists.ts";
import { refreshInBackground } from "../words/refresh-past-answers.ts";
import { detailLines, summaryLines } from "./report.ts";

/** What `review` and `practice` take a game played elsewhere to have, unless they are told. */
const USUAL: Record<string, unknown> = { rule: "wordle", turns: "6", odds: "wordle" };

/** The arguments that name a game to `review` or `practice`. All are plain words to a shell. */
export function argumentsFor({ game, shared }: ReviewInput): string {
  if (!("typed" in shared)) return `--id ${Object(game).id}`;
  const { typed, ...options } = shared.typed;
  const flags = Object.entries(options).flatMap(([name, value]) => {
    if (!value || value === USUAL[name]) return [];
    return value === true ? `--${name}` : `--${name} ${value}`;
  });
  return [typed, ...flags].join(" ");
}

/** The way to try a review's costliest turn again, if it had one. */
function tryAgainLines(chosen: ReviewInput, review: Review): string[] {
  const [worst] = review.turns
    .filter((turn) => canTryAgain(turn, review))
    .sort((a, b) => a.grade - b.grade || b.regret - a.regret);
  if (!worst) return [];
  const turn = review.turns.indexOf(worst) + 1;
  return [
    "",
    terminalPracticeText(t).again({ turn }),
    `  wordie practice ${argumentsFor(chosen)} --turn ${turn}`,
  ];
}

interface ChosenGame extends ReviewInput {
  saved?: Game;
  /** For a game played elsewhere: what the JSON gains, and the lines that end the text. */
  parsed?: { json: object; lines: string[] };
}

const clock = () => new Date();

async function findSaved(archive: Archive, id: string | undefined): Promise<Game> {
  warnOfProblems(describeProblems(t, (await archive.catalog()).problems));
  const game =
    id === undefined
      ? await archive.latest("finished")
      : (await archive.load(id.trim().toLowerCase())).game;
  if (game && viewOf(game).status !== "playing") return game;
  if (game) throw new CommandError("unfinished", t.terminalErrors.review.unfinished(game));
  const message =
    id === undefined
      ? t.terminalErrors.review.none()
      : t.terminalErrors.review.unknown({ id: quoted(id) });
  throw new CommandError("no-game", message);
}

async function chooseSaved(flags: ReviewFlags): Promise<ChosenGame> {
  if (flags.save !== undefined) throw wrongUsage(t.terminalErrors.review.saveOwn());
  if (flags.on !== undefined) throw wrongUsage(t.terminalErrors.review.onOwn());
  if (flags.odds !== undefined && flags.odds !== "even")
    throw wrongUsage(t.terminalErrors.review.odds());
  const given = RULE_OPTION_NAMES.find((name) => flags[name] !== undefined);
  if (given) throw wrongUsage(t.terminalErrors.review.withOption({ name: given }));
  const archive = openArchive();
  const id = flags.id?.trim().toLowerCase();
  if (id?.startsWith("result-")) {
    return reviewInputOfResult(archive, id, { shelf: shelfWith(), clock });
  }
  const saved = await findSaved(archive, flags.id);
  const shelf = shelfWith({ loadFile: (id) => archive.loadList(id) });
  const chosen = reviewInputOfGame(saved, { shelf, clock });
  async function loadLists() {
    const own = saved.list === "past" ? shelf.loadPast?.() : shelf.loadFile?.(saved.list);
    if ((saved.list === "past" || isOwnList(saved.list)) && !(await own)) {
      warn(terminalReportsText(t).review.standIn());
    }
    return chosen.loadLists();
  }
  return { ...chosen, saved, loadLists };
}

/** The game that a command line names: to review, or to try a turn of again. */
export async function chooseGame(
  guesses: string[],
  flags: ReviewFlags,
): Promise<ChosenGame | undefined> {
  if (guesses.length === 0 && (flags.word ?? flags.from) === undefined) return chooseSaved(flags);
  const language = flags.json ? undefined : savedPreferences().language;
  return (await import("../game-reader/read-game.ts")).chooseParsed(guesses, {
    language,
    ...flags,
  });
}

async function think(game: PlayedGame, lists: Lists, flags: ReviewFlags, show: ShowProgress) {
  const interrupt = new AbortController();
  const stop = () => {
    process.exitCode = STATUS.interrupted;
    interrupt.abort();
  };
  const ticking = setInterval(() => show(terminalReportsText(t).review.thinking), 100);
  process.on("SIGINT", stop);
  const milliseconds = flags.time === undefined ? undefined : timeLeft(deadlineOf(flags.time));
  try {
    return await askReview(game, lists, interrupt.signal, { milliseconds, anyWord: flags.json });
  } finally {
    clearInterval(ticking);
  }
}

function turnJson(turn: ReviewedTurn, review: Review): object {
  const { guess, marks, before, after, best, chance, expected, proven, grade, luck } = turn;
  const { ignored, advice, left, forced, illegal } = turn;
  const figures = { guess, marks, before, after, best, chance, expected, proven, grade, luck };
  return { ...figures, ignored, advice, left, forced, illegal, why: describeWhy(t, turn, review) };
}

function jsonOf(review: Review): object {
  const { kind, secrets, result, grade, luck, widened, coach } = review;
  const turns = review.turns.map((turn) => turnJson(turn, review));
  const lesson = describeLesson(t, review);
  return { kind, secrets, result, turns, grade, luck, widened, coach, lesson };
}

function headingOf({ game, saved }: ChosenGame, review: Review): string {
  const secrets = listed(
    t,
    game.secrets.map((secret) => describeWord(secret, review)),
  );
  const rules = describeRules(t, game.rules).join(", ");
  if (!saved) return terminalReportsText(t).review.typed({ secrets, rules });
  return terminalReportsText(t).review.saved({
    title: titleOf(t, saved),
    day: saved.day,
    secrets,
    rules,
  });
}

export async function runReview(guesses: string[], flags: ReviewFlags): Promise<void> {
  if (deadlineOf(flags.time) === Infinity) {
    throw wrongUsage(t.terminalErrors.review.endless());
  }
  // `--save crane perky` would otherwise lose its first guess.
  if (typeof flags.save === "string" && !/^\d/.test(flags.save)) {
    throw wrongUsage(t.terminalErrors.review.saveDay({ text: quoted(flags.save) }));
  }
  const chosen = await chooseGame(guesses, flags);
  if (chosen) await printReview(chosen, flags);
}

/** Only a game of the player's own has a turn to try again. */
export async function printReview(chosen: ChosenGame, flags: ReviewFlags, isOwn = true) {
  const { game, saved, parsed, loadLists } = chosen;
  refreshInBackground(flags);
  const own = await readOwnLists(flags);
  const lists = await listsWith(own, game.secrets[0]?.length ?? 0, flags.odds, loadLists);
  const review = await withProgress((show) => think(game, lists, flags, show));
  if (flags.json)
    return printJson({
      id: saved?.id ?? null,
      odds: oddsNameOf(lists),
      ...jsonOf(review),
      ...parsed?.json,
    });
  const [palette, width] = [paletteFor(flags), reportWidth()];
  const heading = paragraph(headingOf(chosen, review), width).map(palette.bold);
  const again = !isOwn || own.answers || own.guesses ? [] : tryAgainLines(chosen, review);
  // On a screen, the details would scroll the lesson out of sight.
  const isBrief = isOwn && process.stdout.isTTY && !flags.details;
  const details = isBrief
    ? paragraph(terminalReportsText(t).review.more(), width).map(palette.dim)
    : detailLines(review, palette, width);
  const summary = summaryLines(review, palette, width);
  print(...heading, ...summary, ...details, ...again, ...(parsed?.lines ?? []));
  // The site has neither of the player's files, and would grade the game otherwise.
  const link = !own.answers && !own.guesses && siteLink(`review/#game=${codeOf(chosen)}`);
  if (link && !isBrief) print("", shareOfReview(t, review, palette.highContrast));
  if (link) print(link);
}
