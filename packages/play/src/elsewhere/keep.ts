import { type Day, localDay } from "@wordie/core";
import type { PlayedGame } from "@wordie/core/coach";
import {
  addDays,
  countedResults,
  dayOfWordle,
  isDay,
  isSameGame,
  quoted,
  type Result,
  resultOf,
  resultOfGame,
  wordleRules,
} from "@wordie/core/internal";
import { elsewhereText as text } from "@wordie/messages";
import type { SharedResult } from "@wordie/readers/paste";
import type { Archive } from "../storage/archive.ts";
import type { Kept } from "../storage/extras.ts";

/** What became of one game, and a sentence that says so. */
export interface Keeping {
  kind: "added" | "updated" | "unchanged" | "refused" | "unsaved";
  message: string;
}

/** Somewhere on Earth it is already tomorrow. */
export function hasCome(day: Day, today: Day): boolean {
  return day <= addDays(today, 1);
}

export function resultOfShare({ number, hard, ...score }: SharedResult): Result {
  return resultOf({ day: dayOfWordle(number), number, rules: wordleRules(hard), ...score });
}

const contentOf = ({ id: _id, keptAt: _keptAt, ...content }: Result) => resultOf(content).id;

/** Keeps the results that would count, and says how many games that adds, or tells more of. */
export async function keepResults(archive: Archive, results: readonly Result[]): Promise<Kept> {
  const before = countedResults((await archive.extras("result")).extras);
  const known = new Set(before.map(contentOf));
  const given = countedResults(results);
  const fresh = countedResults([...before, ...given]).filter((one) => !known.has(contentOf(one)));
  const unchanged = given.length - fresh.length;
  const { unsaved } = await archive.keep(fresh);
  if (unsaved) return { added: 0, updated: 0, unchanged, unsaved };
  const updated = fresh.filter((one) => before.some((other) => isSameGame(one, other))).length;
  return { added: fresh.length - updated, updated, unchanged };
}

async function keepOne(archive: Archive, result: Result): Promise<Keeping> {
  const { added, updated, unsaved } = await keepResults(archive, [result]);
  if (unsaved) return { kind: "unsaved", message: text.keep.unsaved({ why: unsaved }) };
  const kind = added ? "added" : updated ? "updated" : "unchanged";
  return { kind, message: text.keep[kind]({ day: result.day }) };
}

const refused = (message: string): Keeping => ({ kind: "refused", message });

/** Keeps a reviewed game as played elsewhere: today, unless the day is given. */
export async function keepReviewed(
  archive: Archive,
  game: PlayedGame,
  now: Date,
  day: string = localDay(now),
): Promise<Keeping> {
  if (!isDay(day)) return refused(text.keep.badDay({ text: quoted(day) }));
  if (!hasCome(day, localDay(now))) return refused(text.keep.future({ day }));
  const result = resultOfGame(game, day, now);
  return typeof result === "string" ? refused(text.keep[result]()) : keepOne(archive, result);
}

/** Keeps a result that has no letters, on the day of its puzzle's number. */
export async function keepShared(
  archive: Archive,
  shared: SharedResult,
  now: Date,
): Promise<Keeping> {
  const result = resultOfShare(shared);
  if (!hasCome(result.day, localDay(now))) return refused(text.keep.future(result));
  return keepOne(archive, result);
}
