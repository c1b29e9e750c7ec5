/** The games played elsewhere that are stored: their statistics, reviewing one, and forgetting. */
import { type Coded, type Day, quoted } from "@wordie/core";
import { writeRecord } from "@wordie/core/records";
import {
  type CountedResult,
  countedResults,
  countedTotals,
  gameOfResult,
  type ImportRecord,
  type Result,
  type ResultStats,
  resultStatsOf,
  type Totals,
} from "@wordie/core/results";
import { inputError, resultsText, type Translator } from "@wordie/messages";
import type { Platform } from "../platform.ts";
import { type ReviewInput, reviewInputOfText } from "../review/input.ts";
import { type Bar, barsOf } from "../stats/figures.ts";
import type { Archive } from "../storage/archive.ts";
import { whyUnsaved } from "../storage/store.ts";
import { keptToHardMode } from "./keep-game.ts";

/** What the statistics show of the games played elsewhere. */
export interface ResultFigures extends ResultStats {
  bars: Bar[];
  /** Each game once, the latest first. */
  history: (CountedResult & { canReview: boolean })[];
  totals: Totals | undefined;
  problems: Coded[];
}

/** The imports that can be undone, oldest first. */
export async function importsIn({ store }: Archive): Promise<ImportRecord[]> {
  const { extras } = await store.extras("import");
  return extras.filter((one) => one.kind === "import").sort((a, b) => a.order - b.order);
}

export async function resultFiguresIn(
  t: Translator,
  archive: Archive,
  today: Day,
): Promise<ResultFigures> {
  const [results, sums] = await Promise.all([archive.extras("result"), archive.extras("totals")]);
  const [games, totals] = [countedResults(results.extras), countedTotals(sums.extras)];
  const stats = resultStatsOf(games, today, totals);
  return {
    ...stats,
    bars: barsOf(t, stats, "wordie"),
    history: games.reverse().map((game) => ({ ...game, canReview: !!gameOfResult(game) })),
    totals,
    problems: [...results.problems, ...sums.problems],
  };
}

/** A game goes by the id of any of its results. */
function withId(games: readonly CountedResult[], id: string): CountedResult {
  const wanted = id.trim().toLowerCase();
  const game = games.find(({ sources }) => sources.some((source) => source.id === wanted));
  if (!game) throw inputError("bad-records", resultsText.coded("unknown", { id: quoted(id) }));
  return game;
}

/** A kept game, to review by the odds of its own day. Throws if there is none, or it has no words. */
export async function reviewInputOfResult(
  archive: Archive,
  id: string,
  from: Pick<Platform, "shelf" | "clock">,
): Promise<ReviewInput> {
  const game = withId(countedResults((await archive.extras("result")).extras), id);
  return reviewInputOfKept(game, from);
}

export function reviewInputOfKept(
  game: Result,
  { shelf, clock: now }: Pick<Platform, "shelf" | "clock">,
): ReviewInput {
  const { day, guesses, secret } = game;
  if (!guesses || !secret) throw inputError("bad-records", resultsText.coded("noLetters", { day }));
  const { rule, strict, turns, language } = game.rules;
  const hard = game.rules.hard && keptToHardMode(game);
  const options = { rule, hard, strict, turns: String(turns ?? 0) };
  const fields = {
    typed: guesses.join(" "),
    word: secret,
    ...options,
    on: game.dayGuessed ? undefined : day,
  };
  // A day that was only guessed is the one on which the game was kept.
  const clock = game.dayGuessed ? () => new Date(`${day}T12:00`) : now;
  return reviewInputOfText(
    { ...fields, ...(language && { language: language.code }) },
    { shelf, clock },
  );
}

/** The record of a chat's import has the player's scores too. */
async function forgetPosts(archive: Archive): Promise<Coded | undefined> {
  const chats = (await importsIn(archive)).filter(({ posts }) => posts);
  if (chats.length === 0) return undefined;
  const records = chats.map(({ posts: _posts, ...record }) => writeRecord(record));
  return archive.store.saveExtras(records).then(() => undefined, whyUnsaved);
}

/** Forgets some games, each with all that tells of it; or every game, and the totals. */
export async function forgetResults(archive: Archive, ids: readonly string[] | "all") {
  const { extras: results } = await archive.extras("result");
  const games = countedResults(results);
  const named = new Set(ids === "all" ? games : ids.map((id) => withId(games, id)));
  const totals = ids === "all" ? (await archive.extras("totals")).extras : [];
  const records =
    ids === "all" ? [...results, ...totals] : [...named].flatMap(({ sources }) => sources);
  const unsaved =
    (await archive.forget(...records.map(({ id }) => id))).unsaved ??
    (ids === "all" ? await forgetPosts(archive) : undefined);
  return { count: named.size, totals: totals.length > 0, unsaved };
}
