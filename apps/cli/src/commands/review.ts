import { type Game, viewOf } from "@wordie/core";
import {
  type Lists,
  listsForGame,
  listsForLength,
  type PlayedGame,
  readPlayedGame,
} from "@wordie/core/coach";
import { describeRules, listed, quoted, titleOf } from "@wordie/core/wording";
import { folders } from "@wordie/words/node";
import { askReview } from "../coach/index.ts";
import { listsWith, readOwnLists } from "../coach/own-lists.ts";
import { reviewLines } from "../coach/review-lines.ts";
import { deadlineOf, timeLeft } from "../coach/time.ts";
import { Failure, STATUS, wrongUsage } from "../failure.ts";
import type { ReviewFlags } from "../flags.ts";
import { print, printJson, warn } from "../output.ts";
import { paletteFor } from "../palette.ts";
import { type Show, withProgress } from "../progress.ts";
import { openRecords, type Records } from "../records/index.ts";
import { warnOfProblems } from "../records/problems.ts";
import { paragraph, reportWidth } from "../report.ts";
import { shelfWith } from "../shelf.ts";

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
  if (game) {
    const message = "That game is unfinished, and a review would give its secret away.";
    throw new Failure("unfinished", `${message} Finish it with: wordie --resume ${game.id}`);
  }
  throw new Failure(
    "no-game",
    id === undefined
      ? "No game has been finished yet. Play one, or type one in: wordie review crane moist perky"
      : `No saved game has the id ${quoted(id)}. List them with: wordie stats --all`,
  );
}

function savedSubject(flags: ReviewFlags): Subject {
  const given = RULE_FLAGS.find((name) => flags[name] !== undefined);
  if (given) {
    throw wrongUsage(
      `A saved game is reviewed by its own rules. Leave out --${given}, or type the guesses.`,
    );
  }
  const records = openRecords(folders().data);
  const saved = findSaved(records, flags.id);
  const shelf = shelfWith({ loadFile: async (id) => records.loadList(id) });
  async function loadLists() {
    const own = saved.list === "past" ? shelf.loadPast?.() : shelf.loadFile?.(saved.list);
    if (saved.list !== "common" && !(await own)) {
      warn("This game's word list is not on this device, so the built-in one stands in for it.");
    }
    return listsForGame(saved, shelf);
  }
  return { game: saved, saved, loadLists };
}

function typedSubject(guesses: string[], flags: ReviewFlags): Subject {
  if (flags.id !== undefined) {
    throw wrongUsage("Give --id for a saved game or guesses for another, but not both.");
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
  const tick = () => show(() => `Reviewing, up to ${seconds()} s more. Ctrl-C stops.`);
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
  const title = saved ? `${titleOf(saved)}, ${saved.day}` : "Review";
  return `${title}: ${secrets} (${describeRules(game.rules).join(", ")})`;
}

export async function runReview(guesses: string[], flags: ReviewFlags): Promise<void> {
  const deadline = deadlineOf(flags.time);
  if (deadline === Infinity) {
    throw wrongUsage("Proving an opening guess takes days. Give a review a --time above 0.");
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
