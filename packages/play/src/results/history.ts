import { addDays, type Day, LIMITS, quoted, WordieError } from "@wordie/core";
import { dayOfPuzzle, folded, type LeagueResult, puzzleOfDay } from "@wordie/core/league";
import {
  holdsTotals,
  type Result,
  resultOf,
  type Totals,
  totalsOf,
  wordleRules,
} from "@wordie/core/results";
import { importsText, inputError, listed, type Translator } from "@wordie/messages";
import {
  type Post,
  ReadingError,
  readChat,
  readTimes,
  type Times,
  type TimesGame,
  type TimesTotals,
  unzipped,
} from "@wordie/readers/history";
import { readExport, type StoredRecords } from "../storage/transfer.ts";
import { hasCome } from "./keep-game.ts";

/** Past results as a player brings them. Nothing of it is stored until it is imported. */
export interface History {
  /** Of the Times' Wordle, which alone can be imported. */
  posts: Post[];
  /** Of other daily games, for the family table. */
  otherPosts: Post[];
  /** Who posted Wordle results, the keenest first. */
  players: string[];
  /** Whether the player has to say which of them they are. */
  isGroup: boolean;
  results: Result[];
  totals: Totals[];
  problems: string[];
}

/** Turns a file's bytes into text, whatever their encoding. */
type Decode = (bytes: Uint8Array) => string;

const NONE = { posts: [], otherPosts: [], players: [], isGroup: false, results: [], totals: [] };

const leftOut = (count: number, say: (values: { count: number }) => string) =>
  count > 0 ? [say({ count })] : [];

function resultOfTimes({ hard, ...game }: TimesGame): Result {
  const [number, turns] = [puzzleOfDay("wordle", game.day), game.guesses.length];
  return resultOf({ ...game, ...(number >= 0 && { number }), turns, rules: wordleRules(hard) });
}

function totalsOfTimes(given: readonly TimesTotals[], today: Day): Totals[] {
  const read = ({ day, ofAccount: _ofAccount, ...figures }: TimesTotals) =>
    totalsOf(
      day && hasCome(day, today) ? { ...figures, day } : { ...figures, day: today, undated: true },
    );
  const accounts = given.filter(({ ofAccount }) => ofAccount).map(read);
  // The browser's copy of what an account took over may have been written since, and look later.
  const browsers = given.filter(({ ofAccount }) => !ofAccount).map(read);
  return [...accounts, ...browsers.filter((one) => !accounts.some((all) => holdsTotals(all, one)))];
}

function ofTimes(t: Translator, { games, totals, damaged }: Times, today: Day): History {
  const played = games.filter(({ day }) => hasCome(day, today));
  if (played.length + totals.length === 0)
    throw new ReadingError("bad-history", importsText.coded("timesEmpty"));
  const sums = totalsOfTimes(totals, today);
  return {
    ...NONE,
    results: played.map(resultOfTimes),
    totals: sums,
    problems: [
      ...leftOut(damaged, importsText(t).timesDamaged),
      ...leftOut(games.length - played.length, importsText(t).future),
    ],
  };
}

/** With no names to go by, two scores for one puzzle are the only sign of a second player. */
function countDisputed(posts: readonly Post[]): number {
  const [first, disputed] = [new Map<number, Post>(), new Set<number>()];
  for (const post of posts) {
    const { won, turns } = first.get(post.number) ?? post;
    if (won !== post.won || turns !== post.turns) disputed.add(post.number);
    else first.set(post.number, post);
  }
  return disputed.size;
}

function ofChat(t: Translator, content: string, today: Day): History {
  const chat = readChat(content, today);
  const tomorrow = addDays(today, 1);
  const played = chat.posts.filter(({ game, number }) => number <= puzzleOfDay(game, tomorrow));
  const posts = played.filter(({ game }) => game === "wordle");
  const otherPosts = played.filter(({ game }) => game !== "wordle");
  const [row] = chat.badRows;
  const counts = new Map<string, number>();
  for (const { name } of posts) if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  const players = [...counts].sort(([, a], [, b]) => b - a).map(([name]) => name);
  const problems = [
    ...leftOut(chat.posts.length - played.length, importsText(t).future),
    ...leftOut(chat.mentioned, importsText(t).mentioned),
    ...leftOut(chat.unknown, importsText(t).unknownGames),
    ...leftOut(chat.undated, importsText(t).undated),
    ...(row ? [importsText(t).badRows({ count: chat.badRows.length, row })] : []),
    ...chat.unsureNames
      .slice(0, MOST_LISTED)
      .map((name) => importsText(t).unsureName({ name: quoted(name) })),
    ...leftOut(chat.isGroup ? 0 : countDisputed(posts), importsText(t).disputed),
  ];
  return { ...NONE, posts, otherPosts, players, isGroup: chat.isGroup, problems };
}

/** Refuses a chat by its size, before it is read. */
export function checkChatSize(bytes: number): void {
  if (bytes <= LIMITS.recordsBytes) return;
  throw new ReadingError(
    "too-large",
    importsText.coded("fileTooLarge", { most: LIMITS.recordsBytes / 2 ** 20 }),
  );
}

/** The results in a chat export, zipped or not, or in pasted text. */
export function historyIn(t: Translator, file: Uint8Array, decode: Decode, today: Day): History {
  return ofChat(t, decode(unzipped(file)), today);
}

/** What a chat gives to the family table. Throws if no result has a name. */
export function leagueResultsIn(t: Translator, history: History) {
  const posts = [...history.posts, ...history.otherPosts];
  const results = posts.flatMap(({ name, game, number, won, turns }): LeagueResult | [] =>
    name ? { name, game, day: dayOfPuzzle(game, number), won, turns } : [],
  );
  if (results.length === 0) {
    const why = posts.length > 0 ? importsText(t).noNames() : history.problems[0];
    throw new ReadingError("bad-history", why ?? importsText.coded("noResults"));
  }
  const unnamed = leftOut(posts.length - results.length, importsText(t).unnamed);
  return { results, problems: [...history.problems, ...unnamed] };
}

/** Whatever can be imported: Wordie's own export, or a history from elsewhere. */
export function readImport(
  t: Translator,
  file: Uint8Array,
  decode: Decode,
  today: Day,
): StoredRecords | History {
  const content = decode(unzipped(file));
  try {
    return readExport(content);
  } catch (error) {
    if (!(error instanceof WordieError) || error.coded?.code !== "recordsNone") throw error;
  }
  const times = readTimes(content);
  if (times) return ofTimes(t, times, today);
  const history = ofChat(t, content, today);
  const problems = [
    ...leftOut(history.otherPosts.length, importsText(t).otherGames),
    ...history.problems,
  ];
  if (history.posts.length > 0) return { ...history, problems };
  throw inputError("bad-records", problems[0] ?? importsText.coded("nothing"));
}

const MOST_LISTED = 12;

/** The player that a name means: in any case, without its emoji, or by its first word. */
export function playerNamed(
  t: Translator,
  { players, isGroup }: History,
  name?: string,
): string | undefined {
  if (name === undefined ? !isGroup : players.length === 0) return undefined;
  const wanted = folded(name ?? "");
  const found = [
    players.filter((player) => player === name?.normalize()),
    players.filter((player) => wanted && folded(player) === wanted),
    players.filter((player) => wanted && folded(player.split(" ")[0] ?? "") === wanted),
  ].find(({ length }) => length > 0);
  if (found?.length === 1) return found[0];
  const among = found ?? players;
  const more = leftOut(among.length - MOST_LISTED, importsText(t).others);
  const names = listed(t, [...among.slice(0, MOST_LISTED).map(quoted), ...more]);
  const isUnknown = name !== undefined && !found;
  const message = isUnknown
    ? importsText(t).noSuchPlayer({ name: quoted(name), names })
    : importsText(t).whoAreYou({ names });
  throw inputError("bad-option", message);
}
