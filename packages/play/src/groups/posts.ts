/** The games that a group sees: finished dailies, and games of the Times' Wordle that were kept. */
import { type Game, hash, readGame, type Summary, summarize, viewOf } from "@wordie/core";
import type { LeagueGame, LeagueResult } from "@wordie/core/league";
import { ancestorsOf, countedGames, openExtra } from "@wordie/core/records";
import { type CountedResult, countedResults, type Result } from "@wordie/core/results";
import { marksByTurn } from "@wordie/core/rules";
import * as v from "valibot";
import type { Archive } from "../storage/archive.ts";

/** More than anyone plays, even with no limit. */
export const MOST_TURNS = 1000;
const within = (least: number, most: number) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));

/** A game as it is sent. Its record is checked by core, as a stored one is. */
export const sentSchema = v.object({
  record: v.looseObject({}),
  /** The ids of its player's own records, by which any of their devices can tell that it was deleted. */
  sources: v.array(v.string()),
  /** By its player's coach. */
  grade: v.optional(
    v.object({
      skill: v.optional(within(0, 100)),
      luck: v.optional(within(-MOST_TURNS, MOST_TURNS)),
    }),
  ),
});
type Unchecked = v.InferOutput<typeof sentSchema>;
export type Sent = Omit<Unchecked, "record"> & { record: Game | Result };

export type Post = Sent & Pick<LeagueResult, "game" | "day" | "won" | "turns" | "archive">;

/** A member has one game for each puzzle. */
export const puzzleKey = ({ game, day }: Pick<Post, "game" | "day">) => `${game} ${day}`;

const isResult = (record: Game | Result): record is Result => "kind" in record;

const gameOfDaily = ({ game, language }: Summary): LeagueGame =>
  language ? `${game}-${language}` : game;

function isWordle({ rules }: Result): boolean {
  const { rule, length, boards, evil, language } = rules;
  return rule === "wordle" && length === 5 && boards === 1 && !evil && !language;
}

function outcomeOf(record: Game | Result) {
  if (isResult(record)) {
    const { day, won, turns, archive, marks = [], guesses = [] } = record;
    const rows = Math.max(turns, marks.length, guesses.length);
    if (!isWordle(record) || rows > MOST_TURNS) return undefined;
    return { game: "wordle" as const, day, won, turns, ...(archive && { archive }) };
  }
  if (record.secrets.length > 1 || record.moves.length > MOST_TURNS) return undefined;
  const summary = summarize(record);
  const { daily, status, turns, mode } = summary;
  if (!daily || status === "playing") return undefined;
  const late = mode === "past-daily" && { archive: true as const };
  return { game: gameOfDaily(summary), day: daily, won: status === "won", turns, ...late };
}

export function readPost(sent: Unchecked | Sent): Post | "newer" | "damaged" {
  const read = "kind" in sent.record ? openExtra(sent.record) : readGame(sent.record);
  if (!read.ok) return read.reason === "newer" ? "newer" : "damaged";
  const record = "game" in read ? read.game : read.record;
  if ("kind" in record && record.kind !== "result") return "newer";
  const outcome = outcomeOf(record);
  return outcome ? { ...sent, record, ...outcome } : "damaged";
}

/** What may be seen of a game before its puzzle is finished. In Hangman, one row of hits and misses. */
export function squaresOf({ record }: Post): { marks: readonly string[]; hints: number } {
  if (isResult(record)) return { marks: record.marks ?? [], hints: 0 };
  const view = viewOf(record);
  const rows = marksByTurn(view).map((boards) => boards.join(""));
  const marks = view.kind === "hangman" ? [rows.join("")].filter(Boolean) : rows;
  return { marks, hints: view.hintsUsed };
}

export function lettersOf({ record }: Post): Pick<Result, "guesses" | "secret" | "dayGuessed"> {
  return isResult(record) ? record : { guesses: viewOf(record).guesses, secret: record.secrets[0] };
}

/**
 * Whether one who finished `own` has finished the puzzle of `other`. A game can be kept under the
 * wrong day, so the answers decide where both are known.
 */
export function isSamePuzzle(own: Post, other: Post): boolean {
  const [a, b] = [lettersOf(own), lettersOf(other)];
  if (puzzleKey(own) !== puzzleKey(other)) return false;
  return a.secret && b.secret ? a.secret === b.secret : !a.dayGuessed && !b.dayGuessed;
}

/** One of this player's games. A daily's record is read only if it has to be sent. */
export interface OwnGame {
  /** Of its record as it is sent. It changes whenever that does. */
  id: string;
  /** Of its record here. */
  storedId: string;
  sources: string[];
  result?: Result;
}

export interface OwnGames {
  /** By `puzzleKey`. */
  games: Map<string, OwnGame>;
  /** The records that were deleted or corrected, on any of the player's devices. */
  replaced: Set<string>;
  /** False if something could not be read, so that a game which is missing may not be gone. */
  isWhole: boolean;
}

/** A game's own id tells when it was begun. */
const sentIdOf = (id: string) => `daily-${hash(id).toString(36)}`;

function ownResult(counted: CountedResult): OwnGame {
  const { id, of: _of, replaces: _ids, keptAt: _at, sources, ...said } = counted;
  const result = { ...said, id: `result-${hash(JSON.stringify(said)).toString(36)}` };
  return { id: result.id, storedId: id, sources: sources.map((source) => source.id), result };
}

/** Of several games kept on one day, the day's Wordle is the one that says so most surely. */
const sureness = ({ number, dayGuessed }: Result) =>
  number !== undefined ? 2 : dayGuessed ? 0 : 1;

export async function ownGamesIn(archive: Archive): Promise<OwnGames> {
  const [catalog, results, deletions] = await Promise.all([
    archive.catalog(),
    archive.extras("result"),
    archive.store.extras("deletion"),
  ]);
  const games = new Map<string, OwnGame>();
  for (const summary of countedGames(catalog.summaries).values()) {
    const { id, daily, status } = summary;
    if (!daily || status === "playing") continue;
    const key = puzzleKey({ game: gameOfDaily(summary), day: daily });
    games.set(key, { id: sentIdOf(id), storedId: id, sources: [] });
  }
  const wordles = countedResults(results.extras).filter((result) => outcomeOf(result));
  for (const result of wordles.sort((a, b) => sureness(a) - sureness(b))) {
    games.set(puzzleKey({ game: "wordle", day: result.day }), ownResult(result));
  }
  const replaced = new Set([...results.extras, ...deletions.extras].flatMap(ancestorsOf));
  return { games, replaced, isWhole: catalog.problems.length + results.problems.length === 0 };
}

/** The group is not told at what time anyone plays, or how fast. */
function withoutTimes(game: Game): Game {
  const noon = `${game.day}T12:00:00.000Z`;
  const moves = game.moves.map(({ at: _at, ...move }) => move);
  return { ...game, id: sentIdOf(game.id), startedAt: noon, playedAt: noon, moves };
}

/** From this many on, it is quicker to read every game than to find each. */
const MANY = 20;

/** By each game's `id`. One whose record cannot be read is left out. */
export async function postsOf(archive: Archive, games: readonly OwnGame[]) {
  const dailies = games.filter(({ result }) => !result);
  const stored =
    dailies.length > MANY
      ? (await archive.everything()).games
      : await Promise.all(dailies.map(async ({ storedId }) => (await archive.load(storedId)).game));
  const byId = new Map(stored.map((game) => [game?.id, game]));
  const posts = new Map<string, Post>();
  for (const { id, storedId, sources, result } of games) {
    const game = byId.get(storedId);
    const record = result ?? (game && withoutTimes(game));
    const outcome = record && outcomeOf(record);
    if (outcome) posts.set(id, { record, sources, ...outcome });
  }
  return posts;
}
