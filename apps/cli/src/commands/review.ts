import { type Game, viewOf } from "@wordie/core";
import {
  type Lists,
  listsForGame,
  listsForLength,
  type PlayedGame,
  readPlayedGame,
} from "@wordie/core/coach";
import { reviewOf } from "@wordie/core/coach/internal";
import { quoted, RULE_OPTION_NAMES } from "@wordie/core/internal";
import {
  describeRules,
  terminalErrorsText as errors,
  listed,
  terminalReportsText as reports,
  titleOf,
} from "@wordie/messages";
import type { Archive } from "@wordie/play";
import { listsWith, readOwnLists } from "../coach/own-lists.ts";
import { askReview } from "../coach/thread.ts";
import { deadlineOf, timeLeft } from "../coach/time.ts";
import { CommandError, STATUS, wrongUsage } from "../output/error.ts";
import { paletteFor } from "../output/palette.ts";
import { print, printJson, warn } from "../output/print.ts";
import { type Show, withProgress } from "../output/progress.ts";
import { paragraph, reportWidth } from "../printouts/layout.ts";
import { warnOfProblems } from "../printouts/problems.ts";
import { reviewLines } from "../printouts/review.ts";
import { openArchive } from "../storage/archive.ts";
import { shelfWith } from "../storage/shelf.ts";
import type { ReviewFlags } from "./flags.ts";

interface Subject {
  game: PlayedGame;
  saved?: Game;
  loadLists(): Promise<Lists>;
}

async function findSaved(archive: Archive, id: string | undefined): Promise<Game> {
  warnOfProblems((await archive.catalog()).problems);
  const game =
    id === undefined
      ? await archive.latest("finished")
      : (await archive.load(id.trim().toLowerCase())).game;
  if (game && viewOf(game).status !== "playing") return game;
  if (game) throw new CommandError("unfinished", errors.review.unfinished(game));
  const message =
    id === undefined ? errors.review.none() : errors.review.unknown({ id: quoted(id) });
  throw new CommandError("no-game", message);
}

async function savedSubject(flags: ReviewFlags): Promise<Subject> {
  const given = RULE_OPTION_NAMES.find((name) => flags[name] !== undefined);
  if (given) throw wrongUsage(errors.review.withOption({ name: given }));
  const archive = openArchive();
  const saved = await findSaved(archive, flags.id);
  const shelf = shelfWith({ loadFile: (id) => archive.loadList(id) });
  async function loadLists() {
    const own = saved.list === "past" ? shelf.loadPast?.() : shelf.loadFile?.(saved.list);
    if (saved.list !== "common" && !(await own)) {
      warn(reports.review.standIn());
    }
    return listsForGame(saved, shelf);
  }
  return { game: saved, saved, loadLists };
}

function typedSubject(guesses: string[], flags: ReviewFlags): Subject {
  if (flags.id !== undefined) {
    throw wrongUsage(errors.review.both());
  }
  const game = readPlayedGame(guesses.join(" "), flags);
  return { game, loadLists: () => listsForLength(game.secrets[0]?.length ?? 0, shelfWith()) };
}

async function think(game: PlayedGame, lists: Lists, deadline: number, show: Show) {
  const interrupt = new AbortController();
  const stop = () => {
    process.exitCode = STATUS.interrupted;
    interrupt.abort();
  };
  const seconds = () => Math.ceil(timeLeft(deadline) / 1000);
  const tick = () => show(() => reports.review.thinking({ seconds: seconds() }));
  const ticking = setInterval(tick, 100);
  process.on("SIGINT", stop);
  try {
    return await askReview(game, lists, interrupt.signal, timeLeft(deadline));
  } finally {
    clearInterval(ticking);
  }
}

function headingOf({ game, saved }: Subject): string {
  const secrets = listed(game.secrets.map((secret) => secret.toUpperCase()));
  const rules = describeRules(game.rules).join(", ");
  if (!saved) return reports.review.typed({ secrets, rules });
  return reports.review.saved({ title: titleOf(saved), day: saved.day, secrets, rules });
}

export async function runReview(guesses: string[], flags: ReviewFlags): Promise<void> {
  const deadline = deadlineOf(flags.time);
  if (deadline === Infinity) {
    throw wrongUsage(errors.review.endless());
  }
  const isTyped = guesses.length > 0 || flags.word !== undefined;
  const subject = isTyped ? typedSubject(guesses, flags) : await savedSubject(flags);
  const { game, saved, loadLists } = subject;
  const lists = await listsWith(await readOwnLists(flags), game.secrets[0]?.length ?? 0, loadLists);
  const review = await withProgress((show) => think(game, lists, deadline, show));
  if (flags.json) return printJson({ id: saved?.id ?? null, ...reviewOf(review) });
  const [palette, width] = [paletteFor(flags), reportWidth()];
  const heading = paragraph(headingOf(subject), width).map(palette.bold);
  print(...heading, "", ...reviewLines(review, palette, width));
}
