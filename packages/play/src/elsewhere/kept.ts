import { type Day, WordieError } from "@wordie/core";
import {
  countedResults,
  countedTotals,
  gameOfResult,
  isSameGame,
  quoted,
  type Result,
  type Standing,
  standingOf,
  type Totals,
} from "@wordie/core/internal";
import { elsewhereText as text } from "@wordie/messages";
import { type Subject, typedSubject } from "../coach/subject.ts";
import { type Bar, barsOf } from "../models/statistics.ts";
import type { Archive } from "../storage/archive.ts";
import type { Room } from "../table/room.ts";

/** What the statistics show of the games played elsewhere. */
export interface Elsewhere extends Standing {
  bars: Bar[];
  /** Each game once, the latest first. */
  history: (Result & { canReview: boolean })[];
  totals: Totals | undefined;
  problems: string[];
}

export async function elsewhereIn(archive: Archive, today: Day): Promise<Elsewhere> {
  const [results, sums] = await Promise.all([archive.extras("result"), archive.extras("totals")]);
  const [games, totals] = [countedResults(results.extras), countedTotals(sums.extras)];
  const standing = standingOf(games, today, totals);
  return {
    ...standing,
    bars: barsOf(standing, "wordie"),
    history: games.reverse().map((game) => ({ ...game, canReview: !!gameOfResult(game) })),
    totals,
    problems: [...new Set([...results.problems, ...sums.problems])],
  };
}

function withId(results: readonly Result[], id: string): Result {
  const result = results.find((other) => other.id === id.trim().toLowerCase());
  if (!result) throw new WordieError("bad-records", text.unknown({ id: quoted(id) }));
  return result;
}

/** A kept game, to review by the odds of its own day. Throws if there is none, or it has no words. */
export async function keptSubject(
  archive: Archive,
  id: string,
  { shelf }: Pick<Room, "shelf">,
): Promise<Subject> {
  const { day, rules, guesses, secret } = withId((await archive.extras("result")).extras, id);
  if (!guesses || !secret) throw new WordieError("bad-records", text.noLetters({ day }));
  const { rule, hard, strict, turns, language } = rules;
  const options = { rule, hard, strict, turns: String(turns ?? 0) };
  const fields = { typed: guesses.join(" "), word: secret, ...options };
  const clock = () => new Date(`${day}T12:00`);
  return typedSubject(
    { ...fields, ...(language && { language: language.code }) },
    { shelf, clock },
  );
}

/** Forgets some games, with any grid that they stood in for; or every game, and the totals. */
export async function forgetElsewhere(archive: Archive, ids: readonly string[] | "all") {
  const { extras: results } = await archive.extras("result");
  const named = ids === "all" ? undefined : ids.map((id) => withId(results, id));
  const games = results.filter((one) => named?.some((other) => isSameGame(one, other)) ?? true);
  const totals = named ? [] : (await archive.extras("totals")).extras;
  const { unsaved } = await archive.forget(...[...games, ...totals].map(({ id }) => id));
  return { count: countedResults(games).length, totals: totals.length > 0, unsaved };
}
