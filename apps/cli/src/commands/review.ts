import { type Game, viewOf } from "@wordie/core";
import {
  type Lists,
  listsForGame,
  listsForLength,
  type PlayedGame,
  readPlayedGame,
} from "@wordie/core/coach";
import { describeRules, listed, quoted, titleOf } from "@wordie/core/wording";
import { terminalErrorsText as errors, terminalReportsText as reports } from "@wordie/messages";
import { folders } from "@wordie/words/node";
import { askReview } from "../coach/index.ts";
import { listsWith, readOwnLists } from "../coach/own-lists.ts";
import { deadlineOf, timeLeft } from "../coach/time.ts";
import { CommandError, STATUS, wrongUsage } from "../output/error.ts";
import { paletteFor } from "../output/palette.ts";
import { print, printJson, warn } from "../output/print.ts";
import { type Show, withProgress } from "../output/progress.ts";
import { paragraph, reportWidth } from "../printouts/layout.ts";
import { warnOfProblems } from "../printouts/problems.ts";
import { reviewLines } from "../printouts/review.ts";
import { openRecords, type Records } from "../storage/index.ts";
import { shelfWith } from "../storage/shelf.ts";
import type { ReviewFlags } from "./flags.ts";

interface Subject {
  game: PlayedGame;
  saved?: Game;
  loadLists(): Promise<Lists>;
}

const RULE_FLAGS = ["turns", "length", "hard", "strict", "rule", "boards"] as const;

function findSaved(records: Records, id: string | undefined): Game {
  const { problems, load, latest } = records.catalog();
  warnOfProblems(problems);
  const game = id === undefined ? latest("finished") : load(id.trim().toLowerCase());
  if (game && viewOf(game).status !== "playing") return game;
  if (game) throw new CommandError("unfinished", errors.review.unfinished(game));
  const message =
    id === undefined ? errors.review.none() : errors.review.unknown({ id: quoted(id) });
  throw new CommandError("no-game", message);
}

function savedSubject(flags: ReviewFlags): Subject {
  const given = RULE_FLAGS.find((name) => flags[name] !== undefined);
  if (given) throw wrongUsage(errors.review.withOption({ name: given }));
  const records = openRecords(folders().data);
  const saved = findSaved(records, flags.id);
  const shelf = shelfWith({ loadFile: async (id) => records.loadList(id) });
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
    const asking = { signal: interrupt.signal, milliseconds: timeLeft(deadline) };
    return await askReview(game, lists, asking);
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
  const subject = isTyped ? typedSubject(guesses, flags) : savedSubject(flags);
  const { game, saved, loadLists } = subject;
  const lists = await listsWith(await readOwnLists(flags), game.secrets[0]?.length ?? 0, loadLists);
  const review = await withProgress((show) => think(game, lists, deadline, show));
  if (flags.json) return printJson({ id: saved?.id ?? null, ...review });
  const [palette, width] = [paletteFor(flags), reportWidth()];
  const heading = paragraph(headingOf(subject), width).map(palette.bold);
  print(...heading, "", ...reviewLines(review, palette, width));
}
